//! Grids saved from a spreadsheet, where empty rows and columns may be blanks or only margins.

use std::ops::Range;

use super::{Cut, Row};
use crate::ReadErrorKind;

/// The columns of a 9x9 grid in a wider sheet whose other columns are empty.
pub fn columns(rows: &[Row]) -> Option<Result<Range<usize>, ReadErrorKind>> {
    let width = rows.first()?.len();
    let excess = width.checked_sub(9).filter(|&excess| excess > 0)?;
    let is_small = |cell: &str| cell.len() <= 1 && !cell.contains(char::is_alphabetic);
    if !rows.iter().all(|row| row.is_sheet && row.len() == width && row.cells().all(is_small)) {
        return None;
    }
    let margin = |of: fn(&Row) -> usize| rows.iter().map(of).min().unwrap_or_default();
    let left = margin(|row| row.cells().take_while(|cell| cell.is_empty()).count());
    let right = margin(|row| row.cells().rev().take_while(|cell| cell.is_empty()).count());
    let (earliest, latest) = (excess.saturating_sub(right), left.min(excess));
    (earliest <= latest).then(|| {
        if earliest == latest {
            return Ok(earliest..earliest + 9);
        }
        let reason = format!(
            "it has {width} columns with empty ones on both sides; delete those outside the grid"
        );
        Err(ReadErrorKind::Ambiguous { what: "sheet", reason })
    })
}

/// Which rows are the next grid, when some are empty. What follows the grid has to tell.
pub fn cut(rows: &mut Vec<Row>, side: usize, has_ended: bool) -> Option<Cut> {
    let leading = rows.iter().take_while(|row| row.is_empty()).count();
    if leading == rows.len() || leading >= side {
        return Some(Cut::Skip(if has_ended { leading } else { 1 }));
    }
    if !has_ended && rows.len() < 2 * side {
        return None;
    }
    let ends_cleanly = |&start: &usize| {
        start + side == rows.len() || rows.get(start + side).is_some_and(Row::is_empty)
    };
    let starts: Vec<_> = (0..=leading).filter(ends_cleanly).collect();
    let filled = rows.iter().filter(|row| !row.is_empty()).count();
    Some(match starts[..] {
        [0] => Cut::Grid(side),
        [start] => Cut::Skip(start),
        [] if has_ended && filled == side => {
            rows.retain(|row| !row.is_empty());
            Cut::Grid(side)
        }
        // Grids follow each other with nothing between them.
        [] if leading == 0 && rows.len() >= 2 * side => Cut::Grid(side),
        [] if has_ended && rows.len() < 2 * side => Cut::Grid(rows.len()),
        _ => {
            let reason = "an empty row may be the grid's or a margin; delete the margins, or \
                          write 0 in a cell of each empty row of the grid";
            let kind = ReadErrorKind::Ambiguous { what: "sheet", reason: reason.to_owned() };
            Cut::Refuse(starts.last().unwrap_or(&leading) + side, kind)
        }
    })
}
