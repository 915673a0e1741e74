//! Reading a table's rows.

use csv_core::{ReadRecordResult, ReaderBuilder};

use crate::format::limits::{LONG_LINE, MANY_FIELDS, MAX_FIELDS, MAX_LINE};
use crate::format::options::Options;
use crate::format::read::clean::Line;
use crate::format::read::fault::Fault;
use crate::format::read::fields::roles::{Role, puzzle_field, role};
use crate::format::read::fields::{self, Value};
use crate::format::read::names::{is_puzzle_name, is_puzzle_sized};
use crate::format::read::output::{Item, Output};
use crate::{ReadError, ReadErrorKind};

/// A table whose header has been read.
pub struct Table {
    separator: char,
    parser: Box<csv_core::Reader>,
    names: Vec<String>,
    /// The puzzle's column, once a row has shown which it is.
    column: Option<usize>,
    /// A row so far, whose last quote is still open.
    quoted: Option<QuotedRow>,
}

/// A row with quotes, which may run over several lines.
struct QuotedRow {
    line: u64,
    /// The fields end to end, without their quotes.
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl Table {
    pub fn new(header: &Line<'_>, separator: u8) -> Result<Self, ReadError> {
        let parser = Box::new(ReaderBuilder::new().delimiter(separator).build());
        let separator = char::from(separator);
        let mut table = Self { separator, parser, names: Vec::new(), column: None, quoted: None };
        let Some(row) = table.unquote(header)? else { return Err(open_quote(header.number)) };
        table.set_names(&row.fields());
        Ok(table)
    }

    pub fn is_within_row(&self) -> bool {
        self.quoted.is_some()
    }

    /// Takes `line` if it is the table's: if it has a separator or is within quotes.
    pub fn push(&mut self, line: &Line<'_>, options: &Options, out: &mut Output) -> bool {
        let raw = line.raw();
        let has_quotes = self.is_within_row() || raw.contains('"');
        if !self.is_within_row() && !raw.contains(self.separator) && !raw.starts_with('"') {
            return false;
        }
        let item = if has_quotes {
            match self.unquote(line) {
                Ok(Some(row)) => self.row(&row.fields(), row.line, line, options),
                Ok(None) => None,
                Err(error) => {
                    out.abort(error);
                    None
                }
            }
        } else {
            // With no quote, there is nothing for a parser to undo.
            let fields: Vec<_> = raw.split(self.separator).take(MAX_FIELDS + 1).collect();
            self.row(&fields, line.number, line, options)
        };
        item.into_iter().for_each(|item| out.push(item));
        true
    }

    /// The error of a row that the input has ended in.
    pub fn end(self) -> Option<ReadError> {
        self.quoted.map(|row| open_quote(row.line))
    }

    fn set_names(&mut self, names: &[&str]) {
        let name = |name: &&str| name.trim_matches([' ', '"', '\u{FEFF}']).to_owned();
        self.names = names.iter().map(name).collect();
        self.column = None;
    }

    /// Parses one more line of a row, and returns the row if that ends it.
    fn unquote(&mut self, line: &Line<'_>) -> Result<Option<QuotedRow>, ReadError> {
        let new = || QuotedRow { line: line.number, bytes: Vec::new(), ends: Vec::new() };
        let mut row = self.quoted.take().unwrap_or_else(new);
        if row.bytes.len() > MAX_LINE {
            return Err(ReadError::new(LONG_LINE).on_line(row.line));
        }
        for input in [line.raw().as_bytes(), b"\n"].into_iter().filter(|input| !input.is_empty()) {
            // Each byte in gives at most one byte or one field out, so the room is enough.
            let (length, count) = (row.bytes.len(), row.ends.len());
            row.bytes.resize(length + input.len() + 1, 0);
            row.ends.resize(count + input.len().min(MAX_FIELDS) + 1, 0);
            let (result, _, written, ended) =
                self.parser.read_record(input, &mut row.bytes[length..], &mut row.ends[count..]);
            row.bytes.truncate(length + written);
            row.ends.truncate(count + ended);
            if row.ends.len() > MAX_FIELDS {
                return Err(ReadError::new(MANY_FIELDS).on_line(row.line));
            }
            if result == ReadRecordResult::Record {
                return Ok(Some(row));
            }
        }
        self.quoted = Some(row);
        Ok(None)
    }

    /// The record of a row that starts on line `number`; none for an empty row or a new header.
    fn row(
        &mut self,
        texts: &[&str],
        number: u64,
        last: &Line<'_>,
        options: &Options,
    ) -> Option<Item> {
        let locate = |fault: Fault<'_>| {
            // A field that was in quotes is a copy, whose place has to be found again.
            let in_copy = |text: &&str| Some(last.raw().find(text)? + fault.offset_in(text)?);
            let offset = fault.offset_in(last.raw()).or_else(|| texts.iter().find_map(in_copy));
            let column = offset.map(|offset| last.raw()[..offset].chars().count() + 1);
            let column = column.filter(|_| number == last.number);
            ReadError::new(fault.kind).on_line(number).at_column(column)
        };
        if texts.len() > MAX_FIELDS {
            return Some(Err(locate(MANY_FIELDS.into())));
        }
        if texts.iter().all(|text| text.trim().is_empty()) {
            return None;
        }
        let is_name = |text: &&str| is_puzzle_name(text) || role(text) == Role::Solution;
        let is_header = texts.iter().any(is_name) || texts.iter().eq(&self.names);
        if is_header && !texts.iter().any(|text| is_puzzle_sized(text)) {
            self.set_names(texts);
            return None;
        }

        let unnamed: Vec<_> =
            (self.names.len()..texts.len()).map(|at| format!("column {}", at + 1)).collect();
        let names = self.names.iter().chain(&unnamed).map(String::as_str);
        let mut fields: Vec<_> = names.zip(texts.iter().copied()).collect();
        let lengths = fields.iter().map(|(name, text)| (*name, text.trim().len()));
        let column = self.column.or_else(|| puzzle_field(lengths, |at| is_puzzle_sized(texts[at])));
        let is_shifted = |column| {
            texts.len() < self.names.len()
                && texts[..column].iter().any(|text| is_puzzle_sized(text))
        };
        let Some(column) = column.filter(|&column| column < texts.len() && !is_shifted(column))
        else {
            let found = format!("{} fields with no puzzle in its place", texts.len());
            let expected = format!("the header's {}", self.names.len());
            return Some(Err(locate(ReadErrorKind::Unexpected { found, expected }.into())));
        };
        // Separators at the end of a row make fields with no name and no text.
        while fields.len() > column + 1
            && fields.last().is_some_and(|(name, text)| {
                text.is_empty() && (name.is_empty() || fields.len() > self.names.len())
            })
        {
            fields.pop();
        }
        let item = fields::record(&fields, column, options, locate);
        if item.is_ok() || is_puzzle_sized(texts[column]) {
            self.column = Some(column);
        }
        Some(item.map(|record| record.on_line(number)))
    }
}

impl QuotedRow {
    fn fields(&self) -> Vec<&str> {
        let starts = [0].into_iter().chain(self.ends.iter().copied());
        let field = |(start, &end)| str::from_utf8(&self.bytes[start..end]).unwrap_or_default();
        starts.zip(&self.ends).map(field).collect()
    }
}

impl Value for &str {
    fn text(&self) -> &str {
        self
    }

    #[cfg(feature = "json")]
    fn pairs(&self) -> Option<Vec<(String, String)>> {
        crate::format::read::json::pairs(self)
    }

    #[cfg(not(feature = "json"))]
    fn pairs(&self) -> Option<Vec<(String, String)>> {
        None
    }
}

fn open_quote(line: u64) -> ReadError {
    let message = "a quote opens here and is never closed".to_owned();
    ReadError::new(ReadErrorKind::Syntax { format: "CSV", message }).on_line(line)
}
