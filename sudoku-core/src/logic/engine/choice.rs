//! Choosing among the players' patterns, once the easier techniques have run out.

use super::candidate_grid::CandidateGrid;
use super::climb::Engine;
use super::deduction::Deduction;
use crate::budget::{GaveUp, Meter};
use crate::logic::players::search::{PatternSearch, SearchCache};
use crate::logic::table::{
    Class, Difficulty, Finder, Pattern, Patterns, Rating, Technique, Techniques,
};

pub(crate) type Choice = (Technique, Deduction);

/// Steps in one band are about as easy. These are the highest ratings of each, in tenths.
const BANDS: [u8; 6] = [56, 68, 73, 76, 79, 90];

/// The bands when a variant is solved by its easiest steps. Those set its level, so no band may
/// span two levels.
const LEVEL_BANDS: [u8; 5] = [56, 68, 72, 75, 90];

/// Last resorts within this many tenths of the easiest one are compared with it.
const LAST_BAND: usize = 3;

/// A step that clears this share of the candidates leads somewhere, so no harder one is looked for.
const ENOUGH: f64 = 0.5;

/// After so many choices that have led to no digit, a hint takes the steps that the last search
/// left over, and makes a new one only when those run out.
const PATIENCE: usize = 2;

#[derive(Clone)]
pub(crate) struct Chooser {
    /// Has the patterns and the last resorts that may be used.
    pub harder: Engine,
    /// Has the basics, with which a step is followed up. Without it, the easiest step is taken.
    pub(super) ahead: Option<Engine>,
    /// Any step of these techniques may be used. Of the others, only steps with a `named` pattern.
    allowed: Techniques,
    named: Patterns,
    /// As [`PatternSearch::start`].
    start: Vec<u32>,
    cap: Rating,
    /// The top of the hardest band that the solve has had to enter, because the easier ones had
    /// no step.
    hardest_needed: Rating,
    /// Whether somebody is waiting for a hint, so that a step left over from the last search is
    /// better than a new search.
    pub(super) is_hurried: bool,
    /// How many cells were empty at the last choice.
    empty_cells: usize,
    /// How many choices have been made since a cell was filled.
    choices_since_a_digit: usize,
    /// The steps that the last search found and that have not been taken.
    pub(super) spares: Vec<Choice>,
}

impl Chooser {
    /// One that takes the easiest step.
    pub fn new(harder: Engine, allowed: Techniques, named: Patterns, cap: Rating) -> Self {
        Self {
            harder,
            ahead: None,
            allowed,
            named,
            start: Vec::new(),
            cap,
            hardest_needed: Rating::MIN,
            is_hurried: false,
            empty_cells: 0,
            choices_since_a_digit: 0,
            spares: Vec::new(),
        }
    }

    /// Makes it judge each step by how much the `basics` clear after it, as the players' method does.
    pub fn looking_ahead(self, basics: Engine, start: Vec<u32>) -> Self {
        Self { ahead: Some(basics), start, ..self }
    }

    /// The step to take in `grid`: the one that opens most for its difficulty.
    pub fn choose(
        &mut self,
        grid: &CandidateGrid,
        meter: &mut Meter,
    ) -> Result<Option<Choice>, GaveUp> {
        let earlier =
            if self.empty_cells == grid.empty_cells() { self.choices_since_a_digit } else { 0 };
        (self.empty_cells, self.choices_since_a_digit) = (grid.empty_cells(), earlier + 1);
        let mut offers = Offers { grid, list: Vec::new() };
        let mut spares = std::mem::take(&mut self.spares);
        let cuts_corners = self.is_hurried && earlier >= PATIENCE;
        spares.retain_mut(|(_, it)| cuts_corners && it.carry_over(grid));
        offers.add(spares, self.ahead.as_mut(), meter)?;
        if offers.list.is_empty() {
            let lowest = if cuts_corners { self.hardest_needed } else { Rating::MIN };
            self.search(&mut offers, lowest, meter)?;
        }
        let Some(best) = offers.best() else { return Ok(None) };
        self.spares = offers.list.into_iter().map(|it| it.choice).collect();
        Ok(Some(self.spares.remove(best)))
    }

    /// Goes up the bands until a step leads somewhere, but only one band past the hardest that the
    /// solve has been seen to need. The bands up to `lowest` are searched as one.
    ///
    /// Where the steps set a variant's level, a short chain through its rules comes before any
    /// pattern of a higher level.
    fn search(
        &mut self,
        offers: &mut Offers<'_>,
        lowest: Rating,
        meter: &mut Meter,
    ) -> Result<(), GaveUp> {
        let (grid, cache) = (offers.grid, &mut SearchCache::new(self.hardest_needed));
        self.harder.restart(grid);
        let (mut floor, mut resorts) = (Rating::MIN, None);
        let bands: &[u8] = if self.ahead.is_none() { &LEVEL_BANDS } else { &BANDS };
        for cap in bands.iter().map(|&it| Rating::from_tenths(it)).filter(|&cap| cap >= lowest) {
            if offers.list.is_empty() {
                self.hardest_needed = self.hardest_needed.max(cap);
            }
            let found = self.patterns(grid, cache, (floor, cap), meter)?;
            offers.add(found, self.ahead.as_mut(), meter)?;
            let is_enough = |best: usize| offers.list[best].gain >= ENOUGH;
            if offers.best().is_some_and(|best| is_enough(best) || floor >= self.hardest_needed) {
                return Ok(());
            }
            floor = cap;
            // Only `LEVEL_BANDS` has a band that ends here.
            if cap == *Difficulty::Expert.ratings().end() {
                if !offers.list.is_empty() {
                    break;
                }
                let found = resorts.insert(self.last_resorts(meter)?);
                if found.iter().any(|it| it.1.rating <= cap) {
                    found.retain(|it| it.1.rating <= cap);
                    break;
                }
            }
        }
        if offers.list.is_empty() {
            let found = resorts.map_or_else(|| self.last_resorts(meter), Ok)?;
            offers.add(found, self.ahead.as_mut(), meter)?;
        }
        Ok(())
    }

