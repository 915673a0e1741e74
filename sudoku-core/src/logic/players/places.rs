//! One digit's places, numbered so that a set of them is one word on any board.

use crate::bits::members;
use crate::budget::{GaveUp, Meter};
use crate::logic::engine::{CandidateGrid, Marks, Part};
use crate::logic::steps::Role;

pub struct Places {
    digit: usize,
    pub cells: Vec<usize>,
    /// The places in each house.
    pub houses: Vec<u128>,
    /// The places that each place sees.
    seen: Vec<u128>,
    /// The places that belong to no way of giving every house the digit. An argument about this
    /// digit alone can remove no others.
    pub impossible: u128,
}

impl Places {
    /// The places of each digit that has some impossible ones. A digit with more than 128 places,
    /// as on a large board that is still nearly empty, is left out.
    pub fn of_each_digit(grid: &CandidateGrid, meter: &mut Meter) -> Result<Vec<Self>, GaveUp> {
        let (geometry, mut all) = (&*grid.geometry, Vec::new());
        for digit in 0..geometry.digits {
            let has_digit = |&cell: &usize| grid.digits(cell) >> digit & 1 != 0;
            let cells: Vec<usize> = (0..geometry.cell_count()).filter(has_digit).collect();
            if cells.len() > 128 {
                continue;
            }
            let mut bits = vec![0u128; geometry.cell_count()];
            cells.iter().enumerate().for_each(|(place, &cell)| bits[cell] = 1 << place);
            let in_house =
                |house| geometry.cells(house, grid.places(house, digit)).map(|it| bits[it]).sum();
            let seen_by = |&cell: &usize| geometry.peers(cell).map(|peer| bits[peer]).sum();
            let (houses, seen) = (geometry.houses().map(in_house), cells.iter().map(seen_by));
            let mut places = Self {
                digit,
                houses: houses.collect(),
                seen: seen.collect(),
                cells,
                impossible: 0,
            };
            places.find_impossible(meter)?;
            all.extend((places.impossible != 0).then_some(places));
        }
        Ok(all)
    }

    pub fn seen_by_all(&self, places: u128) -> u128 {
        members(places).fold(u128::MAX, |seen, place| seen & self.seen[place])
    }

    pub fn seen_by_any(&self, places: u128) -> u128 {
        members(places).fold(0, |seen, place| seen | self.seen[place])
    }

    pub fn marks(&self, places: u128) -> Marks {
        members(places).map(|place| (self.cells[place], 1 << self.digit)).collect()
    }

    pub fn part(&self, role: Role, house: Option<usize>, places: u128) -> Part {
        Part { house, marks: self.marks(places), ..Part::empty(role) }
    }

    fn find_impossible(&mut self, meter: &mut Meter) -> Result<(), GaveUp> {
        let mut possible = 0;
        for place in 0..self.cells.len() {
            if possible >> place & 1 == 0 {
                match self.complete(1 << place, !self.seen[place] & !self.impossible, meter)? {
                    Some(way) => possible |= way,
                    None => self.impossible |= 1 << place,
                }
            }
        }
        Ok(())
    }

    /// Adds places from `open` to `chosen` until every house has the digit, if that can be done.
    fn complete(
        &self,
        chosen: u128,
        open: u128,
        meter: &mut Meter,
    ) -> Result<Option<u128>, GaveUp> {
        meter.spend(self.houses.len() as u64 / 4)?;
        let lacking = self.houses.iter().filter(|&&house| house != 0 && house & chosen == 0);
        let Some(fewest) = lacking.map(|house| house & open).min_by_key(|it| it.count_ones())
        else {
            return Ok(Some(chosen));
        };
        for place in members(fewest) {
            if let Some(way) =
                self.complete(chosen | 1 << place, open & !self.seen[place], meter)?
            {
                return Ok(Some(way));
            }
        }
        Ok(None)
    }
}
