//! Isomorphisms of the 9x9 board, and the canonical form that all isomorphs share. Other boards have
//! only the few of `disguise`.

mod arrangement;
mod disguise;
mod isomorphism;
mod key;
mod orientation;
mod search;
mod solved;
mod sorting;
#[cfg(test)]
mod tests;
mod ties;

use thiserror::Error;

use crate::board::{Board, Shape};
use crate::lists::and;
use arrangement::Arrangement;
use orientation::Orientation;

pub(crate) use disguise::Disguise;
pub use isomorphism::Isomorphism;
pub use key::CanonicalKey;

/// Why a board has no canonical form or isomorph.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum IsomorphismError {
    /// The board is not 9x9.
    #[error("canonical forms and isomorphs are defined for 9x9 boards only, not for {shape}")]
    UnsupportedShape {
        /// The board's shape.
        shape: Shape,
    },
    /// The board has variant rules, which a disguise would not keep.
    #[error("canonical forms and isomorphs are for classic rules only, not for {}", and(rules))]
    #[non_exhaustive]
    UnsupportedRules {
        /// The names of the board's rules.
        rules: Vec<&'static str>,
    },
    /// The puzzle spells a word.
    #[error("a disguise would scramble the word that this puzzle spells")]
    Word,
}

impl Board {
    /// The one board that stands for this one and all its [isomorphs](Isomorphism).
    ///
    /// It is the least of them when each is read as 81 characters, with a blank lower than any
    /// digit. That definition will not change, so the form can be stored as a key. Any 9x9 board
    /// has one, whether it has one solution, several, none or a conflict.
    ///
    /// ```
    /// use sudoku_core::{Board, Cell, Digit, Shape};
    ///
    /// let mut board = Board::empty(Shape::CLASSIC);
    /// board.set(Cell::new(4, 2), Digit::try_from(7)?)?;
    /// assert_eq!(board.canonical()?.get(Cell::new(8, 8)), Digit::new(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the board is not a classic 9x9.
    pub fn canonical(&self) -> Result<Board, IsomorphismError> {
        self.canonical_with_isomorphism().map(|(canonical, _)| canonical)
    }

    /// The [canonical form](Self::canonical), and an isomorphism that turns this board into it.
    ///
    /// A board with symmetries has several such isomorphisms; which one comes is not promised.
    ///
    /// # Errors
    /// If the board is not a classic 9x9.
    pub fn canonical_with_isomorphism(&self) -> Result<(Board, Isomorphism), IsomorphismError> {
        let views = &Orientation::both(classic_values(self)?);
        let isomorphism = if self.is_solved() {
            sorting::least(views, &solved::first_two_rows(views), 2)
        } else if views.iter().any(Orientation::repeats_a_digit) {
            search::least(views)
        } else {
            sorting::least(views, &Arrangement::roots(), 0)
        };
        Ok((isomorphism.apply(self)?, isomorphism))
    }
}

fn classic_values(board: &Board) -> Result<&[u8; 81], IsomorphismError> {
    if board.is_variant() {
        return Err(IsomorphismError::UnsupportedRules { rules: board.rules().names() });
    }
    board.as_classic().ok_or(IsomorphismError::UnsupportedShape { shape: board.shape() })
}
