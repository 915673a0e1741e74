//! Climbing a ladder: try its techniques in order, and take the first that finds anything.

use super::candidate_grid::{CandidateGrid, Scope};
use super::chains::Chains;
use super::deduction::Deduction;
use super::ending::Ending;
use super::finding::{Finding, Findings};
use super::pattern::Pattern;
use super::rating::Rating;
use super::reason::Reason;
use super::row::Finder;
use super::technique::Technique;
use crate::board::PuzzleRef;
use crate::budget::{GaveUp, Meter};

/// A technique on a ladder.
pub(super) struct Rung {
    pub technique: Technique,
    /// What has changed since it last found nothing there.
    unscanned: Scope,
}

pub(super) struct Engine {
    pub grid: CandidateGrid,
    pub rungs: Vec<Rung>,
    /// The technique that was tried last, and what it found.
    pub technique: Technique,
    pub found: Findings,
    pub chains: Chains,
}

impl Engine {
    /// Steps rated above `cap` are passed over.
    pub fn new(
        puzzle: PuzzleRef<'_>,
        ladder: impl Iterator<Item = Technique>,
        cap: Rating,
    ) -> Self {
        let usable = ladder.filter(|it| it.exists_on(puzzle.shape()) && it.base() <= cap);
        let mut rungs = Vec::with_capacity(Technique::ALL.len());
        rungs.extend(usable.map(|technique| Rung { technique, unscanned: Scope::default() }));
        Self {
            grid: CandidateGrid::new(puzzle),
            rungs,
            technique: Technique::LastValue,
            found: Findings::new(false, cap),
            chains: Chains::default(),
        }
    }

    pub fn is_solved(&self) -> bool {
        self.grid.empty_cells() == 0
    }

    /// Leaves in `found` what the first fruitful technique finds, and tells whether there is one.
    #[inline]
    pub fn advance(&mut self, meter: &mut Meter) -> Result<bool, GaveUp> {
        if self.is_solved() {
            return Ok(false);
        }
        meter.spend(self.grid.geometry.side as u64)?;
        for rung in 0..self.rungs.len() {
            self.search(rung, meter)?;
            if !self.found.list().is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// [`Self::advance`], for callers that go on to the end and say how it came.
    #[inline]
    pub fn advance_or_end(&mut self, meter: &mut Meter) -> Option<Ending> {
        match self.advance(meter) {
            Ok(true) => None,
            Ok(false) => Some(if self.is_solved() { Ending::Solved } else { Ending::Stuck }),
            Err(reason) => Some(Ending::GaveUp(reason)),
        }
    }

    /// Leaves in `found` what the technique on `rung` finds.
    #[inline]
    pub fn search(&mut self, rung: usize, meter: &mut Meter) -> Result<(), GaveUp> {
        self.technique = self.rungs[rung].technique;
        self.found.begin(self.technique.base());
        // Whether a finder ran to its end matters only inside it.
        match self.technique.row().finder {
            Finder::Lookup(find) => _ = find(&self.grid, &mut self.found),
            Finder::Scan(find) => {
                meter.spend(self.grid.geometry.cell_count() as u64)?;
                let changes = self.grid.take_changes();
                if changes.houses != 0 {
                    self.rungs.iter_mut().for_each(|it| it.unscanned.widen(changes));
                }
                _ = find(&self.grid, &mut self.rungs[rung].unscanned, &mut self.found);
            }
            Finder::Chains(kinds) => {
                meter.spend(self.grid.geometry.cell_count() as u64)?;
                for &kind in kinds {
                    if self.found.list().is_empty() {
                        self.chains.find(&self.grid, kind, meter, &mut self.found)?;
                    }
                }
            }
            // These need more than a grid, and are run by the `Chooser` or a variant's engine.
            Finder::Players(_) | Finder::Variant => {}
        }
        Ok(())
    }

    /// All that the technique on `rung` finds.
    pub fn every(&mut self, rung: usize, meter: &mut Meter) -> Result<Vec<Deduction>, GaveUp> {
        self.found.wants_all = true;
        self.search(rung, meter)?;
        Ok(self.deductions().collect())
    }

    pub fn deductions(&self) -> impl Iterator<Item = Deduction> {
        self.found.list().iter().map(|finding| Deduction::of(finding, &self.found))
    }

    /// Takes at once all the steps of the first fruitful technique, and tells whether there is one.
    #[inline]
    pub fn take_all(&mut self, meter: &mut Meter) -> Result<bool, GaveUp> {
        self.found.wants_all = true;
        let has_found = self.advance(meter)?;
        for finding in self.found.list().iter().filter(|_| has_found) {
            self.found.apply(finding, &mut self.grid);
        }
        Ok(has_found)
    }

    /// Takes steps until there are none.
    pub fn exhaust(&mut self, meter: &mut Meter) -> Result<(), GaveUp> {
        while self.take_all(meter)? {}
        Ok(())
    }

    /// Goes on from `grid`, of which nothing counts as scanned.
    pub fn restart(&mut self, grid: &CandidateGrid) {
        self.grid.clone_from(grid);
        self.rungs.iter_mut().for_each(|it| it.unscanned = Scope::everything(grid.geometry));
    }

    /// The step to take, after [`Self::advance`] has found one.
    #[inline]
    pub fn best(&self) -> &Finding {
        &self.found.list()[0]
    }

    #[inline]
    pub fn take_best(&mut self) {
        self.found.apply(&self.found.list()[0], &mut self.grid);
    }

    pub fn pattern_of_best(&mut self, meter: &mut Meter) -> Result<Option<Pattern>, GaveUp> {
        Ok(match self.best().reason {
            Reason::Chain(chain) => {
                self.chains.name(&self.grid, &chain, meter)?.map(|named| named.0)
            }
            reason => reason.pattern(),
        })
    }
}
