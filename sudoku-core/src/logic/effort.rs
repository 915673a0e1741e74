//! An estimate of how much looking a whole solve takes.

use super::finding::Finding;
use super::grid::Grid;

#[derive(Default)]
pub(super) struct Effort(f64);

impl Effort {
    pub fn note(&mut self, grid: &Grid, _step: &Finding) {
        self.0 += grid.empty_cells() as f64;
    }

    pub fn score(&self) -> u32 {
        self.0.round() as u32
    }
}
