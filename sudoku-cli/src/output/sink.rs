//! Putting the workers' output in the order of the input.
//!
//! Every record has a place in the run, and output comes with the span of places that it covers.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use sudoku_core::CancelToken;

use super::outlet::{Outlet, Written};
use super::progress::Progress;
use crate::exit::Exit;

/// How many bytes of finished output may wait for a slow record, before the workers wait too.
const MOST_PARKED: usize = 8 << 20;

/// How many bytes of output in order may wait for the next flush.
const MOST_READY: usize = 1 << 16;

pub struct Sink {
    order: Mutex<PageOrder>,
    turn: Condvar,
    ended: CancelToken,
}

struct PageOrder {
    /// The first place whose output has not come.
    next: u64,
    /// Output that came early, by its first place, with the place after its last.
    parked: BTreeMap<u64, (u64, Written)>,
    parked_size: usize,
    outlet: Outlet,
}

impl Sink {
    /// `total` is the number of records, if that is known.
    pub fn new(total: Option<u64>) -> Self {
        let outlet = Outlet { ready: Written::default(), progress: Progress::new(total) };
        let order = PageOrder { next: 0, parked: BTreeMap::new(), parked_size: 0, outlet };
        Self { order: Mutex::new(order), turn: Condvar::new(), ended: CancelToken::new() }
    }

    /// Cancelled once a record has ended the run, so that nothing after it will be written.
    pub fn ended(&self) -> &CancelToken {
        &self.ended
    }

    /// Whether a [`tick`](Self::tick) could ever draw a progress bar.
    pub fn can_show_progress(&self) -> bool {
        Progress::can_show()
    }

    /// Writes all that is in order, and moves the progress bar.
    pub fn tick(&self, is_at_work: bool) {
        let outlet = &mut self.lock().outlet;
        outlet.flush();
        outlet.progress.tick(is_at_work);
    }

    /// The outcome of the whole run.
    pub fn close(&self) -> Exit {
        let outlet = &mut self.lock().outlet;
        outlet.progress.hide();
        outlet.flush();
        outlet.ready.exit
    }

    /// Takes the output of `span`, and leaves `written` empty. With an empty span it is the start
    /// of a record that is still growing, and waits for its turn.
    pub(super) fn take(&self, span: Range<u64>, written: &mut Written, flush: bool) {
        let must_wait = |order: &mut PageOrder| {
            order.next != span.start && (span.is_empty() || order.parked_size > MOST_PARKED)
        };
        let waited = self.turn.wait_while(self.lock(), must_wait);
        let order = &mut *waited.unwrap_or_else(PoisonError::into_inner);
        if order.next != span.start {
            return order.park(span, written);
        }
        order.outlet.ready.append(written);
        order.next = span.end;
        while let Some((end, mut parked)) = order.parked.remove(&order.next) {
            order.parked_size -= parked.size();
            order.outlet.ready.append(&mut parked);
            order.next = end;
        }
        if order.outlet.ready.is_last {
            self.ended.cancel();
        }
        if flush || order.outlet.ready.size() > MOST_READY {
            order.outlet.flush();
            // Until its worker finishes a page, nobody else's turn can come.
            self.turn.notify_all();
        }
    }

    fn lock(&self) -> MutexGuard<'_, PageOrder> {
        self.order.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl PageOrder {
    /// Neighbouring spans are joined, which keeps the map small.
    fn park(&mut self, span: Range<u64>, written: &mut Written) {
        let before = self.parked.range(..span.start).next_back();
        let start =
            before.filter(|(_, (end, _))| *end == span.start).map_or(span.start, |it| *it.0);
        let (end, parked) = self.parked.entry(start).or_default();
        self.parked_size -= parked.size();
        parked.append(written);
        self.parked_size += parked.size();
        *end = span.end;
    }
}
