//! The size of a board and of its boxes, and which cells it has.

use std::fmt;

use thiserror::Error;

use super::{Cell, DigitSet, Placing};
use crate::bits::ones;

/// The size of a board's boxes, which fixes the size of its grid: 4x4 to 25x25. A board may also
/// have [several such grids](Self::with_grids) that overlap, as a samurai does.
///
/// It displays as the board's size, such as `6x6`, with the box added when that is not the
/// default: `6x6 (3x2 boxes)`. Overlapping grids are `samurai`, or `6x6 at r1c1r5c4`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    /// Rows and columns.
    pub(super) box_size: [u8; 2],
    pub(crate) placing: Placing,
}

/// The steps to the right, down, to the left and up: each is a quarter turn from the one before.
pub(crate) const ADJACENT: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// A size that no supported board has.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShapeError {
    /// The side is over 25.
    #[error("a {side}x{side} board is too large; the largest is 25x25")]
    TooLarge {
        /// The side that was asked for.
        side: usize,
    },
    /// The side is prime, or under 4.
    #[error("a {side}x{side} board cannot be divided into boxes of at least 2x2")]
    NoBoxes {
        /// The side that was asked for.
        side: usize,
    },
    /// A box has fewer than two rows or columns.
    #[error("a {rows}x{columns} box is too small; the smallest is 2x2")]
    BoxTooSmall {
        /// The box's height.
        rows: usize,
        /// The box's width.
        columns: usize,
    },
    /// There are more grids than [`Shape::MAX_GRIDS`].
    #[error("{found} grids are too many; the most is {}", Shape::MAX_GRIDS)]
    TooManyGrids {
        /// How many were asked for.
        found: usize,
    },
    /// The canvas would start with a row or a column that has no cell.
    #[error("some grid must start in row 1, and some grid in column 1")]
    EmptyMargin,
    /// The grids are not all joined by their overlaps.
    #[error("the grid at {corner} is not joined to the first by any overlap")]
    StrayGrid {
        /// The top left cell of one that is not.
        corner: Cell,
    },
}

impl Shape {
    /// The 9x9 board.
    pub const CLASSIC: Self = Self::single(3, 3);

    /// Five 9x9 grids on a canvas of 21x21: one in each corner, and one in the centre.
    pub const SAMURAI: Self = Self { placing: Placing::SAMURAI, ..Self::CLASSIC };

    /// Four 9x9 grids on a canvas of 12x12, one in each corner.
    pub const BUTTERFLY: Self = Self { placing: Placing::BUTTERFLY, ..Self::CLASSIC };

    /// Four 9x9 grids in a ring on a canvas of 21x21, one at each edge.
    pub const SOHEI: Self = Self { placing: Placing::SOHEI, ..Self::CLASSIC };

    /// Five 9x9 grids on a canvas of 21x21, of which four turn like sails around the fifth.
    pub const WINDMILL: Self = Self { placing: Placing::WINDMILL, ..Self::CLASSIC };

    /// Two 9x9 grids on a canvas of 15x15, which share a corner box.
    pub const TWIN: Self = Self { placing: Placing::TWIN, ..Self::CLASSIC };

    /// The side of the largest board, or canvas.
    pub const MAX_SIDE: usize = 25;

    /// The most grids on one canvas.
    pub const MAX_GRIDS: usize = 16;

    const fn single(box_rows: usize, box_columns: usize) -> Self {
        Self { box_size: [box_rows as u8, box_columns as u8], placing: Placing::SINGLE }
    }

    /// The shape whose boxes are `rows` high and `columns` wide.
    ///
    /// # Errors
    /// If the box is under 2x2 or the board over 25x25.
    pub fn with_box(rows: usize, columns: usize) -> Result<Self, ShapeError> {
        match rows.saturating_mul(columns) {
            _ if rows < 2 || columns < 2 => Err(ShapeError::BoxTooSmall { rows, columns }),
            side if side > Self::MAX_SIDE => Err(ShapeError::TooLarge { side }),
            _ => Ok(Self::single(rows, columns)),
        }
    }

