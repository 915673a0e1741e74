//! Work on all cores, with the output in the order of the input.
//!
//! There is no reading or writing thread. Each worker takes the next batch and a ticket, answers
//! the batch on a [`Page`], and hands the page to the [`Sink`], which writes pages in ticket order.

use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use crate::input::{Batch, Batches};
use crate::output::{Page, Sink};
use crate::status::Exit;

/// Batches grow until one takes about this long: large for the lanes, and small for slow work.
const BATCH_TIME: Duration = Duration::from_millis(80);
const LARGEST_BATCH: usize = 4096;

/// More threads than this could only wait for each other.
const MOST_THREADS: usize = 512;

/// Answers every batch of the input. `answer` ends with [`Page::for_each`].
pub fn answer_input(
    mut batches: Batches,
    sink: &Sink,
    threads: usize,
    answer: impl Fn(&Batch, &mut Page<'_>) + Sync,
) -> Exit {
    let fill = |batch: &mut Batch, most| {
        let filled = batches.fill(batch, most);
        sink.note_first_record(batch);
        filled
    };
    run(sink, threads, fill, answer)
}

/// Calls `fill` for a batch of at most so many items until it says false, and answers each.
pub fn run<B: Default>(
    sink: &Sink,
    threads: usize,
    fill: impl FnMut(&mut B, usize) -> bool + Send,
    answer: impl Fn(&B, &mut Page<'_>) + Sync,
) -> Exit {
    let source = Mutex::new((fill, 0..));
    let take = |batch: &mut B, most| {
        let (fill, tickets) = &mut *source.lock().ok()?;
        if fill(batch, most) { tickets.next() } else { None }
    };
    let work = || {
        // Two, so that the first batch shows whether a puzzle is alone.
        let (mut batch, mut most, mut page) = (B::default(), 2, sink.page());
        while let Some(ticket) = take(&mut batch, most) {
            let started = Instant::now();
            page.begin(ticket);
            answer(&batch, &mut page);
            let growth = BATCH_TIME.div_duration_f64(started.elapsed()).min(4.0);
            most = ((most as f64 * growth) as usize).clamp(1, LARGEST_BATCH);
            page.finish();
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(MOST_THREADS) {
            // If the system has no more threads, those that did start do all the work.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    sink.close()
}
