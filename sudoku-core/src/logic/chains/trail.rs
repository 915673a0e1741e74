//! The record of what follows from each assumption, and why.

use std::ops::Range;

use super::groups::NODES;
use crate::logic::engine::Node;

/// The index of an [`Entry`].
pub(super) type At = u32;

/// Why a node holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Assumed,
    /// A link within this group.
    Link(u16),
    /// A pattern or an inner chain. The entry's `parent` is the index of the inference.
    Inferred,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub node: Node,
    pub cause: Cause,
    /// The nodes on the longest known path from the assumption: a floor for the ancestry's size.
    pub depth: u16,
    /// The size of the ancestry, or 0 until that has been counted.
    pub size: u16,
    pub parent: At,
    /// Further parents, as a start and a length in the trail's list.
    pub others: (u32, u16),
    /// A floor for the complexity of the inner chains in the ancestry.
    pub nested: u16,
}

#[derive(Clone, Copy)]
pub(super) struct NodeSet([u64; NODES.div_ceil(64)]);

impl NodeSet {
    pub const EMPTY: Self = Self([0; _]);

    #[inline]
    pub fn contains(&self, node: Node) -> bool {
        self.0[node.index() / 64] >> (node.index() % 64) & 1 != 0
    }

    #[inline]
    pub fn insert(&mut self, node: Node) {
        self.0[node.index() / 64] |= 1 << (node.index() % 64);
    }

    /// Keeps what `other` has too, and tells whether that is anything.
    #[inline]
    pub fn intersect(&mut self, other: &Self) -> bool {
        self.0.iter_mut().zip(&other.0).fold(0, |any, (own, other)| {
            *own &= other;
            any | *own
        }) != 0
    }
}

/// The consequences of one assumption, which is the first of them.
#[derive(Clone)]
pub(super) struct Branch {
    pub entries: Range<At>,
    pub known: NodeSet,
    /// Two entries with opposite nodes. The second, on which propagation stopped, is not known.
    pub clash: Option<[At; 2]>,
}

/// The entries of any number of branches, one after another.
#[derive(Default)]
pub(super) struct Trail {
    pub entries: Vec<Entry>,
    pub other_parents: Vec<At>,
    /// Where each known node of the branch being drawn has its entry.
    pub position: Vec<At>,
    /// The walk in which each entry was last met.
    visited: Vec<u32>,
    walks: u32,
}

impl std::ops::Index<At> for Trail {
    type Output = Entry;

    #[inline]
    fn index(&self, at: At) -> &Entry {
        &self.entries[at as usize]
    }
}

impl Trail {
    pub fn clear(&mut self) {
        self.entries.clear();
        self.other_parents.clear();
        self.position.resize(NODES, 0);
        self.visited.clear();
        self.walks = 0;
    }

    pub fn len(&self) -> At {
        self.entries.len() as At
    }

    /// The entry of `node` among `entries`.
    pub fn locate(&self, mut entries: Range<At>, node: Node) -> Option<At> {
        entries.find(|&at| self[at].node == node)
    }

    /// The parents of a linked entry.
    pub fn parents(&self, at: At) -> impl Iterator<Item = At> {
        let Entry { cause, parent, others: (start, length), .. } = self[at];
        let others = &self.other_parents[start as usize..][..length.into()];
        matches!(cause, Cause::Link(_)).then_some(parent).into_iter().chain(others.iter().copied())
    }

    /// `tip` and its first parents, back to the assumption.
    pub fn line(&self, tip: At) -> impl Iterator<Item = Entry> + Clone {
        let parent = |entry: &Entry| (entry.cause != Cause::Assumed).then(|| self[entry.parent]);
        std::iter::successors(Some(self[tip]), parent)
    }

    /// Starts a walk in which no entry has been met.
    pub fn begin_walk(&mut self) {
        self.visited.resize(self.entries.len(), 0);
        self.walks += 1;
    }

    /// Whether this walk meets `at` for the first time.
    #[inline]
    pub fn meet(&mut self, at: At) -> bool {
        std::mem::replace(&mut self.visited[at as usize], self.walks) != self.walks
    }
}