    /// The default shape of a `side` by `side` board: boxes as near square as can be, and
    /// otherwise wider than tall.
    ///
    /// # Errors
    /// If `side` is prime, under 4 or over 25.
    pub fn with_side(side: usize) -> Result<Self, ShapeError> {
        if side > Self::MAX_SIDE {
            return Err(ShapeError::TooLarge { side });
        }
        let rows = (2..=side.isqrt()).rfind(|&rows| side.is_multiple_of(rows));
        rows.map_or(Err(ShapeError::NoBoxes { side }), |rows| Self::with_box(rows, side / rows))
    }

    /// The default shape of a `side` by `side` board that need not have boxes, such as a jigsaw.
    ///
    /// That is [`with_side`](Self::with_side), but a prime side is taken too. Every board of such a
    /// shape has [`Rule::NoBoxes`](super::Rule::NoBoxes) or a jigsaw, and its rows stand in for
    /// boxes in the other methods here.
    ///
    /// # Errors
    /// If `side` is under 4 or over 25.
    pub fn with_any_side(side: usize) -> Result<Self, ShapeError> {
        match Self::with_side(side) {
            Err(ShapeError::NoBoxes { side: 5.. }) => Ok(Self::single(1, side)),
            shape => shape,
        }
    }

    /// Grids of this size, with their top left cells at `corners`. A board of that shape has only
    /// the cells that lie in some grid, and always has [`Rule::Grids`](super::Rule::Grids).
    ///
    /// ```
    /// use sudoku_core::{Cell, Generator, Shape};
    ///
    /// let shape = Shape::with_side(6)?.with_grids([Cell::new(0, 0), Cell::new(4, 3)])?;
    /// assert_eq!((shape.rows(), shape.columns(), shape.cell_count()), (10, 9, 66));
    /// assert!(Generator::new(1).shape(shape).generate()?.solution.is_solved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the grids have no boxes, are too many, do not all hang together, leave the first row or
    /// column empty, or do not fit on a canvas of 25x25.
    pub fn with_grids(self, corners: impl IntoIterator<Item = Cell>) -> Result<Self, ShapeError> {
        self.placed(Placing::new(corners)?)
    }

    pub(crate) fn placed(self, placing: Placing) -> Result<Self, ShapeError> {
        let shape = Self { placing, ..self };
        match (shape.rows().max(shape.columns()), placing.stray(self.side())) {
            _ if shape.is_overlapping() && !self.has_boxes() => {
                Err(ShapeError::NoBoxes { side: self.side() })
            }
            (side, _) if side > Self::MAX_SIDE => Err(ShapeError::TooLarge { side }),
            (_, Some(corner)) => Err(ShapeError::StrayGrid { corner }),
            (_, None) => Ok(shape),
        }
    }

    /// Whether it has more than one grid.
    pub const fn is_overlapping(self) -> bool {
        self.placing.count() > 1
    }

    /// The top left cell of each grid, in reading order.
    pub fn grids(self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.placing.corners()
    }

    /// The shape of one of its grids alone.
    #[doc(hidden)]
    #[must_use]
    pub const fn one_grid(self) -> Self {
        Self { placing: Placing::SINGLE, ..self }
    }

    /// Whether its side can be divided into boxes.
    pub const fn has_boxes(self) -> bool {
        self.box_rows() > 1
    }

    /// The rows and columns of a cell's pencil marks: those of a box, or else nearly a square.
    pub(crate) const fn spots(self) -> (usize, usize) {
        let columns = if self.has_boxes() { self.box_columns() } else { self.side().isqrt() + 1 };
        (self.side().div_ceil(columns), columns)
    }

    /// Whether its boxes are those that [`with_any_side`](Self::with_any_side) gives for its side.
    #[inline]
    pub fn has_default_box(self) -> bool {
        self.box_size == [3, 3] || Self::with_any_side(self.side()) == Ok(self.one_grid())
    }

    /// The height of a box.
    pub const fn box_rows(self) -> usize {
        self.box_size[0] as usize
    }

