//! The rules, applied to every cell and digit at once.

use fearless_simd::prelude::*;

use super::layout::{Boxes, Chute, FULL, Grid};

pub(super) enum Verdict {
    Solved,
    Dead,
    /// The rules find no more, and a guess is needed.
    Stalled,
}

type Triads<S> = [Boxes<S>; 3];

#[inline(always)]
pub(super) fn propagate<S: Simd>(simd: S, grid: &mut Grid<S>) -> Verdict {
    let zero = Boxes::splat(simd, 0);
    let full = Boxes::load_array(simd, FULL);
    let mut known = !zero;
    let mut alone = zero;
    loop {
        let mut singles = [zero; 9];
        let mut open = zero;
        for at in 0..9 {
            let rest = grid[at] & (grid[at] - 1);
            open |= rest;
            singles[at] = rest.simd_eq(zero).select(grid[at], zero);
        }
        let (single_rows, single_columns) = triads(&singles);
        let placed = single_rows[0] + single_rows[1] + single_rows[2];
        if placed.simd_eq(known).all_true() {
            if (open & alone).simd_ne(zero).any_true() {
                return Verdict::Dead;
            }
            return if open.simd_eq(zero).all_true() { Verdict::Solved } else { Verdict::Stalled };
        }
        known = placed;

        let (rows, columns) = triads(grid);
        let rows = close(simd, Chute::Band, rows, single_rows);
        let columns = close(simd, Chute::Stack, columns, single_columns);
        alone = !(repeated(rows) | repeated(columns));

        let mut least = !zero;
        let mut seen = zero;
        for at in 0..9 {
            let left = grid[at] & rows[at / 3] & columns[at % 3];
            let hidden = left & alone;
            grid[at] = hidden.simd_eq(zero).select(left, hidden);
            least = least.min(left);
            seen |= grid[at];
        }
        if least.simd_eq(zero).select(zero, seen).simd_ne(full).any_true() {
            return Verdict::Dead;
        }
    }
}

#[inline(always)]
fn triads<S: Simd>(g: &Grid<S>) -> (Triads<S>, Triads<S>) {
    (
        [g[0] | g[1] | g[2], g[3] | g[4] | g[5], g[6] | g[7] | g[8]],
        [g[0] | g[3] | g[6], g[1] | g[4] | g[7], g[2] | g[5] | g[8]],
    )
}

#[inline(always)]
fn repeated<S: Simd>([a, b, c]: Triads<S>) -> Boxes<S> {
    a & b | c & (a | b)
}

#[inline(always)]
fn close<S: Simd>(simd: S, chute: Chute, [a, b, c]: Triads<S>, [x, y, z]: Triads<S>) -> Triads<S> {
    let (a, b, c) = (a & !(y | z), b & !(x | z), c & !(x | y));
    let ([a1, a2], [b1, b2], [c1, c2]) =
        (chute.others(simd, a), chute.others(simd, b), chute.others(simd, c));
    [a & (b1 & c2 | c1 & b2), b & (a1 & c2 | c1 & a2), c & (a1 & b2 | b1 & a2)]
}
