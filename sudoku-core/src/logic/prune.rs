//! Leaving out the steps that a hint or a solve did not need.

use super::candidate_grid::CandidateGrid;
use super::describe::Described;
use super::engine::Engine;
use crate::budget::{GaveUp, Meter};

/// The last of `steps`, each that places a digit, and each that removes a premise of one of those.
pub(super) fn needed<P: Iterator<Item = usize>>(
    cell_count: usize,
    peers: impl Fn(usize) -> P,
    steps: Vec<Described>,
) -> Vec<Described> {
    let mut wanted_gone = vec![0; cell_count];
    let mut kept = Vec::new();
    for step in steps.into_iter().rev() {
        let helps = step.removals.iter().any(|&(cell, digits)| wanted_gone[cell] & digits != 0);
        if let Some((cell, digit)) = step.placement {
            // What this clears need not have been removed before it.
            wanted_gone[cell] = 0;
            peers(cell).for_each(|peer| wanted_gone[peer] &= !(1 << digit));
        }
        if helps || step.placement.is_some() || kept.is_empty() {
            step.premises.iter().for_each(|&(cell, digits)| wanted_gone[cell] |= digits);
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}

/// Whether the basics solve `start`, with the next step of `script` wherever they run out.
pub(super) fn solves(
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
