//! Rating a draft, no more exactly than the request needs.

use super::draft::Draft;
use super::plan::Plan;
use super::{Generator, Requirement};
use crate::board::Candidates;
use crate::budget::{GaveUp, Meter};
use crate::logic::{
    Difficulty, Filling, Gauge, Logic, Method, ROUGH_LADDER, Rating, Summary, Technique,
    path_under, rate_under, rough_path,
};
use crate::solver::{Dig, SingleKind};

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
    if let Some(dig) = draft.classic_dig().filter(|_| plan.request.effort.is_none()) {
        let up_to_hard = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
        if let Some(level) = up_to_hard.into_iter().find(|&level| asks_only_for(plan, level)) {
            return rate_for_level(dig, level, meter);
        }
        remainder = dig.remainder();
        if let Some(path) = estimate(plan, remainder.as_ref(), ceiling, meter)? {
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

fn asks_only_for(plan: &Plan, level: Difficulty) -> bool {
    plan.request.requirements.is_empty() && plan.ratings == level.ratings()
}

/// [`rate`] for a classic 9x9 draft that only has to be of a `level` up to hard. The rating is in
/// the same level as the true one.
///
/// Up to medium, each step fills a cell and spoils no other step, so their order does not matter.
/// The logic can therefore start where singles stall.
fn rate_for_level(
    dig: &Dig,
    level: Difficulty,
    meter: &mut Meter,
) -> Result<(Summary, Option<Candidates>), GaveUp> {
    meter.spend(50)?;
    let stuck = Summary { is_stuck: true, ..Summary::default() };
    let stalled = match dig.hardest_single() {
        Ok(SingleKind::HiddenInBox) => return Ok((rated(Technique::HiddenSingleBox.base()), None)),
        Ok(SingleKind::HiddenInLine) => {
            return Ok((rated(Technique::HiddenSingleLine.base()), None));
        }
        _ if level == Difficulty::Easy => return Ok((stuck, dig.remainder())),
        Ok(SingleKind::Naked) => return Ok((rated(Technique::NakedSingle.base()), None)),
        Err(stalled) => stalled,
    };
    let remainder = dig.remainder();
    if level == Difficulty::Hard
        && let Some(left) = &remainder
        && rough_path(left, *level.ratings().end(), meter)?.is_stuck
    {
        return Ok((stuck, remainder));
    }
    // The rough path has no direct techniques, which could make the puzzle medium after all.
    let path = rate_under(&stalled, *Difficulty::Medium.ratings().end(), Gauge::default(), meter)?;
    let is_hard = path.is_stuck && level == Difficulty::Hard;
    Ok((if is_hard { rated(*level.ratings().start()) } else { path }, remainder))
}

/// A rough path for a classic 9x9 draft with this `remainder`, if that settles whether it fits.
fn estimate(
    plan: &Plan,
    remainder: Option<&Candidates>,
    ceiling: Rating,
    meter: &mut Meter,
) -> Result<Option<Summary>, GaveUp> {
    let [hard, expert] = [Difficulty::Hard, Difficulty::Expert].map(Difficulty::ratings);
    let requirements = &plan.request.requirements;
    let is_extreme = requirements.is_empty() && plan.least_rating > *expert.end();
    let mut rough = |ceiling| match remainder {
        Some(remainder) => rough_path(remainder, ceiling, meter),
        None => Ok(rated(*Technique::Claiming.ratings().end())),
    };
    Ok(if asks_only_for(plan, Difficulty::Expert) {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Budget;
    use crate::generator::Level;
    use crate::solver::Backend;

    #[test]
    fn the_short_cut_for_a_level_agrees_with_the_rating() {
        let meter = &mut Budget::unlimited().meter(1);
        let drafts = Generator::new(1).difficulty(Level::Any).clues(23..=32);
        for made in drafts.iter_from(0).unwrap().take(400).map(Result::unwrap) {
            let truth = Logic::new().rate(&made.puzzle).unwrap().rating.unwrap();
            for backend in Backend::available() {
                let mut dig = Dig::new(backend, &made.solution);
                (0..81).filter(|&at| made.puzzle.values()[at] == 0).for_each(|at| dig.set(at, 0));
                for level in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
                    let (path, _) = rate_for_level(&dig, level, meter).unwrap();
                    let found = (!path.is_stuck).then(|| path.rating.difficulty());
                    let expected = Some(truth.difficulty()).filter(|&it| it <= level);
                    assert_eq!(found, expected, "{backend}: {}", made.puzzle);
                    if expected == Some(Difficulty::Easy) {
                        let plain = rate_under(&made.puzzle, Rating::MAX, Gauge::default(), meter);
                        assert_eq!(path.rating, plain.unwrap().rating);
                    }
                }
            }
        }
    }
}
