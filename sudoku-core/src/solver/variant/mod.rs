//! The `learning` engine for boards with variant rules: a mask of candidates for each cell,
//! constraints that narrow the masks, and a search that learns. Nothing in it is random.
//!
//! Start reading at `search`. `model` turns the rules into constraints, and `propagate` runs them.

mod alternatives;
mod analysis;
mod automata;
mod cage;
mod combinations;
mod digits;
mod fitting;
mod guide;
mod houses;
mod innies;
mod model;
mod nogoods;
mod pairs;
mod propagate;
mod search;
mod sequences;
mod sum;
mod tallies;
mod tightness;
mod trail;

use fearless_simd::{Level, dispatch};

use super::Statistics;
use super::engine::SearchEngine;
use crate::board::{Board, Digit, DigitSet, PuzzleRef, Rule};
use crate::budget::{GaveUp, Meter};
pub(crate) use alternatives::fit_alternative;
pub(crate) use fitting::{combinations, fit_run, fit_sequence, fit_total, total_bounds};
use search::MaskSearch;
pub(crate) use tallies::{room_in_circles, variety};

pub(super) struct VariantLearner {
    clues: Board,
    /// The candidates from which it starts.
    masks: Vec<u32>,
    /// Built on the first call, and charged to that call's budget.
    search: Option<Box<MaskSearch>>,
}

impl VariantLearner {
    pub fn new(puzzle: PuzzleRef<'_>) -> Self {
        let all = puzzle.shape().digits().bits();
        let mask = |(index, &value): (usize, &u8)| match value {
            0 => puzzle.allowed.map_or(all, |sets| sets[index].bits() & all),
            _ => 1 << (value - 1),
        };
        let masks = puzzle.clues.values().iter().enumerate().map(mask).collect();
        Self { clues: puzzle.clues.clone(), masks, search: None }
    }

    /// Sets the search up if that is still to do, and tells whether there may be a solution. From
    /// then on, a call that gives up can be followed by another, which goes on where it stopped.
    pub fn begin(
        &mut self,
        meter: &mut Meter,
        statistics: &mut Statistics,
    ) -> Result<bool, GaveUp> {
        if self.search.is_none() && !self.is_unfillable(meter, statistics)? {
            self.search = Some(MaskSearch::new(&self.clues, self.masks.clone()).into());
        }
        Ok(self.search.is_some())
    }

    /// An engine for a part of what is left to search, which this one will then leave out.
    pub fn give_away(&mut self) -> Option<Self> {
        let search = Some(self.search.as_mut()?.give_away()?.into());
        Some(Self { clues: self.clues.clone(), masks: Vec::new(), search })
    }

    /// Whether the houses alone prove to have no solution, as those of a jigsaw may.
    ///
    /// Digits that no clue uses can swap places, so a search would meet each dead end in every one
    /// of their orders. This search fixes the first row in order, which loses nothing, since any
    /// filling of the houses can be relabelled to start so.
    fn is_unfillable(
        &self,
        meter: &mut Meter,
        statistics: &mut Statistics,
    ) -> Result<bool, GaveUp> {
        let shape = self.clues.shape();
        let used: DigitSet = self.clues.values().iter().copied().filter_map(Digit::new).collect();
        if used.len() + 3 > shape.side() || !self.clues.rules().iter().all(Rule::ignores_values) {
            return Ok(false);
        }
        let mut masks = vec![shape.digits().bits(); shape.cell_count()];
        masks[..shape.side()].iter_mut().zip(0..).for_each(|(mask, digit)| *mask = 1 << digit);
        Ok(!advance(&mut MaskSearch::new(&self.clues, masks), meter, statistics)?)
    }
}

/// Wider vectors only make it quicker: the search is the same on every CPU.
fn advance(
    search: &mut MaskSearch,
    meter: &mut Meter,
    statistics: &mut Statistics,
) -> Result<bool, GaveUp> {
    dispatch!(Level::new(), simd => search.advance(simd, meter, statistics))
}

impl SearchEngine for VariantLearner {
    fn next_solution(
        &mut self,
        meter: &mut Meter,
        statistics: &mut Statistics,
    ) -> Result<Option<Board>, GaveUp> {
        self.begin(meter, statistics)?;
        let Some(search) = &mut self.search else { return Ok(None) };
        if !advance(search, meter, statistics)? {
            return Ok(None);
        }
        let mut solution = self.clues.clone();
        for (value, &mask) in solution.values_mut().iter_mut().zip(search.masks()) {
            *value = digits::lowest(mask) as u8;
        }
        Ok(Some(solution))
    }
}
