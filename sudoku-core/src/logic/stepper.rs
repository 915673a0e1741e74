//! The steps from a classic grid, by either method: the next one, or all that are on offer.

use super::candidate_grid::CandidateGrid;
use super::choice::{Choice, Chooser};
use super::deduction::Deduction;
use super::describe::{Described, describe};
use super::ending::Ending;
use super::engine::Engine;
use super::finding::each_candidate;
use super::players::search::Shared;
use super::prune;
use super::rating::Rating;
use super::row::Class;
use super::steps::Steps;
use crate::budget::{GaveUp, Meter};
use crate::lists::{Order, insert_new, sorted};

pub(super) struct Stepper {
    /// Has the techniques whose first step is taken: the whole scale, or the players' basics.
    pub engine: Engine,
    /// Only for the players' method.
    pub chooser: Option<Chooser>,
}

impl Steps for Stepper {
    fn step(&mut self, meter: &mut Meter) -> Result<Described, Ending> {
        let engine = &mut self.engine;
        let choice = match (engine.advance_or_end(meter), &mut self.chooser) {
            (None, _) => (engine.technique, Deduction::of(engine.best(), &engine.found)),
            (Some(Ending::Stuck), Some(chooser)) => {
                chooser.choose(&engine.grid, meter).map_err(Ending::GaveUp)?.ok_or(Ending::Stuck)?
            }
            (Some(ending), _) => return Err(ending),
        };
        let described = self.describe(&choice).map_err(Ending::GaveUp)?;
        choice.1.apply(&mut self.engine.grid);
        Ok(described)
    }

    fn all(&mut self, meter: &mut Meter) -> Result<Vec<Described>, GaveUp> {
        let (mut choices, mut outcomes) = (Vec::new(), Vec::new());
        for rung in 0..self.engine.rungs.len() {
            let technique = self.engine.rungs[rung].technique;
            let is_last_resort = matches!(technique.row().class, Class::Forcing | Class::Nested);
            if self.engine.is_solved() || is_last_resort && !choices.is_empty() {
                break;
            }
            for deduction in self.engine.every(rung, meter)? {
                let removed = sorted(each_candidate(&deduction.removals));
                if insert_new(&mut outcomes, (deduction.placement, removed)) {
                    choices.push((technique, deduction));
                }
            }
        }
        if let Some(chooser) = self.chooser.as_mut().filter(|_| !self.engine.is_solved()) {
            chooser.harder.restart(&self.engine.grid);
            let mut patterns = chooser.patterns(
                &self.engine.grid,
                &mut Shared::new(Rating::MAX),
                (Rating::MIN, Rating::MAX),
                meter,
            )?;
            if choices.is_empty() && patterns.is_empty() {
                patterns = chooser.last_resorts(meter)?;
            }
            add_what_is_new(&mut choices, patterns);
        }
        choices.iter().map(|choice| self.describe(choice)).collect()
    }

    fn is_solved(&self) -> bool {
        self.engine.is_solved()
    }

    fn needed(&self, steps: Vec<Described>) -> Vec<Described> {
        let geometry = self.engine.grid.geometry;
        prune::needed(geometry.cell_count(), |cell| geometry.peers(cell), steps)
    }

    fn path(&mut self, meter: &mut Meter) -> (Vec<Described>, Ending) {
        self.path_under(Rating::MAX, meter)
    }

    fn hurry(&mut self) {
        self.chooser.iter_mut().for_each(|chooser| chooser.is_hurried = true);
    }
}

impl Stepper {
    /// The steps to the end, or up to the first that is rated above `ceiling`, which counts as stuck.
    pub fn path_under(&mut self, ceiling: Rating, meter: &mut Meter) -> (Vec<Described>, Ending) {
        let (start, mut steps) = (&self.engine.grid.clone(), Vec::new());
        let ending = loop {
            match self.step(meter) {
                Ok(taken) if taken.rating > ceiling => break Ending::Stuck,
                Ok(taken) => steps.push(taken),
                Err(ending) => break ending,
            }
        };
        if let Some(mut chooser) = self.chooser.take_if(|_| ending == Ending::Solved) {
            // A path that there was no time to shorten still solves the puzzle.
            let shorter = self.without_idle_steps(&mut chooser.ahead, start, &steps, meter);
            steps = self.needed(shorter.ok().flatten().unwrap_or(steps));
        }
        (steps, ending)
    }

    /// A path that solves `start`, less the advanced steps that it can do without; none if there are none.
    fn without_idle_steps(
        &mut self,
        ahead: &mut Engine,
        start: &CandidateGrid,
        steps: &[Described],
        meter: &mut Meter,
    ) -> Result<Option<Vec<Described>>, GaveUp> {
        let is_advanced = |it: &&Described| it.step.technique.row().class != Class::Basic;
        let mut script: Vec<&Described> = steps.iter().filter(is_advanced).collect();
        let advanced = script.len();
        // Later steps go first, since they hold on to the earlier ones that they rest on.
        for at in (0..advanced).rev() {
            let left_out = script.remove(at);
            if !prune::solves(ahead, start, &script, meter)? {
                script.insert(at, left_out);
            }
        }
        if script.len() == advanced {
            return Ok(None);
        }

        // The basic steps between those that are left have to be found again.
        self.engine.restart(start);
        let (mut script, mut shorter) = (script.into_iter(), Vec::new());
        loop {
            match self.step(meter) {
                Ok(step) => shorter.push(step),
                Err(Ending::GaveUp(reason)) => return Err(reason),
                Err(_) => {
                    let Some(step) = script.next() else { break };
                    if !step.holds_in(&self.engine.grid) {
                        break;
                    }
                    self.engine.grid.apply(&step.removals, step.placement);
                    shorter.push(step.clone());
                }
            }
        }
        Ok(self.engine.is_solved().then_some(shorter))
    }

    fn describe(&mut self, (technique, deduction): &Choice) -> Result<Described, GaveUp> {
        describe(&self.engine.grid, &mut self.engine.chains, *technique, deduction)
    }
}

/// Adds to `basics` each of `patterns` that removes something which no basic step does, nor an
/// easier step of its own name, and puts the easiest first.
fn add_what_is_new(basics: &mut Vec<Choice>, mut patterns: Vec<Choice>) {
    let basic = sorted(basics.iter().flat_map(|it| each_candidate(&it.1.removals)));
    let mut removed = Vec::new();
    patterns.order_by_key(|(_, it)| it.rating);
    patterns.retain(|(technique, it)| {
        let victims =
            each_candidate(&it.removals).filter(|victim| basic.binary_search(victim).is_err());
        victims.filter(|&victim| insert_new(&mut removed, (*technique, it.pattern, victim))).count()
            > 0
    });
    basics.append(&mut patterns);
    basics.order_by_key(|(_, it)| it.rating);
}
