//! A puzzle in the making. A dig leaves it one solution at every step.

use super::plan::Plan;
use super::quick_check::QuickCheck;
use super::variant::Cages;
use crate::board::{Board, Candidates, Rule};
use crate::budget::{GaveUp, Meter};
use crate::logic::{Difficulty, Filling};
use crate::random::Random;
use crate::solver::{Dig, is_redundant, repeatable_search};

/// How long to look for a second solution of a large board, before just keeping the clue.
const PATIENCE: u64 = 200_000;

#[derive(Clone)]
pub(super) struct Draft<'a> {
    plan: &'a Plan,
    pub puzzle: Board,
    pub solution: Board,
    pub clues: usize,
    /// Whether its effort was last found to be too high.
    pub takes_too_long: bool,
    /// The techniques that must solve a variant or a large board, or that measure the clues on a mask.
    pub engine: Option<Box<Filling>>,
    pub cages: Option<Cages>,
    /// The faster tests that a classic 9x9 puzzle has.
    classic: Option<Box<(QuickCheck, Dig)>>,
    /// The plan's orbits that are clues, and those that are blank.
    kept: Vec<usize>,
    removed: Vec<usize>,
}

impl<'a> Draft<'a> {
    /// A full grid, ready to be dug.
    pub fn new(plan: &'a Plan, solution: Board) -> Self {
        let check = QuickCheck::new(&solution).filter(|_| !plan.is_variant());
        Self {
            classic: check.map(|it| Box::new((it, Dig::new(plan.request.backend, &solution)))),
            kept: (0..plan.orbits.len()).collect(),
            removed: Vec::with_capacity(plan.orbits.len()),
            ..Self::fixed(plan, solution.clone(), solution, None)
        }
    }

    /// A draft that is not dug: the clues on a mask, or a killer's.
    pub fn fixed(plan: &'a Plan, puzzle: Board, solution: Board, engine: Option<Filling>) -> Self {
        Self {
            plan,
            clues: puzzle.clue_count(),
            puzzle,
            solution,
            takes_too_long: false,
            engine: engine.map(Box::new),
            cages: None,
            classic: None,
            kept: Vec::new(),
            removed: Vec::new(),
        }
    }

    /// Leaves the clues on the plan's mask, or else about `count` random ones. It does not keep the
    /// solution unique: a killer's cages see to that.
    pub fn scatter(&mut self, count: usize, random: &mut Random) {
        if let Some(mask) = &self.plan.request.mask {
            return mask.apply(&mut self.puzzle);
        }
        random.shuffle(&mut self.kept);
        for orbit in std::mem::take(&mut self.kept) {
            if self.has_room(orbit, count) {
                self.plan.orbits[orbit].iter().for_each(|&index| self.set(index, false));
                self.clues -= self.plan.orbits[orbit].len();
            }
        }
    }

    /// Blanks the head of each arrow for good, since a digit would hide it.
    pub fn clear_arrowheads(&mut self, meter: &mut Meter) -> Result<(), GaveUp> {
        let (plan, stop, rules) = (self.plan, self.plan.stops[0], self.puzzle.rules().clone());
        let head = |rule: &Rule| match rule {
            Rule::Arrow { shaft, .. } => plan.shape.index_of(*shaft.last()?),
            _ => None,
        };
        for index in rules.iter().filter_map(head) {
            if let Some(at) = self.kept.iter().position(|&it| plan.orbits[it].contains(&index))
                && self.has_room(self.kept[at], stop)
                && self.remove(self.kept[at], meter)?
            {
                self.clues -= plan.orbits[self.kept.swap_remove(at)].len();
            }
        }
        Ok(())
    }

