//! Reports as the rows of a table.

mod row;
mod text;

use serde::Serialize;

use row::RowCells;
use text::spell_out_controls;

/// What every command that reads puzzles has, before and after its own columns.
const LEADING: [&str; 4] = ["record", "puzzle", "box", "status"];
#[rustfmt::skip]
const TRAILING: [&str; 10] = [
    "position", "candidates", "file", "line", "column", "error", "rules", "violations", "symbols",
    "word",
];

/// Writes reports as CSV, as the command line does. Needs the `csv`, `json` and `serde` features.
///
/// Text from the input is written so that neither a terminal nor a spreadsheet acts on it.
///
/// ```
/// use sudoku_core::{Board, CsvTable, Logic, RateReport};
///
/// let (table, mut out) = (CsvTable::new(&["puzzle", "difficulty"]), Vec::new());
/// let board: Board = "..4.3......2.1..".parse()?;
/// table.write_header(&mut out);
/// table.write(&RateReport::new(&Logic::new(), &board), &mut out);
/// assert_eq!(out, b"puzzle,difficulty\n..4.3......2.1..,easy\n");
/// # Ok::<(), sudoku_core::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct CsvTable {
    columns: Vec<&'static str>,
    /// The names that have a `meta.` column each; the rest go in `meta.extra`. Absent where there
    /// is no input.
    meta: Option<Vec<String>>,
    dialect: csv_core::Writer,
}

impl CsvTable {
    /// A table of the fields with these names.
    pub fn new(columns: &[&'static str]) -> Self {
        Self { columns: columns.to_vec(), meta: None, dialect: csv_core::Writer::new() }
    }

    /// A table of all that was read of each record, and of the answer's `own` fields. Each name in
    /// `meta` gets a column, and any other shares `meta.extra`.
    pub fn for_input<'a>(own: &[&'static str], meta: impl Iterator<Item = &'a str>) -> Self {
        let meta = meta.filter(|&name| name != "extra").map(str::to_owned).collect();
        Self { meta: Some(meta), ..Self::new(&[&LEADING[..], own, &TRAILING].concat()) }
    }

    /// Appends the line of the columns' names.
    pub fn write_header(&self, out: &mut Vec<u8>) {
        let meta = self.meta.iter().flat_map(|names| names.iter().map(|it| &**it).chain(["extra"]));
        let meta: Vec<_> =
            meta.map(|name| format!("meta.{}", spell_out_controls(name, &[]))).collect();
        let names = self.columns.iter().copied().chain(meta.iter().map(String::as_str));
        self.write_row(names.map(str::as_bytes), out);
    }

    /// Appends the row of `report`, or of anything else that serialises as a map. A field that has
    /// no column is left out.
    pub fn write(&self, report: &impl Serialize, out: &mut Vec<u8>) {
        self.write_row(RowCells::of(report, &self.columns, self.meta.as_deref()).iter(), out);
    }

    fn write_row<'a>(&self, cells: impl Iterator<Item = &'a [u8]>, out: &mut Vec<u8>) {
        for (index, cell) in cells.enumerate() {
            if index > 0 {
                out.push(b',');
            }
            if !cell.is_empty() {
                self.write_cell(cell, out);
            }
        }
        out.push(b'\n');
    }

    fn write_cell(&self, cell: &[u8], out: &mut Vec<u8>) {
        // Most cells are boards, and this much is vector code.
        let is_plain = cell.iter().fold(true, |all, &byte| all & (byte > b','));
        if is_plain || !self.dialect.should_quote(cell) {
            return out.extend_from_slice(cell);
        }
        out.push(b'"');
        for &byte in cell {
            if byte == b'"' {
                out.push(b'"');
            }
            out.push(byte);
        }
        out.push(b'"');
    }
}
