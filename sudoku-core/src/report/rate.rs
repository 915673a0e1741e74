//! How hard a puzzle is.

use super::{Status, Subject};
use crate::board::Puzzle;
use crate::language::message;
use crate::logic::{Ending, Grade, Logic};
use crate::solver::SolveError;

/// How hard a puzzle is: what `sudoku rate` writes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RateReport<'a> {
    /// The puzzle.
    pub subject: Subject<'a>,
    /// What is known of its solutions, unless the rating gave up.
    pub status: Status,
    /// The figures, or why the puzzle cannot be rated.
    pub grade: Result<Grade, SolveError>,
}

impl<'a> RateReport<'a> {
    /// Asks `logic` for the rating.
    pub fn new(logic: &Logic, subject: impl Into<Subject<'a>>) -> Self {
        let subject = subject.into();
        let grade = logic.rate(&subject);
        let status = match grade.as_ref().map(|grade| grade.ending) {
            Err(error) => error.into(),
            Ok(Ending::GaveUp(_)) => Status::GaveUp,
            Ok(Ending::Solved | Ending::Stuck) => Status::of_proper(subject.clues()),
        };
        Self { subject, status, grade }
    }

    /// Why there are no figures, or why they are only lower bounds.
    pub fn remark(&self) -> Option<String> {
        Some(self.subject.say(&match self.grade.as_ref().map(|grade| grade.ending) {
            Err(error) => error.message(),
            Ok(Ending::GaveUp(reason)) => reason.message(),
            Ok(Ending::Stuck) if self.subject.clues().is_variant() => {
                message!("rating-beyond-variants")
            }
            Ok(Ending::Stuck) => message!("rating-beyond-size"),
            Ok(Ending::Solved) => return None,
        }))
    }
}
