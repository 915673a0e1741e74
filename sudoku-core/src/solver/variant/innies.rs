//! Choosing the innies, outies and leftovers that are worth propagating.

use std::collections::BTreeSet;

use super::digits::is_fixed;
use super::tightness::is_tight;
use crate::board::geometry::areas::{Subtraction, Taking};
use crate::board::geometry::{BOX, Equation, Geometry, ROW};

/// The most open cells in a sum that is worth keeping.
const MOST_CELLS: usize = 5;
/// The innies of a single house hold distinct digits, so a longer sum of them is still of use.
const MOST_INNIES_OF_A_HOUSE: usize = 7;
/// Sums that run along a diagonal, such as little killers, are long and so are their outies.
const MOST_ALONG_A_DIAGONAL: usize = 12;
/// Two sets of cells with the same digits say little if they are larger than this.
const MOST_LEFTOVERS: usize = 12;
/// Houses that share fewer cells seldom lock a digit in them.
const LEAST_OVERLAP: usize = 3;

/// The implied sums that are short enough to be of use, given the cells' starting `masks`.
pub(super) fn implied(equations: &[Equation], geometry: &Geometry, masks: &[u32]) -> Vec<Equation> {
    let has_no_weights = |it: &&Equation| it.terms.iter().all(|term| term.1.abs() == 1);
    let sums: Vec<_> = equations.iter().filter(has_no_weights).collect();
    if sums.is_empty() {
        return Vec::new();
    }
    let (fixed, mut found) = (masks.iter().filter(|&&it| is_fixed(it)).count(), BTreeSet::new());
    let mut keep = |from: &mut Subtraction<'_>, taking, most: usize| {
        // Even a long sum is worth keeping if it is what is left of one house, and tight.
        let is_one_house = from.area.len() == 1;
        let longest = if is_one_house { usize::MAX } else { most + fixed };
        let Some((equation, taken)) =
            from.remainder(taking, |innies, outies| innies + outies <= longest)
        else {
            return;
        };
        let open = equation.terms.iter().filter(|term| !is_fixed(masks[usize::from(term.0)]));
        if open.count() <= most || is_one_house && taken > 1 && is_tight(&equation, geometry) {
            // One sign for each sum, so that it is found only once.
            found.insert(if equation.terms[0].1 < 0 { equation.negated() } else { equation });
        }
    };

    let (regions, extra) = (geometry.houses_of_kind(BOX), extra_houses(geometry));
    let singly = regions.clone().chain(extra.clone()).map(|house| vec![house]);
    let mut from = Subtraction::new(geometry, sums.clone());
    for area in geometry.runs(1..=geometry.digits).chain(singly) {
        from.look_at(area);
        keep(&mut from, Taking::Most, MOST_CELLS);
        if from.area.len() == 1 {
            keep(&mut from, Taking::All, MOST_INNIES_OF_A_HOUSE);
            keep(&mut from, Taking::Any, MOST_CELLS);
        }
    }

    // A diagonal is a sum too, which helps to fill the regions that it crosses.
    let diagonals = extra.take(2);
    let as_sum = |house| {
        Equation::new(geometry.house(house).iter().map(|&cell| (cell, 1)), geometry.house_total())
    };
    let as_sums: Vec<_> = diagonals.clone().map(as_sum).collect();
    let mut from = Subtraction::new(geometry, sums.into_iter().chain(&as_sums).collect());
    for diagonal in diagonals {
        let crossed = regions.clone().filter(|&it| geometry.overlap(it, diagonal) != 0);
        let crossed = Vec::from_iter(crossed);
        if geometry.are_disjoint(&crossed) {
            from.look_at(crossed);
            keep(&mut from, Taking::Most, MOST_ALONG_A_DIAGONAL);
        }
    }
    found.into_iter().filter(|it| !equations.contains(it)).collect()
}

/// Lists of cells whose two halves hold the same digits, other than those that lines and boxes
/// make.
pub(super) fn leftovers(geometry: &Geometry, has_boxes: bool) -> BTreeSet<Vec<u16>> {
    let (regions, usual) = (geometry.houses_of_kind(BOX), geometry.houses_of_kind(ROW).end);
    let unusual = regions.filter(|_| !has_boxes).chain(extra_houses(geometry));
    let pairs = unusual.flat_map(|house| (0..usual.max(house)).map(move |other| (house, other)));
    let is_near = |&(a, b): &(usize, usize)| {
        (LEAST_OVERLAP..geometry.digits).contains(&(geometry.overlap(a, b).count_ones() as usize))
    };
    // A line comes first, as in the runs, so that no pair is listed twice.
    let crossings = pairs.filter(is_near).map(|(a, b)| geometry.leftovers(&[b], &[a]));
    let of_runs = (!has_boxes).then(|| geometry.leftovers_of_regions(MOST_LEFTOVERS));
    crossings.chain(of_runs.into_iter().flatten()).map(|it| it.cells).collect()
}

/// The houses that rules add, or as many of them as are worth a look.
fn extra_houses(geometry: &Geometry) -> impl Iterator<Item = usize> + Clone {
    (geometry.houses_of_kind(ROW).end..geometry.houses().end).take(3 * geometry.digits)
}
