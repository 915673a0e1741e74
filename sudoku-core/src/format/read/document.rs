//! Gathering a JSON value or an XML document, which has to be whole before it is parsed.

use super::output::Item;
use crate::format::limits::{DEEP_NESTING, LARGE_DOCUMENT, MAX_DEPTH, MAX_DOCUMENT};
use crate::format::options::Options;
use crate::format::source::Piece;
use crate::{InputFormat, ReadError, ReadErrorKind};

/// The records of a document, made one at a time.
pub type Records = Box<dyn Iterator<Item = Item> + Send + Sync>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Json,
    Xml,
}

impl Syntax {
    /// The kind of document that starts with `line`, if one does.
    pub fn starting_at(line: &[u8], format: InputFormat) -> Option<Self> {
        let line = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line).trim_ascii_start();
        let is_xml = || {
            let starts =
                |tag: &&[u8]| line.get(..tag.len()).is_some_and(|it| it.eq_ignore_ascii_case(tag));
            [&b"<?xml"[..], b"<opensudoku", b"<!DOCTYPE opensudoku"].iter().any(starts)
        };
        match (format, line.first()?) {
            (InputFormat::Json, first) => (*first != b'#').then_some(Self::Json),
            (InputFormat::OpenSudoku, _) => Some(Self::Xml),
            (InputFormat::Auto, b'<') => is_xml().then_some(Self::Xml),
            (InputFormat::Auto, b'{') => {
                let next = line[1..].trim_ascii_start().first();
                next.is_none_or(|next| !next.is_ascii_digit() && *next != b'{')
                    .then_some(Self::Json)
            }
            (InputFormat::Auto, b'[') => is_json_array(line).then_some(Self::Json),
            _ => None,
        }
    }

    /// The refusal of this kind, if its feature is off.
    pub fn refusal(self) -> Option<ReadErrorKind> {
        let (is_on, format, feature) = match self {
            Self::Json => (cfg!(feature = "json"), "JSON", "json"),
            Self::Xml => (cfg!(feature = "xml"), "OpenSudoku XML", "xml"),
        };
        (!is_on).then_some(ReadErrorKind::FeatureOff { format, feature })
    }
}

/// Whether a line that starts with `[` is JSON, and not a section, a chat's time stamp, NumPy's or
/// Python's printout, or one row of a grid.
fn is_json_array(line: &[u8]) -> bool {
    let is_opening = |byte: &&u8| matches!(byte, b'[' | b' ' | b'\t');
    let opening = line.iter().take_while(is_opening).count();
    let (is_nested, rest) = (line[1..opening].contains(&b'['), &line[opening..]);
    let commas = rest.iter().filter(|&&byte| byte == b',').count();
    let is_one_row = !is_nested
        && (3..25).contains(&commas)
        && rest.contains(&b']')
        && rest.split(|&byte| byte == b',').all(|cell| cell.trim_ascii().len() <= 4)
        && !rest.contains(&b'n');
    match rest.first() {
        None | Some(b'{' | b']') => true,
        Some(b'"') => !is_one_row,
        Some(b'0'..=b'9' | b'-' | b'n') => {
            commas > 0
                && !is_one_row
                && !rest.iter().take_while(|&&byte| byte != b',').any(|&byte| byte == b':')
        }
        Some(_) => false,
    }
}

/// A document so far.
pub struct Document {
    syntax: Syntax,
    first_line: u64,
    lines: u64,
    bytes: Vec<u8>,
    /// JSON's open brackets.
    open: Vec<u8>,
    in_string: bool,
    after_backslash: bool,
    is_closed: bool,
}

impl Document {
    pub fn new(syntax: Syntax, first_line: u64) -> Self {
        Self {
            syntax,
            first_line,
            lines: 0,
            bytes: Vec::new(),
            open: Vec::new(),
            in_string: false,
            after_backslash: false,
            is_closed: false,
        }
    }

