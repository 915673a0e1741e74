//! Lines that hold no puzzle: comments, titles and talk.

use super::clean::Line;
use super::grid::split::is_gap;
use super::line::search;
use super::symbols::{is_digit_or_blank, is_number};
use crate::format::options::Options;
use crate::{InputFormat, ReadError, ReadErrorKind};

pub fn is_comment(text: &str, options: &Options) -> bool {
    options.format != InputFormat::Csv && (text.starts_with(['#', '%']) || text.starts_with("//"))
}

/// Whether `text` is a date such as `2026-12-25` or `25.12.2026`, which would pass for ten cells.
pub fn is_date(text: &str) -> bool {
    let is_year =
        |part: &str| part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
    let is_day = |part: &str| part.parse().is_ok_and(|day: u8| (1..=31).contains(&day));
    let (date, time) = text.split_once(' ').unwrap_or((text, ""));
    let parts: Vec<_> = date.split(['-', '.', '/']).take(4).collect();
    let [first, middle, last] = parts[..] else { return false };
    let is_in_order = (is_year(first) && is_day(last)) || (is_day(first) && is_year(last));
    date.len() == 10
        && time.len() <= 8
        && parts.iter().all(|part| is_number(part))
        && is_day(middle)
        && is_in_order
}

/// Whether `text` is a title such as `--- 12 ---`, and not three equal groups of cells.
pub fn is_banner(text: &str) -> bool {
    let words: Vec<_> = text.split_whitespace().take(4).collect();
    let [left, title, right] = words[..] else { return false };
    left == right
        && left.len() != title.len()
        && title.len() < 9
        && left.chars().all(|c| matches!(c, '-' | '*' | '='))
}

/// The fault of a line that is nothing but a few cells, where a puzzle of `side` was due.
pub fn cut_puzzle(line: &Line<'_>, side: usize) -> Option<ReadError> {
    let text = line.text().trim();
    let cells = || text.chars().filter(|&c| !is_gap(c));
    // Letters alone are a word.
    let may_have_letters = text.contains(char::is_numeric) || text.contains("..");
    let is_letter = |c: char| may_have_letters && (10..=side).contains(&letter_value(c));
    let (found, expected) = (cells().count(), side * side);
    (found > 0 && cells().all(|c| is_digit_or_blank(c) || is_letter(c)))
        .then(|| line.error(ReadErrorKind::CellCount { found, expected }))
}

fn letter_value(letter: char) -> usize {
    letter.to_digit(36).unwrap_or_default() as usize
}

/// The prose above a grid, if it is short enough to be its name.
pub fn title(prose: Line<'_>) -> Option<String> {
    let title = prose.raw().trim_matches([' ', '\t', ',', ';', '"']);
    let is_name = title.len() <= 40 && !title.contains([':', ',', ';', '\t', '`', '[', '?']);
    is_name.then(|| title.to_owned())
}

/// A word of `text` that can only be what is left of a puzzle, so that the line is not prose.
pub fn remains(text: &str) -> Option<&str> {
    search::words(text).find(|word| {
        let has_dots = word.trim_end_matches('.').contains("..") && word.contains(char::is_numeric);
        let has_zeros = word.len() >= 18 && word.contains("00");
        word.len() >= 9 && word.chars().all(is_digit_or_blank) && (has_dots || has_zeros)
    })
}
