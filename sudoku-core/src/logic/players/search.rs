//! What a finder of players' patterns is given, and where it reports.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::graph::Graph;
use super::places::Places;
use super::shortlist::PromisingLinks;
use crate::budget::{GaveUp, Meter};
use crate::logic::engine::{Argument, CandidateGrid, Deduction, Marks, Part, Reason};
use crate::logic::table::{Pattern, Patterns, Rating};

pub type Searched = Result<(), GaveUp>;

/// What the searches of one grid share, each part made when it is first wanted.
pub struct SearchCache<'g> {
    /// The searches are expected to go up to this rating, so the graph is built for it at once.
    reach: Rating,
    places: Option<Rc<[Places]>>,
    /// The graph, after the number of cells in the largest sets that it was built with.
    links: Option<(usize, Rc<(Graph<'g>, PromisingLinks)>)>,
}

impl SearchCache<'_> {
    pub fn new(reach: Rating) -> Self {
        Self { reach, places: None, links: None }
    }
}

/// One technique's search of one grid.
pub struct PatternSearch<'a, 'g> {
    pub grid: &'g CandidateGrid,
    pub cache: &'a mut SearchCache<'g>,
    /// The candidates of each cell in the puzzle as it was set; none in a given, or in a cell whose
    /// digit a variant's rule could tell from another.
    pub start: &'a [u32],
    /// The technique's bounds, which hold for a step without a pattern.
    pub ratings: RangeInclusive<Rating>,
    /// Steps are wanted above the floor and up to the cap.
    pub floor: Rating,
    pub cap: Rating,
    /// The names that are asked for, unless all are.
    pub only: Option<Patterns>,
    pub meter: &'a mut Meter,
    pub found: Vec<Deduction>,
}

impl<'g> PatternSearch<'_, 'g> {
    /// The places of each digit, but for digits on which no single-digit pattern could remove
    /// anything.
    pub fn places(&mut self) -> Result<Rc<[Places]>, GaveUp> {
        let places = match self.cache.places.take() {
            Some(places) => places,
            None => Places::of_each_digit(self.grid, self.meter)?.into(),
        };
        Ok(self.cache.places.insert(places).clone())
    }

    /// The links, with every set that a step under the cap could have.
    pub fn links(&mut self) -> Result<Rc<(Graph<'g>, PromisingLinks)>, GaveUp> {
        let largest = match self.cap.max(self.cache.reach).tenths() {
            ..=72 => 0,
            73 => 3,
            // On large boards the larger sets are too many to search, or for a player to spot.
            _ if self.grid.geometry.digits > 9 => 3,
            _ => 7,
        };
        let links = match self.cache.links.take().filter(|it| it.0 == largest) {
            Some(links) => links,
            None => {
                let graph = Graph::new(self.grid, largest, self.meter)?;
                let shortlist = PromisingLinks::new(&graph, self.meter)?;
                (largest, Rc::new((graph, shortlist)))
            }
        };
        Ok(self.cache.links.insert(links).1.clone())
    }

    /// The most that a chain's links may cost, if each unit adds a tenth to a rating of `base` tenths.
    pub fn cost_limit(&self, base: usize) -> usize {
        usize::from(self.cap.min(*self.ratings.end()).tenths()).saturating_sub(base)
    }

    /// Whether a step with this name could be reported.
    pub fn wants(&self, pattern: Option<Pattern>) -> bool {
        self.only.is_none_or(|only| pattern.is_some_and(|it| only.contains(it)))
            && self.rating(pattern, 0) <= self.cap
            && self.rating(pattern, usize::MAX) > self.floor
    }

    /// Reports a step rated as near to `tenths` as its name allows, and gives it back. It is dropped
    /// if an earlier step of that name is no harder and removes all that it does.
    pub fn report(
        &mut self,
        (pattern, tenths): (Option<Pattern>, usize),
        argument: Argument,
        removals: Marks,
        parts: impl FnOnce() -> Vec<Part>,
    ) -> Option<&mut Deduction> {
        let rating = self.rating(pattern, tenths);
        let does_as_much = |other: &Deduction| {
            let removes = |&(cell, digits): &(usize, u32)| {
                other.removals.iter().any(|it| it.0 == cell && digits & !it.1 == 0)
            };
            other.pattern == pattern && other.rating <= rating && removals.iter().all(removes)
        };
        let is_wanted = !removals.is_empty() && rating <= self.cap && self.wants(pattern);
        if !is_wanted || self.found.iter().any(does_as_much) {
            return None;
        }
        let deduction = Deduction::new(rating, Reason::Players(argument), removals);
        self.found.push(Deduction { pattern, parts: parts(), ..deduction });
        self.found.last_mut()
    }

    fn rating(&self, pattern: Option<Pattern>, tenths: usize) -> Rating {
        let (least, greatest) = pattern.map_or(self.ratings.clone(), Pattern::ratings).into_inner();
        Rating::from_tenths(tenths.min(greatest.tenths().into()) as u8).max(least)
    }
}
