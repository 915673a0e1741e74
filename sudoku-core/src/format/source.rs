//! Bytes to lines of text, read only when the owner says so, so that it knows what can block.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::clean::clean;
use super::error::{IMAGE, ReadError, ReadErrorKind, ReadWarning};
use super::limits::{LARGE_DOCUMENT, LONG_LINE, MAX_DOCUMENT, MAX_LINE};
use super::lines::Lines;

/// How much is asked of the input at once.
const BLOCK: usize = 256 << 10;

/// Requests are this small until that much has come, so that one puzzle does not cost a block.
const FIRST_BLOCK: usize = 4 << 10;

/// What has been read and not yet taken: whole lines as text, and then bytes.
pub(super) struct Source<R> {
    input: DecodeReaderBytes<R, Vec<u8>>,
    has_ended: bool,
    /// The whole lines as they came, but with LF for every line end.
    raw: Unread,
    /// The same lines, cleaned.
    text: Unread,
    /// The number of the first line that has not been taken.
    number: u64,
    /// From `start` to `end`, what comes after those lines.
    bytes: Vec<u8>,
    start: usize,
    end: usize,
    /// No line ends between `start` and here.
    searched: usize,
    /// The last line ended in CR, so an LF that comes next belongs to it.
    after_cr: bool,
    /// How many more bytes must come before whole blocks are asked for.
    until_blocks: usize,
    /// The length of the lines when the parser last found them too few.
    tried: usize,
    /// The parser would find them too few again.
    is_stalled: bool,
    /// The first line that is not UTF-8, and whether that has been said.
    not_utf8: Option<(u64, bool)>,
    /// Why the input ended early.
    failure: Option<ReadErrorKind>,
}

/// A text that is taken from the front.
#[derive(Default)]
struct Unread {
    all: String,
    taken: usize,
}

impl Unread {
    #[inline]
    fn is_empty(&self) -> bool {
        self.taken >= self.all.len()
    }

    fn rest(&self) -> &str {
        &self.all[self.taken..]
    }

    /// Takes all but the last `length` bytes.
    fn leave(&mut self, length: usize) {
        self.taken = self.all.len() - length;
    }

    fn push(&mut self, more: &str) {
        self.all.drain(..std::mem::take(&mut self.taken));
        self.all.push_str(more);
    }
}

impl<R: Read> Source<R> {
    pub fn new(input: R) -> Self {
        let input =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Self {
            input,
            has_ended: false,
            raw: Unread::default(),
            text: Unread::default(),
            number: 1,
            bytes: Vec::new(),
            start: 0,
            end: 0,
            searched: 0,
            after_cr: false,
            until_blocks: FIRST_BLOCK,
            tried: 0,
            is_stalled: true,
            not_utf8: None,
            failure: None,
        }
    }

    /// Reads from the input once.
    pub fn fill(&mut self) {
        self.bytes.copy_within(self.start..self.end, 0);
        self.searched = self.searched.saturating_sub(self.start);
        (self.start, self.end) = (0, self.end - self.start);
        let block = if self.until_blocks > 0 { FIRST_BLOCK } else { BLOCK };
        self.bytes.resize(self.bytes.len().max(self.end + block), 0);
        let count = match self.input.read(&mut self.bytes[self.end..][..block]) {
            Ok(count) => count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return,
            Err(error) => {
                return self
                    .fail(ReadErrorKind::Io { kind: error.kind(), message: error.to_string() });
            }
        };
        self.end += count;
        self.until_blocks = self.until_blocks.saturating_sub(count);
        self.has_ended = count == 0;
        // Only a JSON or XML document can be longer than `MAX_LINE`. Each try parses it from its
        // start, so it is tried again only when it has doubled, or may have been closed.
        let fresh = &self.bytes[self.end - count..self.end];
        let may_be_closed = matches!(fresh.last(), Some(b'\n' | b'\r'))
            && matches!(fresh.trim_ascii_end().last(), Some(b']' | b'}' | b'>'));
        let has_doubled = self.raw.rest().len() + self.end >= (2 * self.tried).min(MAX_DOCUMENT);
        self.is_stalled =
            self.tried > MAX_LINE && !(self.has_ended || has_doubled || may_be_closed);
    }
}

impl<R> Source<R> {
    /// The start of what has not been taken.
    #[inline]
    pub fn buffered(&self) -> &[u8] {
        if !self.raw.is_empty() {
            &self.raw.all.as_bytes()[self.raw.taken..]
        } else {
            &self.bytes[self.start..self.end]
        }
    }

    /// The number of the first line that has not been taken.
    #[inline]
    pub const fn number(&self) -> u64 {
        self.number
    }

    /// Takes whole `lines` that the caller found in [`buffered`](Self::buffered), and that cleaning
    /// leaves as they are.
    #[inline]
    pub fn skip(&mut self, length: usize, lines: u64) {
        if !self.raw.is_empty() {
            self.raw.taken += length;
            self.text.taken += length;
        } else {
            self.start += length;
            self.after_cr = false;
        }
        self.number += lines;
    }

    /// Asks for whole blocks from the start, so that a long paste comes in one read.
    pub fn read_whole_blocks(&mut self) {
        self.until_blocks = 0;
    }

