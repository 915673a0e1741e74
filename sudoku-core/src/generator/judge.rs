//! How far a draft is from the request.

use std::ops::RangeInclusive;

use super::Symmetry;
use super::draft::Draft;
use super::overlaps::grids_that_stand_alone;
use super::plan::Plan;
use super::rating::rate;
use crate::budget::{GaveUp, Meter};
use crate::logic::{Difficulty, Method, Rating, Summary, path_under};
use crate::random::Random;

/// After this many drafts, settle for a puzzle that is harder than its requirements.
const PREFERENCE_LASTS: usize = 20_000;

/// How often a draft that has what is required may go back and try another clue, after an added
/// one made the required step needless.
const RETRIES: usize = 30;

/// The ways in which a draft fails the request. They compare in this order, so the worst comes
/// first. A draft with none is a hit.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Miss {
    /// How many candidates logic leaves open. Only clues on a mask can leave any, as a dig never
    /// goes that far.
    open_candidates: u32,
    clues: usize,
    spare_clues: usize,
    requirements: usize,
    too_hard: bool,
    tenths_too_easy: u8,
    effort: u32,
    /// How many of several overlapping grids can be finished without the others.
    lone_grids: usize,
}

impl Miss {
    pub const WORST: Self = Self {
        open_candidates: u32::MAX,
        clues: 0,
        spare_clues: 0,
        too_hard: true,
        requirements: 0,
        tenths_too_easy: 0,
        effort: 0,
        lone_grids: 0,
    };

    pub fn is_hit(self) -> bool {
        self == Self::default()
    }

    /// Whether it is so far from the request that more random changes are unlikely to get there.
    pub fn is_far(self, plan: &Plan) -> bool {
        let effort = plan.request.effort.as_ref().map_or(0, |it| *it.start());
        self.clues > 2 + plan.clues.end() / 20
            || (self.tenths_too_easy > 7 && plan.request.rating.is_some())
            || self.effort > effort / 2
    }
}

pub(super) struct Judge<'a> {
    plan: &'a Plan,
    judged: usize,
}

impl<'a> Judge<'a> {
    pub const fn new(plan: &'a Plan) -> Self {
        Self { plan, judged: 0 }
    }

    /// For clues on a mask, which may have several solutions.
    pub fn judge_masked(
        &mut self,
        draft: &mut Draft<'a>,
        is_unique: bool,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<Miss, GaveUp> {
        let miss = if is_unique { self.judge(draft, random, meter)? } else { Miss::WORST };
        let open_candidates = if miss.too_hard { 1 + draft.open_candidates(meter)? } else { 0 };
        Ok(Miss { open_candidates, ..miss })
    }

    /// Faults that are quick to find are looked for first, and if there is one the slow checks are
    /// skipped.
    pub fn judge(
        &mut self,
        draft: &mut Draft<'a>,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<Miss, GaveUp> {
        self.judged += 1;
        meter.spend(100)?;
        let (plan, hit) = (self.plan, Miss::default());
        if draft.clues > *plan.clues.end() {
            return Ok(Miss { clues: draft.clues - plan.clues.end(), ..hit });
        }
        // A dig leaves removable clues if a symmetry ties them to others, or if it stops at the
        // least count that was asked for.
        let may_have_spare = plan.request.symmetry != Symmetry::None
            || draft.clues == *plan.clues.start()
            || plan.is_killer();
        if plan.request.minimal {
            let rules = if plan.is_variant() { draft.drop_spare_rules(random, meter)? } else { 0 };
            let spare_clues = rules + if may_have_spare { draft.spare_clues(meter)? } else { 0 };
            if spare_clues > 0 {
                return Ok(Miss { spare_clues, ..hit });
            }
        }
        let (mut miss, of_players) = (hit, plan.requirements(Method::Players).count());
        if plan.is_rated() || plan.allowed.is_some() {
            let path = self.rate_easing(draft, random, meter)?;
            miss.requirements = plan.unmet(Method::Scale, &path);
            if path.is_stuck {
                // A rare technique is likelier near a draft that is too hard than near an easy one.
                let too_hard = miss.requirements == 0 || plan.request.mask.is_some();
                return Ok(Miss { requirements: miss.requirements + of_players, too_hard, ..hit });
            }
            miss.tenths_too_easy = plan.least_rating.tenths().saturating_sub(path.rating.tenths());
            miss.effort = plan.request.effort.as_ref().map_or(0, |it| distance(path.effort, it));
        }
        if of_players > 0 {
            let ceiling =
                if self.still_prefers() { plan.preferred_players_ceiling() } else { Rating::MAX };
            let path = path_under(&draft.puzzle, Method::Players, ceiling, meter)?;
            if path.is_stuck {
                return Ok(Miss {
                    requirements: miss.requirements + of_players,
                    too_hard: true,
                    ..hit
                });
            }
            miss.requirements += plan.unmet(Method::Players, &path);
            // Harder drafts must count as nearer, or the search could not climb from a puzzle of
            // singles to one that needs the pattern.
            let least =
                plan.requirements(Method::Players).map(|it| it.ratings().start().tenths()).max();
            miss.tenths_too_easy =
                miss.tenths_too_easy.max(least.unwrap_or(0).saturating_sub(path.rating.tenths()));
        }
        let is_easy = plan.ratings.end().difficulty() == Difficulty::Easy;
        if miss.is_hit() && plan.shape.is_overlapping() && !is_easy {
            miss.lone_grids = grids_that_stand_alone(&draft.puzzle, meter)?;
        }
        Ok(miss)
    }

    /// Rates the draft. While it is too hard or takes too much effort, and there is room for more
    /// clues, it gets them. One that lacks a required technique gets none, since more clues make a
    /// puzzle need fewer techniques and not more.
    fn rate_easing(
        &self,
        draft: &mut Draft<'a>,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<Summary, GaveUp> {
        let plan = self.plan;
        let ceiling =
            if self.still_prefers() { plan.preferred_ceiling() } else { *plan.ratings.end() };
        let most_effort = plan.request.effort.as_ref().map_or(u32::MAX, |it| *it.end());
        let mut retries = if plan.requirements(Method::Scale).count() > 0 { RETRIES } else { 0 };
        let mut before = None;
        loop {
            let (mut path, mut remainder) = rate(plan, draft, ceiling, meter)?;
            if plan.unmet(Method::Scale, &path) > 0
                && let Some(earlier) = before.take()
            {
                retries -= 1;
                (*draft, path, remainder) = earlier;
            }
            if let Some(allowed) = plan.allowed.as_ref().filter(|_| !path.is_stuck) {
                path.is_stuck = !allowed.solves(&draft.puzzle, meter)?;
            }
            draft.takes_too_long = !path.is_stuck && path.effort > most_effort;
            let could_be_eased = path.is_stuck && plan.unmet(Method::Scale, &path) == 0;
            before =
                (could_be_eased && retries > 0).then(|| (draft.clone(), path, remainder.clone()));
            let stuck = remainder.as_ref().filter(|_| could_be_eased);
            if !(could_be_eased || draft.takes_too_long)
                || plan.request.minimal
                || !draft.restore(*plan.clues.end(), stuck, random)
            {
                return Ok(path);
            }
        }
    }

    fn still_prefers(&self) -> bool {
        self.judged <= PREFERENCE_LASTS
    }
}

fn distance(value: u32, range: &RangeInclusive<u32>) -> u32 {
    range.start().saturating_sub(value) + value.saturating_sub(*range.end())
}
