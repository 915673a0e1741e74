//! Which assumptions are worth following one by one, for Nishio and multiple chains.
//!
//! Recording a branch link by link is slow, and most branches lead nowhere. A sweep follows them
//! all at once without recording anything, and shows which can yield a chain. It never leaves out
//! the best chain, so the result is that of following them all.

use super::groups::{CANDIDATES, GROUPS, LiveCandidates, member};
use super::memory::{Chains, Workspace};
use super::sweep::{Sweep, Tallies, Wave};
use crate::bits::BitSet;
use crate::budget::GaveUp;
use crate::logic::engine::{ChainKind, Links, at_most, count, first, is_several};

/// The assumptions and the groups that may yield a chain.
pub(super) struct Shortlist {
    pub candidates: [bool; CANDIDATES],
    pub groups: [bool; GROUPS],
}

impl Chains {
    pub(super) fn shortlist(&mut self, space: &mut Workspace<'_>) -> Result<Shortlist, GaveUp> {
        Ok(match space.kind {
            ChainKind::Nishio => {
                self.sweep.number(space.live, Links::X);
                let digits = digits_with_contradictions(&self.sweep, space)?;
                let candidates =
                    std::array::from_fn(|candidate| digits >> (candidate % 9) & 1 != 0);
                Shortlist { candidates, groups: [false; _] }
            }
            ChainKind::Multiple => {
                self.sweep.number(space.live, Links::All);
                let wants_all = self.best.wants_all();
                let groups = match self.sweep.candidates.len() {
                    ..=128 => groups_that_agree::<2>(&self.sweep, space, wants_all),
                    129..=256 => groups_that_agree::<4>(&self.sweep, space, wants_all),
                    _ => groups_that_agree::<12>(&self.sweep, space, wants_all),
                }?;
                Shortlist { candidates: [false; _], groups }
            }
            _ => Shortlist { candidates: [true; _], groups: [true; _] },
        })
    }
}

/// The digits for which Nishio can find anything: those with a candidate that, assumed on, leads
/// to a contradiction.
///
/// Candidates need not be assumed off as well. Turning on a peer turns the candidate off, so that
/// assumption reaches the same contradiction.
fn digits_with_contradictions(sweep: &Sweep, space: &mut Workspace<'_>) -> Result<u32, GaveUp> {
    // Nishio stays on one digit, so assumptions about different digits can share a lane.
    let mut used = [0; 9];
    let mut on = Vec::with_capacity(sweep.candidates.len());
    for &candidate in &sweep.candidates {
        let lane = &mut used[usize::from(candidate % 9)];
        if *lane == 64 {
            return Ok(u32::MAX);
        }
        on.push(BitSet::<1>::only(*lane));
        *lane += 1;
    }
    let mut marked = Tallies::NONE;
    sweep.candidates.iter().zip(&on).for_each(|(&it, &on)| marked.mark(it, on, Links::X));
    let mut standing = on.clone();
    loop {
        space.meter.spend(sweep.candidates.len() as u64)?;
        let mut left = Tallies::NONE;
        for ((&candidate, &on), standing) in sweep.candidates.iter().zip(&on).zip(&mut standing) {
            *standing = !marked.seen_by(candidate, on);
            left.mark(candidate, *standing, Links::X);
        }
        let (mut any_fresh, mut digits) = (false, 0);
        for ((&candidate, on), &standing) in sweep.candidates.iter().zip(&mut on).zip(&standing) {
            let alone =
                left.besides(candidate, standing).skip(1).fold(BitSet::NONE, |any, it| any | !it);
            let fresh = alone & !*on;
            marked.mark(candidate, fresh, Links::X);
            *on |= fresh;
            any_fresh |= fresh.any();
            digits |= u32::from((*on & !standing).any()) << (candidate % 9);
        }
        if !any_fresh {
            return Ok(digits);
        }
    }
}

/// The groups that can start multiple chains: whichever member is true, one and the same candidate
/// is off. Unless all are wanted, only those whose chains may be the shortest.
///
/// A chain read backwards is a chain of the same length. So the sweep assumes each victim on, and
/// looks for a group whose members all go off. Members that agree on turning a candidate *on* need
/// no search of their own, since one link later they agree on turning its peers off.
fn groups_that_agree<const W: usize>(
    sweep: &Sweep,
    space: &mut Workspace<'_>,
    wants_all: bool,
) -> Result<[bool; GROUPS], GaveUp> {
    let live = space.live;
    let mut numbers = [0; CANDIDATES];
    for (number, &candidate) in sweep.candidates.iter().enumerate() {
        numbers[usize::from(candidate)] = number as u16;
    }
    let members = |group| live.members(group).map(|it| usize::from(numbers[it]));
    let wave = &mut Wave::<W>::new(sweep, Links::All);
    wave.assume_on(sweep, sweep.candidates.len());
    // A copy of `wave.off` for each round, from which the lengths of chains are read.
    let mut history = wave.off.clone();
    while wave.advance(sweep) {
        space.meter.spend(sweep.candidates.len() as u64)?;
        if !wants_all {
            history.extend_from_slice(&wave.off);
        }
    }

    let mut shortest = [None; GROUPS];
    for group in (0..GROUPS).filter(|&group| is_start(live, group)) {
        let victims = members(group).fold(!BitSet::NONE, |all, number| all & wave.off[number]);
        let length = |victim, number: usize| {
            let levels = history[number..].iter().step_by(sweep.candidates.len());
            2 + 2 * levels.take_while(|off| !off.has(victim)).count()
        };
        let complexity =
            |victim| if wants_all { 0 } else { members(group).map(|it| length(victim, it)).sum() };
        shortest[group] = victims.iter().map(complexity).min();
    }
    // A recorded branch stops at its first contradiction. If there is one, the chain that is shortest
    // here may never be recorded, so the longer ones have to stay on the list.
    let is_cut_short = wave.off.iter().enumerate().any(|(number, off)| off.has(number));
    let best = shortest.iter().flatten().min().filter(|_| !is_cut_short);
    Ok(std::array::from_fn(|group| {
        shortest[group]
            .is_some_and(|own| best.is_none_or(|best| own <= best + count(live.mask(group))))
    }))
}

/// Whether multiple chains start from `group`: it has a choice, and its first cell is not bivalue.
fn is_start(live: &LiveCandidates, group: usize) -> bool {
    let mask = live.mask(group);
    is_several(mask) && !at_most(live.mask(member(group, first(mask)) / 9), 2)
}
