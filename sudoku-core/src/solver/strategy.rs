//! The ways to search, and which one `auto` means.

use super::SolveError;
use crate::board::{Board, Shape};
use crate::names::named_enum;

named_enum! {
    /// A way to search. All of them find the same solutions.
    #[derive(Default)]
    pub enum Strategy: "strategy" {
        /// The fastest of the others for the job at hand.
        #[default]
        Auto = "auto",
        /// First empty cell, digits in order; rescans the row, column and box for each.
        Naive = "naive",
        /// The same order, with a table of booleans for each row, column and box.
        Tables = "tables",
        /// The same order, with a bit mask for each row, column and box.
        Bitmask = "bitmask",
        /// Bit masks, and the cell with the fewest candidates first.
        Mrv = "mrv",
        /// The fast engine for one 9x9 puzzle.
        Bands = "bands",
        /// The bit-sliced engine for many 9x9 puzzles at once.
        Lanes = "lanes",
        /// The engine for every shape and every rule, which learns from its dead ends.
        Learning = "learning",
        /// Knuth's Algorithm X on dancing links, for classic boards of every shape.
        Dlx = "dlx",
    }
}

impl Strategy {
    /// Whether it can search a classic board of `shape`.
    pub fn supports(self, shape: Shape) -> bool {
        shape == Shape::CLASSIC || !matches!(self, Self::Bands | Self::Lanes)
    }

    /// Whether it can search a board with variant rules.
    pub const fn supports_variants(self) -> bool {
        matches!(self, Self::Auto | Self::Mrv | Self::Learning)
    }

    /// Whether it is one of the four plain backtracking searches, which
    /// [`Solver::trace`](super::Solver::trace) can follow.
    pub const fn is_textbook(self) -> bool {
        matches!(self, Self::Naive | Self::Tables | Self::Bitmask | Self::Mrv)
    }

    /// The engine that searches `board` on its own.
    #[inline]
    pub(super) fn for_board(self, board: &Board) -> Result<Self, SolveError> {
        let shape = board.shape();
        if !self.supports_variants() {
            SolveError::unless_classic(board, format_args!("the {self} strategy"))?;
        }
        match self {
            Self::Auto if board.is_variant() => Ok(Self::Learning),
            Self::Auto if shape == Shape::CLASSIC => Ok(Self::Bands),
            Self::Auto => Ok(Self::Learning),
            _ if self.supports(shape) => Ok(self),
            _ => Err(SolveError::UnsupportedShape { strategy: self, shape }),
        }
    }

    /// The default budget, in the engine's own units: some seconds of work.
    pub(super) const fn allowance(self) -> u64 {
        match self {
            Self::Auto | Self::Bands | Self::Lanes => 100_000_000,
            // A hard 25x25 board may need most of a minute.
            Self::Learning => 7_000_000_000,
            Self::Dlx => 2_000_000_000,
            Self::Naive | Self::Tables | Self::Bitmask | Self::Mrv => 4_000_000_000,
        }
    }
}
