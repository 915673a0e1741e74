//! Why a puzzle has no solution: a least set of its rules and givens that has none.
//!
//! Members are dropped for as long as the rest can be refuted. The plainest way to refute them goes
//! first, which saves time and leaves a clash that a person can check.

mod cause;

use std::fmt;

use super::{SolveError, Solver, repeatable_search};
use crate::board::{Board, Cell, DigitSet, Puzzle, PuzzleRef, Rule, Rules, Shape};
use crate::budget::{GaveUp, Meter};
use crate::language::{Join, Message, and, message, subjects};
use cause::Cause;

/// The default budget for making a clash smaller: a few seconds.
const ALLOWANCE: u64 = 300_000_000;
/// A search of about a millisecond.
const SHORT_SEARCH: u64 = 100_000;

/// Rules and givens that cannot hold together, from [`Solver::clash`]. It displays in words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clash {
    /// The rules. A negative rule comes with all the dots that lift it.
    pub rules: Vec<Rule>,
    /// The cells whose givens, or given candidates, take part.
    pub cells: Vec<Cell>,
    /// Whether each member was shown to be needed. If not, the budget ran out first.
    pub is_least: bool,
    causes: Vec<Cause>,
}

#[derive(Clone, PartialEq)]
enum Member {
    Rule(Rule),
    Cell(usize),
}

#[derive(Clone, Copy, PartialEq)]
enum Proof {
    PlainCause,
    ShortSearch,
    Search,
}

impl Solver {
    /// A set of rules and givens that has no solution, and has one without any of its members. `None`
    /// if the puzzle has a solution.
    ///
    /// ```
    /// use sudoku_core::{Board, Solver};
    ///
    /// let draft: Board = "12........3...4.".parse()?;
    /// let clash = Solver::new().clash(&draft)?.unwrap();
    /// assert_eq!(clash.cells.len(), 4);
    /// assert!(clash.to_string().starts_with("no digit is left for r1c3"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a rule is broken already, or the search cannot tell whether there is a solution.
    pub fn clash(&self, puzzle: &impl Puzzle) -> Result<Option<Clash>, SolveError> {
        match self.solve(puzzle) {
            Err(SolveError::NoSolution) => Ok(Some(self.clash_of_unsolvable(puzzle))),
            other => other.map(|_| None),
        }
    }

    pub(crate) fn clash_of_unsolvable(&self, puzzle: &impl Puzzle) -> Clash {
        let mut suspects = Suspects::all(puzzle.as_puzzle());
        let is_least = suspects.shrink(&mut self.budget.meter(ALLOWANCE)).is_ok();
        let own = suspects.board(&suspects.members).and_then(|(clues, allowed)| {
            Cause::find(&PuzzleRef { clues: &clues, allowed: allowed.as_deref() })
        });
        let mut causes = Vec::from_iter(Cause::of_all_cages(puzzle.clues()).into_iter().chain(own));
        causes.dedup();
        let (mut rules, mut cells) = (Vec::new(), Vec::new());
        for member in suspects.members {
            match member {
                Member::Rule(rule) => rules.push(rule),
                Member::Cell(index) => cells.push(puzzle.clues().shape().cell_at(index)),
            }
        }
        Clash { rules, cells, is_least, causes }
    }
}

/// Some of a puzzle's rules and givens, which have no solution.
struct Suspects<'a> {
    puzzle: PuzzleRef<'a>,
    /// Negative rules come before the dots that lift them.
    members: Vec<Member>,
}

impl<'a> Suspects<'a> {
    fn all(puzzle: PuzzleRef<'a>) -> Self {
        let (values, digits) = (puzzle.clues.values(), puzzle.clues.shape().digits());
        let is_limited = |at: usize| puzzle.allowed.is_some_and(|it| !(digits - it[at]).is_empty());
        let cells = (0..values.len()).filter(|&at| values[at] != 0 || is_limited(at));
        let rules = puzzle.clues.rules().pieces().into_iter();
        let rules = rules.filter(|it| !matches!(it, Rule::NoBoxes | Rule::Grids { .. }));
        Self { puzzle, members: rules.map(Member::Rule).chain(cells.map(Member::Cell)).collect() }
    }

