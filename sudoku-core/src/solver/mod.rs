//! Search: the [`Solver`], and one engine for each [`Strategy`].

mod backend;
mod bands;
mod batch;
mod clash;
mod dlx;
mod engine;
mod lanes;
mod learning;
mod metered;
mod removal;
mod restarts;
mod search;
mod split;
mod strategy;
mod textbook;
mod triads;
mod true_candidates;
mod variant;

use std::ops::ControlFlow;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

pub use backend::{Backend, UnsupportedBackend};
pub(crate) use bands::{Dig, SingleKind};
pub use clash::Clash;
pub use engine::Solutions;
pub(crate) use metered::{is_redundant, quick_search, repeatable_search};
pub use search::{Search, SolveError, Statistics};
pub use strategy::Strategy;
pub use textbook::Event;
pub(crate) use variant::{
    combinations, fit_alternative, fit_run, fit_sequence, fit_total, room_in_circles, total_bounds,
    variety,
};

use crate::board::{Board, Puzzle, PuzzleRef};
use crate::budget::Budget;
use bands::Bands;
use dlx::Dlx;
use engine::SearchEngine;
use lanes::Lanes;
use learning::Learner;
use split::Threads;
use variant::VariantLearner;

/// Finds and counts solutions.
///
/// ```
/// use sudoku_core::{Board, Shape, Solver, Strategy};
///
/// let empty = Board::empty(Shape::with_side(4)?);
/// assert!(Solver::new().solve(&empty)?.is_solved());
/// assert_eq!(Solver::new().strategy(Strategy::Mrv).count_solutions(&empty, 1000)?, 288);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Counts and unique solutions never depend on the strategy or the CPU. Which of several solutions
/// comes first, the statistics and the point of giving up repeat only under a textbook strategy,
/// `dlx` or `learning`.
#[derive(Clone, Debug, Default)]
pub struct Solver {
    strategy: Strategy,
    backend: Backend,
    budget: Budget,
    threads: Option<Threads>,
}

impl Solver {
    /// A solver with the `auto` strategy, the best back end and the default budget.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses how to search.
    #[must_use]
    pub fn strategy(self, strategy: Strategy) -> Self {
        Self { strategy, ..self }
    }

