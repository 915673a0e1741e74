//! `dlx`: Donald Knuth's Algorithm X, on his dancing links.
//!
//! An *exact cover* problem has some items, and some options that each cover a few of the items. A
//! solution is a choice of options that covers every item exactly once. `matrix` writes a Sudoku
//! in that form, and `links` keeps track of the items and options that are left.
//!
//! The search takes the item with the fewest options, and tries each of them in turn. It keeps its
//! own stack instead of recursing, so that it can pause at each solution.

mod links;
mod matrix;

use super::{SearchEngine, Statistics};
use crate::board::{Board, PuzzleRef};
use crate::budget::{GaveUp, Meter};
use links::{DancingLinks, RingLink};
use matrix::Placement;

pub(super) struct Dlx {
    clues: Board,
    links: DancingLinks<Placement>,
    /// The options chosen so far, each by its link in the list of the item that it was chosen for.
    chosen: Vec<RingLink>,
    /// Whether the last choice must be changed: it led to a dead end or to a solution.
    retreating: bool,
}

impl SearchEngine for Dlx {
    fn next_solution(
        &mut self,
        meter: &mut Meter,
        statistics: &mut Statistics,
    ) -> Result<Option<Board>, GaveUp> {
        loop {
            meter.spend(self.links.take_work() + 1)?;
            let (item, last_tried) = if self.retreating {
                let Some(option) = self.chosen.pop() else { return Ok(None) };
                self.links.uncover_other_items(option);
                (self.links.item_of(option), option)
            } else if let Some(item) = self.links.tightest_item() {
                self.links.cover(item);
                (item, item)
            } else {
                self.retreating = true;
                return Ok(Some(self.solution()));
            };

            let next = self.links.option_after(last_tried);
            if let Some(option) = next {
                statistics.nodes += 1;
                statistics.guesses += u64::from(self.links.option_after(option).is_some());
                self.links.cover_other_items(option);
                self.chosen.push(option);
            } else {
                statistics.backtracks += u64::from(!self.retreating);
                self.links.uncover(item);
            }
            self.retreating = next.is_none();
        }
    }
}

impl Dlx {
    /// The engine for a classic puzzle whose clues do not conflict.
    pub fn new(puzzle: PuzzleRef<'_>) -> Self {
        let links = matrix::exact_cover(puzzle);
        Self { clues: puzzle.clues.clone(), links, chosen: Vec::new(), retreating: false }
    }

    fn solution(&self) -> Board {
        let mut board = self.clues.clone();
        for &option in &self.chosen {
            let Placement { cell, digit } = self.links.label_of(option);
            board.values_mut()[cell] = digit.get();
        }
        board
    }
}
