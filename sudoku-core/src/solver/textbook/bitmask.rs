//! `bitmask`: one word for each house, so that three look-ups test every digit at once.

use super::scan::Ledger;
use super::site::TextbookCell;
use crate::board::geometry::MAX_HOUSES;
use crate::board::{Board, Digit, DigitSet};

/// For each house, bit 0 says whether it holds digit 1, bit 1 digit 2, and so on.
pub(super) struct HouseMasks([u32; MAX_HOUSES]);

impl HouseMasks {
    /// The digits that a house of `site` holds.
    pub fn taken(&self, site: TextbookCell) -> DigitSet {
        let [square, column, row] = site.houses.map(|house| self.0[usize::from(house)]);
        DigitSet::from_bits(row | column | square)
    }
}

impl Ledger for HouseMasks {
    fn new(clues: &Board) -> Self {
        Self(clues.digits_by_house())
    }

    fn first_fit(&self, _: &Board, site: TextbookCell, digits: DigitSet) -> Option<Digit> {
        (digits - self.taken(site)).first()
    }

    fn toggle(&mut self, site: TextbookCell, digit: Digit) {
        for house in site.houses {
            self.0[usize::from(house)] ^= 1 << digit.index();
        }
    }
}
