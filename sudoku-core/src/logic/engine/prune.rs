//! Leaving out the steps that a hint or a solve did not need.

use super::candidate_grid::CandidateGrid;
use super::climb::Engine;
use super::stepper::Stepper;
use crate::board::geometry::Geometry;
use crate::budget::{GaveUp, Meter};
use crate::logic::answers::ending::Ending;
use crate::logic::steps::Described;
use crate::logic::table::Technique;

/// The last of `steps`, each that places a digit, and each that removes a premise of one of those.
pub(crate) fn needed_steps(geometry: &Geometry, steps: Vec<Described>) -> Vec<Described> {
    let mut wanted_gone = vec![0; geometry.cell_count()];
    let mut kept = Vec::new();
    for step in steps.into_iter().rev() {
        let helps = step.removals.iter().any(|&(cell, digits)| wanted_gone[cell] & digits != 0);
        if let Some((cell, digit)) = step.placement {
            // Filling the cell removes all its candidates, so no earlier step is needed for those.
            wanted_gone[cell] = 0;
            geometry.peers(cell).for_each(|peer| wanted_gone[peer] &= !(1 << digit));
        }
        if helps || step.placement.is_some() || kept.is_empty() {
            step.step.premises.iter().for_each(|&(cell, digits)| wanted_gone[cell] |= digits);
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}

impl Stepper {
    /// A path that solves `start`, less the advanced steps that it can do without. `None` if it
    /// cannot be shortened. Both `ahead` and the engine have the techniques that count as basic.
    pub(super) fn without_idle_steps(
        &mut self,
        ahead: &mut Engine,
        is_basic: fn(Technique) -> bool,
        start: &CandidateGrid,
        steps: &[Described],
        meter: &mut Meter,
    ) -> Result<Option<Vec<Described>>, GaveUp> {
        let is_advanced = |it: &&Described| !is_basic(it.step.technique);
        let mut script: Vec<&Described> = steps.iter().filter(is_advanced).collect();
        let advanced = script.len();
        // Later steps go first, since they hold on to the earlier ones that they rest on.
        for at in (0..advanced).rev() {
            let left_out = script.remove(at);
            if !solves(ahead, start, &script, meter)? {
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
}

/// Whether the basics solve `start`, with the next step of `script` wherever they run out.
fn solves(
    basics: &mut Engine,
    start: &CandidateGrid,
    script: &[&Described],
    meter: &mut Meter,
) -> Result<bool, GaveUp> {
    basics.restart(start);
    basics.exhaust(meter)?;
    for step in script {
        if !step.holds_in(&basics.grid) {
            return Ok(false);
        }
        basics.grid.apply(&step.removals, step.placement);
        basics.exhaust(meter)?;
    }
    Ok(basics.is_solved())
}
