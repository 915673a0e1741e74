//! Going through a batch's records, and reporting those that fail.

use std::fmt::Display;

use sudoku_core::{ReadError, ReadErrorReport, ReadReport, Subject};

use super::Page;
use crate::exit::Exit;
use crate::input::{Batch, Entry, Place};
use crate::options::alphabet_for;
use crate::output::Format;

impl Page<'_> {
    /// Reports the bad records of `batch`, and calls `answer` for each good one, all in order.
    pub fn for_each(&mut self, batch: &Batch, answer: impl FnMut(Entry<'_>, &mut Self)) {
        self.for_each_paced(batch, |_| true, answer);
    }

    /// The same, where only the good records whose index `may_be_slow` need time.
    #[inline]
    pub fn for_each_paced(
        &mut self,
        batch: &Batch,
        may_be_slow: impl Fn(usize) -> bool,
        mut answer: impl FnMut(Entry<'_>, &mut Self),
    ) {
        self.set_lone(batch.is_lone);
        if let Err(error) = batch.opened() {
            self.say(error);
            self.raise(Exit::Failure);
        }
        for (place, item) in batch.items() {
            if !self.begin_record(item.is_ok() && may_be_slow(place.index)) {
                return;
            }
            if place.number == 1 {
                self.header();
            }
            match item {
                Ok(record) => {
                    self.alphabet = alphabet_for(record, self.style.alphabet.as_ref());
                    answer(Entry { place, record }, self);
                }
                Err(error) => self.bad_record(place, error),
            }
        }
        batch.warnings().for_each(|warning| self.say(warning));
    }

    fn bad_record(&mut self, place: Place<'_>, error: &ReadError) {
        let report = ReadErrorReport::new(place.number, place.file, error);
        self.say(format_args!("{}: {error}", place.file));
        self.raise(report.status);
        match self.format {
            Format::Json | Format::Csv => self.put(&report),
            // A fault of the whole input has no row to keep aligned.
            Format::Line | Format::Grid if error.line().is_none() => {}
            Format::Line | Format::Grid => self.no_board(report.status),
        }
    }

    /// Reports a record that was read but cannot be used as asked.
    pub fn refuse(&mut self, entry: Entry<'_>, why: impl Display) {
        self.fail(entry, &ReadReport::refused(self.subject(entry), why));
    }

    /// Writes the `report` of a record that came to nothing, and says why.
    pub fn fail(&mut self, entry: Entry<'_>, report: &ReadReport<'_>) {
        self.say_of(entry, report.error.as_deref().unwrap_or_default());
        self.raise(report.status);
        if self.has_fields() { self.put(report) } else { self.no_board(report.status) }
    }

    /// What a report on `entry` is about.
    pub fn subject<'e>(&self, entry: Entry<'e>) -> Subject<'e> {
        let subject = Subject::from(entry.record).number(entry.place.number);
        subject.alphabet(self.alphabet).language(self.style.language.clone())
    }
}
