//! The arguments that rest on the puzzle having only one solution.

use super::phrases::Words;
use crate::lists::{and, or};
use crate::logic::engine::{Reason, Subset, UniquenessType};

impl Words<'_> {
    pub(super) fn uniqueness_argument(&self) -> String {
        match self.step.reason {
            Reason::Loop { cells, pair, extra_cells, extra_digits, kind } => format!(
                "if {} held only {}, the two digits could be swapped, and the puzzle would have a \
                 second solution. It has just one, so {}",
                and(self.cells(cells)),
                and(self.digits(pair)),
                self.consequence(kind, extra_cells, extra_digits),
            ),
            Reason::Bug { extra_cells, extra_digits, kind } => {
                let extra = self
                    .cells(extra_cells)
                    .map(|cell| format!("{} in {cell}", and(self.digits(self.shown_in(cell)))));
                format!(
                    "but for {}, every empty cell would have two candidates, and every missing \
                     digit two places in each house. Such a grid has no solution or several. The \
                     puzzle has just one, so {}",
                    and(extra),
                    self.consequence(kind, extra_cells, extra_digits),
                )
            }
            _ => String::new(),
        }
    }

    fn consequence(&self, kind: UniquenessType, cells: u128, digits: u32) -> String {
        let is_extra = format!("{} is {}.", or(self.cells(cells)), or(self.digits(digits)));
        let sequel = match kind {
            UniquenessType::OneCell => return is_extra,
            UniquenessType::OneDigit => {
                format!("No cell that sees them all can be {}.", and(self.digits(digits)))
            }
            UniquenessType::Naked(Subset { house, slots, digits }) => format!(
                "Together with {}, that uses up {} for {}.",
                and(self.slots(house, slots)),
                and(self.digits(digits)),
                self.house(house),
            ),
            UniquenessType::Hidden(Subset { house, slots, digits }) => format!(
                "In {}, the digits {} can only go in those two cells and {others}. The two take at \
                 most one of them, which leaves no room for anything else in {others}.",
                self.house(house),
                and(self.digits(digits)),
                others = and(self.slots(house, slots)),
            ),
            UniquenessType::Locked { house, digit } => format!(
                "The other of the two is {digit}, because {digit} has no other place in {}.",
                self.house(house),
                digit = self.digit(digit),
            ),
        };
        format!("{is_extra} {sequel}")
    }
}
