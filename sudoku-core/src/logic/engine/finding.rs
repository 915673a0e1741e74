//! Deductions in the compact form in which techniques report them.

use std::ops::{ControlFlow, Range};

use super::candidate_grid::{CandidateGrid, Scope};
use super::reason::Reason;
use crate::bits::ones;
use crate::logic::table::Rating;

/// `Break` once enough has been found.
pub(crate) type Flow = ControlFlow<()>;
pub(crate) const GO_ON: Flow = ControlFlow::Continue(());

/// Reports the instances of a fixed pattern. It may skip what lies outside the scope, and strike
/// from the scope whatever it has searched in vain.
pub(crate) type Scan = fn(&CandidateGrid, &mut Scope, &mut Findings) -> Flow;

#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub rating: Rating,
    pub reason: Reason,
    /// A cell and its digit.
    pub placement: Option<(usize, usize)>,
    removals: Range<usize>,
    /// Among findings that are compared, the lowest comes first.
    order: u64,
}

/// Collects what one technique finds. Its buffers are used over and over.
#[derive(Clone)]
pub(crate) struct Findings {
    /// The lowest rating of the technique.
    pub base: Rating,
    pub wants_all: bool,
    /// Findings rated above this are ignored.
    pub cap: Rating,
    list: Vec<Finding>,
    /// Cells and the digits that they lose. Those from `claimed` on belong to a finding that has
    /// not been reported yet.
    removals: Vec<(usize, u32)>,
    claimed: usize,
}

impl Findings {
    pub fn new(wants_all: bool, cap: Rating) -> Self {
        let (list, removals) = (Vec::new(), Vec::new());
        Self { base: Rating::MIN, wants_all, cap, list, removals, claimed: 0 }
    }

    /// Forgets everything, ready for the findings of a technique rated from `base`.
    #[inline]
    pub fn begin(&mut self, base: Rating) {
        self.base = base;
        self.list.clear();
        self.removals.clear();
        self.claimed = 0;
    }

    #[inline]
    pub fn list(&self) -> &[Finding] {
        &self.list
    }

    pub fn removals(&self, finding: &Finding) -> &[(usize, u32)] {
        &self.removals[finding.removals.clone()]
    }

    /// Notes that the next finding takes `digits` out of `cells`, where they have them.
    #[inline]
    pub fn remove(
        &mut self,
        grid: &CandidateGrid,
        cells: impl IntoIterator<Item = usize>,
        digits: u32,
    ) {
        for cell in cells {
            self.note(cell, grid.digits(cell) & digits);
        }
    }

    /// Notes that the next finding takes `digits`, if there are any, out of `cell`.
    #[inline]
    pub fn note(&mut self, cell: usize, digits: u32) {
        if digits != 0 {
            self.removals.push((cell, digits));
        }
    }

    /// Reports a placement.
    #[inline]
    pub fn place(&mut self, cell: usize, digit: usize, reason: Reason) -> Flow {
        self.report(reason, self.base, 0, Some((cell, digit)));
        self.flow()
    }

    /// Reports the removals noted since the last report, if there are any.
    #[inline]
    pub fn eliminate(&mut self, reason: Reason) -> Flow {
        self.report(reason, self.base, 0, None);
        self.flow()
    }

    /// The general form of [`Self::place`] and [`Self::eliminate`].
    #[inline]
    pub fn report(
        &mut self,
        reason: Reason,
        rating: Rating,
        order: u64,
        placement: Option<(usize, usize)>,
    ) {
        let removals = self.claimed..self.removals.len();
        self.claimed = removals.end;
        if rating <= self.cap && (placement.is_some() || !removals.is_empty()) {
            self.list.push(Finding { rating, reason, placement, removals, order });
        }
    }

    #[inline]
    pub fn flow(&self) -> Flow {
        if self.wants_all || self.list.is_empty() { GO_ON } else { Flow::Break(()) }
    }

    /// Puts the findings in their order, which is otherwise that of discovery.
    pub fn sort(&mut self) {
        self.list.sort_by_key(|finding| finding.order);
    }

    #[inline]
    pub fn apply(&self, finding: &Finding, grid: &mut CandidateGrid) {
        grid.apply(self.removals(finding), finding.placement);
    }
}

/// Each candidate of a list of cells and digits.
pub(crate) fn each_candidate(removals: &[(usize, u32)]) -> impl Iterator<Item = (usize, usize)> {
    removals.iter().flat_map(|&(cell, digits)| ones(digits).map(move |digit| (cell, digit)))
}
