//! Digits that repeat in a house.

use super::geometry::{Geometry, MAX_HOUSES};
use super::{Board, Cell, Digit, DigitSet, House, Shape};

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
    pub(crate) shape: Shape,
}

impl Board {
    /// Every digit that repeats in a house, in the order of the [`houses`](Self::houses).
    pub fn conflicts(&self) -> Vec<Conflict> {
        let (shape, mut conflicts) = (self.shape(), Vec::new());
        if !self.has_conflict() {
            return conflicts;
        }
        for (house, cells) in self.houses() {
            let cells = cells.iter().copied();
            for digit in cells.clone().filter_map(|cell| self.get(cell)).collect::<DigitSet>() {
                let holders = cells.clone().filter(|&cell| self.get(cell) == Some(digit));
                // Overlapping grids may have the same line.
                let is_told = |it: &Conflict| {
                    it.house.kind() == house.kind() && it.cells.iter().copied().eq(holders.clone())
                };
                if holders.clone().nth(1).is_some()
                    && !(shape.is_overlapping() && conflicts.iter().any(is_told))
                {
                    conflicts.push(Conflict { digit, house, cells: holders.collect(), shape });
                }
            }
        }
        conflicts
    }

    /// Whether any digit repeats in a house.
    pub fn has_conflict(&self) -> bool {
        if self.is_variant() {
            return self.houses().iter().any(|(_, cells)| {
                let digits = cells.iter().filter_map(|&cell| self.get(cell));
                digits.clone().count() != digits.collect::<DigitSet>().len()
            });
        }
        let distinct: u32 = self.digits_by_house().iter().map(|held| held.count_ones()).sum();
        distinct as usize != 3 * self.clue_count()
    }

    /// For each house of the board's shape, the digits placed in it, with bit 0 for digit 1.
    #[inline]
    pub(crate) fn digits_by_house(&self) -> [u32; MAX_HOUSES] {
        let (geometry, mut held) = (Geometry::of(self.shape()), [0; _]);
        for (cell, &value) in self.values().iter().enumerate() {
            geometry.homes(cell).into_iter().for_each(|house| held[house] |= 1 << value >> 1);
        }
        held
    }
}
