//! `bands`: the engine for one 9x9 puzzle. The whole grid lives in nine vector registers.
//!
//! `layout` draws them, `propagate` applies the rules, and `branch` chooses a guess.

mod branch;
mod layout;
mod propagate;

use fearless_simd::{Level, Simd, dispatch};

use super::{Backend, Engine, Search, Statistics};
use crate::board::PuzzleRef;
use crate::budget::Meter;
use crate::{Board, GaveUp};
use layout::{Grid, Stored};
use propagate::{Verdict, propagate};

pub(crate) struct Bands {
    level: Level,
    /// The puzzle, until the search has begun.
    root: Option<Stored>,
    /// The other side of each guess on the way to the present node.
    pending: Vec<Stored>,
}

impl Bands {
    /// An engine for a 9x9 `puzzle`. Its clues may conflict.
    pub fn new(backend: Backend, puzzle: PuzzleRef<'_>) -> Self {
        let root = dispatch!(backend.level, simd => layout::read_in(simd, puzzle));
        Self { level: backend.level, root: Some(root), pending: Vec::new() }
    }

    /// Searches depth first, up to the next solved grid.
    #[inline(always)]
    fn advance<S: Simd>(
        &mut self,
        simd: S,
        meter: &mut Meter,
        statistics: &mut Statistics,
    ) -> Result<Option<Grid<S>>, GaveUp> {
        while let Some(stored) = self.root.take().or_else(|| self.pending.pop()) {
            let mut grid = layout::load(simd, &stored);
            loop {
                meter.spend(1)?;
                statistics.nodes += 1;
                match propagate(simd, &mut grid) {
                    Verdict::Solved => return Ok(Some(grid)),
                    Verdict::Dead => break,
                    Verdict::Stalled => self.pending.push(branch::guess(simd, &mut grid)),
                }
                statistics.guesses += 1;
            }
            statistics.backtracks += 1;
        }
        Ok(None)
    }

    #[inline(always)]
    fn count<S: Simd>(&mut self, simd: S, limit: u64, meter: &mut Meter) -> Search {
        let mut search = Search::default();
        while search.count < limit {
            match self.advance(simd, meter, &mut search.statistics) {
                Ok(Some(grid)) => search.add_solution(
                    #[inline(always)]
                    || layout::read_out(simd, &grid),
                ),
                Ok(None) => break,
                Err(reason) => {
                    search.give_up(reason);
                    break;
                }
            }
        }
        search
    }
}

impl Engine for Bands {
    fn next_solution(
        &mut self,
        meter: &mut Meter,
        statistics: &mut Statistics,
    ) -> Result<Option<Board>, GaveUp> {
        dispatch!(self.level, simd => Ok(match self.advance(simd, meter, statistics)? {
            Some(grid) => Some(layout::read_out(simd, &grid)),
            None => None,
        }))
    }

    fn search(&mut self, limit: u64, meter: &mut Meter) -> Search {
        dispatch!(self.level, simd => self.count(simd, limit, meter))
    }
}
