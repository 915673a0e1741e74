//! Telling whether a rule was left unread in a puzzle's prose or drawings.

use super::error::{ReadError, ReadErrorKind};
use super::record::{PROSE, Record};
use crate::board::{Board, Puzzle};
use crate::budget::Budget;
use crate::solver::{SolveError, Solver};

/// The most characters of prose that an error quotes.
const LONGEST_QUOTE: usize = 1000;

/// Refuses a record that had prose or drawings, unless its rules give one solution and that agrees
/// with any that is stored.
#[inline]
pub(super) fn check(record: &Record, budget: impl FnOnce() -> Budget) -> Result<(), ReadError> {
    let Some(ignored) = record.ignored() else { return Ok(()) };
    let kind = match Solver::new().budget(budget()).solve_unique(record.clues()) {
        Ok(solution) if agrees_with_stored(&solution, record) => return Ok(()),
        Ok(_) => unread_rule(record, ignored, "has another solution than the stored one"),
        Err(SolveError::GaveUp { reason }) => ReadErrorKind::GaveUp(reason),
        Err(SolveError::MultipleSolutions { .. }) => {
            unread_rule(record, ignored, "has several solutions")
        }
        Err(_) => unread_rule(record, ignored, "has no solution"),
    };
    Err(record.error(kind))
}

/// Setters may leave some cells of a stored solution blank.
fn agrees_with_stored(solution: &Board, record: &Record) -> bool {
    let Some(Ok(stored)) = record.solution() else { return true };
    stored.filled().all(|(cell, digit)| solution.get(cell) == Some(digit))
}

fn unread_rule(record: &Record, ignored: &str, outcome: &'static str) -> ReadErrorKind {
    // `ignored` may be any text from a file, so it is never repeated in the message.
    let place = match ignored {
        "prose" => "prose",
        "drawings" => "drawings",
        _ => "prose or drawings",
    };
    let prose = record.meta().find(|&(name, _)| name == PROSE).map(|(_, prose)| {
        match prose.char_indices().nth(LONGEST_QUOTE) {
            Some((end, _)) => format!("{}...", &prose[..end]),
            None => prose.to_owned(),
        }
    });
    ReadErrorKind::UnreadRule { place, outcome, prose }
}
