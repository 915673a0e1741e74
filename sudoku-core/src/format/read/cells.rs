//! A text for each cell to a position: symbols, or lists of pencil marks.

use super::found::Reading;
use super::overlap;
use super::symbols::{
    self, MARKERS, characters, is_blank, is_blank_word, is_number, only_character,
};
use crate::board::{Alphabet, Board, Candidate, Digit, DigitSet, Position, Shape};
use crate::format::error::ReadErrorKind;
use crate::format::fault::{Fault, quote};
use crate::format::options::{InputFormat, Options};
use crate::format::record::Record;

/// How a pencil-mark grid shows a cell in which no digit is left.
const NO_CANDIDATE: &str = "!";

/// What a cell of a game shows.
#[derive(Clone, Copy)]
pub enum Content {
    /// A given, or where givens are not told apart, any digit.
    Clue(Digit),
    Entry(Digit),
    Marks(DigitSet),
    Unmarked,
}

/// The position with `contents` in reading order.
pub fn position(
    shape: Shape,
    contents: &[Content],
    givens_known: bool,
) -> Result<Position, Fault<'static>> {
    let clue = |content: &Content| if let Content::Clue(digit) = content { digit.get() } else { 0 };
    let clues = Board::from_values(shape, &contents.iter().map(clue).collect::<Vec<_>>())?;
    let mut position =
        if givens_known { Position::from_givens(clues) } else { Position::from_filled(clues) };
    for (cell, content) in shape.cells().zip(contents) {
        match *content {
            Content::Entry(digit) => position.enter(cell, digit)?,
            Content::Marks(marks) => position.set_marks(cell, Some(marks))?,
            Content::Clue(_) | Content::Unmarked => {}
        }
    }
    Ok(position)
}

/// Takes a candidate out of the marks of its cell, which start as what the rules allow.
pub fn strike(position: &mut Position, struck: Candidate) -> Result<(), Fault<'static>> {
    let marks = position.candidates().get(struck.cell) - struck.digit.into();
    Ok(position.set_marks(struck.cell, Some(marks))?)
}

/// Reads the cells of a board of `shape`, as pencil marks if some list several digits.
pub fn read<'t>(cells: &mut [&'t str], shape: Shape, options: &Options) -> Reading<'t> {
    if let Some((mut cells, shape)) = overlap::cropped(cells, shape, options)? {
        return read(&mut cells, shape, options);
    }
    let wants_marks = matches!(options.format, InputFormat::Sdx | InputFormat::PencilMarks);
    if !wants_marks && cells.iter().all(|&cell| cell.len() <= 1 && cell != NO_CANDIDATE) {
        return symbols::board(cells, shape, options);
    }
    undecorate(cells);
    let is_large = shape.side() > 9;
    let are_numbers = is_large && are_numbers(cells, shape);
    let is_sdx = options.format == InputFormat::Sdx
        || (!is_large && cells.iter().any(|cell| entry(cell).is_some()));
    if is_sdx || wants_marks {
        return marks(cells, shape, are_numbers, is_sdx, options);
    }

    let is_list = |cell: &&str| {
        let is_one_number = are_numbers && cell.len() == 2 && is_number(cell);
        let symbols = cell.matches(|c: char| c.is_ascii_digit() || (is_large && c.is_alphabetic()));
        symbols.count() > 1 && !is_one_number && !is_blank_word(cell)
    };
    let is_surely_blank = |cell: &&str| {
        let may_be_symbol = is_large && !are_numbers && matches!(*cell, "0" | "x" | "X");
        let is_one_blank = only_character(cell).is_some_and(is_blank) && !may_be_symbol;
        cell.is_empty() || is_one_blank || is_blank_word(cell)
    };
    match (cells.iter().copied().find(is_list), cells.iter().any(is_surely_blank)) {
        // Two cells that have run together must not pass for pencil marks.
        (Some(list), true) if is_number(list) && !is_large => {
            let reason = format!(
                "{} is several digits, but other cells are blank; --input-format pencil-marks \
                 takes it for candidates",
                quote(list)
            );
            Err(Fault::at(list, ReadErrorKind::Ambiguous { what: "cell", reason }))
        }
        (list, false) if list.is_some() || cells.contains(&NO_CANDIDATE) => {
            marks(cells, shape, are_numbers, false, options)
        }
        _ => symbols::board(cells, shape, options),
    }
}

