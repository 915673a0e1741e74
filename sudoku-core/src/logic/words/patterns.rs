//! The arguments for singles, intersections, subsets, fish, wings and aligned exclusion.

use super::phrases::{Words, digits};
use crate::board::{Candidate, Digit};
use crate::language::{Message, and, message, or};
use crate::logic::engine::{Reason, count};
use crate::logic::steps::{Role, Step};

impl Words<'_> {
    pub(super) fn pattern_argument(&self) -> Vec<Message> {
        let Step { houses, cells, placements, .. } = self.step;
        let argument = match (self.step.reason, placements.first().copied()) {
            (Reason::LastValue { .. }, Some(Candidate { digit, .. })) => {
                return vec![message!("last-value", house = houses[0], digit)];
            }
            (Reason::HiddenSingle { .. }, Some(Candidate { digit, .. })) => {
                return vec![message!("hidden-single", house = houses[0], digit)];
            }
            (Reason::NakedSingle, Some(Candidate { cell, digit })) => {
                return vec![message!("naked-single", cell, digit)];
            }
            (Reason::Intersection { digit, .. }, _) => {
                let digit = Digit::from_index(digit);
                message!("intersection", digit, base = houses[0], cover = houses[1])
            }
            (Reason::NakedSet(set), _) => {
                let digits = and(digits(set.digits));
                message!("naked-set", cells = and(cells), digits, house = houses[0])
            }
            (Reason::HiddenSet(set), _) => {
                let digits = and(digits(set.digits));
                message!("hidden-set", cells = and(cells), digits, house = houses[0])
            }
            (Reason::Fish { digit, bases, .. }, _) => message!(
                "fish",
                bases = and(self.houses(Role::Base)),
                covers = or(self.houses(Role::Cover)),
                digit = Digit::from_index(digit),
                size = size(count(bases.1)),
            ),
            (Reason::Wing { pivot, wings, digit }, _) => self.wing(pivot, wings, digit),
            (Reason::Exclusion { bases, excluders }, _) => self.exclusion(bases, excluders),
            _ => return Vec::new(),
        };
        // A direct technique goes on to a hidden single, in the last of its houses.
        let single = placements.first().zip(houses.last());
        let single = single.map(|(it, house)| message!("then-single", digit = it.digit, house));
        [argument].into_iter().chain(single).collect()
    }

    fn wing(&self, pivot: usize, wings: [usize; 2], digit: usize) -> Message {
        let (pivot, wings) = (self.cell(pivot), wings.map(|it| self.cell(it)));
        let digit = Digit::from_index(digit);
        let [x, y] = wings.map(|wing| and(self.shown_in(wing) - digit.into()));
        message!(
            "wing",
            centre = self.with_options(pivot),
            wings = and(wings.map(|wing| self.with_options(wing))),
            pivot,
            first = wings[0],
            second = wings[1],
            x,
            y,
            digit,
            holders = self.shown_in(pivot).len(),
        )
    }

    fn exclusion(&self, bases: u128, excluders: u128) -> Message {
        let with_options = |cells| self.cells(cells).map(|cell| self.with_options(cell));
        message!(
            "exclusion",
            cells = and(with_options(bases)),
            victims = or(self.step.eliminations.iter().map(|it| digit_in(*it))),
            others = or(with_options(excluders)),
        )
    }
}

pub(super) fn digit_in(Candidate { cell, digit }: Candidate) -> Message {
    message!("digits-in", digits = digit, place = cell)
}

/// The number of a fish's lines, as a word.
pub(super) fn size(number: usize) -> Message {
    message!("fish-size", number)
}
