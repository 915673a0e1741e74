//! Conditions on how often digits come among some cells, in whatever order.

use super::condition::Failing;
use crate::bits::ones;
use crate::board::DigitSet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Tally {
    /// No two of the quotas have a digit in common.
    Quotas(Vec<Quota>),
    /// The first half of the cells hold each digit as often as the second.
    Same,
    /// Each digit that comes at all comes as often as it says. With each cell goes a bit for its row,
    /// for its column and for its box. Where it has no such bit, it may hold any other cell's digit.
    Circles(Vec<[u32; 3]>),
    /// The first cell counts the different digits of the others.
    Variety,
    /// No cells add up to this, which is under 128.
    Avoids(u8),
}

/// How many of the cells hold one of some digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Quota {
    pub digits: u32,
    pub least: usize,
    pub most: usize,
}

impl Tally {
    /// As `Condition::fault`, given the digits with 0 for a blank.
    pub(super) fn fault(&self, digits: &[u8]) -> Option<Failing> {
        let blanks = |digits: &[u8]| digits.iter().filter(|&&digit| digit == 0).count();
        let held = |digits: &[u8], set: u32| {
            digits.iter().filter(|&&digit| digit != 0 && set >> (digit - 1) & 1 != 0).count()
        };
        let present = |digits: &[u8]| digits.iter().fold(0_u32, |set, &it| set | 1 << it) >> 1;
        let is_broken = match self {
            Self::Quotas(quotas) => {
                let lacking = |it: &Quota| it.least.saturating_sub(held(digits, it.digits));
                let is_short = quotas.iter().map(lacking).sum::<usize>() > blanks(digits);
                let short = quotas.iter().rfind(|it| is_short && lacking(it) > 0);
                if let Some(digit) = short.and_then(|it| DigitSet::from_bits(it.digits).single()) {
                    return Some(Failing::Lacks(digit));
                }
                is_short || quotas.iter().any(|it| held(digits, it.digits) > it.most)
            }
            Self::Same => {
                let (first, second) = digits.split_at(digits.len() / 2);
                let unmatched =
                    |it: usize| held(first, 1 << it).saturating_sub(held(second, 1 << it));
                ones(present(first)).map(unmatched).sum::<usize>() > blanks(second)
            }
            Self::Circles(_) => {
                ones(present(digits)).any(|index| held(digits, 1 << index) > index + 1)
                    || ones(present(digits)).map(|index| index + 1).sum::<usize>() > digits.len()
            }
            Self::Variety => {
                let (count, others) = (usize::from(digits[0]), &digits[1..]);
                let seen = present(others).count_ones() as usize;
                count != 0 && !(seen..=seen + blanks(others)).contains(&count)
            }
            Self::Avoids(total) => {
                part_totals(digits.iter().map(|&it| it.into())) >> total & 1 != 0
            }
        };
        is_broken.then_some(Failing::Digits)
    }
}

/// A bit for each total under 128 that some of `digits` add up to. Bit 0 is for none of them.
pub(crate) fn part_totals(digits: impl Iterator<Item = usize>) -> u128 {
    digits.fold(1, |totals, digit| totals | totals << digit)
}
