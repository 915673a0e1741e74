//! `FromStr` for the vocabulary.

use std::str::FromStr;

use thiserror::Error;

use super::error::ReadError;
use super::options::Options;
use super::plain;
use super::read::symbols;
use super::reader::Reader;
use super::record::Record;
use crate::board::{Alphabet, Board, Cell, Placing, Position, Puzzle, Rule, Shape, ShapeError};

/// Text that names no [`Cell`].
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("found {found:?}, expected a cell from r1c1 to r25c25")]
#[non_exhaustive]
pub struct ParseCellError {
    /// The text.
    pub found: String,
}

/// Text that names no [`Shape`].
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseShapeError {
    /// The text has the wrong form.
    #[error("found {found:?}, expected {expected}")]
    Malformed {
        /// The text.
        found: String,
        /// The form that it should have.
        expected: &'static str,
    },
    /// No board has that size.
    #[error(transparent)]
    Shape(#[from] ShapeError),
}

impl FromStr for Record {
    type Err = ReadError;

    /// Reads exactly one record, of any kind that [`Reader`] takes.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        match plain::field(text) {
            Some(values) => Ok(Self::classic(values, 1)),
            None => Reader::of_text(text).only(),
        }
    }
}

impl FromStr for Position {
    type Err = ReadError;

    /// Reads exactly one record, of any kind that [`Reader`] takes.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        text.parse().map(Record::into_position)
    }
}

impl FromStr for Board {
    type Err = ReadError;

    /// Reads exactly one puzzle, of any kind that [`Reader`] takes: its givens where the text
    /// marks them, and otherwise its filled cells. Parse a [`Position`] to keep the rest.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        bare_line(text, None).or_else(|_| Ok(text.parse::<Position>()?.clues().clone()))
    }
}

/// Reads a character for each cell and then any `box=` tag, as `Display` writes them, and nothing
/// else. It needs no [`Reader`].
pub(crate) fn bare_line(text: &str, alphabet: Option<Alphabet>) -> Result<Board, ReadError> {
    let board = || {
        let (cells, boxes) = text.split_once(" box=").map_or((text, None), |(a, b)| (a, Some(b)));
        let options = Options { alphabet, ..Options::default() }
            .or_shape(boxes.map(symbols::box_shape).transpose()?);
        let cells: Vec<_> = symbols::characters(cells).collect();
        symbols::board(&cells, symbols::shape_of(&cells, &options)?, &options)
    };
    board().map(|record| record.clues().clone()).map_err(|fault| ReadError::new(fault.kind))
}

impl FromStr for Cell {
    type Err = ParseCellError;

    /// Reads `r1c2`, in either case.
    fn from_str(text: &str) -> Result<Self, ParseCellError> {
        let index = |text| number(text).filter(|at| (1..=Shape::MAX_SIDE).contains(at));
        let cell = || {
            let (row, column) = text.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            Some(Self::new(index(row)? - 1, index(column)? - 1))
        };
        cell().ok_or_else(|| ParseCellError { found: text.to_owned() })
    }
}

impl FromStr for Shape {
    type Err = ParseShapeError;

    /// Reads the size of a board, `16` or `16x16`, or what `Display` writes: `6x6 (3x2 boxes)`.
    fn from_str(text: &str) -> Result<Self, ParseShapeError> {
        if let Some(placing) = Placing::named(text) {
            return Ok(Self::CLASSIC.placed(placing)?);
        }
        let Some((size, corners)) = text.split_once(" at ") else { return Self::parse_grid(text) };
        match format!("grids:{corners}").parse() {
            Ok(Rule::Grids { corners }) => Ok(Self::parse_grid(size)?.with_grids(corners)?),
            _ => Err(malformed(corners, "the top left cell of each grid, such as r1c1r7c7")),
        }
    }
}

impl Shape {
    fn parse_grid(text: &str) -> Result<Self, ParseShapeError> {
        let wrong = || malformed(text, "the size of a square board, such as 16 or 16x16");
        let with_boxes = text.strip_suffix(" boxes)").and_then(|text| text.split_once(" ("));
        let size = with_boxes.map_or(text, |(size, _)| size);
        let square = || dimensions(size).filter(|(rows, columns)| rows == columns);
        let side = number(size).or_else(|| Some(square()?.0)).ok_or_else(wrong)?;
        match with_boxes {
            None => Ok(Self::with_side(side)?),
            Some((_, "no")) => {
                Some(Self::with_any_side(side)?).filter(|it| !it.has_boxes()).ok_or_else(wrong)
            }
            Some((_, boxes)) => {
                Some(Self::parse_box(boxes)?).filter(|shape| shape.side() == side).ok_or_else(wrong)
            }
        }
    }

    /// Reads the size of one grid as [`FromStr`] does, but takes a prime side too, as a jigsaw may have.
    ///
    /// # Errors
    /// If the text has another form, or the side is under 4 or over 25.
    pub fn parse_size(text: &str) -> Result<Self, ParseShapeError> {
        Self::parse_grid(text).or_else(|error| match error {
            ParseShapeError::Shape(ShapeError::NoBoxes { side }) => Ok(Self::with_any_side(side)?),
            error => Err(error),
        })
    }

    /// The shape whose boxes are `text`, as rows by columns: `2x3`.
    ///
    /// # Errors
    /// If the text has another form, or no board has such boxes.
    pub fn parse_box(text: &str) -> Result<Self, ParseShapeError> {
        let wrong = || malformed(text, "the rows and columns of a box, such as 2x3");
        let (rows, columns) = dimensions(text).ok_or_else(wrong)?;
        Ok(Self::with_box(rows, columns)?)
    }
}

fn malformed(text: &str, expected: &'static str) -> ParseShapeError {
    ParseShapeError::Malformed { found: text.to_owned(), expected }
}

/// Digits alone: `str::parse` would take a sign too.
fn number(text: &str) -> Option<usize> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}

fn dimensions(text: &str) -> Option<(usize, usize)> {
    let (rows, columns) = text.split_once(['x', 'X', '×'])?;
    Some((number(rows)?, number(columns)?))
}
