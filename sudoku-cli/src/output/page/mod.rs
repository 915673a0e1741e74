//! What a command writes on: the output and messages of one batch.

mod pace;
mod records;

use std::fmt::Display;
use std::io::Write;
use std::ops::Range;
use std::time::Instant;

use serde::Serialize;
use sudoku_core::{Alphabet, Board, Cell, Decoration, GridText, Language, Status, write_line};

use super::json::write_json;
use super::options::Format;
use super::outlet::Written;
use super::palette::Palette;
use super::sink::Sink;
use super::style::Style;
use crate::exit::Exit;
use crate::input::Entry;
use crate::streams::push_message;

pub struct Page<'a> {
    sink: &'a Sink,
    style: &'a Style,
    format: Format,
    /// That of the record being answered.
    alphabet: Alphabet,
    written: Written,
    /// The batch's places in the run, less those whose output the sink has.
    span: Range<u64>,
    started: Instant,
    /// How many of the batch's records have been begun.
    begun: usize,
    is_cut_short: bool,
}

impl<'a> Page<'a> {
    pub fn new(sink: &'a Sink, style: &'a Style) -> Self {
        Self {
            sink,
            style,
            format: style.format(false),
            alphabet: style.alphabet.unwrap_or_default(),
            written: Written::default(),
            span: 0..0,
            started: Instant::now(),
            begun: 0,
            is_cut_short: false,
        }
    }

    /// Says whether the batch is a lone puzzle, which settles the default format.
    pub fn set_lone(&mut self, is_lone: bool) {
        self.format = self.style.format(is_lone);
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// Whether records are written with [`put`](Self::put).
    pub fn has_fields(&self) -> bool {
        matches!(self.format, Format::Json | Format::Csv)
    }

    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// For a generated puzzle. A record of the input sets its own.
    pub fn set_alphabet(&mut self, alphabet: Alphabet) {
        self.alphabet = alphabet;
    }

    pub fn language(&self) -> &'a Language {
        &self.style.language
    }

    pub fn palette(&self) -> Palette {
        self.style.palette
    }

    /// Writes what comes before the run's first record.
    pub fn header(&mut self) {
        if self.format == Format::Csv {
            self.style.table().write_header(&mut self.written.out);
        }
    }

    /// Writes a record in JSON or CSV.
    pub fn put(&mut self, record: &impl Serialize) {
        match self.format {
            Format::Csv => self.style.table().write(record, &mut self.written.out),
            _ => write_json(record, &mut self.written.out),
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
        self.text(format_args!("!{status}"));
    }

    /// A message for standard error.
    pub fn say(&mut self, message: impl Display) {
        push_message(&mut self.written.messages, message);
    }

    /// A message for standard error that starts with where `entry` is.
    pub fn say_of(&mut self, entry: Entry<'_>, message: impl Display) {
        self.say(format_args!("{}: line {}: {message}", entry.place.file, entry.record.line()));
    }

    /// Makes the exit status at least `exit`.
    #[inline]
    pub fn raise(&mut self, exit: impl Into<Exit>) {
        self.written.exit = self.written.exit.max(exit.into());
    }

    /// Ends the run with `exit` once this page is written. Later pages are dropped.
    pub fn end_run(&mut self, exit: Exit) {
        self.raise(exit);
        self.written.is_last = true;
    }
}
