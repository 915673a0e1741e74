//! Bytes to lines: buffering, byte-order marks, UTF-16 and line ends.

use std::io::{self, Read};

use super::limits::MAX_LINE;

/// How much is asked of the source at once.
const BLOCK: usize = 256 << 10;

/// Requests are this small until that much has come, so that one puzzle does not cost a block.
const FIRST_BLOCK: usize = 4 << 10;

const UTF8_BOM: &[u8] = b"\xEF\xBB\xBF";

/// A line without its line end, or a piece of a line that is longer than [`MAX_LINE`].
#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub bytes: &'a [u8],
    pub ends_line: bool,
}

#[derive(Clone, Copy, Debug)]
enum Encoding {
    /// Too little has come to tell.
    Unknown,
    Utf8,
    Utf16 {
        big_endian: bool,
    },
}

/// A buffer of UTF-8 that reads only when told to, so that its owner knows what can block.
pub(super) struct Source<R> {
    input: R,
    encoding: Encoding,
    /// Bytes that have been read but cannot be decoded yet.
    undecoded: Vec<u8>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// No line ends between `start` and here.
    searched: usize,
    /// The last line ended in CR, so an LF that comes next belongs to it.
    after_cr: bool,
    /// How many bytes the input has given.
    total: usize,
    came_short: bool,
    exhausted: bool,
}

impl<R> Source<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            encoding: Encoding::Unknown,
            undecoded: Vec::new(),
            buffer: Vec::new(),
            start: 0,
            end: 0,
            searched: 0,
            after_cr: false,
            total: 0,
            came_short: false,
            exhausted: false,
        }
    }

    /// The text that has been read and not yet taken.
    #[inline]
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Takes a whole line that the caller found in [`buffered`](Self::buffered).
    #[inline]
    pub fn skip_line(&mut self, length: usize) {
        self.start += length;
        self.after_cr = false;
    }

    /// Whether the input has said that it has no more.
    pub fn is_exhausted(&self) -> bool {
        self.exhausted
    }

    /// Whether the input seems to be waiting for an answer: it gave less than was asked for, and
    /// stopped at a line end.
    pub fn has_paused(&self) -> bool {
        self.came_short && self.start == self.end
    }

    /// The next line, if it is in the buffer.
    pub fn next_piece(&mut self) -> Option<Piece<'_>> {
        if self.start < self.end && std::mem::take(&mut self.after_cr) {
            self.start += usize::from(self.buffer[self.start] == b'\n');
        }
        let start = self.start;
        let stop = self.end.min(start + MAX_LINE + 1);
        let from = self.searched.max(start);
        if let Some(found) = memchr::memchr2(b'\n', b'\r', &self.buffer[from..stop]) {
            let at = from + found;
            let is_crlf = self.buffer[at..self.end].starts_with(b"\r\n");
            self.after_cr = self.buffer[at] == b'\r' && !is_crlf;
            self.start = at + 1 + usize::from(is_crlf);
            return Some(Piece { bytes: &self.buffer[start..at], ends_line: true });
        }
        self.searched = stop;
        let is_long = stop - start > MAX_LINE;
        let is_last = self.exhausted && start < stop;
        if !is_long && !is_last {
            return None;
        }
        self.start = stop;
        Some(Piece { bytes: &self.buffer[start..stop], ends_line: !is_long })
    }
}

impl<R: Read> Source<R> {
    /// Reads from the input once.
    pub fn fill(&mut self) -> io::Result<()> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            self.searched = self.searched.saturating_sub(self.start);
            (self.start, self.end) = (0, self.end - self.start);
        }
        let block = if self.total < FIRST_BLOCK { FIRST_BLOCK } else { BLOCK };
        if self.buffer.len() < self.end + block {
            self.buffer.resize(self.end + block, 0);
        }
        let count = loop {
            match self.input.read(&mut self.buffer[self.end..self.end + block]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.total = self.total.saturating_add(count);
        self.came_short = count < block;
        self.exhausted = count == 0;
        if let Encoding::Utf8 = self.encoding {
            self.end += count;
        } else {
            self.undecoded.extend(self.buffer.drain(self.end..).take(count));
            self.decode();
            self.end = self.buffer.len();
        }
        Ok(())
    }

    /// Moves what it can from `undecoded` to the end of the buffer.
    fn decode(&mut self) {
        if let Encoding::Unknown = self.encoding {
            let (encoding, bom) = match self.undecoded[..] {
                [0xEF, 0xBB, 0xBF, ..] => (Encoding::Utf8, UTF8_BOM.len()),
                [0xFF, 0xFE, ..] => (Encoding::Utf16 { big_endian: false }, 2),
                [0xFE, 0xFF, ..] => (Encoding::Utf16 { big_endian: true }, 2),
                [] | [0xEF | 0xFF | 0xFE] | [0xEF, 0xBB] if !self.exhausted => return,
                _ => (Encoding::Utf8, 0),
            };
            self.encoding = encoding;
            self.undecoded.drain(..bom);
        }
        match self.encoding {
            Encoding::Utf16 { big_endian } => self.decode_utf16(big_endian),
            _ => self.buffer.append(&mut self.undecoded),
        }
    }

    fn decode_utf16(&mut self, big_endian: bool) {
        let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        let (mut pairs, _) = self.undecoded.as_chunks::<2>();
        if let [before @ .., last] = pairs
            && (0xD800..0xDC00).contains(&unit(*last))
            && !self.exhausted
        {
            // The other half of this surrogate pair is still to come.
            pairs = before;
        }
        let text: String = char::decode_utf16(pairs.iter().copied().map(unit))
            .map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
            .collect();
        self.buffer.extend_from_slice(text.as_bytes());
        self.undecoded.drain(..pairs.len() * 2);
    }
}
