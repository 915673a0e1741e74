//! Positions from real solves, on which tests compare a short cut with the plain way.

use super::{CandidateGrid, Engine};
use crate::board::{AsPuzzle, Board};
use crate::budget::Budget;
use crate::logic::table::{Rating, SCALE, Technique};

pub(crate) fn rated_puzzles() -> impl Iterator<Item = Board> {
    include_str!("../../../tests/logic/rated.txt").lines().map(|line| line[..81].parse().unwrap())
}

/// Visits the engine before each step that is harder than a single, up to the forcing chains.
pub(crate) fn before_hard_steps(mut visit: impl FnMut(&Engine)) {
    let (meter, cap) = (&mut Budget::unlimited().meter(1), Rating::from_tenths(75));
    for puzzle in rated_puzzles() {
        let grid = CandidateGrid::new(puzzle.as_puzzle(), cap);
        let mut engine = Engine::new(grid, SCALE.iter().copied(), cap);
        while engine.advance(meter).unwrap() {
            if engine.best().rating > Technique::NakedSingle.base() {
                visit(&engine);
            }
            engine.take_best();
        }
    }
}
