//! Testing the clues of one grid, one after another, as a generator does.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::branch;
use super::layout::{self, ALL_DIGITS, Stored};
use super::propagate::{Verdict, propagate};
use crate::board::{AsPuzzle, Board, Candidates};
use crate::budget::{GaveUp, Meter};
use crate::solver::Backend;

/// A puzzle that is kept in the engine's layout from one test to the next.
#[derive(Clone)]
pub(crate) struct Dig {
    level: Level,
    puzzle: Stored,
    solution: Stored,
    pending: Vec<Stored>,
}

impl Dig {
    /// For a puzzle that starts as the whole of a 9x9 `solution`.
    pub fn new(backend: Backend, solution: &Board) -> Self {
        let solution = layout::read_in(solution.as_puzzle());
        Self { level: backend.level, puzzle: solution, solution, pending: Vec::new() }
    }

    /// Writes `value` at `index`, or 0 for a blank.
    #[inline]
    pub fn set(&mut self, index: usize, value: u8) {
        let (vector, lane) = layout::locate(index / 9, index % 9);
        self.puzzle[vector][lane] = layout::candidates_of(value);
    }

    /// Whether the other clues force the solution's digit into the blank at `index`.
    pub fn is_implied(&mut self, index: usize, meter: &mut Meter) -> Result<bool, GaveUp> {
        let (vector, lane) = layout::locate(index / 9, index % 9);
        self.puzzle[vector][lane] ^= self.solution[vector][lane];
        let is_solvable = dispatch!(self.level, simd => self.is_solvable(simd, meter));
        self.puzzle[vector][lane] = ALL_DIGITS;
        Ok(!is_solvable?)
    }

    /// What singles and locked candidates leave of the puzzle; `None` if they solve it.
    pub fn remainder(&self) -> Option<Candidates> {
        let (verdict, grid) = super::propagated(self.level, &self.puzzle);
        (verdict != Verdict::Solved).then(|| layout::candidates(&grid))
    }

    /// A second solution is usually much like the first, so each guess follows that if it can.
    #[inline(always)]
    fn is_solvable<S: Simd>(&mut self, simd: S, meter: &mut Meter) -> Result<bool, GaveUp> {
        self.pending.clear();
        let mut grid = layout::load(simd, &self.puzzle);
        loop {
            meter.spend(1)?;
            match propagate(simd, &mut grid) {
                Verdict::Solved => return Ok(true),
                Verdict::Dead => match self.pending.pop() {
                    Some(other) => grid = layout::load(simd, &other),
                    None => return Ok(false),
                },
                Verdict::Stalled => {
                    let keys = branch::by_open_peers(simd, &grid);
                    self.pending.push(branch::split(simd, keys, &mut grid, Some(&self.solution)));
                }
            }
        }
    }
}