    /// Chooses the vector instructions of the 9x9 engines.
    #[must_use]
    pub fn backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// Limits the work spent on each puzzle.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Lets one long search of a variant use the caller's threads, under the `auto` strategy.
    ///
    /// Once a search has run for some tens of milliseconds, `run` is given a job. It is to call that
    /// on as many threads as it likes, at any time, and return when they all have. The threads share
    /// one budget. Counts and unique solutions are the same as with one.
    ///
    /// ```
    /// use std::thread;
    /// use sudoku_core::{Board, Solver};
    ///
    /// let solver = Solver::new().threads(|job| {
    ///     thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(job)));
    /// });
    /// let squares: Board = "......................... rules=no-boxes".parse()?;
    /// assert_eq!(solver.count_solutions(&squares, u64::MAX)?, 161_280);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn threads(self, run: impl Fn(&(dyn Fn() + Sync)) + Send + Sync + 'static) -> Self {
        Self { threads: Some(Threads(Arc::new(AssertUnwindSafe(Box::new(run))))), ..self }
    }

    /// A solution, without asking whether it is the only one.
    ///
    /// # Errors
    /// If the clues conflict, there is no solution, or the search cannot finish.
    pub fn solve(&self, puzzle: &impl Puzzle) -> Result<Board, SolveError> {
        self.search(puzzle, 1).into_solution()
    }

    /// The solution, proved to be the only one.
    ///
    /// # Errors
    /// As [`solve`](Self::solve), and also if there are several solutions.
    pub fn solve_unique(&self, puzzle: &impl Puzzle) -> Result<Board, SolveError> {
        let search = self.search(puzzle, 2);
        match (search.solution(), search.other_solution()) {
            (Some(first), Some(second)) => Err(SolveError::MultipleSolutions {
                first: Box::new(first.clone()),
                second: Box::new(second.clone()),
            }),
            _ => search.into_solution(),
        }
    }

    /// The number of solutions, or `limit` if there are at least that many.
    ///
    /// # Errors
    /// If the clues conflict, or the search cannot finish.
    pub fn count_solutions(&self, puzzle: &impl Puzzle, limit: u64) -> Result<u64, SolveError> {
        let search = self.search(puzzle, limit);
        search.error().map_or(Ok(search.count().min(limit)), |error| Err(error.clone()))
    }

    /// Every solution, each found only when it is asked for. One budget covers them all.
    ///
    /// # Errors
    /// If the clues conflict, or the strategy does not take this board.
    pub fn solutions(&self, puzzle: &impl Puzzle) -> Result<Solutions, SolveError> {
        self.start(puzzle.as_puzzle())
    }

    /// Looks for up to `limit` solutions, and reports all that it learned. It always looks for at
    /// least one, and needs a limit of 2 to prove a solution unique.
    pub fn search(&self, puzzle: &impl Puzzle, limit: u64) -> Search {
        self.search_one(puzzle.as_puzzle(), limit.max(1))
    }

    /// [`search`](Self::search), telling `watch` of every move. The search is cancelled when
    /// `watch` breaks.
    ///
    /// Only the textbook strategies make moves one at a time. `auto` means `mrv` here, and the
    /// others end in [`SolveError::NoTrace`].
    pub fn trace(
        &self,
        puzzle: &impl Puzzle,
        limit: u64,
        watch: impl FnMut(Event) -> ControlFlow<()>,
    ) -> Search {
        let (puzzle, limit) = (puzzle.as_puzzle(), limit.max(1));
        let strategy = if self.strategy == Strategy::Auto { Strategy::Mrv } else { self.strategy };
        let engine = check_rules(puzzle.clues).and_then(|()| {
            if strategy.is_textbook() {
                strategy.for_board(puzzle.clues)?;
            }
            textbook::engine(strategy, puzzle, watch)
        });
        let mut search = match engine {
            Ok(mut engine) => engine.search(limit, &mut self.budget.meter(strategy.allowance())),
            Err(error) => Search::refused(error),
        };
        search.conclude(puzzle, limit);
        search
    }

    pub(crate) const fn work_limit(&self) -> &Budget {
        &self.budget
    }

    /// This solver, with one budget for all its searches together.
    pub(crate) fn for_one_puzzle(&self) -> Self {
        Self { budget: self.budget.shared(), threads: self.threads.clone(), ..*self }
    }

    #[inline]
    fn bands(&self, puzzle: PuzzleRef<'_>) -> Bands {
        Bands::new(self.backend, puzzle).with_help(self.strategy == Strategy::Auto)
    }

    fn search_one(&self, puzzle: PuzzleRef<'_>, limit: u64) -> Search {
        let mut search = match self.strategy.for_board(puzzle.clues) {
            Ok(strategy @ Strategy::Bands) => {
                let mut meter = self.budget.meter(strategy.allowance());
                self.bands(puzzle).search(limit, &mut meter)
            }
            Ok(strategy @ Strategy::Learning) if puzzle.clues.is_variant() => {
                let mut meter = self.budget.meter(strategy.allowance());
                match self.threads.as_ref().filter(|_| self.strategy == Strategy::Auto) {
                    Some(threads) => threads.search(VariantLearner::new(puzzle), limit, meter),
                    None => VariantLearner::new(puzzle).search(limit, &mut meter),
                }
            }
            Ok(Strategy::Lanes) => self.search_many(&[puzzle], limit).remove(0),
            _ => self.start(puzzle).map_or_else(Search::refused, |all| all.search(limit)),
        };
        search.conclude(puzzle, limit);
        search
    }

    fn start(&self, puzzle: PuzzleRef<'_>) -> Result<Solutions, SolveError> {
        check_rules(puzzle.clues)?;
        let strategy = self.strategy.for_board(puzzle.clues)?;
        let engine: Box<dyn SearchEngine + Send + Sync> = match strategy {
            Strategy::Bands => Box::new(self.bands(puzzle)),
            Strategy::Dlx => Box::new(Dlx::new(puzzle)),
            Strategy::Lanes => Box::new(Lanes::new(self.backend, puzzle)),
            Strategy::Learning if puzzle.clues.is_variant() => {
                Box::new(VariantLearner::new(puzzle))
            }
            Strategy::Learning => Box::new(Learner::new(&puzzle.candidates())),
            _ => Box::new(textbook::engine(strategy, puzzle, |_| ControlFlow::Continue(()))?),
        };
        Ok(Solutions::new(engine, self.budget.meter(strategy.allowance())))
    }
}

/// Refuses a board whose filled cells break a rule.
pub(crate) fn check_rules(board: &Board) -> Result<(), SolveError> {
    let conflicts = board.conflicts();
    if !conflicts.is_empty() {
        return Err(SolveError::Conflict { conflicts });
    }
    let violations = board.violations();
    if violations.is_empty() { Ok(()) } else { Err(SolveError::Violation { violations }) }
}
