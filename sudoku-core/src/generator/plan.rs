//! A request with its defaults filled in, once it is known not to contradict itself.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::checks::{
    check_clues, check_grids, check_mask, check_minutes, check_ratings, check_requirements,
    check_symbols, check_variants,
};
use super::symmetry::{Orbit, possible_counts};
use super::{GenerateError, Generator, Level, Requirement, Symmetry, Variant};
use crate::board::{Board, Rule, Shape};
use crate::budget::{GaveUp, Meter};
use crate::logic::{Difficulty, Filling, Logic, Method, Rating, Summary, Technique};
use crate::random::fingerprint;

#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub request: Generator,
    pub shape: Shape,
    is_variant: bool,
    /// Differs between requests, so that they draw different grids from one seed.
    pub key: u64,
    pub ratings: RangeInclusive<Rating>,
    /// The lowest of those ratings at which a puzzle can still use every required technique.
    pub least_rating: Rating,
    pub clues: RangeInclusive<usize>,
    /// The clue counts at which a dig may stop; 0 to go as far as it can.
    pub stops: Vec<usize>,
    pub orbits: Vec<Orbit>,
    /// Has only the techniques that were named, if any were.
    pub allowed: Option<Logic>,
}

impl Plan {
    /// One for each level of the request, in turn.
    pub fn for_each_level(request: &Generator) -> Result<Vec<Self>, GenerateError> {
        let default = request.levels.is_empty().then(|| default_level(request));
        request.levels.iter().copied().chain(default).map(|it| Self::new(request, it)).collect()
    }

    fn new(request: &Generator, level: Level) -> Result<Self, GenerateError> {
        let (shape, symmetry) = (request.board_shape(), request.symmetry);
        check_grids(request)?;
        check_variants(request)?;
        check_symbols(request)?;
        check_minutes(request)?;
        let ratings = check_ratings(request, level)?;
        check_requirements(request, *ratings.end())?;

        let (asked, stops) = match check_mask(request)? {
            Some(count) => (count..=count, None),
            None => clues_and_stops(request, level),
        };
        let clues = check_clues(request, &asked, *ratings.start())?;
        let orbits =
            symmetry.orbits(shape).ok_or(GenerateError::NotSymmetric { symmetry, shape })?;
        let counts = possible_counts(&orbits);
        if !clues.clone().any(|count| counts[count]) {
            return Err(GenerateError::SymmetryForbids { asked, symmetry, shape });
        }
        let stops = stops.map_or(vec![0], |stops| stops.filter(|it| clues.contains(it)).collect());

        let allowed = request.techniques.as_ref().map(|names| Requirement::logic(names));
        let (request, key) = (request.clone(), key(request, &ratings, &clues));
        let on_scale = request.requirements.iter().filter(|it| it.method() == Method::Scale);
        let least_rating =
            on_scale.map(|it| *it.ratings().start()).fold(*ratings.start(), Ord::max);
        let is_variant = request.is_variant();
        Ok(Self {
            request,
            shape,
            is_variant,
            key,
            ratings,
            least_rating,
            clues,
            stops,
            orbits,
            allowed,
        })
    }

    pub fn is_variant(&self) -> bool {
        self.is_variant
    }

    pub fn is_killer(&self) -> bool {
        self.request.variants.contains(&Variant::Killer)
    }

    /// Whether one grid serves many drafts. A usual medium draft is quick to dig and mostly turns
    /// out easy, so a new grid for each would take a third of the time.
    pub fn shares_a_grid(&self) -> bool {
        self.shape == Shape::CLASSIC
            && !self.is_variant()
            && self.request.symmetry == Symmetry::None
            && self.ratings == Level::Medium.ratings()
            && self.clues == Level::Medium.clues(Shape::CLASSIC)
    }

    /// For a minimal variant, the numbers of givens at which its spare rules may be dropped. Both
    /// kinds of clue are dug to the end, but a puzzle that keeps more givens is easier.
    pub fn givens_beside_rules(&self) -> Option<RangeInclusive<usize>> {
        let cells = self.shape.cell_count();
        // Without some givens, a search of little killers is very slow.
        let least =
            if self.request.variants.contains(&Variant::LittleKiller) { cells / 5 } else { 0 };
        let most = if self.is_rated() { cells / 3 } else { least };
        (self.request.minimal && self.is_variant()).then_some(least..=most)
    }

    /// What the path of `method` must use.
    pub fn requirements(&self, method: Method) -> impl Iterator<Item = Requirement> {
        self.request.requirements.iter().copied().filter(move |it| it.method() == method)
    }

    /// How many requirements of `method` its `path` does not meet.
    pub fn unmet(&self, method: Method, path: &Summary) -> usize {
        self.requirements(method).filter(|it| !it.is_met_by(path)).count()
    }

    /// Whether drafts have to be rated on the scale.
    pub fn is_rated(&self) -> bool {
        self.ratings != Level::Any.ratings()
            || self.request.effort.is_some()
            || self.requirements(Method::Scale).next().is_some()
    }

