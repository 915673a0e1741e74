//! Narrowing the cells that an automaton reads, to just the digits that it can accept.

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::combinations::union_of_lanes;
use crate::board::{Machine, State};

/// A machine with up to so many states has a lane of a vector for each.
const LANES: usize = 16;
type Lanes = [u32; LANES];

/// Forwards, it finds the states that can be reached before each cell. Backwards, it keeps those that
/// lead on to an accepting one, and the digits by which they do.
#[inline(always)]
pub(super) fn narrow<S: Simd>(simd: S, machine: &Machine, masks: &mut [u32], work: &mut usize) {
    if machine.states.len() <= LANES {
        *work += 100 + 15 * masks.len();
        simd.vectorize(
            #[inline(always)]
            || narrow_in_lanes(simd, &machine.states, masks),
        );
    } else {
        narrow_by_sets(machine, masks, work);
    }
}

/// A lane is all ones if its state is in the set. Nothing here branches on the candidates.
#[inline(always)]
fn narrow_in_lanes<S: Simd>(simd: S, states: &[State], masks: &mut [u32]) {
    // The digits that lead from each state to each, and the same by the state that they lead to.
    let (mut forward, mut backward) = ([[0; LANES]; LANES], [[0; LANES]; LANES]);
    let (mut sets, mut alive) = (vec![[0; LANES]; masks.len() + 1], [0; LANES]);
    for (from, state) in states.iter().enumerate() {
        for &(to, digits) in &state.moves {
            (forward[from][to as usize], backward[to as usize][from]) = (digits, digits);
        }
        alive[from] = if state.accepts { u32::MAX } else { 0 };
    }
    sets[0][0] = u32::MAX;
    for (at, &mask) in masks.iter().enumerate() {
        sets[at + 1] = meeting(digits_from(simd, &sets[at], &forward[..states.len()]), mask);
    }
    for (mask, reached) in masks.iter_mut().zip(&sets).rev() {
        let onward = digits_from(simd, &alive, &backward[..states.len()]);
        alive = meeting(onward, *mask);
        let (low, high) = (onward & u32x16::from_slice(simd, reached)).split();
        *mask &= union_of_lanes(low | high);
    }
}

/// For each state, the digits by which `rows` lead there from any in `set`.
#[inline(always)]
fn digits_from<S: Simd>(simd: S, set: &Lanes, rows: &[Lanes]) -> u32x16<S> {
    let mut digits = u32x16::splat(simd, 0);
    for (&lane, row) in set.iter().zip(rows) {
        digits |= u32x16::from_slice(simd, row) & lane;
    }
    digits
}

/// The set of the states whose `digits` have one of `mask`.
#[inline(always)]
fn meeting<S: Simd>(digits: u32x16<S>, mask: u32) -> Lanes {
    let none = u32x16::splat(digits.simd, 0);
    (digits & mask).simd_eq(none).select(none, !none).into()
}

/// Only the states that are reached cost any time.
fn narrow_by_sets(machine: &Machine, masks: &mut [u32], work: &mut usize) {
    let words = machine.states.len().div_ceil(64);
    // A set of states before each cell, and one after the last.
    let mut sets = vec![0_u64; words * (masks.len() + 1)];
    sets[0] = 1;
    *work += 30 + sets.len();
    for (at, &mask) in masks.iter().enumerate() {
        let (before, after) = sets[at * words..].split_at_mut(words);
        retain(before, machine, |state| {
            for &(next, digits) in &state.moves {
                after[next as usize / 64] |= u64::from(digits & mask != 0) << (next % 64);
            }
            *work += 4 + 2 * state.moves.len();
            true
        });
    }
    retain(&mut sets[masks.len() * words..], machine, |state| state.accepts);
    for (at, mask) in masks.iter_mut().enumerate().rev() {
        let ((before, after), mut usable) = (sets[at * words..].split_at_mut(words), 0);
        retain(before, machine, |state| {
            let onward = state.moves.iter().fold(0, |onward, &(next, digits)| {
                onward | (digits * (after[next as usize / 64] >> (next % 64) & 1) as u32)
            });
            usable |= onward;
            onward & *mask != 0
        });
        *mask &= usable;
    }
}

/// Keeps in `set` the states that `keeps` accepts.
#[inline(always)]
fn retain(set: &mut [u64], machine: &Machine, mut keeps: impl FnMut(&State) -> bool) {
    for (word, states) in set.iter_mut().zip(machine.states.chunks(64)) {
        let mut rest = *word;
        while rest != 0 {
            let state = rest.trailing_zeros();
            *word ^= u64::from(!keeps(&states[state as usize])) << state;
            rest &= rest - 1;
        }
    }
}
