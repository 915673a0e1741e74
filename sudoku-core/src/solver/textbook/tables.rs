//! `tables`: one boolean for each house and digit, so that testing a digit takes three look-ups.

use std::array;

use super::scan::Ledger;
use super::site::Site;
use crate::{Board, Digit, DigitSet, Shape};

/// `table[house][digit]`: whether the house holds the digit.
type Table = [[bool; Shape::MAX_SIDE]; Shape::MAX_SIDE];

pub(super) struct Tables {
    rows: Table,
    columns: Table,
    boxes: Table,
}

impl Ledger for Tables {
    fn new(clues: &Board) -> Self {
        let flags = |held: DigitSet| array::from_fn(|at| held.contains(Digit::from_index(at)));
        let [rows, columns, boxes] = clues.digits_by_house().map(|houses| houses.map(flags));
        Self { rows, columns, boxes }
    }

    fn first_fit(&self, _: &Board, site: Site, digits: DigitSet) -> Option<Digit> {
        let (row, column) = (&self.rows[site.cell.row()], &self.columns[site.cell.column()]);
        let square = &self.boxes[site.box_index];
        digits.iter().find(|it| !(row[it.index()] | column[it.index()] | square[it.index()]))
    }

    fn toggle(&mut self, site: Site, digit: Digit) {
        self.rows[site.cell.row()][digit.index()] ^= true;
        self.columns[site.cell.column()][digit.index()] ^= true;
        self.boxes[site.box_index][digit.index()] ^= true;
    }
}
