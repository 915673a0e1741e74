//! The next step, every step on offer, and the whole way to the solution.

use super::ending::{Ending, Uniqueness};
use super::settings::{Logic, SOLVE_ALLOWANCE};
use crate::board::{Board, Puzzle};
use crate::budget::Meter;
use crate::logic::engine::Stepper;
use crate::logic::steps::{Described, Step};
use crate::logic::table::Rating;
use crate::solver::SolveError;

/// The steps that solve a puzzle, or as many as could be found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolvePath {
    /// In order. On the scale, each is the easiest that there is after those before it.
    /// A variant's, by either method, are only those that the solve needed.
    pub steps: Vec<Step>,
    /// The board after the last step.
    pub board: Board,
    /// Why there are no more.
    pub ending: Ending,
    /// Whether the puzzle has just one solution.
    pub uniqueness: Uniqueness,
}

impl Logic {
    /// The step that the method takes next; `None` if the board is full or no technique applies.
    ///
    /// Like [`all_steps`](Self::all_steps) and [`path`](Self::path), it starts from the puzzle, which
    /// for a game with known givens is those alone. To start from where the player is, pass
    /// [`Position::candidates`](crate::Position::candidates), or use [`hint`](Self::hint).
    ///
    /// # Errors
    /// If the clues conflict, there is no solution, or the budget runs out.
    pub fn next_step(&self, puzzle: &impl Puzzle) -> Result<Option<Step>, SolveError> {
        let (mut stepper, mut meter, _) = self.start(puzzle)?;
        match stepper.step(&mut meter) {
            Ok(described) => Ok(Some(described.step)),
            Err(Ending::GaveUp(reason)) => Err(reason.into()),
            Err(_) => Ok(None),
        }
    }

    /// Every step that can be taken at once, easiest first. Of the scale's steps with the same
    /// outcome only the first is given. A players' pattern is given if it removes something that no
    /// basic step does, nor an easier step of its own name.
    ///
    /// Techniques from Nishio on would refute nearly every candidate of an easy puzzle, so each is
    /// tried only while nothing has been found.
    ///
    /// # Errors
    /// If the clues conflict, there is no solution, or the budget runs out.
    pub fn all_steps(&self, puzzle: &impl Puzzle) -> Result<Vec<Step>, SolveError> {
        let (mut stepper, mut meter, _) = self.start(puzzle)?;
        Ok(stepper.all(&mut meter)?.into_iter().map(|it| it.step).collect())
    }

    /// The steps of the whole solve. Running out of budget ends the path and is no error.
    ///
    /// # Errors
    /// If the clues conflict, or there is no solution.
    pub fn path(&self, puzzle: &impl Puzzle) -> Result<SolvePath, SolveError> {
        self.path_by(puzzle, |stepper, meter| stepper.path_under(Rating::MAX, meter))
    }

    /// A solve as a person would write it up: routine is done whenever there is any, and every other
    /// step is one that the solve needs. Read it by its [`passages`](SolvePath::passages).
    ///
    /// # Errors
    /// As for [`path`](Self::path).
    pub fn walkthrough(&self, puzzle: &impl Puzzle) -> Result<SolvePath, SolveError> {
        self.path_by(puzzle, Stepper::walk)
    }

    fn path_by(
        &self,
        puzzle: &impl Puzzle,
        take: fn(&mut Stepper, &mut Meter) -> (Vec<Described>, Ending),
    ) -> Result<SolvePath, SolveError> {
        let (mut stepper, mut meter, uniqueness) = self.start(puzzle)?;
        let (steps, ending) = take(&mut stepper, &mut meter);
        let mut board = puzzle.clues().clone();
        for (cell, digit) in steps.iter().filter_map(|it| it.placement) {
            board.values_mut()[cell] = digit as u8 + 1;
        }
        let steps = steps.into_iter().map(|it| it.step).collect();
        Ok(SolvePath { steps, board, ending, uniqueness })
    }

    /// Checks the puzzle, and leaves the rest of the budget for its steps.
    fn start(&self, puzzle: &impl Puzzle) -> Result<(Stepper, Meter, Uniqueness), SolveError> {
        let logic = self.for_one_puzzle();
        let uniqueness = Uniqueness::of(&logic.probe(puzzle))?;
        let stepper = self.stepper(puzzle.as_puzzle(), puzzle.as_puzzle(), uniqueness);
        Ok((stepper, logic.budget.meter(SOLVE_ALLOWANCE), uniqueness))
    }
}
