//! Reports as the rows of a table.

mod row;

use std::borrow::Cow;

use serde::Serialize;
use serde_json::Value;

use row::Row;

/// What every command that reads puzzles has, before and after its own columns.
const LEADING: [&str; 4] = ["record", "puzzle", "box", "status"];
const TRAILING: [&str; 8] =
    ["position", "candidates", "file", "line", "column", "error", "rules", "violations"];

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
        let meta = meta.map(|name| format!("meta.{}", escaped(name, &[])).into());
        self.write_row(self.columns.iter().map(|&name| name.into()).chain(meta), out);
    }

    /// Appends the row of `report`, or of anything else that serialises as a map. A field that has
    /// no column is left out.
    pub fn write(&self, report: &impl Serialize, out: &mut Vec<u8>) {
        let row = Row::of(report);
        let own = self.columns.iter().map(|&name| match row.get(name, false) {
            untrusted if name == "file" || name == "error" => inert(untrusted.into()),
            text => text.into(),
        });
        let carried = self.meta.iter().flat_map(|names| {
            let extra = row.fields(true).filter(|field| !names.iter().any(|name| name == field.0));
            let named = names.iter().map(|name| row.get(name, true).into());
            named.chain([object(extra).into()]).map(inert)
        });
        self.write_row(own.chain(carried), out);
    }

    fn write_row<'a>(&self, cells: impl Iterator<Item = Cow<'a, str>>, out: &mut Vec<u8>) {
        cells.enumerate().for_each(|(index, cell)| {
            if index > 0 {
                out.push(b',');
            }
            // Most cells are empty or are boards, and this much is vector code.
            let is_plain = cell.bytes().fold(true, |all, byte| all & (byte > b','));
            if !is_plain && self.dialect.should_quote(cell.as_bytes()) {
                out.extend(format!("\"{}\"", cell.replace('"', "\"\"")).bytes());
            } else if !cell.is_empty() {
                out.extend_from_slice(cell.as_bytes());
            }
        });
        out.push(b'\n');
    }
}

/// The fields as a JSON object; nothing if there are none.
fn object<'a>(fields: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let member = |(name, text)| format!("{}:{}", Value::from(name), Value::from(text));
    let members: Vec<_> = fields.map(member).collect();
    if members.is_empty() { String::new() } else { format!("{{{}}}", members.join(",")) }
}

/// Text that neither a terminal nor a spreadsheet will act on. Its line ends and tabs stay, since
/// CSV can hold them.
fn inert(text: Cow<'_, str>) -> Cow<'_, str> {
    let is_formula =
        text.trim_start_matches(['\'', ' ', '\n', '\t']).starts_with(['=', '+', '-', '@']);
    if !is_formula && !text.contains(char::is_control) {
        return text;
    }
    format!("{}{}", if is_formula { "'" } else { "" }, escaped(&text, &['\n', '\t'])).into()
}

/// `text` with its control characters spelled out, but for those to be `kept`.
fn escaped(text: &str, kept: &[char]) -> String {
    let is_barred = |c: char| c.is_control() && !kept.contains(&c);
    text.chars()
        .map(|c| if is_barred(c) { c.escape_default().to_string() } else { c.into() })
        .collect()
}
