//! A pattern of cells for the clues to stand on.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use super::symmetry::Symmetry;
use crate::board::{Board, Cell, Shape};

/// The cells that are to be clues, for [`Generator::mask`](crate::Generator::mask).
///
/// Its text has a character for each cell: `.` or `0` for a blank, and any other for a clue. White
/// space and a frame of `|`, `-`, `+` or box-drawing characters are passed over. For overlapping
/// grids it covers the whole of a square canvas.
///
/// ```
/// use sudoku_core::{Cell, Mask};
///
/// let mask: Mask = "x..x .xx. .xx. x..x".parse()?;
/// assert!(mask.contains(Cell::new(1, 2)));
/// # Ok::<(), sudoku_core::ParseMaskError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mask {
    side: usize,
    is_clue: Vec<bool>,
}

/// Text that is not a [`Mask`].
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error(
    "a mask needs a character for each cell, such as 81, with . or 0 for a blank; this has {cells}"
)]
#[non_exhaustive]
pub struct ParseMaskError {
    /// How many cells the text has.
    pub cells: usize,
}

impl Mask {
    /// The number of its rows, and of its columns.
    pub const fn side(&self) -> usize {
        self.side
    }

    /// Whether `cell` is to be a clue.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row().max(cell.column()) < self.side
            && self.is_clue[cell.row() * self.side + cell.column()]
    }

    /// The clues' places among the cells of `shape`, in reading order.
    pub(super) fn places(&self, shape: Shape) -> impl Iterator<Item = usize> + Clone {
        shape.cells().enumerate().filter(|&(_, cell)| self.contains(cell)).map(|(at, _)| at)
    }

    /// Blanks the cells of `board` that are not clues.
    pub(super) fn apply(&self, board: &mut Board) {
        for (cell, value) in board.shape().cells().zip(board.values_mut()) {
            *value *= u8::from(self.contains(cell));
        }
    }

    pub(super) fn has(&self, symmetry: Symmetry, shape: Shape) -> bool {
        let is_clue = |&at: &usize| self.contains(shape.cell_at(at));
        let is_whole =
            |orbit: &Vec<usize>| orbit.iter().all(|it| is_clue(it) == is_clue(&orbit[0]));
        symmetry.orbits(shape).iter().flatten().all(is_whole)
    }

    /// A clue that a board of `shape` has no cell for.
    pub(super) fn stray(&self, shape: Shape) -> Option<Cell> {
        let clues = (0..self.is_clue.len()).filter(|&at| self.is_clue[at]);
        clues.map(|at| Cell::new(at / self.side, at % self.side)).find(|&it| !shape.contains(it))
    }

    /// Two rows or columns without a clue that could trade places in any classic solution, in words.
    pub(super) fn twin_lines(&self, shape: Shape) -> Option<String> {
        let twins = |name: &str, band: usize, cell: fn(usize, usize) -> Cell| {
            let is_empty = |&line: &usize| (0..self.side).all(|at| !self.contains(cell(line, at)));
            let empty: Vec<_> = (0..self.side).filter(is_empty).collect();
            let pair = empty.windows(2).find(|pair| pair[0] / band == pair[1] / band)?;
            Some(format!("{name} {} and {}", pair[0] + 1, pair[1] + 1))
        };
        twins("rows", shape.box_rows(), Cell::new)
            .or_else(|| twins("columns", shape.box_columns(), |column, row| Cell::new(row, column)))
    }
}

impl From<&Board> for Mask {
    /// The places of its filled cells.
    fn from(board: &Board) -> Self {
        let side = board.shape().rows().max(board.shape().columns());
        let is_clue = |at| board.get(Cell::new(at / side, at % side)).is_some();
        Self { side, is_clue: (0..side * side).map(is_clue).collect() }
    }
}

impl FromStr for Mask {
    type Err = ParseMaskError;

    fn from_str(text: &str) -> Result<Self, ParseMaskError> {
        let is_frame = |it: char| {
            it.is_whitespace() || matches!(it, '|' | '-' | '+' | '\u{2500}'..='\u{257f}')
        };
        let cells = text.chars().filter(|&it| !is_frame(it));
        let is_clue: Vec<_> = cells.map(|it| !matches!(it, '.' | '0' | '·')).collect();
        let (cells, side) = (is_clue.len(), is_clue.len().isqrt());
        let fits = side * side == cells && Shape::with_any_side(side).is_ok();
        if fits { Ok(Self { side, is_clue }) } else { Err(ParseMaskError { cells }) }
    }
}

impl fmt::Display for Mask {
    /// One line of `x` and `.`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.is_clue.iter().try_for_each(|&is_clue| f.write_str(if is_clue { "x" } else { "." }))
    }
}
