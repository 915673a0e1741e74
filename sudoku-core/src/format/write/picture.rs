//! Candidates drawn each in its own spot.

use std::fmt::{self, Write};

use super::decoration::{Decoration, Decorator};
use super::tags::{write_rules, write_symbols};
use super::walls::{has_walls, walled};
use crate::board::{Alphabet, Candidate, Candidates, Cell, Digit};

/// Displays each blank cell's candidates in the pattern of a box, every digit always in its own
/// spot: on a 9x9 board, 5 in the centre and 9 at bottom right. A filled cell is `[5]`.
///
/// ```text
/// +===========+===========+
/// | 1 2 :   2 | [4] : 1   |
/// |     :     |     : 3   |
/// |-----+-----|-----+-----|
/// ```
#[derive(Debug)]
pub struct CandidatePicture<'a> {
    candidates: &'a Candidates,
    alphabet: Alphabet,
    /// The corner of the one grid that is shown.
    grid: Option<Cell>,
    cells: Decorator<'a, Cell>,
    spots: Decorator<'a, Candidate>,
}

impl<'a> CandidatePicture<'a> {
    /// The picture of `candidates`.
    pub fn new(candidates: &'a Candidates, alphabet: Alphabet) -> Self {
        let alphabet = alphabet.on(candidates.shape());
        Self { candidates, alphabet, grid: None, cells: Decorator::NONE, spots: Decorator::NONE }
    }

    /// Of overlapping grids, which are wider than most terminals, shows only the first that has all
    /// of `cells`, if one does. Such a picture cannot be read back.
    #[must_use]
    pub fn around(self, cells: &[Cell]) -> Self {
        let shape = self.candidates.shape();
        let has_all =
            |&corner: &Cell| cells.iter().all(|it| it.within(corner, shape.side()).is_some());
        Self { grid: shape.grids().find(has_all), ..self }
    }

    /// Decorates each cell as `choose` says. Its marker runs down the cell's right edge.
    #[must_use]
    pub fn decorate(self, choose: impl Fn(Cell) -> Decoration<'a> + 'a) -> Self {
        Self { cells: Decorator::new(choose), ..self }
    }

    /// Decorates each candidate of a blank cell as `choose` says, in place of the text around its
    /// cell. Its marker stands just before it.
    #[must_use]
    pub fn decorate_candidates(self, choose: impl Fn(Candidate) -> Decoration<'a> + 'a) -> Self {
        Self { spots: Decorator::new(choose), ..self }
    }

    /// The width of a cell's spots, each with room for a marker.
    fn spots_width(&self) -> usize {
        self.candidates.shape().spots().1 * (self.alphabet.width() + 1)
    }

    /// A border across the picture, with `joint` between cells and `edge` between boxes.
    fn border(&self, f: &mut fmt::Formatter<'_>, [edge, joint, fill]: [char; 3]) -> fmt::Result {
        f.write_char(edge)?;
        for column in 0..self.candidates.shape().side() {
            (0..=self.spots_width()).try_for_each(|_| f.write_char(fill))?;
            f.write_char(if self.ends_box(column) { edge } else { joint })?;
        }
        Ok(())
    }

    fn ends_box(&self, column: usize) -> bool {
        (column + 1).is_multiple_of(self.candidates.shape().box_columns())
    }

    /// One of the lines of text that make up `cell`.
    fn slice(&self, f: &mut fmt::Formatter<'_>, cell: Cell, slice: usize) -> fmt::Result {
        let (shape, decoration) = (self.candidates.shape(), self.cells.of(cell));
        match self.candidates.board().get(cell) {
            None => self.spots(f, cell, slice, decoration)?,
            Some(digit) if slice == (shape.spots().0 - 1) / 2 => {
                let text = format!("[{}]", self.alphabet.cell(digit.get()));
                let width = self.spots_width() - 1;
                write!(f, " {}", decoration.wrap(format_args!("{text:^width$}")))?;
            }
            Some(_) => write!(f, "{:1$}", "", self.spots_width())?,
        }
        match decoration.marker {
            Some(marker) => write!(f, "{}", decoration.wrap(marker)),
            None => f.write_char(' '),
        }
    }

    fn spots(
        &self,
        f: &mut fmt::Formatter<'_>,
        cell: Cell,
        slice: usize,
        of_cell: Decoration<'_>,
    ) -> fmt::Result {
        let (across, width) = (self.candidates.shape().spots().1, self.alphabet.width() + 1);
        for digit in (slice * across..(slice + 1) * across).map(Digit::from_index) {
            if !self.candidates.get(cell).contains(digit) {
                write!(f, "{:width$}", "")?;
                continue;
            }
            let own = self.spots.of(Candidate { cell, digit });
            let text = format!("{}{}", own.marker_or_space(), self.alphabet.cell(digit.get()));
            let decoration = if own == Decoration::NONE { of_cell } else { own };
            write!(f, "{}", decoration.wrap(format_args!("{text:>width$}")))?;
        }
        Ok(())
    }
}

impl fmt::Display for CandidatePicture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const BETWEEN_BOXES: [char; 3] = ['+', '=', '='];
        const BETWEEN_CELLS: [char; 3] = ['|', '+', '-'];
        let (board, shape) = (self.candidates.board(), self.candidates.shape());
        write_symbols(f, ["", "\n"], &self.alphabet)?;
        if has_walls(board) || shape.is_overlapping() {
            let size = (self.spots_width() + 1, shape.spots().0);
            walled(f, board, self.grid, size, |f, cell, slice| self.slice(f, cell, slice))?;
            return write_rules(f, "\n", board);
        }
        self.border(f, BETWEEN_BOXES)?;
        for row in 0..shape.side() {
            for slice in 0..shape.box_rows() {
                f.write_str("\n|")?;
                for column in 0..shape.side() {
                    self.slice(f, Cell::new(row, column), slice)?;
                    f.write_char(if self.ends_box(column) { '|' } else { ':' })?;
                }
            }
            f.write_char('\n')?;
            let ends_band = (row + 1).is_multiple_of(shape.box_rows());
            self.border(f, if ends_band { BETWEEN_BOXES } else { BETWEEN_CELLS })?;
        }
        write_rules(f, "\n", board)
    }
}
