//! What a command writes on: the output and messages of one batch.

use std::fmt::Display;
use std::io::Write;

use sudoku_core::{Alphabet, Board, Cell, Decoration, GridText, ReadError, write_line};

use super::sink::{Sink, Written};
use super::{Fields, Format, Palette, push_message};
use crate::input::{Batch, Entry, Place};
use crate::status::{Exit, Status};

/// A page that grows past this is written as it goes, so that endless output needs no memory.
const SPILL_AT: usize = 1 << 20;

pub struct Page<'a> {
    sink: &'a Sink,
    ticket: u64,
    format: Format,
    /// That of the record being answered.
    alphabet: Alphabet,
    written: Written,
}

impl<'a> Page<'a> {
    pub(super) fn new(sink: &'a Sink) -> Self {
        let alphabet = sink.alphabet.unwrap_or_default();
        Self { sink, ticket: 0, format: sink.format(false), alphabet, written: Written::default() }
    }

    pub fn begin(&mut self, ticket: u64) {
        self.ticket = ticket;
    }

    pub fn finish(&mut self) {
        self.sink.finish(self.ticket, &mut self.written);
    }

    /// Says whether the batch is a lone puzzle, which settles the default format.
    pub fn set_lone(&mut self, is_lone: bool) {
        self.format = self.sink.format(is_lone);
    }

    /// Reports the bad records of `batch`, and calls `answer` for each good one, all in order.
    #[inline]
    pub fn for_each(&mut self, batch: &Batch, mut answer: impl FnMut(Entry<'_>, &mut Self)) {
        self.set_lone(batch.is_lone);
        if let Some(error) = &batch.cannot_open {
            self.say(format_args!("{}: {error}", batch.file));
            self.raise(Exit::Failure);
        }
        for (place, item) in batch.items() {
            match item {
                Ok(record) => {
                    self.alphabet = self.sink.alphabet.unwrap_or_else(|| record.alphabet());
                    answer(Entry { place, record }, self);
                }
                Err(error) => self.bad_record(place, error),
            }
        }
        for warning in &batch.warnings {
            self.say(format_args!("{}: warning: {warning}", batch.file));
        }
    }

    fn bad_record(&mut self, place: Place<'_>, error: &ReadError) {
        let status = Status::from(error);
        self.say(format_args!("{}: {error}", place.file));
        self.raise(status.exit());
        match self.format {
            Format::Json | Format::Csv => self.put(Fields::of_bad_record(place, status, error)),
            // A fault of the whole input has no row to keep aligned.
            Format::Line | Format::Grid if error.line().is_none() => {}
            Format::Line | Format::Grid => self.no_board(status),
        }
    }

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    pub fn palette(&self) -> Palette {
        self.sink.palette
    }

    /// The fields that every command gives for `entry`.
    pub fn fields(&self, entry: Entry<'_>, status: Status) -> Fields {
        Fields::of_entry(entry, status, self.alphabet)
    }

    /// Writes a record in JSON or CSV.
    pub fn put(&mut self, fields: Fields) {
        match self.format {
            Format::Csv => self.sink.table().write(fields, &mut self.written.out),
            _ => fields.write_json(&mut self.written.out),
        }
        self.spill_if_large();
    }

    /// Writes `text` and a line end.
    pub fn text(&mut self, text: impl Display) {
        writeln!(self.written.out, "{text}").expect("writing to memory cannot fail");
        self.spill_if_large();
    }

    /// Writes `board` in line form.
    #[inline]
    pub fn line(&mut self, board: &Board) {
        write_line(board, self.alphabet, &mut self.written.out);
        self.written.out.push(b'\n');
        self.spill_if_large();
    }

    /// Draws `board`, with a blank line after it.
    pub fn grid<'b>(&mut self, board: &'b Board, decorate: impl Fn(Cell) -> Decoration<'b> + 'b) {
        let grid = GridText::new(board, self.alphabet).decorate(decorate);
        self.text(format_args!("{grid}\n"));
    }

    /// Holds the place of a record that has no board to print.
    pub fn no_board(&mut self, status: Status) {
        self.text(format_args!("!{}", status.name()));
    }

    /// Writes a record that has only its status, in any format.
    pub fn no_answer(&mut self, entry: Entry<'_>, status: Status) {
        match self.format {
            Format::Json | Format::Csv => self.put(self.fields(entry, status)),
            Format::Line | Format::Grid => self.no_board(status),
        }
    }

    /// A message for standard error.
    pub fn say(&mut self, message: impl Display) {
        push_message(&mut self.written.messages, message);
    }

    /// A message for standard error that starts with where `entry` is.
    pub fn say_of(&mut self, entry: Entry<'_>, message: impl Display) {
        self.say(format_args!("{}: line {}: {message}", entry.place.file, entry.record.line()));
    }

    /// Reports a record that was read but cannot be used as asked.
    pub fn refuse(&mut self, entry: Entry<'_>, why: impl Display) {
        self.say_of(entry, &why);
        self.raise(Exit::Failure);
        match self.format() {
            Format::Json | Format::Csv => {
                self.put(self.fields(entry, Status::Unreadable).with("error", why.to_string()));
            }
            Format::Line | Format::Grid => self.no_board(Status::Unreadable),
        }
    }

    /// Makes the exit status at least `exit`.
    #[inline]
    pub fn raise(&mut self, exit: Exit) {
        self.written.exit = self.written.exit.max(exit);
    }

    /// Moves the progress bar on by one.
    pub fn tick(&mut self) {
        self.written.progress += 1;
    }

    /// Ends the run with `exit` once this page is written. Later pages are dropped.
    pub fn end_run(&mut self, exit: Exit) {
        self.raise(exit);
        self.written.is_last = true;
    }

    #[inline]
    fn spill_if_large(&mut self) {
        if self.written.size() > SPILL_AT {
            self.sink.spill(self.ticket, &mut self.written);
        }
    }
}
