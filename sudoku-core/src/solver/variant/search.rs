//! The search loop: propagate, guess, and learn from each dead end.
//!
//! To go on after a solution it reverses the last guess, as plain backtracking would, and never
//! again jumps or restarts past that point. So no solution repeats, and none has to be remembered.

use std::mem;
use std::sync::Arc;

use fearless_simd::Simd;

use super::analysis::{Causes, NogoodAnalysis};
use super::guide::CellGuide;
use super::model::RuleModel;
use super::nogoods::Nogoods;
use super::propagate::{Contradiction, Propagator};
use super::trail::{Culprit, NarrowingTrail};
use crate::board::Board;
use crate::budget::{GaveUp, Meter};
use crate::solver::Statistics;
use crate::solver::restarts::luby;

/// The dead ends in the shortest run between restarts.
const RESTART_UNIT: u64 = 200;

/// The work of building the model, for each cell and for each cell of a constraint.
const SET_UP_WORK: usize = 100;
/// Work is counted in about nanoseconds, and the budget in tens of them.
const WORK_PER_UNIT: usize = 10;

#[derive(Clone)]
pub(super) struct MaskSearch {
    model: Arc<RuleModel>,
    trail: NarrowingTrail,
    propagator: Propagator,
    nogoods: Nogoods,
    analysis: NogoodAnalysis,
    guide: CellGuide,
    /// The level of the latest reversed guess. Only reversing another guess may go below it.
    floor: usize,
    /// The guesses up to this level are never reversed, as their other sides were given away.
    given_away: usize,
    is_at_solution: bool,
    restarts: u64,
    dead_ends_left: u64,
    /// The cell of a guess that has not been propagated yet.
    guessed: Option<u16>,
}

impl MaskSearch {
    /// A search under the rules of `board`, from these candidates.
    pub fn new(board: &Board, mut masks: Vec<u32>) -> Self {
        let model = RuleModel::new(board, &mut masks);
        let mut trail = NarrowingTrail::new(masks.len(), model.all);
        let size: usize = model.constraints.iter().map(|it| it.cells().len()).sum();
        trail.work = SET_UP_WORK * (masks.len() + size);
        (0..).zip(masks).for_each(|(cell, mask)| trail.keep(cell, mask, Culprit::Assumed));
        Self {
            trail,
            propagator: Propagator::new(&model),
            nogoods: Nogoods::default(),
            analysis: NogoodAnalysis::new(),
            guide: CellGuide::new(&model),
            model: model.into(),
            floor: 0,
            given_away: 0,
            is_at_solution: false,
            restarts: 0,
            dead_ends_left: RESTART_UNIT,
            guessed: None,
        }
    }

    /// Searches on to the next solution, and says whether there is one.
    #[inline(always)]
    pub fn advance<S: Simd>(
        &mut self,
        simd: S,
        meter: &mut Meter,
        statistics: &mut Statistics,
    ) -> Result<bool, GaveUp> {
        if mem::take(&mut self.is_at_solution) && !self.reverse_last_guess() {
            return Ok(false);
        }
        loop {
            meter.spend(5 + (mem::take(&mut self.trail.work) / WORK_PER_UNIT) as u64)?;
            statistics.nodes += 1;
            let outcome =
                self.propagator.run(simd, &self.model, &mut self.nogoods, &mut self.trail);
            if let Some(cell) = self.guessed.take() {
                let changes =
                    self.trail.changes().len() - self.trail.end_of(self.trail.level() - 1);
                self.guide.note_impact(cell, outcome.is_ok().then_some(changes));
            }
            if let Err(dead_end) = outcome {
                statistics.backtracks += 1;
                if !self.learn(dead_end) && !self.reverse_last_guess() {
                    return Ok(false);
                }
            } else if self.dead_ends_left == 0 {
                self.restart();
            } else if self.guess() {
                statistics.guesses += 1;
            } else {
                self.is_at_solution = true;
                return Ok(true);
            }
        }
    }

    pub fn masks(&self) -> &[u32] {
        self.trail.masks()
    }

    /// A search of the other side of the earliest guess that still has one.
    pub fn give_away(&mut self) -> Option<Self> {
        let level = Some(self.given_away + 1).filter(|&it| it <= self.trail.level())?;
        let mut other = Self { guessed: None, is_at_solution: false, ..self.clone() };
        other.back_to(level);
        other.reverse_last_guess();
        (self.given_away, self.floor) = (level, self.floor.max(level));
        Some(other)
    }

    /// Makes a guess, unless every cell is fixed.
    #[inline(always)]
    fn guess(&mut self) -> bool {
        let mut work = 0;
        let Some(guess) = self.guide.choose(self.trail.masks(), &self.model, &mut work) else {
            return false;
        };
        self.nogoods.thin_out(&mut self.trail);
        self.trail.work += work;
        self.trail.guess(guess.cell, guess.digits);
        self.guessed = Some(guess.cell);
        true
    }

    /// Learns a nogood, and jumps back to the first level at which it forces something. If the
    /// dead end needs no guess above the floor, it goes there and gives false.
    fn learn(&mut self, dead_end: Contradiction) -> bool {
        let floor = self.floor;
        let causes = Causes { trail: &self.trail, model: &self.model, nogoods: &self.nogoods };
        if self.trail.level() == floor || !self.analysis.study(dead_end, floor, causes) {
            self.back_to(floor);
            return false;
        }
        if self.nogoods.is_empty() {
            self.propagator.watch_nogoods(&self.model);
        }
        let lesson = &self.analysis.lesson;
        self.trail.work += lesson.work;
        self.guide.blame(lesson.cells_involved);
        lesson.used.iter().for_each(|&id| self.nogoods.note_use(id));
        let (forced, level) = (lesson.nogood[0], lesson.back_level.max(floor));
        let reason = match lesson.nogood.len() {
            1 => Culprit::Assumed,
            _ => Culprit::Nogood(self.nogoods.add(
                &lesson.nogood,
                lesson.glue,
                self.trail.masks().len(),
            )),
        };
        self.back_to(level);
        self.trail.keep(forced.cell, forced.digits, reason);
        self.dead_ends_left = self.dead_ends_left.saturating_sub(1);
        true
    }

    /// Leaves a branch that holds no more solutions; false if it was the last.
    fn reverse_last_guess(&mut self) -> bool {
        let is_ours = self.trail.level() > self.given_away;
        let Some(guess) = self.trail.last_guess().filter(|_| is_ours) else { return false };
        self.floor = self.trail.level() - 1;
        self.back_to(self.floor);
        self.trail.keep(guess.cell, guess.removed, Culprit::Assumed);
        true
    }

    fn restart(&mut self) {
        self.restarts += 1;
        self.dead_ends_left = RESTART_UNIT * luby(self.restarts + 1);
        self.back_to(self.floor);
    }

    fn back_to(&mut self, level: usize) {
        self.trail.back_to(level);
        self.propagator.rewind(&self.trail);
    }
}
