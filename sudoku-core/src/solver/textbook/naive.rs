//! `naive`: remember nothing, and rescan the row, column and box for every digit.

use super::scan::Ledger;
use super::site::TextbookCell;
use crate::board::geometry::Geometry;
use crate::board::{Board, Digit, DigitSet};

pub(super) struct Rescan(&'static Geometry);

impl Ledger for Rescan {
    fn new(clues: &Board) -> Self {
        Self(Geometry::of(clues.shape()))
    }

    fn first_fit(&self, board: &Board, site: TextbookCell, digits: DigitSet) -> Option<Digit> {
        let (values, peers) = (board.values(), self.0.peers(site.index));
        digits.iter().find(|digit| peers.clone().all(|peer| values[peer] != digit.get()))
    }

    fn toggle(&mut self, _: TextbookCell, _: Digit) {}
}
