//! Keeping pace with the other workers.

use std::ops::Range;
use std::time::{Duration, Instant};

use super::Page;

/// A page that grows past this is written as it goes, so that endless output needs no memory.
const SPILL_AT: usize = 1 << 20;

/// A batch that has taken this long starts no more slow records: the rest are shared out again.
const OVERDUE: Duration = Duration::from_millis(250);

impl Page<'_> {
    /// Starts on a batch that has the places of `span`.
    pub fn begin(&mut self, span: Range<u64>) {
        (self.span, self.started, self.begun, self.is_cut_short) = (span, Instant::now(), 0, false);
    }

    /// Asks to start on the batch's next record. Before one that `may_be_slow`, the finished ones
    /// go to the sink; and if the batch is overdue the answer is no, and the caller must stop.
    #[inline]
    pub fn begin_record(&mut self, may_be_slow: bool) -> bool {
        if may_be_slow && self.begun > 0 {
            self.is_cut_short = self.started.elapsed() > OVERDUE;
            if self.is_cut_short {
                return false;
            }
            self.hand_over(self.written.records, false);
        }
        self.begun += 1;
        self.written.records += 1;
        true
    }

    /// How many records were answered, if that is not all of them.
    pub fn cut_short_at(&self) -> Option<usize> {
        self.is_cut_short.then_some(self.begun)
    }

    /// Has the rest of the page written as soon as its turn comes, and says how long it took.
    pub fn finish(&mut self) -> Duration {
        let (took, rest) = (self.started.elapsed(), self.span.end - self.span.start);
        self.hand_over(if self.is_cut_short { self.written.records } else { rest }, true);
        took
    }

    fn hand_over(&mut self, places: u64, flush: bool) {
        let start = self.span.start;
        self.span.start += places;
        self.sink.take(start..self.span.start, &mut self.written, flush);
    }

    #[inline]
    pub(super) fn spill_if_large(&mut self) {
        if self.written.size() > SPILL_AT {
            // The record being written stays counted, as its place is not yet given up.
            let records = std::mem::take(&mut self.written.records);
            self.hand_over(0, true);
            self.written.records = records;
        }
    }
}
