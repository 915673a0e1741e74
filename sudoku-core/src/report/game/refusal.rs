//! Why the page gets no answer.

use std::fmt::Display;

use serde::Serialize;
use thiserror::Error;

use crate::board::{Alphabet, BoardError, Shape};
use crate::format::ReadError;
use crate::language::{Language, Message, message};
use crate::report::status::Status;
use crate::solver::SolveError;

/// Why a [`GameRequest`](crate::GameRequest) has no answer. It displays as words for the player,
/// and is serialised for the page.
#[derive(Clone, Debug, Error, PartialEq, Eq, Serialize)]
#[error("{message}")]
pub struct GameRefusal {
    /// What is wrong with the puzzle, or [`Status::Unreadable`] if the request is at fault.
    pub status: Status,
    #[serde(rename = "error")]
    message: String,
    /// Where in a pasted text the fault is.
    line: Option<u64>,
    column: Option<usize>,
    /// What it says, and the symbols of any digits in that.
    #[serde(skip)]
    cause: Box<(Message, Shape, Alphabet)>,
}

impl GameRefusal {
    pub(super) fn new(status: Status, cause: Message) -> Self {
        Self::with_symbols(status, cause, Shape::CLASSIC, Alphabet::Standard)
    }

    fn with_symbols(status: Status, cause: Message, shape: Shape, alphabet: Alphabet) -> Self {
        let message = Language::ENGLISH.say_on(&cause, shape, alphabet);
        Self { status, message, line: None, column: None, cause: (cause, shape, alphabet).into() }
    }

    /// For a fault that has no translation.
    pub(super) fn malformed(fault: impl Display) -> Self {
        Self::new(Status::Unreadable, message!("verbatim", text = fault.to_string()))
    }

    pub(super) fn unsolved(error: &SolveError, alphabet: Alphabet) -> Self {
        let (status, cause) = (Status::from(error), error.message());
        let cause = if status == Status::Conflict { message!("game-broken", cause) } else { cause };
        Self::with_symbols(status, cause, error.shape(), alphabet)
    }

    pub(super) fn in_language(self, language: &Language) -> Self {
        let (cause, shape, alphabet) = &*self.cause;
        Self { message: language.say_on(cause, *shape, *alphabet), ..self }
    }
}

impl From<BoardError> for GameRefusal {
    fn from(error: BoardError) -> Self {
        Self::malformed(error)
    }
}

impl From<ReadError> for GameRefusal {
    fn from(error: ReadError) -> Self {
        // What follows the cause is advice for the command line, whose flags a player does not have.
        let words = error.to_string();
        let cause = words.split("; --").next().unwrap_or_default();
        Self { line: error.line(), column: error.column(), ..Self::malformed(cause) }
    }
}