    pub fn push(&mut self, piece: Piece<'_>) -> Result<(), ReadErrorKind> {
        let mut bytes = piece.bytes;
        if self.bytes.is_empty() {
            bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
        }
        if self.bytes.len() + bytes.len() > MAX_DOCUMENT {
            return Err(LARGE_DOCUMENT);
        }
        self.bytes.extend_from_slice(bytes);
        match self.syntax {
            Syntax::Json => self.follow_brackets(bytes)?,
            Syntax::Xml => self.is_closed = bytes.trim_ascii_end().ends_with(b"</opensudoku>"),
        }
        if piece.ends_line {
            self.bytes.push(b'\n');
            self.lines += 1;
        }
        Ok(())
    }

    /// Whether it ends with the line that has just ended. No JSON string runs over a line end.
    pub fn is_whole(&self) -> bool {
        match self.syntax {
            Syntax::Json => self.open.is_empty() || self.in_string,
            Syntax::Xml => self.is_closed,
        }
    }

    /// Whether it is one line that starts an object, as each of JSON Lines is.
    pub fn is_json_line(&self) -> bool {
        self.lines == 1 && self.bytes.starts_with(b"{") && self.bytes.trim_ascii().len() > 1
    }

    /// Whether it is a line of JSON Lines that was cut short, since `next` cannot continue it.
    pub fn is_cut_off_by(&self, next: &[u8]) -> bool {
        self.is_json_line()
            && self.bytes.ends_with(b"\n")
            && next.starts_with(b"{")
            && self.open.last() == Some(&b'{')
            && !self.bytes.trim_ascii_end().ends_with(b":")
    }

    /// Parses it. The error is one of syntax.
    #[cfg_attr(not(any(feature = "json", feature = "xml")), expect(unused_variables))]
    pub fn parse(self, options: Options) -> Result<Records, ReadError> {
        let line = self.first_line;
        let mut text = String::from_utf8(self.bytes).unwrap_or_else(|error| {
            // Each bad byte becomes one character of one byte, so that the text does not grow.
            let bytes = error.into_bytes();
            let chunks = bytes.utf8_chunks();
            chunks
                .flat_map(|it| [it.valid(), if it.invalid().is_empty() { "" } else { "?" }])
                .collect()
        });
        text.truncate(text.trim_end_matches([' ', '\t', '\n', '\x1a']).len());
        match self.syntax {
            #[cfg(feature = "json")]
            Syntax::Json => Ok(Box::new(super::json::Walk::new(text, line, options)?)),
            #[cfg(feature = "xml")]
            Syntax::Xml => Ok(Box::new(super::opensudoku::Games::new(text, line, options))),
            #[cfg(not(all(feature = "json", feature = "xml")))]
            syntax => Ok(Box::new(syntax.refusal().map(ReadError::new).map(Err).into_iter())),
        }
    }

    fn follow_brackets(&mut self, bytes: &[u8]) -> Result<(), ReadErrorKind> {
        for &byte in bytes {
            match byte {
                _ if std::mem::take(&mut self.after_backslash) => {}
                b'"' => self.in_string = !self.in_string,
                _ if self.in_string => self.after_backslash = byte == b'\\',
                b'[' | b'{' if self.open.len() == MAX_DEPTH => return Err(DEEP_NESTING),
                b'[' | b'{' => self.open.push(byte),
                b']' | b'}' => drop(self.open.pop()),
                _ => {}
            }
        }
        Ok(())
    }
}

/// A place in a document's text, which only moves forward.
#[cfg(any(feature = "json", feature = "xml"))]
#[derive(Clone, Copy, Debug)]
pub struct Place {
    offset: usize,
    pub line: u64,
    column: usize,
}

#[cfg(any(feature = "json", feature = "xml"))]
impl Place {
    pub fn start(line: u64) -> Self {
        Self { offset: 0, line, column: 1 }
    }

    /// The place at `offset` in `text`, or this one if that is behind it.
    pub fn moved_to(self, offset: usize, text: &[u8]) -> Self {
        let Some(passed) = text.get(self.offset..offset) else { return self };
        let width = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte & 0xC0 != 0x80).count();
        let line = self.line + memchr::memchr_iter(b'\n', passed).count() as u64;
        let column = match memchr::memrchr(b'\n', passed) {
            Some(end) => width(&passed[end..]),
            None => self.column + width(passed),
        };
        Self { offset, line, column }
    }

    pub fn error(self, kind: ReadErrorKind) -> ReadError {
        ReadError::new(kind).on_line(self.line).at_column(Some(self.column))
    }
}
