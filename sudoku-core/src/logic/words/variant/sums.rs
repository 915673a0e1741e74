//! The witnesses of a sum: what is left for its blank cells, and what they can make.

use super::facts::{Totals, highest, lowest, options, spans};
use crate::bits::ones;
use crate::board::{Digit, Rule};
use crate::language::{Join, Message, Value, and, message, or};
use crate::logic::engine::{is_several, is_single};
use crate::logic::variant::{Goal, RuleUse, Sum};
use crate::logic::words::phrases::gathered;

/// The blank cells on one side of a sum, and the totals that would suit them.
pub(super) struct Side<'a> {
    pub usage: &'a RuleUse,
    sum: &'a Sum,
    sign: i32,
    pub blanks: Vec<usize>,
    pub wanted: Totals,
}

/// Why some digits of a cell do not suit its side.
#[derive(PartialEq)]
enum Fault {
    /// The other cells make at least the first number, so it is at most the second.
    TooHigh(i32, i32),
    TooLow(i32, i32),
}

impl RuleUse {
    pub(super) fn rule_sum(&self, sum: &Sum, rule: &Rule) -> Message {
        match sum.groups.iter().all(|group| group.0 == 1) {
            true => message!("rule-total", rule = rule.subject(), total = sum.total),
            false => {
                message!("rule-equation", rule = rule.subject(), equation = self.equation(sum))
            }
        }
    }

    /// `r1c1+r1c2 = r2c5+3`.
    pub(super) fn equation(&self, sum: &Sum) -> Message {
        let [left, right] = [1, -1].map(|sign| {
            let mut terms = self.terms(sum, sum.slots_with_sign(sign));
            let constant = -sign * sum.total;
            terms.extend((constant > 0 || terms.is_empty()).then_some(constant.max(0).into()));
            Join::Plus.of(terms)
        });
        message!("equals", left, right)
    }

    fn terms(&self, sum: &Sum, slots: impl Iterator<Item = usize>) -> Vec<Value> {
        let mut terms =
            Vec::from_iter(slots.map(|slot| (-sum.weight_of(slot).abs(), self.cells[slot])));
        terms.sort();
        let term = |(weight, cell): (i32, _)| match -weight {
            1 => Value::from(cell),
            factor => message!("times", factor, cell).into(),
        };
        terms.into_iter().map(term).collect()
    }

    pub(super) fn sum_witness(&self, sum: &Sum) -> Vec<Message> {
        let [first, second] = [1, -1].map(|sign| sum.totals(sign, &self.given));
        // What each side has to come to, by what the other can.
        let wanted = [(1, &second, &first), (-1, &first, &second)].map(|(sign, other, own)| {
            let wanted = other.iter().map(|total| total + sign * sum.total);
            (sign, wanted.filter(|it| other.len() == 1 || own.contains(it)).collect())
        });
        let sides = wanted.map(|(sign, wanted)| Side::new(self, sum, sign, wanted));
        let has_blanks = sides.each_ref().map(|side| !side.blanks.is_empty());
        if has_blanks == [true; 2] || self.goal == Goal::Fail && sum.has_two_sides() {
            return self.two_sides(sum, [&first, &second], &sides);
        }
        let side = &sides[usize::from(has_blanks[1])];
        let is_whole = side.blanks.len() == self.cells.len();
        if side.blanks.is_empty() {
            return vec![message!("sum-is-full", totals = spans(&first))];
        }
        let mut said = Vec::from_iter((!is_whole).then(|| {
            let leaves = match side.wanted.first().filter(|_| !sum.has_two_sides()) {
                Some(rest) => message!("sum-filled", filled = sum.total - rest),
                None => message!("sum-leaves"),
            };
            leaves.with("totals", spans(&side.wanted)).with("cells", side.written(&side.blanks))
        }));
        said.extend(match self.goal {
            Goal::Fail => side.failure(),
            Goal::Hold(digit) => side.required(digit),
            Goal::Remove(_) => side.removals(),
        });
        said
    }

