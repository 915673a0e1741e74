//! The steps from a grid, by either method: the next one, or all that are on offer.

use std::collections::BTreeSet;

use super::candidate_grid::CandidateGrid;
use super::choice::{Choice, Chooser};
use super::climb::Engine;
use super::deduction::Deduction;
use super::finding::{Finding, each_candidate};
use super::prune;
use crate::budget::{GaveUp, Meter};
use crate::lists::sorted;
use crate::logic::answers::ending::Ending;
use crate::logic::players::search::SearchCache;
use crate::logic::steps::{Described, Description};
use crate::logic::table::{Class, Rating, Technique};

#[derive(Clone)]
pub(crate) struct Stepper {
    /// Has the techniques whose first step is taken: the whole scale, or the players' basics.
    pub engine: Engine,
    /// Has the harder ones, for the players' method and on a variant.
    pub chooser: Option<Chooser>,
    /// Whether steps show their ratings, which the scale has only for the classic 9x9.
    pub shows_ratings: bool,
}

impl Stepper {
    /// Takes the next step, or says why there is none.
    pub fn step(&mut self, meter: &mut Meter) -> Result<Described, Ending> {
        let engine = &mut self.engine;
        let choice = match (engine.advance_or_end(meter), &mut self.chooser) {
            (None, _) => (engine.technique, Deduction::of(engine.best(), &engine.found)),
            (Some(Ending::Stuck), Some(chooser)) => {
                chooser.choose(&engine.grid, meter).map_err(Ending::GaveUp)?.ok_or(Ending::Stuck)?
            }
            (Some(ending), _) => return Err(ending),
        };
        let described = self.describe(&choice).map_err(Ending::GaveUp)?;
        choice.1.apply(&mut self.engine.grid);
        Ok(described)
    }

    /// Every step that can be taken at once.
    pub fn all(&mut self, meter: &mut Meter) -> Result<Vec<Described>, GaveUp> {
        let (mut choices, mut outcomes) = (Vec::new(), BTreeSet::new());
        for rung in 0..self.engine.rungs.len() {
            let technique = self.engine.rungs[rung].technique;
            let is_forcing = matches!(technique.row().class, Class::Forcing | Class::Nested);
            if self.engine.is_solved() || is_forcing && !choices.is_empty() {
                break;
            }
            for deduction in self.engine.every(rung, meter)? {
                let removed = sorted(each_candidate(&deduction.removals));
                if outcomes.insert((deduction.placement, removed)) {
                    choices.push((technique, deduction));
                }
            }
        }
        if let Some(chooser) = self.chooser.as_mut().filter(|_| !self.engine.is_solved()) {
            chooser.harder.restart(&self.engine.grid);
            let (cache, ratings) = (&mut SearchCache::new(Rating::MAX), (Rating::MIN, Rating::MAX));
            let mut patterns = chooser.patterns(&self.engine.grid, cache, ratings, meter)?;
            if choices.is_empty() && patterns.is_empty() {
                patterns = chooser.last_resorts(meter)?;
            }
            add_what_is_new(&mut choices, patterns);
        }
        choices.iter().map(|choice| self.describe(choice)).collect()
    }

    /// Says that somebody is waiting, so that a quick step is better than the best one.
    pub fn hurry(&mut self) {
        self.chooser.iter_mut().for_each(|chooser| chooser.is_hurried = true);
    }

    /// Takes the easiest step each time, and says how that ended. `note` hears of each step before
    /// it is taken, with whether it places a digit.
    #[inline]
    pub fn climb(
        &mut self,
        meter: &mut Meter,
        mut note: impl FnMut(&CandidateGrid, Technique, Rating, bool),
    ) -> Ending {
        loop {
            let engine = &mut self.engine;
            match engine.advance_or_end(meter) {
                None => {
                    let Finding { rating, placement, .. } = *engine.best();
                    note(&engine.grid, engine.technique, rating, placement.is_some());
                    engine.take_best();
                }
                Some(Ending::Stuck) => match self.take_harder(meter, &mut note) {
                    Ok(true) => {}
                    Ok(false) => return Ending::Stuck,
                    Err(reason) => return Ending::GaveUp(reason),
                },
                Some(ending) => return ending,
            }
        }
    }

