//! What players call an alternating chain.

use super::graph::{CELLS, GROUPS, Graph, HOUSES, RULES, SETS, SWITCHES, Strong};
use crate::board::geometry::{BOX, COLUMN, ROW};
use crate::lists::sorted;
use crate::logic::engine::count;
use crate::logic::table::Pattern::{self, *};

/// The sorts of link that each technique may use, the simplest technique first.
pub const SINGLE_DIGIT: u8 = HOUSES | GROUPS;
pub const BIVALUE: u8 = CELLS;
pub const MIXED: u8 = CELLS | HOUSES | SWITCHES | RULES;
pub const GROUPED: u8 = MIXED | GROUPS;
pub const ONLY_SETS: u8 = CELLS | SETS;
pub const EVERY_LINK: u8 = GROUPED | SETS;

/// Strong links, with a weak link from each to the next, and in a ring from the last to the first.
pub struct StrongLinks<'a> {
    pub graph: &'a Graph<'a>,
    pub links: &'a [Strong],
    pub is_ring: bool,
    /// Whether a variant's rule makes one of its weak links, or brings it a victim.
    pub rests_on_rules: bool,
}

impl StrongLinks<'_> {
    /// The sorts of link of the simplest technique that has this chain.
    pub fn family(&self) -> u8 {
        let digit = |node: usize| self.graph.nodes[node].digit;
        let next = self.links.iter().cycle().skip(1);
        let switches = self.links.iter().zip(next).any(|(a, b)| digit(a.on) != digit(b.off));
        let weak = (u8::from(switches) * SWITCHES) | (u8::from(self.rests_on_rules) * RULES);
        let used = self.links.iter().fold(weak, |all, it| all | it.sort);
        let families = [SINGLE_DIGIT, BIVALUE, MIXED, GROUPED, ONLY_SETS];
        families.into_iter().find(|family| used & !family == 0).unwrap_or(EVERY_LINK)
    }

    /// `Some` of its pattern, if it has one. `None` if it is not to be reported, because it is just a
    /// subset, a basic fish, or an XY- or XYZ-wing.
    pub fn name(&self, family: u8) -> Option<Option<Pattern>> {
        let is_grouped = self.links.iter().any(|link| link.sort == GROUPS);
        Some(match (family, self.links, self.is_ring) {
            (_, [_], true) => return None,
            (_, _, false) if self.rests_on_rules => None,
            (_, [_], _) | (SINGLE_DIGIT, [_, _], true) | (BIVALUE, [_, _] | [_, _, _], _) => {
                return None;
            }
            (SINGLE_DIGIT, _, true) => Some(XCycle),
            (SINGLE_DIGIT, &[a, b], _) if !is_grouped => Some(self.turbot_fish(a, b)),
            (SINGLE_DIGIT, &[a, b], _) if self.is_empty_rectangle(a, b) => Some(EmptyRectangle),
            (SINGLE_DIGIT, ..) => Some(if is_grouped { GroupedXChain } else { XChain }),
            (BIVALUE, _, true) => Some(XyCycle),
            (BIVALUE, links, _) if self.has_one_pair(links) => Some(RemotePair),
            (BIVALUE, ..) => Some(XyChain),
            (MIXED, _, true) => Some(NiceLoop),
            (MIXED, &[a, b, c], _) if self.is_w_wing(a, b, c) => Some(WWing),
            (GROUPED, _, true) => Some(GroupedLoop),
            (ONLY_SETS, [_, _], _) => match self.cells_and_digits() {
                (..=3, _) => return None,
                (4, 4) if !self.is_ring => Some(WxyzWing),
                _ => Some(AlsXz),
            },
            (ONLY_SETS, [_, _, _], _) => Some(AlsXyWing),
            (ONLY_SETS, ..) => Some(AlsChain),
            (EVERY_LINK, _, true) => Some(AlsLoop),
            _ => None,
        })
    }

    fn cell(&self, node: usize) -> usize {
        self.graph.cell(node)
    }

    /// Whether `link` holds in a house of this `kind`. Two cells can share a box and a line.
    fn runs_along(&self, link: Strong, kind: usize) -> bool {
        let Graph { grid, nodes, .. } = self.graph;
        let (geometry, own) = (&*grid.geometry, usize::from(link.house));
        let places = |house| grid.places(house, nodes[link.on].digit);
        geometry.houses_of(self.cell(link.on)).any(|house| {
            let within = |a, b| places(a) & !geometry.overlap(a, b) == 0;
            geometry.houses_of_kind(kind).contains(&house)
                && within(house, own)
                && within(own, house)
        })
    }

    fn turbot_fish(&self, a: Strong, b: Strong) -> Pattern {
        let geometry = &*self.graph.grid.geometry;
        let shared = geometry.shared_houses([a.on, b.off].map(|node| self.cell(node)));
        let joined_by = |kind| shared.clone().any(|it| geometry.houses_of_kind(kind).contains(&it));
        let has_shape = |[first, joint, second]: [usize; 3]| {
            self.runs_along(a, first) && joined_by(joint) && self.runs_along(b, second)
        };
        if has_shape([ROW, COLUMN, ROW]) || has_shape([COLUMN, ROW, COLUMN]) {
            Skyscraper
        } else if has_shape([ROW, BOX, COLUMN]) || has_shape([COLUMN, BOX, ROW]) {
            TwoStringKite
        } else {
            TurbotFish
        }
    }

    fn is_empty_rectangle(&self, a: Strong, b: Strong) -> bool {
        [(a, b), (b, a)].into_iter().any(|(cross, pair)| {
            let is_line = self.runs_along(pair, ROW) || self.runs_along(pair, COLUMN);
            pair.sort == HOUSES && is_line && self.runs_along(cross, BOX)
        })
    }

    fn has_one_pair(&self, links: &[Strong]) -> bool {
        let digits = |link: &Strong| self.graph.grid.digits(self.cell(link.off));
        links.iter().all(|link| link.sort == CELLS && digits(link) == digits(&links[0]))
    }

    fn is_w_wing(&self, a: Strong, b: Strong, c: Strong) -> bool {
        let digit = |node: usize| self.graph.nodes[node].digit;
        let is_bridged = b.sort == HOUSES && [a.on, c.off].map(digit) == [digit(b.on); 2];
        is_bridged && self.has_one_pair(&[a, c]) && a.off != c.on
    }

    /// How many cells and digits its sets have between them.
    fn cells_and_digits(&self) -> (usize, usize) {
        let grid = self.graph.grid;
        let cells = sorted(self.links.iter().flat_map(|link| {
            grid.geometry.cells(link.house.into(), link.slots).chain([self.cell(link.off)])
        }));
        (cells.len(), count(cells.iter().fold(0, |all, &cell| all | grid.digits(cell))))
    }
}
