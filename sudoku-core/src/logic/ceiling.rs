//! What the generator asks of a draft: how far steps up to some rating get with it.

use super::effort::Effort;
use super::ending::{Ending, Uniqueness};
use super::engine::Engine;
use super::ladder::{Method, SCALE};
use super::rating::Rating;
use super::settings::Logic;
use super::summary::Summary;
use super::technique::Technique;
use crate::board::{AsPuzzle, Board, Candidates, Cell, PuzzleRef};
use crate::budget::{GaveUp, Meter};

/// What [`rate_under`] finds out besides the rating, at some cost.
#[derive(Clone, Copy, Default)]
pub(crate) struct Gauge {
    pub(crate) patterns: bool,
    /// The effort, for a solve that takes at most this much. One that takes more is cut short.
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
    let mut engine = Engine::new(PuzzleRef { clues: board, allowed: None }, allowed, Rating::MAX);
    let (mut summary, mut effort) = (Summary::default(), Effort::default());
    while engine.advance(meter)? {
        let (technique, rating) = (engine.technique, engine.best().rating);
        if rating > ceiling {
            break;
        }
        let pattern = if gauge.patterns { engine.pattern_of_best(meter)? } else { None };
        summary.note(technique, pattern, rating);
        if let Some(most) = gauge.effort {
            effort.note(&engine.grid, rating);
            summary.effort = effort.score();
            if summary.effort > most {
                return Ok(summary);
            }
        }
        engine.take_best();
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
    let mut engine = Engine::new(start.as_puzzle(), ROUGH_LADDER.into_iter(), ceiling);
    engine.chains.skips_cycles = true;
    let mut summary = Summary::default();
    while engine.take_all(meter)? {
        summary.note(engine.technique, None, engine.technique.base());
    }
    Ok(Summary { is_stuck: !engine.is_solved(), ..summary })
}

/// [`rate_under`] for the players' path.
pub(crate) fn players_path_under(
    board: &Board,
    ceiling: Rating,
    meter: &mut Meter,
) -> Result<Option<Summary>, GaveUp> {
    let puzzle = PuzzleRef { clues: board, allowed: None };
    let mut stepper =
        Logic::new().method(Method::Players).stepper(puzzle, puzzle, Uniqueness::Unique);
    let steps = match stepper.path_under(ceiling, meter) {
        (steps, Ending::Solved) => steps,
        (_, Ending::Stuck) => return Ok(None),
        (_, Ending::GaveUp(reason)) => return Err(reason),
    };
    let mut summary = Summary::default();
    steps.iter().for_each(|it| summary.note(it.step.technique, it.step.pattern, it.rating));
    // A path that the budget cut short may not be the one that a player would be shown.
    meter.spend(1)?;
    Ok(Some(summary))
}

/// Whether steps up to `ceiling` that do not assume uniqueness fill `goal` or, without one, the
/// whole board. The board must have a solution; if they fill it, it has only one.
///
/// If they filled the board before one clue was blanked, they still do just when they fill that
/// cell, which is much quicker to find out.
pub(crate) fn finishes(
    board: &Board,
    ceiling: Rating,
    goal: Option<Cell>,
    meter: &mut Meter,
) -> Result<bool, GaveUp> {
    let allowed = SCALE.iter().copied().filter(|technique| {
        // What a direct technique places follows from the plain one and a hidden single.
        let plain = match technique {
            Technique::LastValue => Technique::HiddenSingleLine,
            Technique::DirectPointing => Technique::Pointing,
            Technique::DirectClaiming => Technique::Claiming,
            _ => return !technique.assumes_uniqueness(),
        };
        plain.base() > ceiling
    });
    let mut engine = Engine::new(PuzzleRef { clues: board, allowed: None }, allowed, ceiling);
    let goal = goal.and_then(|cell| board.shape().index_of(cell));
    while goal.is_none_or(|cell| engine.grid.digits(cell) != 0) {
        if !engine.take_all(meter)? {
            return Ok(engine.is_solved());
        }
    }
    Ok(true)
}

impl Logic {
    /// Whether its steps fill a board that is known to have one solution.
    pub(crate) fn solves(&self, board: &Board, meter: &mut Meter) -> Result<bool, GaveUp> {
        let puzzle = PuzzleRef { clues: board, allowed: None };
        let mut steps = self.steps(puzzle, puzzle, Uniqueness::Unique);
        loop {
            match steps.step(meter) {
                Ok(_) => meter.spend(200)?,
                Err(Ending::GaveUp(reason)) => return Err(reason),
                Err(ending) => return Ok(ending == Ending::Solved),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Budget;
    use crate::logic::Pattern;

    fn puzzles() -> impl Iterator<Item = Board> {
        let lines = include_str!("../../tests/logic/rated.txt").lines();
        lines.step_by(2).map(|line| line[..81].parse().unwrap())
    }

    #[test]
    fn rating_under_a_ceiling_agrees_with_the_path() {
        let meter = &mut Budget::unlimited().meter(1);
        for puzzle in puzzles() {
            let (grade, steps) =
                (Logic::new().rate(&puzzle).unwrap(), Logic::new().path(&puzzle).unwrap().steps);
            let rating = grade.rating.unwrap();
            let gauge = Gauge { patterns: true, effort: Some(u32::MAX) };
            let summary = rate_under(&puzzle, rating, gauge, meter).unwrap();
            assert!(!summary.is_stuck);
            assert_eq!((summary.rating, summary.hardest), (rating, grade.technique));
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

    #[test]
    fn taking_steps_in_any_order_fills_the_same_cells() {
        let meter = &mut Budget::unlimited().meter(1);
        for (puzzle, tenths) in
            puzzles().flat_map(|it| [15, 20, 25, 30, 44].map(|n| (it.clone(), n)))
        {
            let ceiling = Rating::from_tenths(tenths);
            let reached = Logic::new().max_rating(ceiling).path(&puzzle).unwrap().board;
            assert_eq!(finishes(&puzzle, ceiling, None, meter), Ok(reached.is_full()));
            for (cell, digit) in reached.iter().step_by(10) {
                assert_eq!(finishes(&puzzle, ceiling, Some(cell), meter), Ok(digit.is_some()));
            }
        }
    }
}
