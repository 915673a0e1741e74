//! One puzzle on a line, with an id before it and a solution, a rating or a note after it.

pub mod field;
pub mod hodoku;
pub mod link;
pub mod search;
pub mod sukaku;

use super::clean::Line;
use super::fault::{Fault, around};
use super::symbols::is_digit_or_blank;
use crate::format::options::Options;
use crate::{Board, ReadErrorKind, Record, Shape};

/// Reads the record of `line`, whose puzzle is the slice `puzzle` of its text.
///
/// `expects_solution` says that the line before held a puzzle and then its solution.
pub fn read<'t>(
    line: &'t Line<'_>,
    puzzle: &'t str,
    expects_solution: bool,
    options: &Options,
) -> Result<Record, Fault<'t>> {
    let (before, after) = around(line.text(), puzzle);
    let (shape, after) = box_tag(after)?;
    let mut record = field::read(puzzle, &options.or_shape(shape))?;
    let shape = record.position().shape();

    let is_like_puzzle = |word: &&str| {
        search::is_long_run(word) || (shape.side() == 4 && search::is_short_run(word))
    };
    let comment =
        memchr::memchr(b'#', after.as_bytes()).filter(|&at| after[..at].ends_with([' ', '\t']));
    let solution = search::words(&after[..comment.unwrap_or(after.len())]).find(is_like_puzzle);
    if solution.is_none() && !before.is_empty() && record.position().board().is_full() {
        refuse_stand_in(before, puzzle, expects_solution)?;
    }
    if shape.side() < 9 {
        refuse_split_line(puzzle, after)?;
    }

    let id = line.original(before.trim_matches(is_padding));
    if !id.is_empty() {
        record.add_meta("id", id);
    }
    let mut notes = [after, ""];
    if let Some(text) = solution {
        let solution = read_solution(text, &record).map_err(|fault| line.error(fault));
        if solution.is_ok() {
            notes = around(after, text).into();
        }
        record.set_solution(solution);
    }
    match notes.map(|note| note.trim_matches(is_padding)) {
        ["", ""] => {}
        ["", note] | [note, ""] => record.add_meta("note", line.original(note)),
        both => record.add_meta("note", both.map(|note| line.original(note)).join(" ")),
    }
    Ok(record)
}

/// Reads the solution that is stored beside the puzzle of `record`.
pub fn read_solution<'t>(text: &'t str, record: &Record) -> Result<Board, Fault<'t>> {
    let options = Options::beside(record.position().shape(), record.alphabet());
    Ok(field::read(text, &options)?.position().board().clone())
}

/// The shape in a tag such as `box=3x2` at the front of `text`, and the text after it.
pub fn box_tag(text: &str) -> Result<(Option<Shape>, &str), Fault<'_>> {
    let start = text.trim_start_matches(is_padding);
    if !start.get(..4).is_some_and(|name| name.eq_ignore_ascii_case("box=")) {
        return Ok((None, text));
    }
    let value = &start[4..];
    let (value, rest) = value.split_at(value.find(search::is_delimiter).unwrap_or(value.len()));
    Ok((Some(box_shape(value)?), rest))
}

/// The shape whose boxes are `value`, such as `3x2`.
pub fn box_shape(value: &str) -> Result<Shape, Fault<'_>> {
    let expected = "the rows and columns of a box, such as 2x3, for a board up to 25x25";
    Shape::parse_box(value).map_err(|_| Fault::unexpected(value, expected))
}

/// The error that a word such as `unsolvable` stands for, if it can be a status.
pub fn status(word: &str) -> Option<ReadErrorKind> {
    let is_word = (2..=32).contains(&word.len())
        && word.starts_with(|c: char| c.is_ascii_lowercase())
        && word.chars().all(|c| c.is_ascii_lowercase() || c == '-');
    is_word.then(|| ReadErrorKind::Status { status: word.to_owned() })
}

fn is_padding(character: char) -> bool {
    matches!(character, ' ' | '\t' | ',' | ';' | ':' | '#' | '|' | '"' | '`')
}

/// Refuses a full grid that seems to be the solution of a lost or broken puzzle before it.
fn refuse_stand_in<'t>(
    before: &'t str,
    grid: &'t str,
    expects_solution: bool,
) -> Result<(), Fault<'t>> {
    let remains = || search::words(before).filter(|word| word.chars().all(is_digit_or_blank));
    let has_remains =
        remains().map(str::len).sum::<usize>() >= 20 || remains().any(|word| word.contains(".."));
    let fields: String = before.chars().filter(|c| !matches!(c, ' ' | '"')).collect();
    let mut last_fields = fields.rsplit([',', ';']).skip(1);
    let has_empty_field = last_fields.next() == Some("");
    if has_remains || has_empty_field || (expects_solution && !before.trim_matches(' ').is_empty())
    {
        return Err(Fault::described(grid, "only a solution", "a whole puzzle before it"));
    }
    Ok(())
}

/// Refuses a small puzzle that is the front of a 9x9 one with a stray delimiter in it.
fn refuse_split_line<'t>(puzzle: &str, after: &'t str) -> Result<(), Fault<'t>> {
    match search::words(after).next() {
        Some(rest)
            if (80..=81).contains(&(puzzle.len() + rest.len()))
                && rest.chars().all(is_digit_or_blank) =>
        {
            Err(Fault::unexpected(&after[..1], "the rest of 81 cells with no gap"))
        }
        _ => Ok(()),
    }
}
