//! Work on all cores, with the output in the order of the input.
//!
//! There is no reading or writing thread. Each worker takes a batch from the `queue` and answers it
//! on a [`Page`], whose output the [`Sink`] puts in order. A batch that turns out slow goes back to
//! the queue, so the workers stay together at the front and few finished answers have to wait.
//!
//! Starting threads takes longer than solving a puzzle, so a run of one record starts no workers.

mod queue;
mod worker;

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{process, thread};

use crate::exit::Exit;
use crate::input::{Batch, Batches};
use crate::output::{Page, Sink, Style};
use crate::work::WorkOptions;
use queue::Queue;
pub use queue::Records;
use worker::Worker;

/// How long an answer whose turn has come may stay unwritten.
const TICK: Duration = Duration::from_millis(100);

/// More threads than this could only wait for each other.
const MOST_THREADS: usize = 512;

impl Records for Batch {
    fn count(&self) -> usize {
        self.len()
    }

    fn is_lone(&self) -> bool {
        self.is_lone
    }

    fn split_off(&mut self, at: usize) -> Self {
        Batch::split_off(self, at)
    }
}

/// Answers every batch of the input. `answer` ends with [`Page::for_each`].
pub fn answer_input(
    mut batches: Batches,
    style: &Style,
    work: &WorkOptions,
    answer: impl Fn(&Batch, &mut Page<'_>) + Sync,
) -> Exit {
    let fill = |batch: &mut Batch, most| {
        let filled = batches.fill(batch, most);
        style.note_first_record(batch);
        filled
    };
    run(&Sink::new(None), style, work, fill, answer)
}

/// Calls `fill` for a batch of at most so many records until it says false, and answers each.
pub fn run<R: Records>(
    sink: &Sink,
    style: &Style,
    work: &WorkOptions,
    mut fill: impl FnMut(&mut R, usize) -> bool + Send,
    answer: impl Fn(&R, &mut Page<'_>) + Sync,
) -> Exit {
    let queue =
        Queue::new(|records: &mut R, most| !sink.ended().is_cancelled() && fill(records, most));
    let new_worker = || Worker::new(&queue, &answer, Page::new(sink, style));
    let tick = || sink.tick(queue.is_at_work());

    let mut first = new_worker();
    // No finished answer can be waiting behind a lone record, so only a progress bar needs ticks.
    let has_more = match sink.can_show_progress() {
        true => with_ticks(tick, || first.answer_lone_record()),
        false => first.answer_lone_record(),
    };
    if has_more {
        with_ticks(tick, || {
            thread::scope(|scope| {
                for _ in 1..work.threads().min(MOST_THREADS) {
                    let help = || exit_on_panic(|| new_worker().answer_all());
                    // If the system has no more threads, those that did start do all the work.
                    let _ = thread::Builder::new().spawn_scoped(scope, help);
                }
                exit_on_panic(|| {
                    first.answer_batch();
                    first.answer_all();
                });
            });
        });
    }
    sink.close()
}

/// The other workers would wait for ever for the page of one that has panicked.
fn exit_on_panic(job: impl FnOnce()) {
    panic::catch_unwind(AssertUnwindSafe(job)).unwrap_or_else(|_| process::exit(101));
}

/// Calls `tick` every so often while `job` runs.
pub fn with_ticks<T>(tick: impl Fn() + Send, job: impl FnOnce() -> T) -> T {
    thread::scope(|scope| {
        let (_running, done) = mpsc::channel::<()>();
        // Without a thread to spare, output waits for the end of its batch.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            while done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                tick();
            }
        });
        job()
    })
}
