//! A batch's work, shared between threads that run without the GIL.

use std::num::NonZeroUsize;
use std::sync::{Mutex, mpsc};
use std::thread;

use pyo3::prelude::*;
use sudoku_calls::{Failure, Options};
use sudoku_core::Budget;

use crate::alarm::{Alarm, LISTEN_EVERY};

pub struct Workers {
    pub count: usize,
    /// The budget of each puzzle. It ends when the call is to stop.
    pub budget: Budget,
    alarm: Alarm,
    timeout: Option<f64>,
    /// Whether no job is begun after the timeout. Otherwise each still gets its status.
    leaves_late_jobs: bool,
}

impl Workers {
    /// Takes `threads`, `timeout` and `budget` out of `options`.
    pub fn new(options: &mut Options) -> Result<Self, Failure> {
        let threads = options.take::<NonZeroUsize>("threads")?;
        let count = threads.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from);
        let (alarm, timeout) = (Alarm::new(), options.timeout()?);
        let budget = alarm.limiting(options.budget()?, timeout);
        Ok(Self { count, budget, alarm, timeout, leaves_late_jobs: false })
    }

    /// Begins no job after the timeout, so the last jobs may have no result.
    pub fn leaving_late_jobs(self) -> Self {
        Self { leaves_late_jobs: true, ..self }
    }

    /// The result of each job, in order.
    pub fn run<J: Send, R: Send>(
        &self,
        py: Python<'_>,
        jobs: impl ExactSizeIterator<Item = J> + Send,
        work: impl Fn(J) -> R + Sync,
    ) -> PyResult<Vec<R>> {
        let (threads, mut results) = (self.count.min(jobs.len()), Vec::new());
        let queue = Mutex::new(jobs.enumerate());
        let timeout = self.timeout.filter(|_| self.leaves_late_jobs);
        // The alarm is asked first, so that every job that was taken is done.
        let next = || (!self.alarm.has_rung(timeout)).then(|| queue.lock().ok()?.next())?;
        py.detach(|| {
            thread::scope(|scope| {
                let (done, finished) = mpsc::channel();
                for done in vec![done; threads] {
                    let (next, work) = (&next, &work);
                    scope.spawn(move || {
                        std::iter::from_fn(next)
                            .try_for_each(|(at, job)| done.send((at, work(job))))
                            .is_ok()
                    });
                }
                loop {
                    match finished.recv_timeout(LISTEN_EVERY) {
                        Err(mpsc::RecvTimeoutError::Disconnected) => break,
                        result => results.extend(result),
                    }
                    self.alarm.listen();
                }
            });
        });
        self.alarm.interruption()?;
        results.sort_unstable_by_key(|result| result.0);
        Ok(results.into_iter().map(|result| result.1).collect())
    }
}
