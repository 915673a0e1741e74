//! The arguments that rest on the puzzle having only one solution.

use super::phrases::{Words, digits};
use crate::board::Digit;
use crate::language::{Message, and, message, or};
use crate::logic::engine::{Reason, Subset, UniquenessType};

impl Words<'_> {
    pub(super) fn uniqueness_argument(&self) -> Vec<Message> {
        let (argument, kind, cells, extra) = match self.step.reason {
            Reason::Loop { cells, pair, extra_cells, extra_digits, kind } => {
                let (corners, pair) = (and(self.cells(cells)), and(digits(pair)));
                (message!("unique-loop", corners, pair), kind, extra_cells, extra_digits)
            }
            Reason::Bug { extra_cells, extra_digits, kind } => {
                let extra = self.cells(extra_cells);
                let extra = extra
                    .map(|it| message!("digits-in", digits = and(self.shown_in(it)), place = it));
                (message!("bug", extra = and(extra)), kind, extra_cells, extra_digits)
            }
            _ => return Vec::new(),
        };
        let argument =
            argument.with("cells", or(self.cells(cells))).with("digits", or(digits(extra)));
        let of_set = |message: Message, set: Subset| {
            (message.with("cells", and(self.slots(set.house, set.slots))))
                .with("digits", and(digits(set.digits)))
                .with("house", self.house(set.house))
        };
        let sequel = match kind {
            UniquenessType::OneCell => return vec![argument],
            UniquenessType::OneDigit => message!("extra-seen", digits = and(digits(extra))),
            UniquenessType::Naked(set) => of_set(message!("extra-set"), set),
            UniquenessType::Hidden(set) => of_set(message!("extra-hidden-set"), set),
            UniquenessType::Locked { house, digit } => {
                message!(
                    "extra-locked",
                    house = self.house(house),
                    digit = Digit::from_index(digit)
                )
            }
        };
        vec![argument, sequel]
    }
}
