//! What stops a call early: its timeout, and Ctrl-C.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use sudoku_core::Budget;

/// How often Python is asked for signals. Each time takes the GIL.
pub const LISTEN_EVERY: Duration = Duration::from_millis(25);

/// Clones share one state.
#[derive(Clone)]
pub struct Alarm(Arc<State>);

struct State {
    started: Instant,
    /// How many times `LISTEN_EVERY` had passed when Python was last asked.
    turn: AtomicU64,
    raised: OnceLock<PyErr>,
}

impl Alarm {
    pub fn new() -> Self {
        Self(Arc::new(State {
            started: Instant::now(),
            turn: AtomicU64::new(0),
            raised: OnceLock::new(),
        }))
    }

    /// Whether the call is to stop.
    pub fn has_rung(&self, timeout: Option<f64>) -> bool {
        self.0.raised.get().is_some()
            || timeout.is_some_and(|it| self.0.started.elapsed().as_secs_f64() >= it)
    }

    /// `budget`, for work on other threads while the calling one listens.
    pub fn limiting(&self, budget: Budget, timeout: Option<f64>) -> Budget {
        let alarm = self.clone();
        budget.until(move || alarm.has_rung(timeout))
    }

    /// `budget`, for work on the calling thread, and on any that help it.
    pub fn listening(&self, budget: Budget, timeout: Option<f64>) -> Budget {
        let (alarm, caller) = (self.clone(), thread::current().id());
        budget.until(move || {
            if thread::current().id() == caller {
                alarm.listen();
            }
            alarm.has_rung(timeout)
        })
    }

    /// Runs Python's signal handlers, if that is due. They run only on the main thread.
    pub fn listen(&self) {
        let turn = self.0.started.elapsed().div_duration_f64(LISTEN_EVERY) as u64;
        if turn > self.0.turn.swap(turn, Ordering::Relaxed)
            && let Some(Err(error)) = Python::try_attach(|py| py.check_signals())
        {
            self.0.raised.get_or_init(|| error);
        }
    }

    /// What a signal's handler raised, such as `KeyboardInterrupt`.
    pub fn interruption(&self) -> PyResult<()> {
        self.0.raised.get().map_or(Ok(()), |error| Err(Python::attach(|py| error.clone_ref(py))))
    }
}
