//! What every engine starts from.

use super::{Board, Candidates, DigitSet, Position, Shape};

/// Something to solve or rate: a [`Board`], a grid of [`Candidates`] or a [`Position`].
///
/// The trait is sealed.
pub trait Puzzle: sealed::AsPuzzle {
    /// The filled cells that a solution must keep.
    #[inline]
    fn clues(&self) -> &Board {
        self.as_puzzle().clues
    }

    /// The candidates from which a search starts.
    fn starting_candidates(&self) -> Candidates {
        self.as_puzzle().candidates()
    }
}

impl<T: sealed::AsPuzzle + ?Sized> Puzzle for T {}

/// Any [`Puzzle`], borrowed, so that the engines need not be generic.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleRef<'a> {
    pub(crate) clues: &'a Board,
    /// Further limits on the blank cells, one set a cell. Bits above the side mean nothing.
    pub(crate) allowed: Option<&'a [DigitSet]>,
}

impl PuzzleRef<'_> {
    pub(crate) fn shape(self) -> Shape {
        self.clues.shape()
    }

    pub(crate) fn candidates(self) -> Candidates {
        Candidates::new(self.clues.clone(), self.allowed)
    }
}

pub(crate) mod sealed {
    use super::{Board, Candidates, Position, PuzzleRef};

    pub trait AsPuzzle {
        #[doc(hidden)]
        fn as_puzzle(&self) -> PuzzleRef<'_>;
    }

    impl AsPuzzle for Board {
        #[inline]
        fn as_puzzle(&self) -> PuzzleRef<'_> {
            PuzzleRef { clues: self, allowed: None }
        }
    }

    impl AsPuzzle for Candidates {
        fn as_puzzle(&self) -> PuzzleRef<'_> {
            PuzzleRef { clues: self.board(), allowed: Some(self.sets()) }
        }
    }

    impl AsPuzzle for Position {
        #[inline]
        fn as_puzzle(&self) -> PuzzleRef<'_> {
            self.puzzle()
        }
    }

    impl AsPuzzle for PuzzleRef<'_> {
        #[inline]
        fn as_puzzle(&self) -> PuzzleRef<'_> {
            *self
        }
    }

    macro_rules! through {
        ($($pointer:ty),+) => {$(
            impl<T: AsPuzzle + ?Sized> AsPuzzle for $pointer {
                #[inline]
                fn as_puzzle(&self) -> PuzzleRef<'_> {
                    (**self).as_puzzle()
                }
            }
        )+};
    }

    through!(&T, Box<T>, std::rc::Rc<T>, std::sync::Arc<T>);
}
