//! A blank cell, with what the search would otherwise work out at every visit.

use crate::board::geometry::Geometry;
use crate::board::{Candidate, Cell, Digit, DigitSet, PuzzleRef};

#[derive(Clone, Copy)]
pub(super) struct TextbookCell {
    /// The cell's place in reading order.
    pub index: usize,
    pub cell: Cell,
    /// Its box, column and row, as the geometry numbers them. A variant has no use for them.
    pub houses: [u8; 3],
    /// The digits that the puzzle allows here, before any rule is applied.
    pub allowed: DigitSet,
}

impl TextbookCell {
    /// The blank cells of `puzzle`, in reading order.
    pub fn blanks(puzzle: PuzzleRef<'_>) -> Vec<Self> {
        let shape = puzzle.shape();
        let geometry = (!puzzle.clues.is_variant()).then(|| Geometry::of(shape));
        let blanks = puzzle.clues.iter().enumerate().filter(|(_, (_, digit))| digit.is_none());
        let site = |(index, (cell, _)): (usize, (Cell, _))| {
            let allowed = puzzle.allowed.map_or(shape.digits(), |sets| sets[index]);
            let houses = geometry.map_or([0; 3], |it| it.homes(index).map(|house| house as u8));
            Self { index, cell, houses, allowed: allowed & shape.digits() }
        };
        blanks.map(site).collect()
    }

    pub fn with(self, digit: Digit) -> Candidate {
        Candidate { cell: self.cell, digit }
    }
}
