//! Places on a board.

use std::fmt;

use super::Digit;

/// A place on a board. Cells sort in reading order.
///
/// Rows and columns count from 0 in code and from 1 in text: `Cell::new(0, 1)` is `r1c2`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell at `row` and `column`, both counted from 0.
    pub const fn new(row: usize, column: usize) -> Self {
        // Saturating keeps a wild coordinate off every board, where wrapping would not.
        const fn narrow(at: usize) -> u8 {
            if at > u8::MAX as usize { u8::MAX } else { at as u8 }
        }
        Self { row: narrow(row), column: narrow(column) }
    }

    /// The row, counted from 0.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column, counted from 0.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// Its place on the canvas, if it is counted within a grid that starts at `corner`.
    pub(crate) const fn counted_from(self, corner: Self) -> Self {
        Self::new(corner.row() + self.row(), corner.column() + self.column())
    }

    /// Its place within a grid of this `side` that starts at `corner`, if it lies there.
    pub(crate) fn within(self, corner: Self, side: usize) -> Option<Self> {
        let row = self.row().wrapping_sub(corner.row());
        let column = self.column().wrapping_sub(corner.column());
        (row < side && column < side).then(|| Self::new(row, column))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("r{}c{}", self.row() + 1, self.column() + 1))
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// One digit in one cell: something to place, or to rule out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// Which digit.
    pub digit: Digit,
}