    fn two_sides(&self, sum: &Sum, totals: [&Totals; 2], sides: &[Side<'_>; 2]) -> Vec<Message> {
        let mut said = Vec::new();
        // A side of one cell has its candidates said with its totals.
        let is_long = |side: &&Side<'_>| sum.slots_with_sign(side.sign).count() > 1;
        let long_sides = sides.iter().filter(is_long);
        said.extend(self.facts(long_sides.clone().flat_map(|it| sum.slots_with_sign(it.sign))));
        let victims = self.victims();
        let losers = Vec::from_iter(
            long_sides.filter(|it| it.blanks.iter().any(|&slot| victims[slot] != 0)),
        );
        let reach = [(1, totals[0]), (-1, totals[1])].into_iter().filter_map(|(sign, totals)| {
            let slots = Vec::from_iter(sum.slots_with_sign(sign));
            let cells = Join::Plus.of(self.terms(sum, slots.iter().copied()));
            match slots[..] {
                [only] if self.given[only] == self.all && sum.weight_of(only).abs() == 1 => {
                    (self.goal == Goal::Fail
                        || sum.slots_with_sign(-sign).any(|it| victims[it] != 0))
                    .then(|| message!("sum-one-digit", cells))
                }
                _ => Some(can_make(cells, totals)),
            }
        });
        let reach = Join::Clauses.of(reach);
        said.push(match self.goal {
            Goal::Fail => message!("but", fact = reach),
            _ => message!("sentence", clause = reach),
        });
        for side in losers {
            let (cells, totals) = (side.written(&side.blanks), spans(&side.wanted));
            said.push(message!("sum-must", cells, totals));
            said.extend(side.faults(&victims));
        }
        said
    }
}

fn can_make(cells: Value, totals: &Totals) -> Message {
    match totals.len() {
        0 => message!("sum-no-total", cells),
        1 => message!("is", cells, digits = spans(totals)),
        _ => message!("sum-can-make", cells, totals = spans(totals)),
    }
}

impl<'a> Side<'a> {
    /// `wanted` is for the whole side, with its filled cells.
    fn new(usage: &'a RuleUse, sum: &'a Sum, sign: i32, wanted: Totals) -> Self {
        let (filled, blanks): (Vec<_>, Vec<_>) =
            sum.slots_with_sign(sign).partition(|&slot| is_single(usage.given[slot]));
        let value = |&slot: &usize| sum.weight_of(slot).abs() * lowest(usage.given[slot]);
        let filled: i32 = filled.iter().map(value).sum();
        Self { usage, sum, sign, blanks, wanted: wanted.iter().map(|it| it - filled).collect() }
    }

    fn written(&self, slots: &[usize]) -> Value {
        Join::Plus.of(self.usage.terms(self.sum, slots.iter().copied()))
    }

    /// The candidates of the blank cells, less the digits of the filled ones that they see; none in a
    /// filled one.
    pub fn masks(&self) -> Vec<u32> {
        let (given, mut masks) = (&self.usage.given, vec![0; self.usage.given.len()]);
        for (_, slots) in &self.sum.groups {
            let filled =
                given[slots.clone()].iter().filter(|&&it| is_single(it)).fold(0, |a, b| a | b);
            slots
                .clone()
                .filter(|&it| is_several(given[it]))
                .for_each(|it| masks[it] = given[it] & !filled);
        }
        masks
    }

    /// What the blank cells but `slot` can make.
    fn rest(&self, slot: usize) -> Totals {
        let mut masks = self.masks();
        masks[slot] = 0;
        self.sum.totals(self.sign, &masks)
    }

    /// What the blank cells can make of `masks`.
    pub fn reach(&self, masks: &[u32]) -> Message {
        let is_stuck = self.blanks.iter().any(|&slot| masks[slot] == 0);
        let totals = if is_stuck { Totals::new() } else { self.sum.totals(self.sign, masks) };
        can_make(self.written(&self.blanks), &totals)
    }

    fn failure(&self) -> Vec<Message> {
        let premises = self.usage.premises().filter(|_| self.blanks.len() > 1);
        premises.into_iter().chain([message!("but", fact = self.reach(&self.masks()))]).collect()
    }

