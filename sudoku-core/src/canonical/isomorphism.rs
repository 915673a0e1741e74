//! The transformations that keep a puzzle the same puzzle.

use std::array;

use super::{IsomorphismError, classic_values};
use crate::board::{Board, Cell, Digit, Position};
use crate::random::Random;

/// Where each of `0..9` goes.
type Permutation = [u8; 9];

const UNMOVED: Permutation = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/// A way to disguise a 9x9 board without changing its logic.
///
/// It may transpose the board, reorder the bands, the stacks, the rows of each band and the columns
/// of each stack, and relabel the digits. The result is an *isomorph*.
///
/// ```
/// use sudoku_core::{Board, Cell, Digit, Isomorphism, Shape};
///
/// let mut board = Board::empty(Shape::CLASSIC);
/// board.set(Cell::new(4, 2), Digit::try_from(7)?)?;
///
/// let disguise = Isomorphism::random(42, 0);
/// let isomorph = disguise.apply(&board)?;
/// assert_eq!(isomorph.canonical()?, board.canonical()?);
/// assert_eq!(disguise.inverse().apply(&isomorph)?, board);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Isomorphism {
    /// Transposing comes before the rows and columns move.
    transposes: bool,
    rows: Permutation,
    columns: Permutation,
    digits: Permutation,
}

impl Isomorphism {
    /// The isomorphism that changes nothing.
    pub const IDENTITY: Self =
        Self { transposes: false, rows: UNMOVED, columns: UNMOVED, digits: UNMOVED };

    /// Number `index` of the series that `seed` names, drawn evenly from all isomorphisms.
    ///
    /// The same version, seed and index give the same one on every machine.
    pub fn random(seed: u64, index: u64) -> Self {
        Self::draw(&mut Random::new(seed, index))
    }

    pub(crate) fn draw(random: &mut Random) -> Self {
        let transposes = random.below(2) == 1;
        let (rows, columns) = (random_lines(random), random_lines(random));
        let mut digits = UNMOVED;
        random.shuffle(&mut digits);
        Self { transposes, rows, columns, digits }
    }

    /// The isomorphism that lists the lines in these orders and sends digit indices to `digits`.
    pub(super) fn from_orders(
        transposes: bool,
        row_order: Permutation,
        column_order: Permutation,
        digits: Permutation,
    ) -> Self {
        Self { transposes, rows: invert(row_order), columns: invert(column_order), digits }
    }

    /// The isomorph of `board`.
    ///
    /// # Errors
    /// If the board is not a classic 9x9.
    pub fn apply(&self, board: &Board) -> Result<Board, IsomorphismError> {
        let labels: [u8; 10] =
            array::from_fn(|value| value.checked_sub(1).map_or(0, |index| self.digits[index] + 1));
        let (rows, _) = classic_values(board)?.as_chunks::<9>();
        let mut moved = [0; 81];
        for (row, values) in rows.iter().enumerate() {
            for (column, &value) in values.iter().enumerate() {
                let (row, column) = self.destination(row, column);
                moved[row * 9 + column] = labels[usize::from(value)];
            }
        }
        Ok(Board::classic(moved))
    }

    /// The isomorph of `position`, with its entries and marks moved along with its clues.
    ///
    /// # Errors
    /// If the board is not 9x9.
    pub fn apply_to_position(&self, position: &Position) -> Result<Position, IsomorphismError> {
        const FITS: &str = "it is a classic 9x9 board";
        classic_values(position.board())?;
        Ok(position.moved(
            |board| self.apply(board).expect(FITS),
            |cell| self.map_cell(cell).expect(FITS),
            |digit| self.map_digit(digit).expect(FITS),
        ))
    }

    /// Where `cell` goes; `None` if it is off a 9x9 board.
    pub fn map_cell(&self, cell: Cell) -> Option<Cell> {
        (cell.row() < 9 && cell.column() < 9).then(|| {
            let (row, column) = self.destination(cell.row(), cell.column());
            Cell::new(row, column)
        })
    }

    /// What `digit` becomes; `None` if it is over 9.
    pub fn map_digit(&self, digit: Digit) -> Option<Digit> {
        self.digits.get(digit.index()).map(|&index| Digit::from_index(index.into()))
    }

    /// The isomorphism that undoes this one.
    #[must_use]
    pub fn inverse(&self) -> Self {
        let (rows, columns) = self.oriented(invert(self.rows), invert(self.columns));
        Self { transposes: self.transposes, rows, columns, digits: invert(self.digits) }
    }

    /// The isomorphism that does this one and then `next`.
    #[must_use]
    pub fn then(&self, next: &Self) -> Self {
        let (rows, columns) = next.oriented(self.rows, self.columns);
        Self {
            transposes: self.transposes != next.transposes,
            rows: chain(rows, next.rows),
            columns: chain(columns, next.columns),
            digits: chain(self.digits, next.digits),
        }
    }

    fn destination(&self, row: usize, column: usize) -> (usize, usize) {
        let (row, column) = self.oriented(row, column);
        (self.rows[row].into(), self.columns[column].into())
    }

    fn oriented<T>(&self, of_rows: T, of_columns: T) -> (T, T) {
        if self.transposes { (of_columns, of_rows) } else { (of_rows, of_columns) }
    }
}

/// A permutation of the lines that keeps each three together.
fn random_lines(random: &mut Random) -> Permutation {
    let mut chutes = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    random.shuffle(&mut chutes);
    for chute in &mut chutes {
        random.shuffle(chute);
    }
    array::from_fn(|line| chutes[line / 3][line % 3])
}

fn invert(permutation: Permutation) -> Permutation {
    let mut inverse = UNMOVED;
    for (from, to) in (0..).zip(permutation) {
        inverse[usize::from(to)] = from;
    }
    inverse
}

fn chain(first: Permutation, second: Permutation) -> Permutation {
    first.map(|between| second[usize::from(between)])
}
