//! Work limits and cancellation.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use thiserror::Error;

/// How much work a call may do before it gives up.
///
/// A budget counts work, not time, and is a multiple of the default for the job at hand. Each
/// puzzle gets the whole of it.
///
/// ```
/// use sudoku_core::{Budget, CancelToken};
///
/// let stop = CancelToken::new();
/// let patient = Budget::times(10.0).cancel_with(&stop);
/// ```
#[derive(Clone, Debug)]
pub struct Budget {
    multiple: f64,
    cancel: Option<CancelToken>,
}

impl Budget {
    /// `multiple` times the default. Zero, a negative number and NaN allow no work.
    pub const fn times(multiple: f64) -> Self {
        Self { multiple, cancel: None }
    }

    /// No limit: the call runs until it is done or cancelled.
    pub const fn unlimited() -> Self {
        Self::times(f64::INFINITY)
    }

    /// Also gives up soon after `token` is cancelled.
    #[must_use]
    pub fn cancel_with(self, token: &CancelToken) -> Self {
        Self { cancel: Some(token.clone()), ..self }
    }

    /// This budget, or the default if that is larger.
    pub(crate) fn at_least_default(&self) -> Self {
        Self { multiple: self.multiple.max(1.0), cancel: self.cancel.clone() }
    }

    /// `factor` times this budget.
    pub(crate) fn scaled(self, factor: f64) -> Self {
        Self { multiple: self.multiple * factor, ..self }
    }

    /// Starts counting for a job whose default allowance is `default_units`.
    pub(crate) fn meter(&self, default_units: u64) -> Meter {
        // The cast saturates, and takes NaN to zero.
        Meter { left: (default_units as f64 * self.multiple) as u64, cancel: self.cancel.clone() }
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::times(1.0)
    }
}

/// Stops calls from another thread. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct CancelToken(Arc<AtomicBool>);

impl CancelToken {
    /// A token that has not been cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes every call whose budget holds this token give up, now and later.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Why a call stopped before it had an answer.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum GaveUp {
    /// The [`Budget`] was used up.
    #[error("the work budget ran out")]
    OutOfBudget,
    /// The [`CancelToken`] was cancelled.
    #[error("cancelled")]
    Cancelled,
}

/// What is left of a budget during one job.
#[derive(Clone, Debug)]
pub(crate) struct Meter {
    left: u64,
    cancel: Option<CancelToken>,
}

impl Meter {
    #[inline]
    pub(crate) fn spend(&mut self, units: u64) -> Result<(), GaveUp> {
        let allowed = self.allows(units);
        self.left = self.left.saturating_sub(units);
        allowed
    }

    /// Runs `job` on at most `units` of what is left. `None` if that share is not enough.
    pub(crate) fn within<T>(
        &mut self,
        units: u64,
        job: impl FnOnce(&mut Self) -> Result<T, GaveUp>,
    ) -> Result<Option<T>, GaveUp> {
        // The job always gets its whole share, so that its answer does not depend on the budget.
        let mut share = Self { left: units, cancel: self.cancel.clone() };
        let answer = job(&mut share).ok();
        self.spend(units - share.left)?;
        Ok(answer)
    }

    /// Whether `units` more could be spent.
    #[inline]
    pub(crate) fn allows(&self, units: u64) -> Result<(), GaveUp> {
        if self.cancel.as_ref().is_some_and(CancelToken::is_cancelled) {
            return Err(GaveUp::Cancelled);
        }
        if units <= self.left { Ok(()) } else { Err(GaveUp::OutOfBudget) }
    }
}
