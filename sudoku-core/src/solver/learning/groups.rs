//! Propagation through the exactly-one groups.
//!
//! It goes in waves, each a few loops that fill their queues without branching.

use super::literal::Literal;
use super::model::{GroupModel, GroupSeat, PADDING_GROUPS};
use super::trail::{Antecedent, FalseLiteral, LiteralTrail};

pub(super) struct Groups {
    /// For each group, a mask of the members that are not false.
    standing: Box<[u32]>,
    /// `standing` as it was before each guess. Copying it back is quicker than undoing.
    saved: Vec<u32>,
    /// How much of the trail `standing` reflects.
    seen: usize,
    /// Room for a wave's groups that are down to one member or none.
    narrowed: Box<[u16]>,
    /// Room for a wave's true literals that have rivals.
    winners: Box<[Literal]>,
}

impl Groups {
    pub(super) fn new(model: &GroupModel) -> Self {
        let everyone = |group| (1 << model.members(group).len()) - 1;
        let mut standing: Box<[u32]> = (0..model.group_count()).map(everyone).collect();
        standing[..PADDING_GROUPS].fill(u32::MAX);
        Self {
            standing,
            saved: Vec::new(),
            seen: 0,
            narrowed: vec![0; 2 * model.group_count()].into(),
            winners: vec![Literal::default(); model.variable_count() + 1].into(),
        }
    }

    pub(super) fn standing(&self) -> &[u32] {
        &self.standing
    }

    /// Adds to `trail` all that the groups conclude from it.
    pub(super) fn propagate(
        &mut self,
        model: &GroupModel,
        trail: &mut LiteralTrail,
    ) -> Result<(), FalseLiteral> {
        while self.seen < trail.len() {
            let (narrowed, winners) = self.strike_out(&trail.literals()[self.seen..], model);
            self.seen = trail.len();
            for &winner in &self.winners[..winners] {
                for &rival in model.rivals(winner) {
                    trail.conclude(!rival, Antecedent::Rival(!winner))?;
                }
            }
            for &group in &self.narrowed[..narrowed] {
                // If none stands this takes the first, which is false and so ends the branch.
                let place = self.standing[usize::from(group)].trailing_zeros() % u32::BITS;
                let last = model.member(group.into(), place as usize);
                trail.conclude(last, Antecedent::LastInGroup(group))?;
            }
        }
        Ok(())
    }

    /// Takes the negations of `news` out of their groups, and says how far it filled each queue.
    fn strike_out(&mut self, news: &[Literal], model: &GroupModel) -> (usize, usize) {
        let (mut narrowed, mut winners) = (0, 0);
        for &literal in news {
            for &GroupSeat { group, place } in model.seats(!literal) {
                let standing = self.standing[usize::from(group)] & !(1 << place);
                self.standing[usize::from(group)] = standing;
                self.narrowed[narrowed] = group;
                narrowed += usize::from(standing & standing.wrapping_sub(1) == 0);
            }
            self.winners[winners] = literal;
            winners += usize::from(model.has_rivals(literal));
        }
        (narrowed, winners)
    }

    pub(super) fn save(&mut self) {
        self.saved.extend_from_slice(&self.standing);
    }

    /// Goes back to where `trail` has just been cut.
    pub(super) fn restore(&mut self, trail: &LiteralTrail) {
        let count = self.standing.len();
        let start = trail.level() * count;
        self.standing.copy_from_slice(&self.saved[start..][..count]);
        self.saved.truncate(start);
        self.seen = trail.len();
    }
}
