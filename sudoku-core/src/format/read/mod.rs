//! Lines to records.
//!
//! [`Parser`] sends each line to a JSON or XML `document`, or to `text`, which recognises all the
//! other kinds. No kind is found by counting digits until there are enough: each works by line,
//! and then by field.

mod binary;
mod cells;
mod clean;
mod document;
mod fault;
#[cfg(any(feature = "csv", feature = "json"))]
mod fields;
mod grid;
#[cfg(feature = "json")]
mod json;
mod line;
mod names;
#[cfg(feature = "xml")]
mod opensudoku;
mod output;
mod prose;
mod sdk;
mod simple_sudoku;
mod symbols;
mod table;
mod text;

use std::borrow::Cow;

use clean::Line;
use document::{Document, Records, Syntax};
use output::{Item, Output};
use text::Text;

use super::limits::LONG_LINE;
use super::options::Options;
use super::source::Piece;
use super::{InputFormat, ReadError, ReadErrorKind, ReadWarning};

/// Takes lines as they come, and has records ready as soon as their lines allow.
#[derive(Default)]
pub(super) struct Parser {
    pub options: Options,
    out: Output,
    text: Text,
    document: Option<Document>,
    /// What is left of the last document's records.
    records: Option<Records>,
    /// The number of the last line that has begun.
    line: u64,
    is_within_line: bool,
    /// A line has held a whole JSON object, so one that does not is a bad record.
    is_json_lines: bool,
    has_content: bool,
}

impl Parser {
    pub fn push(&mut self, piece: Piece<'_>) {
        if !std::mem::replace(&mut self.is_within_line, !piece.ends_line) {
            self.line += 1;
        }
        self.has_content = self.has_content || !piece.bytes.trim_ascii().is_empty();
        if let Some(found) = (self.line == 1).then(|| binary::signature(piece.bytes)).flatten()
            && self.document.is_none()
        {
            return self.out.abort(ReadError::new(ReadErrorKind::NotText { found }));
        }
        if self.document.as_ref().is_some_and(|document| document.is_cut_off_by(piece.bytes)) {
            self.end_document();
        }
        if self.document.is_none() {
            self.start_document(piece.bytes);
        }
        let Some(document) = &mut self.document else { return self.push_text(piece) };
        if let Err(kind) = document.push(piece) {
            self.document = None;
            self.abort(ReadError::new(kind).on_line(self.line));
        } else if piece.ends_line
            && (document.is_whole() || (self.is_json_lines && document.is_json_line()))
        {
            self.end_document();
        }
    }

    /// Hears that the input has nothing more for now, and may be waiting for an answer.
    pub fn pause(&mut self) {
        self.text.pause(&self.options, &mut self.out);
    }

    /// Hears that the input has ended. It is told again until the end [is due](Self::is_due).
    pub fn finish(&mut self) {
        if self.document.is_some() {
            return self.end_document();
        }
        self.text.end(&self.options, &mut self.out);
        self.out.warnings.extend(self.text.check_count(self.out.count));
        if self.out.count == 0 {
            let kind =
                if self.has_content { ReadErrorKind::NoPuzzle } else { ReadErrorKind::Empty };
            self.out.push(Err(ReadError::new(kind)));
        }
        self.out.is_closed = true;
    }

    /// Ends the input with `error`, after the records that are held.
    pub fn abort(&mut self, error: ReadError) {
        self.text.end(&self.options, &mut self.out);
        self.out.abort(error);
    }

    /// Whether [`pop`](Self::pop) has its answer: an item, or the end.
    pub fn is_due(&mut self) -> bool {
        if self.out.is_empty()
            && let Some(records) = &mut self.records
        {
            match records.next() {
                Some(item) => self.out.push(item),
                None => self.records = None,
            }
        }
        self.out.is_closed || !self.out.is_empty()
    }

    pub fn pop(&mut self) -> Option<Item> {
        self.out.pop()
    }

    /// Whether a plain 9x9 line would be the next item, and need only be counted.
    pub fn takes_plain_lines(&self) -> bool {
        self.text.is_idle()
            && self.out.is_empty()
            && !self.out.is_closed
            && self.document.is_none()
            && self.records.is_none()
            && self.options.format != InputFormat::Json
            && self.options.format != InputFormat::Sukaku
    }

    /// Counts a plain line that the reader has taken itself, and returns its number.
    #[inline]
    pub fn count_plain_line(&mut self) -> u64 {
        self.out.count += 1;
        self.line += 1;
        self.line
    }

    pub fn take_warnings(&mut self) -> Vec<ReadWarning> {
        std::mem::take(&mut self.out.warnings)
    }

    fn push_text(&mut self, piece: Piece<'_>) {
        let raw = str::from_utf8(piece.bytes)
            .map_or_else(|_| String::from_utf8_lossy(piece.bytes), Cow::from);
        if binary::is_binary(piece.bytes, matches!(raw, Cow::Borrowed(_))) {
            let error = ReadError::new(ReadErrorKind::NotText { found: "binary data" });
            let error = error.on_line(self.line);
            self.text.end(&self.options, &mut self.out);
            // Among records, it is one bad record.
            let is_fatal = self.out.count == 0 || !piece.ends_line;
            if is_fatal { self.out.abort(error) } else { self.out.push(Err(error)) }
        } else if piece.ends_line {
            self.text.push(&Line::new(self.line, &raw), &self.options, &mut self.out);
        } else {
            self.abort(ReadError::new(LONG_LINE).on_line(self.line));
        }
    }

    fn start_document(&mut self, first_line: &[u8]) {
        let Some(syntax) = Syntax::starting_at(first_line, self.options.format) else { return };
        if !self.text.is_between_records() {
            return;
        }
        self.text.end(&self.options, &mut self.out);
        match syntax.refusal() {
            Some(kind) => self.out.abort(ReadError::new(kind).on_line(self.line)),
            None => self.document = Some(Document::new(syntax, self.line)),
        }
    }

    fn end_document(&mut self) {
        let Some(document) = self.document.take() else { return };
        let is_json_line = document.is_json_line();
        match document.parse(self.options) {
            Ok(records) => {
                self.records = Some(records);
                self.is_json_lines = is_json_line;
            }
            Err(error) if is_json_line => {
                // What follows may be the rest of this object, and must not pass for plain text.
                self.options.format = InputFormat::Json;
                self.out.push(Err(error));
            }
            Err(error) => self.out.abort(error),
        }
    }
}
