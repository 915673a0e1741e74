//! The rules, applied to every cell and digit at once.

use std::hint::black_box;

use fearless_simd::prelude::*;

use super::layout::{Boxes, FULL, Registers, along_band, along_stack, nine_times, without_lowest};
use crate::solver::backend::shared_kernel;
use crate::solver::triads::{columns, is_alone, rows, unless_forced_away};

#[derive(PartialEq)]
pub(super) enum Propagated {
    Solved,
    Dead,
    /// The rules find no more, and a guess is needed.
    Stalled,
}

/// Applies naked singles, hidden singles and locked candidates until they fill no more cells.
#[inline(always)]
pub(super) fn propagate<S: Simd>(simd: S, grid: &mut Registers<S>) -> Propagated {
    shared_kernel!(simd, apply_rules(simd, grid))
}

#[inline(always)]
fn apply_rules<S: Simd>(simd: S, grid: &mut Registers<S>) -> Propagated {
    let none = Boxes::splat(simd, 0);
    let (mut placed_before, mut alone) = (!none, none);
    loop {
        let mut singles = [none; 9];
        nine_times!(at => {
            singles[at] = without_lowest(grid[at]).simd_eq(none).select(grid[at], none);
        });
        let [top, middle, bottom] = rows(singles);
        let placed = top | middle | bottom;
        if placed.simd_eq(placed_before).all_true() {
            return verdict(simd, grid, alone);
        }
        placed_before = placed;

        let [a, b, c] = unless_forced_away(rows(*grid), rows(singles));
        let others = [along_band(simd, a), along_band(simd, b), along_band(simd, c)];
        let live_rows = close([a, b, c], others);
        let [a, b, c] = unless_forced_away(columns(*grid), columns(singles));
        let others = [along_stack(simd, a), along_stack(simd, b), along_stack(simd, c)];
        let live_columns = close([a, b, c], others);
        nine_times!(at => {
            grid[at] &= live_rows[at / 3] & live_columns[at % 3];
        });

        let (in_rows, mut least) = (rows(*grid), !none);
        nine_times!(at => {
            least = least.min(grid[at]);
        });
        // A box with an empty cell holds nothing, and every box must hold every digit.
        let held = in_rows[0] | in_rows[1] | in_rows[2];
        if least.simd_eq(none).select(none, held).simd_ne(FULL).any_true() {
            return Propagated::Dead;
        }
        alone = is_alone(in_rows, columns(*grid));
        nine_times!(at => {
            let hidden = grid[at] & alone;
            grid[at] = hidden.simd_eq(none).select(grid[at], hidden);
        });
    }
}

/// Judges a grid that the rules no longer change. `alone` has the digits with one place in a box.
#[inline(always)]
fn verdict<S: Simd>(simd: S, grid: &mut Registers<S>, alone: Boxes<S>) -> Propagated {
    // This and the guess repeat some of a pass's work. If the compiler sees that, it saves those
    // values to the stack in every pass, which costs far more than to work them out again.
    *grid = black_box(*grid);
    let none = Boxes::splat(simd, 0);
    let mut surplus = none;
    nine_times!(at => {
        surplus |= without_lowest(grid[at]);
    });
    match () {
        // Two digits have their last place in the same cell.
        () if (surplus & alone).simd_ne(none).any_true() => Propagated::Dead,
        () if surplus.simd_eq(none).all_true() => Propagated::Solved,
        () => Propagated::Stalled,
    }
}

/// A digit stays in a triad only if the other two boxes of the band or stack can take it in the
/// other two lines, one way round or the other. `others` holds those boxes' triads, line by line.
#[inline(always)]
fn close<S: Simd>([a, b, c]: [Boxes<S>; 3], others: [[Boxes<S>; 2]; 3]) -> [Boxes<S>; 3] {
    let [[a1, a2], [b1, b2], [c1, c2]] = others;
    [a & (b1 & c2 | c1 & b2), b & (a1 & c2 | c1 & a2), c & (a1 & b2 | b1 & a2)]
}
