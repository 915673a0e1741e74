//! What to guess next: a digit of a cell, or a place for a digit in a house.
//!
//! A cell's score is how much it has had to do with dead ends, times how much guessing there has
//! led to. The choice with the highest score for its number of options is taken.

use super::model::{Narrower, RuleModel};
use super::nogoods::CellLiteral;
use crate::bits::ones;
use crate::board::geometry::CellSet;

/// What the first dead end adds to a weight, which starts near 1.
const FIRST_REWARD: f32 = 4.0;
/// Each dead end counts this many times the one before.
const RECENCY: f32 = 1.001;
/// Weights are scaled down by this when the reward reaches it, and kept above its inverse.
const WEIGHT_RANGE: f32 = 1e12;

/// A guess's impact is the number of changes that follow, up to this. A dead end counts in full.
const FULL_IMPACT: f32 = 70.0;
const FIRST_IMPACT: f32 = 40.0;
/// A cell's impact is the mean of about this many guesses.
const IMPACT_MEMORY: f32 = 10.0;

/// The low bits of a rank, which hold the cell.
const CELL_BITS: u32 = 1023;

#[derive(Clone)]
pub(super) struct CellGuide {
    weights: Vec<f32>,
    reward: f32,
    /// For each cell, a mean and how many guesses it rests on.
    impacts: Vec<f32>,
    samples: Vec<f32>,
    /// Sums are about cells' values. Without them, it pays to follow one digit at a time.
    prefers_places: bool,
}

impl CellGuide {
    pub fn new(model: &RuleModel) -> Self {
        let count = model.cell_count();
        let links = |cell| model.peers[cell].len() + 2 * model.pairs.count_from(cell);
        let mut weights: Vec<_> = (0..count as u16).map(|cell| links(cell) as f32 / 20.0).collect();
        let mut summed = 0;
        for constraint in &model.constraints {
            if !constraint.is_of_houses() && !matches!(constraint, Narrower::Pairs(_)) {
                let cells = constraint.cells();
                cells
                    .iter()
                    .for_each(|&cell| weights[usize::from(cell)] += 3.0 / cells.len() as f32);
                if !matches!(constraint, Narrower::Cage(cage) if !cage.has_total()) {
                    summed += cells.len();
                }
            }
        }
        Self {
            weights,
            reward: FIRST_REWARD,
            impacts: vec![FIRST_IMPACT; count],
            samples: vec![1.0; count],
            prefers_places: summed < count / 4,
        }
    }

    /// Notes that a guess in `cell` led to so many `changes`, or with `None` to a dead end.
    pub fn note_impact(&mut self, cell: u16, changes: Option<usize>) {
        let cell = usize::from(cell);
        let impact = changes.map_or(FULL_IMPACT, |it| FULL_IMPACT.min(it as f32));
        self.samples[cell] = IMPACT_MEMORY.min(self.samples[cell] + 1.0);
        self.impacts[cell] += (impact - self.impacts[cell]) / self.samples[cell];
    }

    /// Draws the search toward the cells that led to a dead end.
    pub fn blame(&mut self, cells_involved: CellSet) {
        cells_involved.iter().for_each(|cell| self.weights[cell] += self.reward);
        self.reward *= RECENCY;
        if self.reward > WEIGHT_RANGE {
            self.reward /= WEIGHT_RANGE;
            self.weights
                .iter_mut()
                .for_each(|it| *it = (*it / WEIGHT_RANGE).max(1.0 / WEIGHT_RANGE));
        }
    }

    /// A digit for an open cell; `None` if every cell is fixed.
    #[inline(always)]
    pub fn choose(
        &self,
        masks: &[u32],
        model: &RuleModel,
        work: &mut usize,
    ) -> Option<CellLiteral> {
        // Positive floats order as their bits do, and one integer maximum vectorises.
        let (mut best, mut tag) = (0, CELL_BITS);
        for ((&mask, &weight), &impact) in masks.iter().zip(&self.weights).zip(&self.impacts) {
            let size = mask.count_ones() as i32 as f32;
            let rank = (weight * impact / size).to_bits() & !CELL_BITS | tag;
            best = best.max(rank as i32 & -i32::from(size > 1.0));
            tag -= 1;
        }
        *work += masks.len();
        let cell = (best != 0).then_some((CELL_BITS - (best as u32 & CELL_BITS)) as u16)?;
        let (mask, score) = (masks[usize::from(cell)], f32::from_bits(best as u32));
        let place = match self.prefers_places {
            true => self.best_place(masks, model, score / 2.0, 3, work),
            false if mask.count_ones() > 2 => self.best_place(masks, model, score, 2, work),
            false => None,
        };
        // If the lowest digit fails, the cell's lower bound rises, which sums notice. Any other
        // digit would only leave a gap.
        Some(place.unwrap_or(CellLiteral { cell, digits: mask & mask.wrapping_neg() }))
    }

    /// The best place of the best digit that has at most `most` places in a house, which is 2 or
    /// 3, if it scores over `bar`.
    #[inline(always)]
    fn best_place(
        &self,
        masks: &[u32],
        model: &RuleModel,
        mut bar: f32,
        most: usize,
        work: &mut usize,
    ) -> Option<CellLiteral> {
        let mut best = None;
        let score = |cell: u16| self.weights[usize::from(cell)] * self.impacts[usize::from(cell)];
        for constraint in &model.constraints {
            let Narrower::House(cells) = constraint else { break };
            // The digits with more places than 0, 1, 2 and 3, and those of a cell that scores well.
            let (mut over, mut promising) = ([0; 4], 0);
            for &cell in cells {
                let mask = masks[usize::from(cell)];
                over = [
                    over[0] | mask,
                    over[1] | over[0] & mask,
                    over[2] | over[1] & mask,
                    over[3] | over[2] & mask,
                ];
                promising |= if score(cell) > 2.0 * bar { mask } else { 0 };
            }
            *work += 3 * cells.len();
            for digit in ones(promising & over[1] & !over[most]) {
                let (mut sum, mut top) = (0.0, 0);
                for &cell in cells {
                    let own = score(cell) * (masks[usize::from(cell)] >> digit & 1) as i32 as f32;
                    (sum, top) = (sum + own, top.max(own.to_bits() & !CELL_BITS | u32::from(cell)));
                }
                *work += 3 * cells.len();
                let count = (2 + (over[2] >> digit & 1)) as f32;
                if sum / (count * count) > bar {
                    bar = sum / (count * count);
                    best = Some(CellLiteral { cell: (top & CELL_BITS) as u16, digits: 1 << digit });
                }
            }
        }
        best
    }
}
