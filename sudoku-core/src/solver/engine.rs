//! What every engine can do, and the lazy iterator built on that.

use std::fmt;
use std::iter::FusedIterator;

use super::{Search, Statistics};
use crate::board::Board;
use crate::budget::{GaveUp, Meter};

/// A search of one puzzle that can pause at each solution.
pub(super) trait SearchEngine {
    /// A solution not given before, or `None` when there are no more.
    fn next_solution(
        &mut self,
        meter: &mut Meter,
        statistics: &mut Statistics,
    ) -> Result<Option<Board>, GaveUp>;

    /// Looks for up to `limit` solutions.
    fn search(&mut self, limit: u64, meter: &mut Meter) -> Search {
        let mut search = Search::default();
        while search.wants_more(limit) {
            match self.next_solution(meter, &mut search.statistics) {
                Ok(Some(board)) => _ = search.add_solution(board),
                Ok(None) => break,
                Err(reason) => search.give_up(reason),
            }
        }
        search
    }
}

/// The solutions of a puzzle, from [`Solver::solutions`](super::Solver::solutions).
///
/// If the search gives up, that is the last item.
pub struct Solutions {
    /// Dropped at the end, so that no engine is asked to go on after giving up.
    engine: Option<Box<dyn SearchEngine + Send + Sync>>,
    meter: Meter,
    statistics: Statistics,
}

impl Solutions {
    pub(super) fn new(engine: Box<dyn SearchEngine + Send + Sync>, meter: Meter) -> Self {
        Self { engine: Some(engine), meter, statistics: Statistics::default() }
    }

    /// How much searching has been done so far.
    pub const fn statistics(&self) -> Statistics {
        self.statistics
    }

    pub(super) fn search(mut self, limit: u64) -> Search {
        self.engine.map(|mut engine| engine.search(limit, &mut self.meter)).unwrap_or_default()
    }
}

impl Iterator for Solutions {
    type Item = Result<Board, GaveUp>;

    fn next(&mut self) -> Option<Self::Item> {
        let engine = self.engine.as_mut()?;
        let next = engine.next_solution(&mut self.meter, &mut self.statistics).transpose();
        if !matches!(next, Some(Ok(_))) {
            self.engine = None;
        }
        next
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").field("statistics", &self.statistics).finish_non_exhaustive()
    }
}
