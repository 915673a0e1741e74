//! A board drawn in a frame.

use std::fmt;

use super::decoration::{Decoration, Decorator};
use super::frame::framed;
use super::tags::{write_rules, write_symbols};
use super::walls::{has_walls, walled};
use crate::board::{Alphabet, Board, Cell, Digit, Symbols};

/// Displays a board in a frame that shows its boxes, or its regions and cages. A variant's
/// `rules=` follow on a last line, and any `symbols=` come on a first.
///
/// ```
/// use sudoku_core::{Alphabet, Board, Cell, Decoration, GridText};
///
/// let board: Board = "..4.3......2.1..".parse()?;
/// let star = |cell| match cell == Cell::new(0, 2) {
///     true => Decoration::NONE.marker('*'),
///     false => Decoration::NONE,
/// };
/// let text = GridText::new(&board, Alphabet::Standard).decorate(star).to_string();
/// assert_eq!(text.lines().nth(1), Some("| .  .  | 4* .  |"));
/// # Ok::<(), sudoku_core::ReadError>(())
/// ```
#[derive(Debug)]
pub struct GridText<'a> {
    board: &'a Board,
    alphabet: Alphabet,
    cells: Decorator<'a, Cell>,
}

impl<'a> GridText<'a> {
    /// The drawing of `board`.
    pub fn new(board: &'a Board, alphabet: Alphabet) -> Self {
        Self { board, alphabet: alphabet.on(board.shape()), cells: Decorator::NONE }
    }

    /// Decorates each cell as `choose` says. Markers follow their symbols, and widen the grid.
    #[must_use]
    pub fn decorate(self, choose: impl Fn(Cell) -> Decoration<'a> + 'a) -> Self {
        Self { cells: Decorator::new(choose), ..self }
    }
}

impl fmt::Display for GridText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (shape, width) = (self.board.shape(), self.alphabet.width());
        let word = self.alphabet.symbols().and_then(Symbols::word).unwrap_or_default();
        let is_marked = |cell| self.cells.of(cell).marker.is_some();
        // The caller's markers matter more than those of a word.
        let word = if shape.cells().any(is_marked) { Vec::new() } else { word };
        let has_markers = !word.is_empty() || shape.cells().any(is_marked);
        let draw = |f: &mut fmt::Formatter<'_>, cell| {
            let symbol = self.alphabet.cell(self.board.get(cell).map_or(0, Digit::get));
            let decoration = self.cells.of(cell);
            let decoration = if word.contains(&cell) { decoration.marker('~') } else { decoration };
            let marker =
                if has_markers { decoration.marker_or_space().into() } else { String::new() };
            write!(f, "{}", decoration.wrap(format_args!("{symbol:>width$}{marker}")))
        };
        write_symbols(f, ["", "\n"], &self.alphabet)?;
        if has_walls(self.board) {
            walled(f, self.board, None, (width + 2, 1), |f, cell, _| {
                f.write_str(" ")?;
                draw(f, cell)?;
                f.write_str(if has_markers { "" } else { " " })
            })?;
        } else {
            framed(f, shape, |_| width + usize::from(has_markers), draw)?;
        }
        write_rules(f, "\n", self.board)
    }
}
