//! Groups of cells in which no digit may repeat.

use std::fmt;

use crate::names::named_enum;

named_enum! {
    /// The kinds of [`House`].
    #[derive(PartialOrd, Ord)]
    pub enum HouseKind: "kind of house" {
        /// A row.
        Row = "row",
        /// A column.
        Column = "column",
        /// A box. Boxes are numbered in reading order.
        Box = "box",
    }
}

/// A row, column or box: cells that hold each digit exactly once.
///
/// Houses count from 0 in code and from 1 in text, as in `row 2`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House {
    kind: HouseKind,
    index: u8,
}

impl House {
    pub(crate) const fn new(kind: HouseKind, index: usize) -> Self {
        Self { kind, index: index as u8 }
    }

    /// Whether it is a row, a column or a box.
    pub const fn kind(self) -> HouseKind {
        self.kind
    }

    /// Which one of its kind it is, counted from 0.
    pub const fn index(self) -> usize {
        self.index as usize
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.index() + 1)
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
