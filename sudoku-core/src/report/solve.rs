//! A puzzle's solutions.

use super::{Status, Subject};
use crate::board::{Board, Candidates, Puzzle};
use crate::budget::GaveUp;
use crate::solver::{Search, SolveError, Solver, Statistics};

/// A puzzle's solution, or why it has none: what `sudoku solve` writes.
///
/// ```
/// use sudoku_core::{Board, SolveReport, Solver, Status};
///
/// let board: Board = "12..341221..4321".parse()?;
/// let report = SolveReport::new(&Solver::new(), &board);
/// assert_eq!(report.status, Status::Multiple);
/// assert_ne!(report.solution, report.other_solution);
/// # Ok::<(), sudoku_core::ReadError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolveReport<'a> {
    /// The puzzle.
    pub subject: Subject<'a>,
    /// What was found.
    pub status: Status,
    /// The first solution found. There may be one though the search then gave up.
    pub solution: Option<Board>,
    /// The second.
    pub other_solution: Option<Board>,
    /// The true candidates, if they were asked for and found.
    pub candidates: Option<Candidates>,
    /// The number of solutions, if they were counted.
    pub count: Option<u64>,
    /// Whether the search came to its end, so that a count is more than a lower bound.
    pub is_exact: bool,
    /// Why there is no solution, or why the search did not finish.
    pub error: Option<SolveError>,
    /// The work done so far.
    pub statistics: Statistics,
    /// Whether the statistics are serialised too.
    pub shows_statistics: bool,
}

impl<'a> SolveReport<'a> {
    /// Solves `subject`, and proves its solution unique or finds a second.
    pub fn new(solver: &Solver, subject: impl Into<Subject<'a>>) -> Self {
        let subject = subject.into();
        let search = solver.search(&subject, 2);
        Self::of_search(subject, &search)
    }

    /// As [`new`](Self::new), with the [true candidates](Solver::true_candidates).
    pub fn with_candidates(solver: &Solver, subject: impl Into<Subject<'a>>) -> Self {
        let solver = solver.for_one_puzzle();
        let report = Self::new(&solver, subject);
        match report.error.is_none().then(|| solver.true_candidates(&report.subject)) {
            None => report,
            Some(Ok(candidates)) => Self { candidates: Some(candidates), ..report },
            Some(Err(error)) => Self { status: Status::from(&error), error: Some(error), ..report },
        }
    }

    /// Reports a search of `subject` that has been made, such as one of a batch.
    pub fn of_search(subject: impl Into<Subject<'a>>, search: &Search) -> Self {
        let subject = subject.into();
        let status = Status::of_search(search, subject.clues());
        Self {
            subject,
            status,
            solution: search.solution().cloned(),
            other_solution: search.other_solution().cloned(),
            candidates: None,
            count: None,
            is_exact: search.is_exact(),
            error: search.failure(),
            statistics: search.statistics(),
            shows_statistics: false,
        }
    }

    /// As [`of_search`](Self::of_search), with the number of solutions that it found.
    pub fn of_count(subject: impl Into<Subject<'a>>, search: &Search) -> Self {
        let report = Self::of_search(subject, search);
        let was_searched = !matches!(report.status, Status::Conflict | Status::Unreadable);
        Self { count: was_searched.then(|| search.count()), ..report }
    }

    /// A report for each solution, made only when it is asked for. A puzzle with one solution or
    /// none gets the one report of [`new`](Self::new).
    pub fn all<T: Into<Subject<'a>>>(
        solver: &Solver,
        subject: T,
    ) -> impl Iterator<Item = Self> + use<'a, T> {
        let solver = solver.for_one_puzzle();
        let whole = Self::new(&solver, subject);
        let mut solutions =
            whole.other_solution.as_ref().and_then(|_| solver.solutions(&whole.subject).ok());
        let alone = solutions.is_none().then(|| whole.clone());
        alone.into_iter().chain(std::iter::from_fn(move || {
            let solutions = solutions.as_mut()?;
            Some(whole.listed(solutions.next()?, solutions.statistics()))
        }))
    }

    fn listed(&self, solution: Result<Board, GaveUp>, statistics: Statistics) -> Self {
        let error = solution.as_ref().err().map(|&reason| SolveError::from(reason));
        let status = error.as_ref().map_or(Status::Multiple, Status::from);
        let (subject, solution) = (self.subject.clone(), solution.ok());
        Self {
            subject,
            status,
            solution,
            other_solution: None,
            candidates: None,
            error,
            statistics,
            ..*self
        }
    }

    /// Chooses whether the statistics are serialised too. By default they are not, as they vary.
    #[must_use]
    pub fn show_statistics(self, shows_statistics: bool) -> Self {
        Self { shows_statistics, ..self }
    }
}