    /// Whether parsing has to wait for another [`fill`](Self::fill).
    pub fn is_stalled(&self) -> bool {
        self.is_stalled
    }

    /// Every whole line that has not been taken.
    pub fn lines(&mut self) -> Lines<'_> {
        self.decode();
        let (raw, text) = (self.raw.rest(), self.text.rest());
        Lines { number: self.number, raw, text, has_ended: self.has_ended }
    }

    /// Takes the lines before `number`, which leaves these lengths of raw and cleaned text.
    pub fn move_to(&mut self, number: u64, raw_left: usize, text_left: usize) {
        self.raw.leave(raw_left);
        self.text.leave(text_left);
        (self.number, self.tried) = (number, 0);
    }

    /// Notes that the parser needs more lines, and ends the input if it is already over a limit.
    pub fn stall(&mut self) {
        let (whole, unfinished) = (self.raw.rest().as_bytes(), &self.bytes[self.start..self.end]);
        let opens = |text: &[u8]| matches!(text.trim_ascii_start(), [b'[' | b'{' | b'<', ..]);
        let (limit, kind) = match opens(whole) || opens(unfinished) {
            _ if unfinished.len() > MAX_LINE && unfinished[..MAX_LINE / 1024].contains(&0) => {
                (MAX_LINE, ReadErrorKind::NotText { found: "binary data" })
            }
            true => (MAX_DOCUMENT, LARGE_DOCUMENT),
            false => (MAX_LINE, LONG_LINE),
        };
        let is_over = whole.len().max(unfinished.len()) > limit;
        (self.tried, self.is_stalled) = (whole.len(), true);
        if self.tried > limit {
            self.move_to(self.number, 0, 0);
        }
        if is_over {
            self.fail(kind);
        }
    }

    /// The error that the input has ended with.
    pub fn take_failure(&mut self) -> Option<ReadError> {
        self.failure.take().map(|kind| match kind {
            ReadErrorKind::OverLimit { .. } => ReadError::new(kind).on_line(self.number),
            _ => ReadError::new(kind),
        })
    }

    /// The warning of bytes that are not UTF-8, once their line has been taken.
    pub fn take_warning(&mut self) -> Option<ReadWarning> {
        let (line, is_said) = self.not_utf8.as_mut().filter(|(line, _)| *line < self.number)?;
        (!std::mem::replace(is_said, true)).then_some(ReadWarning::NotUtf8 { line: *line })
    }

    /// Ends the input after the whole lines.
    fn fail(&mut self, kind: ReadErrorKind) {
        (self.end, self.has_ended, self.is_stalled) = (self.start, true, false);
        self.failure = Some(kind);
    }

    /// Moves the whole lines from the bytes to the texts.
    fn decode(&mut self) {
        if self.start < self.end && std::mem::take(&mut self.after_cr) {
            self.start += usize::from(self.bytes[self.start] == b'\n');
        }
        let from = self.searched.clamp(self.start, self.end);
        self.searched = self.end;
        let end = match memchr::memrchr2(b'\n', b'\r', &self.bytes[from..self.end]) {
            _ if self.has_ended && self.start < self.end => self.end,
            Some(found) => from + found + 1,
            None => return,
        };
        let is_first = self.number == 1 && self.raw.all.is_empty();
        if let Some(found) = is_first.then(|| not_text(&self.bytes[self.start..end])).flatten() {
            return self.fail(ReadErrorKind::NotText { found });
        }
        let bytes = &self.bytes[std::mem::replace(&mut self.start, end)..end];
        self.after_cr = bytes.ends_with(b"\r");
        let mut raw =
            str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::from);
        let is_utf8 = matches!(raw, Cow::Borrowed(_));
        if raw.contains('\r') {
            raw = raw.replace("\r\n", "\n").replace('\r', "\n").into();
        }
        self.raw.push(&raw);
        self.text.push(&clean(&raw));
        if !is_utf8 && self.not_utf8.is_none() {
            let before = self.raw.all.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
            self.not_utf8 = Some((self.number + before.matches('\n').count() as u64, false));
        }
    }
}

/// What kind of file starts with `lines`, if it is known and is not text. Only the first line
/// counts, since no other need have arrived.
fn not_text(lines: &[u8]) -> Option<&'static str> {
    let head = &lines[..memchr::memchr2(b'\n', b'\r', lines).unwrap_or(lines.len())];
    if let [1..=127, 0, 1..=127, 0, ..] | [0, 1..=127, 0, 1..=127, ..] = head {
        return Some("binary data, or UTF-16 without a byte-order mark");
    }
    // A large puzzle may well start with BM or GIF.
    let is_binary = head.iter().any(|&byte| byte < b'\t')
        || str::from_utf8(head).is_err()
        || head.starts_with(b"%PDF-");
    Some(match is_binary.then(|| infer::get(head))??.mime_type() {
        "application/gzip" => "gzip data; unpack it first",
        "application/pdf" => {
            "a PDF; type the puzzle's digits, a row on each line, with a dot for each blank"
        }
        image if image.starts_with("image/") => IMAGE,
        other => other,
    })
}
