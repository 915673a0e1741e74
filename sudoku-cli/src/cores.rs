//! Lending idle cores to one long search.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

/// How often a long search looks for an idle core.
const LOOK_EVERY: Duration = Duration::from_millis(2);

/// How many threads are searching.
static BUSY: AtomicUsize = AtomicUsize::new(0);

/// While it lives, its thread counts as searching.
pub struct Busy(());

impl Busy {
    pub fn start() -> Self {
        BUSY.fetch_add(1, Relaxed);
        Self(())
    }

    fn if_fewer_than(threads: usize) -> Option<Self> {
        let one_more = |busy| (busy < threads).then_some(busy + 1);
        BUSY.fetch_update(Relaxed, Relaxed, one_more).ok().map(|_| Self(()))
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        BUSY.fetch_sub(1, Relaxed);
    }
}

/// Runs `job` here, and on another thread for each of `threads` that falls idle meanwhile. While
/// every one has a puzzle of its own, splitting this one would only add work.
pub fn share(threads: usize, job: &(dyn Fn() + Sync)) {
    let is_done = &AtomicBool::new(false);
    thread::scope(|scope| {
        let recruit = move || {
            while !is_done.load(Relaxed) {
                let help = |busy: Busy| {
                    thread::Builder::new().spawn_scoped(scope, move || {
                        job();
                        drop(busy);
                    })
                };
                if Busy::if_fewer_than(threads).is_none_or(|busy| help(busy).is_err()) {
                    thread::park_timeout(LOOK_EVERY);
                }
            }
        };
        // Without a thread to spare, this one does it all.
        let recruiter = thread::Builder::new().spawn_scoped(scope, recruit);
        job();
        is_done.store(true, Relaxed);
        recruiter.iter().for_each(|it| it.thread().unpark());
    });
}