    /// The width of a box.
    pub const fn box_columns(self) -> usize {
        self.box_size[1] as usize
    }

    /// The number of digits, and of the rows, the columns and the boxes of one grid.
    pub const fn side(self) -> usize {
        self.box_rows() * self.box_columns()
    }

    /// The height of the canvas, which is the [`side`](Self::side) unless grids overlap.
    pub const fn rows(self) -> usize {
        self.placing.furthest().row() + self.side()
    }

    /// The width of the canvas.
    pub const fn columns(self) -> usize {
        self.placing.furthest().column() + self.side()
    }

    /// The number of cells.
    #[inline]
    pub const fn cell_count(self) -> usize {
        if self.is_overlapping() { self.cells_above(self.rows()) } else { self.side().pow(2) }
    }

    /// Every digit of the board.
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.side()) - 1)
    }

    /// Whether `cell` is on the board.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.column() < Self::MAX_SIDE && self.columns_of(cell.row()) >> cell.column() & 1 != 0
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let of_row = move |row| ones(self.columns_of(row)).map(move |it| Cell::new(row, it));
        (0..self.rows()).flat_map(of_row)
    }

    /// The columns in which `row` has a cell, as bits.
    #[inline]
    pub(crate) const fn columns_of(self, row: usize) -> u32 {
        self.placing.columns_of(row, self.side())
    }

    const fn cells_above(self, mut row: usize) -> usize {
        let mut count = 0;
        while row > 0 {
            row -= 1;
            count += self.columns_of(row).count_ones() as usize;
        }
        count
    }

    /// The cell that is `down` rows and `right` columns from `cell`, if one grid has them both.
    pub(crate) fn step(self, cell: Cell, (down, right): (isize, isize)) -> Option<Cell> {
        let row = cell.row().checked_add_signed(down)?;
        let other = Cell::new(row, cell.column().checked_add_signed(right)?);
        let has_both =
            |corner| [cell, other].iter().all(|it| it.within(corner, self.side()).is_some());
        self.grids().any(has_both).then_some(other)
    }

    /// The cells that share a side with `cell`, in the order of [`ADJACENT`].
    pub(crate) fn adjacent(self, cell: Cell) -> impl Iterator<Item = Cell> {
        ADJACENT.into_iter().filter_map(move |step| self.step(cell, step))
    }

    /// The cells from `first` to the edge of the board, each one `step` from the last.
    pub(super) fn ray(self, first: Cell, step: (isize, isize)) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(first), move |&cell| self.step(cell, step))
    }

    /// The place of `cell` in reading order, if it is on the board.
    #[inline]
    pub(crate) fn index_of(self, cell: Cell) -> Option<usize> {
        let (row, column, side) = (cell.row(), cell.column(), self.side());
        if !self.is_overlapping() {
            return (row < side && column < side).then_some(row * side + column);
        }
        let before = || (self.columns_of(row) & !(u32::MAX << column)).count_ones() as usize;
        self.contains(cell).then(|| self.cells_above(row) + before())
    }

    /// The cell at `index` in reading order.
    #[inline]
    pub(crate) fn cell_at(self, mut index: usize) -> Cell {
        if !self.is_overlapping() {
            return Cell::new(index / self.side(), index % self.side());
        }
        for row in 0..self.rows() {
            match ones(self.columns_of(row)).nth(index) {
                Some(column) => return Cell::new(row, column),
                None => index -= self.columns_of(row).count_ones() as usize,
            }
        }
        Cell::new(self.rows(), index)
    }
}

impl Default for Shape {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.placing.name().filter(|_| self.one_grid() == Self::CLASSIC) {
            return f.write_str(name);
        }
        write!(f, "{0}x{0}", self.side())?;
        if !self.has_boxes() {
            f.write_str(" (no boxes)")?;
        } else if !self.has_default_box() {
            write!(f, " ({}x{} boxes)", self.box_rows(), self.box_columns())?;
        }
        if self.is_overlapping() {
            f.write_str(" at ")?;
            self.grids().try_for_each(|corner| write!(f, "{corner}"))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Shape({self})")
    }
}
