//! Telling overlapping grids, such as a samurai's, from one large grid.

use super::found::{Context, Found, Outcome};
use super::grid::row::{self, Row};
use crate::board::Board;
use crate::format::error::ReadErrorKind;
use crate::format::lines::{Line, Lines};

/// How many cells each row of a samurai has, where the places between its grids are spaces.
const SAMURAI_ROWS: [usize; 21] =
    [18, 18, 18, 18, 18, 18, 21, 21, 21, 9, 9, 9, 21, 21, 21, 18, 18, 18, 18, 18, 18];

pub const SAMURAI_CELLS: usize = 369;

pub fn refusal() -> ReadErrorKind {
    ReadErrorKind::Unsupported { what: "a samurai, or any puzzle of overlapping 9x9 grids," }
}

/// Refuses rows that have a samurai's outline.
pub fn read<'t>(line: Line<'t>, lines: &mut Lines<'t>, _: &Context) -> Outcome {
    let has = |line: Line<'_>, cells| {
        line.text.len() >= cells
            && line.text.bytes().filter(|byte| !b" \t|".contains(byte)).count() == cells
            && Row::cut(line, line.text).is_some()
    };
    if !has(line, SAMURAI_ROWS[0]) {
        return Ok(None);
    }
    for &cells in &SAMURAI_ROWS[1..] {
        if !lines.find(|text| !row::is_rule(text))?.is_some_and(|next| has(next, cells)) {
            return Ok(None);
        }
    }
    Ok(Some(Found::Grid(Err(line.error(refusal())))))
}

/// Whether a large board is really a canvas of 9x9 grids: it has too many clues for it to be chance
/// that none is above 9.
pub fn is_canvas(board: &Board) -> bool {
    let side = board.shape().side();
    side > 9
        && side.is_multiple_of(3)
        && board.values().iter().all(|&value| value <= 9)
        && board.clue_count() > 2 * side
}
