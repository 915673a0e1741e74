//! The rows of one grid to a record.

use std::ops::Range;

use super::Row;
use super::spaced::Layout;
use crate::format::options::Options;
use crate::format::read::cells;
use crate::format::read::fault::Fault;
use crate::format::read::output::Item;
use crate::{ReadError, ReadErrorKind, Record, Shape};

/// How to find the cells of a grid's rows.
#[derive(Clone, Debug)]
pub enum Reading {
    /// They are as each row was cut.
    Words,
    /// They are some of a sheet's columns.
    Columns(Range<usize>),
    /// They are at fixed places in a frame.
    Places(Layout),
}

impl Reading {
    fn cells<'r>(&self, row: &'r Row) -> Vec<&'r str> {
        match self {
            Self::Words => row.cells().collect(),
            Self::Columns(columns) => row.cells().take(columns.end).skip(columns.start).collect(),
            Self::Places(layout) => layout.cut(row).unwrap_or_default(),
        }
    }

    /// The number of cells between the bars of `row`, if that is the same all along.
    fn group(&self, row: &Row) -> Option<usize> {
        if let Self::Places(layout) = self { Some(layout.cells) } else { row.group }
    }
}

/// Reads `rows`, of which there is at least one, as a grid of `side`.
pub fn read(rows: &[Row], side: usize, reading: &Reading, options: &Options) -> Item {
    let first = rows[0].line.number;
    let mut cells = Vec::with_capacity(rows.len() * rows[0].len());
    for row in rows {
        let own = reading.cells(row);
        if own.len() != side {
            let kind = ReadErrorKind::RowLength { found: own.len(), expected: side };
            return Err(row.line.error(kind));
        }
        if reading.group(row).is_none() {
            let found = "groups of different lengths";
            let fault = Fault::described(row.body().trim(), found, "the same in each box");
            return Err(row.line.error(fault));
        }
        cells.extend(own);
    }
    let locate = |fault: Fault<'_>| match rows.iter().find(|row| row.line.find(&fault).is_some()) {
        Some(row) => row.line.error(fault),
        None => ReadError::new(fault.kind).on_line(first),
    };
    if rows.len() != side {
        return Err(locate(ReadErrorKind::RowCount { found: rows.len(), expected: side }.into()));
    }
    let framed = framed_shape(rows, side, reading);
    let shape = options.or_shape(framed).shape_of(side).map_err(|error| locate(error.into()))?;
    let record = cells::read(&cells, shape, options).map_err(locate)?;
    if options.side.is_none() && is_small_puzzles(rows, &record) {
        let reason = "these may be 16 4x4 puzzles with a stray symbol; --size 4 or --size 16 \
                      settles it";
        let kind = ReadErrorKind::Ambiguous { what: "size", reason: reason.to_owned() };
        return Err(locate(kind.into()));
    }
    Ok(record.on_line(first))
}

/// The shape that the bars show.
fn framed_shape(rows: &[Row], side: usize, reading: &Reading) -> Option<Shape> {
    let columns = reading.group(rows.iter().find(|row| row.filler.is_none())?)?;
    let agrees = |row: &Row| row.has_bars() && reading.group(row) == Some(columns);
    let shape = Shape::with_box(side / columns, columns).ok()?;
    rows.iter().all(|row| row.filler.is_some() || agrees(row)).then_some(shape)
}

fn is_small_puzzles(rows: &[Row], record: &Record) -> bool {
    rows.len() == 16
        && rows.iter().filter(|row| row.may_be_small_puzzle()).count() >= 14
        && record.position().board().has_conflict()
}
