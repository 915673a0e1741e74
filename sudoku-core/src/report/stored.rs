//! Checking the solution that is stored beside a puzzle.

use super::{Status, Subject};
use crate::board::{Candidate, Cell, Conflict, Puzzle, Shape, Violation};
use crate::format::{ReadError, Record};
use crate::language::{Message, message};

/// What is amiss with the solution stored beside a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StoredSolutionError {
    /// There is none.
    Missing,
    /// It cannot be read.
    Damaged(ReadError),
    /// It has this shape, and the puzzle another.
    WrongShape(Shape),
    /// A digit of it repeats in a house.
    Conflict(Conflict),
    /// It breaks a variant rule.
    Violation(Violation),
    /// It leaves this cell blank.
    Blank(Cell),
    /// It has this digit where the puzzle does not allow it.
    NotAllowed(Candidate),
}

impl StoredSolutionError {
    pub(super) fn find(subject: &Subject<'_>) -> Option<Self> {
        let stored = match subject.record.and_then(Record::solution) {
            None => return Some(Self::Missing),
            Some(Err(error)) => return Some(Self::Damaged(error.clone())),
            Some(Ok(stored)) => stored,
        };
        if stored.shape() != subject.clues().shape() {
            return Some(Self::WrongShape(stored.shape()));
        }
        if let Some(conflict) = stored.conflicts().into_iter().next() {
            return Some(Self::Conflict(conflict));
        }
        if let Some(violation) = stored.violations().into_iter().next() {
            return Some(Self::Violation(violation));
        }
        let start = subject.starting_candidates();
        stored.iter().find_map(|(cell, digit)| match digit {
            None => Some(Self::Blank(cell)),
            Some(digit) if start.get(cell).contains(digit) => None,
            Some(digit) => Some(Self::NotAllowed(Candidate { cell, digit })),
        })
    }

    pub(super) const fn status(&self) -> Status {
        match self {
            Self::Missing | Self::Damaged(_) => Status::Unreadable,
            _ => Status::Mistake,
        }
    }

    pub(super) fn message(&self) -> Message {
        let cause = match self {
            Self::Missing => return message!("stored-missing"),
            Self::Damaged(error) => return message!("stored-damaged", cause = error.to_string()),
            Self::WrongShape(shape) => message!("stored-size", size = shape.to_string()),
            Self::Conflict(conflict) => conflict.message(),
            Self::Violation(broken) => broken.message(),
            Self::Blank(cell) => message!("stored-blank", cell),
            &Self::NotAllowed(Candidate { cell, digit }) => {
                message!("stored-not-allowed", digit, cell)
            }
        };
        message!("stored-wrong", cause)
    }
}
