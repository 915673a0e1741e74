//! Innies and outies: the sums that houses imply.
//!
//! The total of an area of whole houses is known. Taking away the sums that lie mostly inside it
//! leaves a sum of the cells that they miss, less the cells by which they stick out.

use super::digits::is_fixed;
use super::equation::Equation;
use super::layout::{Area, Layout};
use super::tightness::is_tight;
use crate::lists::insert_new;

/// The most open cells in a sum that is worth keeping.
const MOST_CELLS: usize = 5;
/// What is left of one house holds distinct digits, so it says more.
const MOST_INNIES_OF_A_HOUSE: usize = 7;
/// Sums that run along a diagonal, such as little killers, are long and so are their outies.
const MOST_ALONG_A_DIAGONAL: usize = 12;

/// Which sums are taken away, by how many of their cells are inside.
#[derive(Clone, Copy)]
enum Taking {
    Most,
    All,
    Any,
}

/// The implied sums that are short enough to be of use, given the cells' starting `masks`.
pub(super) fn implied(equations: &[Equation], layout: &Layout, masks: &[u32]) -> Vec<Equation> {
    let has_no_weights = |it: &&Equation| it.terms.iter().all(|term| term.1.abs() == 1);
    let mut sums: Vec<_> = equations.iter().filter(has_no_weights).collect();
    if sums.is_empty() {
        return Vec::new();
    }
    let is_open = masks.iter().map(|&mask| i16::from(!is_fixed(mask))).collect();
    let mut finder = Finder { layout, is_open, weights: vec![0; masks.len()], found: Vec::new() };
    let others = &layout.house_sets[layout.regions.start..];
    let singly = others.iter().take(4 * layout.side).map(|house| Area::default().with(house));
    for area in layout.runs().chain(singly) {
        finder.subtract(area, &sums, Taking::Most, MOST_CELLS);
        if area.houses == 1 {
            finder.subtract(area, &sums, Taking::All, MOST_INNIES_OF_A_HOUSE);
            finder.subtract(area, &sums, Taking::Any, MOST_CELLS);
        }
    }

    // A diagonal is a sum too, which helps to fill the regions that it crosses.
    let (regions, extra) = others.split_at(layout.regions.len());
    let diagonals = &extra[..extra.len().min(2)];
    let as_sums: Vec<_> = diagonals
        .iter()
        .map(|it| Equation::new(it.iter().map(|cell| (cell, 1)), finder.house_total()))
        .collect();
    sums.extend(&as_sums);
    for &diagonal in diagonals {
        let crossed = regions.iter().filter(|&&region| (region & diagonal).len() > 0);
        finder.subtract(
            crossed.fold(Area::default(), Area::with),
            &sums,
            Taking::Most,
            MOST_ALONG_A_DIAGONAL,
        );
    }
    finder.found.retain(|it| !equations.contains(it));
    finder.found
}

struct Finder<'a> {
    layout: &'a Layout,
    /// By cell, as 0 or 1.
    is_open: Vec<i16>,
    /// By cell, for the sum at hand.
    weights: Vec<i16>,
    /// In order.
    found: Vec<Equation>,
}

impl Finder<'_> {
    fn house_total(&self) -> i32 {
        (self.layout.side * (self.layout.side + 1) / 2) as i32
    }

    fn subtract(&mut self, area: Area, sums: &[&Equation], taking: Taking, most_cells: usize) {
        let (mut total, mut taken) = (area.houses as i32 * self.house_total(), 0);
        let weights = &mut self.weights[..];
        weights.fill(0);
        area.cells.iter().for_each(|cell| weights[usize::from(cell)] = 1);
        for Equation { terms, total: own_total } in sums {
            let shared =
                |&(cell, weight): &(u16, i32)| i32::from(weights[usize::from(cell)]) * weight;
            let (inside, count) = (terms.iter().map(shared).sum::<i32>(), terms.len() as i32);
            let is_taken = match taking {
                Taking::Most => 2 * inside.abs() > count,
                Taking::All => inside.abs() >= count,
                Taking::Any => inside > 0,
            };
            if is_taken {
                for &(cell, weight) in terms {
                    weights[usize::from(cell)] -= (inside.signum() * weight) as i16;
                }
                (total, taken) = (total - inside.signum() * own_total, taken + 1);
            }
        }
        let open: i16 =
            weights.iter().zip(&self.is_open).map(|(&it, open)| i16::from(it != 0) & open).sum();
        let is_short = open as usize <= most_cells;
        if taken > 0 && is_short || taken > 1 && area.houses == 1 {
            // One sign for each sum, so that it is found only once.
            let sign = weights.iter().find(|&&it| it != 0).map_or(1, |it| i32::from(it.signum()));
            let terms = (0..).zip(weights).filter(|(_, weight)| **weight != 0);
            let terms = terms.map(|(cell, weight)| (cell, sign * i32::from(*weight))).collect();
            let equation = Equation { terms, total: sign * total };
            if is_short || is_tight(&equation, self.layout) {
                insert_new(&mut self.found, equation);
            }
        }
    }
}
