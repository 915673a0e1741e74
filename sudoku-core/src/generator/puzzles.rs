//! What a generator gives: one puzzle, or a run of them.

use std::fmt;
use std::ops::RangeInclusive;

use super::plan::Plan;
use super::{GenerateError, search};
use crate::board::{Alphabet, AsPuzzle, Board, Position, PuzzleRef};
use crate::format::{GridText, LineText};

/// A puzzle from a [`Generator`](crate::Generator). It displays as the puzzle alone, in its alphabet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The clues.
    pub puzzle: Board,
    /// Their only solution.
    pub solution: Board,
    /// Which puzzle of its seed it is.
    pub index: u64,
    /// The symbols that were asked for, with the cells of any word; or else the standard ones.
    pub alphabet: Alphabet,
    /// If it was asked for, the game with all its pencil marks at the moment when a hint by the
    /// requirement's [method](crate::Requirement::method) starts with that step.
    pub practice: Option<Position>,
}

impl fmt::Display for Generated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match f.alternate() {
            true => GridText::new(&self.puzzle, self.alphabet).fmt(f),
            false => LineText::new(&self.puzzle, self.alphabet).fmt(f),
        }
    }
}

impl AsPuzzle for Generated {
    fn as_puzzle(&self) -> PuzzleRef<'_> {
        self.puzzle.as_puzzle()
    }
}

/// A run of puzzles, from [`Generator::iter_from`](crate::Generator::iter_from). Skipping ahead costs nothing.
#[derive(Clone, Debug)]
pub struct Puzzles {
    pub(super) plans: Vec<Plan>,
    pub(super) indices: RangeInclusive<u64>,
}

impl Iterator for Puzzles {
    type Item = Result<Generated, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        Some(search::make(&self.plans, self.indices.nth(skipped)?))
    }
}
