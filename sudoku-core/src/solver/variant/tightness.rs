//! Telling which long sums are near their least or their most, and so worth propagating.
//!
//! These are estimates: they choose among sums that hold in any case. The idea of merging sums by
//! such a score is from Interactive Sudoku Solver.

use crate::board::geometry::{CellSet, Equation, Geometry, MAX_HOUSES};

/// A sum that is this near to a bound rules out digits at once.
const TIGHT_SLACK: i32 = 6;
/// Shorter sums gain nothing from merging.
const LEAST_TO_MERGE: usize = 4;
/// Trying pairs takes cubic time.
const MOST_TO_MERGE: usize = 40;

/// How some cells are spread over the rows, the columns and the regions.
#[derive(Clone, Copy)]
struct Spread {
    in_house: [[u8; MAX_HOUSES]; 3],
    cells: i32,
    /// For each kind of house: the least total that it allows, and how many houses have a cell.
    least: [i32; 3],
    houses: [i32; 3],
}

impl Spread {
    const EMPTY: Self = Self { in_house: [[0; _]; 3], cells: 0, least: [0; 3], houses: [0; 3] };

    /// With the cells of `equation` that have this weight.
    fn with(mut self, equation: &Equation, weight: i32, geometry: &Geometry) -> Self {
        for &(cell, _) in equation.terms.iter().filter(|term| term.1 == weight) {
            self.cells += 1;
            for (kind, home) in geometry.homes(cell.into()).into_iter().enumerate() {
                // Overlapping grids have more houses, and then this is only a rougher estimate.
                let home = home % MAX_HOUSES;
                self.in_house[kind][home] += 1;
                let rank = i32::from(self.in_house[kind][home]);
                self.least[kind] += rank;
                self.houses[kind] += i32::from(rank == 1);
            }
        }
        self
    }

    fn bounds(&self, geometry: &Geometry) -> (i32, i32) {
        let least = self.least.into_iter().fold(0, i32::max);
        (least, self.cells * (geometry.digits as i32 + 1) - least)
    }

    /// How much a sum of these cells is likely to rule out: the range of their possible totals,
    /// less the slack that `total` leaves in each house.
    fn worth(&self, total: i32, geometry: &Geometry) -> i32 {
        let (least, most) = self.bounds(geometry);
        let kind = (0..3).find(|&kind| self.least[kind] == least).unwrap_or(0);
        most - least - self.houses[kind] * (total - least).min(most - total)
    }
}

pub(super) fn is_tight(equation: &Equation, geometry: &Geometry) -> bool {
    let [plus, minus] =
        [1, -1].map(|it| Spread::EMPTY.with(equation, it, geometry).bounds(geometry));
    let slack = (equation.total - plus.0 + minus.1).min(plus.1 - minus.0 - equation.total);
    slack <= TIGHT_SLACK && equation.terms.iter().all(|term| term.1.abs() == 1)
}

/// One sum, or several added together.
struct JoinedSums {
    equation: Equation,
    cells: CellSet,
    spread: Spread,
    worth: i32,
    is_merged: bool,
}

impl JoinedSums {
    fn new(equation: Equation, is_merged: bool, geometry: &Geometry) -> Self {
        let (mut cells, spread) = (CellSet::default(), Spread::EMPTY.with(&equation, 1, geometry));
        equation.terms.iter().for_each(|term| cells.insert(term.0));
        Self { worth: spread.worth(equation.total, geometry), equation, cells, spread, is_merged }
    }

    /// The worth of the two together, if that is a gain.
    fn merged_worth(&self, other: &Self, geometry: &Geometry) -> Option<i32> {
        if (self.cells & other.cells).any() {
            return None;
        }
        let total = self.equation.total + other.equation.total;
        let worth = self.spread.with(&other.equation, 1, geometry).worth(total, geometry);
        (worth > self.worth.max(other.worth).min(self.worth + other.worth)).then_some(worth)
    }
}

/// Sums that run through the same houses, such as neighbouring little killers, added together.
/// Their digits differ within each house, which no one of them can know.
pub(super) fn merged(equations: &[Equation], geometry: &Geometry) -> Vec<Equation> {
    let is_long =
        |it: &&Equation| it.terms.len() >= LEAST_TO_MERGE && it.terms.iter().all(|it| it.1 == 1);
    let clusters =
        equations.iter().filter(is_long).map(|it| JoinedSums::new(it.clone(), false, geometry));
    let mut clusters: Vec<_> = clusters.filter(|it| !it.spread.houses.contains(&1)).collect();
    while clusters.len() <= MOST_TO_MERGE {
        let pairs = (0..clusters.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let worth = |(a, b): (usize, usize)| {
            Some((clusters[b].merged_worth(&clusters[a], geometry)?, a, b))
        };
        let Some((_, a, b)) = pairs.filter_map(worth).max() else { break };
        let (b, a) = (clusters.swap_remove(b).equation, clusters.swap_remove(a).equation);
        let both = Equation::new([a.terms, b.terms].concat(), a.total + b.total);
        clusters.push(JoinedSums::new(both, true, geometry));
    }
    clusters.into_iter().filter(|it| it.is_merged && it.worth >= 0).map(|it| it.equation).collect()
}
