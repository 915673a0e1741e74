//! `lanes`: the engine for many 9x9 puzzles. It runs 256 search nodes at once, one in each bit of
//! a vector.
//!
//! `planes` draws the data. A `round` runs the rules (`sweep`) and picks guesses (`branch`) in
//! every lane at once. Between rounds the `pool` moves each lane that is solved, dead or stalled
//! on to its next `node`.

mod branch;
mod node;
mod planes;
mod pool;
mod round;
mod sweep;
mod transpose;

use super::{Backend, Search, SearchEngine, SolveError, Statistics};
use crate::board::{AsPuzzle, Board, Candidates, PuzzleRef};
use crate::budget::{GaveUp, Meter};
pub(super) use planes::LANES;
use pool::{Pool, Queue};

/// Searches the 9x9 puzzles of `queue`, each of which comes with its place in `searches`. Their
/// clues may conflict. Each may spend all of `meter`.
pub(super) fn search_batch(
    backend: Backend,
    queue: &mut Queue<'_, '_>,
    limit: u64,
    meter: &Meter,
    searches: &mut [Search],
) {
    let mut pool = Pool::new(backend, limit);
    while pool.step(queue, meter, searches) {}
}

/// All the lanes at work on one puzzle.
pub(super) struct Lanes {
    pool: Pool,
    /// The puzzle, until the search has begun.
    root: Option<Candidates>,
    search: [Search; 1],
}

impl Lanes {
    pub fn new(backend: Backend, puzzle: PuzzleRef<'_>) -> Self {
        let mut pool = Pool::new(backend, u64::MAX);
        pool.every_solution = Some(Vec::new());
        Self { pool, root: Some(puzzle.candidates()), search: Default::default() }
    }
}

impl SearchEngine for Lanes {
    fn next_solution(
        &mut self,
        meter: &mut Meter,
        statistics: &mut Statistics,
    ) -> Result<Option<Board>, GaveUp> {
        loop {
            if let Some(board) = self.pool.every_solution.as_mut().and_then(Vec::pop) {
                return Ok(Some(board));
            }
            if let Some(&SolveError::GaveUp { reason }) = self.search[0].error() {
                return Err(reason);
            }
            let root = self.root.take();
            let mut queue = root.iter().map(|root| (0, root.as_puzzle()));
            if !self.pool.step(&mut queue, meter, &mut self.search) {
                return Ok(None);
            }
            *statistics = self.search[0].statistics;
        }
    }
}
