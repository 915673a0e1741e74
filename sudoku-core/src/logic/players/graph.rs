//! The strong and weak links of a grid.
//!
//! A *node* says that a digit is in one of some cells: one cell, a *group* where two houses cross,
//! or the digit's places in an *almost locked set*, which is `n` cells of a house with `n + 1`
//! digits. Of two strongly linked nodes at least one is true, and of two weakly linked at most one.

use super::rule_links::RuleLinks;
use crate::bits::{Matrix, members, ones};
use crate::budget::{GaveUp, Meter};
use crate::logic::engine::{
    CandidateGrid, Marks, Part, count, first, is_pair, is_several, slots_in, subsets,
};
use crate::logic::steps::Role;

// The sorts of link, as bits of a set.
/// Strong: the two candidates of a cell.
pub const CELLS: u8 = 1;
/// Strong: a digit's two places in a house.
pub const HOUSES: u8 = 2;
/// Strong: the same, where a place may be a group.
pub const GROUPS: u8 = 4;
/// Strong: two digits of an almost locked set, which cannot do without both.
pub const SETS: u8 = 8;
/// Weak: two digits in one cell. Any chain may have weak links on one digit.
pub const SWITCHES: u8 = 16;
/// Strong or weak: what a variant's rule gives.
pub const RULES: u8 = 32;

/// A digit in some slots of a house.
#[derive(Clone, Copy)]
pub struct PlaceNode {
    pub digit: usize,
    pub house: usize,
    pub slots: u32,
}

/// If `off` is false, `on` is true.
#[derive(Clone, Copy, Default)]
pub struct Strong {
    pub off: usize,
    pub on: usize,
    pub sort: u8,
    /// About how many cells a player has to check.
    pub cost: u8,
    /// The house in which it holds, and for a set its slots there.
    pub house: u16,
    pub slots: u32,
    /// For a link of the rules, the index of its constraint.
    pub constraint: u32,
}

/// What each node rules out.
#[derive(Clone)]
pub struct Conflicts {
    /// For each node, the nodes that it turns off.
    pub weak: Matrix,
    /// For each node, the single candidates among those.
    pub victims: Matrix,
}

pub struct Graph<'a> {
    pub grid: &'a CandidateGrid,
    /// The single candidates come first, in reading order.
    pub nodes: Vec<PlaceNode>,
    /// Each strong link, in one of its two directions.
    pub links: Vec<Strong>,
    /// Those of cells, houses and peers.
    pub plain: Conflicts,
    pub by_rules: Option<RuleLinks>,
    /// For each cell, the node of its first candidate.
    firsts: Vec<usize>,
    /// For each house and digit, the sets of several slots that have been met, and their nodes.
    known: Vec<Vec<(u32, Option<usize>)>>,
}

impl<'a> Graph<'a> {
    /// The graph with sets of up to `largest` cells.
    pub fn new(grid: &'a CandidateGrid, largest: usize, meter: &mut Meter) -> Result<Self, GaveUp> {
        let mut graph = Self::of_candidates(grid);
        let singles = graph.nodes.len();
        for house in grid.geometry.houses() {
            meter.spend(graph.nodes.len() as u64 / 8)?;
            (0..grid.geometry.digits).for_each(|digit| graph.link_places(house, digit));
            graph.link_sets(house, largest);
        }
        let count = graph.nodes.len();
        meter.spend((count * count / 256) as u64)?;
        graph.plain.weak = Matrix::new(count, count);
        for node in 0..count {
            graph
                .plain
                .victims
                .members(node)
                .for_each(|single| graph.plain.weak.insert(single, node));
        }
        for node in singles..count {
            let common = graph.plain.weak.common(graph.singles(graph.nodes[node]));
            graph.plain.weak.row_mut(node).copy_from_slice(&common);
        }
        graph.link_rules(meter)?;
        Ok(graph)
    }

    /// The conflicts that a chain with these `sorts` of link may use.
    pub fn conflicts(&self, sorts: u8) -> &Conflicts {
        let by_rules = self.by_rules.as_ref().filter(|_| sorts & RULES != 0);
        by_rules.map_or(&self.plain, |it| &it.conflicts)
    }

