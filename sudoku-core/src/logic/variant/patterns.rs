//! The classic techniques, over a variant's own houses and peers. `techniques` says why each holds.

use super::scan::VariantScan;
use crate::bits::ones;
use crate::board::geometry::MAX_SIDE;
use crate::logic::finding::{Flow, GO_ON};
use crate::logic::masks::{Cover, count, first, is_pair, is_several, is_single};
use crate::logic::reason::{Basis, Reason, Subset};
use crate::logic::technique::Technique;

/// The houses, with their numbers, in which the scan's technique looks.
fn houses<'a>(scan: &VariantScan<'a>) -> impl Iterator<Item = (usize, &'a [u16])> + use<'a> {
    let (regions, technique) = (&scan.model.layout.regions, scan.technique);
    let houses = scan.model.houses().iter().map(Vec::as_slice).enumerate();
    houses.filter(move |(house, _)| match technique {
        Technique::HiddenSingleBox | Technique::Pointing => regions.contains(house),
        Technique::HiddenSingleLine | Technique::Claiming => !regions.contains(house),
        _ => true,
    })
}

fn in_slots(cells: &[u16], slots: u32) -> impl Iterator<Item = usize> {
    ones(slots).map(|slot| cells[slot].into())
}

pub fn last_values(scan: &mut VariantScan<'_>) -> Flow {
    for (house, cells) in houses(scan) {
        let mut blanks = cells.iter().map(|&it| it.into()).filter(|&it| scan.grid.open[it] != 0);
        if let (Some(cell), None) = (blanks.next(), blanks.next()) {
            scan.out.place(cell, first(scan.grid.open[cell]), Reason::LastValue { house })?;
        }
    }
    GO_ON
}

pub fn hidden_singles(scan: &mut VariantScan<'_>) -> Flow {
    for (house, cells) in houses(scan) {
        for digit in ones(scan.grid.lone_digits(cells)) {
            if let Some(cell) = scan.grid.places(cells, digit).next() {
                scan.out.place(cell, digit, Reason::HiddenSingle { house })?;
            }
        }
    }
    GO_ON
}

pub fn naked_singles(scan: &mut VariantScan<'_>) -> Flow {
    for (cell, &digits) in scan.grid.open.iter().enumerate() {
        if is_single(digits) {
            scan.out.place(cell, first(digits), Reason::NakedSingle)?;
        }
    }
    GO_ON
}

/// A digit leaves each cell that sees all its places in a house.
pub fn intersections(scan: &mut VariantScan<'_>) -> Flow {
    for (house, cells) in houses(scan) {
        scan.if_changed(house, cells, |scan| {
            let places = scan.grid.slots_by_digit(cells);
            for digit in ones(scan.model.all).filter(|&digit| is_several(places[digit])) {
                scan.remove_seen_by(in_slots(cells, places[digit]), digit);
                scan.out.eliminate(Reason::Variant(Basis::Seen { house, digit }))?;
            }
            GO_ON
        })?;
    }
    GO_ON
}

pub fn naked<const N: usize>(scan: &mut VariantScan<'_>) -> Flow {
    for (house, cells) in houses(scan) {
        scan.if_changed(house, cells, |scan| {
            let mut masks = [0; MAX_SIDE];
            masks.iter_mut().zip(scan.grid.open_in(cells)).for_each(|(mask, open)| *mask = open);
            Cover { masks: &masks[..cells.len()], size: N }.locked_sets(|slots, digits| {
                scan.remove(in_slots(cells, scan.model.all & !slots), digits);
                scan.out.eliminate(Reason::NakedSet(Subset { house, slots, digits }))
            })
        })?;
    }
    GO_ON
}

pub fn hidden<const N: usize>(scan: &mut VariantScan<'_>) -> Flow {
    for (house, cells) in houses(scan) {
        scan.if_changed(house, cells, |scan| {
            // In a fuller house, a smaller naked set does the same.
            if scan.grid.open_in(cells).filter(|&open| open != 0).count() <= 2 * N {
                return GO_ON;
            }
            let places = scan.grid.slots_by_digit(cells);
            Cover { masks: &places[..cells.len()], size: N }.locked_sets(|digits, slots| {
                scan.remove(in_slots(cells, slots), !digits);
                scan.out.eliminate(Reason::HiddenSet(Subset { house, slots, digits }))
            })
        })?;
    }
    GO_ON
}

pub fn fish<const N: usize>(scan: &mut VariantScan<'_>) -> Flow {
    let side = scan.model.shape.side();
    // By digit, its places in each row and then in each column.
    let mut places = [[0; 2 * MAX_SIDE]; MAX_SIDE];
    for (row, cells) in scan.grid.open.chunks(side).enumerate() {
        for (column, &open) in cells.iter().enumerate() {
            for digit in ones(open) {
                places[digit][row] |= 1 << column;
                places[digit][side + column] |= 1 << row;
            }
        }
    }
    for (digit, (base, cover)) in (0..side).flat_map(|it| [(it, (0, side)), (it, (side, 0))]) {
        let masks = &places[digit][base..base + side];
        Cover { masks, size: N }.locked_sets(|bases, covers| {
            for line in ones(covers).map(|line| cover + line) {
                let victims = places[digit][line] & !bases;
                scan.remove(in_slots(&scan.model.houses()[line], victims), 1 << digit);
            }
            let (bases, covers) = (u128::from(bases) << base, u128::from(covers) << cover);
            scan.out.eliminate(Reason::Fish { digit, bases, covers })
        })?;
    }
    GO_ON
}

/// `N` is the number of candidates of the pivot.
pub fn wings<const N: usize>(scan: &mut VariantScan<'_>) -> Flow {
    let (model, open) = (scan.model, &scan.grid.open);
    for (pivot, &held) in open.iter().enumerate().filter(|&(_, &held)| count(held) == N) {
        let fits = |&peer: &usize| is_pair(open[peer]) && count(open[peer] & held) == N - 1;
        let mut wings = model.peers(pivot).filter(fits);
        while let Some(left) = wings.next() {
            for right in wings.clone() {
                let shared = open[left] & open[right];
                if is_single(shared) && open[left] ^ open[right] == held & !shared {
                    let digit = first(shared);
                    scan.remove_seen_by([left, right, pivot].into_iter().take(N), digit);
                    scan.out.eliminate(Reason::Wing { pivot, wings: [left, right], digit })?;
                }
            }
        }
    }
    GO_ON
}
