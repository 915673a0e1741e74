//! Broken rules, and reasons for giving up, in words.

use std::fmt;

use super::{Language, Message, Value, and, message};
use crate::board::{Alphabet, Conflict, Failing, LineKind, OutsideKind, Rule, Violation};
use crate::budget::GaveUp;

impl Conflict {
    /// What it says, for any [`Language`].
    pub fn message(&self) -> Message {
        message!("conflict", digit = self.digit, house = self.house, cells = and(&self.cells))
    }

    /// Its words, with the digit written in `alphabet`. `Display` uses the standard one.
    pub fn in_alphabet(&self, alphabet: Alphabet) -> impl fmt::Display {
        Language::ENGLISH.say_on(&self.message(), self.shape, alphabet)
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl Violation {
    /// What it says, for any [`Language`].
    pub fn message(&self) -> Message {
        let rule = self.rule.subject();
        match self.fault {
            Failing::Repeat(digit) => {
                message!("violation-repeat", digit, rule, cells = and(&self.cells))
            }
            Failing::Lacks(digit) => message!("violation-room", rule, digit),
            Failing::Total { found, wanted } => {
                let is_over = found[0] > wanted[1];
                let total = self.total(rule).with("total", bound(found, is_over));
                match (wanted[0] == wanted[1], is_over) {
                    (true, _) => message!("violation-total", total, wanted = wanted[0]),
                    (false, true) => message!("violation-too-much", total, most = wanted[1]),
                    (false, false) => message!("violation-too-little", total, least = wanted[0]),
                }
            }
            Failing::Digits if self.filled.is_empty() => message!("violation-always", rule),
            Failing::Digits => {
                let digits = self.filled.iter();
                let digits =
                    digits.map(|it| message!("digit-at", digit = it.digit, cell = it.cell));
                let meaning = self.rule.meaning(self.shape);
                message!("violation-digits", digits = and(digits), rule, meaning)
            }
        }
    }

    /// What it is that has the wrong total.
    fn total(&self, rule: Message) -> Message {
        match self.rule.unnamed() {
            Rule::Line { kind: LineKind::Zipper, .. } => message!("total-of-pair", rule),
            Rule::Line { kind: LineKind::RegionSum | LineKind::RegionTotal, .. } => {
                message!("total-of-piece", rule)
            }
            Rule::Groups { .. } => message!("total-of-group", rule),
            Rule::Outside { kind: OutsideKind::Skyscraper, .. } => message!("total-seen", rule),
            Rule::Outside { .. } => message!("total-for-clue", rule),
            _ => message!("total-of-rule", rule),
        }
    }

    /// Its words, with digits written in `alphabet`. `Display` uses the standard one.
    pub fn in_alphabet(&self, alphabet: Alphabet) -> impl fmt::Display {
        Language::ENGLISH.say_on(&self.message(), self.shape, alphabet)
    }
}

/// The low end of a range of totals, or the high one.
fn bound([least, most]: [i32; 2], is_low_end: bool) -> Value {
    match is_low_end {
        _ if least == most => least.into(),
        true => message!("at-least", least).into(),
        false => message!("at-most", most).into(),
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl GaveUp {
    /// What it says, for any [`Language`].
    pub fn message(self) -> Message {
        match self {
            Self::OutOfBudget => message!("out-of-budget"),
            Self::Cancelled => message!("cancelled"),
            Self::OutOfTime => message!("out-of-time"),
        }
    }
}
