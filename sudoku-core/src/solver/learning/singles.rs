//! Naked and hidden singles on plain bit masks, which is all that an easy board needs.

use super::subsets::{self, Blank};
use crate::board::geometry::{Geometry, MAX_HOUSES};
use crate::board::{Board, Candidates};

/// A puzzle with no single or subset left: each blank has two digits or more, and each digit that a house
/// lacks has two places or more.
pub(super) struct Remainder {
    pub(super) board: Board,
    pub(super) blanks: Vec<Blank>,
    /// The digits that each house holds.
    placed: [u32; MAX_HOUSES],
}

impl Remainder {
    /// Places every single and applies every subset; `None` if that shows there is no solution.
    pub(super) fn new(puzzle: &Candidates) -> Option<Self> {
        let mut remainder = Self::read(puzzle);
        let mut hidden = [0; MAX_HOUSES];
        loop {
            let before = remainder.blanks.len();
            hidden = remainder.sweep(&hidden)?;
            let is_stuck = remainder.blanks.len() == before && hidden == [0; MAX_HOUSES];
            if remainder.blanks.is_empty()
                || is_stuck && !subsets::prune(&mut remainder.blanks, puzzle.shape())?
            {
                return Some(remainder);
            }
        }
    }

    fn read(puzzle: &Candidates) -> Self {
        let (geometry, board) = (Geometry::of(puzzle.shape()), puzzle.board().clone());
        let mut blanks = Vec::with_capacity(geometry.cell_count());
        for (index, (&value, set)) in board.values().iter().zip(puzzle.sets()).enumerate() {
            if value == 0 {
                let houses = geometry.homes(index).map(|house| house as u8);
                blanks.push(Blank { index: index as u16, houses, digits: set.bits() });
            }
        }
        Self { placed: board.digits_by_house(), board, blanks }
    }

    /// Places the naked singles and the `hidden` ones, and finds each house's next hidden singles.
    fn sweep(&mut self, hidden: &[u32; MAX_HOUSES]) -> Option<[u32; MAX_HOUSES]> {
        let (mut once, mut twice) = ([0; MAX_HOUSES], [0; MAX_HOUSES]);
        let mut kept = 0;
        for at in 0..self.blanks.len() {
            let blank = self.blanks[at];
            let houses = blank.houses.map(usize::from);
            let union = |sets: &[u32; MAX_HOUSES]| houses.iter().fold(0, |all, &at| all | sets[at]);
            let open = blank.digits & !union(&self.placed);
            let forced = open & union(hidden);
            let digits = if forced == 0 { open } else { forced };
            if digits.is_power_of_two() {
                self.board.values_mut()[usize::from(blank.index)] = digits.ilog2() as u8 + 1;
                houses.iter().for_each(|&house| self.placed[house] |= digits);
            } else if open == 0 || forced != 0 {
                return None;
            } else {
                for house in houses {
                    twice[house] |= once[house] & digits;
                    once[house] |= digits;
                }
                self.blanks[kept] = Blank { digits, ..blank };
                kept += 1;
            }
        }
        self.blanks.truncate(kept);

        let shape = self.board.shape();
        for house in 0..3 * shape.side() {
            if once[house] | self.placed[house] != shape.digits().bits() {
                return None;
            }
            once[house] &= !twice[house] & !self.placed[house];
        }
        Some(once)
    }
}
