//! A puzzle's level, for the page of a book or of a game.

use std::fmt;

use crate::board::{Board, Puzzle, Shape};
use crate::budget::Budget;
use crate::language::{Message, message};
use crate::logic::{Difficulty, Ending, Logic, Method, Technique};
use crate::solver::{SolveError, Solver};

/// The level that a rating gives, found without the rating. It displays as `hard`, or as
/// `hard or above` for a lower bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelLabel {
    /// The level.
    pub difficulty: Difficulty,
    /// False if the puzzle may be harder.
    pub is_exact: bool,
}

impl LevelLabel {
    /// Finds the level of `puzzle`.
    ///
    /// # Errors
    /// If the puzzle cannot be shown to have exactly one solution.
    pub fn new(puzzle: &impl Puzzle, budget: &Budget) -> Result<Self, SolveError> {
        let (is_variant, shape) = (puzzle.clues().is_variant(), puzzle.clues().shape());
        let is_classic = shape == Shape::CLASSIC && !is_variant;
        // Nearly all the time of rating an extreme puzzle goes on finding out how extreme it is.
        let is_needed = |it: &Technique| it.ratings().start().difficulty() < Difficulty::Extreme;
        let logic = Logic::new().budget(budget.clone());
        let logic = match () {
            _ if is_classic => logic.techniques(Method::Scale.techniques().filter(is_needed)),
            _ if is_variant => logic.max_rating(*Difficulty::Expert.ratings().end()),
            _ => logic,
        };
        let grade = logic.rate(puzzle)?;
        Ok(match grade.ending {
            Ending::Stuck if is_classic || is_variant => {
                Self { difficulty: Difficulty::Extreme, is_exact: true }
            }
            _ => Self { difficulty: grade.difficulty, is_exact: grade.is_exact() },
        })
    }

    /// What it says, for any [`Language`](crate::Language).
    pub fn message(self) -> Message {
        let level = self.difficulty.message();
        if self.is_exact { level } else { message!("level-or-above", level) }
    }

    /// The level and the solution, as a book needs them. `budget` bounds the two together.
    ///
    /// # Errors
    /// If the puzzle cannot be shown to have exactly one solution.
    pub fn with_solution(
        puzzle: &impl Puzzle,
        solver: Solver,
        budget: &Budget,
    ) -> Result<(Self, Board), SolveError> {
        let budget = budget.shared();
        let solution = solver.budget(budget.clone()).solve_unique(puzzle)?;
        Ok((Self::new(puzzle, &budget)?, solution))
    }
}

impl fmt::Display for LevelLabel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}
