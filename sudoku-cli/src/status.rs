//! What became of a record, and of the whole run.

use sudoku_core::{Board, ReadError, Search, SolveError};

/// How the process ends. In a batch, a later variant outranks an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Success,
    /// A conflict, no solution, not unique, a mistake.
    Negative,
    OutOfBudget,
    /// Bad usage, a request that cannot be met, unreadable input or an I/O error.
    Failure,
}

impl Exit {
    pub const fn code(self) -> u8 {
        match self {
            Self::Success => 0,
            Self::Negative => 1,
            Self::Failure => 2,
            Self::OutOfBudget => 3,
        }
    }
}

/// The `status` field of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Unique,
    Multiple,
    /// It has a solution; uniqueness was not checked.
    Solvable,
    /// It is full and right.
    Complete,
    /// It was read, or breaks no rule.
    Valid,
    Unsolvable,
    Conflict,
    Mistake,
    Unreadable,
    GaveUp,
}

impl Status {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::Solvable => "solvable",
            Self::Complete => "complete",
            Self::Valid => "valid",
            Self::Unsolvable => "unsolvable",
            Self::Conflict => "conflict",
            Self::Mistake => "mistake",
            Self::Unreadable => "unreadable",
            Self::GaveUp => "gave-up",
        }
    }

    /// That of a puzzle with exactly one solution.
    pub fn of_proper(puzzle: &Board) -> Self {
        if puzzle.is_full() { Self::Complete } else { Self::Unique }
    }

    /// What a search has shown.
    #[inline]
    pub fn of_search(search: &Search) -> Self {
        match (search.error(), search.count()) {
            (Some(error), _) => error.into(),
            (None, 0) => Self::Unsolvable,
            (None, 1) if search.is_exact() => Self::Unique,
            (None, 1) => Self::Solvable,
            (None, _) => Self::Multiple,
        }
    }

    /// What it means for a command that needs a proper puzzle.
    pub const fn exit(self) -> Exit {
        match self {
            Self::Unique | Self::Solvable | Self::Complete | Self::Valid => Exit::Success,
            Self::Multiple | Self::Unsolvable | Self::Conflict | Self::Mistake => Exit::Negative,
            Self::GaveUp => Exit::OutOfBudget,
            Self::Unreadable => Exit::Failure,
        }
    }
}

impl From<&SolveError> for Status {
    fn from(error: &SolveError) -> Self {
        match error {
            SolveError::Conflict { .. } => Self::Conflict,
            SolveError::NoSolution => Self::Unsolvable,
            SolveError::MultipleSolutions { .. } => Self::Multiple,
            SolveError::GaveUp { .. } => Self::GaveUp,
            // The chosen strategy cannot take this record.
            _ => Self::Unreadable,
        }
    }
}

/// A `!status` line passes its status down a pipeline.
impl From<&ReadError> for Status {
    fn from(error: &ReadError) -> Self {
        let bad = [Self::Multiple, Self::Unsolvable, Self::Conflict, Self::Mistake, Self::GaveUp];
        bad.into_iter().find(|it| error.status() == Some(it.name())).unwrap_or(Self::Unreadable)
    }
}
