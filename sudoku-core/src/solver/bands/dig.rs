//! Testing the clues of one grid, one after another, as a generator does.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::branch;
use super::layout::{self, ALL_DIGITS, Boxes, Stored};
use super::propagate::{Propagated, propagate};
use super::singles::{SingleKind, hardest_needed};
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
    clues: LaneCells,
    /// For each cell, where the last second solution with another digit there differed from the
    /// first. It is a solution still, while none of those cells is a clue.
    witnesses: [LaneCells; 81],
}

/// Some cells, with twelve bits for the lanes of each vector.
type LaneCells = u128;

/// The vector, the lane and the bit of each cell.
static PLACES: [(usize, usize, LaneCells); 81] = {
    let (mut places, mut index) = ([(0, 0, 0); 81], 0);
    while index < 81 {
        let (vector, lane) = layout::locate(index / 9, index % 9);
        places[index] = (vector, lane, 1 << (12 * vector + lane));
        index += 1;
    }
    places
};

impl Dig {
    /// For a puzzle that starts as the whole of a 9x9 `solution`.
    pub fn new(backend: Backend, solution: &Board) -> Self {
        let solution = layout::read_in(solution.as_puzzle());
        let (clues, witnesses) = (LaneCells::MAX, [0; _]);
        Self {
            level: backend.level,
            puzzle: solution,
            solution,
            pending: Vec::new(),
            clues,
            witnesses,
        }
    }

    /// Writes the clue `value` into the blank at `index`, or 0 over its clue.
    #[inline(always)]
    pub fn set(&mut self, index: usize, value: u8) {
        let (vector, lane, bit) = PLACES[index];
        self.puzzle[vector][lane] = layout::candidates_of(value);
        self.clues ^= bit;
    }

    /// Whether the other clues force the solution's digit into the blank at `index`.
    pub fn is_implied(&mut self, index: usize, meter: &mut Meter) -> Result<bool, GaveUp> {
        if self.witnesses[index] != 0 && self.witnesses[index] & self.clues == 0 {
            return Ok(false);
        }
        let (vector, lane, _) = PLACES[index];
        self.puzzle[vector][lane] ^= self.solution[vector][lane];
        let witness = dispatch!(self.level, simd => self.differences(simd, meter));
        self.puzzle[vector][lane] = ALL_DIGITS;
        self.witnesses[index] = witness?;
        Ok(self.witnesses[index] == 0)
    }

    /// The hardest kind of single that the puzzle needs, or else the board at which singles stall.
    pub fn hardest_single(&self) -> Result<SingleKind, Board> {
        dispatch!(self.level, simd => hardest_needed(simd, &self.puzzle))
    }

    /// What singles and locked candidates leave of the puzzle; `None` if they solve it.
    pub fn remainder(&self) -> Option<Candidates> {
        let (verdict, grid) = super::propagated(self.level, &self.puzzle);
        (verdict != Propagated::Solved).then(|| layout::candidates(&grid))
    }

    /// Where some solution of the puzzle differs from the known one; nowhere, if it has none.
    ///
    /// A second solution is usually much like the first, so each guess follows that if it can.
    #[inline(always)]
    fn differences<S: Simd>(&mut self, simd: S, meter: &mut Meter) -> Result<LaneCells, GaveUp> {
        self.pending.clear();
        let mut grid = layout::load(simd, &self.puzzle);
        loop {
            meter.spend(1)?;
            match propagate(simd, &mut grid) {
                Propagated::Solved => break,
                Propagated::Dead => match self.pending.pop() {
                    Some(other) => grid = layout::load(simd, &other),
                    None => return Ok(0),
                },
                Propagated::Stalled => {
                    self.pending.push(branch::guess(simd, &mut grid, Some(&self.solution)));
                }
            }
        }
        let mut places = 0;
        for (cells, known) in grid.iter().zip(&self.solution).rev() {
            places = places << 12
                | LaneCells::from(cells.simd_ne(Boxes::load_array_ref(simd, known)).to_bitmask());
        }
        Ok(places)
    }
}
