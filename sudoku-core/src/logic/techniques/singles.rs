//! Singles: a house's last empty cell, a digit's only place in a house, a cell's only candidate.
//!
//! Every house holds every digit and every cell holds a digit, so a lone option must be taken.

use std::ops::Range;

use crate::bits::ones;
use crate::board::geometry::BOX;
use crate::logic::engine::{CandidateGrid, Findings, Flow, GO_ON, Reason, Scope, first, is_single};

pub fn last_values(grid: &CandidateGrid, out: &mut Findings) -> Flow {
    for house in grid.geometry.houses() {
        if is_single(grid.vacant(house)) && grid.lone_digits(house) != 0 {
            let cell = grid.geometry.cell(house, first(grid.vacant(house)));
            out.place(cell, first(grid.lone_digits(house)), Reason::LastValue { house })?;
        }
    }
    GO_ON
}

pub fn hidden_in_boxes(grid: &CandidateGrid, out: &mut Findings) -> Flow {
    hidden(grid, grid.geometry.houses_of_kind(BOX), out)
}

pub fn hidden_in_lines(grid: &CandidateGrid, out: &mut Findings) -> Flow {
    hidden(grid, grid.geometry.houses_of_kind(BOX).end..grid.geometry.houses().end, out)
}

#[inline]
fn hidden(grid: &CandidateGrid, houses: Range<usize>, out: &mut Findings) -> Flow {
    for house in houses {
        for digit in ones(grid.lone_digits(house)) {
            let cell = grid.geometry.cell(house, first(grid.places(house, digit)));
            out.place(cell, digit, Reason::HiddenSingle { house })?;
        }
    }
    GO_ON
}

pub fn naked(grid: &CandidateGrid, _: &mut Scope, out: &mut Findings) -> Flow {
    for (cell, &digits) in grid.cells().iter().enumerate() {
        if is_single(digits) {
            out.place(cell, first(digits), Reason::NakedSingle)?;
        }
    }
    GO_ON
}
