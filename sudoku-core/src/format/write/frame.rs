//! The frame around a grid's boxes.

use std::fmt;

use super::tags::write_box;
use crate::board::{Cell, Shape};

/// Draws the boxes of `shape`. `draw` writes each cell in the `width` of its column.
pub(super) fn framed(
    f: &mut fmt::Formatter<'_>,
    shape: Shape,
    width: impl Fn(usize) -> usize,
    draw: impl Fn(&mut fmt::Formatter<'_>, Cell) -> fmt::Result,
) -> fmt::Result {
    let edges = Edges(shape);
    for row in 0..=shape.rows() {
        let mut border = String::new();
        for column in 0..=shape.columns() {
            let has_edge = |column| edges.above(row, column);
            let fill = if has_edge(column) { "-" } else { " " };
            if edges.has_bars(column) {
                let ends_edge = has_edge(column.wrapping_sub(1));
                if column > 0 {
                    border.push(if ends_edge { '-' } else { ' ' });
                }
                border.push(if ends_edge || has_edge(column) { '+' } else { ' ' });
            }
            border += &fill.repeat(if column < shape.columns() { width(column) + 1 } else { 0 });
        }
        if !border.trim_end().is_empty() {
            write!(f, "{}{}", if row == 0 { "" } else { "\n" }, border.trim_end())?;
        }
        let Some(last) = shape.columns_of(row).checked_ilog2() else { break };
        f.write_str("\n")?;
        for column in 0..=last as usize + 1 {
            if edges.has_bars(column) {
                f.write_str(if column == 0 { "" } else { " " })?;
                f.write_str(if edges.before(row, column) { "|" } else { " " })?;
            }
            if shape.contains(Cell::new(row, column)) {
                f.write_str(" ")?;
                draw(f, Cell::new(row, column))?;
            } else if column <= last as usize {
                write!(f, " {:1$}", "", width(column))?;
            }
        }
    }
    // The bars of one grid show its boxes, but those of several may run into each other.
    if shape.is_overlapping() { write_box(f, " ", shape) } else { Ok(()) }
}

/// Where the boxes of any grid have their edges.
struct Edges(Shape);

impl Edges {
    fn above(&self, row: usize, column: usize) -> bool {
        self.0.grids().any(|corner| {
            self.is_edge(row, corner.row(), self.0.box_rows())
                && column.wrapping_sub(corner.column()) < self.0.side()
        })
    }

    fn before(&self, row: usize, column: usize) -> bool {
        self.0.grids().any(|corner| {
            self.is_edge(column, corner.column(), self.0.box_columns())
                && row.wrapping_sub(corner.row()) < self.0.side()
        })
    }

    /// Whether any row has an edge before `column`.
    fn has_bars(&self, column: usize) -> bool {
        self.0.grids().any(|corner| self.is_edge(column, corner.column(), self.0.box_columns()))
    }

    fn is_edge(&self, line: usize, first: usize, length: usize) -> bool {
        line.checked_sub(first).is_some_and(|it| it <= self.0.side() && it % length == 0)
    }
}
