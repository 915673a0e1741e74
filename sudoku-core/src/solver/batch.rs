//! Sharing a batch out between the lanes and the engines that take one puzzle.

use super::bands::{MANY_SOLUTIONS, PATIENCE};
use super::{Search, SolveError, Solver, Strategy, lanes};
use crate::board::{Puzzle, PuzzleRef};
use crate::budget::GaveUp;

/// A round of the lanes costs the same however few are busy, so `auto` gives them no less.
const FEWEST_FOR_LANES: usize = lanes::LANES;

impl Solver {
    /// [`search`](Self::search) for each puzzle, in order. Hundreds of 9x9 puzzles go faster this
    /// way than one at a time.
    ///
    /// ```
    /// use sudoku_core::{Board, Shape, Solver};
    ///
    /// let puzzles = vec![Board::empty(Shape::CLASSIC); 1000];
    /// let searches = Solver::new().search_batch(&puzzles, 2);
    /// assert!(searches.iter().all(|search| search.count() == 2));
    /// ```
    pub fn search_batch(&self, puzzles: &[impl Puzzle], limit: u64) -> Vec<Search> {
        if puzzles.len() < FEWEST_FOR_LANES && self.strategy != Strategy::Lanes {
            return puzzles.iter().map(|puzzle| self.search(puzzle, limit)).collect();
        }
        let puzzles: Vec<_> = puzzles.iter().map(|puzzle| puzzle.as_puzzle()).collect();
        self.search_many(&puzzles, limit.max(1))
    }

    pub(super) fn search_many(&self, puzzles: &[PuzzleRef<'_>], limit: u64) -> Vec<Search> {
        let is_classic = |puzzle: &PuzzleRef<'_>| puzzle.clues.as_classic().is_some();
        let lanes_pay = || puzzles.iter().filter(|it| is_classic(it)).nth(FEWEST_FOR_LANES - 1);
        let (lane_limit, most_nodes) = match self.strategy {
            Strategy::Lanes => (limit, u64::MAX),
            // A puzzle with many solutions, or a long search, is started again on its own.
            Strategy::Auto if lanes_pay().is_some() => (limit.min(MANY_SOLUTIONS), PATIENCE),
            _ => return puzzles.iter().map(|&puzzle| self.search_one(puzzle, limit)).collect(),
        };

        let mut searches = Vec::new();
        searches.resize_with(puzzles.len(), Search::default);
        let mut queue = puzzles.iter().copied().enumerate().filter(|(_, it)| is_classic(it));
        let meter = self.budget.meter(Strategy::Lanes.allowance()).at_most(most_nodes);
        lanes::search_batch(self.backend, &mut queue, lane_limit, &meter, &mut searches);

        for (search, &puzzle) in searches.iter_mut().zip(puzzles) {
            let is_long = search.statistics.nodes > most_nodes
                && matches!(
                    search.error(),
                    Some(SolveError::GaveUp { reason: GaveUp::OutOfBudget })
                );
            if !is_classic(&puzzle) {
                *search = self.search_one(puzzle, limit);
            } else if is_long || search.count == lane_limit && lane_limit < limit {
                // The new search gets what the lanes have left of this puzzle's budget.
                let rest = self.for_one_puzzle();
                let _ =
                    rest.budget.meter(Strategy::Lanes.allowance()).spend(search.statistics.nodes);
                *search = rest.search_one(puzzle, limit);
            } else {
                search.conclude(puzzle, limit);
            }
        }
        searches
    }
}
