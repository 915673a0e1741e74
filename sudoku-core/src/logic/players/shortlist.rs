//! Which links and cells are worth a search for chains.
//!
//! Read from its victim, a chain says: if the victim were true, both ends of one strong link would
//! be false. So this supposes each candidate true, 64 at a time, and works out the least cost at
//! which every node goes off. It records no routes, which makes it much quicker than the search,
//! and in a hard position it leaves that search next to nothing.

use std::array::from_fn;

use super::graph::{Graph, RULES};
use crate::bits::ones;
use crate::budget::{GaveUp, Meter};

/// A cost for each of 64 victims.
type Costs = [u8; 64];
const NEVER: Costs = [u8::MAX; _];

pub struct PromisingLinks {
    /// For each link of the graph, the least cost of a chain through it that removes anything.
    pub links: Vec<u8>,
    /// For each cell, the least cost of chains from all its candidates to one victim.
    pub cells: Vec<u8>,
}

impl PromisingLinks {
    pub fn new(graph: &Graph<'_>, meter: &mut Meter) -> Result<Self, GaveUp> {
        let marks = graph.grid.cells();
        let mut list =
            Self { links: vec![u8::MAX; graph.links.len()], cells: vec![u8::MAX; marks.len()] };
        let singles = graph.grid.candidate_count();
        for first in (0..singles).step_by(64) {
            let off = costs_to_turn_off(graph, first..singles.min(first + 64), meter)?;
            for (least, link) in list.links.iter_mut().zip(&graph.links) {
                lower(least, sum(&off[link.off], &off[link.on]), link.cost);
            }
            for (cell, least) in list.cells.iter_mut().enumerate().filter(|it| marks[it.0] != 0) {
                let cases = ones(marks[cell]).map(|digit| &off[graph.single(cell, digit)]);
                lower(least, cases.fold([0; _], |all, case| sum(&all, case)), 0);
            }
        }
        Ok(list)
    }
}

/// For each node, the least cost of the strong links by which each of `victims` turns it off.
fn costs_to_turn_off(
    graph: &Graph<'_>,
    victims: std::ops::Range<usize>,
    meter: &mut Meter,
) -> Result<Vec<Costs>, GaveUp> {
    let count = graph.nodes.len();
    let (mut on, mut off) = (vec![NEVER; count], vec![NEVER; count]);
    // The nodes whose costs have fallen since they were last passed on.
    let (mut fresh_on, mut fresh_off) = (vec![false; count], vec![false; count]);
    for (lane, victim) in victims.enumerate() {
        (on[victim][lane], fresh_on[victim]) = (0, true);
    }
    while fresh_on.contains(&true) {
        meter.spend((count + graph.links.len() / 2) as u64)?;
        for node in (0..count).filter(|&node| std::mem::take(&mut fresh_on[node])) {
            for seen in graph.conflicts(RULES).weak.members(node) {
                fresh_off[seen] |= improve(&mut off[seen], &on[node]);
            }
        }
        for link in &graph.links {
            for (from, to) in [(link.off, link.on), (link.on, link.off)] {
                if fresh_off[from] {
                    fresh_on[to] |= improve(&mut on[to], &sum(&off[from], &[link.cost; _]));
                }
            }
        }
        fresh_off.fill(false);
    }
    Ok(off)
}

#[inline]
fn sum(a: &Costs, b: &Costs) -> Costs {
    from_fn(|lane| a[lane].saturating_add(b[lane]))
}

/// Keeps the lesser cost in each lane, and tells whether any has fallen.
#[inline]
fn improve(known: &mut Costs, offered: &Costs) -> bool {
    known.iter_mut().zip(offered).fold(0, |gain, (known, &offered)| {
        let saving = known.saturating_sub(offered);
        *known -= saving;
        gain | saving
    }) != 0
}

#[inline]
fn lower(least: &mut u8, costs: Costs, more: u8) {
    *least = (*least).min(costs.into_iter().fold(u8::MAX, u8::min).saturating_add(more));
}
