//! The digits that each cell may still hold.

use super::geometry::Geometry;
use super::grid::checked_index;
use super::{Board, BoardError, Candidate, Cell, Digit, DigitSet, Referee, Shape};

/// A board together with the digits that each blank cell may still hold.
///
/// A filled cell counts as holding its one digit, and that digit is never a candidate of a blank
/// peer. On a variant, no candidate is one that would [violate](Board::violations) a rule at once.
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
        if board.is_variant() {
            let (shape, mut values) = (board.shape(), board.values().to_vec());
            let referee = Referee::new(board.rules(), shape);
            let set_of = |index: usize| {
                let open = allowed.map_or(shape.digits(), |sets| sets[index] & shape.digits());
                Digit::new(values[index])
                    .map_or_else(|| referee.fitting(&mut values, index, open), Into::into)
            };
            return Self { sets: (0..shape.cell_count()).map(set_of).collect(), board };
        }
        let (geometry, held) = (Geometry::of(board.shape()), board.digits_by_house());
        let set_of = |(index, &value): (usize, &u8)| {
            let seen = geometry.homes(index).iter().fold(0, |seen, &house| seen | held[house]);
            let open = DigitSet::from_bits(geometry.all() & !seen);
            Digit::new(value).map_or(allowed.map_or(open, |sets| open & sets[index]), Into::into)
        };
        Self { sets: board.values().iter().enumerate().map(set_of).collect(), board }
    }

    /// A copy whose blank cells also have the candidates `more`.
    pub(crate) fn with(&self, more: impl Iterator<Item = Candidate>) -> Self {
        let mut wider = self.clone();
        for Candidate { cell, digit } in more.filter(|it| self.board.get(it.cell).is_none()) {
            if let Some(index) = self.shape().index_of(cell) {
                wider.sets[index].insert(digit);
            }
        }
        wider
    }

    /// The grid's size and boxes.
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
    pub const fn sets(&self) -> &[DigitSet] {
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
        let index = checked_index(self.shape(), cell, Some(digit))?;
        self.sets[index] = digit.into();
        self.board.set(cell, digit)?;
        if self.board.is_variant() {
            *self = Self::new(self.board.clone(), Some(&self.sets));
            return Ok(());
        }
        for peer in
            Geometry::of(self.shape()).peers(index).filter(|&it| self.board.values()[it] == 0)
        {
            self.sets[peer].remove(digit);
        }
        Ok(())
    }
}

impl Board {
    /// For each blank cell, the digits that would break no rule at once.
    pub fn candidates(&self) -> Candidates {
        Candidates::new(self.clone(), None)
    }
}
