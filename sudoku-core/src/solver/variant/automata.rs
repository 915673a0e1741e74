//! Narrowing the cells that an automaton reads, to just the digits that it can accept.

use crate::board::{Machine, State};

/// Forwards, it finds the states that can be reached before each cell. Backwards, it keeps those that
/// lead on to an accepting one, and the digits by which they do.
pub(super) fn narrow(machine: &Machine, masks: &mut [u32], work: &mut usize) {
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
