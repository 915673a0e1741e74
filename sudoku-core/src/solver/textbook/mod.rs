//! The four plain backtracking searches. Start reading at `mrv`.

mod bitmask;
mod event;
mod mrv;
mod naive;
mod scan;
mod site;
mod tables;

pub use event::Event;

use super::{SearchEngine, SolveError, Statistics, Strategy};
use crate::board::{Board, PuzzleRef};
use crate::budget::{GaveUp, Meter};
use bitmask::HouseMasks;
use event::Watch;
use mrv::Mrv;
use naive::Rescan;
use scan::CellScan;
use tables::Tables;

/// One of the four. An enum and not a trait object, so that it is `Send` whenever `W` is.
enum Textbook<W> {
    Naive(CellScan<Rescan, W>),
    Tables(Box<CellScan<Tables, W>>),
    Bitmask(Box<CellScan<HouseMasks, W>>),
    Mrv(Box<Mrv<W>>),
}

/// The engine of a textbook `strategy`, for clues that do not conflict.
pub(super) fn engine<W: Watch>(
    strategy: Strategy,
    puzzle: PuzzleRef<'_>,
    watch: W,
) -> Result<impl SearchEngine + use<W>, SolveError> {
    Ok(match strategy {
        Strategy::Naive => Textbook::Naive(CellScan::new(puzzle, watch)),
        Strategy::Tables => Textbook::Tables(CellScan::new(puzzle, watch).into()),
        Strategy::Bitmask => Textbook::Bitmask(CellScan::new(puzzle, watch).into()),
        Strategy::Mrv => Textbook::Mrv(Mrv::new(puzzle, watch).into()),
        _ => return Err(SolveError::NoTrace { strategy }),
    })
}

impl<W: Watch> SearchEngine for Textbook<W> {
    fn next_solution(
        &mut self,
        meter: &mut Meter,
        statistics: &mut Statistics,
    ) -> Result<Option<Board>, GaveUp> {
        match self {
            Self::Naive(search) => search.next_solution(meter, statistics),
            Self::Tables(search) => search.next_solution(meter, statistics),
            Self::Bitmask(search) => search.next_solution(meter, statistics),
            Self::Mrv(search) => search.next_solution(meter, statistics),
        }
    }
}
