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
        /// A jigsaw's region. They are numbered in the reading order of their first cells.
        Region = "region",
        /// A diagonal: first the falling one, then the rising one.
        Diagonal = "diagonal",
        /// One of windoku's windows, in reading order.
        Window = "window",
        /// The cells at one place in every box.
        DisjointGroup = "disjoint-group",
        /// An extra region with a cell for every digit.
        ExtraRegion = "extra-region",
    }
}

/// Cells that hold each digit exactly once: a row, a column, a box, or one that a rule adds.
///
/// Houses count from 0 in code and from 1 in text, as in `row 2`. Where grids overlap they count
/// within their own: `row 2 of the centre grid`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House {
    kind: HouseKind,
    pub(crate) grid: Option<GridName>,
    index: u8,
}

/// One of several overlapping grids. It displays as `the centre grid`, or as `grid 3`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct GridName {
    pub index: u8,
    /// Which ninth of the canvas it is named for, in reading order.
    pub place: Option<u8>,
}

impl GridName {
    /// Such as `top-left`, if it is not named by its number.
    pub fn place(self) -> Option<&'static str> {
        #[rustfmt::skip]
        const PLACES: [&str; 9] = [
            "top-left", "top", "top-right",
            "left", "centre", "right",
            "bottom-left", "bottom", "bottom-right",
        ];
        self.place.map(|place| PLACES[usize::from(place)])
    }
}

impl fmt::Display for GridName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place() {
            Some(place) => write!(f, "the {} grid", place.replace('-', " ")),
            None => write!(f, "grid {}", self.index + 1),
        }
    }
}

impl House {
    pub(crate) const fn new(kind: HouseKind, index: usize) -> Self {
        Self { kind, grid: None, index: index as u8 }
    }

    /// The house that displays as `text`. A grid that is named by its place does not say which of the
    /// grids it is, and is taken for the first.
    #[cfg(feature = "serde")]
    pub(crate) fn named(text: &str) -> Option<Self> {
        let (own, grid) = text.split_once(" of ").map_or((text, None), |it| (it.0, Some(it.1)));
        let (kind, number) = own.rsplit_once(' ')?;
        let house = Self::new(
            kind.replace(' ', "-").parse().ok()?,
            number.parse::<u8>().ok()?.checked_sub(1)?.into(),
        );
        let placed = (0..9).map(|place| GridName { index: 0, place: Some(place) });
        let mut grids = placed.chain((0..u8::MAX).map(|index| GridName { index, place: None }));
        grid.map_or(Some(house), |name| {
            Some(house.of_grid(Some(grids.find(|it| it.to_string() == name)?)))
        })
    }

    /// What kind it is.
    pub const fn kind(self) -> HouseKind {
        self.kind
    }

    /// Which one of its kind it is, counted from 0.
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// Where grids overlap, which of the [`grids`](super::Shape::grids) it is counted in. A box that
    /// two of them share belongs to the first.
    pub fn grid(self) -> Option<usize> {
        self.grid.map(|grid| grid.index.into())
    }

    pub(crate) const fn of_grid(self, grid: Option<GridName>) -> Self {
        Self { grid, ..self }
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind.name().replace('-', " "), self.index() + 1)?;
        self.grid.map_or(Ok(()), |grid| write!(f, " of {grid}"))
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
