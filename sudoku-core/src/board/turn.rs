//! The eight ways to turn or reflect a board.

use super::{Cell, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Same,
    /// A quarter turn clockwise.
    Right,
    Half,
    Left,
    /// The top and the bottom change places.
    UpsideDown,
    /// The left and the right change places.
    Mirrored,
    /// Reflected in the falling diagonal.
    Transposed,
    AntiTransposed,
}

impl Turn {
    pub const ALL: [Self; 8] = {
        use Turn::*;
        [Same, Right, Half, Left, UpsideDown, Mirrored, Transposed, AntiTransposed]
    };

    /// Whether rows become columns.
    pub const fn transposes(self) -> bool {
        matches!(self, Self::Right | Self::Left | Self::Transposed | Self::AntiTransposed)
    }

    /// What becomes of a step `down` and to the `right`.
    pub const fn of_step(self, (down, right): (isize, isize)) -> (isize, isize) {
        match self {
            Self::Same => (down, right),
            Self::Right => (right, -down),
            Self::Half => (-down, -right),
            Self::Left => (-right, down),
            Self::UpsideDown => (-down, right),
            Self::Mirrored => (down, -right),
            Self::Transposed => (right, down),
            Self::AntiTransposed => (-right, -down),
        }
    }

    /// Where `cell` goes; `None` if the canvas of `shape` would not lie as it did.
    pub fn of(self, cell: Cell, shape: Shape) -> Option<Cell> {
        let (row, column) = (cell.row(), cell.column());
        let (from_foot, from_right) = (shape.rows() - 1 - row, shape.columns() - 1 - column);
        let (row, column) = match self {
            Self::Same => (row, column),
            Self::Right => (column, from_foot),
            Self::Half => (from_foot, from_right),
            Self::Left => (from_right, row),
            Self::UpsideDown => (from_foot, column),
            Self::Mirrored => (row, from_right),
            Self::Transposed => (column, row),
            Self::AntiTransposed => (from_right, from_foot),
        };
        (!self.transposes() || shape.rows() == shape.columns()).then_some(Cell::new(row, column))
    }
}
