//! Building the engines that a [`Logic`]'s settings call for.

use super::ending::Uniqueness;
use super::settings::Logic;
use crate::board::{PuzzleRef, Shape};
use crate::logic::engine::{CandidateGrid, Chooser, Engine, Stepper};
use crate::logic::table::{
    BASICS, Class, LAST_RESORTS, Method, OF_RULES, PATTERNS, Pattern, SCALE, Technique,
};

impl Logic {
    /// An engine for those techniques of `ladder` that may be used.
    fn engine(
        &self,
        grid: CandidateGrid,
        uniqueness: Uniqueness,
        ladder: &[&[Technique]],
    ) -> Engine {
        let is_named = |technique: Technique| {
            let is_wanted =
                |pattern: &Pattern| self.patterns.is_some_and(|it| it.contains(*pattern));
            technique.is_the_players_own() && technique.patterns().iter().any(is_wanted)
        };
        let is_usable = |&technique: &Technique| {
            // Where solutions differ no chain can help, and nested ones are slow to find that out.
            let needs_one = matches!(technique.row().class, Class::Uniqueness | Class::Nested);
            (self.allows(technique) || is_named(technique))
                && (uniqueness == Uniqueness::Unique || !needs_one)
        };
        let ladder = ladder.iter().copied().flatten().copied();
        Engine::new(grid, ladder.filter(is_usable), self.max_rating)
    }

    /// A stepper that goes on from `now`. `start` is the puzzle as it was set, and `uniqueness` is
    /// that puzzle's.
    pub(crate) fn stepper(
        &self,
        start: PuzzleRef<'_>,
        now: PuzzleRef<'_>,
        uniqueness: Uniqueness,
    ) -> Stepper {
        self.stepper_in(CandidateGrid::new(now, self.max_rating), start, uniqueness)
    }

    /// The same from a `grid`.
    pub(super) fn stepper_in(
        &self,
        grid: CandidateGrid,
        start: PuzzleRef<'_>,
        uniqueness: Uniqueness,
    ) -> Stepper {
        let shows_ratings = start.shape() == Shape::CLASSIC && !start.clues.is_variant();
        let (first, chooser) = match self.method {
            Method::Scale if grid.variant.is_none() => (SCALE, None),
            // A level must not depend on whether the solution is known to be the only one.
            Method::Scale => {
                let own = PATTERNS.iter().copied().filter(|it| it.is_the_players_own());
                (SCALE, Some(self.chooser(&grid, Uniqueness::Unknown, &Vec::from_iter(own))))
            }
            Method::Players => {
                let basics = self.engine(grid.clone(), uniqueness, &[BASICS, &OF_RULES]);
                let mut as_set = grid.clone();
                as_set.reset(start);
                let mut start = as_set.cells().to_vec();
                grid.variant.iter().for_each(|it| it.keep_swappable(&grid.geometry, &mut start));
                let chooser = self.chooser(&grid, uniqueness, &PATTERNS);
                (BASICS, Some(chooser.looking_ahead(basics, start)))
            }
        };
        let mut engine = self.engine(grid, uniqueness, &[first, &OF_RULES]);
        if self.method == Method::Players {
            engine.prefer(Technique::is_single);
        }
        Stepper { engine, chooser, shows_ratings }
    }

    /// A chooser that takes the easiest step of `patterns`, or else of the last resorts.
    fn chooser(
        &self,
        grid: &CandidateGrid,
        uniqueness: Uniqueness,
        patterns: &[Technique],
    ) -> Chooser {
        let ladder = [patterns, LAST_RESORTS, &[Technique::RuleChain]];
        let harder = self.engine(grid.clone(), uniqueness, &ladder);
        let allowed = patterns.iter().copied().filter(|&it| self.allows(it)).collect();
        Chooser::new(harder, allowed, self.patterns.unwrap_or_default(), self.max_rating)
    }
}
