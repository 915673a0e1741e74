//! What became of a puzzle, in one word.

use crate::board::Board;
use crate::format::{ReadError, ReadErrorKind};
use crate::generator::GenerateError;
use crate::logic::Uniqueness;
use crate::names::named_enum;
use crate::solver::{Search, SolveError};

named_enum! {
    /// What a report found out, in one word.
    pub enum Status: "status" {
        /// The puzzle has exactly one solution.
        Unique = "unique",
        /// It has several.
        Multiple = "multiple",
        /// It has a solution, and whether that is the only one was not settled.
        Solvable = "solvable",
        /// It is full and right.
        Complete = "complete",
        /// It was read, or breaks no rule; it was not searched.
        Valid = "valid",
        /// It breaks no rule, but has no solution.
        Unsolvable = "unsolvable",
        /// It breaks a rule.
        Conflict = "conflict",
        /// An entry, a pencil mark or the stored solution is wrong.
        Mistake = "mistake",
        /// It could not be read, or cannot be used as was asked.
        Unreadable = "unreadable",
        /// The budget or the time ran out.
        GaveUp = "gave-up",
    }
}

impl Status {
    /// Whether nothing was found wrong, and nothing was left unfinished.
    pub const fn is_good(self) -> bool {
        matches!(self, Self::Unique | Self::Solvable | Self::Complete | Self::Valid)
    }

    /// The graver of the two: failing to check outranks giving up, which outranks a fault found.
    /// Between equals it is `self`.
    pub(super) fn or_graver(self, other: Self) -> Self {
        let gravity = |status: Self| match status {
            Self::Unreadable => 3,
            Self::GaveUp => 2,
            _ => u8::from(!status.is_good()),
        };
        if gravity(other) > gravity(self) { other } else { self }
    }

    /// The status of a puzzle with exactly one solution.
    pub(super) fn of_proper(puzzle: &Board) -> Self {
        if puzzle.is_full() { Self::Complete } else { Self::Unique }
    }

    /// What `search` has shown about `puzzle`.
    pub(super) fn of_search(search: &Search, puzzle: &Board) -> Self {
        match (search.error(), search.count()) {
            (Some(error), _) => error.into(),
            (None, 0) => Self::Unsolvable,
            (None, 1) if search.is_exact() || puzzle.is_full() => Self::of_proper(puzzle),
            (None, 1) => Self::Solvable,
            (None, _) => Self::Multiple,
        }
    }
}

impl From<Uniqueness> for Status {
    fn from(uniqueness: Uniqueness) -> Self {
        match uniqueness {
            Uniqueness::Unique => Self::Unique,
            Uniqueness::Multiple => Self::Multiple,
            Uniqueness::Unknown => Self::Solvable,
        }
    }
}

impl From<&SolveError> for Status {
    fn from(error: &SolveError) -> Self {
        match error {
            SolveError::Conflict { .. } | SolveError::Violation { .. } => Self::Conflict,
            SolveError::NoSolution => Self::Unsolvable,
            SolveError::MultipleSolutions { .. } => Self::Multiple,
            SolveError::GaveUp { .. } => Self::GaveUp,
            SolveError::UnsupportedShape { .. }
            | SolveError::UnsupportedRules { .. }
            | SolveError::NoTrace { .. } => Self::Unreadable,
        }
    }
}

impl From<&GenerateError> for Status {
    /// A request that no puzzle can meet is bad input.
    fn from(error: &GenerateError) -> Self {
        if matches!(error, GenerateError::GaveUp { .. }) { Self::GaveUp } else { Self::Unreadable }
    }
}

impl From<&ReadError> for Status {
    /// A line such as `!unsolvable` passes its status down a pipeline.
    fn from(error: &ReadError) -> Self {
        if let ReadErrorKind::GaveUp(_) = error.kind() {
            return Self::GaveUp;
        }
        let passed_on = error.status().and_then(|name| name.parse::<Self>().ok());
        passed_on.filter(|status| !status.is_good()).unwrap_or(Self::Unreadable)
    }
}
