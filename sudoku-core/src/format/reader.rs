//! The streaming reader.

use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;

use super::read::Parser;
use super::source::Source;
use super::{Alphabet, InputFormat, ReadError, ReadErrorKind, ReadWarning, Record, plain};
use crate::{Board, Position, Shape};

/// Reads puzzles from text of any supported kind, which it recognises by itself.
///
/// It yields one item for each record. It goes on after a bad record, and ends after an error
/// that leaves nothing to go on with, such as binary data or a failed read. Input with no puzzle
/// yields an error. It has its own buffer, so the source needs none.
///
/// ```
/// use sudoku_core::Reader;
///
/// let text = "# two puzzles\n..4.3......2.1.. easy\n..4.3......2.1.\n";
/// let mut reader = Reader::new(text.as_bytes());
///
/// let record = reader.next().unwrap()?;
/// assert_eq!(record.position().board().clue_count(), 4);
///
/// let error = reader.next().unwrap().unwrap_err();
/// assert_eq!(error.to_string(), "line 3: 15 cells, expected 16");
/// # Ok::<(), sudoku_core::ReadError>(())
/// ```
pub struct Reader<R> {
    source: Source<R>,
    parser: Parser,
    /// Whether a plain line that comes next is a record of its own, with nothing due before it.
    takes_plain_lines: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `source`, which holds UTF-8, or UTF-16 with a byte-order mark.
    pub fn new(source: R) -> Self {
        Self { source: Source::new(source), parser: Parser::default(), takes_plain_lines: false }
    }

    /// Takes only boards of `side` by `side` cells. A `box=` tag or a frame may still give the
    /// shape of the boxes.
    #[must_use]
    pub fn side(mut self, side: usize) -> Self {
        let options = &mut self.parser.options;
        options.side = Some(side);
        options.shape = options.shape.filter(|shape| shape.side() == side);
        self
    }

    /// Takes only boards of the size of `shape`, and gives them its boxes.
    #[must_use]
    pub fn shape(mut self, shape: Shape) -> Self {
        self.parser.options.shape = Some(shape);
        self.side(shape.side())
    }

    /// Reads boards larger than 9x9 in `alphabet`, and in no other.
    #[must_use]
    pub fn alphabet(mut self, alphabet: Alphabet) -> Self {
        self.parser.options.alphabet = Some(alphabet);
        self
    }

    /// Reads in `alphabet` wherever the symbols allow it, and otherwise guesses as usual.
    #[must_use]
    pub fn prefer_alphabet(mut self, alphabet: Alphabet) -> Self {
        self.parser.options.preferred_alphabet = Some(alphabet);
        self
    }

    /// Reads the input as `format`, instead of recognising it.
    #[must_use]
    pub fn format(mut self, format: InputFormat) -> Self {
        self.parser.options.format = format;
        self
    }

    /// Whether [`next`](Iterator::next) will return without reading from the source.
    ///
    /// A program that answers as input arrives can gather records while this is true, and flush
    /// its output when it is false. It never reads.
    #[inline]
    pub fn is_ready(&mut self) -> bool {
        self.plain_line().is_some() || self.parse_buffered()
    }

    /// The warnings that have arisen since the last call. Some come only at the end of the input.
    pub fn take_warnings(&mut self) -> Vec<ReadWarning> {
        self.parser.take_warnings()
    }

    #[inline]
    fn plain_line(&self) -> Option<([u8; 81], usize)> {
        if self.takes_plain_lines { plain::line(self.source.buffered()) } else { None }
    }

    /// Parses lines from the buffer until an item or the end is due; false if they run out first.
    fn parse_buffered(&mut self) -> bool {
        while !self.parser.is_due() {
            let is_exhausted = self.source.is_exhausted();
            match self.source.next_piece() {
                Some(piece) => self.parser.push(piece),
                None if is_exhausted => self.parser.finish(),
                None => break,
            }
        }
        if !self.parser.is_due() && self.source.has_paused() {
            self.parser.pause();
        }
        self.takes_plain_lines = self.parser.takes_plain_lines();
        self.parser.is_due()
    }

    fn parse_next(&mut self) -> Option<Result<Record, ReadError>> {
        while !self.parse_buffered() {
            if let Err(error) = self.source.fill() {
                let (kind, message) = (error.kind(), error.to_string());
                self.parser.abort(ReadError::new(ReadErrorKind::Io { kind, message }));
            }
        }
        let item = self.parser.pop();
        self.takes_plain_lines = self.parser.takes_plain_lines();
        item
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let Some((values, length)) = self.plain_line() else { return self.parse_next() };
        self.source.skip_line(length);
        Some(Ok(Record::new(
            Position::from_filled(Board::classic(values)),
            self.parser.count_plain_line(),
        )))
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("options", &self.parser.options).finish_non_exhaustive()
    }
}
