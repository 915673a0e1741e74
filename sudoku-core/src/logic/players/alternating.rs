//! Alternating inference chains: strong and weak links by turns, with a strong one at each end.
//!
//! If the first node is false the last is true, so a candidate that both would turn off is false.
//! If the two are weakly linked the chain is a ring, in which every link has exactly one true end.
//!
//! One search finds the cheapest chain between every two nodes. The techniques differ only in the
//! sorts of link that they allow.

use std::cmp::Reverse;
use std::collections::BTreeMap;

pub use super::names::{BIVALUE, EVERY_LINK, GROUPED, MIXED, ONLY_SETS, SINGLE_DIGIT};

use super::graph::{Conflicts, PlaceNode, SETS, Strong};
use super::names::StrongLinks;
use super::routes::Routes;
use super::search::{PatternSearch, Searched};
use crate::bits::Matrix;
use crate::logic::engine::Argument;
use crate::logic::table::Pattern;

/// The rating of a chain is one of these, plus a tenth for each unit of its links' cost. A chain of
/// three plain links then has the rating that the scale would give it.
const ONE_DIGIT: usize = 64;
pub const SEVERAL_DIGITS: usize = 68;

pub fn find(family: u8, search: &mut PatternSearch<'_, '_>) -> Searched {
    // A remote pair is rated as a chain on one digit is.
    let least = if matches!(family, SINGLE_DIGIT | BIVALUE) { ONE_DIGIT } else { SEVERAL_DIGITS };
    let limit = search.cost_limit(least);
    let (graph, shortlist) = &*search.links()?;
    let is_useful =
        |at: usize| graph.links[at].sort & family != 0 && usize::from(shortlist.links[at]) <= limit;
    let strong = graph.links_by_node(is_useful);
    let mut routes = Routes::new(graph, &strong, family, limit);
    let conflicts = graph.conflicts(family);
    // For each name and set of victims, the cheapest chain.
    let mut best = BTreeMap::new();
    let (mut links, mut victims) = (Vec::new(), Vec::new());
    // Only the cheapest chain to each node is kept, so a short one that is asked for by name needs
    // a search of its own.
    let lengths: &[u8] = if search.only.is_some() { &[2, 3, u8::MAX] } else { &[u8::MAX] };
    let starts = (0..graph.nodes.len()).filter(|&node| !strong[node].is_empty());
    for (start, &longest) in starts.flat_map(|start| lengths.iter().map(move |it| (start, it))) {
        routes.explore(start, longest);
        search.meter.spend((routes.reached.len() * (graph.nodes.len() / 256 + 4)) as u64)?;
        // A chain is found from both its ends, so it is taken only from the lower one.
        for &end in routes.reached.iter().filter(|&&end| end >= start) {
            let is_ring = routes.may_follow(end, start);
            if !is_ring && !conflicts.victims.meet(start, end) {
                continue;
            }
            routes.trace(end, &mut links);
            let mut chain = StrongLinks { graph, links: &links, is_ring, rests_on_rules: false };
            chain.rests_on_rules =
                !std::ptr::eq(conflicts, &graph.plain) && chain.uses_rules(conflicts);
            if chain.family() != family || !chain.is_simple() {
                continue;
            }
            let Some(name) = chain.name(family).filter(|&it| search.wants(it)) else { continue };
            chain.victims(name, conflicts, &mut victims);
            let cost = routes.costs[end];
            let kept =
                best.entry((name, victims.clone())).or_insert((u8::MAX, is_ring, Vec::new()));
            if cost < kept.0 {
                *kept = (cost, is_ring, links.clone());
            }
        }
    }

    let mut best = Vec::from_iter(best);
    best.sort_by_key(|((_, victims), (cost, ..))| (*cost, Reverse(Matrix::ones(victims).count())));
    for ((name, victims), (cost, is_ring, links)) in best {
        let is_one_digit = family == SINGLE_DIGIT || name == Some(Pattern::RemotePair);
        let tenths = usize::from(cost) + if is_one_digit { ONE_DIGIT } else { SEVERAL_DIGITS };
        search.meter.spend(search.found.len() as u64 / 4)?;
        let chain = StrongLinks { graph, links: &links, is_ring, rests_on_rules: false };
        chain.report(search, (name, tenths), conflicts, &victims);
    }
    Ok(())
}

