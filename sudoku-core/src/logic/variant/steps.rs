//! The steps of a variant, which are the same by either method.

use super::describe::describe;
use super::engine::VariantEngine;
use crate::board::PuzzleRef;
use crate::budget::{GaveUp, Meter};
use crate::lists::insert_new;
use crate::logic::deduction::Deduction;
use crate::logic::describe::Described;
use crate::logic::ending::Ending;
use crate::logic::finding::Finding;
use crate::logic::prune;
use crate::logic::settings::Logic;
use crate::logic::steps::Steps;

pub(in crate::logic) struct VariantSteps(VariantEngine);

impl VariantSteps {
    pub fn new(puzzle: PuzzleRef<'_>, logic: &Logic) -> Self {
        let mut engine = VariantEngine::new(puzzle.clues, logic);
        engine.restart(puzzle);
        Self(engine)
    }

    fn describe(&self, finding: &Finding) -> Described {
        let VariantEngine { model, grid, technique, found, .. } = &self.0;
        describe(model, grid, *technique, Deduction::of(finding, found))
    }
}

impl Steps for VariantSteps {
    fn step(&mut self, meter: &mut Meter) -> Result<Described, Ending> {
        self.0.found.wants_all = false;
        if let Some(ending) = self.0.advance_or_end(meter) {
            return Err(ending);
        }
        let taken = self.describe(&self.0.found.list()[0]);
        self.0.grid.apply(&self.0.model, &taken.removals, taken.placement);
        Ok(taken)
    }

    fn all(&mut self, meter: &mut Meter) -> Result<Vec<Described>, GaveUp> {
        let (mut steps, mut outcomes) = (Vec::new(), Vec::new());
        self.0.found.wants_all = true;
        for rung in 0..self.0.rungs.len() {
            // Chains would refute nearly every candidate of an easy puzzle.
            if self.0.rungs[rung].find.is_none() && !steps.is_empty() {
                break;
            }
            self.0.search(rung, meter)?;
            let found = self.0.found.list().iter().map(|finding| self.describe(finding));
            steps.extend(
                found.filter(|it| insert_new(&mut outcomes, (it.placement, it.removals.clone()))),
            );
        }
        Ok(steps)
    }

    fn is_solved(&self) -> bool {
        self.0.grid.empty_cells == 0
    }

    fn needed(&self, steps: Vec<Described>) -> Vec<Described> {
        prune::needed(self.0.grid.open.len(), |cell| self.0.model.peers(cell), steps)
    }

    fn path(&mut self, meter: &mut Meter) -> (Vec<Described>, Ending) {
        let mut steps = Vec::new();
        loop {
            match self.step(meter) {
                Ok(taken) => steps.push(taken),
                Err(Ending::Solved) => return (self.needed(steps), Ending::Solved),
                Err(ending) => return (steps, ending),
            }
        }
    }
}
