//! What the search for chains works on, and the memory that it reuses.

use std::ops::Range;

use super::best::BestChains;
use super::groups::LiveCandidates;
use super::sweep::Sweep;
use super::trail::{At, Branch, Trail};
use crate::budget::Meter;
use crate::logic::engine::{CandidateGrid, ChainKind, Findings, Reason};

/// What a search runs on.
pub(super) struct Workspace<'a> {
    /// The real grid, for its empty cells. Inside a nested chain its candidates are out of date.
    pub(super) grid: &'a CandidateGrid,
    pub(super) live: &'a LiveCandidates,
    pub(super) kind: ChainKind,
    pub(super) meter: &'a mut Meter,
}

/// The working memory of the search, which is kept from one step to the next.
#[derive(Default)]
pub(crate) struct Chains {
    /// For a caller who only asks what chains remove. A line removes whatever a cycle does.
    pub(crate) skips_cycles: bool,
    pub(super) trail: Trail,
    pub(super) best: BestChains,
    pub(super) inferences: Inferences,
    pub(super) branches: Branches,
    pub(super) sweep: Sweep,
    /// The search for chains within chains.
    pub(super) inner: Option<Box<Chains>>,
}

impl Clone for Chains {
    /// A clone starts empty, since the memory holds nothing that a later search needs.
    fn clone(&self) -> Self {
        Self { skips_cycles: self.skips_cycles, ..Self::default() }
    }
}

impl Chains {
    /// Drops the branches drawn so far.
    pub(super) fn forget(&mut self) {
        self.trail.clear();
        self.inferences.list.clear();
        self.inferences.supposed.clear();
    }

    /// Must be called when the real grid may have other empty cells than last time, because the
    /// supposed grids copy those.
    pub(super) fn forget_grid(&mut self) {
        self.inferences.scratch = None;
        if let Some(inner) = &mut self.inner {
            inner.forget_grid();
        }
    }
}

#[derive(Default)]
pub(super) struct Branches {
    pub drawn: Vec<Branch>,
    /// For each candidate, the index of the branch that assumes it on.
    pub of_candidate: Vec<u16>,
    /// For each node common to some branches, its entry in each.
    pub tips: Vec<[At; 9]>,
    pub offered: u32,
    /// The ancestry that was last collected.
    pub ancestry: Vec<At>,
    pub signatures: Vec<u64>,
}

/// One use of a pattern or an inner chain.
#[derive(Clone)]
pub(super) struct Inference {
    pub reason: Reason,
    /// The index of the supposed grid in which it holds.
    pub grid: usize,
    /// The entries of its branch up to then.
    pub earlier: Range<At>,
    /// A range of the trail's further parents; none for a chain that has not been retraced.
    pub parents: Option<Range<usize>>,
    /// Equal for inner chains with the same nodes.
    pub signature: u64,
}

#[derive(Default)]
pub(super) struct Inferences {
    pub list: Vec<Inference>,
    pub supposed: Vec<LiveCandidates>,
    pub scratch: Option<Box<(CandidateGrid, Findings)>>,
    pub victims: Vec<usize>,
}