    /// The highest rating of a puzzle that needs nothing harder than the requirements, where no
    /// level or rating says otherwise.
    pub fn preferred_ceiling(&self) -> Rating {
        let tops = self.request.requirements.iter().map(|it| match it.method() {
            Method::Scale => *it.ratings().end(),
            // The scale may need multiple chains for any of the players' patterns.
            Method::Players => *Technique::DynamicChains.ratings().start(),
        });
        // Expert steps can add up to any effort, and harder ones are slow to rate.
        let for_effort =
            self.request.effort.as_ref().map(|_| Level::Expert.ratings().into_inner().1);
        let top = tops.chain(for_effort).max().filter(|_| self.ratings == Level::Any.ratings());
        top.unwrap_or(*self.ratings.end())
    }

    /// The same for the steps of the players' path, whose chains may be a little longer than the
    /// shortest of their kind.
    pub fn preferred_players_ceiling(&self) -> Rating {
        let tops = self.request.requirements.iter().map(|it| {
            let (least, greatest) = it.ratings().into_inner();
            greatest.min(Rating::from_tenths(least.tenths() + 5))
        });
        tops.max().filter(|_| self.ratings == Level::Any.ratings()).unwrap_or(Rating::MAX)
    }

    /// The logic that a dig uses to tell whether a draft, under the rules of `board`, can still be
    /// solved as the plan asks.
    pub fn digging_engine(&self, board: &Board, meter: &mut Meter) -> Result<Filling, GaveUp> {
        let short_of_chains = *Technique::HiddenQuad.ratings().end();
        let needs_chains = self.is_rated() && self.request.mask.is_none();
        let ceiling =
            self.preferred_ceiling().min(if needs_chains { Rating::MAX } else { short_of_chains });
        meter.spend(100 * board.values().len() as u64)?;
        let logic = self.allowed.clone().unwrap_or_else(|| self.digging_techniques(ceiling));
        Ok(Filling::new(board, logic.max_rating(ceiling)))
    }

    /// Named patterns and chains through the rules do much the same work, so a dig takes only one
    /// of the two. Patterns make the better puzzle, but find little where the rules are the clues.
    fn digging_techniques(&self, ceiling: Rating) -> Logic {
        let by_patterns = ceiling.difficulty() < Difficulty::Extreme
            && !self.request.tells_digits_apart()
            && !self.request.requirements.contains(&Technique::RuleChain.into());
        let is_used = |it: &Technique| match it {
            Technique::RuleChain => !by_patterns,
            // Almost locked sets would take most of the time.
            _ if it.is_the_players_own() => {
                by_patterns && it.base() < Technique::AlmostLockedSets.base()
            }
            _ => true,
        };
        Logic::new().techniques(Technique::ALL.iter().copied().filter(is_used))
    }
}

fn default_level(request: &Generator) -> Level {
    let asks_of_steps = request.rating.is_some()
        || request.effort.is_some()
        || request.techniques.is_some()
        || !request.requirements.is_empty();
    let asks_of_clues = request.clues.is_some() || request.minimal || request.mask.is_some();
    match request.board_shape().side() {
        _ if asks_of_steps || asks_of_clues => Level::Any,
        4 => Level::Easy,
        _ => Level::Medium,
    }
}

/// The clue counts that a puzzle may have, and those at which to stop digging.
fn clues_and_stops(
    request: &Generator,
    level: Level,
) -> (RangeInclusive<usize>, Option<RangeInclusive<usize>>) {
    let shape = request.board_shape();
    let any = Level::Any.clues(shape);
    // Fixed rules may say little, so they count as the least telling variants do.
    let has_fixed = request.fixed_rules.iter().any(|it| !matches!(it, Rule::Grids { .. }));
    let of_fixed = has_fixed.then_some(Variant::Diagonal);
    let of_grids = shape.is_overlapping().then_some(Variant::Samurai);
    let variants = request.variants.iter().chain(&of_fixed).chain(&of_grids);
    let share = variants.map(|it| it.share_of_givens()).min();
    match (&request.clues, share) {
        (Some(clues), _) => (clues.clone(), (!request.minimal).then(|| clues.clone())),
        _ if request.minimal || request.effort.is_some() && level != Level::Debug => (any, None),
        (_, Some(share)) if level != Level::Debug => {
            // With more, a medium variant would nearly always turn out easy.
            let share = if level == Level::Medium { share * 2 / 3 } else { share };
            let stops = level.stops(shape);
            (any, stops.map(|it| it.start() * share / 100..=it.end() * share / 100))
        }
        _ => (level.clues(shape), level.stops(shape)),
    }
}

fn key(
    request: &Generator,
    ratings: &RangeInclusive<Rating>,
    clues: &RangeInclusive<usize>,
) -> u64 {
    fn list(items: impl IntoIterator<Item = impl Display>) -> String {
        items.into_iter().map(|item| format!("{item},")).collect()
    }
    let Generator { minimal, symmetry, requirements, variants, effort, techniques, mask, .. } =
        request;
    let shape = request.board_shape();
    let parts = [
        list([shape.box_rows(), shape.box_columns(), *clues.start(), *clues.end()]),
        list([ratings.start(), ratings.end()]),
        format!("{minimal} {symmetry}"),
        list(requirements),
        list(variants) + &request.fixed_rules.to_string() + &list(shape.grids().skip(1)),
        list(effort.iter().flat_map(|it| [it.start(), it.end()])),
        list(techniques.iter().flatten()),
        list(mask) + &list(request.symbols.iter().filter(|_| request.spells_words)),
    ];
    fingerprint(&parts.join(";"))
}
