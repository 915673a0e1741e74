//! Writes the workers' pages in ticket order.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::sync::{Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::{mem, process};

use indicatif::ProgressBar;
use sudoku_core::Alphabet;

use super::table::Table;
use super::{Format, Page, Palette, print};
use crate::input::Batch;
use crate::options::OutputOptions;
use crate::status::Exit;

/// How many bytes of finished pages may wait for a slow one, before the workers wait too.
const MOST_PARKED: usize = 8 << 20;

/// What a worker has written for one batch.
#[derive(Default)]
pub(super) struct Written {
    pub out: Vec<u8>,
    pub messages: String,
    pub exit: Exit,
    /// How far it moves the progress bar.
    pub progress: u64,
    /// Whether the run ends here, whatever the later pages hold.
    pub is_last: bool,
}

impl Written {
    pub fn size(&self) -> usize {
        self.out.len() + self.messages.len()
    }
}

#[derive(Default)]
struct Queue {
    next_ticket: u64,
    parked: BTreeMap<u64, Written>,
    parked_size: usize,
    exit: Exit,
    has_header: bool,
}

pub struct Sink {
    format: Option<Format>,
    pub(super) is_terminal: bool,
    pub(super) alphabet: Option<Alphabet>,
    pub(super) palette: Palette,
    columns: &'static [&'static str],
    table: OnceLock<Table>,
    progress: ProgressBar,
    queue: Mutex<Queue>,
    turn: Condvar,
}

impl Sink {
    /// `columns` are the command's own fields that CSV has.
    pub fn new(options: &OutputOptions, columns: &'static [&'static str]) -> Self {
        Self {
            format: options.format,
            is_terminal: io::stdout().is_terminal(),
            alphabet: options.look.alphabet,
            palette: options.look.palette(),
            columns,
            table: OnceLock::new(),
            progress: ProgressBar::hidden(),
            queue: Mutex::default(),
            turn: Condvar::new(),
        }
    }

    #[must_use]
    pub fn with_progress(self, progress: ProgressBar) -> Self {
        Self { progress, ..self }
    }

    pub fn page(&self) -> Page<'_> {
        Page::new(self)
    }

    /// The first record of the input fixes the `meta.` columns.
    pub fn note_first_record(&self, batch: &Batch) {
        if let Some((_, first)) = batch.items().next() {
            let names = first.into_iter().flat_map(|record| record.meta().map(|(name, _)| name));
            self.table.get_or_init(|| Table::for_input(self.columns, names));
        }
    }

    /// The outcome of the whole run.
    pub fn close(&self) -> Exit {
        self.progress.finish_and_clear();
        self.lock().exit
    }

    pub(super) fn format(&self, is_lone: bool) -> Format {
        self.format.unwrap_or(if is_lone && self.is_terminal { Format::Grid } else { Format::Line })
    }

    pub(super) fn table(&self) -> &Table {
        self.table.get_or_init(|| Table::new(self.columns))
    }

    /// Writes the start of a page that is still growing, once its turn has come.
    pub(super) fn spill(&self, ticket: u64, written: &mut Written) {
        self.write(&mut self.wait(|queue| queue.next_ticket == ticket), written);
    }

    /// Takes a finished page, and leaves an empty one.
    pub(super) fn finish(&self, ticket: u64, written: &mut Written) {
        let mut queue =
            self.wait(|queue| queue.next_ticket == ticket || queue.parked_size < MOST_PARKED);
        if queue.next_ticket != ticket {
            queue.parked_size += written.out.capacity() + written.messages.capacity();
            queue.parked.insert(ticket, mem::take(written));
            return;
        }
        self.write(&mut queue, written);
        queue.next_ticket += 1;
        while let Some(mut next) = queue.pop_next() {
            self.write(&mut queue, &mut next);
        }
        self.turn.notify_all();
    }

    fn write(&self, queue: &mut Queue, written: &mut Written) {
        let mut header = Vec::new();
        if self.format == Some(Format::Csv) && !queue.has_header && !written.out.is_empty() {
            self.table().write_header(&mut header);
            queue.has_header = true;
        }
        self.progress.suspend(|| {
            print(&header);
            print(&written.out);
            let _ = io::stderr().write_all(written.messages.as_bytes());
        });
        self.progress.inc(mem::take(&mut written.progress));
        written.out.clear();
        written.messages.clear();
        queue.exit = queue.exit.max(written.exit);
        if written.is_last {
            self.progress.finish_and_clear();
            process::exit(queue.exit.code().into());
        }
    }

    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait(&self, until: impl Fn(&Queue) -> bool) -> MutexGuard<'_, Queue> {
        let waited = self.turn.wait_while(self.lock(), |queue| !until(queue));
        waited.unwrap_or_else(PoisonError::into_inner)
    }
}

impl Queue {
    fn pop_next(&mut self) -> Option<Written> {
        let written = self.parked.remove(&self.next_ticket)?;
        self.parked_size -= written.out.capacity() + written.messages.capacity();
        self.next_ticket += 1;
        Some(written)
    }
}
