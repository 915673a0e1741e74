//! `tables`: one boolean for each house and digit, so that testing a digit takes three look-ups.

use std::array;

use super::scan::Ledger;
use super::site::TextbookCell;
use crate::board::geometry::{MAX_HOUSES, MAX_SIDE};
use crate::board::{Board, Digit, DigitSet};

/// By house and digit: whether the house holds the digit.
pub(super) struct Tables([[bool; MAX_SIDE]; MAX_HOUSES]);

impl Ledger for Tables {
    fn new(clues: &Board) -> Self {
        Self(clues.digits_by_house().map(|held| array::from_fn(|digit| held >> digit & 1 != 0)))
    }

    fn first_fit(&self, _: &Board, site: TextbookCell, digits: DigitSet) -> Option<Digit> {
        let [square, column, row] = site.houses.map(|house| &self.0[usize::from(house)]);
        digits.iter().find(|it| !(row[it.index()] | column[it.index()] | square[it.index()]))
    }

    fn toggle(&mut self, site: TextbookCell, digit: Digit) {
        for house in site.houses {
            self.0[usize::from(house)][digit.index()] ^= true;
        }
    }
}
