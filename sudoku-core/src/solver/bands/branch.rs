//! Choosing where to guess.
//!
//! Every cell gets a different key, and the open cell with the highest is chosen:
//!
//! ```text
//!  bit   15      14..13          12..8         7..4   3..0
//!        pair    tight digits    open peers    lane   vector + 1
//! ```

use fearless_simd::prelude::*;

use super::layout::{
    Boxes, Registers, Stored, along_band, along_stack, nine_times, without_lowest,
};
use crate::solver::backend::shared_kernel;

const PAIR: u16 = 1 << 15;
const TIGHT: u16 = 1 << 13;
const ONE_PEER: u16 = 1 << 8;
const PEERS: u16 = 31 * ONE_PEER;
const BY_LANE: [u16; 16] = [1, 17, 33, 49, 65, 81, 97, 113, 129, 145, 161, 177, 0, 0, 0, 0];

/// Places a digit in `grid`, and returns the grid in which that digit is ruled out there instead.
/// The digit is the `favoured` one where that is possible.
#[inline(always)]
pub(super) fn guess<S: Simd>(
    simd: S,
    grid: &mut Registers<S>,
    favoured: Option<&Stored>,
) -> Stored {
    shared_kernel!(simd, split(simd, by_open_peers(simd, grid), grid, favoured))
}

#[inline(always)]
fn split<S: Simd>(
    simd: S,
    mut keys: Registers<S>,
    grid: &mut Registers<S>,
    favoured: Option<&Stored>,
) -> Stored {
    let mut digits = *grid;
    let mut best = highest(&keys);
    if best & PAIR == 0 {
        prefer_two_places(simd, &mut keys, &mut digits);
        best = highest(&keys);
    }

    let mut other = [[0; 16]; 9];
    nine_times!(at => {
        if let Some(favoured) = favoured {
            let digit = digits[at] & Boxes::load_array_ref(simd, &favoured[at]);
            digits[at] = digit.simd_eq(0).select(digits[at], digit);
        }
        let (chosen, digit) = (keys[at].simd_eq(best), digits[at] ^ without_lowest(digits[at]));
        other[at] = chosen.select(grid[at] ^ digit, grid[at]).to_array();
        grid[at] = chosen.select(digit, grid[at]);
    });
    other
}

#[inline(always)]
fn highest<S: Simd>(keys: &Registers<S>) -> u16 {
    let mut best = keys[0];
    nine_times!(at => {
        best = best.max(keys[at]);
    });
    best.reduce_max()
}

/// With no two-candidate cell, a digit with two places in a box is as good a guess, and better
/// where two such digits compete for a cell. Without this, a sparse grid can hide a contradiction
/// behind millions of guesses.
#[inline(always)]
fn prefer_two_places<S: Simd>(simd: S, keys: &mut Registers<S>, digits: &mut Registers<S>) {
    let none = Boxes::splat(simd, 0);
    let [mut one, mut two, mut three] = [none; 3];
    for &cells in digits.iter() {
        three |= two & cells;
        two |= one & cells;
        one |= cells;
    }
    for (key, cells) in keys.iter_mut().zip(digits) {
        let tight = *cells & two & !three;
        *key += (tight.min(1) + without_lowest(tight).min(1)) * TIGHT;
        *cells = tight.simd_eq(none).select(*cells, tight);
    }
}

/// Keys for ending a search soon: the two-candidate cell with the most open peers, since a guess
/// there tells the most. Failing that, the open cell with the fewest.
#[inline(always)]
fn by_open_peers<S: Simd>(simd: S, grid: &Registers<S>) -> Registers<S> {
    let none = Boxes::splat(simd, 0);
    let (mut in_rows, mut in_columns) = ([none; 3], [none; 3]);
    nine_times!(at => {
        let open = without_lowest(grid[at]).min(1);
        in_rows[at / 3] += open;
        in_columns[at % 3] += open;
    });

    // A key is the sum of a part that depends on the cell's row and a part for its column.
    let in_box = in_rows[0] + in_rows[1] + in_rows[2];
    let (mut row_parts, mut column_parts) = ([none; 3], [none; 3]);
    for line in 0..3 {
        let [next, after] = along_band(simd, in_rows[line]);
        let place = Boxes::load_array(simd, BY_LANE) + 3 * line as u16;
        row_parts[line] = (in_box + next + after) * ONE_PEER + place;
        let [next, after] = along_stack(simd, in_columns[line]);
        column_parts[line] = (next + after) * ONE_PEER + line as u16;
    }

    let mut keys = [none; 9];
    nine_times!(at => {
        keys[at] = rank(none, grid[at], row_parts[at / 3] + column_parts[at % 3]);
    });
    keys
}

#[inline(always)]
fn rank<S: Simd>(none: Boxes<S>, cells: Boxes<S>, key: Boxes<S>) -> Boxes<S> {
    let rest = without_lowest(cells);
    let key = without_lowest(rest).simd_eq(none).select(key | PAIR, key ^ PEERS);
    rest.simd_eq(none).select(none, key)
}
