//! The digits that each cell may still hold.

use super::grid::checked_index;
use super::{Board, BoardError, Cell, Digit, DigitSet, Shape};

/// A board together with the digits that each blank cell may still hold.
///
/// A filled cell counts as holding its one digit, and that digit is never a candidate of a blank
/// peer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Candidates {
    board: Board,
    sets: Box<[DigitSet]>,
}

impl Candidates {
    /// A Sukaku: one set a cell, in reading order. A lone digit is a filled cell.
    ///
    /// # Errors
    /// If there are too many or too few sets, or one holds a digit higher than the side.
    pub fn from_sets(shape: Shape, sets: &[DigitSet]) -> Result<Self, BoardError> {
        if sets.len() != shape.cell_count() {
            return Err(BoardError::WrongCellCount { found: sets.len(), shape });
        }
        let mut board = Board::empty(shape);
        for (cell, set) in shape.cells().zip(sets) {
            checked_index(shape, cell, set.iter().last())?;
            board.put(cell, set.single())?;
        }
        Ok(Self::new(board, Some(sets)))
    }

    /// What the rules leave open on `board`, within `allowed` if there is such a limit.
    pub(crate) fn new(board: Board, allowed: Option<&[DigitSet]>) -> Self {
        let shape = board.shape();
        let [rows, columns, boxes] = board.digits_by_house();
        let set_of = |(index, (cell, digit)): (usize, (Cell, Option<Digit>))| {
            let seen = rows[cell.row()] | columns[cell.column()] | boxes[shape.box_of(cell)];
            let open = shape.digits() - seen;
            digit.map_or(allowed.map_or(open, |sets| open & sets[index]), DigitSet::from)
        };
        let mut sets = Vec::with_capacity(shape.cell_count());
        sets.extend(board.iter().enumerate().map(set_of));
        Self { sets: sets.into(), board }
    }

    /// The grid's geometry.
    pub const fn shape(&self) -> Shape {
        self.board.shape()
    }

    /// The filled cells.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The digits that `cell` may hold; none if it is off the board.
    pub fn get(&self, cell: Cell) -> DigitSet {
        self.shape().index_of(cell).map_or(DigitSet::EMPTY, |index| self.sets[index])
    }

    /// One set a cell, in reading order.
    pub fn sets(&self) -> &[DigitSet] {
        &self.sets
    }

    /// Rules `digit` out of `cell`. A filled cell, or one off the board, is left alone.
    pub fn eliminate(&mut self, cell: Cell, digit: Digit) {
        if let (Some(index), None) = (self.shape().index_of(cell), self.board.get(cell)) {
            self.sets[index].remove(digit);
        }
    }

    /// Fills `cell` with `digit`, and rules the digit out of the cell's blank peers.
    ///
    /// # Errors
    /// If the cell holds another digit, or it or the digit does not belong to this shape.
    pub fn place(&mut self, cell: Cell, digit: Digit) -> Result<(), BoardError> {
        if let Some(other) = self.board.get(cell).filter(|&other| other != digit) {
            return Err(BoardError::AlreadyFilled { cell, digit: other });
        }
        let shape = self.shape();
        self.sets[checked_index(shape, cell, Some(digit))?] = digit.into();
        self.board.set(cell, digit)?;
        for peer in shape.houses_of(cell).flat_map(|house| shape.cells_in(house)) {
            self.eliminate(peer, digit);
        }
        Ok(())
    }
}

impl Board {
    /// For each blank cell, the digits that none of its peers holds.
    pub fn candidates(&self) -> Candidates {
        Candidates::new(self.clone(), None)
    }
}
