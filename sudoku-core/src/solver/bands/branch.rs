//! Choosing where to guess.
//!
//! The choice is the two-candidate cell with the most open peers, since a guess there tells the
//! most. Failing that it is the open cell with the fewest, which is the most constrained. Every
//! cell gets a key, and the highest wins:
//!
//! ```text
//!  bit   15      12..8         7..4     3..0
//!        pair    open peers    vector   lane
//! ```

use fearless_simd::prelude::*;

use super::layout::{Boxes, Grid, Stored, along_band, along_stack, without_lowest};

const PAIR: u16 = 1 << 15;
const ONE_PEER: u16 = 1 << 8;
const PEERS: u16 = 31 * ONE_PEER;
const LANES: [u16; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// Which two-candidate cell to guess in.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Prefer {
    /// To reach a dead end or a solution soonest.
    ManyPeers,
    /// To finish one part of the grid before touching the next.
    FewPeers,
}

/// Gives a cell of `grid` its lowest candidate, and returns the grid in which it has the others.
#[inline(always)]
pub(super) fn guess<S: Simd>(simd: S, grid: &mut Grid<S>, prefer: Prefer) -> Stored {
    let keys = keys(simd, grid, prefer);
    let mut best = keys[0];
    for &key in &keys[1..] {
        best = best.max(key);
    }
    let best = best.reduce_max();

    let mut other = [[0; 16]; 9];
    for ((cells, other), key) in grid.iter_mut().zip(&mut other).zip(keys) {
        let (chosen, rest) = (key.simd_eq(best), without_lowest(*cells));
        *other = chosen.select(rest, *cells).to_array();
        *cells = chosen.select(*cells ^ rest, *cells);
    }
    other
}

#[inline(always)]
fn keys<S: Simd>(simd: S, grid: &Grid<S>, prefer: Prefer) -> Grid<S> {
    let none = Boxes::splat(simd, 0);
    let (mut in_rows, mut in_columns) = ([none; 3], [none; 3]);
    for (at, &cells) in grid.iter().enumerate() {
        let open = without_lowest(cells).min(1);
        in_rows[at / 3] += open;
        in_columns[at % 3] += open;
    }

    // A key is the sum of a part that depends on the cell's row and a part for its column.
    let in_box = in_rows[0] + in_rows[1] + in_rows[2];
    let (mut row_parts, mut column_parts) = ([none; 3], [none; 3]);
    for line in 0..3 {
        let [next, after] = along_band(simd, in_rows[line]);
        let place = Boxes::load_array(simd, LANES) + 3 * 16 * line as u16;
        row_parts[line] = (in_box + next + after) * ONE_PEER + place;
        let [next, after] = along_stack(simd, in_columns[line]);
        column_parts[line] = (next + after) * ONE_PEER + 16 * line as u16;
    }

    let pair = if prefer == Prefer::ManyPeers { PAIR } else { PAIR | PEERS };
    let mut keys = [none; 9];
    for (at, &cells) in grid.iter().enumerate() {
        let key = row_parts[at / 3] + column_parts[at % 3];
        let rest = without_lowest(cells);
        let key = without_lowest(rest).simd_eq(none).select(key ^ pair, key ^ PEERS);
        keys[at] = rest.simd_eq(none).select(none, key);
    }
    keys
}
