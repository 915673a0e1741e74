//! The moves that Simple Sudoku saves after a grid: `Iccd` enters a digit and `Eccddd` strikes a
//! candidate out, where `cc` counts cells from 00.

use super::cells;
use super::fault::Fault;
use super::symbols::is_number;
use crate::{Candidate, Digit, Position, Puzzle, Record, Shape};

pub fn is_move(text: &str) -> bool {
    text.len() <= 8 && text.strip_prefix(['I', 'E', 'i', 'e']).is_some_and(is_number)
}

/// Plays a move on the position of `record`.
pub fn play<'t>(text: &'t str, record: &mut Record) -> Result<(), Fault<'t>> {
    let is_entry = text.starts_with(['I', 'i']);
    let candidate = || {
        let index = text.get(1..3)?.parse().ok().filter(|&index| index < 81)?;
        let digit = Digit::new(text[3..].parse().ok()?).filter(|digit| digit.get() <= 9)?;
        let cell = Shape::CLASSIC.cell_at(index);
        (text.len() == if is_entry { 4 } else { 6 }).then_some(Candidate { cell, digit })
    };
    let expected = "a move such as I011 or E15001, in a cell from 00 to 80";
    let candidate = candidate().ok_or_else(|| Fault::unexpected(text, expected))?;
    if record.position().givens().is_none() {
        *record.position_mut() = Position::from_givens(record.clues().clone());
    }
    if is_entry {
        Ok(record.position_mut().enter(candidate.cell, candidate.digit)?)
    } else {
        cells::strike(record.position_mut(), candidate)
    }
}
