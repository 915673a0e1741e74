//! SadMan's `.sdk`.

use std::fmt;

use super::line::write_cells;
use super::tags::write_symbols;
use crate::board::{Alphabet, Board, Position, Puzzle};

/// Displays a position as an `.sdk` file: bare rows, or `[Puzzle]` and `[State]` sections if the
/// player has made entries. It holds no pencil marks.
///
/// Boxes that are not the default are named in a comment: `#Cbox=3x2`. So are variant rules:
/// `#Crules=diagonal`.
#[derive(Clone, Copy, Debug)]
pub struct SdkText<'a> {
    position: &'a Position,
    alphabet: Alphabet,
}

impl<'a> SdkText<'a> {
    /// The file for `position`.
    pub const fn new(position: &'a Position, alphabet: Alphabet) -> Self {
        Self { position, alphabet: alphabet.on(position.shape()) }
    }

    fn rows(&self, f: &mut fmt::Formatter<'_>, board: &Board) -> fmt::Result {
        let (shape, mut values) = (board.shape(), board.values());
        for row in 0..shape.rows() {
            f.write_str(if row == 0 { "" } else { "\n" })?;
            // Each stretch of cells, after a space for each place that has none.
            let mut columns = shape.columns_of(row);
            while columns != 0 {
                let gap = columns.trailing_zeros();
                let (count, cells) = ((columns >> gap).trailing_ones(), values);
                write!(f, "{:1$}", "", gap as usize * (2 * self.alphabet.width() - 1))?;
                write_cells(f, &cells[..count as usize], &self.alphabet)?;
                (values, columns) = (&cells[count as usize..], columns >> gap >> count);
            }
        }
        Ok(())
    }
}

impl fmt::Display for SdkText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = self.position.shape();
        if !shape.has_default_box() {
            writeln!(f, "#Cbox={}x{}", shape.box_rows(), shape.box_columns())?;
        }
        if self.position.board().is_variant() {
            writeln!(f, "#Crules={}", self.position.board().rules())?;
        }
        write_symbols(f, ["#C", "\n"], &self.alphabet)?;
        if self.position.has_entries() {
            f.write_str("[Puzzle]\n")?;
            self.rows(f, self.position.clues())?;
            f.write_str("\n[State]\n")?;
        }
        self.rows(f, self.position.board())
    }
}
