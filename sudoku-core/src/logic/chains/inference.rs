//! Dynamic plus and nested chains: when the links run out, look for a pattern or a chain in the
//! supposed grid, and go on from its eliminations.
//!
//! Few inner chains end up in a conclusion, so one is retraced for its parents only when asked.

use std::ops::Range;

use super::memory::{Chains, Inference, Inferences, Workspace};
use super::propagate::Propagation;
use super::trail::{At, Cause, Entry};
use crate::bits::ones;
use crate::budget::GaveUp;
use crate::logic::engine::{Findings, Node, Reason, Scan, Scope, Sketch, each_candidate};
use crate::logic::table::Rating;
use crate::logic::techniques::{fish, intersections, subsets};

/// The patterns that a dynamic chain may use. The first that gives anything is used, with all its
/// instances.
const PATTERNS: [&[Scan]; 4] = [
    &[intersections::pointing, intersections::claiming],
    &[subsets::hidden::<2>],
    &[subsets::naked::<2>],
    &[fish::find::<2>],
];

/// What one round of [`PATTERNS`] costs, in nodes.
const PATTERNS_COST: u64 = 200;

impl Chains {
    /// Adds the eliminations of the first pattern or kind of chain that has any, and tells whether one had.
    pub(super) fn infer(
        &mut self,
        space: &mut Workspace<'_>,
        branch: &mut Propagation<'_>,
    ) -> Result<bool, GaveUp> {
        let before = self.trail.len();
        space.meter.spend(PATTERNS_COST)?;
        self.infer_patterns(space, branch);
        for kind in space.kind.inner() {
            if self.trail.len() == before {
                let mut inner = self.inner.take().unwrap_or_default();
                let live = &branch.working.clone();
                let mut supposed = Workspace { grid: space.grid, live, kind, meter: space.meter };
                inner.search(&mut supposed, true, Rating::MAX)?;
                for chain in inner.best.chains() {
                    self.inferences.victims.extend(inner.best.victims(chain, live));
                    self.conclude(branch, before, Reason::Chain(*chain), None);
                }
                self.inner = Some(inner);
            }
        }
        if self.trail.len() > before {
            self.inferences.supposed.push(branch.working.clone());
        }
        Ok(self.trail.len() > before)
    }

    fn infer_patterns(&mut self, space: &Workspace<'_>, branch: &mut Propagation<'_>) {
        let before = self.trail.len();
        let fresh = || Box::new((space.grid.clone(), Findings::new(true, Rating::MAX)));
        let mut scratch = self.inferences.scratch.take().unwrap_or_else(fresh);
        let (grid, found) = &mut *scratch;
        branch.working.impose_on(grid);
        // Only a pattern that appeared because of the assumption can help, so the scan is kept to
        // what has changed.
        let mut changed = Scope::default();
        for cell in 0..81 {
            let digits = space.live.mask(cell) ^ branch.working.mask(cell);
            let houses = if digits == 0 { 0 } else { grid.geometry.house_bits(cell) };
            changed.widen(Scope { houses, digits });
        }
        for scans in PATTERNS {
            for scan in scans {
                found.begin(Rating::MIN);
                let _ = scan(grid, &mut { changed }, found);
                for finding in found.list() {
                    let start = self.trail.other_parents.len();
                    finding.reason.premises(grid, None, |cell, digits| {
                        for digit in ones(digits & space.live.mask(cell)) {
                            let parent = self.trail.position[Node::off(cell * 9 + digit).index()];
                            self.trail.other_parents.push(parent);
                        }
                    });
                    let parents = start..self.trail.other_parents.len();
                    if !parents.is_empty() {
                        let victims = each_candidate(found.removals(finding));
                        self.inferences
                            .victims
                            .extend(victims.map(|(cell, digit)| cell * 9 + digit));
                        self.conclude(branch, before, finding.reason, Some(parents));
                    }
                }
            }
            if self.trail.len() > before {
                break;
            }
        }
        self.inferences.scratch = Some(scratch);
    }

    /// Queues those of the waiting victims that are new, as the work of one inference.
    fn conclude(
        &mut self,
        branch: &mut Propagation<'_>,
        stalled_at: At,
        reason: Reason,
        parents: Option<Range<usize>>,
    ) {
        let Inferences { list, supposed, victims, .. } = &mut self.inferences;
        victims.retain(|&victim| !branch.knows(Node::off(victim)));
        if victims.is_empty() {
            return;
        }
        let (mut depth, mut nested) = match reason {
            Reason::Chain(chain) => (0, chain.complexity.min(u16::MAX.into()) as u16),
            _ => (0, 0),
        };
        for &parent in &self.trail.other_parents[parents.clone().unwrap_or(0..0)] {
            depth = depth.max(self.trail[parent].depth);
            nested = nested.max(self.trail[parent].nested);
        }
        // The scale's order, which comes from a hash table of sixteen buckets.
        victims.sort_by_key(|victim| victim / 9 % 16);
        for node in victims.drain(..).map(Node::off) {
            let (cause, parent) = (Cause::Inferred, list.len() as At);
            let entry =
                Entry { node, cause, depth: depth + 1, size: 0, parent, others: (0, 0), nested };
            branch.record(&mut self.trail, entry);
        }
        let (grid, earlier) = (supposed.len(), branch.start..stalled_at);
        list.push(Inference { reason, grid, earlier, parents, signature: 0 });
    }

    /// The parents of an inference, as a range of the trail's further parents.
    pub(super) fn parents_of_inference(
        &mut self,
        space: &mut Workspace<'_>,
        index: usize,
    ) -> Result<Range<usize>, GaveUp> {
        let inference = self.inferences.list[index].clone();
        let chain: Sketch = match (inference.parents, inference.reason) {
            (None, Reason::Chain(chain)) => chain,
            (parents, _) => return Ok(parents.unwrap_or(0..0)),
        };
        let live = &self.inferences.supposed[inference.grid];
        let inner = self.inner.get_or_insert_default();
        let mut within = Workspace { grid: space.grid, live, kind: chain.kind, meter: space.meter };
        let start = self.trail.other_parents.len();
        let signature = inner.survey(&mut within, &chain, |group| {
            let gone = space.live.members(group).filter(|&candidate| !live.has(candidate));
            for candidate in gone {
                let parent = self.trail.locate(inference.earlier.clone(), Node::off(candidate));
                self.trail.other_parents.extend(parent);
            }
        })?;
        let parents = start..self.trail.other_parents.len();
        let inference = &mut self.inferences.list[index];
        (inference.parents, inference.signature) = (Some(parents.clone()), signature);
        Ok(parents)
    }
}
