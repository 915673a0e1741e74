//! Rating a draft, no more exactly than the request needs.

use super::Requirement;
use super::draft::Draft;
use super::plan::Plan;
use crate::board::{AsPuzzle, Candidates};
use crate::budget::{GaveUp, Meter};
use crate::logic::{
    Difficulty, Ending, Gauge, Logic, Method, Rating, Summary, Technique, VariantEngine,
    hardest_needed, rate_under,
};

/// The draft's path up to `ceiling`, and what is left of it after singles and locked candidates if
/// that was worked out.
pub(super) fn rate(
    plan: &Plan,
    draft: &mut Draft<'_>,
    ceiling: Rating,
    meter: &mut Meter,
) -> Result<(Summary, Option<Candidates>), GaveUp> {
    if !plan.is_rated() {
        return Ok((Summary::default(), None));
    }
    if plan.is_variant() {
        return Ok((rate_variant(plan, draft, ceiling, meter)?, None));
    }
    let mut remainder = None;
    if let Some(dig) = draft.in_engine().filter(|_| plan.request.effort.is_none()) {
        remainder = dig.remainder();
        if let Some(path) = estimate(plan, remainder.as_ref(), meter)? {
            return Ok((path, remainder));
        }
    }
    let patterns = plan.requirements(Method::Scale).any(|it| matches!(it, Requirement::Pattern(_)));
    let effort = plan.request.effort.as_ref().map(|it| it.end().saturating_mul(2));
    Ok((rate_under(&draft.puzzle, ceiling, Gauge { patterns, effort }, meter)?, remainder))
}

/// A rough path for a classic 9x9 draft with this `remainder`, if that settles whether it fits.
fn estimate(
    plan: &Plan,
    remainder: Option<&Candidates>,
    meter: &mut Meter,
) -> Result<Option<Summary>, GaveUp> {
    let rated = |rating| Summary { rating, ..Summary::default() };
    let Some(remainder) = remainder else {
        let at_most = *Technique::Claiming.ratings().end();
        return Ok((plan.least_rating > at_most).then(|| rated(at_most)));
    };
    let [hard, expert] = [Difficulty::Hard, Difficulty::Expert].map(Difficulty::ratings);
    let (is_hard, is_extreme) = (plan.ratings == hard, plan.least_rating > *expert.end());
    if !plan.request.requirements.is_empty() || !(is_hard || is_extreme || plan.ratings == expert) {
        return Ok(None);
    }
    Ok(match hardest_needed(remainder, *plan.ratings.end().min(expert.end()), meter)? {
        // A direct technique may yet make it medium.
        Some(_) if is_hard => None,
        Some(rating) => Some(rated(rating)),
        None if is_extreme => None,
        None => Some(Summary { is_stuck: true, ..Summary::default() }),
    })
}

fn rate_variant(
    plan: &Plan,
    draft: &mut Draft<'_>,
    ceiling: Rating,
    meter: &mut Meter,
) -> Result<Summary, GaveUp> {
    // The dig's engine does, unless it lacks some of the techniques.
    let is_whole = plan.allowed.is_none() && plan.request.mask.is_none();
    let engine = match draft.engine.as_mut().filter(|_| is_whole) {
        Some(engine) => engine,
        None => &mut VariantEngine::new(&draft.puzzle, &Logic::new().max_rating(ceiling)),
    };
    engine.restart(draft.puzzle.as_puzzle());
    match engine.rate(meter) {
        (_, Ending::GaveUp(reason)) => Err(reason),
        (path, ending) => Ok(Summary { is_stuck: ending != Ending::Solved, ..path }),
    }
}
