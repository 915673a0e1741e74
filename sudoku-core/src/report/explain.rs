//! A whole solve, step by step.

use super::{Status, Subject};
use crate::board::Puzzle;
use crate::language::{Message, message};
use crate::logic::{Ending, Logic, Passage, SolvePath, Uniqueness};
use crate::solver::SolveError;

/// The steps that solve a puzzle: what `sudoku explain` writes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ExplainReport<'a> {
    /// The puzzle.
    pub subject: Subject<'a>,
    /// What is known of its solutions.
    pub status: Status,
    /// The steps, or why none was looked for.
    pub path: Result<SolvePath, SolveError>,
    /// Whether the steps are serialised with their words, notation and groups.
    pub shows_prose: bool,
    is_brief: bool,
}

impl<'a> ExplainReport<'a> {
    /// Asks `logic` for the path.
    pub fn new(logic: &Logic, subject: impl Into<Subject<'a>>) -> Self {
        let subject = subject.into();
        let path = logic.path(&subject);
        Self::of(subject, path)
    }

    /// Asks `logic` for a walkthrough: what `sudoku explain --brief` writes.
    pub fn brief(logic: &Logic, subject: impl Into<Subject<'a>>) -> Self {
        let subject = subject.into();
        let path = logic.walkthrough(&subject);
        Self { is_brief: true, ..Self::of(subject, path) }
    }

    fn of(subject: Subject<'a>, path: Result<SolvePath, SolveError>) -> Self {
        let status = match path.as_ref().map(|path| (path.ending, path.uniqueness)) {
            Err(error) => error.into(),
            Ok((Ending::GaveUp(_), _)) => Status::GaveUp,
            // Sound steps that fill the board prove what the solver could not.
            Ok((Ending::Solved, _)) => Status::of_proper(subject.clues()),
            Ok((Ending::Stuck, uniqueness)) => uniqueness.into(),
        };
        Self { subject, status, path, shows_prose: true, is_brief: false }
    }

    /// Chooses whether the steps are serialised with their words, notation and groups. By default they are.
    #[must_use]
    pub fn show_prose(self, shows_prose: bool) -> Self {
        Self { shows_prose, ..self }
    }

    /// The steps as they are told: each by itself or, in a walkthrough, with the routine gathered.
    pub fn passages(&self) -> Vec<Passage<'_>> {
        match &self.path {
            Ok(path) if self.is_brief => path.passages(),
            Ok(path) => path.steps.iter().map(Passage::Step).collect(),
            Err(_) => Vec::new(),
        }
    }

    /// How it ended, in words.
    pub fn verdict(&self) -> String {
        self.subject.say(&self.path.as_ref().map_or_else(SolveError::message, verdict))
    }
}

pub(super) fn verdict(path: &SolvePath) -> Message {
    match (path.ending, path.uniqueness) {
        (Ending::Solved, _) => message!("path-solved"),
        (Ending::GaveUp(reason), _) => message!("path-gave-up", reason = reason.message()),
        (_, Uniqueness::Multiple) => message!("path-several-solutions"),
        _ => message!("path-stuck"),
    }
}
