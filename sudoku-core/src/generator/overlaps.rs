//! Whether a puzzle needs its overlaps.

use crate::board::{Board, Cell, Rule};
use crate::budget::{GaveUp, Meter};
use crate::solver::repeatable_search;

/// How many of the grids of `puzzle` have one solution even without the others.
pub(super) fn grids_that_stand_alone(puzzle: &Board, meter: &mut Meter) -> Result<usize, GaveUp> {
    let mut count = 0;
    for corner in puzzle.shape().grids() {
        count += usize::from(repeatable_search(&alone(puzzle, corner), 2, meter)?.count() == 1);
    }
    Ok(count)
}

/// The grid at `corner`, with the rules that lie in it.
fn alone(puzzle: &Board, corner: Cell) -> Board {
    let grid = puzzle.shape().one_grid();
    let values = grid.cells().map(|it| puzzle.get(it.counted_from(corner)).map_or(0, u8::from));
    let rules = puzzle.rules().iter().filter(|rule| !matches!(rule, Rule::Grids { .. }));
    let rules = rules.filter_map(|rule| rule.moved(&|cell| cell.within(corner, grid.side())));
    let board = Board::from_values(grid, &Vec::from_iter(values)).expect("it has the same digits");
    // A rule that reaches past its own cells may no longer fit.
    board.with_rules(Vec::from_iter(rules)).unwrap_or(board)
}