    /// The patterns in `grid` that are rated above `floor` and up to `cap`. `harder` must have been
    /// restarted from the same grid.
    pub fn patterns<'g>(
        &mut self,
        grid: &'g CandidateGrid,
        cache: &mut SearchCache<'g>,
        (floor, cap): (Rating, Rating),
        meter: &mut Meter,
    ) -> Result<Vec<Choice>, GaveUp> {
        let cap = cap.min(self.cap);
        let has_rectangles =
            self.harder.rungs.iter().any(|it| it.technique == Technique::Rectangle);
        let mut choices = Vec::new();
        for rung in 0..self.harder.rungs.len() {
            let technique = self.harder.rungs[rung].technique;
            if technique.is_last_resort()
                || technique.base() > cap
                || *technique.ratings().end() <= floor
            {
                continue;
            }
            let mut found = if let Finder::Players(find) = technique.row().finder {
                let mut search = PatternSearch {
                    grid,
                    cache,
                    start: &self.start,
                    ratings: technique.ratings(),
                    floor,
                    cap,
                    only: (!self.allowed.contains(technique)).then_some(self.named),
                    meter,
                    found: Vec::new(),
                };
                find(&mut search)?;
                search.found
            } else {
                self.harder.every(rung, meter)?
            };
            // The scale's rectangles are among ours, which also know their type.
            let is_repeat = |it| has_rectangles && it == Some(Pattern::UniqueRectangle);
            found.retain(|it| floor < it.rating && it.rating <= cap && !is_repeat(it.pattern));
            choices.extend(found.into_iter().map(|it| (technique, it)));
        }
        Ok(choices)
    }

    /// The easiest last resort, and those that are about as easy if there is a choice to make.
    /// Nested chains are so slow that only the shortest is looked for.
    pub fn last_resorts(&mut self, meter: &mut Meter) -> Result<Vec<Choice>, GaveUp> {
        let (mut choices, mut cap) = (Vec::new(), self.cap);
        for rung in 0..self.harder.rungs.len() {
            let technique = self.harder.rungs[rung].technique;
            let is_nested = technique.row().class == Class::Nested;
            if !technique.is_last_resort()
                || technique.base() > cap
                || is_nested && !choices.is_empty()
            {
                continue;
            }
            self.harder.found.wants_all = !is_nested;
            self.harder.search(rung, meter)?;
            for deduction in self.harder.deductions() {
                if self.ahead.is_some() {
                    cap = cap.min(deduction.rating.plus(LAST_BAND));
                }
                choices.push((technique, deduction));
            }
        }
        choices.retain(|it| it.1.rating <= cap);
        Ok(choices)
    }
}

struct Offer {
    choice: Choice,
    /// The share of the candidates that go, by the step and the basic steps that it opens.
    gain: f64,
}

/// The steps on offer in a grid.
struct Offers<'a> {
    grid: &'a CandidateGrid,
    list: Vec<Offer>,
}

impl Offers<'_> {
    fn add(
        &mut self,
        choices: Vec<Choice>,
        mut ahead: Option<&mut Engine>,
        meter: &mut Meter,
    ) -> Result<(), GaveUp> {
        for choice in choices {
            let removals = &choice.1.removals;
            let same = || self.list.iter().find(|it| it.choice.1.removals == *removals);
            let gain = match ahead.as_mut().map(|ahead| (ahead, same())) {
                None => 1.0,
                // The scale's chains place a digit without removing anything.
                Some((_, Some(same))) if !removals.is_empty() => same.gain,
                Some((ahead, _)) => {
                    ahead.grid.copy_from(self.grid);
                    choice.1.apply(&mut ahead.grid);
                    ahead.exhaust(meter)?;
                    1.0 - ahead.grid.candidate_count() as f64 / self.grid.candidate_count() as f64
                }
            };
            self.list.push(Offer { choice, gain });
        }
        Ok(())
    }

    /// The index of the step to take, which is the first of any that are worth the same.
    fn best(&self) -> Option<usize> {
        let worth = |at: usize| {
            // Each tenth of a chain's rating is one more link or cell to follow, and takes a tenth
            // off its worth. Below the chains, a whole point does that.
            let tenths = self.list[at].choice.1.rating.tenths();
            let handicap = tenths.min(64) / 10 + tenths.saturating_sub(64);
            (0..handicap).fold(self.list[at].gain, |worth, _| worth * 0.9)
        };
        (0..self.list.len()).min_by(|&a, &b| worth(b).total_cmp(&worth(a)))
    }
}
