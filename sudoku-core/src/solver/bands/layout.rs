//! How a 9x9 grid lies in nine vectors.
//!
//! Vector `3 * i + j` holds the cell at row `i` and column `j` of every box. A lane is a box, and
//! its low nine bits are the cell's candidates:
//!
//! ```text
//!             band 0         band 1         band 2
//!  lane     0  1  2  3     4  5  6  7     8  9 10 11    12 13 14 15
//!  box      1  2  3  -     4  5  6  -     7  8  9  -     -  -  -  -      (- is always 0)
//! ```
//!
//! So whatever happens within a box is plain logic between vectors, for all boxes and digits at
//! once. Only looking along a band or a stack takes a shuffle.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16, u64x4};

use crate::bits::ones;
use crate::board::geometry::Cells;
use crate::board::{Board, Candidates, DigitSet, PuzzleRef};

pub(super) type Boxes<S> = u16x16<S>;
pub(super) type Registers<S> = [Boxes<S>; 9];

/// A grid at rest in memory.
pub(super) type Stored = [[u16; 16]; 9];

pub(super) const ALL_DIGITS: u16 = 0x1ff;

/// Every digit in the lanes that are boxes, and nothing in the others.
pub(super) const FULL: [u16; 16] = {
    const X: u16 = ALL_DIGITS;
    [X, X, X, 0, X, X, X, 0, X, X, X, 0, 0, 0, 0, 0]
};

/// `for at in 0..9`, written out. A dependent that is built for size unrolls no loop, and would
/// keep the vectors in memory.
macro_rules! nine_times {
    ($at:ident => $body:block) => {
        nine_times!($at => $body, 0 1 2 3 4 5 6 7 8)
    };
    ($at:ident => $body:block, $($index:literal)*) => {$({
        let $at: usize = $index;
        $body
    })*};
}
pub(super) use nine_times;

/// The vector and the lane of a cell.
#[inline(always)]
pub(super) const fn locate(row: usize, column: usize) -> (usize, usize) {
    (row % 3 * 3 + column % 3, row / 3 * 4 + column / 3)
}

/// Gives each box the value of the next box in its band, and of the one after that.
#[inline(always)]
pub(super) fn along_band<S: Simd>(simd: S, boxes: Boxes<S>) -> [Boxes<S>; 2] {
    const NEXT: [u8; 16] = [2, 3, 4, 5, 0, 1, 6, 7, 10, 11, 12, 13, 8, 9, 14, 15];
    const AFTER: [u8; 16] = [4, 5, 0, 1, 2, 3, 6, 7, 12, 13, 8, 9, 10, 11, 14, 15];
    [
        boxes.swizzle_dyn_within_blocks(u8x32::block_splat(NEXT.simd_into(simd))),
        boxes.swizzle_dyn_within_blocks(u8x32::block_splat(AFTER.simd_into(simd))),
    ]
}

/// Gives each box the value of the next box in its stack, and of the one after that.
#[inline(always)]
pub(super) fn along_stack<S: Simd>(simd: S, boxes: Boxes<S>) -> [Boxes<S>; 2] {
    let [top, middle, bottom, spare] = boxes.bitcast::<u64x4<S>>().to_array();
    [
        u64x4::load_array(simd, [middle, bottom, top, spare]).bitcast(),
        u64x4::load_array(simd, [bottom, top, middle, spare]).bitcast(),
    ]
}

/// Each cell's candidates less its lowest: nothing, where it has just one.
#[inline(always)]
pub(super) fn without_lowest<S: Simd>(cells: Boxes<S>) -> Boxes<S> {
    cells & (cells - 1)
}

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, stored: &Stored) -> Registers<S> {
    let mut grid = [Boxes::splat(simd, 0); 9];
    nine_times!(at => {
        grid[at] = Boxes::load_array_ref(simd, &stored[at]);
    });
    grid
}

/// The candidates of a cell that holds `value`, which is 0 for a blank.
#[inline(always)]
pub(super) fn candidates_of(value: u8) -> u16 {
    const SETS: [u16; 16] = [ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
    SETS[usize::from(value % 16)]
}

#[inline]
pub(super) fn read_in(puzzle: PuzzleRef<'_>) -> Stored {
    let values = puzzle.clues.as_classic().expect("the solver checks the shape");
    let mut stored = [[0; 16]; 9];
    nine_times!(row => {
        nine_times!(column => {
            let (vector, lane) = locate(row, column);
            stored[vector][lane] = candidates_of(values[9 * row + column]);
        });
    });
    for (index, allowed) in puzzle.allowed.unwrap_or_default().iter().enumerate() {
        let (vector, lane) = locate(index / 9, index % 9);
        stored[vector][lane] &= allowed.bits() as u16;
    }
    stored
}

/// The candidates of each cell, in reading order.
fn by_cell(stored: &Stored) -> [u16; 81] {
    std::array::from_fn(|index| {
        let (vector, lane) = locate(index / 9, index % 9);
        stored[vector][lane]
    })
}

/// The board of a grid whose cells each hold one digit, or none.
pub(super) fn board(stored: &Stored) -> Board {
    Board::classic(by_cell(stored).map(|digit| (u16::BITS - digit.leading_zeros()) as u8))
}

pub(super) fn candidates(stored: &Stored) -> Candidates {
    let sets = by_cell(stored).map(|digits| DigitSet::from_bits(digits.into()));
    Candidates::new(Board::classic(sets.map(|set| set.single().map_or(0, u8::from))), Some(&sets))
}

pub(super) fn cells_by_digit(stored: &Stored) -> [Cells; 9] {
    let mut cells = [0; 9];
    for (index, digits) in by_cell(stored).into_iter().enumerate() {
        ones(digits).for_each(|digit| cells[digit] |= 1 << index);
    }
    cells
}

/// Writes the digits of a solved grid.
#[inline(always)]
pub(super) fn read_out<S: Simd>(grid: &Registers<S>, values: &mut [u8]) {
    let mut digits = [[0; 16]; 9];
    for (digits, &cells) in digits.iter_mut().zip(grid) {
        *digits = (cells + cells - 1).count_ones().to_array();
    }
    let values = &mut values[..81];
    nine_times!(row => {
        nine_times!(column => {
            let (vector, lane) = locate(row, column);
            values[9 * row + column] = digits[vector][lane] as u8;
        });
    });
}
