//! The tags that say what cells cannot: `box=`, `rules=` and `symbols=`.

use std::fmt;

use crate::board::{Alphabet, Board, Shape, Symbols};

/// Writes the tags that follow the cells of a line, each after a space.
pub(super) fn write_tags(
    f: &mut fmt::Formatter<'_>,
    board: &Board,
    alphabet: &Alphabet,
) -> fmt::Result {
    write_box(f, " ", board.shape())?;
    write_rules(f, " ", board)?;
    write_symbols(f, [" ", ""], alphabet)
}

/// Writes `before` and a tag such as `box=3x2`, unless the boxes are the default.
pub(super) fn write_box(f: &mut fmt::Formatter<'_>, before: &str, shape: Shape) -> fmt::Result {
    if shape.has_default_box() {
        return Ok(());
    }
    write!(f, "{before}box={}x{}", shape.box_rows(), shape.box_columns())
}

/// Writes the tags of `alphabet` between `before` and `after`, if it has any.
pub(super) fn write_symbols(
    f: &mut fmt::Formatter<'_>,
    [before, after]: [&str; 2],
    alphabet: &Alphabet,
) -> fmt::Result {
    let is_tagged = alphabet.symbols().is_some_and(Symbols::is_tagged);
    if is_tagged { write!(f, "{before}{alphabet}{after}") } else { Ok(()) }
}

/// Writes `before` and the `rules=` tag of a variant, and nothing for a classic board.
pub(super) fn write_rules(f: &mut fmt::Formatter<'_>, before: &str, board: &Board) -> fmt::Result {
    if board.is_variant() { write!(f, "{before}rules={}", board.rules()) } else { Ok(()) }
}
