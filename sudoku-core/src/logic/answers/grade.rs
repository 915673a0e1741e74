//! Rating a whole puzzle.

use super::ending::{Ending, Uniqueness};
use super::settings::{Logic, SOLVE_ALLOWANCE};
use crate::board::Puzzle;
use crate::logic::engine::Stepper;
use crate::logic::table::{Difficulty, Method, Rating, SCALE, Technique};
use crate::logic::time::{Effort, Minutes, TimeMeasures};
use crate::solver::SolveError;

/// How hard a puzzle is.
///
/// Unless the [`ending`](Self::ending) is [`Ending::Solved`], the figures are lower bounds. The
/// three ratings are `None` on variants and on boards other than 9x9, for which the scale has no numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// The rating of the hardest step (ER).
    pub rating: Option<Rating>,
    /// The rating of the hardest step up to the first placement (EP).
    pub pearl: Option<Rating>,
    /// The rating of the first step (ED).
    pub diamond: Option<Rating>,
    /// The level of the hardest step.
    pub difficulty: Difficulty,
    /// The technique of the hardest step, or the one being tried when the budget ran out. `None`
    /// if no step was taken.
    pub technique: Option<Technique>,
    /// How much work the whole solve is, which follows playing time more closely than the rating
    /// does. Only for a finished solve. The values may change between versions.
    pub effort: Option<u32>,
    /// The same as the time of a typical player of sudoku.org.uk, for a classic 9x9 puzzle.
    pub minutes: Option<Minutes>,
    /// Why the solve stopped.
    pub ending: Ending,
}

impl Grade {
    /// Whether the solve was finished, so that the figures are more than lower bounds.
    pub fn is_exact(&self) -> bool {
        self.ending == Ending::Solved
    }
}

/// The highest ratings so far.
struct Peaks {
    rating: Rating,
    technique: Option<Technique>,
    pearl: Option<Rating>,
    diamond: Option<Rating>,
}

impl Peaks {
    fn note(&mut self, rating: Rating, technique: Option<Technique>, places: bool) {
        if rating > self.rating {
            (self.rating, self.technique) = (rating, technique.or(self.technique));
        }
        self.diamond.get_or_insert(rating);
        if places {
            self.pearl.get_or_insert(self.rating);
        }
    }
}

impl Logic {
    /// Rates a puzzle. Running out of budget gives lower bounds and is no error.
    ///
    /// # Errors
    /// If the puzzle cannot be shown to have exactly one solution.
    pub fn rate(&self, puzzle: &impl Puzzle) -> Result<Grade, SolveError> {
        let logic = self.for_one_puzzle();
        logic.solver().solve_unique(puzzle)?;
        Ok(logic.rate_proper(puzzle))
    }

    /// What the time of a proper classic 9x9 puzzle is worked out from.
    #[doc(hidden)]
    pub fn time_measures(&self, puzzle: &impl Puzzle) -> Option<TimeMeasures> {
        let mut stepper = self.stepper(puzzle.as_puzzle(), puzzle.as_puzzle(), Uniqueness::Unique);
        let mut effort = Effort::new(&stepper.engine.grid);
        let meter = &mut self.budget.meter(SOLVE_ALLOWANCE);
        let ending = stepper.climb(meter, |grid, _, rating, _| effort.note(grid, rating));
        (ending == Ending::Solved).then(|| effort.measures(&stepper.engine.grid))?
    }

    /// Rates a puzzle that is known to have exactly one solution.
    pub(crate) fn rate_proper(&self, puzzle: &impl Puzzle) -> Grade {
        let (puzzle, on_scale) = (puzzle.as_puzzle(), self.clone().method(Method::Scale));
        let mut stepper = on_scale.stepper(puzzle, puzzle, Uniqueness::Unique);
        let mut peaks = Peaks { rating: Rating::MIN, technique: None, pearl: None, diamond: None };
        let mut effort = Effort::new(&stepper.engine.grid);
        let meter = &mut self.budget.meter(SOLVE_ALLOWANCE);
        let ending = stepper.climb(meter, |grid, technique, rating, places| {
            peaks.note(rating, Some(technique), places);
            effort.note(grid, rating);
        });

        let Stepper { engine, shows_ratings: is_classic, .. } = stepper;
        let is_variant = puzzle.clues.is_variant();
        let last = if is_variant { &[Technique::RuleChain] } else { SCALE };
        let tried_all = last.iter().all(|&it| self.allows(it)) && self.max_rating == Rating::MAX;
        match ending {
            // Every technique before this one has failed, and none after it is rated lower.
            Ending::GaveUp(_) => peaks.note(engine.found.base, Some(engine.technique), false),
            Ending::Stuck if tried_all && (is_classic || is_variant) => {
                peaks.note(Rating::MAX, None, false)
            }
            // The easiest technique that other boards go without.
            Ending::Stuck if tried_all => peaks.note(Technique::UniqueLoop.base(), None, false),
            Ending::Stuck | Ending::Solved => {}
        }
        let number = |rating: Option<Rating>| is_classic.then(|| rating.unwrap_or(peaks.rating));
        let effort = (ending == Ending::Solved).then(|| effort.score(&engine.grid));
        Grade {
            rating: number(None),
            pearl: number(peaks.pearl),
            diamond: number(peaks.diamond),
            difficulty: peaks.rating.difficulty(),
            technique: peaks.technique,
            effort,
            minutes: effort.filter(|_| is_classic).map(Minutes::of_effort),
            ending,
        }
    }
}
