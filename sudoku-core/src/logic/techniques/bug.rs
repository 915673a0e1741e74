//! The bivalue universal grave: every empty cell has two candidates, and every digit has two
//! places or none in every house.
//!
//! Taking the other candidate in every cell turns one solution of such a grid into another. So if
//! a few *extra* candidates are all that keeps a proper puzzle from it, one of them is true.

use super::classic::{cells_where, common_peers, shared_houses};
use crate::bits::{members, ones};
use crate::logic::engine::{
    CandidateGrid, Cover, Findings, Flow, GO_ON, Reason, Scope, Subset, UniquenessType, at_most,
    first, is_pair, is_several, is_single, select,
};

/// The extra candidates of each cell, if the grid is a grave without them.
pub fn extra_candidates(grid: &CandidateGrid) -> Option<[u32; 81]> {
    let geometry = &*grid.geometry;
    let mut extra = [0; 81];
    let crowded_cells = cells_where(grid, |digits| !at_most(digits, 2));
    for cell in members(crowded_cells) {
        for (house, slot) in geometry.seats(cell) {
            let crowded = select(&grid.digits_in(house)[..9], |digits| !at_most(digits, 2));
            let alone = |places| !is_pair(places) & (places & crowded == 1 << slot);
            extra[cell] |= select(grid.places_in(house), alone);
        }
        if !is_pair(grid.digits(cell) & !extra[cell]) {
            return None;
        }
    }
    let mut grave = grid.clone();
    members(crowded_cells).for_each(|cell| grave.apply(&[(cell, extra[cell])], None));
    let in_twos = |masks: &[u32]| masks.iter().all(|&mask| mask == 0 || is_pair(mask));
    let is_grave = in_twos(grave.cells()) && geometry.houses().all(|h| in_twos(grave.places_in(h)));
    (is_grave && crowded_cells != 0).then_some(extra)
}

pub fn find(grid: &CandidateGrid, _: &mut Scope, out: &mut Findings) -> Flow {
    let Some(extra) = extra_candidates(grid) else { return GO_ON };
    let cells = cells_where(grid, |digits| !at_most(digits, 2));
    let digits = extra.iter().fold(0, |all, digits| all | digits);
    let report = |kind, surcharge, out: &mut Findings| {
        let reason = Reason::Bug { extra_cells: cells, extra_digits: digits, kind };
        out.report(reason, out.base.plus(surcharge), 0, None);
        out.flow()
    };
    if cells.is_power_of_two() {
        out.remove(grid, members(cells), !digits);
        return report(UniquenessType::OneCell, 0, out);
    }
    if is_single(digits) {
        out.remove(grid, members(common_peers(cells)), digits);
        report(UniquenessType::OneDigit, 1, out)?;
    }
    let common = members(cells).fold(!digits, |common, cell| common & grid.digits(cell));
    if cells.count_ones() == 2
        && is_single(common)
        && let Some((house, _)) = shared_houses(&grid.geometry, cells).next()
    {
        members(cells).for_each(|cell| out.remove(grid, [cell], !extra[cell] & !common));
        report(UniquenessType::Locked { house, digit: first(common) }, 1, out)?;
    }
    for (house, own) in shared_houses(&grid.geometry, cells).filter(|_| is_several(digits)) {
        let masks = &grid.digits_in(house)[..9];
        let pool = select(masks, is_several) & !own;
        for size in 2..=6 {
            Cover { masks, size }.choose(size - 1, pool, (0, digits), &mut |slots, digits| {
                if ones(slots).fold(0, |all, slot| all | masks[slot]) != digits {
                    return GO_ON;
                }
                let rest = grid.vacant(house) & !slots & !own;
                out.remove(grid, grid.geometry.cells(house, rest), digits);
                report(UniquenessType::Naked(Subset { house, slots, digits }), size, out)
            })?;
        }
    }
    GO_ON
}
