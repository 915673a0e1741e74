//! The options that limit and direct the work, and the engines that they make.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use clap::Args;
use sudoku_core::request::{parse_budget, parse_seconds};
use sudoku_core::{
    Backend, Budget, GaveUp, Join, Message, Record, Search, SolveError, Solver, Status, Strategy,
};

use crate::cores;

/// More threads than this would spend their time on handing out parts.
const MOST_ON_A_PUZZLE: usize = 64;

/// Fewer puzzles than this gain nothing from being searched together.
const FEWEST_TOGETHER: usize = 256;

/// How long the quick puzzles of a batch may be held up by a slow one.
const PATIENCE: Duration = Duration::from_millis(500);

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Work")]
pub struct WorkOptions {
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,

    /// The work allowed for each puzzle: a multiple of the default, or none for no limit
    #[arg(long, value_name = "MULTIPLE", default_value = "1", value_parser = parse_budget)]
    budget: Budget,

    /// The time allowed for each puzzle, within its budget [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub timeout: Option<Duration>,

    /// The vector instructions to use, such as avx2 or sse2 [default: the best]
    #[arg(long, value_name = "NAME")]
    pub backend: Option<Backend>,
}

impl WorkOptions {
    /// Asking the system for its cores reads several files, so ask only when threads are needed.
    pub fn threads(&self) -> usize {
        self.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from)
    }

    /// The budget of one record, whose time starts now.
    pub fn budget(&self) -> Budget {
        self.budget_within(self.timeout)
    }

    pub fn budget_within(&self, time: Option<Duration>) -> Budget {
        match time.and_then(|time| Instant::now().checked_add(time)) {
            Some(deadline) => self.budget.clone().until(move || Instant::now() >= deadline),
            None => self.budget.clone(),
        }
    }

    /// A solver for one record, whose time starts now.
    pub fn solver(&self) -> Solver {
        Solver::new().backend(self.backend.unwrap_or_default()).budget(self.budget())
    }

    /// The same, but a long search of a variant takes in any idle threads. The caller's own must
    /// count as [`Busy`](cores::Busy).
    pub fn sharing_solver(&self) -> Solver {
        let options = self.clone();
        self.solver().threads(move |job| match options.threads() {
            1 => job(),
            threads => cores::share(threads.min(MOST_ON_A_PUZZLE), job),
        })
    }

    /// Searches `records` all at once, for as long as that is quick.
    pub fn search_together(&self, strategy: Strategy, records: &[Record], limit: u64) -> Searches {
        let pays =
            records.len() >= FEWEST_TOGETHER || strategy == Strategy::Lanes && records.len() > 1;
        if !pays {
            return Searches::default();
        }
        let budget = self.budget_within(Some(self.timeout.map_or(PATIENCE, |it| it.min(PATIENCE))));
        Searches(self.solver().strategy(strategy).budget(budget).search_batch(records, limit))
    }

    /// The options that can make a record give up.
    pub fn limits(&self) -> &'static [&'static str] {
        if self.timeout.is_some() { &["--timeout", "--budget"] } else { &["--budget"] }
    }

    pub fn higher_limit(&self) -> Message {
        Message::new("advice-limit").with("options", Join::Or.of(self.limits().iter().copied()))
    }

    /// What to add to the message of a record with this `status`.
    pub fn advice(&self, status: Status) -> String {
        match status {
            Status::GaveUp => format!("; {}", self.higher_limit()),
            _ => String::new(),
        }
    }
}

/// The searches of a batch.
#[derive(Default)]
pub struct Searches(Vec<Search>);

impl Searches {
    /// The search of record `index`; none if it is still to be searched on its own.
    #[inline]
    pub fn get(&self, index: usize) -> Option<&Search> {
        let is_late = |error: &_| matches!(error, SolveError::GaveUp { reason: GaveUp::OutOfTime });
        self.0.get(index).filter(|search| !search.error().is_some_and(is_late))
    }
}
