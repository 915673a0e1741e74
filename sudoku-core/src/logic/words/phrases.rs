//! The phrases that every argument uses.

use crate::bits::members;
use crate::board::geometry::Geometry;
use crate::board::{Candidate, Cell, DigitSet, House};
use crate::language::{Join, Message, Value, and, message, or};
use crate::logic::steps::{Group, Role, Step};

/// The phrases of which one step's sentences are made.
pub(super) struct Words<'a> {
    pub step: &'a Step,
}

impl<'a> Words<'a> {
    /// The closing sentence: `So r1c2 is 4.` or `Remove 5 from r1c2 and r1c3.`
    pub fn result(&self) -> Message {
        match self.step.placements.first() {
            Some(&Candidate { cell, digit }) => message!("result-place", cell, digit),
            None => message!("result-remove", losses = removals(&self.step.eliminations)),
        }
    }

    pub fn groups(&self, role: Role) -> impl Iterator<Item = &'a Group> + use<'a> {
        self.step.groups.iter().filter(move |group| group.role == role)
    }

    pub fn houses(&self, role: Role) -> impl Iterator<Item = House> + use<'a> {
        self.groups(role).filter_map(|it| it.house)
    }

    pub fn cell(&self, index: usize) -> Cell {
        self.step.shape.cell_at(index)
    }

    pub fn cells(&self, set: u128) -> impl Iterator<Item = Cell> {
        members(set).map(|index| self.cell(index))
    }

    /// Only for a pattern of the classic board, as is [`Self::house`].
    pub fn slots(&self, house: usize, slots: u32) -> impl Iterator<Item = Cell> {
        Geometry::of(self.step.shape).cells(house, slots).map(|index| self.cell(index))
    }

    pub fn house(&self, index: usize) -> House {
        Geometry::of(self.step.shape).public_house(index)
    }

    /// The pattern's candidates in `cell`.
    pub fn shown_in(&self, cell: Cell) -> DigitSet {
        self.step.candidates.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect()
    }

    /// A cell with its candidates: `r1c2 (4 or 7)`.
    pub fn with_options(&self, cell: Cell) -> Message {
        message!("cell-with", cell, digits = or(self.shown_in(cell)))
    }
}

pub(super) const fn digits(mask: u32) -> DigitSet {
    DigitSet::from_bits(mask)
}

pub(super) fn sentences(all: impl IntoIterator<Item: Into<Value>>) -> Value {
    Join::Sentences.of(all)
}

/// `5 from r1c2 and r1c3; 6 from r1c4`.
fn removals(removed: &[Candidate]) -> Value {
    let phrase = |(digits, cells)| message!("loss", digits = and(digits), cells = and(cells));
    Join::Clauses.of(losses(removed).into_iter().map(phrase))
}

/// Some candidates, with digits that have the same cells put together.
pub(super) fn losses(removed: &[Candidate]) -> Vec<(DigitSet, Vec<Cell>)> {
    let cells_of = |digit| removed.iter().filter(move |it| it.digit == digit).map(|it| it.cell);
    let digits = DigitSet::from_iter(removed.iter().map(|it| it.digit));
    let lots = gathered(digits.into_iter().map(|digit| (Vec::from_iter(cells_of(digit)), digit)));
    lots.into_iter().map(|(cells, digits)| (DigitSet::from_iter(digits), cells)).collect()
}

/// The items with their keys, those of one key together, in the order of the first of each.
pub(super) fn gathered<K: PartialEq, T>(
    items: impl IntoIterator<Item = (K, T)>,
) -> Vec<(K, Vec<T>)> {
    let mut lots: Vec<(K, Vec<T>)> = Vec::new();
    for (key, item) in items {
        match lots.iter_mut().find(|lot| lot.0 == key) {
            Some(lot) => lot.1.push(item),
            None => lots.push((key, vec![item])),
        }
    }
    lots
}
