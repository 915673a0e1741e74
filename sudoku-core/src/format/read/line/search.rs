//! Finding a puzzle, whole or damaged, among the other text of a line.

use super::field;
use crate::format::plain;
use crate::format::read::fault::{around, offset_in};
use crate::format::read::symbols::{is_blank, is_digit_or_blank, is_low, is_number};

/// Fewer cells than this may be one row of a grid.
pub const SHORTEST_RUN: usize = 26;

/// Whether `character` parts a puzzle from the text beside it.
pub const fn is_delimiter(character: char) -> bool {
    matches!(
        character,
        ' ' | '\t' | ',' | ';' | ':' | '#' | '|' | '=' | '/' | '&' | '"' | '\'' | '`'
    ) || matches!(character, '(' | ')' | '[' | ']' | '<' | '>')
}

/// The stretches of `text` between delimiters.
pub fn words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = text.trim_start_matches(is_delimiter);
        let known = if text.get(..81).and_then(plain::field).is_some() { 81 } else { 0 };
        let more = text.bytes().skip(known).take_while(|&byte| !is_delimiter(byte.into())).count();
        let word;
        (word, text) = text.split_at(known + more);
        Some(word).filter(|word| !word.is_empty())
    })
}

/// Whether `word` is a puzzle above 4x4, or the remains of one, and not a hash or an address.
pub fn is_long_run(word: &str) -> bool {
    if word.len() < SHORTEST_RUN {
        return field::is_scientific(word);
    }
    if plain::field(word).is_some() {
        return true;
    }
    let count = |test: fn(char) -> bool| word.chars().filter(|&c| test(c)).count();
    let (length, cells) = (count(|_| true), count(is_digit_or_blank));
    let is_ornament = count(|c| matches!(c, '-' | '*' | '_')) + 4 > length;
    match length {
        _ if is_ornament => false,
        ..72 => length >= SHORTEST_RUN && cells + 2 >= length,
        72..96 => 2 * (cells + count(|c| matches!(c, 'O' | 'o'))) > length,
        _ => cells + count(|c| c.is_ascii_alphabetic() && !is_blank(c)) + 2 >= length,
    }
}

/// Whether `word` is a 4x4 puzzle, or nearly.
pub fn is_short_run(word: &str) -> bool {
    (14..=18).contains(&word.len())
        && word.chars().filter(|&c| !is_low(c)).count() <= usize::from(word.contains(".."))
        && word.contains(|c| matches!(c, '.' | '0'..='4'))
}

/// The first stretch of `text` that is many cells with gaps between them or between their groups.
pub fn separated(text: &str) -> Option<&str> {
    let words: Vec<_> = text.split(field::is_gap).filter(|word| !word.is_empty()).collect();
    let mut rest = &words[..];
    while let [first, ..] = rest {
        let cells = rest.iter().take_while(|word| is_like_cell(word)).count();
        let groups = rest.iter().take_while(|word| is_like_group(word)).count();
        let (run, after) = rest.split_at(cells.max(groups).max(1));
        let length: usize = run.iter().map(|word| word.len()).sum();
        if (cells >= SHORTEST_RUN || (groups >= 4 && length >= 36)) && !are_names(run) {
            let end = text.len() - around(text, run.last()?).1.len();
            return Some(&text[offset_in(text, first)?..end]);
        }
        rest = after;
    }
    None
}

/// Whether `words` are names such as `meta.rating` or `a1`, and not the rows of a large board.
fn are_names(words: &[&str]) -> bool {
    let is_name = |word: &&str| {
        word.len() > 1
            && word.starts_with(|c: char| c.is_alphabetic() && !is_blank(c))
            && !word.contains("..")
    };
    let are_rows = words.iter().all(|word| word.len() == words.len())
        && words.windows(2).all(|pair| pair[0].chars().next() != pair[1].chars().next());
    words.iter().all(is_name) && !are_rows
}

/// A symbol, a number, pencil marks, or two cells run together.
fn is_like_cell(word: &str) -> bool {
    (word.chars().count() == 1 && !matches!(word, "=" | ":"))
        || is_number(word)
        || (word.len() == 2 && word.contains(is_digit_or_blank))
}

fn is_like_group(word: &str) -> bool {
    let is_rating = word.len() <= 4 && word.contains('.') && word.split('.').all(is_number);
    let others = word.chars().filter(|&c| !is_digit_or_blank(c)).count();
    word.len() >= 3
        && !is_rating
        && (others <= word.len() / 8 || (word.len() >= 10 && word.contains('.')))
}
