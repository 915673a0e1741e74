//! Drawing every conclusion that the constraints allow.

use fearless_simd::Simd;

use super::digits::is_fixed;
use super::houses::{hidden_singles, same_digits};
use super::model::{Narrower, RuleModel};
use super::nogoods::Nogoods;
use super::sequences;
use super::sum::Open;
use super::trail::{Culprit, NarrowingTrail};
use crate::board::Sequence;

/// Why the candidates on the trail have no solution.
#[derive(Clone, Copy)]
pub(super) enum Contradiction {
    /// The change at this place on the trail took a cell's last candidate.
    Emptied(usize),
    Broken(Culprit),
}

/// Words of `pending` are handled this many at a time, which is all of them on most 9x9 boards.
const WORDS: usize = 4;

#[derive(Clone)]
pub(super) struct Propagator {
    /// How much of the trail has been read.
    seen: usize,
    /// A bit for each constraint with a changed cell, and then for each changed cell's nogoods.
    pending: Vec<[u64; WORDS]>,
    /// For each cell, the bits that a change to it sets.
    wakes: Vec<[u64; WORDS]>,
    /// The bits that go first. The rest are set by most changes and seldom conclude anything, so
    /// they wait until none of these is pending.
    urgent: Vec<[u64; WORDS]>,
    /// Room to work in.
    open: Vec<Open>,
    masks: Vec<u32>,
}

fn set_bit(bits: &mut [[u64; WORDS]], at: usize) {
    bits.as_flattened_mut()[at / 64] |= 1 << (at % 64);
}

impl Propagator {
    pub fn new(model: &RuleModel) -> Self {
        let (cells, count) = (model.cell_count(), model.constraints.len());
        let width = (count + cells).div_ceil(64 * WORDS);
        let (mut pending, mut wakes) = (vec![[0; _]; width], vec![[0; _]; cells * width]);
        let mut urgent = pending.clone();
        for (id, constraint) in model.constraints.iter().enumerate() {
            if constraint.is_urgent() {
                set_bit(&mut urgent, id);
            }
            set_bit(&mut pending, id);
            for &cell in constraint.cells() {
                set_bit(&mut wakes[usize::from(cell) * width..], id);
            }
        }
        Self {
            seen: 0,
            pending,
            wakes,
            urgent,
            open: vec![Open::default(); cells],
            masks: Vec::new(),
        }
    }

    /// From now on, changes to the cells are shown to the nogoods.
    pub fn watch_nogoods(&mut self, model: &RuleModel) {
        for (cell, wakes) in self.wakes.chunks_mut(self.pending.len()).enumerate() {
            set_bit(wakes, model.constraints.len() + cell);
        }
    }

    /// Forgets the changes that `trail` has just dropped.
    pub fn rewind(&mut self, trail: &NarrowingTrail) {
        self.seen = trail.changes().len();
        self.pending.fill([0; _]);
    }

    /// Goes round the pending constraints in order until there is none.
    #[inline(always)]
    pub fn run<S: Simd>(
        &mut self,
        simd: S,
        model: &RuleModel,
        nogoods: &mut Nogoods,
        trail: &mut NarrowingTrail,
    ) -> Result<(), Contradiction> {
        self.read_changes(model, trail, None)?;
        while self.pending.as_flattened().iter().any(|&word| word != 0) {
            let (pending, urgent) = (self.pending.as_flattened(), self.urgent.as_flattened());
            let is_urgent =
                pending.iter().zip(urgent).any(|(pending, urgent)| pending & urgent != 0);
            for word in 0..pending.len() {
                let urgent = self.urgent.as_flattened()[word];
                let mut ahead = if is_urgent { urgent } else { !urgent };
                while let bits @ 1.. = self.pending.as_flattened()[word] & ahead {
                    let bit = bits & bits.wrapping_neg();
                    ahead &= bit ^ bit.wrapping_neg();
                    self.pending.as_flattened_mut()[word] ^= bit;
                    let id = word * 64 + bit.trailing_zeros() as usize;
                    self.visit(simd, id, model, nogoods, trail)?;
                }
            }
        }
        Ok(())
    }

