//! What one thread does: take a batch, answer it, and size the next.

use std::time::Duration;

use super::queue::{Job, Queue, Records};
use crate::output::Page;

/// Batches grow until one takes about this long: large for the lanes, and small for slow work.
const BATCH_TIME: Duration = Duration::from_millis(80);
const LARGEST_BATCH: usize = 4096;

pub(super) struct Worker<'a, R, F, A> {
    queue: &'a Queue<R, F>,
    answer: &'a A,
    page: Page<'a>,
    job: Job<R>,
    /// How many records the next batch may have.
    most: usize,
}

impl<'a, R, F, A> Worker<'a, R, F, A>
where
    R: Records,
    F: FnMut(&mut R, usize) -> bool,
    A: Fn(&R, &mut Page<'_>),
{
    pub fn new(queue: &'a Queue<R, F>, answer: &'a A, page: Page<'a>) -> Self {
        // Two, so that the first batch shows whether a puzzle is alone.
        Self { queue, answer, page, job: Job::default(), most: 2 }
    }

    /// Answers for as long as the run may have just one record. True if it has more, and then the
    /// batch that showed it is left for [`answer_batch`](Self::answer_batch).
    pub fn answer_lone_record(&mut self) -> bool {
        let mut seen = 0;
        while self.queue.take(&mut self.job, self.most) {
            let count = self.job.records.count();
            seen += count;
            if seen > 1 || count == 1 && !self.job.records.is_lone() {
                return true;
            }
            self.answer_batch();
        }
        false
    }

    /// Answers batches until there are no more.
    pub fn answer_all(&mut self) {
        while self.queue.take(&mut self.job, self.most) {
            self.answer_batch();
        }
    }

    /// Answers the batch that was taken last, or gives back to the queue what it has no time for.
    pub fn answer_batch(&mut self) {
        let Self { queue, answer, page, job, most } = self;
        page.begin(job.span.clone());
        answer(&job.records, page);
        queue.finish(page.cut_short_at().map(|at| job.split_off(at)));
        let growth = BATCH_TIME.div_duration_f64(page.finish()).min(4.0);
        *most = match page.cut_short_at() {
            Some(_) => 1,
            None => ((*most as f64 * growth) as usize).clamp(1, LARGEST_BATCH),
        };
    }
}
