//! What a search reports.

use std::ops::AddAssign;

use thiserror::Error;

use super::Strategy;
use crate::board::{Alphabet, Board, Conflict, PuzzleRef, Shape, Violation};
use crate::budget::GaveUp;
use crate::language::{Join, Language, Message, message};
use crate::lists::and;

/// Why there is no solution to give.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// Clues repeat in a house.
    #[error("{}", self.message())]
    Conflict {
        /// Every repeat.
        conflicts: Vec<Conflict>,
    },
    /// The clues break no rule, but cannot be completed.
    #[error("{}", self.message())]
    NoSolution,
    /// One solution was needed and there are several.
    #[error("{}", self.message())]
    MultipleSolutions {
        /// One of them.
        first: Box<Board>,
        /// Another.
        second: Box<Board>,
    },
    /// The search stopped early.
    #[error("{}", self.message())]
    GaveUp {
        /// What stopped it.
        #[from]
        reason: GaveUp,
    },
    /// The strategy is for 9x9 boards only.
    #[error("the {strategy} strategy solves only 9x9 boards, and this one is {shape}")]
    UnsupportedShape {
        /// The strategy that was chosen.
        strategy: Strategy,
        /// The puzzle's shape.
        shape: Shape,
    },
    /// The strategy makes no moves that a trace could show.
    #[error("the {strategy} strategy has no trace; naive, tables, bitmask and mrv have one")]
    NoTrace {
        /// The strategy that was chosen.
        strategy: Strategy,
    },
    /// No clue repeats in a house, but they break variant rules.
    #[error("{}", self.message())]
    Violation {
        /// Every broken rule.
        violations: Vec<Violation>,
    },
    /// The puzzle is a variant, and what was asked for knows only the classic rules.
    #[error("{what} cannot take variant rules, and this puzzle has {}", and(rules))]
    #[non_exhaustive]
    UnsupportedRules {
        /// What was asked for, such as "the bands strategy".
        what: String,
        /// The names of the puzzle's rules.
        rules: Vec<&'static str>,
    },
}

impl SolveError {
    /// The variant rules that are broken, if that is the error.
    pub(crate) fn violations(&self) -> &[Violation] {
        if let Self::Violation { violations } = self { violations } else { &[] }
    }

    /// The digits that repeat, if that is the error.
    pub(crate) fn conflicts(&self) -> &[Conflict] {
        if let Self::Conflict { conflicts } = self { conflicts } else { &[] }
    }

    /// What it says, for any [`Language`]. One that only a programmer meets stays in English.
    pub fn message(&self) -> Message {
        let clauses = |all: Vec<Message>| message!("verbatim", text = Join::Clauses.of(all));
        match self {
            Self::Conflict { conflicts } => {
                clauses(conflicts.iter().map(Conflict::message).collect())
            }
            Self::Violation { violations } => {
                clauses(violations.iter().map(Violation::message).collect())
            }
            Self::NoSolution => message!("no-solution"),
            Self::MultipleSolutions { .. } => message!("several-solutions"),
            Self::GaveUp { reason } => message!("gave-up", reason = reason.message()),
            Self::UnsupportedShape { .. }
            | Self::NoTrace { .. }
            | Self::UnsupportedRules { .. } => {
                message!("verbatim", text = self.to_string())
            }
        }
    }

    /// Its words, with digits written in `alphabet`. `Display` uses the standard one.
    pub fn in_alphabet(&self, alphabet: Alphabet) -> String {
        Language::ENGLISH.say_on(&self.message(), self.shape(), alphabet)
    }

    /// The shape of the board whose digits it names, if it names any.
    pub(crate) fn shape(&self) -> Shape {
        let shapes = self.conflicts().iter().map(|it| it.shape);
        shapes.chain(self.violations().iter().map(|it| it.shape)).next().unwrap_or(Shape::CLASSIC)
    }

    /// Refuses a variant on behalf of `what`.
    pub(crate) fn unless_classic(board: &Board, what: impl ToString) -> Result<(), Self> {
        match board.is_variant() {
            true => {
                Err(Self::UnsupportedRules { what: what.to_string(), rules: board.rules().names() })
            }
            false => Ok(()),
        }
    }
}

