//! Rating a draft, no more exactly than the request needs.

use super::draft::Draft;
use super::plan::Plan;
use super::{Generator, Requirement};
use crate::board::{Board, Candidates};
use crate::budget::{GaveUp, Meter};
use crate::logic::{
    Difficulty, Filling, Gauge, Logic, Method, ROUGH_LADDER, Rating, Summary, Technique,
    path_under, rate_under, rough_path,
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
        if plan.ratings == Difficulty::Hard.ratings() && dig.is_plain() {
            return Ok((rated(Technique::NakedSingle.base()), None));
        }
        remainder = dig.remainder();
        if let Some(path) = estimate(plan, &draft.puzzle, remainder.as_ref(), ceiling, meter)? {
            return Ok((path, remainder));
        }
    }
    let Generator { requirements, rating, effort, .. } = &plan.request;
    let names = !requirements.is_empty() || rating.is_some() || effort.is_some();
    let effort = effort.as_ref().map(|it| it.end().saturating_mul(2));
    Ok((rate_under(&draft.puzzle, ceiling, Gauge { names, effort }, meter)?, remainder))
}

fn rated(rating: Rating) -> Summary {
    Summary { rating, ..Summary::default() }
}

/// A rough path for a classic 9x9 draft with this `remainder`, if that settles whether it fits.
fn estimate(
    plan: &Plan,
    puzzle: &Board,
    remainder: Option<&Candidates>,
    ceiling: Rating,
    meter: &mut Meter,
) -> Result<Option<Summary>, GaveUp> {
    let [hard, expert] = [Difficulty::Hard, Difficulty::Expert].map(Difficulty::ratings);
    let requirements = &plan.request.requirements;
    let is_just = |level| requirements.is_empty() && plan.ratings == level;
    let is_extreme = requirements.is_empty() && plan.least_rating > *expert.end();
    let mut rough = |ceiling| match remainder {
        Some(remainder) => rough_path(remainder, ceiling, meter),
        None => Ok(rated(*Technique::Claiming.ratings().end())),
    };
    Ok(if is_just(hard.clone()) {
        let path = rough(ceiling)?;
        // The rough path has no direct techniques, which could make the puzzle medium after all.
        Some(if path.is_stuck { path } else { hard_unless_easier(puzzle, meter)? })
    } else if is_just(expert.clone()) {
        Some(rough(ceiling)?)
    } else if is_extreme {
        Some(rough(*expert.end())?).filter(|path| !path.is_stuck)
    } else if remainder.is_none() {
        Some(rough(ceiling)?).filter(|path| path.rating < plan.least_rating)
    } else if ceiling <= *hard.end() && requirements.iter().any(|&it| shows_in_rough(it)) {
        let lacks = |path: &Summary| {
            requirements.iter().any(|&it| shows_in_rough(it) && !it.is_met_by(path))
        };
        Some(rough(ceiling)?).filter(lacks)
    } else {
        None
    })
}

/// Whether the rough path of a remainder has the technique wherever the scale's path does.
fn shows_in_rough(requirement: Requirement) -> bool {
    matches!(requirement, Requirement::Technique(it)
        if ROUGH_LADDER.contains(&it) && it.base() >= Technique::NakedPair.base())
}

/// For a puzzle that is known to be hard at most.
fn hard_unless_easier(puzzle: &Board, meter: &mut Meter) -> Result<Summary, GaveUp> {
    let path = rate_under(puzzle, *Difficulty::Medium.ratings().end(), Gauge::default(), meter)?;
    Ok(if path.is_stuck { rated(*Difficulty::Hard.ratings().start()) } else { path })
}

fn rate_variant(
    plan: &Plan,
    draft: &mut Draft<'_>,
    ceiling: Rating,
    meter: &mut Meter,
) -> Result<Summary, GaveUp> {
    let puzzle = &draft.puzzle;
    // The dig's engine has the constraints, unless it was made for a lower ceiling.
    let has_all = plan.request.mask.is_none() && ceiling <= plan.preferred_ceiling();
    let rate = |meter: &mut Meter| match draft.engine.as_ref().filter(|_| has_all) {
        Some(engine) => engine.rate(puzzle, ceiling, meter),
        None => Filling::new(puzzle, Logic::new().max_rating(ceiling)).rate(puzzle, ceiling, meter),
    };
    if plan.requirements(Method::Scale).next().is_none() {
        return rate(meter);
    }
    // What is required must be among the steps that the solve needs.
    let effort = if plan.request.effort.is_some() { rate(meter)?.effort } else { 0 };
    Ok(Summary { effort, ..path_under(puzzle, Method::Scale, ceiling, meter)? })
}
