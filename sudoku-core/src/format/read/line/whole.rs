//! Text that is one whole puzzle and nothing else.

use super::{search, sukaku};
use crate::format::fault::{Fault, around};
use crate::format::options::{InputFormat, Options};
use crate::format::plain;
use crate::format::read::found::Reading;
use crate::format::read::grid::row::{are_groups, sheet_fields};
use crate::format::read::symbols::{self, characters, side_of};
use crate::format::read::token::{IN_LINE, has, words};
use crate::format::read::{cells, overlap};
use crate::format::record::Record;

/// Reads cells that stand side by side, or apart, or in groups.
pub fn read<'t>(text: &'t str, options: &Options) -> Reading<'t> {
    if let Some(values) = plain::field(text)
        && options.allows(9)
        && options.placing.is_none()
        && options.format != InputFormat::Sukaku
    {
        return Ok(Record::classic(values, 0));
    }
    if search::is_scientific(text) {
        let expected = "a puzzle; have the spreadsheet keep the column as text";
        return Err(Fault::described(text, "a number in scientific notation", expected));
    }
    if has(text, IN_LINE) { spread(text, options) } else { packed(text, options) }
}

/// Reads one character a cell, or a Sukaku.
fn packed<'t>(text: &'t str, options: &Options) -> Reading<'t> {
    let cells: Vec<_> = characters(text).collect();
    let mut placed = options.placing.into_iter().flat_map(|it| overlap::shapes(it, options));
    if let Some(shape) = placed.find(|it| it.cell_count() * it.side() == cells.len()) {
        return sukaku::read(text, shape, options);
    }
    let may_be_board = options.placing.is_some()
        || side_of(cells.len()).is_some_and(|side| options.allows(side))
            && options.format != InputFormat::Sukaku;
    match sukaku::side_of(cells.len(), options).filter(|_| !may_be_board) {
        Some(side) => sukaku::read(text, options.shape_of(side)?, options),
        None => symbols::board(&cells, symbols::shape_of(&cells, options)?, options),
    }
}

fn spread<'t>(text: &'t str, options: &Options) -> Reading<'t> {
    let fields = sheet_fields(text).map(Vec::from_iter).filter(|fields| fields.len() >= 16);
    let mut words = fields.unwrap_or_else(|| words(text, IN_LINE).collect());
    if words.iter().position(|word| word.is_empty()).is_some_and(|at| at + 1 == words.len())
        && side_of(words.len()).is_none()
    {
        // The only empty field is a separator after the last cell.
        words.pop();
    }
    if let [front, back] = words[..] {
        refuse_gap(text, front, back)?;
    }
    if !are_groups(&words) {
        let shape = symbols::shape_of(&words, options)?;
        return cells::read(&mut words, shape, options);
    }
    let cells: Vec<_> = words.iter().copied().flat_map(characters).collect();
    let (shape, length) = (symbols::shape_of(&cells, options)?, cells.len() / words.len());
    let fits = shape.side() % length == 0 || words.len() <= 3;
    match words.iter().find(|group| group.chars().count() != length || !fits) {
        Some(group) => {
            let found = format!("a group of {} cells", group.chars().count());
            Err(Fault::described(group, found, "groups of one length, as the rows are"))
        }
        None => symbols::board(&cells, shape, options),
    }
}

/// Refuses two words of `text` that are one puzzle with a stray character, such as a comma typed
/// for a dot.
pub fn refuse_gap<'t>(text: &'t str, front: &str, back: &str) -> Result<(), Fault<'t>> {
    // A whole 9x9 puzzle may have an id or a note of any length.
    if front.len().max(back.len()) == 81 && front.len() + back.len() < 143 {
        return Ok(());
    }
    let start = around(text, front).0.len() + front.len();
    let Some(gap) = text.get(start..=start).filter(|_| text[start + 1..].starts_with(back)) else {
        return Ok(());
    };
    let is_cells = |word: &str| {
        let is_large = front.len() + back.len() > 96;
        word.chars().all(|c| symbols::is_digit_or_blank(c) || (is_large && c.is_ascii_alphabetic()))
    };
    let is_size = |count| side_of(count).is_some() || count == 729;
    let count =
        [0, 1].map(|lost| front.len() + back.len() + lost).into_iter().find(|&it| is_size(it));

    let is_halved = front.len() == back.len() && count == Some(2 * front.len());
    match count.filter(|_| is_cells(front) && is_cells(back) && !is_halved) {
        Some(count) => Err(Fault::unexpected(gap, format!("{count} cells with no gap"))),
        None => Ok(()),
    }
}
