//! Finding a draft that meets the request.
//!
//! Common requests are met by drawing new drafts. For rare ones the nearest of those is then
//! improved a little at a time, keeping each change that takes it no further away.

use super::draft::Draft;
use super::error::Stop;
use super::fill::fill;
use super::judge::{Judge, Miss};
use super::killer::Killer;
use super::plan::Plan;
use super::variant::{self, Cages};
use super::{GenerateError, Generated, masked, word};
use crate::board::{Board, Position};
use crate::budget::{GaveUp, Meter};
use crate::logic::Difficulty;
use crate::random::Random;
use crate::solver::Search;

/// The default budget for a puzzle: some tens of seconds.
const ALLOWANCE: u64 = 3_000_000_000;

/// How many new drafts are drawn before the best is improved.
const DRAWS: usize = 40;
/// How many changes in a row may bring no gain, before drawing again.
const FRUITLESS_CHANGES: usize = 200;
/// Most changes to the clues on a mask leave no solution, which is quick to see.
const FRUITLESS_ON_A_MASK: usize = 4000;

/// Until some draft comes near the request, work is charged at this multiple, so that a hopeless
/// request ends sooner.
const HOPELESS_COST: u64 = 25;

struct DraftSearch<'a> {
    plan: &'a Plan,
    judge: Judge<'a>,
    random: Random,
    meter: Meter,
    /// The full grid that the next draft is dug from, if the plan shares one between drafts.
    shared_grid: Option<Draft<'a>>,
}

/// `None` for an attempt that came to nothing.
type Attempt<'a> = Option<(Draft<'a>, Miss)>;

/// Puzzle `index` of a run in which the `plans` take turns.
pub(super) fn make(plans: &[Plan], index: u64) -> Result<Generated, GenerateError> {
    let plan = &plans[(index % plans.len() as u64) as usize];
    let request = &plan.request;
    let (random, meter) =
        (Random::keyed(request.seed, plan.key, index), request.budget.meter(allowance(plan)));
    let mut search =
        DraftSearch { plan, judge: Judge::new(plan), random, meter, shared_grid: None };
    match search.run_for_practice() {
        Ok((Draft { puzzle, solution, .. }, practice)) => {
            let alphabet = word::alphabet(request, &solution, index);
            Ok(Generated { puzzle, solution, index, alphabet, practice })
        }
        Err(Stop::GaveUp(reason)) => Err(GenerateError::GaveUp { index, reason }),
        Err(Stop::NoGrid) if !request.fixed_rules.is_empty() => {
            Err(GenerateError::NoGridForRules { shape: plan.shape })
        }
        Err(Stop::NoGrid) => {
            Err(GenerateError::NoGrid { variants: request.variants.clone(), shape: plan.shape })
        }
    }
}

/// The budget for one puzzle. A small board gets less, as it has so few puzzles that a long search
/// would find nothing new.
fn allowance(plan: &Plan) -> u64 {
    let cells = plan.shape.cell_count().min(81) as u64;
    ALLOWANCE / 81_u64.pow(3) * cells.pow(3)
}

impl<'a> DraftSearch<'a> {
    /// A draft that fits, with its position for practice if one is asked for. That may take several
    /// drafts, since hints with all marks filled in can go another way and miss the required step.
    fn run_for_practice(&mut self) -> Result<(Draft<'a>, Option<Position>), Stop> {
        let request = &self.plan.request;
        let Some(wanted) = request.requirements.first().filter(|_| request.is_for_practice) else {
            return Ok((self.run()?, None));
        };
        loop {
            let draft = self.run()?;
            if let Some(position) = wanted.practice(&draft.puzzle, &request.budget)? {
                return Ok((draft, Some(position)));
            }
            self.meter.spend(allowance(self.plan) / 200)?;
        }
    }

