//! `naive`: remember nothing, and rescan the row, column and box for every digit.

use super::scan::Ledger;
use super::site::Site;
use crate::{Board, Digit, DigitSet};

pub(super) struct Rescan;

impl Ledger for Rescan {
    fn new(_: &Board) -> Self {
        Self
    }

    fn first_fit(&self, board: &Board, site: Site, digits: DigitSet) -> Option<Digit> {
        let (shape, values) = (board.shape(), board.values());
        let (side, height, width) = (shape.side(), shape.box_rows(), shape.box_columns());
        let (row, column) = (site.cell.row(), site.cell.column());
        let (top, left) = (row - row % height, column - column % width);
        digits.iter().find(|digit| {
            let holds = |row: usize, column: usize| values[row * side + column] == digit.get();
            let in_line = (0..side).any(|at| holds(row, at) || holds(at, column));
            let in_box = || (top..top + height).any(|r| (left..left + width).any(|c| holds(r, c)));
            !(in_line || in_box())
        })
    }

    fn toggle(&mut self, _: Site, _: Digit) {}
}
