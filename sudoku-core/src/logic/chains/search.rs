//! The way into the search for chains.

use super::groups::LiveCandidates;
use super::memory::{Chains, Workspace};
use crate::budget::{GaveUp, Meter};
use crate::logic::engine::{CandidateGrid, ChainKind, Findings, Reason};
use crate::logic::table::Rating;

impl Chains {
    /// Reports to `out` the best chain of `kind`, or the best for each conclusion.
    pub(crate) fn find(
        &mut self,
        grid: &CandidateGrid,
        kind: ChainKind,
        meter: &mut Meter,
        out: &mut Findings,
    ) -> Result<(), GaveUp> {
        let live = &LiveCandidates::of(grid);
        self.forget_grid();
        self.search(&mut Workspace { grid, live, kind, meter }, out.wants_all, out.cap)?;
        for chain in self.best.chains() {
            let placement = chain.placement().map(|node| (node.cell(), node.digit()));
            if placement.is_none() {
                for victim in self.best.victims(chain, live) {
                    out.remove(grid, [victim / 9], 1 << (victim % 9));
                }
            }
            out.report(Reason::Chain(*chain), chain.rating, 0, placement);
        }
        Ok(())
    }

    pub(super) fn search(
        &mut self,
        space: &mut Workspace<'_>,
        all: bool,
        cap: Rating,
    ) -> Result<(), GaveUp> {
        self.forget();
        self.best.begin(all, cap);
        match space.kind {
            ChainKind::Linear => self.search_lines(space)?,
            _ => self.search_branches(space)?,
        }
        self.best.sort();
        Ok(())
    }
}
