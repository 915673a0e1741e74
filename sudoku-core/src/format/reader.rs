//! The streaming reader.

use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;

use super::error::{ReadError, ReadErrorKind, ReadWarning};
use super::lines::Pending;
use super::options::{InputFormat, Options};
use super::plain;
use super::read::Parser;
use super::read::symbols::prime_shape_of;
use super::record::Record;
use super::source::Source;
use super::unread;
use crate::board::{Alphabet, Rule, Rules, Shape};
use crate::budget::Budget;

/// Reads puzzles from text of any supported kind, which it recognises by itself.
///
/// It yields one item for each record. It goes on after a bad record, and ends after an error
/// that leaves nothing to go on with, such as binary data or a failed read. Input with no puzzle
/// yields an error. It has its own buffer, so the source needs none.
///
/// The records depend on the bytes alone, and never on how they arrive. A record of one line is
/// yielded as soon as that has come. One of several lines waits for the line that ends it, such as
/// an empty one.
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
    /// What the caller adds to every record.
    rules: Rules,
    typed_rules_only: bool,
    budget: Box<dyn Fn() -> Budget + Send + Sync>,
}

impl<'t> Reader<&'t [u8]> {
    /// A reader of text that is in memory.
    pub fn of_text(text: &'t str) -> Self {
        Self::new(text.as_bytes())
    }
}

impl<R: Read> Reader<R> {
    /// A reader of `source`, which holds UTF-8, or UTF-16 with a byte-order mark.
    pub fn new(source: R) -> Self {
        Self {
            source: Source::new(source),
            parser: Parser::default(),
            takes_plain_lines: false,
            rules: Rules::NONE,
            typed_rules_only: false,
            budget: Box::new(Budget::default),
        }
    }

    /// Takes only boards of `side` by `side` cells. A `box=` tag or a frame may still give the
    /// shape of the boxes.
    #[must_use]
    pub fn side(mut self, side: usize) -> Self {
        let options = &mut self.parser.context.options;
        options.side = Some(side);
        options.shape = options.shape.filter(|shape| shape.side() == side);
        self
    }

    /// Takes only boards of the size of `shape`, and gives them its boxes.
    #[must_use]
    pub fn shape(mut self, shape: Shape) -> Self {
        self.parser.context.options.shape = Some(shape);
        self.side(shape.side())
    }

    /// Reads boards larger than 9x9 in `alphabet`, and in no other.
    ///
    /// [`Symbols`](crate::Symbols) of your own are for a board of any size, and one that has more or
    /// fewer digits is a bad record. A puzzle that is plainly in digits is still read as that.
    #[must_use]
    pub fn alphabet(mut self, alphabet: Alphabet) -> Self {
        self.parser.context.options.alphabet = Some(alphabet);
        self
    }

    /// Reads in `alphabet` wherever the symbols allow it, and otherwise guesses as usual.
    #[must_use]
    pub fn prefer_alphabet(mut self, alphabet: Alphabet) -> Self {
        self.parser.context.options.preferred_alphabet = Some(alphabet);
        self
    }

    /// Reads the input as `format`, instead of recognising it.
    #[must_use]
    pub fn format(mut self, format: InputFormat) -> Self {
        self.parser.context.options.format = format;
        self
    }

    /// Reads Simple Sudoku's clipboard form, which stacks the givens, the current grid and the
    /// pencil marks, as one game. Otherwise each grid is a record.
    #[must_use]
    pub fn join_clipboard_grids(mut self) -> Self {
        self.parser.context.options.joins_clipboard = true;
        self
    }

    /// Puts every puzzle under `rules`, besides any that it has. One that they do not fit is a bad
    /// record. Under rules, a board may have a prime side.
    #[must_use]
    pub fn rules(mut self, rules: Rules) -> Self {
        // A jigsaw tells the side, and a prime one is hard to tell from the cells alone.
        let prime = rules.iter().find_map(|rule| match rule {
            Rule::Jigsaw { regions } => prime_shape_of(regions.len()),
            _ => None,
        });
        let options = &mut self.parser.context.options;
        *options =
            Options { has_rules: false, placing: None, ..options.or_shape(prime) }.under(&rules);
        Self { rules, ..self }
    }

    /// Takes a puzzle whose prose or drawings were [left out](Record::ignored) for what its other
    /// rules say. Otherwise it is searched, and is a bad record unless those give its one solution.
    #[must_use]
    pub fn typed_rules_only(self) -> Self {
        Self { typed_rules_only: true, ..self }
    }