/// Reads the cells of a board of `shape`, of which none may list several digits.
pub fn read_symbols<'t>(cells: &mut [&'t str], shape: Shape, options: &Options) -> Reading<'t> {
    undecorate(cells);
    symbols::board(cells, shape, options)
}

/// Takes off highlights and a float's zeros. A character that is some cell's blank
/// marks nothing.
fn undecorate(cells: &mut [&str]) {
    let blanks = ["*", "?"].map(|blank| if cells.contains(&blank) { blank } else { "" });
    let is_marker = |c| MARKERS.contains(&c) && !blanks.iter().any(|blank| blank.contains(c));
    let are_floats = cells.iter().all(|cell| cell.is_empty() || symbols::is_spelled_out(cell));
    for cell in cells.iter_mut().filter(|cell| cell.len() > 1) {
        // Among dots, `5.` is more likely two cells than a float.
        let number = symbols::whole_number(cell).filter(|_| are_floats || !cell.ends_with('.'));
        let bare = number.unwrap_or_else(|| cell.trim_matches(is_marker));
        *cell = if bare.is_empty() { cell } else { bare };
    }
}

/// Whether `12` is twelve on this large board, and not two candidates.
fn are_numbers(cells: &[&str], shape: Shape) -> bool {
    let has_letter = |cell: &&str| {
        cell.contains(|c: char| c.is_alphabetic() && !is_blank(c)) && !is_blank_word(cell)
    };
    // A 10x10 board needs no letter if its symbols start at 0.
    let is_hex = shape.side() == 10
        && !cells.contains(&"10")
        && cells.iter().any(|cell| cell.len() > 2 && is_number(cell));
    !is_hex && !cells.iter().any(has_letter)
}

/// The digit of a cell such as `u5`, which is how `.sdx` shows a player's entry.
fn entry(cell: &str) -> Option<&str> {
    cell.strip_prefix(['u', 'U']).filter(|digit| digit.len() == 1 && is_number(digit))
}

fn marks<'t>(
    cells: &[&'t str],
    shape: Shape,
    are_numbers: bool,
    is_sdx: bool,
    options: &Options,
) -> Reading<'t> {
    let list = |cell: &'t str| -> Vec<&'t str> {
        match cell {
            NO_CANDIDATE => Vec::new(),
            _ if are_numbers => cell.split('/').collect(),
            _ if shape.side() > 9 || !cell.contains(|c: char| c.is_ascii_digit()) => {
                characters(cell).collect()
            }
            // Forums tag a cell with letters and signs, and write 57-6 for a 6 about to go.
            _ => {
                let is_tag = |c: char| c.is_ascii_graphic() && !c.is_ascii_digit() && c != '.';
                let digits = cell.trim_matches(is_tag);
                characters(digits).filter(|part| !part.contains(['-', '+', '(', ')'])).collect()
            }
        }
    };
    let lists: Vec<_> = cells.iter().copied().map(list).collect();
    let alphabet = symbols::choose_alphabet(&lists.concat(), shape, true, options)?;
    let content = |(&cell, list): (&&'t str, &Vec<&'t str>)| {
        let is_blank = |only| symbols::value(only, shape, &alphabet).is_ok_and(|value| value == 0);
        if cell.is_empty() || matches!(list[..], [only] if is_blank(only)) {
            return Ok(Content::Unmarked);
        }
        let digits = digit_set(list, shape, alphabet)?;
        Ok(match digits.single() {
            Some(digit) if is_sdx && entry(cell).is_some() => Content::Entry(digit),
            Some(digit) => Content::Clue(digit),
            None => Content::Marks(digits),
        })
    };
    let contents: Result<Vec<_>, Fault<'t>> = cells.iter().zip(&lists).map(content).collect();
    Ok(Record::written_in(alphabet, position(shape, &contents?, is_sdx)?))
}

/// The set of `list`, which may hold no blank and no digit twice.
pub fn digit_set<'t>(
    list: &[&'t str],
    shape: Shape,
    alphabet: Alphabet,
) -> Result<DigitSet, Fault<'t>> {
    list.iter().try_fold(DigitSet::EMPTY, |set, &symbol| {
        match Digit::new(symbols::value(symbol, shape, &alphabet)?) {
            Some(digit) if !set.contains(digit) => Ok(set | digit.into()),
            _ => Err(Fault::unexpected(symbol, "a candidate that the cell does not list yet")),
        }
    })
}