/// How much searching was done. The figures may change between versions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// The states that were examined.
    pub nodes: u64,
    /// The choices that were not known to be forced.
    pub guesses: u64,
    /// The dead ends.
    pub backtracks: u64,
}

impl AddAssign for Statistics {
    fn add_assign(&mut self, other: Self) {
        self.nodes += other.nodes;
        self.guesses += other.guesses;
        self.backtracks += other.backtracks;
    }
}

/// All that one search learned about a puzzle.
#[derive(Clone, Debug, Default)]
pub struct Search {
    pub(super) count: u64,
    is_exact: bool,
    pub(super) statistics: Statistics,
    first: Option<Board>,
    // The rare parts are boxed, to keep a batch of results small.
    second: Option<Box<Board>>,
    error: Option<Box<SolveError>>,
}

impl Search {
    /// How many solutions were found.
    pub const fn count(&self) -> u64 {
        self.count
    }

    /// Whether [`count`](Self::count) is all that there are: the search neither reached its limit
    /// nor ended in an [`error`](Self::error).
    pub const fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// Whether the puzzle was proved to have one solution, which takes a limit of at least 2.
    pub const fn is_unique(&self) -> bool {
        self.is_exact && self.count == 1
    }

    /// The first solution found.
    pub const fn solution(&self) -> Option<&Board> {
        self.first.as_ref()
    }

    /// The second solution found.
    pub fn other_solution(&self) -> Option<&Board> {
        self.second.as_deref()
    }

    /// What kept the search from its end: a conflict, the budget, or an unfit strategy. Finding no
    /// solution, or several, is an answer and not an error here.
    pub fn error(&self) -> Option<&SolveError> {
        self.error.as_deref()
    }

    /// How much searching it took.
    pub const fn statistics(&self) -> Statistics {
        self.statistics
    }

    /// The first solution found.
    ///
    /// # Errors
    /// If there is none, or the search has an [`error`](Self::error).
    pub fn into_solution(self) -> Result<Board, SolveError> {
        match self.error {
            Some(error) => Err(*error),
            None => self.first.ok_or(SolveError::NoSolution),
        }
    }

    /// Its [`error`](Self::error), or else that it found no solution.
    pub(crate) fn failure(&self) -> Option<SolveError> {
        self.error().cloned().or_else(|| (self.count == 0).then_some(SolveError::NoSolution))
    }

    pub(super) fn refused(error: SolveError) -> Self {
        Self { error: Some(Box::new(error)), ..Self::default() }
    }

    /// Counts a solution, and gives the place where it is kept if it is one of the first two.
    #[inline(always)]
    pub(super) fn add_solution(&mut self, board: Board) -> Option<&mut Board> {
        self.count += 1;
        match self.count {
            1 => Some(self.first.insert(board)),
            2 => Some(self.second.insert(board.into())),
            _ => None,
        }
    }

    /// Counts a 9x9 solution, and gives the cells to write it in if it is kept. Writing it there
    /// is much quicker than moving a board that has only just been written.
    #[inline(always)]
    pub(super) fn add_classic_solution(&mut self) -> Option<&mut [u8]> {
        self.add_solution(Board::classic([0; 81])).map(Board::values_mut)
    }

    /// Adds what a search of another `part` of the puzzle has found, up to `limit` solutions in all.
    pub(super) fn absorb(&mut self, part: Self, limit: u64) {
        let count = limit.min(self.count + part.count);
        for board in part.first.into_iter().chain(part.second.map(|it| *it)) {
            if self.count < count {
                self.add_solution(board);
            }
        }
        self.count = count;
        self.statistics += part.statistics;
    }

    #[inline(always)]
    pub(super) fn wants_more(&self, limit: u64) -> bool {
        self.count < limit && self.error.is_none()
    }

    pub(super) fn give_up(&mut self, reason: GaveUp) {
        self.error = Some(Box::new(reason.into()));
    }

    /// Notes how the search ended. The fast engines refute conflicting clues like any others, so
    /// conflicts are looked for only now, and only after a failure.
    #[inline]
    pub(super) fn conclude(&mut self, puzzle: PuzzleRef<'_>, limit: u64) {
        if self.count == 0
            && let Err(conflict) = super::check_rules(puzzle.clues)
        {
            self.error = Some(Box::new(conflict));
        }
        self.is_exact = self.wants_more(limit);
    }
}
