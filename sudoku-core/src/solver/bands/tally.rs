//! Counting many solutions without visiting each one.
//!
//! Once the rules have stalled, the number of solutions depends only on the candidates of the open
//! cells: the *remainder*. Different ways of filling one part of a grid often leave the same
//! remainder, so a table of recent ones saves most of the search.

use fearless_simd::prelude::*;

use super::branch::{self, Prefer};
use super::layout::{self, Boxes, Grid, Stored, without_lowest};
use super::propagate::{Verdict, propagate};
use crate::GaveUp;
use crate::budget::Meter;
use crate::solver::Search;

/// Few enough to stay in the second-level cache.
const SLOTS: usize = 1024;

/// A remainder that is being counted.
struct Visit {
    remainder: Stored,
    slot: usize,
    count_before: u64,
    /// It is done when the stack of pending grids is back at this height.
    height: usize,
}

pub(super) struct Tally {
    pending: Vec<Stored>,
    visits: Vec<Visit>,
    /// Whole remainders are kept and compared, so a clash of hashes cannot falsify a count.
    known: Vec<(Stored, u64)>,
}

impl Tally {
    pub fn new(pending: Vec<Stored>) -> Self {
        Self { pending, visits: Vec::new(), known: vec![([[0; 16]; 9], 0); SLOTS] }
    }

    /// Adds the solutions of the pending grids to `search`, up to `limit`.
    #[inline(always)]
    pub fn run<S: Simd>(
        &mut self,
        simd: S,
        limit: u64,
        meter: &mut Meter,
        search: &mut Search,
    ) -> Result<(), GaveUp> {
        while search.count < limit
            && let Some(stored) = self.pending.pop()
        {
            let mut grid = layout::load(simd, &stored);
            let found = loop {
                meter.spend(1)?;
                search.statistics.nodes += 1;
                match propagate(simd, &mut grid) {
                    Verdict::Solved => break 1,
                    Verdict::Dead => break 0,
                    Verdict::Stalled => {}
                }
                let (remainder, slot) = remainder(simd, &grid);
                if self.known[slot].0 == remainder {
                    break self.known[slot].1;
                }
                let (count_before, height) = (search.count, self.pending.len());
                self.visits.push(Visit { remainder, slot, count_before, height });
                self.pending.push(branch::guess(simd, &mut grid, Prefer::FewPeers));
                search.statistics.guesses += 1;
            };
            search.statistics.backtracks += u64::from(found == 0);
            search.count = search.count.saturating_add(found).min(limit);
            while let Some(done) = self.visits.pop_if(|visit| visit.height == self.pending.len()) {
                self.known[done.slot] = (done.remainder, search.count - done.count_before);
            }
        }
        Ok(())
    }
}

/// The grid with its filled cells cleared, and its slot in the table.
#[inline(always)]
fn remainder<S: Simd>(simd: S, grid: &Grid<S>) -> (Stored, usize) {
    let none = Boxes::splat(simd, 0);
    let (mut remainder, mut mixed) = ([[0; 16]; 9], none);
    for (stored, &cells) in remainder.iter_mut().zip(grid) {
        let open = without_lowest(cells).simd_eq(none).select(none, cells);
        *stored = open.to_array();
        mixed = mixed * 0x9e37 + open;
    }
    let [top, middle, bottom, _] = mixed.bitcast::<fearless_simd::u64x4<S>>().to_array();
    let mix =
        |hash: u64, word: u64| (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (remainder, (mix(mix(mix(0, top), middle), bottom) >> (64 - SLOTS.ilog2())) as usize)
}
