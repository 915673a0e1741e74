//! Writing what is finished and in order.

use std::mem;

use super::progress::Progress;
use crate::exit::Exit;
use crate::streams::print_and_say;

/// What a worker has written for some consecutive records.
#[derive(Default)]
pub(super) struct Written {
    pub out: Vec<u8>,
    pub messages: String,
    pub exit: Exit,
    pub records: u64,
    /// Whether the run ends here, whatever the later records hold.
    pub is_last: bool,
}

impl Written {
    pub fn size(&self) -> usize {
        self.out.len() + self.messages.len()
    }

    /// Moves `later` to the end of this, unless the run has ended, and leaves it empty.
    pub fn append(&mut self, later: &mut Self) {
        if !self.is_last {
            if self.out.is_empty() {
                mem::swap(&mut self.out, &mut later.out);
            }
            self.out.extend_from_slice(&later.out);
            self.messages.push_str(&later.messages);
            self.exit = self.exit.max(later.exit);
            self.records += later.records;
            self.is_last = later.is_last;
        }
        later.out.clear();
        later.messages.clear();
        (later.records, later.is_last) = (0, false);
    }
}

pub(super) struct Outlet {
    /// Gathered, so that a quick record does not cost a system call.
    pub ready: Written,
    pub progress: Progress,
}

impl Outlet {
    pub fn flush(&mut self) {
        let Self { ready, progress } = self;
        progress.add(mem::take(&mut ready.records));
        if ready.size() > 0 {
            progress.suspend(|| print_and_say(&ready.out, &ready.messages, ready.exit));
            ready.out.clear();
            ready.messages.clear();
        }
    }
}
