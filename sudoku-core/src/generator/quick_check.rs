//! Quick checks of whether a 9x9 clue is needed, which settle most clues without a search.
//!
//! A set of cells is a word with a bit for each, in reading order.

use crate::bits::ones;
use crate::board::geometry::{CLASSIC_HOUSES, Cells};
use crate::board::{Board, Shape};

const DIGITS: u32 = 0x1ff;
const ALL: Cells = (1 << 81) - 1;

/// The numbers of each cell's row, column and box. Looking them up is quicker than dividing.
static HOUSE_NUMBERS: [[u8; 3]; 81] = {
    let (mut numbers, mut index) = ([[0; 3]; 81], 0);
    while index < 81 {
        numbers[index as usize] = [index / 9, index % 9, index / 27 * 3 + index % 9 / 3];
        index += 1;
    }
    numbers
};

#[inline(always)]
fn houses_of(index: usize) -> [usize; 3] {
    let [row, column, square] = HOUSE_NUMBERS[index];
    [row.into(), column.into(), square.into()]
}

/// The cells that share a house with any of `cells`, and those themselves.
fn seen_from(cells: Cells) -> Cells {
    let seen = |index: usize| CLASSIC_HOUSES[index].iter().fold(0, |seen, house| seen | house);
    let low = ones(cells as u64).fold(0, |all, index| all | seen(index));
    ones((cells >> 64) as u64).fold(low, |all, index| all | seen(64 + index))
}

#[derive(Clone)]
pub(super) struct QuickCheck {
    /// Where each digit stands in the solution.
    places: [Cells; 9],
    clues: Cells,
    /// The digits among the clues of each row, column and box.
    held: [[u32; 9]; 3],
    /// For each digit, the rows, the columns and the boxes in which it is a clue.
    covered: [[Cells; 3]; 9],
}

impl QuickCheck {
    /// For a puzzle that starts as the whole of `solution`, if that is 9x9.
    pub fn new(solution: &Board) -> Option<Self> {
        (solution.shape() == Shape::CLASSIC).then(|| {
            let mut places = [0; 9];
            for (index, &value) in solution.values().iter().enumerate() {
                places[usize::from(value) - 1] |= 1 << index;
            }
            Self { places, clues: ALL, held: [[DIGITS; 9]; 3], covered: [[ALL; 3]; 9] }
        })
    }

    /// Blanks the clue `value` at `index`, or puts it back.
    #[inline(always)]
    pub fn toggle(&mut self, index: usize, value: u8) {
        self.clues ^= 1 << index;
        for (held, house) in self.held.iter_mut().zip(houses_of(index)) {
            held[house] ^= 1 << (value - 1);
        }
        for (covered, house) in
            self.covered[usize::from(value) - 1].iter_mut().zip(CLASSIC_HOUSES[index])
        {
            *covered ^= house;
        }
    }

    /// Whether the clues force `value` into the blank at `index`. `None` if it takes a search.
    #[inline(always)]
    pub fn is_implied(&self, index: usize, value: u8) -> Option<bool> {
        let (cell, own) = (1 << index, usize::from(value) - 1);
        let held = self.held.iter().zip(houses_of(index)).map(|(held, house)| held[house]);
        let rivals = held.fold(DIGITS ^ 1 << own, |rivals, held| rivals & !held);
        let ([row, column, square], [a, b, c]) = (CLASSIC_HOUSES[index], self.covered[own]);
        let covered = a | b | c;
        let elsewhere = !(self.clues | covered | cell);
        // The tests are joined into one branch, as the processor could predict none of them.
        if (rivals == 0)
            | (row & elsewhere == 0)
            | (column & elsewhere == 0)
            | (square & elsewhere == 0)
        {
            return Some(true);
        }
        // Most swaps fail at their second step, where the rival sees a clue of this digit.
        let blocked = (row | column | square) & covered;
        let is_free = |(rival, places): (u32, Cells)| u32::from(places & blocked == 0) << rival;
        let rivals = rivals & (0..).zip(self.places).map(is_free).sum::<u32>();
        let can_swap = |rival: usize| self.can_swap(cell, self.places[own] | self.places[rival]);
        ones(rivals).any(can_swap).then_some(false)
    }

    /// Whether the two digits that fill `pair` can trade places at `cell`. That trades them in each
    /// cell of the pair that it sees, and so on: a second solution, unless a clue is among those.
    fn can_swap(&self, cell: Cells, pair: Cells) -> bool {
        let (mut swapped, mut newly) = (cell, cell);
        while newly != 0 && newly & self.clues == 0 {
            newly = seen_from(newly) & pair & !swapped;
            swapped |= newly;
        }
        newly == 0
    }
}