    /// Does what a pending bit stands for.
    #[inline(always)]
    fn visit<S: Simd>(
        &mut self,
        simd: S,
        id: usize,
        model: &RuleModel,
        nogoods: &mut Nogoods,
        trail: &mut NarrowingTrail,
    ) -> Result<(), Contradiction> {
        let constraint = model.constraints.get(id);
        trail.work += 8;
        match constraint {
            Some(it) => {
                self.narrow(simd, it, id as u16, model, trail).map_err(Contradiction::Broken)?
            }
            None => nogoods.narrow_from((id - model.constraints.len()) as u16, trail),
        }
        let Some(first) = trail.changes().get(self.seen) else { return Ok(()) };
        // A cage or a sum seldom finds more after its own changes, so those do not wake it, unless
        // it only moved bounds.
        let is_settled = first.reason == Culprit::Constraint(id as u16)
            && match constraint {
                // An automaton finds all at once, unless it lists a cell twice and narrows it in two ways.
                Some(Narrower::Sequence(cells, sequence)) => {
                    matches!(sequence, Sequence::Accepted(_))
                        && cells.iter().zip(&self.masks).all(|(&cell, &it)| trail.grid[cell] == it)
                }
                _ => true,
            };
        self.read_changes(model, trail, is_settled.then_some(id))
    }

    /// Takes each fixed digit from its peers, and notes what is to be looked at again. The changes
    /// that are there now do not wake the constraint that is `settled`.
    #[inline(always)]
    fn read_changes(
        &mut self,
        model: &RuleModel,
        trail: &mut NarrowingTrail,
        mut settled: Option<usize>,
    ) -> Result<(), Contradiction> {
        while self.seen < trail.changes().len() {
            let wave = self.seen..trail.changes().len();
            (self.seen, trail.work) = (wave.end, trail.work + 4 * wave.len());
            let width = self.pending.len();
            for (at, pending) in self.pending.iter_mut().enumerate() {
                let mut woken = *pending;
                for change in &trail.changes()[wave.clone()] {
                    let wakes = &self.wakes[usize::from(change.cell) * width + at];
                    for word in 0..WORDS {
                        woken[word] |= wakes[word];
                    }
                }
                *pending = woken;
            }
            if let Some(id) = settled.take() {
                self.pending.as_flattened_mut()[id / 64] &= !(1 << (id % 64));
            }
            for at in wave {
                let change = trail.changes()[at];
                if is_fixed(change.left) {
                    if change.left == 0 {
                        return Err(Contradiction::Emptied(at));
                    }
                    let peers = &model.peers[change.cell];
                    trail.keep_in_all(peers, !change.left, Culprit::Peer(change.cell));
                    trail.work += 15 + 2 * peers.len();
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn narrow<S: Simd>(
        &mut self,
        simd: S,
        constraint: &Narrower,
        id: u16,
        model: &RuleModel,
        trail: &mut NarrowingTrail,
    ) -> Result<(), Culprit> {
        let reason = Culprit::Constraint(id);
        match constraint {
            Narrower::House(cells) => hidden_singles(id, cells, model.all, trail)?,
            Narrower::Pairs(cell) => model.pairs.narrow_from(*cell, trail),
            Narrower::Cage(cage) => cage.narrow(simd, reason, trail)?,
            Narrower::Sum(sum) => sum.narrow(simd, id, trail, &model.peer_sets, &mut self.open)?,
            Narrower::Chute(chute) => chute.narrow(trail),
            Narrower::SameDigits(cells) => same_digits(id, cells, trail),
            Narrower::Sequence(cells, sequence) => {
                self.masks.clear();
                self.masks.extend(cells.iter().map(|&cell| trail.grid[cell]));
                trail.work += 20 * cells.len();
                sequences::narrow(simd, sequence, &mut self.masks, &mut trail.work)
                    .ok_or(reason)?;
                for (&cell, &mask) in cells.iter().zip(&self.masks) {
                    trail.keep(cell, mask, reason);
                }
            }
        }
        Ok(())
    }
}
