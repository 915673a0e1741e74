//! What a step may use besides houses and peers, each with a plain search for a way to meet it.

use crate::bits::ones;
use crate::board::geometry::Geometry;
use crate::board::{Condition, Test};

pub enum Law {
    Condition(Condition),
    /// The cells of each list hold the same digits.
    SameDigits([Vec<usize>; 2]),
    /// Not all of the cells hold one of these two digits, or there would be a second solution.
    NoSwap(Vec<usize>, u32),
}

impl Law {
    pub fn cells(&self) -> Vec<usize> {
        match self {
            Self::Condition(it) => it.cells.iter().map(|&cell| cell.into()).collect(),
            Self::SameDigits(lists) => lists.concat(),
            Self::NoSwap(cells, _) => cells.clone(),
        }
    }

    /// Tries every way to fill its cells from `digits`, with no digit twice among peers.
    pub fn can_be_met(&self, geometry: &Geometry, digits: &[u32]) -> bool {
        let mut values = vec![0; digits.len()];
        self.search(geometry, &self.cells(), &mut digits.to_vec(), &mut values)
    }

    fn search(
        &self,
        geometry: &Geometry,
        cells: &[usize],
        digits: &mut [u32],
        values: &mut [u8],
    ) -> bool {
        if self.is_broken(geometry, digits, values) {
            return false;
        }
        let blanks = cells.iter().copied().filter(|&cell| values[cell] == 0);
        let Some(cell) = blanks.min_by_key(|&cell| digits[cell].count_ones()) else { return true };
        let before = Vec::from_iter(cells.iter().map(|&it| digits[it]));
        let is_met = ones(digits[cell]).any(|digit| {
            for (&other, &had) in cells.iter().zip(&before) {
                let sees = other != cell && geometry.sees(cell, other);
                digits[other] = if sees { had & !(1 << digit) } else { had };
            }
            (digits[cell], values[cell]) = (1 << digit, digit as u8 + 1);
            self.search(geometry, cells, digits, values)
        });
        values[cell] = 0;
        is_met
    }

    fn is_broken(&self, geometry: &Geometry, digits: &[u32], values: &[u8]) -> bool {
        match self {
            Self::Condition(Condition { cells, test: Test::Sum { weights, total }, .. }) => {
                let mut reach = [0, 0];
                for (&cell, weight) in cells.iter().zip(weights) {
                    let terms = ones(digits[usize::from(cell)]).map(|it| weight * (it as i32 + 1));
                    let Some((least, most)) = terms.clone().min().zip(terms.max()) else {
                        return true;
                    };
                    reach = [reach[0] + least, reach[1] + most];
                }
                !(reach[0]..=reach[1]).contains(total)
            }
            Self::Condition(condition) => condition.fault(values, geometry.digits as u8).is_some(),
            Self::SameDigits([a, b]) => [(a, b), (b, a)].into_iter().any(|(own, other)| {
                (0..geometry.digits).any(|digit| {
                    let held = own.iter().filter(|&&it| digits[it] == 1 << digit).count();
                    held > other.iter().filter(|&&it| digits[it] >> digit & 1 != 0).count()
                })
            }),
            Self::NoSwap(cells, pair) => cells.iter().all(|&cell| digits[cell] & !pair == 0),
        }
    }
}