    fn run(&mut self) -> Result<Draft<'a>, Stop> {
        let is_masked = self.plan.request.mask.is_some() && !self.plan.is_killer();
        let patience = if is_masked { FRUITLESS_ON_A_MASK } else { FRUITLESS_CHANGES };
        let mut nearest = Miss::WORST;
        loop {
            let left = self.meter.left();
            self.shared_grid = None;
            let Some((mut best, mut miss)) = self.draw()? else { continue };
            let (mut draws, mut fruitless) = (1, 0);
            while !miss.is_hit() && fruitless < patience {
                let next = if draws < DRAWS { self.draw()? } else { self.change(&best)? };
                let is_gain = next.as_ref().is_some_and(|next| next.1 < miss);
                fruitless = if draws < DRAWS || is_gain { 0 } else { fruitless + 1 };
                draws += 1;
                if let Some(next) = next.filter(|next| next.1 <= miss) {
                    (best, miss) = next;
                }
            }
            if miss.is_hit() {
                return Ok(best);
            }
            nearest = nearest.min(miss);
            if nearest.is_far(self.plan) {
                self.meter.spend((left - self.meter.left()).saturating_mul(HOPELESS_COST - 1))?;
            }
        }
    }

    fn draw(&mut self) -> Result<Attempt<'a>, Stop> {
        if let Some(full) = self.shared_grid.clone() {
            return Ok(self.dig(full, 0)?);
        }
        let (plan, random, meter) = (self.plan, &mut self.random, &mut self.meter);
        let solution = match plan.is_variant() {
            true => variant::draw(plan, random, meter)?,
            false => Some(fill(plan.shape, random, meter)?),
        };
        let Some(mut solution) = solution else { return Ok(None) };
        word::hide(&plan.request, &mut solution, None, random);
        Ok(if plan.is_killer() {
            let mut givens = Draft::new(plan, solution.clone());
            givens.scatter(plan.stops[random.below(plan.stops.len())], random);
            let sizes = plan.preferred_ceiling().difficulty();
            let cages = Cages::new(solution, sizes, plan.request.symmetry, random);
            self.settle(cages, &givens.puzzle)?
        } else if let Some(mask) = &plan.request.mask {
            let mut puzzle = solution.clone();
            mask.apply(&mut puzzle);
            let (search, engine) =
                (masked::two_solutions(&puzzle, meter)?, plan.digging_engine(&puzzle, meter)?);
            self.judge_masked(Draft::fixed(plan, puzzle, solution, Some(engine)), search)?
        } else {
            let mut full = Draft::new(plan, solution);
            full.clear_arrowheads(meter)?;
            if let Some(stop) = plan.givens_beside_rules().and_then(|it| random.choose(it)) {
                full.dig(stop, 0, random, meter)?;
                full.drop_spare_rules(random, meter)?;
            }
            self.shared_grid = plan.shares_a_grid().then(|| full.clone());
            self.dig(full, 0)?
        })
    }

    fn change(&mut self, draft: &Draft<'a>) -> Result<Attempt<'a>, GaveUp> {
        let (plan, random, mut draft) = (self.plan, &mut self.random, draft.clone());
        if let Some(mut cages) = draft.cages.take() {
            let sizes = if draft.takes_too_long { Difficulty::Easy } else { Difficulty::Expert };
            cages.recut(random.below(draft.puzzle.values().len()), sizes, random);
            self.settle(cages, &draft.puzzle)
        } else if let Some(mask) = &plan.request.mask {
            let changed = masked::with_other_digits(&draft.puzzle, mask, random, &mut self.meter)?;
            let Some((puzzle, search)) = changed else { return Ok(None) };
            draft.puzzle = puzzle;
            self.judge_masked(draft, Some(search))
        } else {
            // With a few more clues, the dig can take others away.
            let added =
                (0..=1 + random.below(2)).filter(|_| draft.restore(usize::MAX, None, random));
            let added = added.count();
            self.dig(draft, added)
        }
    }

    fn dig(&mut self, mut draft: Draft<'a>, spared: usize) -> Result<Attempt<'a>, GaveUp> {
        let stop = self.plan.stops[self.random.below(self.plan.stops.len())];
        draft.dig(stop, spared, &mut self.random, &mut self.meter)?;
        self.judge(draft)
    }

    fn settle(&mut self, cages: Cages, givens: &Board) -> Result<Attempt<'a>, GaveUp> {
        let killer = Killer::settle(cages, givens, self.plan, &mut self.random, &mut self.meter)?;
        let Some(Killer { cages, puzzle, solution, engine, .. }) = killer else { return Ok(None) };
        let mut draft = Draft::fixed(self.plan, puzzle, solution, Some(engine));
        draft.cages = Some(cages);
        self.judge(draft)
    }

    fn judge(&mut self, mut draft: Draft<'a>) -> Result<Attempt<'a>, GaveUp> {
        let miss = self.judge.judge(&mut draft, &mut self.random, &mut self.meter)?;
        Ok(Some((draft, miss)))
    }

    fn judge_masked(
        &mut self,
        mut draft: Draft<'a>,
        search: Option<Search>,
    ) -> Result<Attempt<'a>, GaveUp> {
        let only = search.filter(|it| it.count() == 1).and_then(|it| it.into_solution().ok());
        let is_unique = only.map(|solution| draft.solution = solution).is_some();
        let Draft { puzzle, solution, .. } = &mut draft;
        word::hide(&self.plan.request, solution, Some(puzzle), &mut self.random);
        let miss =
            self.judge.judge_masked(&mut draft, is_unique, &mut self.random, &mut self.meter)?;
        Ok(Some((draft, miss)))
    }
}
