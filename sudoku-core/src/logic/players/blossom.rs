//! Death blossom: each candidate of a *stem* cell would take a digit from an almost locked set (a
//! *petal*), which then holds all its others.
//!
//! The stem is one of its candidates, so whatever every petal would then rule out is false.

use std::cell::LazyCell;

use super::alternating::{ONLY_SETS, SEVERAL_DIGITS};
use super::graph::{SETS, Strong};
use super::search::{PatternSearch, Searched};
use crate::bits::ones;
use crate::logic::engine::{Argument, Part, count, is_several};
use crate::logic::steps::Role;

pub fn find(search: &mut PatternSearch<'_, '_>) -> Searched {
    let grid = search.grid;
    let limit = search.cost_limit(SEVERAL_DIGITS);
    let (graph, shortlist) = &*search.links()?;
    let strong = LazyCell::new(|| graph.links_by_node(|at| graph.links[at].sort & ONLY_SETS != 0));
    let singles = grid.candidate_count();
    for (stem, &digits) in grid.cells().iter().enumerate() {
        if !is_several(digits) || usize::from(shortlist.cells[stem]) + count(digits) > limit {
            continue;
        }
        // For each digit of the stem, and each victim, the cheapest petal.
        let mut cheapest = Vec::new();
        for digit in ones(digits) {
            let mut petals: Vec<Option<&Strong>> = vec![None; singles];
            let has_digit = |&node: &usize| graph.nodes[node].digit == digit;
            let seen = graph.plain.weak.members(graph.single(stem, digit)).filter(has_digit);
            for link in seen.flat_map(|node| &strong[node]) {
                search.meter.spend(2)?;
                let has_digit =
                    |&node: &usize| graph.nodes[node].digit == graph.nodes[link.on].digit;
                for victim in graph.plain.victims.members(link.on).filter(has_digit) {
                    if petals[victim].is_none_or(|known| link.cost < known.cost) {
                        petals[victim] = Some(link);
                    }
                }
            }
            cheapest.push(petals);
        }
        for victim in (0..singles).filter(|&victim| cheapest.iter().all(|it| it[victim].is_some()))
        {
            let petals: Vec<&Strong> = cheapest.iter().filter_map(|it| it[victim]).collect();
            // Two petals of one cell each are an XY-wing.
            if petals.len() == 2 && petals.iter().all(|petal| petal.sort != SETS) {
                continue;
            }
            let cost: usize = petals.iter().map(|petal| usize::from(petal.cost) + 1).sum();
            let removals =
                graph.marks(&graph.plain.victims.common(petals.iter().map(|petal| petal.on)));
            search.report((None, SEVERAL_DIGITS + cost), Argument::Blossom, removals, || {
                let stem = Part::new(Role::Pivot, grid, [stem], digits);
                [stem]
                    .into_iter()
                    .chain(petals.iter().flat_map(|it| graph.parts(it, None)))
                    .collect()
            });
        }
    }
    Ok(())
}
