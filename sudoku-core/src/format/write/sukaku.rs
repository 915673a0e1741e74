//! Candidates on one line.

use std::fmt::{self, Write};

use super::tags::write_tags;
use crate::board::{Alphabet, Board, Candidates, DigitSet};

/// Displays a character for each digit of each cell: its symbol if it is a candidate, otherwise
/// `.`. That makes 729 for a 9x9 board, the only size that other programs read.
///
/// A filled cell and a cell with one candidate look alike. The alphabet of numbers is written as
/// the standard one. The tags of a [`LineText`](super::LineText) follow.
#[derive(Clone, Copy, Debug)]
pub struct SukakuText<'a> {
    board: &'a Board,
    sets: &'a [DigitSet],
    alphabet: Alphabet,
    tagged: bool,
}

impl<'a> SukakuText<'a> {
    /// The line for `candidates`.
    pub const fn new(candidates: &'a Candidates, alphabet: Alphabet) -> Self {
        Self::of_sets(candidates.board(), candidates.sets(), alphabet)
    }

    /// The line for sets as they were given, which may hold digits that `board` rules out.
    pub(crate) const fn of_sets(
        board: &'a Board,
        sets: &'a [DigitSet],
        alphabet: Alphabet,
    ) -> Self {
        Self { board, sets, alphabet: alphabet.on(board.shape()), tagged: true }
    }

    /// Leaves the tags out, for a record that gives them in other fields.
    #[must_use]
    pub const fn without_box(self) -> Self {
        Self { tagged: false, ..self }
    }
}

impl fmt::Display for SukakuText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = self.board.shape();
        for set in self.sets {
            for digit in shape.digits() {
                let value = if set.contains(digit) { digit.get() } else { 0 };
                f.write_char(self.alphabet.character(value))?;
            }
        }
        if self.tagged { write_tags(f, self.board, &self.alphabet) } else { Ok(()) }
    }
}
