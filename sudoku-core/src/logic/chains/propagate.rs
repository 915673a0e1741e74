//! Drawing the consequences of one assumption, in the order that the scale lays down.
//!
//! The order matters because a node keeps its first derivation, and because drawing stops at the
//! first contradiction. Off nodes wait their turn; on nodes are expanded at once.

use std::ops::ControlFlow;

use super::groups::{LiveCandidates, SEATS, member};
use super::memory::{Chains, Workspace};
use super::trail::{At, Branch, Cause, Entry, NodeSet, Trail};
use crate::bits::ones;
use crate::budget::GaveUp;
use crate::logic::engine::{ChainKind, Links, Node, first, is_pair};

/// `Break` holds the two entries of a contradiction.
type Drawn = ControlFlow<[At; 2]>;

/// A branch while it is being drawn.
pub(super) struct Propagation<'a> {
    pub source: &'a LiveCandidates,
    links: Links,
    is_dynamic: bool,
    stops_at_clash: bool,
    /// Off nodes this deep are not expanded.
    horizon: u32,
    /// The source less the off nodes that have been expanded, if propagation is dynamic.
    pub working: LiveCandidates,
    /// The candidates that a weak link could still turn off.
    standing: LiveCandidates,
    known: NodeSet,
    pub start: At,
    next_off: At,
}

impl<'a> Propagation<'a> {
    /// Breadth first over an unchanging grid, through the candidates of `among`, past any clash.
    pub fn plain(
        source: &'a LiveCandidates,
        among: &LiveCandidates,
        links: Links,
        horizon: u32,
    ) -> Self {
        Self {
            source,
            links,
            is_dynamic: false,
            stops_at_clash: false,
            horizon,
            working: source.clone(),
            standing: among.clone(),
            known: NodeSet::EMPTY,
            start: 0,
            next_off: 0,
        }
    }

    /// Draws all that the links give from `assumption`.
    pub fn run(mut self, trail: &mut Trail, assumption: Node) -> Branch {
        let drawn = self.assume(trail, assumption);
        self.finish(trail, drawn)
    }

    fn assume(&mut self, trail: &mut Trail, node: Node) -> Drawn {
        (self.start, self.next_off) = (trail.len(), trail.len());
        let cause = Cause::Assumed;
        self.record(
            trail,
            Entry { node, cause, depth: 1, size: 1, parent: 0, others: (0, 0), nested: 0 },
        );
        if node.is_on() {
            self.expand_on(trail, self.start)?;
        }
        self.drain(trail)
    }

    fn finish(&self, trail: &Trail, drawn: Drawn) -> Branch {
        let clash = drawn.break_value();
        let end = trail.len() - At::from(clash.is_some());
        Branch { entries: self.start..end, known: self.known, clash }
    }

    pub fn knows(&self, node: Node) -> bool {
        self.known.contains(node)
    }

    /// Adds a node without looking for a clash.
    #[inline(always)]
    pub fn record(&mut self, trail: &mut Trail, entry: Entry) {
        self.known.insert(entry.node);
        if !entry.node.is_on() {
            self.standing.delete(entry.node.candidate());
        }
        trail.position[entry.node.index()] = trail.len();
        trail.entries.push(entry);
    }

    #[inline(always)]
    fn derive(&mut self, trail: &mut Trail, entry: Entry) -> Drawn {
        let opposite = entry.node.opposite();
        if self.stops_at_clash && self.known.contains(opposite) {
            trail.entries.push(entry);
            return Drawn::Break([trail.position[opposite.index()], trail.len() - 1]);
        }
        self.record(trail, entry);
        Drawn::Continue(())
    }

    fn drain(&mut self, trail: &mut Trail) -> Drawn {
        while self.next_off < trail.len() {
            let at = self.next_off;
            self.next_off += 1;
            if trail[at].node.is_on() {
                continue;
            }
            if u32::from(trail[at].depth) >= self.horizon {
                break;
            }
            let first_new = trail.len();
            self.expand_off(trail, at)?;
            for on in first_new..trail.len() {
                self.expand_on(trail, on)?;
            }
        }
        Drawn::Continue(())
    }

    #[inline(always)]
    fn expand_on(&mut self, trail: &mut Trail, at: At) -> Drawn {
        let from = trail[at];
        for (index, seat) in SEATS[from.node.candidate()].iter().enumerate() {
            if !self.links.weak(index) {
                continue;
            }
            let group = seat.group.into();
            for place in ones(self.standing.mask(group) & !u32::from(seat.bit)) {
                self.derive(trail, from.child(at, Node::off(member(group, place)), seat.group))?;
            }
        }
        Drawn::Continue(())
    }

    #[inline(always)]
    fn expand_off(&mut self, trail: &mut Trail, at: At) -> Drawn {
        let from = trail[at];
        let seats = &SEATS[from.node.candidate()];
        let masks: [u32; 4] =
            std::array::from_fn(|seat| self.working.mask(seats[seat].group.into()));
        if self.is_dynamic {
            self.working.delete(from.node.candidate());
        }
        let strong =
            (0..4).map(|seat| u32::from(is_pair(masks[seat]) & self.links.strong(seat)) << seat);
        for seat in ones(strong.sum::<u32>()) {
            let (group, mask) = (usize::from(seats[seat].group), masks[seat]);
            let node = Node::on(member(group, first(mask ^ u32::from(seats[seat].bit))));
            if self.known.contains(node) {
                continue;
            }
            let mut entry = from.child(at, node, group as u16);
            for place in ones(self.source.mask(group) & !mask) {
                let parent = trail.position[Node::off(member(group, place)).index()];
                entry.adopt(&trail[parent], trail.other_parents.len());
                trail.other_parents.push(parent);
            }
            self.derive(trail, entry)?;
        }
        Drawn::Continue(())
    }
}

impl Entry {
    #[inline(always)]
    pub fn child(&self, parent: At, node: Node, group: u16) -> Self {
        let size = self.size + u16::from(self.size != 0);
        let (cause, depth) = (Cause::Link(group), self.depth + 1);
        Self { node, cause, depth, size, parent, others: (0, 0), nested: self.nested }
    }

    /// Takes on a further parent, which goes at `index` in the trail's list.
    #[inline(always)]
    fn adopt(&mut self, parent: &Self, index: usize) {
        self.others = (index as u32 - u32::from(self.others.1), self.others.1 + 1);
        self.depth = self.depth.max(parent.depth + 1);
        self.nested = self.nested.max(parent.nested);
        self.size = 0;
    }
}

impl Chains {
    /// Draws all that the workspace's kind of chain gives from `assumption`, up to a contradiction.
    pub(super) fn propagate(
        &mut self,
        space: &mut Workspace<'_>,
        assumption: Node,
    ) -> Result<Branch, GaveUp> {
        let links = if space.kind == ChainKind::Nishio { Links::X } else { Links::All };
        let mut branch = Propagation {
            is_dynamic: space.kind != ChainKind::Multiple,
            stops_at_clash: true,
            ..Propagation::plain(space.live, space.live, links, u32::MAX)
        };
        let mut drawn = branch.assume(&mut self.trail, assumption);
        while drawn.is_continue() && space.kind.uses_patterns() && self.infer(space, &mut branch)? {
            drawn = branch.drain(&mut self.trail);
        }
        space.meter.spend(u64::from(self.trail.len() - branch.start) + 4)?;
        Ok(branch.finish(&self.trail, drawn))
    }
}
