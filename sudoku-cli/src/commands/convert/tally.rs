//! What a conversion has dropped, to be reported at its end.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use sudoku_core::Record;

use crate::streams::say;

#[derive(Default)]
pub struct Tally {
    repeats: AtomicU64,
    /// Every record of a data set may have these two losses, so they are counted without a lock.
    dropped_meta: AtomicU64,
    dropped_solutions: AtomicU64,
    /// How many puzzles have had each loss.
    losses: Mutex<BTreeMap<&'static str, u64>>,
}

impl Tally {
    pub fn count_repeat(&self) {
        self.repeats.fetch_add(1, Ordering::Relaxed);
    }

    pub fn count_loss(&self, loss: &'static str) {
        *self.losses.lock().unwrap_or_else(PoisonError::into_inner).entry(loss).or_default() += 1;
    }

    /// Counts the columns of `record` that a text format drops. A link keeps a few.
    #[inline]
    pub fn count_dropped_columns(&self, record: &Record, as_link: bool) {
        let is_kept = |name| as_link && ["title", "author", "description"].contains(&name);
        if !record.meta().all(|(name, _)| is_kept(name)) {
            self.dropped_meta.fetch_add(1, Ordering::Relaxed);
        }
        if record.solution().is_some() && !as_link {
            self.dropped_solutions.fetch_add(1, Ordering::Relaxed);
        }
    }

    pub fn report(self) {
        let puzzles = |count| format!("{count} puzzle{}", if count == 1 { "" } else { "s" });
        let losses = self.losses.into_inner().unwrap_or_else(PoisonError::into_inner);
        let columns = [
            ("drops the ids, notes and other columns", self.dropped_meta.into_inner()),
            ("drops the stored solution", self.dropped_solutions.into_inner()),
        ];
        for (loss, count) in losses.into_iter().chain(columns).filter(|&(_, count)| count > 0) {
            let puzzles = puzzles(count);
            say(format_args!("warning: this format {loss} of {puzzles}; json and csv keep all"));
        }
        let repeats = self.repeats.into_inner();
        if repeats > 0 {
            say(format_args!("left out {} that had come before", puzzles(repeats)));
        }
    }
}
