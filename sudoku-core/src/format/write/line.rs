//! A board on one line.

use std::fmt::{self, Write};

use super::GridText;
use super::tags::write_tags;
use crate::board::{Alphabet, Board};
use crate::format::plain;

/// Displays a board's cells in reading order with `.` for a blank, then a tag such as `box=3x2`
/// if the boxes are not the default, then `rules=` and its [`Rules`](crate::Rules) if it has any, and
/// last the name of any [tagged](crate::Symbols::tagged) symbols.
#[derive(Clone, Copy, Debug)]
pub struct LineText<'a> {
    board: &'a Board,
    alphabet: Alphabet,
    tagged: bool,
}

impl<'a> LineText<'a> {
    /// The line for `board`.
    pub const fn new(board: &'a Board, alphabet: Alphabet) -> Self {
        Self { board, alphabet: alphabet.on(board.shape()), tagged: true }
    }

    /// Leaves the tags out, for a record that gives them in other fields.
    #[must_use]
    pub const fn without_box(self) -> Self {
        Self { tagged: false, ..self }
    }
}

impl fmt::Display for LineText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(values) = self.board.as_classic().filter(|_| self.alphabet.symbols().is_none())
        {
            return f.write_str(str::from_utf8(&plain::text(values)).map_err(|_| fmt::Error)?);
        }
        write_cells(f, self.board.values(), &self.alphabet)?;
        if self.tagged { write_tags(f, self.board, &self.alphabet) } else { Ok(()) }
    }
}

impl fmt::Display for Board {
    /// Writes the board on one line, or with `{:#}` as a drawn grid, in the standard alphabet.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            GridText::new(self, Alphabet::Standard).fmt(f)
        } else {
            LineText::new(self, Alphabet::Standard).fmt(f)
        }
    }
}

/// Appends the text of [`LineText`] to `out`, with no line end. For 9x9 it is much quicker than
/// formatting.
#[inline]
pub fn write_line(board: &Board, alphabet: Alphabet, out: &mut Vec<u8>) {
    match board.as_classic().filter(|_| alphabet.symbols().is_none()) {
        Some(values) => out.extend_from_slice(&plain::text(values)),
        None => out.extend_from_slice(LineText::new(board, alphabet).to_string().as_bytes()),
    }
}

/// Writes cells side by side, with spaces only if they are numbers.
pub(super) fn write_cells(
    f: &mut fmt::Formatter<'_>,
    values: &[u8],
    alphabet: &Alphabet,
) -> fmt::Result {
    for (index, &value) in values.iter().enumerate() {
        if matches!(alphabet, Alphabet::Numbers) && index > 0 {
            f.write_char(' ')?;
        }
        write!(f, "{}", alphabet.cell(value))?;
    }
    Ok(())
}
