//! Alternating inference chains: strong and weak links by turns, with a strong one at each end.
//!
//! If the first node is false the last is true, so a candidate that both would turn off is false.
//! If the two are weakly linked the chain is a ring, in which every link has exactly one true end.
//!
//! One search finds the cheapest chain between every two nodes. The techniques differ only in the
//! sorts of link that they allow.

use std::cmp::Reverse;

pub use super::names::{BIVALUE, EVERY_LINK, GROUPED, MIXED, ONLY_SETS, SINGLE_DIGIT};

use super::graph::{Node, SETS, SWITCHES, Strong};
use super::names::Chain;
use super::routes::Routes;
use super::search::{PatternSearch, Searched};
use crate::bits::Matrix;
use crate::lists::{Order, entry};
use crate::logic::pattern::Pattern;
use crate::logic::reason::Argument;

/// The rating of a chain is one of these, plus a tenth for each unit of its links' cost. A chain of
/// three plain links then has the rating that the scale would give it.
const ONE_DIGIT: usize = 64;
pub const SEVERAL_DIGITS: usize = 68;

pub fn find(family: u8, search: &mut PatternSearch<'_, '_>) -> Searched {
    // A remote pair is rated as a chain on one digit is.
    let least = if matches!(family, SINGLE_DIGIT | BIVALUE) { ONE_DIGIT } else { SEVERAL_DIGITS };
    let limit = usize::from(search.cap.min(*search.ratings.end()).tenths()).saturating_sub(least);
    let (graph, shortlist) = &*search.links()?;
    let is_useful =
        |at: usize| graph.links[at].sort & family != 0 && usize::from(shortlist.links[at]) <= limit;
    let strong = graph.links_by_node(is_useful);
    let mut routes = Routes::new(graph, &strong, family & SWITCHES != 0, limit);
    // For each name and set of victims, the cheapest chain.
    let mut best = Vec::new();
    let (mut links, mut victims) = (Vec::new(), Vec::new());
    // A long chain of small links can hide a short one of large links that is asked for by name.
    let lengths: &[u8] = if search.only.is_some() { &[2, 3, u8::MAX] } else { &[u8::MAX] };
    let starts = (0..graph.nodes.len()).filter(|&node| !strong[node].is_empty());
    for (start, &longest) in starts.flat_map(|start| lengths.iter().map(move |it| (start, it))) {
        routes.explore(start, longest);
        search.meter.spend((routes.reached.len() * (graph.nodes.len() / 256 + 4)) as u64)?;
        // The chains to lower nodes have been met backwards.
        for &end in routes.reached.iter().filter(|&&end| end >= start) {
            let is_ring = routes.may_follow(end, start);
            if !is_ring && !graph.victims.meet(start, end) {
                continue;
            }
            routes.trace(end, &mut links);
            let chain = Chain { graph, links: &links, is_ring };
            if chain.family() != family || !chain.is_simple() {
                continue;
            }
            let Some(name) = chain.name(family).filter(|&it| search.wants(it)) else { continue };
            chain.victims(name, &mut victims);
            let cost = routes.costs[end];
            let kept = entry(&mut best, (name, victims.clone()), || (u8::MAX, is_ring, Vec::new()));
            if cost < kept.0 {
                *kept = (cost, is_ring, links.clone());
            }
        }
    }

    best.order_by_key(|((_, victims), (cost, ..))| (*cost, Reverse(Matrix::ones(victims).count())));
    for ((name, victims), (cost, is_ring, links)) in best {
        let is_one_digit = family == SINGLE_DIGIT || name == Some(Pattern::RemotePair);
        let tenths = usize::from(cost) + if is_one_digit { ONE_DIGIT } else { SEVERAL_DIGITS };
        search.meter.spend(search.found.len() as u64 / 4)?;
        Chain { graph, links: &links, is_ring }.report(search, (name, tenths), &victims);
    }
    Ok(())
}

impl Chain<'_> {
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

    /// Leaves in `victims` the single candidates that it removes.
    fn victims(&self, name: Option<Pattern>, victims: &mut Vec<u64>) {
        let (graph, grid) = (self.graph, self.graph.grid);
        let (start, end) = self.ends();
        *victims = graph.victims.common([start, end]);
        let mut add =
            |more: Vec<u64>| victims.iter_mut().zip(more).for_each(|(all, it)| *all |= it);
        if name == Some(Pattern::RemotePair) {
            add(graph.victims.common([self.links[0].on, self.links[self.links.len() - 1].off]));
        }
        if !self.is_ring {
            return;
        }
        self.links.windows(2).for_each(|pair| add(graph.victims.common([pair[0].on, pair[1].off])));
        // A set lacks one of the link's two digits, so it holds all its others.
        for link in self.links.iter().filter(|link| link.sort == SETS) {
            let house = link.house.into();
            let linked = [link.off, link.on].map(|node| graph.nodes[node].digit);
            for digit in (0..grid.geometry.side).filter(|digit| !linked.contains(digit)) {
                let slots = link.slots & grid.places(house, digit);
                if slots != 0 {
                    add(graph.victims_of(Node { digit, house, slots }));
                }
            }
        }
    }

    fn report(
        &self,
        search: &mut PatternSearch<'_, '_>,
        name: (Option<Pattern>, usize),
        victims: &[u64],
    ) {
        let (graph, (start, end)) = (self.graph, self.ends());
        let Node { digit, slots, .. } = graph.nodes[start];
        let placement =
            (start == end && slots.is_power_of_two()).then(|| (graph.cell(start), digit));
        let removals = match placement {
            Some((cell, digit)) => graph.grid.marks([cell], !(1 << digit)),
            None => graph.marks(victims),
        };
        let argument = if self.is_ring { Argument::Ring } else { Argument::Chain };
        let parts = || self.links.iter().flat_map(|link| graph.parts(link)).collect();
        if let Some(deduction) = search.report(name, argument, removals, parts) {
            deduction.placement = placement;
        }
    }
}