    fn removals(&self) -> Vec<Message> {
        if self.blanks.len() == 1 {
            return Vec::new();
        }
        // What a filled cell of its own cage holds is no candidate to begin with.
        let victims =
            Vec::from_iter(self.usage.victims().iter().zip(self.masks()).map(|(a, b)| a & b));
        let faults = self.faults(&victims);
        let cases = self.sum.is_plain().then(|| self.cases(&victims, faults.len() == 1)).flatten();
        // With two cells, each fault names what the other cell lacks.
        let premises = self.usage.premises().filter(|_| cases.is_some() || self.blanks.len() > 2);
        premises.into_iter().chain(cases.unwrap_or(faults)).collect()
    }

    /// Says for each of `victims` what it would leave for the other cells.
    fn faults(&self, victims: &[u32]) -> Vec<Message> {
        let (Some(&least), Some(&most), [_, _, ..]) =
            (self.wanted.first(), self.wanted.last(), &self.blanks[..])
        else {
            return Vec::new();
        };
        let (mut bounds, mut gaps) = (Vec::new(), Vec::new());
        for &slot in self.blanks.iter().filter(|&&slot| victims[slot] != 0) {
            let (weight, rest, mut left) =
                (self.sum.weight_of(slot).abs(), self.rest(slot), victims[slot]);
            if let (Some(&low), Some(&high)) = (rest.first(), rest.last()) {
                let top = (most - low).div_euclid(weight);
                let bottom = (least - high + weight - 1).div_euclid(weight);
                let digits = 1..=highest(self.usage.all);
                if highest(left) > top && digits.contains(&top) {
                    left &= (1 << top) - 1;
                    bounds.push((Fault::TooHigh(low, top), slot));
                }
                if left != 0 && lowest(left) < bottom && digits.contains(&bottom) {
                    left &= u32::MAX << (bottom - 1);
                    bounds.push((Fault::TooLow(high, bottom), slot));
                }
            }
            gaps.extend(self.gaps(slot, left, &rest));
        }
        let bounds = gathered(bounds).into_iter().map(|(fault, slots)| {
            let (message, rest, bound) = match fault {
                Fault::TooHigh(rest, bound) => (message!("sum-too-high"), rest, bound),
                Fault::TooLow(rest, bound) => (message!("sum-too-low"), rest, bound),
            };
            let others = match slots[..] {
                [only] => self.others(only),
                _ => message!("sum-the-rest").into(),
            };
            (message.with("others", others).with("rest", rest))
                .with("cells", and(self.usage.cells_at(slots)))
                .with("bound", Digit::from_index(bound as usize - 1))
        });
        bounds.chain(gaps).collect()
    }

    /// The totals that the other cells need with `digits`: one for each digit in turn, if the side has
    /// just one total to make.
    fn in_turn(&self, digits: u32, needs: &impl Fn(u32) -> Totals) -> Value {
        let each = ones(digits).flat_map(|digit| needs(1 << digit));
        match (self.wanted.len(), digits.count_ones()) {
            (1, ..=2) => or(each),
            (1, _) => Join::Slashes.of(each),
            _ => spans(&needs(digits)),
        }
    }

    fn others(&self, slot: usize) -> Value {
        self.written(&Vec::from_iter(self.blanks.iter().copied().filter(|&it| it != slot)))
    }

    /// For `victims` that no bound rules out. The other cells can make `rest`.
    fn gaps(&self, slot: usize, victims: u32, rest: &Totals) -> Vec<Message> {
        let weight = self.sum.weight_of(slot).abs();
        let needs = |digits: u32| -> Totals {
            ones(digits)
                .flat_map(|it| self.wanted.iter().map(move |all| all - weight * (it as i32 + 1)))
                .collect()
        };
        let repeating: u32 =
            ones(victims).map(|it| 1 << it).filter(|&it| !needs(it).is_disjoint(rest)).sum();
        let start = |message: Message, digits: u32| {
            (message.with("digits", options(digits)).with("cell", self.usage.cells[slot]))
                .with("needs", self.in_turn(digits, &needs))
                .with("others", self.others(slot))
        };
        let lacking = Some(victims & !repeating).filter(|&it| it != 0).map(|digits| {
            match self.blanks.len() == 2 || rest.is_empty() {
                true => start(message!("sum-no-partner"), digits),
                false => start(message!("sum-gap", totals = spans(rest)), digits),
            }
        });
        let repeating = (repeating != 0).then(|| start(message!("sum-repeat"), repeating));
        lacking.into_iter().chain(repeating).collect()
    }
}