    fn shrink(&mut self, meter: &mut Meter) -> Result<(), GaveUp> {
        for proof in [Proof::PlainCause, Proof::ShortSearch] {
            let mut at_once = self.members.len() / 2;
            let applies =
                proof != Proof::PlainCause || self.refutes(proof, &self.members, meter)?;
            while applies && at_once > 0 {
                self.drop_each(at_once, proof, meter)?;
                at_once = (at_once / 2).min(self.members.len());
            }
        }
        self.drop_each(1, Proof::Search, meter)
    }

    /// Drops each run of so many members, if `proof` refutes the rest.
    fn drop_each(&mut self, at_once: usize, proof: Proof, meter: &mut Meter) -> Result<(), GaveUp> {
        for run in self.members.clone().chunks(at_once) {
            let mut rest = self.members.clone();
            rest.retain(|it| !run.contains(it) || self.lifts_a_rule(it));
            if rest.len() < self.members.len() && self.refutes(proof, &rest, meter)? {
                self.members = rest;
            }
        }
        Ok(())
    }

    fn lifts_a_rule(&self, member: &Member) -> bool {
        matches!(member, Member::Rule(dot) if rules_among(&self.members).any(|it| dot.lifts(it)))
    }

    fn refutes(&self, proof: Proof, members: &[Member], meter: &mut Meter) -> Result<bool, GaveUp> {
        meter.spend(100 * (members.len() + self.puzzle.clues.values().len()) as u64)?;
        let Some((clues, allowed)) = self.board(members) else { return Ok(false) };
        let puzzle = PuzzleRef { clues: &clues, allowed: allowed.as_deref() };
        let search = |meter: &mut Meter| Ok(repeatable_search(&puzzle, 1, meter)?.count() == 0);
        match proof {
            Proof::PlainCause => Ok(Cause::find(&puzzle).is_some()),
            Proof::ShortSearch => Ok(meter.within(SHORT_SEARCH, search)?.unwrap_or(false)),
            Proof::Search => search(meter),
        }
    }

    /// The puzzle with only `members`; `None` if one of them makes no sense without the jigsaw.
    fn board(&self, members: &[Member]) -> Option<(Board, Option<Vec<DigitSet>>)> {
        let PuzzleRef { clues, allowed } = self.puzzle;
        let no_boxes = (!clues.rules().has_boxes()).then_some(Rule::NoBoxes);
        let rules = Rules::from_iter(rules_among(members).cloned().chain(no_boxes));
        let (mut board, mut allowed) = (clues.with_rules(rules).ok()?, allowed.map(Vec::from));
        for at in (0..clues.values().len()).filter(|&at| !members.contains(&Member::Cell(at))) {
            board.values_mut()[at] = 0;
            allowed.iter_mut().for_each(|sets| sets[at] = clues.shape().digits());
        }
        Some((board, allowed))
    }
}

fn rules_among(members: &[Member]) -> impl Iterator<Item = &Rule> {
    members.iter().filter_map(|it| if let Member::Rule(rule) = it { Some(rule) } else { None })
}

impl Clash {
    /// Its givens and the cells of its rules, to be marked in a drawing.
    pub(crate) fn all_cells(&self, shape: Shape) -> Vec<Cell> {
        self.rules.iter().flat_map(|it| it.cells(shape)).chain(self.cells.clone()).collect()
    }

    /// What it says, for any [`Language`](crate::Language): any plain cause, and then its members.
    pub fn message(&self) -> Message {
        let rules = (!self.rules.is_empty()).then(|| subjects(&self.rules));
        let cells = (!self.cells.is_empty())
            .then(|| message!("clash-cells", cells = and(&self.cells)).into());
        let members = message!("clash", members = Join::Commas.of(rules.into_iter().chain(cells)));
        let clauses = self.causes.iter().map(Cause::message).chain([members]);
        let unfinished = (!self.is_least).then(|| message!("clash-unfinished"));
        message!("verbatim", text = Join::Clauses.of(clauses.chain(unfinished)))
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}
