//! What one rule, or one sum that the houses imply, asks of a few cells.

use std::sync::Arc;

use super::sum::Sum;
use crate::bits::ones;
use crate::board::{PairTable, Sequence};
use crate::logic::engine::{CandidateGrid, is_single};
use crate::logic::table::Technique;
use crate::solver::{fit_run, fit_sequence};

pub(crate) struct Constraint {
    pub cells: Vec<u16>,
    pub demand: Demand,
    /// The technique that its steps are said to use.
    pub technique: Technique,
    /// The index, among the board's rules, of the rule that it comes from.
    pub rule: Option<usize>,
    /// The houses that imply it.
    pub houses: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Demand {
    /// Every cell holds one of these digits.
    OneOf(u32),
    Pairs(Vec<Pair>),
    Sum(Sum),
    /// Distinct digits, up to this one, that make a run.
    Run(usize),
    Sequence(Sequence),
    /// The first half of the cells hold the same digits as the second.
    SameDigits,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pair {
    /// Indices into the constraint's cells.
    pub slots: [usize; 2],
    pub table: Arc<PairTable>,
    pub are_peers: bool,
}

impl Constraint {
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = usize> + Clone {
        self.cells.iter().map(|&cell| cell.into())
    }

    #[inline]
    pub fn blanks(&self, grid: &CandidateGrid) -> usize {
        self.cells().filter(|&cell| grid.digits(cell) != 0).count()
    }

    /// Those of its cells that have `digit` as a candidate.
    pub fn places(&self, grid: &CandidateGrid, digit: usize) -> impl Iterator<Item = usize> {
        self.cells().filter(move |&cell| grid.digits(cell) >> digit & 1 != 0)
    }

    /// Whether it is like a cage or a renban line, which may have to hold some digit.
    pub fn has_distinct_digits(&self) -> bool {
        matches!(&self.demand, Demand::Run(_))
            || matches!(&self.demand, Demand::Sum(it) if it.is_plain())
    }

    /// Leaves in `masks` what each cell can still hold of its `digits_of`. Gives the digits that some
    /// cell holds in any case, where that is known, or `None` if the cells cannot be filled.
    pub fn narrow(
        &self,
        digits_of: impl Fn(usize) -> u32,
        masks: &mut Vec<u32>,
        work: &mut usize,
    ) -> Option<u32> {
        masks.clear();
        masks.extend(self.cells.iter().map(|&cell| digits_of(cell.into())));
        self.demand.narrow(masks, work)
    }

    /// How hard an implied sum is to use with so many blank cells; 0 for any other constraint. Each
    /// value needs its rung in `Technique::rungs_on_a_variant`.
    pub fn rating_in_tenths(&self, blanks: usize) -> u8 {
        let is_difference = matches!(&self.demand, Demand::Sum(sum) if sum.has_two_sides());
        match (self.technique, self.houses.len(), blanks) {
            (Technique::Innies, 1, ..=1) => 15,
            (Technique::Innies, 1, ..=2) | (Technique::Innies, _, ..=1) => 20,
            (Technique::Innies, 1, ..=5) | (Technique::Innies, _, ..=3) => 32,
            (Technique::Innies, ..) => 46,
            (Technique::Outies, ..) if is_difference => 48,
            (Technique::Outies, _, ..=1) => 20,
            (Technique::Outies, _, ..=3) => 34,
            (Technique::Outies, ..) => 48,
            (Technique::CageSplit, _, ..=2) => 24,
            (Technique::CageSplit, ..) => 36,
            _ => 0,
        }
    }
}

impl Demand {
    /// As [`Constraint::narrow`], on the candidates of each of its cells.
    #[inline]
    pub fn narrow(&self, masks: &mut [u32], work: &mut usize) -> Option<u32> {
        *work += 10 * masks.len();
        let mut certain = 0;
        match self {
            _ if masks.contains(&0) => return None,
            Self::OneOf(digits) => masks.iter_mut().for_each(|mask| *mask &= digits),
            Self::Pairs(pairs) => {
                while pairs.iter().filter(|pair| pair.narrow(masks)).count() > 0 {
                    *work += 30 * pairs.len();
                }
            }
            Self::Sum(sum) => certain = sum.narrow(masks, work)?,
            Self::Run(side) => certain = fit_run(masks, *side, work)?,
            Self::Sequence(sequence) => fit_sequence(sequence, masks, work)?,
            Self::SameDigits => {
                let (first, second) = masks.split_at_mut(masks.len() / 2);
                mirror(first, second);
                mirror(second, first);
            }
        }
        (!masks.contains(&0)).then_some(certain)
    }
}

impl Pair {
    /// The digits of the second cell that go with `digit` in the first.
    #[inline]
    fn seconds(&self, digit: usize) -> u32 {
        let [a, b] = self.slots;
        self.table[digit] & if a == b { 1 << digit } else { !(u32::from(self.are_peers) << digit) }
    }

    /// The digits, out of `all`, that go with any of `digits` in the cell at `end`, 0 or 1.
    pub fn partners(&self, end: usize, digits: u32, all: u32) -> u32 {
        match end {
            0 => ones(digits).fold(0, |partners, digit| partners | self.seconds(digit)),
            _ => ones(all).filter(|&it| self.seconds(it) & digits != 0).map(|it| 1 << it).sum(),
        }
    }

    /// Drops the digits that have no partner, and tells whether there were any.
    #[inline]
    fn narrow(&self, masks: &mut [u32]) -> bool {
        let [a, b] = self.slots;
        let (mut first, mut second) = (0, 0);
        for digit in ones(masks[a]) {
            let partners = self.seconds(digit) & masks[b];
            first |= u32::from(partners != 0) << digit;
            second |= partners;
        }
        let has_changed = [first, second] != [masks[a], masks[b]];
        (masks[a], masks[b]) = (first, second);
        has_changed
    }
}

/// Narrows `copy` to the digits of `source`, and gives each that is settled there its only place.
fn mirror(source: &[u32], copy: &mut [u32]) {
    let possible = source.iter().fold(0, |all, mask| all | mask);
    copy.iter_mut().for_each(|mask| *mask &= possible);
    for &digit in source.iter().filter(|&&mask| is_single(mask)) {
        let mut places = copy.iter_mut().filter(|mask| **mask & digit != 0);
        if let (Some(only), None) = (places.next(), places.next()) {
            *only = digit;
        }
    }
}
