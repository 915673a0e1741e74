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
use fearless_simd::{u8x32, u16x16};

use crate::Board;
use crate::board::PuzzleRef;

pub(super) type Boxes<S> = u16x16<S>;
pub(super) type Grid<S> = [Boxes<S>; 9];

/// A grid at rest in memory.
pub(super) type Stored = [[u16; 16]; 9];

pub(super) const ALL_DIGITS: u16 = 0x1ff;

/// Every digit in the lanes that are boxes, and nothing in the others.
pub(super) const FULL: [u16; 16] = {
    const X: u16 = ALL_DIGITS;
    [X, X, X, 0, X, X, X, 0, X, X, X, 0, 0, 0, 0, 0]
};

/// The vector and the lane of the cell at `index` in reading order.
#[inline(always)]
pub(super) const fn locate(index: usize) -> (usize, usize) {
    let (row, column) = (index / 9, index % 9);
    (row % 3 * 3 + column % 3, row / 3 * 4 + column / 3)
}

/// Which way to look from a box.
#[derive(Clone, Copy)]
pub(super) enum Chute {
    Band,
    Stack,
}

impl Chute {
    /// Gives each box the value of the next box along its chute, and of the one after that.
    #[inline(always)]
    pub fn others<S: Simd>(self, simd: S, boxes: Boxes<S>) -> [Boxes<S>; 2] {
        const fn table(band: bool, step: usize) -> [u8; 32] {
            let mut t = [0; 32];
            let mut at = 0;
            while at < 32 {
                let (mut b, mut s) = (at / 8, at / 2 % 4);
                if band && s < 3 {
                    s = (s + step) % 3
                }
                if !band && b < 3 {
                    b = (b + step) % 3
                }
                t[at] = (b * 8 + s * 2 + at % 2) as u8;
                if band {
                    t[at] %= 16
                }
                at += 1;
            }
            t
        }
        match self {
            Self::Band => [
                boxes.swizzle_dyn_within_blocks(u8x32::load_array(simd, const { table(true, 1) })),
                boxes.swizzle_dyn_within_blocks(u8x32::load_array(simd, const { table(true, 2) })),
            ],
            Self::Stack => {
                let bands: fearless_simd::u64x4<S> = boxes.bitcast();
                let [a, b, c, d] = bands.to_array();
                [
                    fearless_simd::u64x4::load_array(simd, [b, c, a, d]).bitcast(),
                    fearless_simd::u64x4::load_array(simd, [c, a, b, d]).bitcast(),
                ]
            }
        }
    }
}

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, stored: &Stored) -> Grid<S> {
    let mut grid = [Boxes::splat(simd, 0); 9];
    for (vector, lanes) in grid.iter_mut().zip(stored) {
        *vector = Boxes::load_array_ref(simd, lanes);
    }
    grid
}

#[inline(always)]
pub(super) fn read_in<S: Simd>(_simd: S, puzzle: PuzzleRef<'_>) -> Stored {
    const SETS: [u16; 16] = [ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
    let values = puzzle.clues.as_classic().expect("the solver checks the shape");
    let mut stored = [[0; 16]; 9];
    for band in 0..3 {
        for i in 0..3 {
            for stack in 0..3 {
                for j in 0..3 {
                    stored[3 * i + j][4 * band + stack] =
                        SETS[usize::from(values[27 * band + 9 * i + 3 * stack + j] & 15)];
                }
            }
        }
    }
    for (index, allowed) in puzzle.allowed.unwrap_or_default().iter().enumerate() {
        let (vector, lane) = locate(index);
        stored[vector][lane] &= allowed.bits() as u16;
    }
    stored
}

#[inline(always)]
pub(super) fn read_out<S: Simd>(_simd: S, grid: &Grid<S>) -> Board {
    let mut values = [0; 81];
    for band in 0..3 {
        for i in 0..3 {
            for stack in 0..3 {
                for j in 0..3 {
                    values[27 * band + 9 * i + 3 * stack + j] =
                        grid[3 * i + j][4 * band + stack].trailing_zeros() as u8 + 1;
                }
            }
        }
    }
    Board::classic(values)
}
