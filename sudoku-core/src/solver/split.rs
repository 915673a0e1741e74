//! One long search of a variant, in parts that the caller's threads take.
//!
//! A thread works on its part a slice at a time. If another is waiting, it then gives away the
//! other side of its earliest guess, together with all that it has learned. No two parts share a
//! solution, so their counts add up.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use super::Search;
use super::engine::SearchEngine;
use super::variant::VariantLearner;
use crate::budget::{Budget, Meter};

/// The work between two looks at the other threads: about a millisecond.
const SLICE: u64 = 100_000;

/// A search that ends within so many slices is not worth a thread's start.
const SLICES_ALONE: u64 = 20;

type Runner = dyn Fn(&(dyn Fn() + Sync)) + Send + Sync;

/// The function given to [`Solver::threads`](super::Solver::threads). The assertion keeps a solver
/// usable in `catch_unwind`, whatever that holds.
#[derive(Clone)]
pub(super) struct Threads(pub Arc<AssertUnwindSafe<Box<Runner>>>);

impl fmt::Debug for Threads {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Threads")
    }
}

impl Threads {
    /// Looks for up to `limit` solutions. All the threads spend from the one `meter`.
    pub fn search(&self, mut whole: VariantLearner, limit: u64, mut meter: Meter) -> Search {
        let mut search = Search::default();
        match whole.begin(&mut meter, &mut search.statistics) {
            Ok(true) => {}
            Ok(false) => return search,
            Err(reason) => search.give_up(reason),
        }
        let progress = Progress { parts: vec![whole], unfinished: 1, waiting: 0, search, meter };
        let shared =
            SharedSearch { limit, progress: Mutex::new(progress), changed: Condvar::new() };
        if !shared.work(SLICES_ALONE) {
            (self.0)(&|| _ = shared.work(u64::MAX));
            // In case the caller has run it on no thread at all.
            shared.work(u64::MAX);
        }
        std::mem::take(&mut shared.lock().search)
    }
}

struct SharedSearch {
    limit: u64,
    progress: Mutex<Progress>,
    /// Tells the waiting threads of a new part, or of the end.
    changed: Condvar,
}

struct Progress {
    /// Those that no thread has taken.
    parts: Vec<VariantLearner>,
    /// How many parts there are, taken or not.
    unfinished: usize,
    /// How many threads have no part.
    waiting: usize,
    search: Search,
    meter: Meter,
}

impl SharedSearch {
    /// Searches for at most so many `slices`, and tells whether the whole search is over.
    fn work(&self, slices: u64) -> bool {
        let (mut progress, mut own) = (self.lock(), None);
        for _ in 0..slices {
            if own.is_none() {
                progress.waiting += 1;
                let is_idle = |it: &mut Progress| it.parts.is_empty() && !self.is_over(it);
                progress = self.changed.wait_while(progress, is_idle).unwrap_or_else(unpoisoned);
                progress.waiting -= 1;
                own = progress.parts.pop();
            }
            let Some(part) = own.as_mut().filter(|_| !self.is_over(&progress)) else { break };
            if progress.waiting > progress.parts.len()
                && let Some(branch) = part.give_away()
            {
                progress.parts.push(branch);
                progress.unfinished += 1;
                self.changed.notify_one();
            }
            let wanted = self.limit - progress.search.count;
            let mut slice = Budget::unlimited().meter(1).at_most(SLICE.min(progress.meter.left()));
            let granted = slice.left();
            drop(progress);

            let found = part.search(wanted, &mut slice);

            progress = self.lock();
            let is_paused = found.error().is_some();
            progress.search.absorb(found, self.limit);
            // A pause that takes the last of the budget must overdraw it, or it would never end.
            if let Err(reason) = progress.meter.spend(granted - slice.left() + u64::from(is_paused))
                && progress.search.wants_more(self.limit)
                && (is_paused || progress.unfinished > 1)
            {
                progress.search.give_up(reason);
            }
            if !is_paused {
                (own, progress.unfinished) = (None, progress.unfinished - 1);
            }
        }
        progress.parts.extend(own);
        self.changed.notify_all();
        self.is_over(&progress)
    }

    fn is_over(&self, progress: &Progress) -> bool {
        progress.unfinished == 0 || !progress.search.wants_more(self.limit)
    }

    fn lock(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(unpoisoned)
    }
}

/// Only the caller's deadline can panic under the lock, and that leaves the progress whole.
fn unpoisoned<T>(error: PoisonError<T>) -> T {
    error.into_inner()
}
