//! Work limits, deadlines and cancellation.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use thiserror::Error;

/// How many times a job checks its deadline while it spends the default allowance. That comes to
/// about once a millisecond.
const POLLS: u64 = 1 << 15;

/// How much work a call may do before it gives up.
///
/// A budget counts work, not time, and is a multiple of the default for the job at hand. Each
/// puzzle gets the whole of it, once, however many searches its answer takes.
///
/// ```
/// use std::time::{Duration, Instant};
/// use sudoku_core::{Budget, CancelToken};
///
/// let stop = CancelToken::new();
/// let patient = Budget::times(10.0).cancel_with(&stop);
///
/// let deadline = Instant::now() + Duration::from_secs(2);
/// let timed = Budget::unlimited().until(move || Instant::now() >= deadline);
/// ```
#[derive(Clone, Debug)]
pub struct Budget {
    multiple: f64,
    signals: Signals,
    /// Present when several jobs draw on this budget together.
    spent: Option<Spent>,
}

impl Budget {
    /// `multiple` times the default. Zero, a negative number and NaN allow no work.
    pub const fn times(multiple: f64) -> Self {
        Self { multiple, signals: Signals { cancel: None, deadline: None }, spent: None }
    }

    /// No limit: the call runs until it is done, cancelled or out of time.
    pub const fn unlimited() -> Self {
        Self::times(f64::INFINITY)
    }

    /// Also gives up soon after `token` is cancelled.
    #[must_use]
    pub fn cancel_with(mut self, token: &CancelToken) -> Self {
        self.signals.cancel = Some(token.clone());
        self
    }

    /// Also gives up, with [`GaveUp::OutOfTime`], once `is_time_up` says true.
    ///
    /// The working thread calls it when a search starts and then about every millisecond or more
    /// often, so it should be as quick as reading a clock.
    #[must_use]
    pub fn until(mut self, is_time_up: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.signals.deadline = Some(Deadline(Arc::new(AssertUnwindSafe(Box::new(is_time_up)))));
        self
    }

    /// This budget, as one pot for all the searches of a puzzle: each gets what the earlier ones
    /// left, even if it holds a clone.
    pub(crate) fn shared(&self) -> Self {
        Self { spent: Some(self.spent.clone().unwrap_or_default()), ..self.clone() }
    }

    /// A `fraction` of this budget, but no less than `least` times the default.
    pub(crate) fn part(&self, fraction: f64, least: f64) -> Self {
        Self { multiple: (self.multiple * fraction).max(least), ..self.clone() }
    }

    /// Starts counting for a job whose default allowance is `default_units`.
    #[inline]
    pub(crate) fn meter(&self, default_units: u64) -> Meter {
        let multiple = self.multiple - self.spent.as_ref().map_or(0.0, Spent::get);
        // The cast saturates, and takes NaN to zero.
        let granted = (default_units as f64 * multiple) as u64;
        let (signals, spent) = (self.signals.clone(), self.spent.clone());
        Meter { left: granted, next_poll: u64::MAX, granted, default_units, signals, spent }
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
#[error("{}", self.message())]
#[non_exhaustive]
pub enum GaveUp {
    /// The [`Budget`] was used up.
    OutOfBudget,
    /// The [`CancelToken`] was cancelled.
    Cancelled,
    /// The function given to [`Budget::until`] said so.
    OutOfTime,
}

/// The caller's ways to stop a job.
#[derive(Clone, Debug)]
struct Signals {
    cancel: Option<CancelToken>,
    deadline: Option<Deadline>,
}

/// The assertion keeps a [`Budget`] usable in `catch_unwind`, whatever the caller's function holds.
#[derive(Clone)]
struct Deadline(Arc<AssertUnwindSafe<Box<dyn Fn() -> bool + Send + Sync>>>);

impl fmt::Debug for Deadline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Deadline")
    }
}

/// What finished jobs have used, as a multiple of the default. Only one thread adds to it.
#[derive(Clone, Debug, Default)]
struct Spent(Arc<AtomicU64>);

impl Spent {
    fn get(&self) -> f64 {
        f64::from_bits(self.0.load(Ordering::Relaxed))
    }

    fn add(&self, multiple: f64) {
        self.0.store((self.get() + multiple).to_bits(), Ordering::Relaxed);
    }
}

/// What is left of a budget during one job.
#[derive(Debug)]
pub(crate) struct Meter {
    left: u64,
    /// The deadline is looked at when `left` falls to this.
    next_poll: u64,
    granted: u64,
    default_units: u64,
    signals: Signals,
    spent: Option<Spent>,
}

impl Meter {
    #[inline]
    pub(crate) fn spend(&mut self, units: u64) -> Result<(), GaveUp> {
        let allowed = self.allows(units);
        self.left = self.left.saturating_sub(units);
        allowed?;
        if self.left <= self.next_poll { self.poll() } else { Ok(()) }
    }

    pub(crate) const fn left(&self) -> u64 {
        self.left
    }

    /// This meter, with no more than `units` left.
    pub(crate) fn at_most(mut self, units: u64) -> Self {
        (self.left, self.granted) = (self.left.min(units), self.granted.min(units));
        self
    }

    /// Runs `job` on at most `units` of what is left. `None` if that share is not enough.
    pub(crate) fn within<T>(
        &mut self,
        units: u64,
        job: impl FnOnce(&mut Self) -> Result<T, GaveUp>,
    ) -> Result<Option<T>, GaveUp> {
        // The job always gets its whole share, so that its answer depends on no budget or clock.
        let signals = Signals { deadline: None, ..self.signals.clone() };
        let mut share = Self { left: units, granted: units, signals, spent: None, ..*self };
        let answer = job(&mut share).ok();
        self.spend(units - share.left)?;
        Ok(answer)
    }

    /// Whether `units` more could be spent, the deadline aside.
    #[inline]
    pub(crate) fn allows(&self, units: u64) -> Result<(), GaveUp> {
        if self.signals.cancel.as_ref().is_some_and(CancelToken::is_cancelled) {
            return Err(GaveUp::Cancelled);
        }
        if units <= self.left { Ok(()) } else { Err(GaveUp::OutOfBudget) }
    }

    /// Whether there is still time.
    pub(crate) fn check_deadline(&self) -> Result<(), GaveUp> {
        match &self.signals.deadline {
            Some(Deadline(is_time_up)) if (is_time_up.0)() => Err(GaveUp::OutOfTime),
            _ => Ok(()),
        }
    }

    #[cold]
    fn poll(&mut self) -> Result<(), GaveUp> {
        self.check_deadline()?;
        self.next_poll = self.left.saturating_sub(self.default_units / POLLS);
        Ok(())
    }
}

impl Drop for Meter {
    #[inline]
    fn drop(&mut self) {
        if let Some(spent) = &self.spent {
            spent.add((self.granted - self.left) as f64 / self.default_units as f64);
        }
    }
}
