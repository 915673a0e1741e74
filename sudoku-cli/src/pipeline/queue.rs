//! Handing out the work, earliest first.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// Consecutive records that one worker answers.
pub trait Records: Default + Send {
    fn count(&self) -> usize;

    /// Whether it is a single record, with no other known to follow.
    fn is_lone(&self) -> bool;

    /// Keeps the first `at`, and gives the rest.
    fn split_off(&mut self, at: usize) -> Self;
}

#[derive(Default)]
pub(super) struct Job<R> {
    pub records: R,
    /// Its places in the run: one for each record, and perhaps one more for its last messages.
    pub span: Range<u64>,
}

impl<R: Records> Job<R> {
    pub fn split_off(&mut self, at: usize) -> Self {
        let middle = self.span.start + at as u64;
        let span = middle..std::mem::replace(&mut self.span.end, middle);
        Self { records: self.records.split_off(at), span }
    }
}

pub(super) struct Queue<R, F> {
    /// What fills a job with new records, and the next free place. It has a lock of its own, as
    /// it may wait long for input.
    source: Mutex<(F, u64)>,
    state: Mutex<State<R>>,
    changed: Condvar,
}

#[derive(Default)]
struct State<R> {
    /// What slow jobs have left undone, by its first place.
    returned: BTreeMap<u64, Job<R>>,
    /// How many jobs are being answered.
    at_work: usize,
    is_exhausted: bool,
}

impl<R: Records, F: FnMut(&mut R, usize) -> bool> Queue<R, F> {
    /// `fill` puts up to so many new records in its argument, and says false after the last.
    pub fn new(fill: F) -> Self {
        Self { source: Mutex::new((fill, 0)), state: Mutex::default(), changed: Condvar::new() }
    }

    /// Puts up to `most` records in `job`. False when there will be no more.
    pub fn take(&self, job: &mut Job<R>, most: usize) -> bool {
        loop {
            // With the input at its end, a worker stays for what the others may yet return.
            let is_idle = |state: &mut State<R>| {
                state.is_exhausted && state.returned.is_empty() && state.at_work > 0
            };
            let waited = self.changed.wait_while(lock(&self.state), is_idle);
            let mut state = waited.unwrap_or_else(PoisonError::into_inner);
            if let Some((_, first)) = state.returned.pop_first() {
                *job = first;
                if job.records.count() > most {
                    let rest = job.split_off(most);
                    state.returned.insert(rest.span.start, rest);
                }
                state.at_work += 1;
                return true;
            }
            if state.is_exhausted {
                return false;
            }
            drop(state);
            if self.read(job, most) {
                return true;
            }
        }
    }

    fn read(&self, job: &mut Job<R>, most: usize) -> bool {
        let (fill, next) = &mut *lock(&self.source);
        let is_filled = fill(&mut job.records, most);
        job.span = *next..*next + job.records.count() as u64 + 1;
        *next = job.span.end;
        let mut state = lock(&self.state);
        state.at_work += usize::from(is_filled);
        state.is_exhausted = !is_filled;
        is_filled
    }

    /// Notes that a job is over, but for its `rest`.
    pub fn finish(&self, rest: Option<Job<R>>) {
        let mut state = lock(&self.state);
        state.returned.extend(rest.map(|job| (job.span.start, job)));
        state.at_work -= 1;
        if state.is_exhausted {
            self.changed.notify_all();
        }
    }

    pub fn is_at_work(&self) -> bool {
        lock(&self.state).at_work > 0
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
