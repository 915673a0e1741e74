//! How a solve by logic ends, and what is known of the puzzle's solutions.

use crate::budget::GaveUp;
use crate::solver::{Search, SolveError};

/// Why solving by logic stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The board is full.
    Solved,
    /// None of the techniques in use finds anything.
    Stuck,
    /// The search for a step was cut short.
    GaveUp(GaveUp),
}

impl Ending {
    /// Whether the techniques ran out. It is an error if the search was cut short.
    pub(crate) fn is_stuck(self) -> Result<bool, GaveUp> {
        match self {
            Self::GaveUp(reason) => Err(reason),
            _ => Ok(self == Self::Stuck),
        }
    }
}

/// What is known of the number of a puzzle's solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Uniqueness {
    /// There is exactly one.
    Unique,
    /// There are several.
    Multiple,
    /// The solver gave up before it could tell, or a conflict kept it from trying.
    Unknown,
}

impl Uniqueness {
    /// From a search for two solutions. It is an error if there is certainly none.
    pub(crate) fn of(search: &Search) -> Result<Self, SolveError> {
        match (search.error(), search.count()) {
            (Some(SolveError::GaveUp { reason: GaveUp::OutOfBudget | GaveUp::OutOfTime }), _) => {
                Ok(Self::Unknown)
            }
            (Some(error), _) => Err(error.clone()),
            (None, 0) => Err(SolveError::NoSolution),
            (None, 1) => Ok(Self::Unique),
            (None, _) => Ok(Self::Multiple),
        }
    }
}
