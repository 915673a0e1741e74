//! What the generator asks of a draft: how far steps up to some rating get with it.

use super::ending::Uniqueness;
use super::settings::Logic;
use super::summary::Summary;
use crate::board::{AsPuzzle, Board, Candidates};
use crate::budget::{GaveUp, Meter};
use crate::logic::engine::{CandidateGrid, Engine};
use crate::logic::table::{Method, Rating, SCALE, Technique};
use crate::logic::time::Effort;

/// What [`rate_under`] finds out besides the rating, at some cost.
#[derive(Clone, Copy, Default)]
pub(crate) struct Gauge {
    /// Whether to note the steps' patterns, and to tell a last value from a hidden single.
    pub(crate) names: bool,
    /// If set, the effort is measured, and the solve is cut short once it exceeds this.
    pub(crate) effort: Option<u32>,
}

/// Rates a board that is known to have one solution, exactly as [`Logic::rate`](crate::Logic::rate)
/// would. It is stuck if a step is rated above `ceiling`, or the techniques run out.
///
/// A unit of `meter` is about ten nanoseconds.
pub(crate) fn rate_under(
    board: &Board,
    ceiling: Rating,
    gauge: Gauge,
    meter: &mut Meter,
) -> Result<Summary, GaveUp> {
    // A step above the ceiling ends the rating, so the engine must not pass over it.
    let allowed = SCALE.iter().copied().filter(|technique| technique.base() <= ceiling);
    let mut engine =
        Engine::new(CandidateGrid::new(board.as_puzzle(), ceiling), allowed, Rating::MAX);
    engine.drop_short_cuts(|it| it == Technique::LastValue && !gauge.names);
    let mut summary = Summary::default();
    let mut effort = gauge.effort.map(|most| (Effort::new(&engine.grid), most));
    while engine.advance(meter)? {
        let (technique, rating) = (engine.technique, engine.best().rating);
        if rating > ceiling {
            break;
        }
        let pattern = if gauge.names { engine.pattern_of_best(meter)? } else { None };
        summary.note(technique, pattern, rating);
        if let Some((effort, most)) = &mut effort {
            effort.note(&engine.grid, rating);
            if effort.least() > *most {
                return Ok(Summary { effort: effort.least(), ..summary });
            }
        }
        engine.take_best();
    }
    if let Some((effort, _)) = effort.filter(|_| engine.is_solved()) {
        meter.spend(500)?;
        summary.effort = effort.score(&engine.grid);
    }
    Ok(Summary { is_stuck: !engine.is_solved(), ..summary })
}

/// The steps of a [`rough_path`].
#[rustfmt::skip]
pub(crate) const ROUGH_LADDER: [Technique; 17] = {
    use Technique::*;
    [
        HiddenSingleBox, HiddenSingleLine, NakedSingle, Pointing, Claiming, NakedPair, XWing,
        HiddenPair, NakedTriplet, Swordfish, HiddenTriplet, XyWing, XyzWing, NakedQuad, Jellyfish,
        HiddenQuad, ForcingChain,
    ]
};

/// The techniques up to `ceiling` that a 9x9 puzzle needs, each at its least rating. The ceiling is
/// at most that of an expert puzzle.
///
/// This is much quicker than a rating, as it takes all the steps of a kind at once and leaves out
/// those that others mostly stand in for. No step that it takes can be spoilt by another, so the
/// scale's path has one of them, or an easier one, at every turn.
pub(crate) fn rough_path(
    start: &Candidates,
    ceiling: Rating,
    meter: &mut Meter,
) -> Result<Summary, GaveUp> {
    let grid = CandidateGrid::new(start.as_puzzle(), ceiling);
    let mut engine = Engine::new(grid, ROUGH_LADDER.into_iter(), ceiling);
    engine.chains.skips_cycles = true;
    let mut summary = Summary::default();
    while engine.take_all(meter)? {
        summary.note(engine.technique, None, engine.technique.base());
    }
    Ok(Summary { is_stuck: !engine.is_solved(), ..summary })
}

/// [`rate_under`] for the path that a caller is shown under `method`, but with no effort.
pub(crate) fn path_under(
    board: &Board,
    method: Method,
    ceiling: Rating,
    meter: &mut Meter,
) -> Result<Summary, GaveUp> {
    // The players' method would choose other steps under a cap, where the scale's just stops.
    let cap = if method == Method::Scale { ceiling } else { Rating::MAX };
    let (puzzle, logic) = (board.as_puzzle(), Logic::new().method(method).max_rating(cap));
    let (steps, ending) =
        logic.stepper(puzzle, puzzle, Uniqueness::Unique).path_under(ceiling, meter);
    let mut summary = Summary { is_stuck: ending.is_stuck()?, ..Summary::default() };
    steps.iter().for_each(|it| summary.note(it.step.technique, it.step.pattern, it.step.hardness));
    // A path that the budget cut short may not be the one that a player would be shown.
    meter.spend(1)?;
    Ok(summary)
}

impl Logic {
    /// Whether its steps fill a board that is known to have one solution.
    pub(crate) fn solves(&self, board: &Board, meter: &mut Meter) -> Result<bool, GaveUp> {
        let mut stepper = self.stepper(board.as_puzzle(), board.as_puzzle(), Uniqueness::Unique);
        loop {
            match stepper.step(meter) {
                Ok(_) => meter.spend(200)?,
                Err(ending) => return Ok(!ending.is_stuck()?),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Budget;
    use crate::logic::Pattern;
    use crate::logic::engine::rated_puzzles;

    #[test]
    fn rating_under_a_ceiling_agrees_with_the_path() {
        let meter = &mut Budget::unlimited().meter(1);
        for puzzle in rated_puzzles().step_by(2) {
            let (grade, steps) =
                (Logic::new().rate(&puzzle).unwrap(), Logic::new().path(&puzzle).unwrap().steps);
            let rating = grade.rating.unwrap();
            let gauge = Gauge { names: true, effort: Some(u32::MAX) };
            let summary = rate_under(&puzzle, rating, gauge, meter).unwrap();
            assert!(!summary.is_stuck);
            assert_eq!(summary.rating, rating);
            assert_eq!(Some(summary.effort), grade.effort);
            assert_eq!(summary.techniques, steps.iter().map(|step| step.technique).collect());
            for &pattern in Pattern::ALL {
                assert_eq!(
                    summary.patterns.contains(pattern),
                    steps.iter().any(|it| it.pattern == Some(pattern))
                );
            }
            let just_under = Rating::from_tenths(rating.tenths() - 1);
            assert!(rate_under(&puzzle, just_under, gauge, meter).unwrap().is_stuck);
        }
    }
}
