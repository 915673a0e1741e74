//! The search loop: propagate, guess, and learn from each dead end.
//!
//! To go on after a solution it reverses the last guess, as plain backtracking would, and never
//! again jumps or restarts past that point. So no solution repeats, and none has to be remembered.

use std::mem;

use super::analysis::{ClauseAnalysis, Implications};
use super::clauses::Clauses;
use super::groups::Groups;
use super::guide::LiteralGuide;
use super::model::{GroupModel, PADDING_GROUPS};
use super::trail::{Antecedent, FalseLiteral, LiteralTrail};
use crate::budget::{GaveUp, Meter};
use crate::solver::Statistics;
use crate::solver::restarts::luby;

/// The dead ends in the shortest run between restarts.
const RESTART_UNIT: u64 = 100;
const RESTARTS_PER_RECORD: u64 = 8;

/// A unit of work is about 10 ns: a visit to one clause, or its like by these rates.
const WORK_PER_LITERAL: u64 = 8;
const SET_UP_WORK_PER_VARIABLE: u64 = 8;
const GROUPS_PER_WORK: usize = 16;

pub(super) struct ClauseSearch {
    model: GroupModel,
    trail: LiteralTrail,
    groups: Groups,
    clauses: Clauses,
    analysis: ClauseAnalysis,
    guide: LiteralGuide,
    /// How much of the trail the clauses have seen.
    seen: usize,
    /// The level of the latest reversed guess. Only reversing another guess may go below it.
    floor: usize,
    is_at_solution: bool,
    /// Whether a solution is more recent than any dead end. Then any guess is good enough.
    is_coasting: bool,
    restarts: u64,
    dead_ends_left: u64,
    unpaid_work: u64,
}

impl ClauseSearch {
    pub(super) fn new(model: GroupModel) -> Self {
        let mut trail = LiteralTrail::new(model.variable_count());
        // Only positive literals are ever alone in a group, so these cannot clash.
        for group in 0..model.group_count() {
            if let &[only] = model.members(group) {
                trail.push(only, Antecedent::Assumed);
            }
        }
        Self {
            trail,
            groups: Groups::new(&model),
            clauses: Clauses::default(),
            analysis: ClauseAnalysis::new(model.variable_count()),
            guide: LiteralGuide::new(&model),
            unpaid_work: SET_UP_WORK_PER_VARIABLE * model.variable_count() as u64,
            model,
            seen: 0,
            floor: 0,
            is_at_solution: false,
            is_coasting: false,
            restarts: 0,
            dead_ends_left: RESTART_UNIT,
        }
    }

    /// Searches on to the next solution, and says whether there is one.
    pub(super) fn advance(
        &mut self,
        meter: &mut Meter,
        statistics: &mut Statistics,
    ) -> Result<bool, GaveUp> {
        if mem::take(&mut self.is_at_solution) && !self.reverse_last_guess() {
            return Ok(false);
        }
        loop {
            meter.spend(1 + mem::take(&mut self.unpaid_work))?;
            statistics.nodes += 1;
            if let Err(dead_end) = self.propagate() {
                statistics.backtracks += 1;
                if self.trail.level() > self.floor {
                    self.learn(dead_end);
                } else if !self.reverse_last_guess() {
                    return Ok(false);
                }
            } else if self.trail.is_complete() {
                (self.is_at_solution, self.is_coasting) = (true, true);
                return Ok(true);
            } else if self.dead_ends_left == 0 {
                self.restart();
            } else {
                statistics.guesses += 1;
                self.guess();
            }
        }
    }

    /// The digit of a blank in the solution just found.
    pub(super) fn value_of_blank(&self, blank: usize) -> u8 {
        let group = PADDING_GROUPS + blank;
        let place = self.groups.standing()[group].trailing_zeros() as usize;
        self.model.value_of(self.model.member(group, place))
    }

    /// The groups go first each time, being cheaper than the clauses.
    fn propagate(&mut self) -> Result<(), FalseLiteral> {
        loop {
            let before = self.trail.len();
            let outcome = self.groups.propagate(&self.model, &mut self.trail);
            let settled = self.trail.len();
            self.unpaid_work += WORK_PER_LITERAL * (settled - before) as u64;
            outcome?;
            while self.trail.len() == settled {
                let Some(&literal) = self.trail.literals().get(self.seen) else { return Ok(()) };
                self.seen += 1;
                self.clauses.propagate(!literal, &mut self.trail, &mut self.unpaid_work)?;
            }
        }
    }

    fn guess(&mut self) {
        self.clauses.thin_out(&mut self.trail);
        let standing = self.groups.standing();
        let first_open =
            || (PADDING_GROUPS..standing.len()).find(|&at| !standing[at].is_power_of_two());
        let group = self.is_coasting.then(first_open).flatten();
        let group = group.unwrap_or_else(|| self.guide.best_group(standing));
        let literal = self.guide.best_member(self.model.members(group), standing[group]);
        self.unpaid_work += (standing.len() / GROUPS_PER_WORK) as u64;
        self.groups.save();
        self.trail.guess(literal);
    }

    /// Learns a clause, and jumps back to the first level at which it forces something.
    fn learn(&mut self, dead_end: FalseLiteral) {
        let graph = Implications { trail: &self.trail, model: &self.model, clauses: &self.clauses };
        self.analysis.study(dead_end, graph);
        self.guide.consider(self.trail.before_last_guess());
        let lesson = self.analysis.lesson();
        self.guide.blame(&lesson.culprits, &self.model);
        for reason in &lesson.reasons {
            if let Antecedent::Clause(id) = *reason {
                self.clauses.note_use(id);
            }
        }
        let forced = lesson.clause[0];
        let (level, reason) = match lesson.clause.get(1) {
            Some(&latest) => {
                let id = self.clauses.add(&lesson.clause, lesson.glue, self.model.variable_count());
                (self.trail.level_of(latest), Antecedent::Clause(id))
            }
            None => (0, Antecedent::Assumed),
        };
        self.back_to(level.max(self.floor));
        self.trail.push(forced, reason);
        self.dead_ends_left = self.dead_ends_left.saturating_sub(1);
        self.is_coasting = false;
    }

    /// Leaves a branch that holds no more solutions; false if it was the last.
    fn reverse_last_guess(&mut self) -> bool {
        let Some(guess) = self.trail.last_guess() else { return false };
        self.floor = self.trail.level() - 1;
        self.back_to(self.floor);
        self.trail.push(!guess, Antecedent::Assumed);
        true
    }

    fn restart(&mut self) {
        self.restarts += 1;
        self.dead_ends_left = RESTART_UNIT * luby(self.restarts + 1);
        if self.restarts.is_multiple_of(RESTARTS_PER_RECORD) {
            self.guide.forget_record();
        }
        self.back_to(self.floor);
    }

    fn back_to(&mut self, level: usize) {
        if level < self.trail.level() {
            self.trail.truncate(level);
            self.groups.restore(&self.trail);
            self.seen = self.trail.len();
        }
    }
}
