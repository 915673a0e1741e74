//! What can be wrong with input.

use std::{fmt, io};

use thiserror::Error;

use crate::board::{BoardError, RuleError, Shape, ShapeError, SymbolsError};
use crate::budget::GaveUp;

/// What [`ReadErrorKind::NotText`] says of any picture.
pub(super) const IMAGE: &str = "an image, from which no digits are read; type them, a row on each \
                                line, with a dot for each blank";

/// Input that could not be read: where, and why.
///
/// Text quoted from the input is shortened and escaped, so the message is safe on a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Located>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Located {
    line: Option<u64>,
    column: Option<usize>,
    kind: ReadErrorKind,
}

/// Why input could not be read. It displays as the message without the place.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The source failed.
    #[error("{message}")]
    Io {
        /// The class of the failure.
        kind: io::ErrorKind,
        /// What the source said.
        message: String,
    },
    /// There is nothing but white space.
    #[error("no puzzle: the input is empty")]
    Empty,
    /// There is text, but no puzzle in it.
    #[error("no puzzle: the input has only comments or text")]
    NoPuzzle,
    /// There is a second puzzle where only one may be.
    #[error("a second puzzle, expected exactly one")]
    SeveralPuzzles,
    /// The bytes are not text.
    #[error("not text: {found}")]
    NotText {
        /// What they seem to be, such as `"gzip data"`.
        found: &'static str,
    },
    /// One of the reader's limits was passed.
    #[error("{what} is over the limit of {limit} {unit}")]
    OverLimit {
        /// What is too large.
        what: &'static str,
        /// The most that is allowed.
        limit: usize,
        /// The limit's unit.
        unit: &'static str,
    },
    /// A puzzle has too many cells or too few.
    #[error("{found} cells, expected {expected}")]
    CellCount {
        /// How many it has.
        found: usize,
        /// How many it should have.
        expected: usize,
    },
    /// A row of a grid has too many cells or too few.
    #[error("row has {found} cells, expected {expected}")]
    RowLength {
        /// How many it has.
        found: usize,
        /// How many it should have.
        expected: usize,
    },
    /// A grid has too many rows or too few.
    #[error("grid has {found} {}, expected {expected}", if *found == 1 { "row" } else { "rows" })]
    RowCount {
        /// How many it has.
        found: usize,
        /// How many it should have.
        expected: usize,
    },
    /// Something stands where it cannot.
    #[error("found {found}, expected {expected}")]
    Unexpected {
        /// What is there.
        found: String,
        /// What could be there.
        expected: String,
    },
    /// The text can be read in more than one way.
    #[error("ambiguous {what}: {reason}")]
    Ambiguous {
        /// What is in doubt, such as `"alphabet"`.
        what: &'static str,
        /// Why, and how to settle it.
        reason: String,
    },
    /// JSON, CSV or XML is not well formed.
    #[error("invalid {format}: {message}")]
    Syntax {
        /// The name of the format.
        format: &'static str,
        /// What is wrong with it.
        message: String,
    },
    /// A kind of input that is recognised but not read.
    #[error("{what} is not supported")]
    Unsupported {
        /// The kind.
        what: &'static str,
    },
    /// The input needs a cargo feature that is turned off.
    #[error("reading {format} needs the `{feature}` feature of sudoku-core")]
    FeatureOff {
        /// The name of the format.
        format: &'static str,
        /// The feature.
        feature: &'static str,
    },
    /// The record stands in for a puzzle that an earlier command could not give: `!unsolvable`.
    #[error("no puzzle here, only the status \"{status}\"")]
    Status {
        /// The word, in lower-case letters and hyphens.
        status: String,
    },
    /// The parts of a record contradict each other.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// No board has the size that is named.
    #[error(transparent)]
    Shape(#[from] ShapeError),
    /// The puzzle has a rule that this library lacks, or that cannot be read from this input.
    #[error("a variant rule that cannot be read: {name}")]
    Variant {
        /// The rule, the field or the format, such as `"killer"`.
        name: String,
    },
    /// The text has the cages of a killer, in a layout that is not read.
    #[error(
        "this looks like the cages of a killer, in a layout that is not read; --rules-file FILE \
         adds cages to a grid, one on each line, as in cage:15:r1c1r1c2"
    )]
    Cages,
    /// A rule must be in the puzzle's prose or drawings, since the rest do not give its solution.
    /// [`Reader::typed_rules_only`](crate::Reader::typed_rules_only) reads it all the same.
    #[error(
        "a rule is in this puzzle's {place}, which cannot be read, and without it the puzzle \
         {outcome}{}; --rules can add the rule, and --typed-rules-only goes without it",
        prose.as_ref().map_or_else(String::new, |prose| format!(": {prose:?}"))
    )]
    #[non_exhaustive]
    UnreadRule {
        /// Where it is, as [`Record::ignored`](crate::Record::ignored) says.
        place: &'static str,
        /// What the other rules come to, such as `"has several solutions"`.
        outcome: &'static str,
        /// The prose, cut short if it is very long.
        prose: Option<String>,
    },
    /// The search that shows whether a rule is in the prose or the drawings did not finish.
    #[error("cannot tell whether a rule is in this puzzle's prose or drawings: {0}")]
    GaveUp(GaveUp),
    /// The puzzle's rules are malformed, or do not fit its board.
    #[error(transparent)]
    Rules(#[from] RuleError),
    /// The `symbols=` or `word=` of the puzzle make no sense.
    #[error(transparent)]
    Symbols(#[from] SymbolsError),
}

impl ReadError {
    /// The line, counted from 1; `None` where the fault is the whole input's.
    pub fn line(&self) -> Option<u64> {
        self.0.line
    }

    /// The column in characters, counted from 1, where there is one to name.
    pub fn column(&self) -> Option<usize> {
        self.0.column
    }

    /// What is wrong.
    pub fn kind(&self) -> &ReadErrorKind {
        &self.0.kind
    }

    /// The word of a line such as `!unsolvable`, which holds the place of a puzzle in a pipeline.
    pub fn status(&self) -> Option<&str> {
        match self.kind() {
            ReadErrorKind::Status { status } => Some(status),
            _ => None,
        }
    }

    pub(super) fn new(kind: impl Into<ReadErrorKind>) -> Self {
        Self(Box::new(Located { line: None, column: None, kind: kind.into() }))
    }

    pub(super) fn at_column(mut self, column: Option<usize>) -> Self {
        self.0.column = column;
        self
    }

    /// Names the line, unless one is named already.
    pub(super) fn on_line(mut self, line: u64) -> Self {
        self.0.line.get_or_insert(line);
        self
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line(), self.column()) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, _) => {}
        }
        self.kind().fmt(f)
    }
}

impl std::error::Error for ReadError {}

/// Something odd about input that was read all the same.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadWarning {
    /// The count at the top is not the number of records below it.
    #[error("line {line}: the count says {stated} puzzles, but there are {found}")]
    WrongCount {
        /// The count's line.
        line: u64,
        /// What it says.
        stated: u64,
        /// How many records followed.
        found: u64,
    },
    /// A line among 9x9 puzzles has the length of a smaller one, and may have been cut short.
    #[error("line {line}: read as a {shape} puzzle, though the one before is 9x9")]
    SmallerPuzzle {
        /// The first such line.
        line: u64,
        /// The shape that it was read as.
        shape: Shape,
    },
    /// Some bytes are not UTF-8, so text that is carried through may have lost characters.
    #[error(
        "line {line}: bytes that are not UTF-8 were replaced by U+FFFD; save the file as UTF-8"
    )]
    NotUtf8 {
        /// The first such line.
        line: u64,
    },
    /// A comment has the form of an id and a puzzle, and no header says that it is a table's row.
    #[error("line {line}: skipped as a comment, though it looks like an id and a puzzle")]
    CommentedRow {
        /// The first such line.
        line: u64,
    },
}
