//! Nishio, multiple, dynamic and nested chains: follow every candidate, and compare the branches.
//!
//! An assumption whose branch holds a contradiction is false. A node is true if it follows from a
//! candidate both on and off, from each candidate of a cell, or from each place for a digit in a
//! house, because one of those cases has to hold.

use super::groups::{CANDIDATES, SEATS};
use super::memory::{Branches, Chains, Workspace};
use super::trail::{At, Cause, Entry};
use crate::budget::GaveUp;
use crate::logic::engine::{ChainKind, Form, Node, Reason, Sketch, at_most, is_several};

const NOT_DRAWN: u16 = u16::MAX;

impl Chains {
    pub(super) fn search_branches(&mut self, space: &mut Workspace<'_>) -> Result<(), GaveUp> {
        self.branches.drawn.clear();
        self.branches.of_candidate.clear();
        self.branches.of_candidate.resize(CANDIDATES, NOT_DRAWN);
        self.branches.offered = 0;
        let (live, kind) = (space.live, space.kind);
        let shortlist = self.shortlist(space)?;
        for cell in 0..81 {
            let has_three = !at_most(live.mask(cell), 2);
            if !has_three && (kind == ChainKind::Multiple || !is_several(live.mask(cell))) {
                continue;
            }
            for candidate in live.members(cell) {
                if kind != ChainKind::Multiple && shortlist.candidates[candidate] {
                    self.try_both_states(space, candidate, has_three && kind != ChainKind::Nishio)?;
                }
                for seat in &SEATS[candidate][1..] {
                    let (group, bit) = (usize::from(seat.group), u32::from(seat.bit));
                    let is_first_of_several =
                        live.mask(group) & (bit - 1) == 0 && live.mask(group) != bit;
                    if shortlist.groups[group] && is_first_of_several {
                        self.try_cases(space, group)?;
                    }
                }
            }
            if shortlist.groups[cell] {
                self.try_cases(space, cell)?;
            }
        }
        Ok(())
    }

    /// The index of the branch that assumes `candidate` on, which is drawn only once.
    fn branch_from(
        &mut self,
        space: &mut Workspace<'_>,
        candidate: usize,
    ) -> Result<usize, GaveUp> {
        if self.branches.of_candidate[candidate] == NOT_DRAWN {
            let branch = self.propagate(space, Node::on(candidate))?;
            self.branches.of_candidate[candidate] = self.branches.drawn.len() as u16;
            self.branches.drawn.push(branch);
        }
        Ok(self.branches.of_candidate[candidate].into())
    }

    fn try_both_states(
        &mut self,
        space: &mut Workspace<'_>,
        candidate: usize,
        compare: bool,
    ) -> Result<(), GaveUp> {
        let if_on = self.branch_from(space, candidate)?;
        let if_off = self.branches.drawn.len();
        let branch = self.propagate(space, Node::off(candidate))?;
        self.branches.drawn.push(branch);
        for (branch, conclusion) in [(if_on, Node::off(candidate)), (if_off, Node::on(candidate))] {
            if let Some(clash) = self.branches.drawn[branch].clash {
                self.offer(space, Form::Contradiction, conclusion, &clash)?;
            }
        }
        if compare {
            self.offer_common(
                space,
                Form::Double { candidate: candidate as u16 },
                &[if_on, if_off],
            )?;
        }
        self.branches.drawn.pop();
        Ok(())
    }

    fn try_cases(&mut self, space: &mut Workspace<'_>, group: usize) -> Result<(), GaveUp> {
        let (mut cases, mut count) = ([0; 9], 0);
        for candidate in space.live.members(group) {
            cases[count] = self.branch_from(space, candidate)?;
            count += 1;
        }
        self.offer_common(space, Form::Cases { group: group as u16 }, &cases[..count])
    }

