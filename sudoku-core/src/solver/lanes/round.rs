//! One round: turn the words into planes, sweep while it pays, and turn them back.

use fearless_simd::prelude::*;

use super::planes::{Plane, Planes};

/// The lanes that need attention after a round. The rest are still making progress.
pub(super) struct RoundEnd {
    pub solved: Plane,
    pub dead: Plane,
    pub stalled: Plane,
}

impl Planes {
    #[inline(always)]
    pub fn round<S: Simd>(&mut self, simd: S, busy: Plane) -> RoundEnd {
        // Changing form costs about as much as two sweeps, so let the waiting lanes pile up first.
        let few = busy.count() * 2 / 5;
        let busy = busy.get(simd);
        let mut alive = busy;

        self.transpose(simd);
        self.census::<S, true>(simd);
        let (solved, stalled) = loop {
            alive &= !self.sweep(simd);
            let census = self.census::<S, false>(simd);
            alive &= !census.has_empty_cell;
            // A sweep checks only the cells that were filled before it began, so even a full grid
            // must come through one unmoved.
            let still = alive & !census.moved;
            let (solved, stalled) = (still & census.all_claimed, still & census.any_open);
            if Plane::of(alive & !(solved | stalled)).count() <= few {
                break (solved, stalled);
            }
        };
        if stalled.simd_ne(0).any_true() {
            self.choose_guesses(simd);
        }
        self.transpose(simd);

        let dead = Plane::of(busy & !alive);
        RoundEnd { solved: Plane::of(solved), dead, stalled: Plane::of(stalled) }
    }
}
