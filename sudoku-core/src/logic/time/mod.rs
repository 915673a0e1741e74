//! How long a puzzle takes a person: see `docs/difficulty.md`.
//!
//! For a classic 9x9, a `formula` weighs a few measures. Some come from a simulated player, who works
//! in `rounds` and looks for `openings` when stuck, and some from the steps of the rating. Other
//! boards have no published times to fit, and get a plain count of `searching`.
//!
//! No measure depends on the order in which cells are looked at, so disguises get the same time.

mod formula;
mod minutes;
mod openings;
mod rounds;
mod searching;

pub use formula::TimeMeasures;
pub use minutes::{Minutes, ParseMinutesError};

use crate::logic::engine::CandidateGrid;
use crate::logic::table::{Rating, Technique};
use rounds::ClassicMarks;

/// Follows the steps of a rating, and then gives the effort.
pub(crate) enum Effort {
    Modelled(Box<Watch>),
    Counted(f64),
}

/// What the model takes from the steps.
pub(crate) struct Watch {
    start: ClassicMarks,
    hardest: Rating,
    /// The candidates before the first step that is a subset or harder, and a wing or harder.
    before_subsets: Option<usize>,
    before_wings: Option<usize>,
    /// The cells with two candidates, before the latter.
    pairs: usize,
}

impl Effort {
    pub fn new(grid: &CandidateGrid) -> Self {
        match <&[u32; 81]>::try_from(grid.cells()) {
            Ok(cells) if grid.variant.is_none() => Self::Modelled(Box::new(Watch {
                start: cells.map(|digits| digits as u16),
                hardest: Rating::MIN,
                before_subsets: None,
                before_wings: None,
                pairs: 0,
            })),
            _ => Self::Counted(0.0),
        }
    }

    /// Hears of a step of the given `rating` that is about to be taken in `grid`.
    #[inline]
    pub fn note(&mut self, grid: &CandidateGrid, rating: Rating) {
        match self {
            Self::Counted(sum) => *sum += searching::cost(grid, rating),
            Self::Modelled(watch) if rating > watch.hardest => watch.note_harder(grid, rating),
            Self::Modelled(_) => {}
        }
    }

    /// What the steps so far come to at least.
    pub fn least(&self) -> u32 {
        if let Self::Counted(sum) = self { sum.round() as u32 } else { 0 }
    }

    /// The effort of the whole solve, which ended in the full grid `solved`.
    pub fn score(&self, solved: &CandidateGrid) -> u32 {
        self.measures(solved).map_or(self.least(), |it| it.effort())
    }

    /// `None` unless the board is a classic 9x9 with a blank.
    pub fn measures(&self, solved: &CandidateGrid) -> Option<TimeMeasures> {
        let Self::Modelled(watch) = self else { return None };
        let solution = std::array::from_fn(|cell| solved.entries()[cell] as u16);
        (watch.hardest > Rating::MIN).then(|| TimeMeasures::new(watch, &solution))
    }
}

impl Watch {
    fn note_harder(&mut self, grid: &CandidateGrid, rating: Rating) {
        self.hardest = rating;
        if rating >= Technique::NakedPair.base() && self.before_subsets.is_none() {
            self.before_subsets = Some(grid.candidate_count());
        }
        if rating >= Technique::XyWing.base() && self.before_wings.is_none() {
            self.before_wings = Some(grid.candidate_count());
            self.pairs = grid.cells().iter().filter(|it| it.count_ones() == 2).count();
        }
    }
}