    /// Offers each node that all the `cases` know.
    fn offer_common(
        &mut self,
        space: &mut Workspace<'_>,
        form: Form,
        cases: &[usize],
    ) -> Result<(), GaveUp> {
        let Branches { drawn, tips, .. } = &mut self.branches;
        let mut common = drawn[cases[0]].known;
        if !cases[1..].iter().all(|&case| common.intersect(&drawn[case].known)) {
            return Ok(());
        }
        tips.clear();
        for (index, &case) in cases.iter().enumerate() {
            for at in drawn[case].entries.clone() {
                let node = self.trail[at].node;
                if common.contains(node) {
                    // No branch is being drawn, so the positions are free to index the tips.
                    if index == 0 {
                        self.trail.position[node.index()] = tips.len() as At;
                        tips.push([0; 9]);
                    }
                    tips[self.trail.position[node.index()] as usize][index] = at;
                }
            }
        }
        for state in [true, false] {
            for index in 0..self.branches.tips.len() {
                let tips = self.branches.tips[index];
                let node = self.trail[tips[0]].node;
                if node.is_on() == state {
                    self.offer(space, form, node, &tips[..cases.len()])?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn offer(
        &mut self,
        space: &mut Workspace<'_>,
        form: Form,
        conclusion: Node,
        tips: &[At],
    ) -> Result<(), GaveUp> {
        let entries = || tips.iter().map(|&tip| self.trail[tip]);
        let depths: u32 = entries().map(|entry| u32::from(entry.depth.max(entry.size))).sum();
        let nested = entries().map(|entry| entry.nested).max().unwrap_or(0);
        if depths + u32::from(nested) <= self.best.limit_for(conclusion) {
            let complexity = self.complexity(space, tips)?;
            self.branches.offered += 1;
            let found_at = self.branches.offered;
            self.best.offer(Sketch::new(space.kind, form, conclusion, complexity, found_at));
        }
        Ok(())
    }

    /// The sizes of the tips' ancestries, plus the complexity of each distinct inner chain.
    fn complexity(&mut self, space: &mut Workspace<'_>, tips: &[At]) -> Result<u32, GaveUp> {
        let mut total = 0;
        self.branches.signatures.clear();
        for &tip in tips {
            let Entry { size, nested, .. } = self.trail[tip];
            if size != 0 && nested == 0 {
                total += u32::from(size);
                continue;
            }
            self.collect_ancestry(space, &[tip])?;
            let Branches { ancestry, signatures, .. } = &mut self.branches;
            self.trail.entries[tip as usize].size = ancestry.len() as u16;
            total += ancestry.len() as u32;
            for entry in ancestry.iter().map(|&at| self.trail[at]).filter(|_| nested != 0) {
                if entry.cause == Cause::Inferred
                    && let inference = &self.inferences.list[entry.parent as usize]
                    && let Reason::Chain(inner) = inference.reason
                    && !signatures.contains(&inference.signature)
                {
                    signatures.push(inference.signature);
                    total += inner.complexity;
                }
            }
        }
        Ok(total)
    }

    /// Lists the `tips` and all that they rest on, once each, in the branches' `ancestry`.
    pub(super) fn collect_ancestry(
        &mut self,
        space: &mut Workspace<'_>,
        tips: &[At],
    ) -> Result<(), GaveUp> {
        let mut found = std::mem::take(&mut self.branches.ancestry);
        found.clear();
        self.trail.begin_walk();
        found.extend(tips.iter().filter(|&&tip| self.trail.meet(tip)));
        let mut next = 0;
        while let Some(&at) = found.get(next) {
            next += 1;
            let Entry { cause, parent, others: (start, length), .. } = self.trail[at];
            let others = match cause {
                Cause::Assumed => continue,
                Cause::Inferred => self.parents_of_inference(space, parent as usize)?,
                Cause::Link(_) => {
                    found.extend(self.trail.meet(parent).then_some(parent));
                    start as usize..start as usize + usize::from(length)
                }
            };
            for index in others {
                let parent = self.trail.other_parents[index];
                found.extend(self.trail.meet(parent).then_some(parent));
            }
        }
        self.branches.ancestry = found;
        space.meter.spend(next as u64)
    }
}
