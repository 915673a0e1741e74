//! The rows, columns and boxes of a shape.

use super::house::GridName;
use super::{Cell, House, HouseKind, Shape};

const KINDS: [HouseKind; 3] = [HouseKind::Row, HouseKind::Column, HouseKind::Box];

impl Shape {
    /// Every classic house: the rows, then the columns, then the boxes, each grid by grid. A box
    /// that two grids share comes once.
    pub fn houses(self) -> impl Iterator<Item = House> + Clone {
        let of_grid = move |kind, grid| {
            let name = self.grid_name(grid);
            (0..self.side()).map(move |index| House::new(kind, index).of_grid(name))
        };
        let of_kind = move |kind| (0..self.grids().len()).flat_map(move |it| of_grid(kind, it));
        KINDS.into_iter().flat_map(of_kind).filter(move |&house| !self.is_repeated_box(house))
    }

    /// The row, the column and the box of `cell`, in each grid that has it; none if it is off the
    /// board.
    pub fn houses_of(self, cell: Cell) -> impl Iterator<Item = House> + Clone {
        let of_grid = move |(grid, corner)| {
            let (cell, name) = (cell.within(corner, self.side())?, self.grid_name(grid));
            let indices = [cell.row(), cell.column(), self.box_of(cell)];
            Some([0, 1, 2].map(|at| House::new(KINDS[at], indices[at]).of_grid(name)))
        };
        let houses = self.grids().enumerate().filter_map(of_grid).flatten();
        houses.filter(move |&house| !self.is_repeated_box(house))
    }

    /// The cells of `house`, in reading order; none if it is off the board, or one that a rule adds.
    /// [`Board::houses`](super::Board::houses) has those.
    pub fn cells_in(self, house: House) -> impl Iterator<Item = Cell> + Clone {
        let (index, rows, columns) = (house.index(), self.box_rows(), self.box_columns());
        let corner = self.grids().nth(house.grid().unwrap_or(0));
        let corner = corner.filter(|_| index < self.side() && house.kind() <= HouseKind::Box);
        let (count, corner) = corner.map_or((0, Cell::new(0, 0)), |it| (self.side(), it));
        let in_grid = move |at| match house.kind() {
            HouseKind::Row => Cell::new(index, at),
            HouseKind::Column => Cell::new(at, index),
            _ => {
                Cell::new(index / rows * rows + at / columns, index % rows * columns + at % columns)
            }
        };
        (0..count).map(move |at| in_grid(at).counted_from(corner))
    }

    /// Whether `a` and `b` are two cells of one house.
    pub fn are_peers(self, a: Cell, b: Cell) -> bool {
        a != b && self.houses_of(a).any(|house| self.houses_of(b).any(|other| other == house))
    }

    /// The number of the box that holds `cell`, which is counted within its grid.
    pub(crate) const fn box_of(self, cell: Cell) -> usize {
        cell.row() / self.box_rows() * self.box_rows() + cell.column() / self.box_columns()
    }

    /// A number that `cell` shares with just the other cells of its box, in the first grid that has it.
    pub(crate) fn box_key(self, cell: Cell) -> Option<usize> {
        let mut grids = self.grids().enumerate();
        let (grid, cell) = grids.find_map(|(at, it)| Some((at, cell.within(it, self.side())?)))?;
        Some(grid * self.side() + self.box_of(cell))
    }

    pub(super) fn grid_name(self, grid: usize) -> Option<GridName> {
        self.is_overlapping().then(|| self.placing.grid_name(grid))
    }

    /// Whether `house` is a box that an earlier grid has too.
    fn is_repeated_box(self, house: House) -> bool {
        let Some(grid) = house.grid().filter(|_| house.kind() == HouseKind::Box) else {
            return false;
        };
        let first = self.cells_in(house).next();
        self.grids()
            .take(grid)
            .filter_map(|corner| first?.within(corner, self.side()))
            .any(|it| it.row() % self.box_rows() == 0 && it.column() % self.box_columns() == 0)
    }
}
