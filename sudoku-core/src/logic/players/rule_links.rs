//! The links that a variant's rules give, besides those of its houses and peers.
//!
//! Two candidates are weakly linked if no way to meet a rule has both. A digit that a cage or a
//! renban line must hold is strongly linked between its two places there, as in a house.

use std::collections::BTreeMap;

use super::graph::{Conflicts, Graph, RULES, Strong};
use crate::bits::ones;
use crate::budget::{GaveUp, Meter};

/// With more blank cells, a player cannot see at a glance what a rule makes of one candidate.
const MOST_BLANKS: usize = 3;

pub struct RuleLinks {
    /// The graph's plain conflicts, together with those that the rules add.
    pub conflicts: Conflicts,
    /// For two candidates that only a rule links weakly, lowest first, the index of its constraint.
    constraints: BTreeMap<[usize; 2], usize>,
}

impl Graph<'_> {
    pub fn link_rules(&mut self, meter: &mut Meter) -> Result<(), GaveUp> {
        let (grid, mut constraints) = (self.grid, BTreeMap::new());
        let (mut usable, mut masks, mut work) = (Vec::new(), Vec::new(), 0);
        for (at, constraint) in grid.constraints().iter().enumerate() {
            let blanks = if constraint.houses.is_empty() { constraint.blanks(grid) } else { 0 };
            let narrowed =
                (blanks > 1).then(|| constraint.narrow(|it| grid.held(it), &mut usable, &mut work));
            let Some(certain) = narrowed.flatten() else { continue };
            for digit in ones(certain) {
                let places = Vec::from_iter(constraint.places(grid, digit));
                if let [off, on] =
                    Vec::from_iter(places.iter().map(|&it| self.single(it, digit)))[..]
                {
                    let link = Strong { off, on, sort: RULES, cost: 2, ..Strong::default() };
                    self.links.push(Strong { constraint: at as u32, ..link });
                }
            }
            let cells = constraint.cells().zip(&usable).filter(|_| blanks <= MOST_BLANKS);
            for (cell, digit) in cells.flat_map(|(cell, usable)| {
                ones(grid.digits(cell) & usable).map(move |digit| (cell, digit))
            }) {
                let supposed = |it| if it == cell { 1 << digit } else { grid.held(it) };
                let Some(_) = constraint.narrow(supposed, &mut masks, &mut work) else { continue };
                for ((other, before), after) in constraint.cells().zip(&usable).zip(&masks) {
                    for lost in ones(grid.digits(other) & before & !after) {
                        let (a, b) = (self.single(cell, digit), self.single(other, lost));
                        if !self.plain.weak.contains(a, b) {
                            constraints.entry([a.min(b), a.max(b)]).or_insert(at);
                        }
                    }
                }
            }
        }
        if !constraints.is_empty() {
            let mut conflicts = self.plain.clone();
            for [a, b] in constraints.keys().flat_map(|&[a, b]| [[a, b], [b, a]]) {
                conflicts.weak.insert(a, b);
                conflicts.victims.insert(a, b);
            }
            self.by_rules = Some(RuleLinks { conflicts, constraints });
        }
        meter.spend(work as u64 / 10)
    }

    /// The index of the constraint that links two nodes weakly, if nothing else does.
    pub fn constraint_between(&self, a: usize, b: usize) -> Option<usize> {
        self.by_rules.as_ref()?.constraints.get(&[a.min(b), a.max(b)]).copied()
    }
}
