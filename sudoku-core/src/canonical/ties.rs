//! Keeping the arrangements whose latest row is the least.

use std::mem;

use super::arrangement::Arrangement;

/// The labels of one row of an isomorph, packed so that rows compare as numbers. Cells not yet
/// written count as blank, so a partial row is a lower bound.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RowText(u64);

impl RowText {
    const ABOVE_ALL: Self = Self(u64::MAX);

    pub fn with(self, place: usize, label: u8) -> Self {
        Self(self.0 | u64::from(label) << (4 * (8 - place)))
    }
}

/// The arrangements whose latest row is the least seen.
pub(super) struct Ties {
    least: RowText,
    arrangements: Vec<Arrangement>,
}

impl Ties {
    pub fn new() -> Self {
        Self { least: RowText::ABOVE_ALL, arrangements: Vec::with_capacity(32) }
    }

    pub fn beat(&self, text: RowText) -> bool {
        self.least < text
    }

    /// Adds an arrangement that the ties do not beat.
    pub fn add(&mut self, text: RowText, arrangement: Arrangement) {
        if text < self.least {
            self.least = text;
            self.arrangements.clear();
        }
        self.arrangements.push(arrangement);
    }

    /// Hands the arrangements over, and starts afresh for the next row.
    pub fn move_to(&mut self, parents: &mut Vec<Arrangement>) {
        mem::swap(&mut self.arrangements, parents);
        self.arrangements.clear();
        self.least = RowText::ABOVE_ALL;
    }
}
