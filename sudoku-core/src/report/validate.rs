//! Whether a puzzle is proper, and if not, why.

use std::sync::OnceLock;

use super::{Status, StoredSolutionError, Subject};
use crate::board::{Board, Cell, Conflict, Puzzle, Rule, Violation};
use crate::language::{Join, message, subjects};
use crate::logic::{Logic, Mistake};
use crate::solver::{Clash, Search, SolveError, Solver, check_rules};

/// What a [`ValidateReport`] looks at. By default: the rules, the number of solutions, and a
/// player's entries and marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Checks {
    rules_only: bool,
    minimal: bool,
    check_solution: bool,
}

impl Checks {
    /// Looks for broken rules, and makes no search.
    #[must_use]
    pub const fn rules_only(self, rules_only: bool) -> Self {
        Self { rules_only, ..self }
    }

    /// Also requires that no clue, be it a digit or a rule, can go without a second solution.
    #[must_use]
    pub const fn minimal(self, minimal: bool) -> Self {
        Self { minimal, ..self }
    }

    /// Also checks the solution that a [`Record`](crate::Record) has beside its puzzle.
    #[must_use]
    pub const fn check_solution(self, check_solution: bool) -> Self {
        Self { check_solution, ..self }
    }
}

/// Whether a puzzle is proper, and if not, why: what `sudoku validate` writes.
///
/// ```
/// use sudoku_core::{Board, Checks, Solver, Status, ValidateReport};
///
/// let board: Board = "1.4.3......2.1..".parse()?;
/// let report = ValidateReport::new(&Solver::new(), &board, Checks::default().minimal(true));
/// assert_eq!((report.status, report.passes()), (Status::Unique, false));
/// assert_eq!(report.reasons(), ["not minimal: any one of r1c1 can go"]);
/// # Ok::<(), sudoku_core::ReadError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ValidateReport<'a> {
    /// The puzzle.
    pub subject: Subject<'a>,
    /// The gravest of what was found.
    pub status: Status,
    /// The first solution found.
    pub solution: Option<Board>,
    /// The second.
    pub other_solution: Option<Board>,
    /// A player's wrong entries and marks.
    pub mistakes: Vec<Mistake>,
    /// If minimality was checked, the clues that could each be removed.
    pub redundant_clues: Option<Vec<Cell>>,
    /// The same for the [rules](Solver::spare_rules).
    pub spare_rules: Vec<Rule>,
    /// If no rule is broken but there is no solution, what cannot hold together.
    pub clash: Option<Clash>,
    /// The broken rules, why there is no solution, or why a check did not finish.
    pub error: Option<SolveError>,
    /// What is amiss with the stored solution, if that was checked.
    pub stored_solution_error: Option<StoredSolutionError>,
    /// Made when it is first asked for.
    verdict: OnceLock<String>,
}

impl<'a> ValidateReport<'a> {
    /// Makes the `checks`, all within one budget of `solver`.
    pub fn new(solver: &Solver, subject: impl Into<Subject<'a>>, checks: Checks) -> Self {
        let (solver, subject) = (solver.for_one_puzzle(), subject.into());
        let search = (!checks.rules_only).then(|| solver.search(&subject, 2));
        Self::check(&solver, subject, checks, search.as_ref())
    }

    /// As [`new`](Self::new), after a search for two solutions has been made, as in a batch.
    pub fn of_search(
        solver: &Solver,
        subject: impl Into<Subject<'a>>,
        checks: Checks,
        search: &Search,
    ) -> Self {
        Self::check(solver, subject.into(), checks, Some(search))
    }

    fn check(
        solver: &Solver,
        subject: Subject<'a>,
        checks: Checks,
        search: Option<&Search>,
    ) -> Self {
        let (status, error) = judge(subject.position.board(), search);
        let clash = (status == Status::Unsolvable).then(|| solver.clash_of_unsolvable(&subject));
        let mut report = Self {
            subject,
            status,
            solution: search.and_then(Search::solution).cloned(),
            other_solution: search.and_then(Search::other_solution).cloned(),
            mistakes: Vec::new(),
            redundant_clues: None,
            spare_rules: Vec::new(),
            clash,
            error,
            stored_solution_error: None,
            verdict: OnceLock::new(),
        };
        let position = &report.subject.position;
        let seeks_mistakes = matches!(status, Status::Unique | Status::Multiple)
            && position.givens().is_some()
            && (position.has_entries() || position.has_marks());
        let seeks_spares = checks.minimal && matches!(status, Status::Unique | Status::Complete);
        if (seeks_mistakes || seeks_spares)
            && let Err(error) = report.search_further(solver, seeks_mistakes, seeks_spares)
        {
            report.status = report.status.or_graver((&error).into());
            report.error = Some(error);
        }
        if checks.check_solution
            && let Some(error) = StoredSolutionError::find(&report.subject)
        {
            report.status = report.status.or_graver(error.status());
            report.stored_solution_error = Some(error);
        }
        report
    }