    /// Limits that search. `budget` is called as each one starts, so it can set a deadline.
    #[must_use]
    pub fn budget(self, budget: impl Fn() -> Budget + Send + Sync + 'static) -> Self {
        Self { budget: Box::new(budget), ..self }
    }

    /// Reads what a person types: a record is yielded as soon as the lines so far make a whole one,
    /// though more lines might have changed it. Text that is pasted should come in one read.
    #[must_use]
    pub fn interactive(mut self) -> Self {
        self.parser.is_interactive = true;
        self.source.read_whole_blocks();
        self
    }

    /// The one record of the input.
    ///
    /// # Errors
    /// If it cannot be read, or there is a second.
    pub fn only(mut self) -> Result<Record, ReadError> {
        let first = self.next().unwrap_or_else(|| Err(ReadError::new(ReadErrorKind::Empty)))?;
        match self.next().transpose()? {
            None => Ok(first),
            Some(extra) => Err(extra.error(ReadErrorKind::SeveralPuzzles)),
        }
    }

    /// Whether [`next`](Iterator::next) will return without reading from the source.
    ///
    /// A program that answers as input arrives can gather records while this is true, and flush
    /// its output when it is false. It never reads.
    #[inline]
    pub fn is_ready(&mut self) -> bool {
        self.plain_line().is_some() || self.parse_arrived()
    }

    /// The warnings that have arisen since the last call. Some come only at the end of the input.
    pub fn take_warnings(&mut self) -> Vec<ReadWarning> {
        let not_utf8 = self.source.take_warning();
        not_utf8.into_iter().chain(self.parser.warnings.drain(..)).collect()
    }

    #[inline]
    fn plain_line(&self) -> Option<([u8; 81], usize)> {
        if self.takes_plain_lines { plain::line(self.source.buffered()) } else { None }
    }

    /// Parses the lines that have arrived until an item or the end is due; false if they run out.
    fn parse_arrived(&mut self) -> bool {
        while !self.parser.is_due() && !self.source.is_stalled() {
            if let Some((bytes, lines)) =
                self.parser.read_by_template(self.source.buffered(), self.source.number())
            {
                self.source.skip(bytes, lines);
                break;
            }
            let mut lines = self.source.lines();
            if lines.raw.is_empty() && lines.has_ended {
                self.parser.finish(self.source.take_failure());
                break;
            }
            match self.parser.step(&mut lines) {
                Ok(()) => {
                    let (number, raw, text) = (lines.number, lines.raw.len(), lines.text.len());
                    self.source.move_to(number, raw, text);
                }
                Err(Pending) => self.source.stall(),
            }
        }
        self.takes_plain_lines = self.parser.takes_plain_lines();
        self.parser.is_due()
    }

    #[inline(always)]
    fn take_line(&mut self, values: [u8; 81], length: usize) -> Record {
        self.parser.count += 1;
        let line = self.source.number();
        self.source.skip(length, 1);
        Record::classic(values, line)
    }

    fn parse_next(&mut self) -> Option<Result<Record, ReadError>> {
        while !self.parse_arrived() {
            self.source.fill();
            if let Some((values, length)) = self.plain_line() {
                return Some(Ok(self.take_line(values, length)));
            }
        }
        let mut item = self.parser.pop();
        self.takes_plain_lines = self.parser.takes_plain_lines();
        if let Some(Ok(record)) = &mut item
            && let Err(error) = self.complete(record)
        {
            return Some(Err(error));
        }
        item
    }

    /// Gives `record` the caller's symbols and rules, and checks that none of its own was left unread.
    fn complete(&self, record: &mut Record) -> Result<(), ReadError> {
        if let Some(&symbols) = self.parser.context.options.symbols()
            && record.alphabet().symbols().is_none()
        {
            record.spell(symbols).map_err(|kind| record.error(kind))?;
        }
        if !self.rules.is_empty() {
            record.add_rules(&self.rules)?;
        }
        if self.typed_rules_only { Ok(()) } else { unread::check(record, &self.budget) }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let Some((values, length)) = self.plain_line() else { return self.parse_next() };
        Some(Ok(self.take_line(values, length)))
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("options", &self.parser.context.options)
            .finish_non_exhaustive()
    }
}