    /// Removes the drawn rules that the solution can do without, but not the last of a kind. Gives the
    /// number of those that could still go alone.
    pub fn drop_spare_rules(
        &mut self,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<usize, GaveUp> {
        let request = &self.plan.request;
        let (mut drawn, fixed) = (self.puzzle.rules().clues(), request.fixed_rules.pieces());
        drawn.retain(|it| !fixed.contains(it));
        let lots = request.symmetry.orbits_of_rules(&drawn, self.plan.shape);
        let mut lots = Vec::from_iter(lots.into_iter().flatten());
        random.shuffle(&mut lots);
        let mut is_unique = |board: &Board| Ok(repeatable_search(board, 2, meter)?.count() == 1);
        let mut unsettled = Vec::new();
        for lot in lots {
            let without = self.puzzle.without_rules(&lot);
            let keeps_kinds = without.rules().names().len() == self.puzzle.rules().names().len();
            if keeps_kinds && is_unique(&without)? {
                self.puzzle = without;
            } else if !keeps_kinds || lot.len() > 1 {
                unsettled.extend(lot);
            }
        }
        self.solution = self.solution.with_rules(self.puzzle.rules()).expect("they fit the puzzle");
        self.engine = None;
        let spare = unsettled.into_iter().map(|it| is_unique(&self.puzzle.without_rules(&[it])));
        spare.map(|is_spare| is_spare.map(usize::from)).sum()
    }

    /// How many candidates the engine's techniques leave.
    pub fn open_candidates(&mut self, meter: &mut Meter) -> Result<u32, GaveUp> {
        let Some(engine) = &mut self.engine else { return Ok(0) };
        engine.fills(&self.puzzle, None, meter)?;
        Ok(engine.candidates().iter().map(|digits| digits.count_ones()).sum())
    }

    /// Removes orbits in random order, putting back any whose removal allows a second solution,
    /// until no more than `stop` clues are left. The `spared` orbits that were restored most
    /// recently are tried last, so that the dig does not just undo them.
    pub fn dig(
        &mut self,
        stop: usize,
        spared: usize,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<(), GaveUp> {
        let mut order = std::mem::take(&mut self.kept);
        self.kept.reserve(order.len());
        let older = order.len() - spared;
        random.shuffle(&mut order[..older]);
        for orbit in order {
            if self.has_room(orbit, stop) && self.remove(orbit, meter)? {
                self.clues -= self.plan.orbits[orbit].len();
                self.removed.push(orbit);
            } else {
                self.kept.push(orbit);
            }
        }
        Ok(())
    }

    /// Puts a random blank orbit back, if there is one and that makes at most `most` clues. If a
    /// solve is stuck at `stuck`, the orbit has a cell that is still open there.
    pub fn restore(
        &mut self,
        most: usize,
        stuck: Option<&Candidates>,
        random: &mut Random,
    ) -> bool {
        let helps = |&at: &usize| {
            let mut cells = self.plan.orbits[self.removed[at]].iter();
            stuck.is_none_or(|stuck| cells.any(|&index| stuck.board().values()[index] == 0))
        };
        let at = random.choose((0..self.removed.len()).filter(helps)).unwrap_or_default();
        let size_at = |&orbit: &usize| self.plan.orbits[orbit].len();
        let Some(size) = self.removed.get(at).map(size_at).filter(|it| self.clues + it <= most)
        else {
            return false;
        };
        let orbit = self.removed.swap_remove(at);
        self.fill_in(orbit);
        self.kept.push(orbit);
        self.clues += size;
        true
    }

    /// The draft as `bands` holds it, if it is a classic 9x9.
    pub fn classic_dig(&self) -> Option<&Dig> {
        self.classic.as_deref().map(|(_, dig)| dig)
    }

    /// How many clues could each be removed alone. After a full dig, only a symmetry leaves any.
    pub fn spare_clues(&mut self, meter: &mut Meter) -> Result<usize, GaveUp> {
        let mut spare = 0;
        for index in 0..self.puzzle.values().len() {
            if self.puzzle.values()[index] != 0 {
                self.set(index, false);
                spare += usize::from(self.is_implied(index, meter)?);
                self.set(index, true);
            }
        }
        Ok(spare)
    }

    fn has_room(&self, orbit: usize, stop: usize) -> bool {
        self.clues > stop && self.clues - self.plan.orbits[orbit].len() >= *self.plan.clues.start()
    }

    fn remove(&mut self, orbit: usize, meter: &mut Meter) -> Result<bool, GaveUp> {
        for &index in &self.plan.orbits[orbit] {
            self.set(index, false);
            if !self.is_implied(index, meter)? {
                self.fill_in(orbit);
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn fill_in(&mut self, orbit: usize) {
        for &index in &self.plan.orbits[orbit] {
            self.set(index, true);
        }
    }

    #[inline(always)]
    fn set(&mut self, index: usize, is_clue: bool) {
        let (value, cell) = (self.solution.values()[index], &mut self.puzzle.values_mut()[index]);
        if is_clue != (*cell != 0) {
            *cell ^= value;
            if let Some((quick_check, dig)) = self.classic.as_deref_mut() {
                quick_check.toggle(index, value);
                dig.set(index, *cell);
            }
        }
    }

    /// Whether the other clues still force the cell at `index`, which has just been blanked.
    #[inline(always)]
    fn is_implied(&mut self, index: usize, meter: &mut Meter) -> Result<bool, GaveUp> {
        let value = self.solution.values()[index];
        let Some((quick_check, dig)) = self.classic.as_deref_mut() else {
            return self.is_implied_on_any_board(index, value, meter);
        };
        // The engine charges one unit a node, and a generator's units are smaller.
        meter.spend(40)?;
        quick_check.is_implied(index, value).map_or_else(|| dig.is_implied(index, meter), Ok)
    }

    fn is_implied_on_any_board(
        &mut self,
        index: usize,
        value: u8,
        meter: &mut Meter,
    ) -> Result<bool, GaveUp> {
        let search = |meter: &mut Meter| is_redundant(&self.puzzle, index, value, meter);
        if self.plan.request.minimal {
            search(meter)
        } else if !self.plan.is_rated() && self.plan.allowed.is_none() {
            Ok(meter.within(PATIENCE, search)?.unwrap_or(false))
        } else {
            // A variant or a large board that is only kept unique ends up too hard for any level,
            // so logic must be able to fill the cell.
            let engine = match &mut self.engine {
                Some(engine) => engine,
                none => none.insert(self.plan.digging_engine(&self.puzzle, meter)?.into()),
            };
            if self.plan.allowed.is_none() && engine.is_hidden_single(&self.puzzle, index, value) {
                return Ok(true);
            }
            // Chains are slow to find that they get nowhere, which a second solution shows at once.
            let has_chains = self.plan.preferred_ceiling().difficulty() > Difficulty::Hard;
            if has_chains
                && self.plan.is_variant()
                && meter.within(PATIENCE, search)? == Some(false)
            {
                return Ok(false);
            }
            engine.fills(&self.puzzle, Some(index), meter)
        }
    }
}
