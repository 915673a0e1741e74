//! Marks in single cells.

use crate::board::rules::compile::Compiler;
use crate::board::rules::definition::{Definition, ensure_boxes};
use crate::board::{Cell, House, HouseKind, Shape};
use crate::names::named_enum;

named_enum! {
    /// What a [`Rule::Cells`](crate::Rule::Cells) asks of each cell.
    #[derive(PartialOrd, Ord)]
    pub enum CellKind: "mark on a cell" {
        /// Its digit is odd.
        Odd = "odd",
        /// Its digit is even.
        Even = "even",
        /// It is below each adjacent cell that lacks this mark.
        Minimum = "minimum",
        /// It is above each adjacent cell that lacks this mark.
        Maximum = "maximum",
        /// Digit v at row r, column c puts r at row v, column c.
        RowIndex = "row-index",
        /// Digit v at row r, column c puts c at row r, column v.
        ColumnIndex = "column-index",
        /// Digit v at place p of a box puts p at place v of that box.
        BoxIndex = "box-index",
    }
}

pub fn mark(kind: CellKind) -> Definition<'static> {
    // What is asked of each marked cell, given all of them in order.
    type Ask = fn(&mut Compiler, Cell, &[Cell]);
    let each = |ask: Ask| {
        Definition::new(kind.name())
            .compile(move |to, marked| marked.iter().for_each(|&cell| ask(to, cell, marked)))
    };
    match kind {
        CellKind::Odd => each(|to, cell, _| to.one_of(cell, |digit| digit % 2 == 1)),
        CellKind::Even => each(|to, cell, _| to.one_of(cell, |digit| digit % 2 == 0)),
        CellKind::Minimum => {
            each(|to, cell, marked| to.pairs(unmarked_edges(to.shape, cell, marked), |a, b| a < b))
        }
        CellKind::Maximum => {
            each(|to, cell, marked| to.pairs(unmarked_edges(to.shape, cell, marked), |a, b| a > b))
        }
        CellKind::RowIndex => {
            each(|to, cell, _| index_in(to, cell, House::new(HouseKind::Column, cell.column())))
                .letter("R")
        }
        CellKind::ColumnIndex => {
            each(|to, cell, _| index_in(to, cell, House::new(HouseKind::Row, cell.row())))
                .letter("C")
        }
        CellKind::BoxIndex => each(|to, cell, _| {
            index_in(to, cell, House::new(HouseKind::Box, to.shape.box_of(cell)))
        })
        .letter("B")
        .fit(ensure_boxes),
    }
}

fn unmarked_edges(shape: Shape, cell: Cell, marked: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    shape.adjacent(cell).filter(|it| marked.binary_search(it).is_err()).map(move |it| [cell, it])
}

/// The digit of `cell` is the place in `house` of the number of its own place.
fn index_in(to: &mut Compiler, cell: Cell, house: House) {
    let cells = to.shape.cells_in(house);
    let place = cells.clone().take_while(|&it| it != cell).count();
    to.index(cell, cells, place + 1);
}
