//! JSON arrays that are one grid: of cells, of arrays of cells, or of rows as strings.

use super::value::Json;
use crate::format::options::Options;
use crate::format::read::fault::Fault;
use crate::format::read::fields::puzzle::read_rows;
use crate::format::read::line::field;
use crate::format::read::line::search::is_short_run;
use crate::format::read::symbols;
use crate::{ReadErrorKind, Record, Shape};

/// One more than the cells of the largest board.
const TOO_MANY_CELLS: usize = Shape::MAX_SIDE * Shape::MAX_SIDE + 1;

/// Whether `array` is one grid, and not a list of puzzles. The elements' length decides.
pub fn is_grid(array: Json<'_>, options: &Options) -> bool {
    let elements: Vec<_> = array.parts().take(Shape::MAX_SIDE + 3).collect();
    let most = |test: &dyn Fn(Json<'_>) -> bool| {
        2 * elements.iter().filter(|&&element| test(element)).count() > elements.len()
    };
    let is_row = |row: Json<'_>| {
        let is_short = || row.parts().nth(Shape::MAX_SIDE + 2).is_none();
        let is_text_row = row.is_string() && row.0.len() < 2 * Shape::MAX_SIDE && !is_puzzle(row);
        is_text_row || (row.is_array() && row.parts().next().is_some_and(is_cell) && is_short())
    };
    let is_small_puzzle = |row: Json<'_>| {
        let cells: String = row.parts().take(20).map(|cell| cell_text(cell)).collect();
        is_short_run(&if row.is_string() { row.text() } else { cells.into() })
    };
    let are_small_puzzles = options.allows(4)
        && most(&is_small_puzzle)
        && (elements.len() != 16
            || options.side.is_some()
            || elements.iter().all(|&row| is_small_puzzle(row)));
    let is_lost_puzzles = || array.parts().take(TOO_MANY_CELLS).any(is_puzzle);
    (most(&is_cell) && !is_lost_puzzles()) || (most(&is_row) && !are_small_puzzles)
}

/// Whether a grid has enough cells to be meant as a puzzle, where nothing names it as one.
pub fn is_puzzle_sized(array: Json<'_>) -> bool {
    let size = |part: Json<'_>| match part.is_string() && !is_cell(part) {
        true if part.text().chars().all(|c| !c.is_alphabetic() || c.is_uppercase()) => {
            part.text().len()
        }
        true => 0,
        false => part.parts().take(TOO_MANY_CELLS).count().max(1),
    };
    array.parts().take(TOO_MANY_CELLS).map(size).sum::<usize>() >= 15
}

pub fn read<'t>(array: Json<'t>, options: &Options) -> Result<Record, Fault<'t>> {
    let elements: Vec<_> = array.parts().take(TOO_MANY_CELLS).collect();
    let count = || array.parts().count();
    match elements.first() {
        Some(first) if first.is_array() => {
            let width = |row: &Json<'_>| row.parts().count();
            let is_usual = |side| {
                elements.iter().filter(|row| width(row) == side).count() * 2 > elements.len()
            };
            let side = Some(width(first)).filter(|&side| is_usual(side)).unwrap_or(elements.len());
            let expected =
                options.side.or(Shape::with_side(side).ok().map(Shape::side)).unwrap_or(9);
            if let Some(row) = elements.iter().find(|row| width(row) != expected) {
                let kind = ReadErrorKind::RowLength { found: width(row), expected };
                return Err(Fault { culprit: Some(row.0), kind });
            }
            if elements.len() != expected {
                return Err(ReadErrorKind::RowCount { found: count(), expected }.into());
            }
            cells(elements.iter().flat_map(|row| row.parts()).collect(), options)
        }
        Some(first) if first.is_string() && !is_cell(*first) => {
            let rows: Vec<_> = elements.iter().map(|row| row.text()).collect();
            read_rows(rows.iter().map(|row| &**row), options)
        }
        _ if elements.len() == TOO_MANY_CELLS => {
            Err(ReadErrorKind::CellCount { found: count(), expected: TOO_MANY_CELLS - 1 }.into())
        }
        _ => cells(elements, options),
    }
}

fn cells<'t>(cells: Vec<Json<'t>>, options: &Options) -> Result<Record, Fault<'t>> {
    if let Some(cell) = cells.iter().find(|cell| !is_cell(**cell)) {
        return Err(Fault::unexpected(cell.0, "a cell: a number, a symbol or null"));
    }
    let is_blank = |cell: &Json<'_>| matches!(cell.0, "null" | "-1");
    if let Some(zero) = cells.iter().find(|cell| cell.0 == "0")
        && let Some(blank) = cells.iter().find(|cell| is_blank(cell))
    {
        let reason = format!(
            "it has both 0 and {}, so its digits may count from 0; write them from 1, with one \
             kind of blank",
            blank.0
        );
        let kind = ReadErrorKind::Ambiguous { what: "array", reason };
        return Err(Fault { culprit: Some(zero.0), kind });
    }
    let texts: Vec<_> = cells.into_iter().map(cell_text).collect();
    symbols::board(&texts, field::shape_of(&texts, options)?, options)
}

fn is_cell(value: Json<'_>) -> bool {
    value.0.len() <= 4 && !value.is_compound() && value.0 != "true"
}

/// Whether `value` is a string too long to be a row.
fn is_puzzle(value: Json<'_>) -> bool {
    value.is_string()
        && value.0.bytes().filter(|byte| !b" |".contains(byte)).count() > Shape::MAX_SIDE + 4
}

fn cell_text(cell: Json<'_>) -> &str {
    match cell.0.trim_matches('"').trim() {
        "null" | "-1" | "" => ".",
        text => text.strip_suffix(".0").unwrap_or(text),
    }
}
