//! The text of a field as a puzzle.

use crate::format::limits::{LONG_LINE, MAX_LINE};
use crate::format::options::Options;
use crate::format::read::clean::Line;
use crate::format::read::fault::Fault;
use crate::format::read::grid::{Grid, split};
use crate::format::read::line::{self, field, hodoku, link};
use crate::{ReadErrorKind, Record};

/// Reads a field's text as a puzzle in any form that fits in one.
pub fn read_text<'t>(text: &'t str, options: &Options) -> Result<Record, Fault<'t>> {
    if text.len() > MAX_LINE {
        return Err(LONG_LINE.into());
    }
    if text.trim().contains('\n') {
        return read_rows(text.lines(), options);
    }
    let line = Line::new(0, text);
    read_clean(line.text().trim(), options).map_err(|fault| {
        let culprit = line.find(&fault).map(|offset| &text[offset..]);
        Fault { culprit, kind: fault.kind }
    })
}

fn read_clean<'t>(text: &'t str, options: &Options) -> Result<Record, Fault<'t>> {
    // Spreadsheets are made to keep digits as text by '0012 or ="0012".
    let text = text.strip_prefix('\'').unwrap_or(text);
    let text = text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).unwrap_or(text);
    if options.allows(9) {
        if hodoku::is_line(text) {
            return hodoku::read(text);
        }
        if let Some(link) = link::find_all(text).next() {
            return link.read();
        }
    }
    let tagged = text.contains('=').then(|| text.split_once(" box=")).flatten();
    match tagged {
        Some((cells, boxes)) => {
            field::read(cells, &options.or_shape(Some(line::box_shape(boxes)?)))
        }
        None => field::read(text, options),
    }
}

/// Reads lines that must be one grid and nothing else.
pub fn read_rows<'t>(
    lines: impl Iterator<Item = &'t str>,
    options: &Options,
) -> Result<Record, Fault<'static>> {
    let mut grid = Grid::default();
    let mut found = None;
    for text in lines.filter(|text| !text.trim().is_empty()) {
        let line = Line::new(0, text);
        if split::is_rule(line.text()) {
            grid.rule(&line);
        } else if let Some(row) = grid.row_of(&line).filter(|_| found.is_none()) {
            grid.push(row);
        } else {
            let expected = if found.is_some() { "the end of the grid" } else { "a row" };
            return Err(Fault::unexpected(text, expected).kind.into());
        }
        found = found.or_else(|| grid.take(false, None, options));
    }
    match found.or_else(|| grid.take(true, None, options)) {
        Some(found) => found.item.map_err(|error| error.kind().clone().into()),
        None => Err(ReadErrorKind::RowCount { found: 0, expected: 9 }.into()),
    }
}
