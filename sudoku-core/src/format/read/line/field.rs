//! Text that is one whole puzzle and nothing else.

use super::sukaku;
use crate::format::options::Options;
use crate::format::plain;
use crate::format::read::cells;
use crate::format::read::fault::Fault;
use crate::format::read::grid::split;
use crate::format::read::symbols::{self, characters, is_blank, is_number};
use crate::{Alphabet, Board, InputFormat, Position, ReadErrorKind, Record, Shape};

/// The cell counts of the usual boards above 9x9.
const LARGE: &[usize] = &[100, 144, 256, 625];

/// Reads cells that stand side by side, or apart, or in groups.
pub fn read<'t>(text: &'t str, options: &Options) -> Result<Record, Fault<'t>> {
    if let Some(values) = plain::field(text)
        && options.allows(9)
        && options.format != InputFormat::Sukaku
    {
        return Ok(Record::written_in(
            Alphabet::Standard,
            Position::from_filled(Board::classic(values)),
        ));
    }
    if is_scientific(text) {
        let expected = "a puzzle; have the spreadsheet keep the column as text";
        return Err(Fault::described(text, "a number in scientific notation", expected));
    }
    if text.contains(is_gap) { separated(text, options) } else { packed(text, options) }
}

/// Whether `text` is like `2.03009E+74`, which is what a spreadsheet makes of a puzzle.
pub fn is_scientific(text: &str) -> bool {
    text.len() < 26
        && text.split_once(['E', 'e']).is_some_and(|(mantissa, exponent)| {
            mantissa.split(['.', ',']).all(is_number)
                && exponent
                    .strip_prefix('+')
                    .is_some_and(|power| power.len() >= 2 && is_number(power))
        })
}

/// Whether `character` can stand between the cells of one line.
pub fn is_gap(character: char) -> bool {
    split::is_gap(character) || character == '/'
}

/// Reads one character a cell, or a Sukaku.
pub fn packed<'t>(text: &'t str, options: &Options) -> Result<Record, Fault<'t>> {
    let count = text.chars().count();
    let side = cells::side_of(count, options).filter(|_| options.format != InputFormat::Sukaku);
    match (side, sukaku::side_of(count, options)) {
        (Some(side), _) => with_side(&characters(text).collect::<Vec<_>>(), side, options),
        (None, Some(side)) => sukaku::read(text, options.shape_of(side)?, options),
        (None, None) => Err(wrong_count(count, text, options)),
    }
}

fn separated<'t>(text: &'t str, options: &Options) -> Result<Record, Fault<'t>> {
    let mut words = split::sheet_fields(text)
        .filter(|fields| fields.len() >= 16)
        .unwrap_or_else(|| text.split(is_gap).filter(|word| !word.is_empty()).collect());
    if words.iter().position(|word| word.is_empty()).is_some_and(|at| at + 1 == words.len())
        && cells::side_of(words.len(), options).is_none()
    {
        // The only empty field is a separator after the last cell.
        words.pop();
    }
    if !split::are_groups(&words) {
        return cells::read(&words, shape_of(&words, options)?, options);
    }
    let count = words.iter().map(|word| word.chars().count()).sum();
    let expected = count / words.len();
    let side =
        cells::side_of(count, options).filter(|side| side % expected == 0 || words.len() <= 3);
    let side = side.ok_or_else(|| wrong_count(count, text, options))?;
    if let Some(group) = words.iter().find(|group| group.chars().count() != expected) {
        let found = format!("a group of {} cells", group.chars().count());
        return Err(Fault::described(group, found, "groups of one length"));
    }
    with_side(&words.into_iter().flat_map(characters).collect::<Vec<_>>(), side, options)
}

/// The shape of a board that has `list` for its cells.
pub fn shape_of(list: &[&str], options: &Options) -> Result<Shape, Fault<'static>> {
    match cells::side_of(list.len(), options) {
        Some(side) => Ok(options.shape_of(side)?),
        None if list.len() > 120 => Err(nearest_count(list.len(), LARGE, options)),
        None => Err(wrong_count(list.len(), &list.concat(), options)),
    }
}

fn with_side<'t>(cells: &[&'t str], side: usize, options: &Options) -> Result<Record, Fault<'t>> {
    // A 9x9 puzzle that was cut short can have the length of a smaller one.
    let too_high = cells.iter().filter(|cell| cell.parse().is_ok_and(|digit: usize| digit > side));
    if options.side.is_none() && too_high.count() > 1 {
        return Err(ReadErrorKind::CellCount { found: cells.len(), expected: 81 }.into());
    }
    symbols::board(cells, options.shape_of(side)?, options)
}

/// The fault of `found` cells, measured against the usual size that is nearest and has room for
/// the symbols of `text`.
fn wrong_count(found: usize, text: &str, options: &Options) -> Fault<'static> {
    let letters = text.chars().filter(|&c| c.is_ascii_alphabetic() && !is_blank(c) && c != 'O');
    let usual: &[usize] = match text.chars().filter(char::is_ascii_digit).max() {
        _ if options.format == InputFormat::Sukaku => &[729],
        _ if letters.count() > 2 && found > 90 => LARGE,
        Some('1'..='4') => &[16, 36, 81, 729],
        Some('5'..='6') => &[36, 81, 729],
        _ => &[81, 729],
    };
    nearest_count(found, usual, options)
}

fn nearest_count(found: usize, usual: &[usize], options: &Options) -> Fault<'static> {
    let others = usual.iter().copied().filter(|&count| count != found);
    let nearest = others.min_by_key(|count| count.abs_diff(found)).unwrap_or(81);
    let expected = match options.side {
        Some(side) if options.format != InputFormat::Sukaku => side.saturating_mul(side),
        _ => nearest,
    };
    ReadErrorKind::CellCount { found, expected }.into()
}
