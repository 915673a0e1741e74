//! A cursor over the lines that have arrived.

use super::clean::raw_offset;
use super::error::ReadError;
use super::fault::{Fault, offset_in};

/// A line without its line end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'t> {
    pub number: u64,
    /// As it came.
    pub raw: &'t str,
    /// With look-alike characters mapped to ASCII, and any symbols of one's own to digits.
    pub text: &'t str,
    /// This line and those after it.
    pub onward: Lines<'t>,
}

/// The answer depends on a line that has not arrived.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pending;

/// The lines from some point on. Copy it to look ahead.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lines<'t> {
    /// The number of the next line.
    pub number: u64,
    pub raw: &'t str,
    pub text: &'t str,
    /// No line will follow those that have arrived.
    pub has_ended: bool,
}

impl<'t> Line<'t> {
    /// What `part`, a slice of the text, was before it was cleaned.
    pub fn original(self, part: &str) -> &'t str {
        let start = offset_in(self.text, part).unwrap_or_default();
        &self.raw[self.raw_offset(start)..self.raw_offset(start + part.len())]
    }

    /// The error for a fault on this line.
    pub fn error<'f>(self, fault: impl Into<Fault<'f>>) -> ReadError {
        let fault = fault.into();
        let column = self.find(&fault).map(|offset| self.raw[..offset].chars().count() + 1);
        ReadError::new(fault.kind).on_line(self.number).at_column(column)
    }

    /// Where in the raw line the culprit of `fault` starts.
    fn find(self, fault: &Fault<'_>) -> Option<usize> {
        fault.offset_in(self.raw).or_else(|| Some(self.raw_offset(fault.offset_in(self.text)?)))
    }

    fn raw_offset(self, offset: usize) -> usize {
        let before = || self.text.char_indices().take_while(|it| it.0 < offset).count();
        if self.raw == self.text { offset } else { raw_offset(self.raw, before()) }
    }
}

impl<'t> Lines<'t> {
    /// The next line, however long it takes; `None` at the end of the input.
    pub fn next(&mut self) -> Result<Option<Line<'t>>, Pending> {
        if self.raw.is_empty() {
            return if self.has_ended { Ok(None) } else { Err(Pending) };
        }
        let onward = *self;
        let [raw, text] = [&mut self.raw, &mut self.text].map(|rest| {
            let end = memchr::memchr(b'\n', rest.as_bytes());
            let line;
            (line, *rest) = end.map_or((*rest, ""), |end| (&rest[..end], &rest[end + 1..]));
            line
        });
        self.number += 1;
        Ok(Some(Line { number: onward.number, raw, text, onward }))
    }

    /// The next line, which is not taken.
    pub fn peek(mut self) -> Result<Option<Line<'t>>, Pending> {
        self.next()
    }

    /// The first `count` of these lines, as if no more had come.
    pub fn first(self, count: usize) -> Self {
        let mut rest = self;
        (0..count).for_each(|_| _ = rest.next());
        let before = |all: &'t str, rest: &str| &all[..all.len() - rest.len()];
        let (raw, text) = (before(self.raw, rest.raw), before(self.text, rest.text));
        Self { raw, text, has_ended: self.has_ended && rest.raw.is_empty(), ..self }
    }

    /// The next line for which `is_wanted` holds.
    pub fn find(&mut self, is_wanted: impl Fn(&str) -> bool) -> Result<Option<Line<'t>>, Pending> {
        loop {
            match self.next()? {
                Some(line) if !is_wanted(line.text) => {}
                found => return Ok(found),
            }
        }
    }

    /// Moves past every line that has any of the next `length` raw bytes.
    #[cfg(any(feature = "csv", feature = "json", feature = "xml"))]
    pub fn skip_bytes(&mut self, length: usize) {
        let left = self.raw.len() - length;
        while self.raw.len() > left && self.next().is_ok() {}
    }

    /// The error for a fault on one of these lines, or on the first if it has no culprit.
    pub fn error<'f>(mut self, fault: impl Into<Fault<'f>>) -> ReadError {
        let (fault, first) = (fault.into(), self.number);
        if fault.offset_in(self.raw).or(fault.offset_in(self.text)).is_some() {
            while let Ok(Some(line)) = self.next() {
                if line.find(&fault).is_some() {
                    return line.error(fault);
                }
            }
        }
        ReadError::new(fault.kind).on_line(first)
    }
}