    /// Takes the chooser's step, and tells whether there is one. The other steps of the same search
    /// are of the same level, so they are taken too, but `note` hears only of the first.
    pub fn take_harder(
        &mut self,
        meter: &mut Meter,
        note: impl FnOnce(&CandidateGrid, Technique, Rating, bool),
    ) -> Result<bool, GaveUp> {
        let (grid, Some(chooser)) = (&mut self.engine.grid, &mut self.chooser) else {
            return Ok(false);
        };
        let Some((technique, easiest)) = chooser.choose(grid, meter)? else { return Ok(false) };
        note(grid, technique, easiest.rating, easiest.placement.is_some());
        easiest.apply(grid);
        chooser.spares.drain(..).for_each(|(_, other)| other.apply(grid));
        Ok(true)
    }

    /// The steps to the end, or up to the first that is rated above `ceiling`, which counts as stuck.
    pub fn path_under(&mut self, ceiling: Rating, meter: &mut Meter) -> (Vec<Described>, Ending) {
        let (start, mut steps) = (&self.engine.grid.clone(), Vec::new());
        let ending = loop {
            match self.step(meter) {
                Ok(taken) if taken.step.hardness > ceiling => break Ending::Stuck,
                Ok(taken) => steps.push(taken),
                Err(ending) => break ending,
            }
        };
        if let Some(Chooser { ahead, .. }) = self.chooser.take_if(|_| ending == Ending::Solved) {
            // A path that there was no time to shorten still solves the puzzle.
            let shorter = ahead.and_then(|mut ahead| {
                let is_basic = |it: Technique| it.row().class == Class::Basic;
                self.without_idle_steps(&mut ahead, is_basic, start, &steps, meter).ok()?
            });
            steps = prune::needed_steps(&start.geometry, shorter.unwrap_or(steps));
        }
        (steps, ending)
    }

    /// The steps to the end, with routine done first, and as few others as the solve can do with.
    pub fn walk(&mut self, meter: &mut Meter) -> (Vec<Described>, Ending) {
        self.engine.prefer(Technique::is_routine);
        let start = &self.engine.grid.clone();
        let (steps, ending) = self.path_under(Rating::MAX, meter);
        if ending != Ending::Solved {
            return (steps, ending);
        }
        self.engine.rungs.retain(|rung| rung.technique.is_routine());
        let routine = &mut self.engine.clone();
        let shorter = self.without_idle_steps(routine, Technique::is_routine, start, &steps, meter);
        (prune::needed_steps(&start.geometry, shorter.ok().flatten().unwrap_or(steps)), ending)
    }

    fn describe(&mut self, (technique, deduction): &Choice) -> Result<Described, GaveUp> {
        let (Engine { grid, chains, .. }, shows_rating) = (&mut self.engine, self.shows_ratings);
        Description { grid, technique: *technique, deduction, shows_rating }.describe(chains)
    }
}

/// Adds to `basics` each of `patterns` that removes something which no basic step does, nor an
/// easier step of its own name, and puts the easiest first.
fn add_what_is_new(basics: &mut Vec<Choice>, mut patterns: Vec<Choice>) {
    let basic = sorted(basics.iter().flat_map(|it| each_candidate(&it.1.removals)));
    let mut removed = BTreeSet::new();
    patterns.sort_by_key(|(_, it)| it.rating);
    patterns.retain(|(technique, it)| {
        let victims =
            each_candidate(&it.removals).filter(|victim| basic.binary_search(victim).is_err());
        victims.filter(|&victim| removed.insert((*technique, it.pattern, victim))).count() > 0
    });
    basics.append(&mut patterns);
    basics.sort_by_key(|(_, it)| it.rating);
}
