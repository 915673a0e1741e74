//! Telling repeats from new puzzles, on all cores.
//!
//! Keys are worked out side by side. Batches then take turns with the set, so that the puzzle which
//! is kept is the first in the input.

use std::collections::HashSet;
use std::sync::{Condvar, Mutex, PoisonError};

use anyhow::Result;
use clap::ValueEnum;
use sudoku_core::{CanonicalKey, Position, Record, Rule, Rules, Solver};

use crate::input::Batch;

#[derive(Clone, Copy, ValueEnum)]
pub enum Sameness {
    /// The same clues
    Puzzle,
    /// The same solution grid
    Solution,
}

pub struct Dedupe {
    sameness: Sameness,
    state: Mutex<State>,
    turn: Condvar,
}

#[derive(Default)]
struct State {
    seen: HashSet<CanonicalKey>,
    /// How many records of the input have had their turn.
    done: u64,
}

impl Dedupe {
    pub fn new(sameness: Sameness) -> Self {
        Self { sameness, state: Mutex::default(), turn: Condvar::new() }
    }

    /// For each good record of `batch`, whether it is the first of its kind. Every batch of the
    /// input must come here, once and whole.
    pub fn firsts(&self, batch: &Batch, solver: impl Fn() -> Solver) -> Vec<Result<bool>> {
        let Some((first, _)) = batch.items().next() else { return Vec::new() };
        let keys: Vec<_> = batch.records.iter().map(|record| self.key(record, &solver)).collect();
        let state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let state = self.turn.wait_while(state, |state| state.done + 1 != first.number);
        let mut state = state.unwrap_or_else(PoisonError::into_inner);
        state.done += batch.len() as u64;
        self.turn.notify_all();
        keys.into_iter().map(|key| Ok(state.seen.insert(key?))).collect()
    }

    fn key(&self, record: &Record, solver: impl Fn() -> Solver) -> Result<CanonicalKey> {
        Ok(match self.sameness {
            Sameness::Puzzle => CanonicalKey::new(record.position()),
            Sameness::Solution => {
                let solution = solver().solve_unique(record)?;
                let no_boxes = (!solution.rules().has_boxes()).then_some(Rule::NoBoxes);
                let grid = solution.with_rules(Rules::from_iter(no_boxes))?;
                CanonicalKey::new(&Position::from_filled(grid))
            }
        })
    }
}
