//! The pencil-mark grid of the forums.

use std::fmt;

use super::frame::framed;
use super::tags::{write_rules, write_symbols};
use crate::board::{Alphabet, Candidates, Cell, DigitSet};

/// Displays a framed grid in which each cell lists its candidates.
///
/// A filled cell and a cell with one candidate look alike, and a cell with none is `!`. In the
/// alphabet of numbers, slashes part the candidates. A variant's `rules=` follow on a last line.
#[derive(Clone, Copy, Debug)]
pub struct PencilMarkText<'a> {
    candidates: &'a Candidates,
    alphabet: Alphabet,
}

impl<'a> PencilMarkText<'a> {
    /// The grid of `candidates`.
    pub const fn new(candidates: &'a Candidates, alphabet: Alphabet) -> Self {
        Self { candidates, alphabet: alphabet.on(candidates.shape()) }
    }

    fn list(&self, digits: DigitSet) -> String {
        if digits.is_empty() {
            return "!".to_owned();
        }
        let symbols: Vec<_> =
            digits.iter().map(|digit| self.alphabet.cell(digit.get()).to_string()).collect();
        symbols.join(if self.alphabet == Alphabet::Numbers { "/" } else { "" })
    }
}

impl fmt::Display for PencilMarkText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = self.candidates.shape();
        let list = |cell| self.list(self.candidates.get(cell));
        let mut widths = vec![0; shape.columns()];
        for cell in shape.cells() {
            widths[cell.column()] = widths[cell.column()].max(list(cell).chars().count());
        }
        let draw = |f: &mut fmt::Formatter<'_>, cell: Cell| {
            write!(f, "{:<1$}", list(cell), widths[cell.column()])
        };
        write_symbols(f, ["", "\n"], &self.alphabet)?;
        framed(f, shape, |column| widths[column], draw)?;
        write_rules(f, "\n", self.candidates.board())
    }
}
