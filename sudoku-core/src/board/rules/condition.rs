//! The few kinds of condition that rules come down to, each with a plain check.

use std::sync::Arc;

use super::sequence::Sequence;
use crate::bits::ones;
use crate::board::{Digit, DigitSet, Shape};

/// Something that one rule asks of a few cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Condition {
    /// The rule's place in its `Rules`.
    pub rule: usize,
    /// The cells' indices in reading order. One may come twice, except in `Distinct` and `Run`.
    pub cells: Vec<u16>,
    pub test: Test,
    /// Whether a search learns as much from the rule's other conditions.
    pub is_redundant: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Test {
    /// The one cell holds one of these digits.
    OneOf(DigitSet),
    /// The two cells hold a pair that is in the table.
    Pair(Arc<PairTable>),
    /// The digits are distinct.
    Distinct,
    /// The digits are distinct and make a run.
    Run,
    /// The digits times these weights, one for each cell, add up to the total.
    Sum { weights: Vec<i32>, total: i32 },
    /// Anything else, which engines work out on a copy of the cells' candidates.
    Sequence(Sequence),
}

/// For each digit of the first cell, the digits that the second may hold, as bits.
pub(crate) type PairTable = [u32; Shape::MAX_SIDE];

/// How a condition is broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failing {
    /// The digits do not go together.
    Digits,
    Repeat(Digit),
    /// The least and the most that a total can still be, and that it should be.
    Total {
        found: [i32; 2],
        wanted: [i32; 2],
    },
    /// There is no room left for this digit.
    Lacks(Digit),
}

impl Failing {
    pub(super) fn of_total(found: [i32; 2], wanted: [i32; 2]) -> Option<Self> {
        (found[0] > wanted[1] || found[1] < wanted[0]).then_some(Self::Total { found, wanted })
    }
}

impl Condition {
    /// Whether it says in so many words that its cells differ, on a board with `all` these digits.
    pub fn says_distinct(&self, all: u32) -> bool {
        match &self.test {
            Test::Pair(table) => ones(all).all(|digit| table[digit] == all ^ 1 << digit),
            test => matches!(test, Test::Distinct | Test::Run),
        }
    }

    /// What is wrong with the filled cells among `values`, whatever the blanks become. It finds
    /// every fault once its cells are full, and the plain ones before.
    pub fn fault(&self, values: &[u8], side: u8) -> Option<Failing> {
        let digits = self.cells.iter().map(|&cell| values[usize::from(cell)]);
        let mut filled = digits.clone().filter_map(Digit::new);
        match &self.test {
            Test::OneOf(allowed) => (!allowed.contains(filled.next()?)).then_some(Failing::Digits),
            Test::Pair(table) => {
                let (first, second) = (filled.next()?, filled.next()?);
                (table[first.index()] >> second.index() & 1 == 0).then_some(Failing::Digits)
            }
            Test::Distinct => repeat(filled),
            Test::Run => repeat(filled.clone()).or_else(|| {
                let span = filled.clone().max()?.index() - filled.min()?.index();
                (span >= self.cells.len()).then_some(Failing::Digits)
            }),
            Test::Sum { weights, total } => {
                // Negative weights are those of the cells that say what the total is.
                let (mut found, mut wanted) = ([0, 0], [*total, *total]);
                for (digit, &weight) in digits.zip(weights) {
                    let range = if digit == 0 { [1, side] } else { [digit, digit] };
                    let sum = if weight > 0 { &mut found } else { &mut wanted };
                    *sum = [0, 1].map(|end| sum[end] + weight.abs() * i32::from(range[end]));
                }
                Failing::of_total(found, wanted)
            }
            Test::Sequence(sequence) => sequence.fault(digits, side),
        }
    }
}

fn repeat(digits: impl Iterator<Item = Digit>) -> Option<Failing> {
    let mut seen = DigitSet::EMPTY;
    for digit in digits {
        if seen.contains(digit) {
            return Some(Failing::Repeat(digit));
        }
        seen.insert(digit);
    }
    None
}
