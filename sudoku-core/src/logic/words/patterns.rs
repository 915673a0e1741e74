//! The arguments for singles, intersections, subsets, fish, wings and aligned exclusion.

use super::phrases::Words;
use crate::lists::{and, or};
use crate::logic::engine::{Reason, Subset, count};
use crate::logic::steps::Role;

impl Words<'_> {
    pub(super) fn pattern_argument(&self) -> String {
        let placed = self.step.placements.first();
        let cell = and(placed.map(|it| it.cell));
        let digit = and(placed.map(|it| self.symbol(it.digit)));
        let houses = &self.step.houses;
        let lines = |role| self.groups(role).filter_map(|it| it.house);
        match self.step.reason {
            Reason::LastValue { .. } => {
                format!("{} has one empty cell left, and lacks only {digit}.", houses[0])
            }
            Reason::HiddenSingle { .. } => {
                format!("{digit} has only one possible place in {}.", houses[0])
            }
            Reason::NakedSingle => format!("every digit but {digit} is ruled out of {cell}."),
            Reason::Intersection { digit, .. } => {
                let (digit, base, cover) = (self.digit(digit), houses[0], houses[1]);
                let leaves =
                    houses.get(2).map(|it| format!(" Then it has one place left in {it}."));
                format!(
                    "every place for {digit} in {base} is also in {cover}, so {digit} can go \
                     nowhere else in {cover}.{}",
                    leaves.unwrap_or_default()
                )
            }
            Reason::NakedSet(Subset { digits, .. }) => format!(
                "{} can hold only {}, so between them they use those digits up for {}.",
                and(&self.step.cells),
                and(self.digits(digits)),
                houses[0],
            ),
            Reason::HiddenSet(Subset { digits, .. }) => {
                let leaves =
                    placed.map(|_| format!(" Then {digit} has one place left in {}.", houses[0]));
                format!(
                    "in {}, the digits {} can only go in {}, which leaves those cells no room for \
                     anything else.{}",
                    houses[0],
                    and(self.digits(digits)),
                    and(&self.step.cells),
                    leaves.unwrap_or_default(),
                )
            }
            Reason::Fish { digit, bases, .. } => format!(
                "in {}, the digit {digit} can only go in {}. Each of the first {size} lines needs \
                 its own {digit}, which leaves none for the rest of the other {size}.",
                and(lines(Role::Base)),
                or(lines(Role::Cover)),
                digit = self.digit(digit),
                size = ["two", "three", "four"][count(bases.1) - 2],
            ),
            Reason::Wing { pivot, wings, digit } => self.wing(pivot, wings, digit),
            Reason::Exclusion { bases, excluders } => self.exclusion(bases, excluders),
            _ => String::new(),
        }
    }

    fn wing(&self, pivot: usize, wings: [usize; 2], digit: usize) -> String {
        let (pivot, wings, z) =
            (self.cell(pivot), wings.map(|it| self.cell(it)), self.digit(digit));
        let [x, y] = wings.map(|wing| and(self.digits(self.shown_in(wing) & !(1 << digit))));
        let holders = if count(self.shown_in(pivot)) == 3 { "all three" } else { "both" };
        let which = if holders == "both" { "those two" } else { "the three cells" };
        format!(
            "{} sees {}. If {pivot} is {x}, {} is {z}; if it is {y}, {} is {z}. One of {which} is \
             {z} in any case, so no cell that sees {holders} can be.",
            self.with_options(pivot),
            and(wings.map(|wing| self.with_options(wing))),
            wings[0],
            wings[1],
        )
    }

    fn exclusion(&self, bases: u128, excluders: u128) -> String {
        let with_options = |cells| self.cells(cells).map(|cell| self.with_options(cell));
        let refuted = self.step.eliminations.iter();
        format!(
            "try every way to fill {}. Each way that has {} either repeats a digit in a house or \
             leaves nothing for {}, which {}.",
            and(with_options(bases)),
            or(refuted.map(|it| format!("{} in {}", self.symbol(it.digit), it.cell))),
            or(with_options(excluders)),
            if bases.count_ones() == 2 { "they both see" } else { "all three see" },
        )
    }
}
