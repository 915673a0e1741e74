//! Digits that repeat in a house.

use std::fmt;

use super::{Board, Cell, Digit, DigitSet, House};

/// A digit that stands more than once in a house.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The repeated digit.
    pub digit: Digit,
    /// The house in which it repeats.
    pub house: House,
    /// Every cell of the house that holds it, in reading order.
    pub cells: Vec<Cell>,
}

impl Board {
    /// Every broken rule: rows first, then columns, then boxes.
    pub fn conflicts(&self) -> Vec<Conflict> {
        let mut conflicts = Vec::new();
        if !self.has_conflict() {
            return conflicts;
        }
        for house in self.shape().houses() {
            let cells = self.shape().cells_in(house);
            for digit in cells.clone().filter_map(|cell| self.get(cell)).collect::<DigitSet>() {
                let holders = cells.clone().filter(|&cell| self.get(cell) == Some(digit));
                if holders.clone().nth(1).is_some() {
                    conflicts.push(Conflict { digit, house, cells: holders.collect() });
                }
            }
        }
        conflicts
    }

    /// Whether any digit repeats in a house.
    pub fn has_conflict(&self) -> bool {
        let distinct: usize = self.digits_by_house().as_flattened().iter().map(|s| s.len()).sum();
        distinct != 3 * self.clue_count()
    }

    /// The digits placed in each row, in each column and in each box.
    pub(crate) fn digits_by_house(&self) -> [[DigitSet; super::Shape::MAX_SIDE]; 3] {
        let mut placed = [[DigitSet::EMPTY; _]; 3];
        for (cell, digit) in self.filled() {
            placed[0][cell.row()].insert(digit);
            placed[1][cell.column()].insert(digit);
            placed[2][self.shape().box_of(cell)].insert(digit);
        }
        placed
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} repeats in {}, at ", self.digit, self.house)?;
        for (at, cell) in self.cells.iter().enumerate() {
            let separator = match at {
                0 => "",
                _ if at + 1 == self.cells.len() => " and ",
                _ => ", ",
            };
            write!(f, "{separator}{cell}")?;
        }
        Ok(())
    }
}
