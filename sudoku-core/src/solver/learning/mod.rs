//! The engine for boards of any shape: singles and subsets, then a search that learns.
//!
//! The search is conflict-driven clause learning, as in a SAT solver, but the rules of Sudoku are
//! kept as exactly-one groups and only what is learned is kept as clauses. Nothing in it is random.

mod analysis;
mod clauses;
mod groups;
mod guide;
mod literal;
mod model;
mod search;
mod singles;
mod subsets;
#[cfg(test)]
mod tests;
mod trail;

use super::Statistics;
use super::engine::SearchEngine;
use crate::board::{Board, Candidates};
use crate::budget::{GaveUp, Meter};
use model::GroupModel;
use search::ClauseSearch;
use singles::Remainder;

pub(super) struct Learner {
    /// What singles and subsets leave of the puzzle; `None` once it has no more solutions.
    remainder: Option<Remainder>,
    /// Built only if they leave a blank.
    search: Option<Box<ClauseSearch>>,
}

impl Learner {
    /// A search of `puzzle`, whose clues must not conflict.
    pub(super) fn new(puzzle: &Candidates) -> Self {
        Self { remainder: Remainder::new(puzzle), search: None }
    }
}

impl SearchEngine for Learner {
    fn next_solution(
        &mut self,
        meter: &mut Meter,
        statistics: &mut Statistics,
    ) -> Result<Option<Board>, GaveUp> {
        let Some(remainder) = &self.remainder else { return Ok(None) };
        meter.spend(1 + remainder.blanks.len() as u64 / 4)?;
        if remainder.blanks.is_empty() {
            statistics.nodes += 1;
            return Ok(self.remainder.take().map(|solved| solved.board));
        }
        let search =
            self.search.get_or_insert_with(|| ClauseSearch::new(GroupModel::new(remainder)).into());
        if !search.advance(meter, statistics)? {
            self.remainder = None;
            return Ok(None);
        }
        let mut solution = remainder.board.clone();
        let values = solution.values_mut();
        for (at, blank) in remainder.blanks.iter().enumerate() {
            values[usize::from(blank.index)] = search.value_of_blank(at);
        }
        Ok(Some(solution))
    }
}
