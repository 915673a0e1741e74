//! An automaton that reads digits. Several moves of a state may take the same digit.

use std::collections::BTreeMap;

use crate::board::rules::error::{RuleError, at_most};
use crate::board::{Rules, Shape};
use crate::lists::sorted;

/// It starts in state 0.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Machine {
    pub states: Vec<State>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct State {
    /// Whether the digits may end here.
    pub accepts: bool,
    /// The next state, and the digits that lead to it as bits. Each state comes once, in order.
    pub moves: Vec<(u32, u32)>,
}

impl State {
    pub fn new(accepts: bool, moves: impl IntoIterator<Item = (u32, u32)>) -> Self {
        let mut moves = Vec::from_iter(moves.into_iter().filter(|&(_, digits)| digits != 0));
        moves.sort_unstable();
        let merged = moves.chunk_by(|a, b| a.0 == b.0);
        let merged = merged.map(|all| (all[0].0, all.iter().fold(0, |digits, it| digits | it.1)));
        Self { accepts, moves: merged.collect() }
    }
}

pub(super) fn check_states(count: usize) -> Result<(), RuleError> {
    at_most(Rules::MAX_STATES, "states in one table or pattern", count)
}

impl Machine {
    /// One that may start in any of the first `starts` of `states`.
    pub fn starting_in(starts: usize, states: Vec<State>) -> Self {
        if starts == 1 {
            return Self { states };
        }
        let moves = states[..starts].iter().flat_map(|state| state.moves.iter().copied());
        let start = State::new(states[..starts].iter().any(|state| state.accepts), moves);
        let mut states = [vec![start], states].concat();
        states.iter_mut().flat_map(|state| &mut state.moves).for_each(|(next, _)| *next += 1);
        Self { states }
    }

    /// The states that `step` reaches from `start` with up to `length` digits of `shape`.
    pub fn explore<S: Clone + Ord>(
        shape: Shape,
        length: usize,
        start: S,
        mut step: impl FnMut(&S, u8) -> Option<S>,
        mut accepts: impl FnMut(&S) -> bool,
    ) -> Result<Self, RuleError> {
        let mut numbers = BTreeMap::from([(start.clone(), 0)]);
        let (mut found, mut states) = (vec![(start, 0)], Vec::new());
        while let Some((state, depth)) = found.get(states.len()).cloned() {
            let digits = shape.digits().iter().filter(|_| depth < length);
            let moves = digits.filter_map(|digit| {
                let next = numbers.entry(step(&state, digit.get())?).or_insert_with_key(|next| {
                    found.push((next.clone(), depth + 1));
                    found.len() as u32 - 1
                });
                Some((*next, 1 << digit.index()))
            });
            states.push(State::new(accepts(&state), moves));
            check_states(found.len())?;
        }
        Ok(Self { states })
    }

    /// Its states and moves together, which bound the work of reading one cell.
    pub fn size(&self) -> usize {
        self.states.iter().map(|state| 1 + state.moves.len()).sum()
    }

    /// How many cells it can read, if it accepts no choice of digits from their `masks`.
    pub fn stuck_at(&self, masks: impl Iterator<Item = u32>) -> Option<usize> {
        let (mut current, mut read) = (vec![0], 0);
        for mask in masks {
            let moves = current.iter().flat_map(|&state| &self.states[state as usize].moves);
            current = sorted(moves.filter(|it| it.1 & mask != 0).map(|it| it.0));
            read += usize::from(!current.is_empty());
        }
        (!current.iter().any(|&state| self.states[state as usize].accepts)).then_some(read)
    }
}
