//! Telling the puzzle's field of a record, by its name or by its look.

use super::line::{hodoku, link, search};

/// Names of the puzzle, the surest first.
pub const PUZZLE: &[&str] =
    &["puzzle", "puzzles", "quizzes", "quiz", "question", "board", "grid", "sudoku", "problem"];

pub fn is_puzzle_name(name: &str) -> bool {
    is_among(PUZZLE, name).is_some()
}

/// Whether `text` has the look of a puzzle, whole or damaged.
pub fn is_puzzle_sized(text: &str) -> bool {
    let text = text.trim_matches([' ', '"', '\'', '=']);
    search::is_long_run(text)
        || search::is_short_run(text)
        || hodoku::is_line(text)
        || link::find_all(text).next().is_some()
        || search::separated(&text.replace('\n', " ")).is_some()
}

/// The place of `name` in `names`, whatever its case.
pub fn is_among(names: &[&str], name: &str) -> Option<usize> {
    names.iter().position(|known| known.eq_ignore_ascii_case(name.trim()))
}
