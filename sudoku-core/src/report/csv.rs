//! Reports as the rows of a table.

use std::borrow::Cow;
use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::Formatter;
use serde_json::{Serializer, Value};

use crate::format::{json_members, json_text};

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
        let json = SplitFields::json_of(report).unwrap_or_default();
        let (mut parts, mut meta) = (json.split('\0').skip(1), Vec::new());
        let mut cells = vec![Cow::Borrowed(""); self.columns.len()];
        while let (Some(name), Some(json)) = (parts.next().map(json_text), parts.next()) {
            match self.columns.iter().position(|&column| column == name) {
                Some(at) if name == "file" || name == "error" => cells[at] = inert(json_text(json)),
                Some(at) => cells[at] = json_text(json),
                None if name == "meta" => meta = json_members(json),
                None => {}
            }
        }
        let carried = self.meta.iter().flat_map(|names| {
            let find = |name: &String| meta.iter().find(|member| member.0 == *name);
            let named =
                names.iter().map(move |name| find(name).map_or("", |it| it.1)).map(json_text);
            let extra = meta.iter().filter(|member| !names.iter().any(|name| *name == member.0));
            named.chain([object(extra).into()]).map(inert)
        });
        self.write_row(cells.into_iter().chain(carried), out);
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

/// Writes JSON, but with a NUL around each name and each value of the outermost map. JSON holds no
/// NUL of its own, so splitting there finds the fields, in far less time than parsing would.
struct SplitFields {
    open_maps: usize,
}

impl SplitFields {
    fn json_of(report: &impl Serialize) -> Option<String> {
        let mut json = Serializer::with_formatter(Vec::with_capacity(512), Self { open_maps: 0 });
        report.serialize(&mut json).ok()?;
        String::from_utf8(json.into_inner()).ok()
    }

    fn punctuate(&self, out: &mut (impl Write + ?Sized), nested: &[u8]) -> io::Result<()> {
        out.write_all(if self.open_maps == 1 { b"\0" } else { nested })
    }
}

impl Formatter for SplitFields {
    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open_maps += 1;
        out.write_all(b"{")
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.punctuate(out, if first { b"" } else { b"," })
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.punctuate(out, b":")
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.punctuate(out, b"}").map(|()| self.open_maps -= 1)
    }
}

/// The members, each a name and its JSON, as an object; nothing if there are none.
fn object<'a>(members: impl Iterator<Item = &'a (Cow<'a, str>, &'a str)>) -> String {
    let written = |(name, json): &(Cow<'_, str>, _)| format!("{}:{json}", Value::from(&**name));
    let members: Vec<_> = members.map(written).collect();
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
