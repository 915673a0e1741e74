//! Leaving out the steps that a hint or a solve did not need.

use super::candidate_grid::CandidateGrid;
use super::climb::Engine;
use crate::board::geometry::Geometry;
use crate::budget::{GaveUp, Meter};
use crate::logic::steps::Described;

/// The last of `steps`, each that places a digit, and each that removes a premise of one of those.
pub(crate) fn needed(geometry: &Geometry, steps: Vec<Described>) -> Vec<Described> {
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

/// Whether the basics solve `start`, with the next step of `script` wherever they run out.
pub(crate) fn solves(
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
