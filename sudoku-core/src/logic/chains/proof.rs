//! Retracing a chain that the search has only measured.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::groups::{LiveCandidates, SEATS};
use super::memory::{Chains, Workspace};
use super::propagate::Propagation;
use super::trail::{At, Cause, Entry};
use crate::budget::{GaveUp, Meter};
use crate::logic::engine::{CandidateGrid, Form, Node, Reason, Sketch};

/// Why a node of a [`Proof`] follows from its parents.
pub(super) enum Ground {
    /// They share this group.
    Group(usize),
    /// A pattern or an inner chain holds in this supposed grid.
    Inference { reason: Reason, grid: Box<CandidateGrid> },
}

/// One branch of a chain: an assumption, and each consequence that the conclusion needs.
pub(super) struct Proof {
    pub assumption: Node,
    /// Each node with its parents, which come earlier.
    pub links: Vec<(Node, Vec<Node>, Ground)>,
}

impl Chains {
    /// The branches of `chain`, which was found in `grid`.
    pub(super) fn prove(
        &mut self,
        grid: &CandidateGrid,
        chain: &Sketch,
        meter: &mut Meter,
    ) -> Result<Vec<Proof>, GaveUp> {
        let space =
            &mut Workspace { grid, live: &LiveCandidates::of(grid), kind: chain.kind, meter };
        self.forget_grid();
        let tips = self.retrace(space, chain)?;
        let per_branch = if chain.form == Form::Contradiction { 2 } else { 1 };
        tips.chunks(per_branch).map(|tips| self.proof_of(space, tips)).collect()
    }

    fn proof_of(&mut self, space: &mut Workspace<'_>, tips: &[At]) -> Result<Proof, GaveUp> {
        self.collect_ancestry(space, tips)?;
        let mut ancestry = self.branches.ancestry.clone();
        ancestry.sort();
        let is_assumed = |entry: &&Entry| entry.cause == Cause::Assumed;
        let assumed = self.trail.entries[..=tips[0] as usize].iter().rfind(is_assumed);
        let mut proof =
            Proof { assumption: assumed.map_or(Node::default(), |it| it.node), links: Vec::new() };
        for at in ancestry {
            let Entry { node, cause, parent, .. } = self.trail[at];
            let (parents, ground): (Vec<At>, _) = match cause {
                Cause::Assumed => continue,
                Cause::Link(group) => {
                    (self.trail.parents(at).collect(), Ground::Group(group.into()))
                }
                Cause::Inferred => {
                    let parents = self.parents_of_inference(space, parent as usize)?;
                    let inference = &self.inferences.list[parent as usize];
                    let mut grid = Box::new(space.grid.clone());
                    self.inferences.supposed[inference.grid].impose_on(&mut grid);
                    (
                        self.trail.other_parents[parents].to_vec(),
                        Ground::Inference { reason: inference.reason, grid },
                    )
                }
            };
            let parent_nodes = parents.iter().map(|&at| self.trail[at].node).collect();
            proof.links.push((node, parent_nodes, ground));
        }
        Ok(proof)
    }

    /// Visits each group that `chain` needs to have no further member, and returns a number that
    /// is the same for chains with the same nodes.
    pub(super) fn survey(
        &mut self,
        space: &mut Workspace<'_>,
        chain: &Sketch,
        mut complete: impl FnMut(usize),
    ) -> Result<u64, GaveUp> {
        if let Form::Cases { group } = chain.form {
            complete(group.into());
        }
        let mut signature = DefaultHasher::new();
        for tip in self.retrace(space, chain)? {
            self.collect_ancestry(space, &[tip])?;
            for entry in self.branches.ancestry.iter().map(|&at| self.trail[at]) {
                entry.node.index().hash(&mut signature);
                if let (Cause::Link(group), true) = (entry.cause, entry.node.is_on()) {
                    complete(group.into());
                }
            }
        }
        Ok(signature.finish())
    }

    /// Draws the branches of `chain` afresh, and gives the entries in which they end.
    pub(super) fn retrace(
        &mut self,
        space: &mut Workspace<'_>,
        chain: &Sketch,
    ) -> Result<Vec<At>, GaveUp> {
        self.forget();
        let (live, conclusion) = (space.live, chain.conclusion);
        let assumptions = match chain.form {
            Form::Line { links } | Form::Cycle { links, .. } => {
                let (start, end) = match chain.form {
                    Form::Cycle { start, last, .. } => (start, last),
                    _ => (conclusion.opposite(), conclusion),
                };
                let branch = Propagation::plain(live, live, links, chain.complexity)
                    .run(&mut self.trail, start);
                space.meter.spend(self.trail.len().into())?;
                let end = self.trail.locate(branch.entries, end);
                return Ok(end
                    .map(|end| self.close_ring(live, chain.form, end))
                    .into_iter()
                    .collect());
            }
            Form::Contradiction => {
                return Ok(self
                    .propagate(space, conclusion.opposite())?
                    .clash
                    .into_iter()
                    .flatten()
                    .collect());
            }
            Form::Double { candidate } => {
                vec![Node::on(candidate.into()), Node::off(candidate.into())]
            }
            Form::Cases { group } => live.members(group.into()).map(Node::on).collect(),
        };
        let mut tips = Vec::new();
        for assumption in assumptions {
            let branch = self.propagate(space, assumption)?;
            tips.extend(self.trail.locate(branch.entries, conclusion));
        }
        Ok(tips)
    }

    /// Adds the two links that take a cycle from its `last` on node back to its start.
    fn close_ring(&mut self, live: &LiveCandidates, form: Form, mut last: At) -> At {
        let Form::Cycle { links, start, closer, .. } = form else { return last };
        for node in [closer, start] {
            let from = self.trail[last];
            let seats = SEATS[from.node.candidate()].iter().zip(&SEATS[node.candidate()]);
            let shared = seats.enumerate().filter(|(_, (a, b))| a.group == b.group);
            let mut linking = shared.filter(|&(index, (&seat, _))| {
                !node.is_on() || links.strong(index) && live.partner(seat).is_some()
            });
            let group = linking.next().map_or(0, |(_, (seat, _))| seat.group);
            self.trail.entries.push(from.child(last, node, group));
            last = self.trail.len() - 1;
        }
        last
    }
}
