//! Undoing what word processors, chats and terminals do to text.

use std::borrow::Cow;

use super::fault::{Fault, offset_in};
use crate::ReadError;

/// A line of input, both as it came and with look-alike characters mapped to ASCII.
#[derive(Clone, Debug)]
pub struct Line<'a> {
    pub number: u64,
    raw: Cow<'a, str>,
    /// Absent if it would equal `raw`.
    cleaned: Option<String>,
}

impl<'a> Line<'a> {
    pub fn new(number: u64, raw: &'a str) -> Self {
        // No early exit, so that this is vector code.
        let is_odd = |byte: u8| !(b' '..=b'~').contains(&byte) && byte != b'\t';
        let needs_cleaning = raw.bytes().fold(false, |any, byte| any | is_odd(byte));
        let cleaned = needs_cleaning.then(|| cleaned(raw).map(|(_, ascii)| ascii).collect());
        Self { number, raw: raw.into(), cleaned }
    }

    pub fn to_owned(&self) -> Line<'static> {
        Line {
            number: self.number,
            raw: self.raw.to_string().into(),
            cleaned: self.cleaned.clone(),
        }
    }

    /// The text to parse.
    pub fn text(&self) -> &str {
        self.cleaned.as_deref().unwrap_or(&self.raw)
    }

    pub fn raw(&self) -> &str {
        &self.raw
    }

    /// What `part`, a slice of [`text`](Self::text), was before it was cleaned.
    pub fn original(&self, part: &str) -> &str {
        let start = offset_in(self.text(), part).unwrap_or_default();
        &self.raw[self.raw_offset(start)..self.raw_offset(start + part.len())]
    }

    /// Where in the raw line the culprit of `fault` starts.
    pub fn find(&self, fault: &Fault<'_>) -> Option<usize> {
        let in_text = fault.offset_in(self.text()).map(|offset| self.raw_offset(offset));
        in_text.or_else(|| fault.offset_in(&self.raw))
    }

    /// The error for a fault on this line.
    pub fn error<'t>(&self, fault: impl Into<Fault<'t>>) -> ReadError {
        let fault = fault.into();
        let column = self.find(&fault).map(|offset| self.raw[..offset].chars().count() + 1);
        ReadError::new(fault.kind).on_line(self.number).at_column(column)
    }

    fn raw_offset(&self, offset: usize) -> usize {
        if self.cleaned.is_none() {
            return offset;
        }
        let mut length = 0;
        let found = cleaned(&self.raw).find(|(_, character)| {
            length += character.len_utf8();
            length > offset
        });
        found.map_or(self.raw.len(), |(at, _)| at)
    }
}

/// Each cleaned character, with the offset of the raw one that it comes from.
fn cleaned(raw: &str) -> impl Iterator<Item = (usize, char)> {
    let mut escape_end = 0;
    raw.char_indices().flat_map(move |(at, character)| {
        escape_end = escape_end.max(at + colour_escape_length(&raw[at..]));
        let (ascii, count) = if at < escape_end { (' ', 0) } else { replacement(character) };
        std::iter::repeat_n((at, ascii), count)
    })
}

/// The length of an escape such as `ESC [ 1;31 m` at the front of `text`; 0 if there is none.
fn colour_escape_length(text: &str) -> usize {
    let after_numbers = text
        .strip_prefix("\x1b[")
        .map(|rest| rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';'));
    after_numbers.and_then(|rest| rest.strip_prefix('m')).map_or(0, |rest| text.len() - rest.len())
}

/// The character that stands in for `character`, and how many times.
fn replacement(character: char) -> (char, usize) {
    let ascii = match character {
        '…' => return ('.', 3),
        // Zero-width characters, direction marks, the soft hyphen and DOS's end-of-file mark.
        '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' => {
            return (' ', 0);
        }
        '\u{FEFF}' | '\u{AD}' | '\x1a' => return (' ', 0),
        '\u{FF01}'..='\u{FF5E}' => char::from((u32::from(character) - 0xFEE0) as u8),
        '·' | '•' | '∙' | '⋅' | '・' => '.',
        '−' | '\u{2010}'..='\u{2015}' => '-',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' => '-',
        '\u{2500}'..='\u{257F}' => '+',
        '\t' | '\n' => character,
        _ if character.is_whitespace() => ' ',
        _ => character,
    };
    (ascii, 1)
}
