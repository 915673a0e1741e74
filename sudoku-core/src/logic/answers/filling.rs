//! What the generator asks while it takes clues away: whether logic still fills the board.

use super::ending::{Ending, Uniqueness};
use super::settings::Logic;
use super::summary::Summary;
use crate::board::{AsPuzzle, Board};
use crate::budget::{GaveUp, Meter};
use crate::logic::engine::Stepper;
use crate::logic::table::{Method, Rating};
use crate::logic::time::Effort;

/// Fills in one board after another under the same rules, with steps in any order. None of them
/// assumes uniqueness, so a board that has a solution and is filled has only the one.
#[derive(Clone)]
pub(crate) struct Filling(Stepper);

impl Filling {
    /// It has the rules of `board`, and the techniques and ratings that `logic` allows.
    pub fn new(board: &Board, logic: Logic) -> Self {
        let (puzzle, logic) = (board.as_puzzle(), logic.method(Method::Scale));
        let mut stepper = logic.stepper(puzzle, puzzle, Uniqueness::Unknown);
        stepper.engine.drop_short_cuts(|_| true);
        stepper.chooser.take_if(|chooser| chooser.harder.rungs.is_empty());
        Self(stepper)
    }

    /// Whether the steps fill the cell `goal` of `board` or, without one, all of it.
    ///
    /// If they filled the board before one clue was blanked, they still do just when they fill that
    /// cell, which is much quicker to find out.
    pub fn fills(
        &mut self,
        board: &Board,
        goal: Option<usize>,
        meter: &mut Meter,
    ) -> Result<bool, GaveUp> {
        let stepper = &mut self.0;
        stepper.engine.grid.reset(board.as_puzzle());
        while goal.is_none_or(|cell| stepper.engine.grid.entries()[cell] == 0) {
            if !stepper.engine.take_all(meter)?
                && (stepper.engine.is_solved() || !stepper.take_harder(meter, |_, _, _, _| {})?)
            {
                return Ok(stepper.engine.is_solved());
            }
        }
        Ok(true)
    }

    /// Whether the clues leave `value` no place but `cell` in one of its houses. That takes far less
    /// time to see than [`Self::fills`] takes to start.
    pub fn is_hidden_single(&self, board: &Board, cell: usize, value: u8) -> bool {
        let (geometry, values) = (&self.0.engine.grid.geometry, board.values());
        let is_closed = |it| values[it] != 0 || geometry.peers(it).any(|it| values[it] == value);
        let others = |house| geometry.cells(house, geometry.all()).filter(|&it| it != cell);
        geometry.houses_of(cell).any(|house| others(house).all(is_closed))
    }

    /// The candidates of each cell that the last filling left; none in a filled one.
    pub fn candidates(&self) -> &[u32] {
        self.0.engine.grid.cells()
    }

    /// Rates a variant with these rules by all the techniques up to `ceiling`, as
    /// [`Logic::rate`] would.
    pub fn rate(
        &self,
        board: &Board,
        ceiling: Rating,
        meter: &mut Meter,
    ) -> Result<Summary, GaveUp> {
        let (mut grid, logic) = (self.0.engine.grid.clone(), Logic::new().max_rating(ceiling));
        grid.reset(board.as_puzzle());
        let mut stepper = logic.stepper_in(grid, board.as_puzzle(), Uniqueness::Unique);
        let (mut summary, mut effort) = (Summary::default(), Effort::new(&stepper.engine.grid));
        let ending = stepper.climb(meter, |grid, technique, rating, _| {
            summary.note(technique, None, rating);
            effort.note(grid, rating);
        });
        let effort = if ending == Ending::Solved { effort.score(&stepper.engine.grid) } else { 0 };
        Ok(Summary { is_stuck: ending.is_stuck()?, effort, ..summary })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Budget;
    use crate::logic::engine::rated_puzzles;

    #[test]
    fn taking_steps_in_any_order_fills_the_same_cells() {
        let meter = &mut Budget::unlimited().meter(1);
        for (puzzle, tenths) in
            rated_puzzles().step_by(2).flat_map(|it| [15, 20, 25, 30, 44].map(|n| (it.clone(), n)))
        {
            let ceiling = Rating::from_tenths(tenths);
            let reached = Logic::new().max_rating(ceiling).path(&puzzle).unwrap().board;
            let mut filling = Filling::new(&puzzle, Logic::new().max_rating(ceiling));
            assert_eq!(filling.fills(&puzzle, None, meter), Ok(reached.is_full()));
            for (cell, &value) in reached.values().iter().enumerate().step_by(10) {
                assert_eq!(filling.fills(&puzzle, Some(cell), meter), Ok(value != 0));
            }
        }
    }
}
