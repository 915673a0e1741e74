//! The sections of SadMan's `.sdk`.

use super::found::{Context, Found, Item, Outcome};
use super::{canvas, grid, line, prose};
use crate::board::Puzzle;
use crate::format::fault::Fault;
use crate::format::lines::{Line, Lines, Pending};

/// Reads a `[Puzzle]` section and those after it, of which only `[State]` is used.
pub fn read_sections<'t>(line: Line<'t>, lines: &mut Lines<'t>, context: &Context) -> Outcome {
    if !line.text.trim().eq_ignore_ascii_case("[puzzle]") {
        return Ok(None);
    }
    let missing = Fault::described("", "a [Puzzle] section with no grid", "its rows");
    let mut item = section_grid(lines, context)?.unwrap_or_else(|| Err(line.error(missing)));
    let (mut ahead, mut is_skipping) = (*lines, false);
    while let Some(next) = ahead.next()? {
        let text = next.text.trim();
        if text.eq_ignore_ascii_case("[puzzle]") || prose::header(text).is_some() {
            break;
        } else if text.eq_ignore_ascii_case("[state]") {
            if let Some(state) = section_grid(&mut ahead, context)? {
                item = with_state(item, state);
            }
            is_skipping = false;
        } else if is_section(text) {
            is_skipping = true;
        } else if !is_skipping && !is_idle(text, context) {
            break;
        }
        *lines = ahead;
    }
    Ok(Some(Found::Grid(item)))
}

/// The grid at the top of a section.
fn section_grid<'t>(lines: &mut Lines<'t>, context: &Context) -> Result<Option<Item>, Pending> {
    let mut ahead = *lines;
    while let Some(line) = ahead.next()?.filter(|line| !is_section(line.text.trim())) {
        for recognise in [line::read_run, canvas::read, grid::read] {
            if !is_idle(line.text, context)
                && let Some(Found::Line(item) | Found::Grid(item)) =
                    recognise(line, &mut ahead, context)?
            {
                *lines = ahead;
                return Ok(Some(item));
            }
        }
    }
    Ok(None)
}

fn is_section(text: &str) -> bool {
    let name = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    name.is_some_and(|name| name.starts_with(char::is_alphabetic) && !name.contains([',', '[']))
}

/// Whether `text` is a line with no cells, which leaves a section open.
fn is_idle(text: &str, context: &Context) -> bool {
    let is_words = text.contains(' ') && !text.contains(|c: char| c.is_ascii_digit() || c == '.');
    prose::is_empty(text)
        || prose::is_comment(text, &context.options)
        || (is_words && text.contains(char::is_lowercase))
        || (grid::row::is_border(text) && text.contains('+'))
}

fn with_state(givens: Item, state: Item) -> Item {
    let (mut record, state) = (givens?, state?);
    let position = state.position().with_givens(record.clues().clone());
    *record.position_mut() = position.map_err(|error| state.error(error))?;
    Ok(record)
}
