//! Finding a puzzle, whole or damaged, among the other text of a line.

use crate::format::fault::{around, offset_in};
use crate::format::plain;
use crate::format::read::symbols::{
    is_4x4_cell, is_blank, is_digit_or_blank, is_number, is_spelled_out, side_of, whole_number,
};
use crate::format::read::token::{AROUND, IN_LINE, PARENTHESIS, words};

/// Fewer cells than this may be one row of a grid.
const SHORTEST_RUN: usize = 26;

/// Whether `word` is a puzzle above 4x4, or the remains of one, and not a hash or an address.
pub fn is_long_run(word: &str) -> bool {
    if word.len() < SHORTEST_RUN {
        return is_scientific(word);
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
        && word.chars().filter(|&c| !is_4x4_cell(c)).count() <= usize::from(word.contains(".."))
        && word.contains(|c| matches!(c, '.' | '0'..='4'))
}

/// Whether `text` is like `2.03009E+74`, which is what a spreadsheet makes of a puzzle.
pub fn is_scientific(text: &str) -> bool {
    let parts = || text.split_once("E+").or_else(|| text.split_once("e+"));
    (5..SHORTEST_RUN).contains(&text.len())
        && text.as_bytes()[text.len() - 4..].contains(&b'+')
        && parts().is_some_and(|(mantissa, power)| {
            mantissa.split(['.', ',']).all(is_number) && power.len() >= 2 && is_number(power)
        })
        && whole_number(text).is_none()
}

/// The first stretch of `text` that is many cells with gaps between them or between their groups.
pub fn spread(text: &str) -> Option<&str> {
    let words: Vec<_> = words(text, IN_LINE | PARENTHESIS).collect();
    let mut rest = &words[..];
    while let [first, ..] = rest {
        let mut cells = rest.iter().take_while(|word| is_like_cell(word)).count();
        // After a whole puzzle, `none` or `2.0` is a note.
        if cells < SHORTEST_RUN || side_of(cells).is_none() {
            cells += rest[cells..]
                .iter()
                .take_while(|it| is_like_cell(it) || is_spelled_out(it))
                .count();
        }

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

/// A word of `text` that can only be what is left of a puzzle, so that the line is not prose.
pub fn remains(text: &str) -> Option<&str> {
    words(text, AROUND).find(|word| {
        let has_dots = word.trim_end_matches('.').contains("..") && word.contains(char::is_numeric);
        let has_zeros = word.len() >= 18 && word.contains("00");
        word.len() >= 9 && word.chars().all(is_digit_or_blank) && (has_dots || has_zeros)
    })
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