    fn of_candidates(grid: &'a CandidateGrid) -> Self {
        let (mut nodes, mut firsts) = (Vec::new(), Vec::new());
        for (cell, &digits) in grid.cells().iter().enumerate() {
            firsts.push(nodes.len());
            let (house, slot) = grid.geometry.seats(cell).next_back().unwrap_or_default();
            nodes.extend(ones(digits).map(|digit| PlaceNode { digit, house, slots: 1 << slot }));
        }
        let (weak, victims) = (Matrix::new(0, 0), Matrix::new(nodes.len(), nodes.len()));
        let known = vec![Vec::new(); grid.geometry.houses().len() * grid.geometry.digits];
        let (links, plain) = (Vec::new(), Conflicts { weak, victims });
        let mut graph = Self { grid, nodes, links, plain, by_rules: None, firsts, known };
        for (cell, &digits) in grid.cells().iter().enumerate().filter(|it| *it.1 != 0) {
            let same_digit = grid.geometry.peers(cell).flat_map(|peer| {
                ones(digits & grid.digits(peer)).map(move |digit| (digit, peer, digit))
            });
            let switches = ones(digits).flat_map(|digit| {
                ones(digits & !(1 << digit)).map(move |other| (digit, cell, other))
            });
            for (digit, other_cell, other) in same_digit.chain(switches) {
                graph
                    .plain
                    .victims
                    .insert(graph.single(cell, digit), graph.single(other_cell, other));
            }
            if is_pair(digits) {
                let off = graph.firsts[cell];
                graph.links.push(Strong {
                    off,
                    on: off + 1,
                    sort: CELLS,
                    cost: 1,
                    ..Strong::default()
                });
            }
        }
        graph
    }

    /// The node of a candidate.
    pub fn single(&self, cell: usize, digit: usize) -> usize {
        self.firsts[cell] + count(self.grid.digits(cell) & ((1 << digit) - 1))
    }

    fn singles(&self, PlaceNode { digit, house, slots }: PlaceNode) -> impl Iterator<Item = usize> {
        self.grid.geometry.cells(house, slots).map(move |cell| self.single(cell, digit))
    }

    /// The first cell of a node.
    pub fn cell(&self, node: usize) -> usize {
        self.grid.geometry.cell(self.nodes[node].house, first(self.nodes[node].slots))
    }

    /// For each node, the strong links from it, cheapest first, of those whose index passes `keep`.
    pub fn links_by_node(&self, keep: impl Fn(usize) -> bool) -> Vec<Vec<Strong>> {
        let mut by_node = vec![Vec::new(); self.nodes.len()];
        for (_, &link) in self.links.iter().enumerate().filter(|it| keep(it.0)) {
            by_node[link.off].push(link);
            by_node[link.on].push(Strong { off: link.on, on: link.off, ..link });
        }
        by_node.iter_mut().for_each(|links| links.sort_by_key(|link| link.cost));
        by_node
    }

    /// The node for `digit` in some `slots` of `house`, unless it has several and nothing sees them.
    fn node(&mut self, house: usize, slots: u32, digit: usize) -> Option<usize> {
        let geometry = &*self.grid.geometry;
        if !is_several(slots) {
            return Some(self.single(geometry.cell(house, first(slots)), digit));
        }
        let list = house * geometry.digits + digit;
        if let Some(&(_, known)) = self.known[list].iter().find(|it| it.0 == slots) {
            return known;
        }
        // Cells that lie in two houses get one node, which belongs to the house with the lower
        // number.
        let index = if let Some(lower) = self.lower_house(house, slots) {
            self.node(lower, slots_in(geometry, lower, house, slots), digit)
        } else {
            let node = PlaceNode { digit, house, slots };
            let victims = self.victims_of(node);
            victims.iter().any(|&word| word != 0).then(|| {
                self.plain.victims.push(&victims);
                self.nodes.push(node);
                self.nodes.len() - 1
            })
        };
        self.known[list].push((slots, index));
        index
    }