impl StrongLinks<'_> {
    fn ends(&self) -> (usize, usize) {
        (self.links[0].off, self.links[self.links.len() - 1].on)
    }

    /// Whether it uses no set twice, and no node both off and on but for its two ends.
    fn is_simple(&self) -> bool {
        let (start, end) = self.ends();
        let turns_back = |on| self.links.iter().any(|it| it.off == on && (on, on) != (start, end));
        self.links.iter().enumerate().all(|(at, a)| {
            let is_same_set =
                |b: &Strong| a.sort == SETS && (a.house, a.slots) == (b.house, b.slots);
            !turns_back(a.on) && !self.links[..at].iter().any(is_same_set)
        })
    }

    /// The pairs of nodes of which it shows one to be true: its ends, and in a ring each weak link.
    fn alternatives(&self) -> impl Iterator<Item = [usize; 2]> {
        let inner = self.weak_links().filter(|_| self.is_ring);
        [self.ends().into()].into_iter().chain(inner)
    }

    fn weak_links(&self) -> impl Iterator<Item = [usize; 2]> {
        self.links.windows(2).map(|pair| [pair[0].on, pair[1].off])
    }

    fn uses_rules(&self, all: &Conflicts) -> bool {
        let plain = &self.graph.plain;
        let closing = self.is_ring.then(|| self.ends().into());
        self.weak_links().chain(closing).any(|[a, b]| !plain.weak.contains(a, b))
            || self.alternatives().any(|it| all.victims.common(it) != plain.victims.common(it))
    }

    /// The constraints by which it closes its ring, and reaches those of `victims` that need any.
    fn closing(&self, all: &Conflicts, victims: &[u64]) -> Vec<usize> {
        let (graph, (start, end)) = (self.graph, self.ends());
        let reaching = |victim| {
            let pairs = self
                .alternatives()
                .filter(|it| it.iter().all(|&it| all.victims.contains(it, victim)));
            let needs = pairs.map(|pair| pair.map(|node| graph.constraint_between(node, victim)));
            needs.min_by_key(|it| it.iter().flatten().count()).unwrap_or_default()
        };
        let ring = graph.constraint_between(start, end).filter(|_| self.is_ring);
        Matrix::ones(victims).flat_map(reaching).chain([ring]).flatten().collect()
    }

    /// Leaves in `victims` the single candidates that it removes.
    fn victims(&self, name: Option<Pattern>, conflicts: &Conflicts, victims: &mut Vec<u64>) {
        let (graph, grid) = (self.graph, self.graph.grid);
        *victims = conflicts.victims.common(<[_; 2]>::from(self.ends()));
        let mut add =
            |more: Vec<u64>| victims.iter_mut().zip(more).for_each(|(all, it)| *all |= it);
        if name == Some(Pattern::RemotePair) {
            add(conflicts.victims.common([self.links[0].on, self.links[self.links.len() - 1].off]));
        }
        if !self.is_ring {
            return;
        }
        self.weak_links().for_each(|pair| add(conflicts.victims.common(pair)));
        // A set lacks one of the link's two digits, so it holds all its others.
        for link in self.links.iter().filter(|link| link.sort == SETS) {
            let house = link.house.into();
            let linked = [link.off, link.on].map(|node| graph.nodes[node].digit);
            for digit in (0..grid.geometry.digits).filter(|digit| !linked.contains(digit)) {
                let slots = link.slots & grid.places(house, digit);
                if slots != 0 {
                    add(graph.victims_of(PlaceNode { digit, house, slots }));
                }
            }
        }
    }

    fn report(
        &self,
        search: &mut PatternSearch<'_, '_>,
        name: (Option<Pattern>, usize),
        conflicts: &Conflicts,
        victims: &[u64],
    ) {
        let (graph, (start, end)) = (self.graph, self.ends());
        let PlaceNode { digit, slots, .. } = graph.nodes[start];
        let placement =
            (start == end && slots.is_power_of_two()).then(|| (graph.cell(start), digit));
        let removals = match placement {
            Some((cell, digit)) => graph.grid.marks([cell], !(1 << digit)),
            None => graph.marks(victims),
        };
        let argument = if self.is_ring { Argument::Ring } else { Argument::Chain };
        let befores = [None].into_iter().chain(self.links.iter().map(Some));
        let parts = || {
            self.links
                .iter()
                .zip(befores)
                .flat_map(|(it, before)| graph.parts(it, before))
                .collect()
        };
        if let Some(deduction) = search.report(name, argument, removals, parts) {
            deduction.placement = placement;
            if graph.by_rules.is_some() && placement.is_none() {
                deduction.closing = self.closing(conflicts, victims);
            }
        }
    }
}
