//! Choosing where to guess.

use fearless_simd::prelude::*;

use super::layout::{Boxes, Chute, Grid, Stored};

#[inline(always)]
pub(super) fn guess<S: Simd>(simd: S, grid: &mut Grid<S>) -> Stored {
    let zero = Boxes::splat(simd, 0);
    let mut open = [zero; 9];
    for at in 0..9 {
        open[at] = (grid[at] & (grid[at] - 1)).min(1);
    }
    let o = open;
    let mut rows = [o[0] + o[1] + o[2], o[3] + o[4] + o[5], o[6] + o[7] + o[8]];
    let mut columns = [o[0] + o[3] + o[6], o[1] + o[4] + o[7], o[2] + o[5] + o[8]];
    let in_box = rows[0] + rows[1] + rows[2];
    let lanes = Boxes::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
    for at in 0..3 {
        let [a, b] = Chute::Band.others(simd, rows[at]);
        rows[at] = ((a + b + in_box) << 8) + lanes + 48 * at as u16;
        let [a, b] = Chute::Stack.others(simd, columns[at]);
        columns[at] = ((a + b) << 8) + 16 * at as u16;
    }
    let mut best = zero;
    let mut keys = [zero; 9];
    for at in 0..9 {
        let rest = grid[at] & (grid[at] - 1);
        let third = rest & (rest - 1);
        let key = rows[at / 3] + columns[at % 3];
        let key = third.simd_eq(zero).select(key | 0x8000, key ^ 0x1f00);
        keys[at] = rest.simd_eq(zero).select(zero, key);
        best = best.max(keys[at]);
    }
    let best = Boxes::splat(simd, best.reduce_max());
    let mut other = [[0; 16]; 9];
    for at in 0..9 {
        let rest = grid[at] & (grid[at] - 1);
        let chosen = keys[at].simd_eq(best);
        other[at] = chosen.select(rest, grid[at]).to_array();
        grid[at] = chosen.select(grid[at] ^ rest, grid[at]);
    }
    other
}