    /// The single candidates that `node` would turn off.
    pub fn victims_of(&self, node: PlaceNode) -> Vec<u64> {
        self.plain.victims.common(self.singles(node))
    }

    /// The other houses that hold all the `slots` of `house`, lowest first.
    fn also_in(&self, house: usize, slots: u32) -> impl Iterator<Item = usize> + use<'a> {
        let geometry: &'a _ = &*self.grid.geometry;
        let of_one = geometry.houses_of(geometry.cell(house, first(slots)));
        of_one.filter(move |&other| other != house && slots & !geometry.overlap(house, other) == 0)
    }

    fn lower_house(&self, house: usize, slots: u32) -> Option<usize> {
        self.also_in(house, slots).next().filter(|&other| other < house)
    }

    /// Links each way to split the places of `digit` in `house` in two.
    fn link_places(&mut self, house: usize, digit: usize) {
        let (geometry, places) = (&*self.grid.geometry, self.grid.places(house, digit));
        let crossing =
            geometry.cells(house, places).fold(0, |all, it| all | geometry.house_bits(it));
        let mut splits = Vec::new();
        for other in members(crossing) {
            let (inside, rest) =
                (places & geometry.overlap(house, other), places & !geometry.overlap(house, other));
            let is_split = inside != 0 && rest != 0 && self.also_in(house, rest).next().is_some();
            if !is_split || splits.contains(&inside.min(rest)) {
                continue;
            }
            splits.push(inside.min(rest));
            if let [Some(off), Some(on)] = [inside, rest].map(|it| self.node(house, it, digit)) {
                let (sort, cost) = if is_pair(places) { (HOUSES, 1) } else { (GROUPS, 2) };
                self.links.push(Strong {
                    off,
                    on,
                    sort,
                    cost,
                    house: house as u16,
                    ..Strong::default()
                });
            }
        }
    }

    fn link_sets(&mut self, house: usize, largest: usize) {
        let grid = self.grid;
        for (slots, digits) in
            subsets(&grid.digits_in(house), grid.vacant(house), largest, largest + 1)
        {
            let was_met = || self.lower_house(house, slots).is_some();
            if !is_several(slots) || count(digits) != count(slots) + 1 || was_met() {
                continue;
            }
            let node = |digit| self.node(house, slots & grid.places(house, digit), digit);
            let nodes: Vec<usize> = ones(digits).filter_map(node).collect();
            let (cost, house) = (count(digits) as u8, house as u16);
            for (at, &off) in nodes.iter().enumerate() {
                for &on in &nodes[..at] {
                    let link = Strong { off, on, sort: SETS, cost, house, slots, constraint: 0 };
                    self.links.push(link);
                }
            }
        }
    }

    /// A set of single candidates, cell by cell.
    pub fn marks(&self, singles: &[u64]) -> Marks {
        let mut marks = Marks::new();
        for single in Matrix::ones(singles) {
            let (cell, digit) = (self.cell(single), self.nodes[single].digit);
            match marks.last_mut() {
                Some((last, digits)) if *last == cell => *digits |= 1 << digit,
                _ => marks.push((cell, 1 << digit)),
            }
        }
        marks
    }

    /// The set that `link` is within, if any, and its two nodes. `before` is the link that leads to it.
    pub fn parts(
        &self,
        link: &Strong,
        before: Option<&Strong>,
    ) -> impl Iterator<Item = Part> + use<> {
        let house = usize::from(link.house);
        let set =
            (link.sort == SETS).then(|| Part::within(Role::Set, self.grid, house, link.slots, !0));
        let house = (link.sort & (HOUSES | GROUPS) != 0).then_some(house);
        let nodes = [
            (Role::Off, link.off, before.and_then(|it| self.constraint_between(it.on, link.off))),
            (Role::On, link.on, (link.sort == RULES).then_some(link.constraint as usize)),
        ];
        set.into_iter().chain(nodes.map(|(role, node, constraint)| {
            let PlaceNode { digit, house: own, slots } = self.nodes[node];
            Part { house, constraint, ..Part::within(role, self.grid, own, slots, 1 << digit) }
        }))
    }
}
