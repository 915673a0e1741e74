//! What a conversion has dropped, to be reported at its end.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use crate::streams::say;

#[derive(Default)]
pub struct Tally {
    repeats: AtomicU64,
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

    pub fn report(self) {
        let puzzles = |count| format!("{count} puzzle{}", if count == 1 { "" } else { "s" });
        for (loss, count) in self.losses.into_inner().unwrap_or_else(PoisonError::into_inner) {
            let puzzles = puzzles(count);
            say(format_args!("warning: this format {loss} of {puzzles}; json and csv keep all"));
        }
        let repeats = self.repeats.into_inner();
        if repeats > 0 {
            say(format_args!("left out {} that had come before", puzzles(repeats)));
        }
    }
}