    fn search_further(
        &mut self,
        solver: &Solver,
        mistakes: bool,
        spares: bool,
    ) -> Result<(), SolveError> {
        let solver = solver.for_one_puzzle();
        if mistakes {
            let logic = Logic::new().budget(solver.work_limit().clone());
            self.mistakes = logic.mistakes(&self.subject.position)?;
            if !self.mistakes.is_empty() {
                self.status = Status::Mistake;
            }
        }
        if spares {
            let clues = solver.redundant_clues(&self.subject)?;
            if self.subject.clues().is_variant() {
                self.spare_rules = solver.spare_rules(&self.subject)?;
            }
            self.redundant_clues = Some(clues);
        }
        Ok(())
    }

    /// Whether every check was passed.
    pub fn passes(&self) -> bool {
        self.status.is_good() && self.is_minimal() != Some(false)
    }

    /// Whether every given and every rule is needed, if that was checked.
    pub fn is_minimal(&self) -> Option<bool> {
        Some(self.redundant_clues.as_ref()?.is_empty() && self.spare_rules.is_empty())
    }

    /// The digits that repeat in a house.
    pub fn conflicts(&self) -> &[Conflict] {
        self.error.as_ref().map_or(&[], SolveError::conflicts)
    }

    /// The other rules that are broken.
    pub fn violations(&self) -> &[Violation] {
        self.error.as_ref().map_or(&[], SolveError::violations)
    }

    /// The cells that break a rule, are a mistake, or are in the clash.
    pub fn wrong_cells(&self) -> Vec<Cell> {
        let in_conflict = self.conflicts().iter().flat_map(|it| it.cells.iter().copied());
        let in_violation = self.violations().iter().flat_map(|it| it.cells.iter().copied());
        in_conflict
            .chain(in_violation)
            .chain(self.mistakes.iter().map(|mistake| mistake.cell))
            .chain(self.clash.iter().flat_map(|it| it.all_cells(self.subject.position.shape())))
            .collect()
    }

    /// Two solutions, if having several is what is wrong.
    #[doc(hidden)]
    pub fn two_solutions(&self) -> Option<[&Board; 2]> {
        let both = [self.solution.as_ref()?, self.other_solution.as_ref()?];
        (self.status == Status::Multiple).then_some(both)
    }

    /// The status as a sentence.
    pub fn verdict(&self) -> &str {
        self.verdict.get_or_init(|| {
            self.subject.say(&match self.status {
                Status::Complete => message!("verdict-complete"),
                Status::Unique => message!("verdict-unique"),
                Status::Valid | Status::Solvable => message!("verdict-valid"),
                Status::Multiple => message!("verdict-multiple"),
                Status::Unsolvable => message!("verdict-unsolvable"),
                Status::Conflict if self.subject.clues().is_variant() => {
                    message!("verdict-violation")
                }
                Status::Conflict => message!("verdict-conflict"),
                Status::Mistake => message!("verdict-mistake"),
                Status::Unreadable => message!("verdict-unreadable"),
                Status::GaveUp => message!("verdict-gave-up"),
            })
        })
    }

    /// What the verdict rests on, a phrase for each finding.
    pub fn reasons(&self) -> Vec<String> {
        let mut reasons = Vec::from_iter(self.conflicts().iter().map(Conflict::message));
        reasons.extend(self.violations().iter().map(Violation::message));
        reasons.extend(self.mistakes.iter().map(Mistake::message));
        if let Some([first, second]) = self.two_solutions() {
            let differing =
                first.shape().cells().filter(|&cell| first.get(cell) != second.get(cell));
            reasons.push(message!("solutions-differ", cells = Join::Commas.of(differing)));
        }
        reasons.extend(self.clash.as_ref().map(Clash::message));
        let spare_cells = self.redundant_clues.as_ref().filter(|cells| !cells.is_empty());
        let spare_rules = (!self.spare_rules.is_empty()).then(|| subjects(&self.spare_rules));
        let spare = spare_cells.map(|it| Join::Commas.of(it)).into_iter().chain(spare_rules);
        reasons.extend(spare.map(|cells| message!("not-minimal", cells)));
        reasons.extend((self.is_minimal() == Some(true)).then(|| message!("minimal")));
        // A search that found nothing has no more to say than its status.
        let unfinished = self
            .error
            .as_ref()
            .filter(|_| self.solution.is_some() && self.status != Status::Conflict);
        reasons.extend(unfinished.map(SolveError::message));
        reasons.extend(self.stored_solution_error.as_ref().map(StoredSolutionError::message));
        reasons.iter().map(|reason| self.subject.say(reason)).collect()
    }
}

/// What the filled cells and a search of the puzzle show, before any further check.
fn judge(board: &Board, search: Option<&Search>) -> (Status, Option<SolveError>) {
    if let Err(broken) = check_rules(board) {
        return (Status::Conflict, Some(broken));
    }
    match search {
        _ if board.is_full() => (Status::Complete, None),
        Some(search) => (Status::of_search(search, board), search.failure()),
        None => (Status::Valid, None),
    }
}
