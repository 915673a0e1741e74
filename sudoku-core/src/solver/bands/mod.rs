//! `bands`: the engine for one 9x9 puzzle. The whole grid lives in nine vector registers.
//!
//! `layout` draws them, `propagate` applies the rules, `branch` chooses a guess, and `overlay`
//! takes over when there are many solutions to count. `dig` and `singles` serve the generator.

mod branch;
mod dig;
mod layout;
mod overlay;
mod propagate;
mod singles;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::learning::Learner;
use super::{Backend, Search, SearchEngine, Statistics};
use crate::board::{Board, PuzzleRef};
use crate::budget::{GaveUp, Meter};
pub(crate) use dig::Dig;
use layout::{Registers, Stored};
use overlay::Overlay;
use propagate::{Propagated, propagate};
pub(crate) use singles::SingleKind;

/// Past this many solutions, counting starts again with an [`Overlay`].
pub(super) const MANY_SOLUTIONS: u64 = 1024;

/// After so many dead ends, a search has probably lost its way. The hardest proper puzzles have
/// about a tenth as many.
pub(super) const PATIENCE: u64 = 16_384;

pub(super) struct Bands {
    level: Level,
    /// The puzzle, until the search has begun.
    root: Option<Stored>,
    /// The other side of each guess on the way to the present node.
    pending: Vec<Stored>,
    has_marks: bool,
    /// The count of dead ends at which to ask `learning` for help.
    asks_at: u64,
}

impl Bands {
    /// An engine for a 9x9 `puzzle`. Its clues may conflict.
    pub fn new(backend: Backend, puzzle: PuzzleRef<'_>) -> Self {
        let (root, has_marks) = (Some(layout::read_in(puzzle)), puzzle.allowed.is_some());
        Self { level: backend.level, root, pending: Vec::new(), has_marks, asks_at: u64::MAX }
    }

    /// Lets `learning` refute what this engine cannot, as `auto` does.
    pub fn with_help(self, is_helped: bool) -> Self {
        Self { asks_at: if is_helped { PATIENCE } else { u64::MAX }, ..self }
    }

    /// Searches depth first, up to the next solved grid.
    #[inline(always)]
    fn advance<S: Simd>(
        &mut self,
        simd: S,
        meter: &mut Meter,
        statistics: &mut Statistics,
    ) -> Result<Option<Registers<S>>, GaveUp> {
        while let Some(stored) = self.root.take().or_else(|| self.pending.pop()) {
            let mut grid = layout::load(simd, &stored);
            loop {
                meter.spend(1)?;
                statistics.nodes += 1;
                match propagate(simd, &mut grid) {
                    Propagated::Solved => return Ok(Some(grid)),
                    Propagated::Dead => break,
                    Propagated::Stalled => {}
                }
                self.pending.push(branch::guess(simd, &mut grid, None));
                statistics.guesses += 1;
            }
            statistics.backtracks += 1;
            if statistics.backtracks >= self.asks_at {
                self.drop_hopeless(meter, statistics)?;
            }
        }
        Ok(None)
    }

    /// Backtracks to a grid that has a solution. One contradiction can hide behind millions of
    /// guesses that have nothing to do with it, and an engine that learns meets it only once.
    #[cold]
    fn drop_hopeless(
        &mut self,
        meter: &mut Meter,
        statistics: &mut Statistics,
    ) -> Result<(), GaveUp> {
        while let Some(grid) = self.pending.last() {
            if Learner::new(&layout::candidates(grid)).next_solution(meter, statistics)?.is_some() {
                break;
            }
            self.pending.pop();
        }
        self.asks_at = statistics.backtracks + PATIENCE;
        Ok(())
    }

    /// Counts the solutions of `root` afresh, for a `search` that has found many.
    #[cold]
    fn count_many(&self, root: &Stored, limit: u64, meter: &mut Meter, search: &mut Search) {
        let (count, gave_up) =
            Overlay::new(self.level, self.has_marks, limit, meter, &mut search.statistics)
                .run(root);
        search.count = search.count.max(count);
        gave_up.into_iter().for_each(|reason| search.give_up(reason));
    }

    #[inline(always)]
    fn count<S: Simd>(&mut self, simd: S, limit: u64, meter: &mut Meter) -> Search {
        let mut search = Search::default();
        while search.wants_more(limit.min(MANY_SOLUTIONS)) {
            match self.advance(simd, meter, &mut search.statistics) {
                Ok(Some(grid)) => {
                    if let Some(values) = search.add_classic_solution() {
                        layout::read_out(&grid, values);
                    }
                }
                Ok(None) => break,
                Err(reason) => search.give_up(reason),
            }
        }
        search
    }
}

fn propagated(level: Level, stored: &Stored) -> (Propagated, Stored) {
    dispatch!(level, simd => {
        let mut grid = layout::load(simd, stored);
        (propagate(simd, &mut grid), grid.map(|cells| cells.to_array()))
    })
}

impl SearchEngine for Bands {
    fn next_solution(
        &mut self,
        meter: &mut Meter,
        statistics: &mut Statistics,
    ) -> Result<Option<Board>, GaveUp> {
        dispatch!(self.level, simd => {
            let Some(grid) = self.advance(simd, meter, statistics)? else { return Ok(None) };
            let mut board = Board::classic([0; 81]);
            layout::read_out(&grid, board.values_mut());
            Ok(Some(board))
        })
    }

    fn search(&mut self, limit: u64, meter: &mut Meter) -> Search {
        let root = if limit > MANY_SOLUTIONS { self.root } else { None };
        let mut search = dispatch!(self.level, simd => self.count(simd, limit, meter));
        if let Some(root) =
            root.as_ref().filter(|_| search.wants_more(limit) && !self.pending.is_empty())
        {
            self.count_many(root, limit, meter, &mut search);
        }
        search
    }
}
