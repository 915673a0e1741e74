//! Which singles it takes to fill a puzzle. Most of a generator's drafts need nothing else.
//!
//! Here a lane holds the digit that fills its cell, or 0, and the candidates are worked out afresh
//! in each pass. A cell with one candidate has to stay apart from a filled one, as the scale rates
//! a naked single above a hidden one.

use fearless_simd::prelude::*;

use super::layout::{
    self, Boxes, FULL, Registers, Stored, along_band, along_stack, nine_times, without_lowest,
};
use crate::board::Board;
use crate::solver::triads::{columns, is_alone, rows, two_of};

/// The kinds of single, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SingleKind {
    HiddenInBox,
    HiddenInLine,
    Naked,
}

/// The hardest kind of single that a `puzzle` with a solution needs. If singles are not enough,
/// the board at which they stall.
#[inline(always)]
pub(super) fn hardest_needed<S: Simd>(simd: S, puzzle: &Stored) -> Result<SingleKind, Board> {
    let none = Boxes::splat(simd, 0);
    let mut filled = layout::load(simd, puzzle);
    nine_times!(at => {
        filled[at] = without_lowest(filled[at]).simd_eq(none).select(filled[at], none);
    });
    for hardest in [SingleKind::HiddenInBox, SingleKind::HiddenInLine, SingleKind::Naked] {
        while place_singles(simd, &mut filled, hardest) {}
        let [top, middle, bottom] = rows(filled);
        if (top | middle | bottom).simd_eq(FULL).all_true() {
            return Ok(hardest);
        }
    }
    let mut stored = [[0; 16]; 9];
    nine_times!(at => {
        stored[at] = filled[at].to_array();
    });
    Err(layout::board(&stored))
}

/// Places every single up to the `hardest` kind, and tells whether there was any.
#[inline(always)]
fn place_singles<S: Simd>(simd: S, filled: &mut Registers<S>, hardest: SingleKind) -> bool {
    let none = Boxes::splat(simd, 0);
    let [top, middle, bottom] = rows(*filled);
    let missing = Boxes::load_array(simd, FULL) & !(top | middle | bottom);
    let [in_rows, in_columns] = in_other_boxes(simd, filled);
    let mut open = [none; 9];
    nine_times!(at => {
        let candidates = missing & !(in_rows[at / 3] | in_columns[at % 3]);
        open[at] = filled[at].simd_eq(none).select(candidates, none);
    });

    // The digits with one place in the box, or in the line, of each triad.
    let mut lone_in_rows = [is_alone(rows(open), columns(open)); 3];
    let mut lone_in_columns = [none; 3];
    if hardest >= SingleKind::HiddenInLine {
        let [in_rows, in_columns] = in_other_boxes(simd, &open);
        for line in 0..3 {
            let row = [open[3 * line], open[3 * line + 1], open[3 * line + 2]];
            lone_in_rows[line] |= !(two_of(row) | in_rows[line]);
            let column = [open[line], open[line + 3], open[line + 6]];
            lone_in_columns[line] = !(two_of(column) | in_columns[line]);
        }
    }
    let mut placed = none;
    nine_times!(at => {
        let mut single = open[at] & (lone_in_rows[at / 3] | lone_in_columns[at % 3]);
        if hardest == SingleKind::Naked {
            single = without_lowest(open[at]).simd_eq(none).select(open[at], single);
        }
        filled[at] |= single;
        placed |= single;
    });
    placed.simd_ne(none).any_true()
}

/// For each row of a box, and each column, the digits that it has in the other two boxes.
#[inline(always)]
fn in_other_boxes<S: Simd>(simd: S, grid: &Registers<S>) -> [[Boxes<S>; 3]; 2] {
    let (mut in_rows, mut in_columns) = (rows(*grid), columns(*grid));
    for (row, column) in in_rows.iter_mut().zip(&mut in_columns) {
        let ([a, b], [c, d]) = (along_band(simd, *row), along_stack(simd, *column));
        (*row, *column) = (a | b, c | d);
    }
    [in_rows, in_columns]
}
