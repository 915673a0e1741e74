//! The phrases that every argument uses.

use crate::bits::{members, ones};
use crate::board::geometry::Geometry;
use crate::board::{Alphabet, Candidate, Cell, Digit, DigitSet, House};
use crate::lists::{and, or};
use crate::logic::steps::{Group, Role, Step};

/// The phrases of which one step's sentences are made.
pub(super) struct Words<'a> {
    pub step: &'a Step,
    pub alphabet: Alphabet,
}

impl<'a> Words<'a> {
    pub fn new(step: &'a Step, alphabet: Alphabet) -> Self {
        Self { step, alphabet }
    }

    /// The closing sentence: `So r1c2 is 4.` or `Remove 5 from r1c2 and r1c3.`
    pub fn result(&self) -> String {
        if let Some(&Candidate { cell, digit }) = self.step.placements.first() {
            return format!("So {cell} is {}.", self.symbol(digit));
        }
        let phrase = |(digits, cells): &(DigitSet, _)| {
            format!("{} from {}", and(self.digits(digits.bits())), and(cells))
        };
        format!("Remove {}.", self.losses().iter().map(phrase).collect::<Vec<_>>().join("; "))
    }

    /// The eliminations, with digits that leave the same cells put together.
    pub fn losses(&self) -> Vec<(DigitSet, Vec<Cell>)> {
        let mut groups: Vec<(DigitSet, Vec<Cell>)> = Vec::new();
        for digit in self.step.eliminations.iter().map(|it| it.digit).collect::<DigitSet>() {
            let losers = self.step.eliminations.iter().filter(|it| it.digit == digit);
            let cells: Vec<Cell> = losers.map(|it| it.cell).collect();
            match groups.iter_mut().find(|group| group.1 == cells) {
                Some(group) => group.0.insert(digit),
                None => groups.push((digit.into(), cells)),
            }
        }
        groups
    }

    pub fn groups(&self, role: Role) -> impl Iterator<Item = &'a Group> + use<'a> {
        self.step.groups.iter().filter(move |group| group.role == role)
    }

    pub fn digits_of(&self, group: &Group) -> String {
        and(self.digits(digit_set(group)))
    }

    pub fn symbol(&self, digit: Digit) -> String {
        self.alphabet.symbol(self.step.shape, digit).to_string()
    }

    pub fn digit(&self, index: usize) -> String {
        self.symbol(Digit::from_index(index))
    }

    pub fn digits(&self, mask: u32) -> impl Iterator<Item = String> {
        ones(mask).map(|index| self.digit(index))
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
    pub fn shown_in(&self, cell: Cell) -> u32 {
        let here = self.step.candidates.iter().filter(|it| it.cell == cell);
        here.map(|it| it.digit).collect::<DigitSet>().bits()
    }

    /// A cell with its candidates: `r1c2 (4 or 7)`.
    pub fn with_options(&self, cell: Cell) -> String {
        format!("{cell} ({})", or(self.digits(self.shown_in(cell))))
    }
}

pub(super) fn digit_set(group: &Group) -> u32 {
    group.candidates.iter().map(|it| it.digit).collect::<DigitSet>().bits()
}
