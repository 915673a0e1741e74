//! What Simple Sudoku puts after a grid: a saved game's moves, or on the clipboard the current
//! grid and its pencil marks.

use super::found::{Context, Found, Outcome};
use super::grid::row::{self, Row, Style};
use super::symbols::is_number;
use super::{cells, grid, prose};
use crate::board::{Board, Candidate, Digit, Position, Puzzle, Shape};
use crate::format::fault::Fault;
use crate::format::lines::{Line, Lines, Pending};
use crate::format::record::Record;

pub fn read<'t>(line: Line<'t>, lines: &mut Lines<'t>, context: &Context) -> Outcome {
    let is_own = |row: Row<'_>| row.style == Style::Packed && row.cells.len() <= 10;
    if line.text.len() > 20
        || !line.text.contains(['|', '!'])
        || !Row::cut(line, line.text).is_some_and(is_own)
    {
        return Ok(None);
    }
    let mut item = match grid::read(line, lines, context)? {
        Some(Found::Grid(item)) => item,
        other => return Ok(other),
    };
    if item.as_ref().is_ok_and(|record| record.position().shape() != Shape::CLASSIC) {
        return Ok(Some(Found::Grid(item)));
    }
    let mut ahead = *lines;
    while let Some(next) = next_line(&mut ahead)?.filter(|next| is_move(next.text.trim())) {
        item = item.and_then(|it| play(next.text.trim(), it).map_err(|fault| next.error(fault)));
        *lines = ahead;
    }
    if let (Ok(record), true) = (&mut item, context.options.joins_clipboard) {
        join_grids(record, lines, context)?;
    }
    Ok(Some(Found::Grid(item)))
}

fn next_line<'t>(lines: &mut Lines<'t>) -> Result<Option<Line<'t>>, Pending> {
    lines.find(|text| !prose::is_empty(text) && !row::is_border(text))
}

fn is_move(text: &str) -> bool {
    text.len() <= 8 && text.strip_prefix(['I', 'E', 'i', 'e']).is_some_and(is_number)
}

/// `Iccd` enters a digit and `Ecc00d` strikes a candidate out, where `cc` counts cells from 00.
/// Some saves have one more figure after that.
fn play(text: &str, mut record: Record) -> Result<Record, Fault<'_>> {
    let is_entry = text.starts_with(['I', 'i']);
    let candidate = || {
        let index = text.get(1..3)?.parse().ok().filter(|&index| index < 81)?;
        let digit = match (is_entry, &text.as_bytes()[3..]) {
            (true, [digit]) | (false, [b'0', b'0', digit] | [b'0', b'0', digit, _]) => digit - b'0',
            _ => return None,
        };
        Some(Candidate { cell: Shape::CLASSIC.cell_at(index), digit: Digit::new(digit)? })
    };
    let expected = "a move such as I011 or E15001, in a cell from 00 to 80";
    let candidate = candidate().ok_or_else(|| Fault::unexpected(text, expected))?;
    if record.position().givens().is_none() {
        *record.position_mut() = Position::from_givens(record.clues().clone());
    }
    match is_entry {
        true => record.position_mut().enter(candidate.cell, candidate.digit)?,
        false => cells::strike(record.position_mut(), candidate)?,
    }
    Ok(record)
}

/// Takes the next grids as the game's entries and marks, as long as they extend it.
fn join_grids<'t>(
    game: &mut Record,
    lines: &mut Lines<'t>,
    context: &Context,
) -> Result<(), Pending> {
    let (mut ahead, mut board) = (*lines, Board::clone(game.position().board()));
    for is_last in [false, true] {
        let Some(line) = next_line(&mut ahead)? else { break };
        let Some(Found::Grid(Ok(next))) = grid::read(line, &mut ahead, context)? else { break };
        let (shown, has_marks) = (next.position(), next.position().has_marks());
        let keeps = |(cell, digit)| shown.board().get(cell) == Some(digit);
        // A full grid is a solution, and a third grid without marks is another record.
        let is_other = !has_marks && (is_last || shown.board().is_full());
        if is_other || shown.shape() != board.shape() || !board.filled().all(keeps) {
            break;
        }
        if !has_marks {
            board = shown.board().clone();
        }
        let mut position = Position::from_filled(board.clone());
        // A lone digit among the marks is a last candidate unless the current grid has it.
        let marks = |cell| shown.marks(cell).or(shown.board().get(cell).map(Into::into));
        let joined = (board.shape().cells().try_for_each(|it| position.set_marks(it, marks(it))))
            .and_then(|()| position.with_givens(game.clues().clone()));
        let Ok(joined) = joined else { break };
        (*game.position_mut(), *lines) = (joined, ahead);
        if has_marks {
            break;
        }
    }
    Ok(())
}
