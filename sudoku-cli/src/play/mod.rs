//! The game's server. It keeps nothing: each request carries the whole position.
//!
//! `server` speaks HTTP, `guard` decides who is heard, and `assets` holds the page. The rest turn
//! the page's questions into calls of the library.

mod assets;
mod game;
mod guard;
mod hint;
mod opening;
mod server;
mod watch;

use std::fmt::Display;

use serde_json::Value;
use sudoku_core::{BoardError, Budget, SolveError};

use crate::status::Status;
pub use opening::open_record;
pub use server::serve;

type Answer = Result<Value, Refusal>;

/// Answers the JSON body of a request.
type Route = fn(&[u8], &Budget) -> Answer;

fn route(path: &str) -> Option<Route> {
    use serde_json::from_slice as parse;
    Some(match path {
        "/api/generate" => |body, budget| opening::generate(&parse(body)?, budget),
        "/api/read" => |body, budget| opening::read(&parse(body)?, budget),
        "/api/check" => |body, _| game::check(&parse(body)?),
        "/api/hint" => |body, budget| hint::hint(&parse(body)?, budget),
        "/api/trace" => |body, budget| watch::trace(&parse(body)?, budget),
        "/api/compare" => |body, budget| watch::compare(&parse(body)?, budget),
        _ => return None,
    })
}

/// Why a question has no answer.
pub struct Refusal {
    pub status: Status,
    pub message: String,
}

impl Refusal {
    pub fn new(status: Status, message: impl Display) -> Self {
        Self { status, message: message.to_string() }
    }

    fn malformed(message: impl Display) -> Self {
        Self::new(Status::Unreadable, message)
    }
}

impl From<SolveError> for Refusal {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Conflict { .. } => {
                Self::new(Status::Conflict, format_args!("the puzzle breaks the rules: {error}"))
            }
            _ => Self::new(Status::from(&error), error),
        }
    }
}

impl From<BoardError> for Refusal {
    fn from(error: BoardError) -> Self {
        Self::malformed(error)
    }
}

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Self {
        Self::malformed(format_args!("the request is malformed: {error}"))
    }
}
