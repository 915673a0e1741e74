//! Conditions that look at a list of cells as a whole.

use std::sync::Arc;

use super::condition::{Condition, Failing};
use super::own::Machine;
use super::tally::Tally;
use crate::board::Digit;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Sequence {
    /// A house has this total between its lowest digit and its highest.
    Sandwich(u16),
    /// The first X cells of a house have this total, X being the first digit.
    XSum(u16),
    /// This many digits of a house are higher than all before them.
    Skyscraper(u16),
    /// The cells after the first two lie strictly between those two.
    Between,
    /// The first two cells differ by at least this much, and the rest lie outside their range.
    Lockout(u8),
    /// The cells hold these digits, at least as often as they are listed.
    Holds(Vec<Digit>),
    /// This machine accepts the digits.
    Accepted(Arc<Machine>),
    Tally(Tally),
    /// All the conditions of some alternative hold. Their cells are places in this one's list.
    AnyOf(Arc<[Vec<Condition>]>),
}

impl Sequence {
    /// As `Condition::fault`, given the digits in order with 0 for a blank.
    pub(super) fn fault(
        &self,
        digits: impl Iterator<Item = u8> + Clone,
        side: u8,
    ) -> Option<Failing> {
        let place_of = |digit| digits.clone().position(|it| it == digit);
        let total = |from: usize, to: usize, wanted: u16| {
            let ranges = digits.clone().take(to).skip(from);
            let ranges = ranges.map(|digit| if digit == 0 { [1, side] } else { [digit, digit] });
            let found = ranges.fold([0, 0], |sum, it| [0, 1].map(|at| sum[at] + i32::from(it[at])));
            Failing::of_total(found, [wanted.into(); 2])
        };
        match self {
            Self::Sandwich(wanted) => {
                let (low, high) = (place_of(1)?, place_of(side)?);
                total(low.min(high) + 1, low.max(high), *wanted)
            }
            Self::XSum(wanted) => {
                total(0, Digit::new(digits.clone().next()?)?.get().into(), *wanted)
            }
            Self::Skyscraper(wanted) => {
                let (mut tallest, mut seen) = (0, 0);
                for digit in digits.take_while(|&digit| digit != 0) {
                    seen += i32::from(digit > tallest);
                    tallest = tallest.max(digit);
                }
                let unseen = i32::from(side - tallest);
                Failing::of_total([seen + unseen.min(1), seen + unseen], [i32::from(*wanted); 2])
            }
            Self::Between | Self::Lockout(_) => {
                let mut digits = digits.map(Digit::new);
                let (a, b) = (digits.next()??, digits.next()??);
                let (low, high) = (a.min(b), a.max(b));
                let fits = |digit| match self {
                    Self::Between => low < digit && digit < high,
                    _ => digit < low || high < digit,
                };
                let are_close = matches!(*self, Self::Lockout(gap) if high.get() - low.get() < gap);
                (are_close || !digits.flatten().all(fits)).then_some(Failing::Digits)
            }
            Self::Holds(wanted) => {
                let held = |digit| digits.clone().filter(|&it| it == digit).count();
                let is_missing = |&(at, digit): &(usize, &Digit)| {
                    wanted[..at].iter().filter(|&it| it == digit).count() >= held(digit.get())
                };
                let (_, &digit) = wanted.iter().enumerate().filter(is_missing).nth(held(0))?;
                Some(Failing::Lacks(digit))
            }
            Self::Accepted(machine) => {
                let masks = digits.map(|it| if it == 0 { (1 << side) - 1 } else { 1 << (it - 1) });
                machine.stuck_at(masks).map(|_| Failing::Digits)
            }
            Self::Tally(tally) => tally.fault(&Vec::from_iter(digits)),
            Self::AnyOf(alternatives) => {
                let digits = Vec::from_iter(digits);
                let is_broken =
                    |all: &Vec<Condition>| all.iter().any(|it| it.fault(&digits, side).is_some());
                alternatives.iter().all(is_broken).then_some(Failing::Digits)
            }
        }
    }
}
