//! Naked and hidden sets: `N` cells and `N` digits of a house that belong to each other.
//!
//! If the cells can hold only those digits (naked), they use them all up, so the digits leave the
//! rest of the house. If the digits fit only those cells (hidden), they fill them all, so the
//! cells lose their other candidates.
//!
//! Each naked set has a hidden one as its complement. The limits on empty cells pick the smaller.

use crate::bits::{members, ones};
use crate::logic::engine::{
    CandidateGrid, Cover, Findings, Flow, GO_ON, Reason, Scope, Subset, at_most, first, is_several,
    is_single,
};

pub fn naked<const N: usize>(grid: &CandidateGrid, scope: &mut Scope, out: &mut Findings) -> Flow {
    scan(grid, 2 * N, scope, |house| {
        let masks = &grid.digits_in(house)[..grid.geometry.digits];
        Cover { masks, size: N }.locked_sets(|slots, digits| {
            out.remove(grid, grid.geometry.cells(house, grid.vacant(house) & !slots), digits);
            out.eliminate(Reason::NakedSet(Subset { house, slots, digits }))
        })
    })
}

pub fn hidden<const N: usize>(grid: &CandidateGrid, scope: &mut Scope, out: &mut Findings) -> Flow {
    scan(grid, 2 * N + 1, scope, |house| {
        Cover { masks: grid.places_in(house), size: N }.locked_sets(|digits, slots| {
            out.remove(grid, grid.geometry.cells(house, slots), !digits);
            out.eliminate(Reason::HiddenSet(Subset { house, slots, digits }))
        })
    })
}

/// Hidden sets that leave another digit one place in their house.
pub fn direct<const N: usize>(grid: &CandidateGrid, scope: &mut Scope, out: &mut Findings) -> Flow {
    scan(grid, N + 1, scope, |house| {
        let places = grid.places_in(house);
        Cover { masks: places, size: N }.locked_sets(|digits, slots| {
            let squeezed =
                |&digit: &usize| is_several(places[digit]) & is_single(places[digit] & !slots);
            let Some(digit) = ones(grid.geometry.all()).find(squeezed) else { return GO_ON };
            let cell = grid.geometry.cell(house, first(places[digit] & !slots));
            out.place(cell, digit, Reason::HiddenSet(Subset { house, slots, digits }))
        })
    })
}

#[inline]
fn scan(
    grid: &CandidateGrid,
    least_empty: usize,
    scope: &mut Scope,
    mut visit: impl FnMut(usize) -> Flow,
) -> Flow {
    for mut house in members(scope.houses) {
        while house < grid.geometry.houses().end {
            if !at_most(grid.vacant(house), least_empty - 1) {
                visit(house)?;
            }
            house += 128;
        }
        scope.houses &= scope.houses - 1;
    }
    GO_ON
}
