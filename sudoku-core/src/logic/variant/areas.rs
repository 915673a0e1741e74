//! Choosing the innies, outies and leftovers that a person would work out.

use std::collections::BTreeSet;

use super::constraint::{Constraint, Demand};
use super::sum::Sum;
use crate::bits::members;
use crate::board::geometry::areas::{Area, Leftovers, Subtraction, Taking};
use crate::board::geometry::{BOX, Equation, Geometry};
use crate::logic::table::{Rating, Technique};

/// The most cells that a person sums up: inside one house, and otherwise.
const MOST_INNIES_OF_A_HOUSE: usize = 7;
const MOST_CELLS: usize = 5;
const MOST_IN_A_DIFFERENCE: usize = 3;
/// The most rows or columns that a person sums up.
const MOST_LINES: usize = 4;
/// The most cells on each side of a set of leftovers.
const MOST_LEFTOVERS: usize = 6;

/// Those of `given` that can be taken away from an area: plain totals, each with its rule. One that
/// overlaps an earlier one is left out.
pub fn cages(given: &[Constraint], geometry: &Geometry) -> Vec<(usize, Equation)> {
    let (mut is_taken, mut cages) = (vec![false; geometry.cell_count()], Vec::new());
    for Constraint { cells, demand, rule, .. } in given {
        if let (Demand::Sum(Sum { groups, total }), &Some(rule)) = (demand, rule)
            && groups.iter().all(|group| group.0 == 1)
            && !cells.is_empty()
            && cells.iter().all(|&cell| !is_taken[usize::from(cell)])
        {
            cells.iter().for_each(|&cell| is_taken[usize::from(cell)] = true);
            let terms = cells.iter().map(|&it| (it, 1)).collect();
            cages.push((rule, Equation { terms, total: *total }));
        }
    }
    cages
}

/// The sums that `cages` leave over in each area, by fewest houses.
pub fn innies_and_outies(
    cages: &[(usize, Equation)],
    geometry: &Geometry,
    cap: Rating,
) -> Vec<Constraint> {
    if cages.is_empty() {
        return Vec::new();
    }
    let mut owners = vec![None; geometry.cell_count()];
    for (rule, cage) in cages {
        cage.terms.iter().for_each(|term| owners[usize::from(term.0)] = Some(*rule));
    }
    let mut from = Subtraction::new(geometry, cages.iter().map(|cage| &cage.1).collect());
    let (mut seen, mut found) = (BTreeSet::new(), Vec::new());
    let mut keep = |from: &mut Subtraction<'_>, taking| {
        let is_one_house = from.area.len() == 1;
        let is_short = |innies, outies| match (innies, outies) {
            (_, 0) if is_one_house => innies <= MOST_INNIES_OF_A_HOUSE,
            (_, 0) | (0, _) => innies + outies <= MOST_CELLS,
            _ => innies + outies <= MOST_IN_A_DIFFERENCE,
        };
        let Some((equation, _)) = from.remainder(taking, is_short) else { return };
        let outies = equation.terms.iter().filter(|term| term.1 < 0).count();
        let technique = if outies == 0 { Technique::Innies } else { Technique::Outies };
        let equation = if outies == equation.terms.len() { equation.negated() } else { equation };
        if seen.contains(&equation) {
            return;
        }
        let (cells, sum) = Sum::new(&equation, geometry);
        seen.insert(equation);
        let owner = |cell: &u16| owners[usize::from(*cell)];
        let is_split =
            outies == cells.len().max(2) && cells.iter().all(|it| owner(it) == owner(&cells[0]));
        let (technique, rule) =
            if is_split { (Technique::CageSplit, owner(&cells[0])) } else { (technique, None) };
        let (demand, houses) = (Demand::Sum(sum), from.area.clone());
        found.push(Constraint { cells, demand, technique, rule, houses });
    };

    // These come first, as they are the easiest way to see their cells.
    let singly = geometry.houses().map(|house| vec![house]);
    for house in singly.clone() {
        from.look_at(house);
        keep(&mut from, Taking::All);
    }
    if cap >= Technique::Outies.base() {
        let runs = geometry.runs(2..geometry.digits.min(MOST_LINES + 1));
        let mut areas: Vec<_> = singly.chain(runs).chain(blocks(geometry)).collect();
        areas.sort_by_key(Vec::len);
        for area in areas {
            let takings = &[Taking::All, Taking::Any, Taking::Most][usize::from(area.len() == 1)..];
            from.look_at(area);
            takings.iter().for_each(|&taking| keep(&mut from, taking));
        }
    }
    found
}

pub fn leftovers(geometry: &Geometry) -> impl Iterator<Item = Constraint> {
    geometry.leftovers_of_regions(MOST_LEFTOVERS).into_iter().map(|Leftovers { houses, cells }| {
        let (demand, technique) = (Demand::SameDigits, Technique::Leftovers);
        Constraint { cells, demand, technique, rule: None, houses }
    })
}

/// Two or three boxes or regions that hang together.
fn blocks(geometry: &Geometry) -> BTreeSet<Area> {
    let (shape, regions) = (geometry.shape, 0..geometry.houses_of_kind(BOX).end.min(128));
    let region =
        |cell| Some(geometry.homes(shape.index_of(cell)?)[BOX]).filter(|it| regions.contains(it));
    // For each region, those that it touches.
    let mut touching = vec![0_u128; regions.end];
    for (cell, step) in shape.cells().flat_map(|cell| [(cell, (0, 1)), (cell, (1, 0))]) {
        if let Some((a, b)) = region(cell).zip(shape.step(cell, step).and_then(region)) {
            touching[a] |= 1 << b;
            touching[b] |= 1 << a;
        }
    }
    let mut blocks = BTreeSet::new();
    for middle in regions {
        let others = touching[middle] & !(1 << middle);
        for (a, b) in members(others).flat_map(|a| members(others >> a << a).map(move |b| (a, b))) {
            blocks.insert(members(1 << middle | 1 << a | 1 << b).collect());
        }
    }
    // The boxes of overlapping grids may cut across each other.
    blocks.retain(|block: &Area| geometry.are_disjoint(block));
    blocks
}
