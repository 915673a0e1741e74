//! A record as it was read, or why it was not.

use std::fmt::Display;

use super::{Status, Subject};
use crate::board::{Board, Position, Puzzle, Shape};
use crate::canonical::{Disguise, Isomorphism, IsomorphismError};
use crate::format::ReadError;
use crate::random::Random;
use crate::solver::SolveError;
#[cfg(feature = "links")]
use crate::{Budget, ExportError, TextFormat};

/// A puzzle with all that was read of it, and no question asked: what `sudoku convert` writes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReadReport<'a> {
    /// The puzzle.
    pub subject: Subject<'a>,
    /// [`Status::Valid`], or what stood in the way if it was refused.
    pub status: Status,
    /// The solution stored beside it, unchecked.
    pub solution: Option<Board>,
    /// Why it was refused.
    pub error: Option<String>,
}

impl<'a> ReadReport<'a> {
    /// Reports `subject` as it is.
    pub fn new(subject: impl Into<Subject<'a>>) -> Self {
        let subject = subject.into();
        let solution = subject.record.and_then(|record| record.solution()?.ok()).cloned();
        Self { subject, status: Status::Valid, solution, error: None }
    }

    /// Reports a puzzle that was read, but cannot be used as was asked.
    #[doc(hidden)]
    pub fn refused(subject: impl Into<Subject<'a>>, why: impl Display) -> Self {
        let (subject, error) = (subject.into(), Some(why.to_string()));
        Self { subject, status: Status::Unreadable, solution: None, error }
    }

    /// Reports a puzzle that lacks the solutions which what was asked needs.
    #[doc(hidden)]
    pub fn unsolved(subject: impl Into<Subject<'a>>, error: &SolveError) -> Self {
        let subject = subject.into();
        let why = subject.say(&error.message());
        Self { status: error.into(), ..Self::refused(subject, why) }
    }

    /// The report of an isomorph, with the entries, marks and solution moved along.
    ///
    /// # Errors
    /// If the board is not a classic 9x9, or spells a word.
    pub fn disguised(&self, isomorphism: &Isomorphism) -> Result<Self, IsomorphismError> {
        let solution = self.solution.as_ref().map(|it| isomorphism.apply(it)).transpose()?;
        self.moved(isomorphism.apply_to_position(&self.subject.position)?, solution)
    }

    /// The same for disguise number `index` of `seed`, on any board. Off the classic 9x9 it is a turn,
    /// a reflection and a relabelling, as far as they keep the rules.
    ///
    /// # Errors
    /// If the puzzle spells a word.
    pub fn shuffled(&self, seed: u64, index: u64) -> Result<Self, IsomorphismError> {
        let clues = self.subject.clues();
        if clues.shape() == Shape::CLASSIC && !clues.is_variant() {
            return self.disguised(&Isomorphism::random(seed, index));
        }
        let disguise = Disguise::random(clues, &mut Random::new(seed, index));
        let solution = self.solution.as_ref().filter(|it| it.shape() == clues.shape());
        let position = disguise.apply_to_position(&self.subject.position);
        self.moved(position, solution.map(|it| disguise.apply(it)))
    }

    fn moved(&self, position: Position, solution: Option<Board>) -> Result<Self, IsomorphismError> {
        if self.subject.alphabet.symbols().is_some_and(|it| it.word().is_some()) {
            return Err(IsomorphismError::Word);
        }
        let (subject, error) = (self.subject.clone().position(position), self.error.clone());
        Ok(Self { subject, status: self.status, solution, error })
    }

    /// Its text in `format`. A link also gets the record's title, author and prose, and the solution,
    /// if one is proved the only one within `budget`.
    ///
    /// # Errors
    /// As [`TextFormat::write`].
    #[cfg(feature = "links")]
    #[doc(hidden)]
    pub fn to_text(&self, format: TextFormat, budget: &Budget) -> Result<String, ExportError> {
        match (format, self.subject.record) {
            (TextFormat::FPuzzles, record) => self.subject.clues().link_with(record, budget),
            _ => format.write(&self.subject.position, self.subject.alphabet),
        }
    }
}

/// Holds the place of a record that could not be read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReadErrorReport<'a> {
    /// Which record of the input it is, counted from 1.
    pub number: u64,
    /// What the input is called.
    pub file: &'a str,
    /// [`Status::Unreadable`], or what an earlier command of a pipeline found.
    pub status: Status,
    /// Where the fault is, and what.
    pub error: &'a ReadError,
}

impl<'a> ReadErrorReport<'a> {
    /// Reports record `number` of `file`.
    pub fn new(number: u64, file: &'a str, error: &'a ReadError) -> Self {
        Self { number, file, status: error.into(), error }
    }
}
