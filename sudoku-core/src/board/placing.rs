//! Where the grids of a board lie on its canvas. Most boards have one grid, which fills it.

use super::house::GridName;
use super::{Cell, Shape, ShapeError};

/// The top left cell of each grid, in reading order. It is held inline so that a `Shape` is `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Placing {
    count: u8,
    /// Rows and columns. Those past `count` are 0.
    corners: [[u8; 2]; Shape::MAX_GRIDS],
}

impl Placing {
    pub const SINGLE: Self = Self::of([[0, 0]]);
    pub const SAMURAI: Self = Self::of([[0, 0], [0, 12], [6, 6], [12, 0], [12, 12]]);
    pub const BUTTERFLY: Self = Self::of([[0, 0], [0, 3], [3, 0], [3, 3]]);
    pub const SOHEI: Self = Self::of([[0, 6], [6, 0], [6, 12], [12, 6]]);
    pub const WINDMILL: Self = Self::of([[0, 3], [3, 12], [6, 6], [9, 0], [12, 9]]);
    pub const TWIN: Self = Self::of([[0, 0], [6, 6]]);

    /// The placings of 9x9 grids that have a name.
    pub const NAMED: [(&'static str, Self); 5] = [
        ("samurai", Self::SAMURAI),
        ("butterfly", Self::BUTTERFLY),
        ("sohei", Self::SOHEI),
        ("windmill", Self::WINDMILL),
        ("twin", Self::TWIN),
    ];

    const fn of<const N: usize>(listed: [[u8; 2]; N]) -> Self {
        let mut corners = [[0; 2]; Shape::MAX_GRIDS];
        corners.split_at_mut(N).0.copy_from_slice(&listed);
        Self { count: N as u8, corners }
    }

    /// Checks what does not depend on the size of the grids.
    pub fn new(corners: impl IntoIterator<Item = Cell>) -> Result<Self, ShapeError> {
        let sorted = crate::lists::sorted(corners.into_iter());
        if sorted.len() > Shape::MAX_GRIDS {
            return Err(ShapeError::TooManyGrids { found: sorted.len() });
        }
        if !(sorted.iter().any(|it| it.row() == 0) && sorted.iter().any(|it| it.column() == 0)) {
            return Err(ShapeError::EmptyMargin);
        }
        let mut placing = Self { count: sorted.len() as u8, ..Self::SINGLE };
        for (corner, cell) in placing.corners.iter_mut().zip(sorted) {
            *corner = [cell.row() as u8, cell.column() as u8];
        }
        Ok(placing)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMED.iter().find(|it| it.0.eq_ignore_ascii_case(name)).map(|it| it.1)
    }

    pub fn name(self) -> Option<&'static str> {
        Self::NAMED.iter().find(|it| it.1 == self).map(|it| it.0)
    }

    pub const fn count(&self) -> usize {
        self.count as usize
    }

    pub const fn corner(&self, grid: usize) -> Cell {
        Cell::new(self.corners[grid][0] as usize, self.corners[grid][1] as usize)
    }

    pub fn corners(self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        (0..self.count()).map(move |grid| self.corner(grid))
    }

    /// The last row and the last column in which a grid starts.
    pub const fn furthest(&self) -> Cell {
        let (mut column, mut grid) = (0, 0);
        while grid < self.count() {
            let own = self.corner(grid).column();
            (column, grid) = (if own > column { own } else { column }, grid + 1);
        }
        Cell::new(self.corner(self.count() - 1).row(), column)
    }

    /// The columns in which `row` has a cell, as bits, if each grid has this `side`.
    pub const fn columns_of(&self, row: usize, side: usize) -> u32 {
        let (mut columns, mut grid) = (0, 0);
        while grid < self.count() {
            if row.wrapping_sub(self.corner(grid).row()) < side {
                columns |= ((1 << side) - 1) << self.corner(grid).column();
            }
            grid += 1;
        }
        columns
    }

    /// The corner of a grid that no run of overlaps joins to the first, if there is one.
    pub fn stray(self, side: usize) -> Option<Cell> {
        let overlap = |a: Cell, b: Cell| {
            a.row().abs_diff(b.row()) < side && a.column().abs_diff(b.column()) < side
        };
        let (mut apart, mut reached) = (Vec::from_iter(self.corners()), vec![self.corner(0)]);
        while let Some(last) = reached.pop() {
            reached.extend(apart.extract_if(.., |&mut corner| overlap(corner, last)));
        }
        apart.first().copied()
    }

    /// What a sentence calls each grid: by where it lies, if that tells them all apart.
    pub fn grid_name(self, grid: usize) -> GridName {
        let places = self.corners().map(|corner| 1_u16 << self.place(corner));
        let are_distinct = places.fold(0, |all, it| all | it).count_ones() as usize == self.count();
        GridName { index: grid as u8, place: are_distinct.then(|| self.place(self.corner(grid))) }
    }

    /// Which ninth of the canvas a grid leans to, in reading order.
    fn place(self, corner: Cell) -> u8 {
        let down = 2 * corner.row() as i32 - self.furthest().row() as i32;
        let right = 2 * corner.column() as i32 - self.furthest().column() as i32;
        // A windmill's top grid is left of the middle, but far more above it.
        let third =
            |own: i32, other: i32| if 2 * own.abs() > other.abs() { own.signum() } else { 0 };
        (3 * third(down, right) + third(right, down) + 4) as u8
    }
}
