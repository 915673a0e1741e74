//! Statements that are true or false.

use std::ops::Not;

/// A variable or its negation. The largest board has under 22,000 variables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Literal(u16);

impl Literal {
    pub(super) const fn positive(variable: usize) -> Self {
        Self((variable as u16) << 1)
    }

    pub(super) const fn variable(self) -> usize {
        self.index() >> 1
    }

    pub(super) const fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }

    /// Its place in a table that has two entries for each variable.
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
