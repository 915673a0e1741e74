//! `bitmask`: one word for each house, so that three look-ups test every digit at once.

use super::scan::Ledger;
use super::site::Site;
use crate::{Board, Digit, DigitSet, Shape};

/// For each house, bit 0 says whether it holds digit 1, bit 1 digit 2, and so on.
pub(super) struct Masks {
    rows: [u32; Shape::MAX_SIDE],
    columns: [u32; Shape::MAX_SIDE],
    boxes: [u32; Shape::MAX_SIDE],
}

impl Masks {
    /// The digits that a house of `site` holds.
    pub fn taken(&self, site: Site) -> DigitSet {
        let in_lines = self.rows[site.cell.row()] | self.columns[site.cell.column()];
        DigitSet::from_bits(in_lines | self.boxes[site.box_index])
    }
}

impl Ledger for Masks {
    fn new(clues: &Board) -> Self {
        let [rows, columns, boxes] = clues.digits_by_house().map(|held| held.map(DigitSet::bits));
        Self { rows, columns, boxes }
    }

    fn first_fit(&self, _: &Board, site: Site, digits: DigitSet) -> Option<Digit> {
        (digits - self.taken(site)).first()
    }

    fn toggle(&mut self, site: Site, digit: Digit) {
        let bit = 1 << digit.index();
        self.rows[site.cell.row()] ^= bit;
        self.columns[site.cell.column()] ^= bit;
        self.boxes[site.box_index] ^= bit;
    }
}
