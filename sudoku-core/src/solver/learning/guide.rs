//! What to guess next: in a small group that recent dead ends involve, the member that held on the
//! longest trail so far.

use fearless_simd::{Level, dispatch};

use super::literal::Literal;
use super::model::{GroupModel, PADDING_GROUPS};
use crate::bits::ones;

/// Each dead end counts this many times the one before.
const RECENCY: f32 = 1.02;
/// Scores are scaled down by this when they reach it, and kept above its inverse.
const SCORE_RANGE: f32 = 1e12;
/// The low bits of a rank, which hold the group's number. A board has under 11,000 groups.
const GROUP_BITS: u32 = (1 << 14) - 1;

pub(super) struct LiteralGuide {
    /// How much each variable, and each group, has had to do with dead ends.
    activities: Box<[f32]>,
    weights: Box<[f32]>,
    reward: f32,
    /// By literal: whether it was true on the last record trail that had its variable.
    favoured: Box<[bool]>,
    record: usize,
}

impl LiteralGuide {
    pub(super) fn new(model: &GroupModel) -> Self {
        Self {
            activities: vec![0.0; model.variable_count()].into(),
            weights: vec![1.0; model.group_count()].into(),
            reward: 1.0,
            favoured: vec![false; 2 * model.variable_count()].into(),
            record: 0,
        }
    }

    /// The group with the most weight for its size. Some group must have two members standing.
    pub(super) fn best_group(&self, standing: &[u32]) -> usize {
        // Wider vectors only make this quicker: the arithmetic is exact on every CPU.
        dispatch!(Level::new(), _ => self.rank_groups(standing))
    }

    #[inline(always)]
    fn rank_groups(&self, standing: &[u32]) -> usize {
        // Positive floats order as their bits do, and one integer maximum vectorises.
        let (standing, weights) = (&standing[PADDING_GROUPS..], &self.weights[PADDING_GROUPS..]);
        let mut best = 0;
        let mut tag = GROUP_BITS - PADDING_GROUPS as u32;
        for (&standing, &weight) in standing.iter().zip(weights) {
            let size = standing.count_ones() as i32 as f32;
            let rank = (weight / (size * size)).to_bits() & !GROUP_BITS | tag;
            best = best.max(rank as i32 & -i32::from(size > 1.0));
            tag -= 1;
        }
        (GROUP_BITS - (best as u32 & GROUP_BITS)) as usize
    }

    /// The most promising of the `members` that are `standing`.
    pub(super) fn best_member(&self, members: &[Literal], standing: u32) -> Literal {
        let promise = |member: &Literal| {
            let activity = self.activities[member.variable()].to_bits();
            (self.favoured[member.index()], member.is_positive(), activity)
        };
        ones(standing).map(|place| members[place]).max_by_key(promise).unwrap_or(members[0])
    }

    /// Draws the search toward the literals that led to a dead end.
    pub(super) fn blame(&mut self, culprits: &[Literal], model: &GroupModel) {
        for culprit in culprits {
            self.activities[culprit.variable()] += self.reward;
            for seat in model.seats(Literal::positive(culprit.variable())) {
                self.weights[usize::from(seat.group)] += self.reward;
            }
        }
        self.reward *= RECENCY;
        if self.reward > SCORE_RANGE {
            self.reward /= SCORE_RANGE;
            for score in self.activities.iter_mut().chain(&mut self.weights) {
                *score = (*score / SCORE_RANGE).max(1.0 / SCORE_RANGE);
            }
        }
    }

    /// Favours these literals, among which propagation found no fault, if they set a record.
    pub(super) fn consider(&mut self, literals: &[Literal]) {
        if literals.len() > self.record {
            self.record = literals.len();
            for &literal in literals {
                self.favoured[literal.index()] = true;
                self.favoured[(!literal).index()] = false;
            }
        }
    }

    /// Lets shorter trails count again, so that one near miss does not hold the search for good.
    pub(super) fn forget_record(&mut self) {
        self.record = 0;
    }
}
