//! Climbing a ladder: try its techniques in order, and take the first that finds anything.

use super::candidate_grid::{CandidateGrid, Scope};
use super::deduction::Deduction;
use super::finding::{Finding, Findings};
use super::reason::Reason;
use crate::budget::{GaveUp, Meter};
use crate::logic::answers::ending::Ending;
use crate::logic::chains::Chains;
use crate::logic::table::{Finder, Pattern, Rating, Technique, Techniques};
use crate::logic::variant::{RuleScan, rule_chains};

/// A technique on a ladder.
#[derive(Clone)]
pub(crate) struct Rung {
    pub technique: Technique,
    /// The least rating of its steps.
    rating: Rating,
    /// The houses and digits that have changed since it last searched them in vain.
    unscanned: Scope,
    /// Lets it skip a variant's unchanged constraints: see [`RuleScan::fruitless`].
    fruitless: Vec<u64>,
}

/// A grid, and the ladder of techniques that is tried on it.
#[derive(Clone)]
pub(crate) struct Engine {
    pub grid: CandidateGrid,
    pub rungs: Vec<Rung>,
    /// The technique that was tried last, and what it found.
    pub technique: Technique,
    pub found: Findings,
    pub chains: Chains,
    /// Scratch space for a [`RuleScan`].
    masks: Vec<u32>,
}

impl Engine {
    /// Steps rated above `cap` are passed over.
    pub fn new(grid: CandidateGrid, ladder: impl Iterator<Item = Technique>, cap: Rating) -> Self {
        let mut rungs = Vec::with_capacity(Technique::ALL.len());
        let rung = |technique, rating| Rung {
            technique,
            rating,
            unscanned: Scope::default(),
            fruitless: Vec::new(),
        };
        let usable = ladder.filter(|it| it.exists_in(&grid));
        if grid.variant.is_some() {
            let ratings = |it: Technique| it.rungs_on_a_variant(grid.needs_marks());
            rungs.extend(usable.flat_map(|it| ratings(it).map(move |rating| rung(it, rating))));
            rungs.sort_by_key(|rung| rung.rating);
        } else {
            rungs.extend(usable.map(|it| rung(it, it.base())));
        }
        let (technique, mut found) = (Technique::LastValue, Findings::new(false, cap));
        found.begin(technique.base());
        let mut engine =
            Self { grid, rungs, technique, found, chains: Chains::default(), masks: Vec::new() };
        // The direct techniques are for a player with no pencil marks. They go before the cap is
        // applied, or a cap would bring them back and make the puzzle seem easier.
        if engine.grid.needs_marks() {
            engine.drop_short_cuts(|it| it != Technique::LastValue);
        }
        engine.rungs.retain(|rung| rung.rating <= cap);
        engine
    }

    /// Leaves out each of `these` techniques whose work another one on the ladder does.
    pub fn drop_short_cuts(&mut self, these: impl Fn(Technique) -> bool) {
        let all: Techniques = self.rungs.iter().map(|rung| rung.technique).collect();
        let is_covered = |it: Technique| it.long_way().is_some_and(|it| all.contains(it));
        self.rungs.retain(|rung| !(these(rung.technique) && is_covered(rung.technique)));
    }

    /// Tries `these` techniques before the others.
    pub fn prefer(&mut self, these: impl Fn(Technique) -> bool) {
        self.rungs.sort_by_key(|rung| !these(rung.technique));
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
        meter.spend(self.grid.geometry.digits as u64)?;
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
        self.found.begin(self.rungs[rung].rating);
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
            Finder::Rules(find) => {
                let Self { grid, technique, found: out, masks, rungs, .. } = self;
                let Some(constraints) = &grid.variant else { return Ok(()) };
                let (technique, fruitless) = (*technique, &mut rungs[rung].fruitless);
                let mut scan =
                    RuleScan { grid, constraints, technique, out, fruitless, masks, work: 0 };
                _ = find(&mut scan);
                meter.spend((grid.cells().len() + scan.work / 10) as u64)?;
            }
            Finder::RuleChains => rule_chains(&self.grid, &mut self.found, meter)?,
            // The `Chooser` runs these, so that they can share one graph of links.
            Finder::Players(_) => {}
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
        self.grid.copy_from(grid);
        self.rungs.iter_mut().for_each(|it| it.unscanned = Scope::everything(&grid.geometry));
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
