//! A blank cell, with what the search would otherwise work out at every visit.

use crate::board::PuzzleRef;
use crate::{Candidate, Cell, Digit, DigitSet};

#[derive(Clone, Copy)]
pub(super) struct Site {
    /// The cell's place in reading order.
    pub index: usize,
    pub cell: Cell,
    pub box_index: usize,
    /// The digits that the puzzle allows here, before any rule is applied.
    pub allowed: DigitSet,
}

impl Site {
    /// The blank cells of `puzzle`, in reading order.
    pub fn blanks(puzzle: PuzzleRef<'_>) -> Vec<Self> {
        let shape = puzzle.shape();
        let blanks = puzzle.clues.iter().enumerate().filter(|(_, (_, digit))| digit.is_none());
        let site = |(index, (cell, _)): (usize, (Cell, _))| {
            let allowed = puzzle.allowed.map_or(shape.digits(), |sets| sets[index]);
            Self { index, cell, box_index: shape.box_of(cell), allowed: allowed & shape.digits() }
        };
        blanks.map(site).collect()
    }

    pub fn with(self, digit: Digit) -> Candidate {
        Candidate { cell: self.cell, digit }
    }
}
