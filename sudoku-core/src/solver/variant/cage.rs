//! Cells with distinct digits that have a total, or are one of some sets.

use fearless_simd::Simd;

use super::combinations::{Masks, add_up_to, fit_one_of};
use super::digits::{is_fixed, lowest};
use super::trail::{Culprit, NarrowingTrail};
use crate::bits::ones;
use crate::board::geometry::CellSet;

pub(super) enum CageGoal {
    Total(i32),
    /// Its digits are one of these sets, such as the runs of its length.
    OneOf(Vec<[u32; 8]>),
}

pub(super) struct Cage {
    pub cells: Vec<u16>,
    goal: CageGoal,
    /// The cells outside that see several of `cells`, and a bit for each of those that they see.
    onlookers: Vec<(u32, Vec<u16>)>,
}

impl Cage {
    pub fn new(cells: Vec<u16>, goal: CageGoal, peers: &[CellSet]) -> Self {
        let (mut once, mut twice) = (CellSet::default(), CellSet::default());
        for &cell in &cells {
            twice |= once & peers[usize::from(cell)];
            once |= peers[usize::from(cell)];
        }
        let mut onlookers: Vec<(u32, Vec<u16>)> = Vec::new();
        for other in (twice - cells.iter().copied().collect()).iter() {
            let sees = |(at, &cell)| u32::from(peers[other].has(cell)) << at;
            let seen = cells.iter().enumerate().map(sees).sum();
            match onlookers.iter_mut().find(|alike| alike.0 == seen) {
                Some((_, alike)) => alike.push(other as u16),
                None => onlookers.push((seen, vec![other as u16])),
            }
        }
        Self { cells, goal, onlookers }
    }

    pub fn has_total(&self) -> bool {
        matches!(self.goal, CageGoal::Total(_))
    }

    #[inline(always)]
    pub fn narrow<S: Simd>(
        &self,
        simd: S,
        reason: Culprit,
        trail: &mut NarrowingTrail,
    ) -> Result<(), Culprit> {
        let mut masks = Masks::default();
        let masks = &mut masks[..self.cells.len()];
        let (mut open, mut sum) = (0, 0);
        for (mask, &cell) in masks.iter_mut().zip(&self.cells) {
            *mask = trail.grid[cell];
            open |= if is_fixed(*mask) { 0 } else { *mask };
            sum += lowest(*mask);
        }
        trail.work += 5 * masks.len();
        let certain = match &self.goal {
            CageGoal::Total(total) if open == 0 => (sum == *total).then_some(0),
            CageGoal::Total(total) => add_up_to(simd, masks, *total, &mut trail.work),
            CageGoal::OneOf(sets) => fit_one_of(simd, masks, sets, &mut trail.work),
        };
        let certain = certain.ok_or(reason)? & open;

        for (&cell, &mask) in self.cells.iter().zip(masks.iter()) {
            trail.keep(cell, mask, reason);
        }

        // A digit that the cage must hold leaves the cells that see all its places.
        for digit in ones(certain) {
            let mut places = 0;
            for (at, mask) in masks.iter().enumerate() {
                places |= (mask >> digit & 1) << at;
            }
            trail.work += 10 + 2 * self.onlookers.len();
            if is_fixed(places) {
                continue;
            }
            for (seen, cells) in &self.onlookers {
                if places & !seen == 0 {
                    trail.work += 10 + 2 * cells.len();
                    trail.keep_in_all(cells, !(1 << digit), reason);
                }
            }
        }
        Ok(())
    }
}
