//! Following many assumptions at once, each in a *lane*: one bit of a set.
//!
//! A sweep tells what follows from what and in how many links, but not by which route. That is
//! enough to measure forcing chains, and to rule out most assumptions before they are drawn one
//! by one.

use std::ops::BitOr;

use super::groups::{CANDIDATES, GROUPS, LiveCandidates, SEATS, member};
use crate::bits::{BitSet, ones};
use crate::logic::engine::{Links, first, is_pair};

/// For each group, the lanes in which at least one member is marked, and at least two.
pub(super) struct Tallies<const W: usize>([[BitSet<W>; 2]; GROUPS]);

impl<const W: usize> Tallies<W> {
    pub const NONE: Self = Self([[BitSet::NONE; 2]; GROUPS]);

    /// Marks `candidate` in `lanes`, where it must not be marked yet.
    #[inline(always)]
    pub fn mark(&mut self, candidate: u16, lanes: BitSet<W>, links: Links) {
        for (index, seat) in SEATS[usize::from(candidate)].iter().enumerate() {
            if links.weak(index) {
                let [once, twice] = &mut self.0[usize::from(seat.group)];
                *twice |= *once & lanes;
                *once |= lanes;
            }
        }
    }

    /// For each group of `candidate`, the lanes in which a member is marked besides itself, whose
    /// marks are `own`.
    #[inline(always)]
    pub fn besides(&self, candidate: u16, own: BitSet<W>) -> impl Iterator<Item = BitSet<W>> {
        SEATS[usize::from(candidate)].iter().map(move |seat| {
            let [once, twice] = self.0[usize::from(seat.group)];
            twice | once & !own
        })
    }

    /// The lanes in which `candidate` sees one that is marked.
    #[inline(always)]
    pub fn seen_by(&self, candidate: u16, own: BitSet<W>) -> BitSet<W> {
        self.besides(candidate, own).fold(BitSet::NONE, BitSet::bitor)
    }
}

/// The live candidates, numbered so that those with a strong link come first.
#[derive(Default)]
pub(super) struct Sweep {
    pub candidates: Vec<u16>,
    /// How many have a strong link.
    pub linked: usize,
    /// The strong links, as pairs of numbers.
    pub pairs: Vec<[u16; 2]>,
}

impl Sweep {
    pub fn number(&mut self, live: &LiveCandidates, links: Links) {
        const UNNUMBERED: u16 = u16::MAX;
        /// Seven cells' candidates fit a word, so that few loops walk them all.
        const WORD: usize = 63;
        let mut numbers = [UNNUMBERED; CANDIDATES];
        let mut unlinked = [0_u64; CANDIDATES.div_ceil(WORD)];
        for cell in 0..81 {
            unlinked[cell / 7] |= u64::from(live.mask(cell)) << (cell % 7 * 9);
        }
        self.pairs.clear();
        let groups =
            if links.strong(0) { 0 } else { 81 }..if links.strong(1) { GROUPS } else { 81 };
        let (mut strong, mut count) = ([0; GROUPS + 1], 0);
        for group in groups {
            strong[count] = group as u16;
            count += usize::from(is_pair(live.mask(group)));
        }
        let mut linked = 0;
        self.candidates.resize(2 * count, 0);
        for group in strong[..count].iter().map(|&group| usize::from(group)) {
            let mask = live.mask(group);
            let ends = [member(group, first(mask)), member(group, first(mask & (mask - 1)))];
            // Each end is written down, but kept only if it is new. That takes no branch.
            for end in ends {
                self.candidates[linked] = end as u16;
                unlinked[end / WORD] &= !(1 << (end % WORD));
                let is_new = numbers[end] == UNNUMBERED;
                numbers[end] = numbers[end].min(linked as u16);
                linked += usize::from(is_new);
            }
            self.pairs.push([numbers[ends[0]], numbers[ends[1]]]);
        }
        self.linked = linked;
        self.candidates.truncate(linked);
        for (at, word) in unlinked.into_iter().enumerate() {
            ones(word).for_each(|bit| self.candidates.push((WORD * at + bit) as u16));
        }
    }
}

/// How far some assumptions have spread over an unchanging grid. The lists follow a [`Sweep`].
pub(super) struct Wave<const W: usize> {
    links: Links,
    /// For each candidate, the lanes in which it is on.
    pub on: Vec<BitSet<W>>,
    /// Those in which it is off.
    pub off: Vec<BitSet<W>>,
    /// Those in which it is on, but has yet to turn anything off.
    fresh: Vec<BitSet<W>>,
    tallies: Tallies<W>,
}

impl<const W: usize> Wave<W> {
    /// Nothing assumed.
    #[inline]
    pub fn new(sweep: &Sweep, links: Links) -> Self {
        let none = || vec![BitSet::NONE; sweep.candidates.len()];
        Self { links, on: none(), off: none(), fresh: none(), tallies: Tallies::NONE }
    }

    /// Assumes each of the first `count` candidates on, in the lane of its number, and follows the
    /// weak links.
    pub fn assume_on(&mut self, sweep: &Sweep, count: usize) {
        (0..count).for_each(|number| self.fresh[number] = BitSet::only(number));
        self.turn_off(sweep, count);
    }

    /// Starts over with each linked candidate assumed off, and returns what was off before.
    pub fn assume_off(&mut self, sweep: &Sweep) -> Vec<BitSet<W>> {
        self.on.fill(BitSet::NONE);
        self.tallies.0.fill([BitSet::NONE; 2]);
        let mut off = vec![BitSet::NONE; sweep.candidates.len()];
        (0..sweep.linked).for_each(|number| off[number] = BitSet::only(number));
        std::mem::replace(&mut self.off, off)
    }

    /// Follows one strong link and then one weak link, and tells whether that gave anything.
    pub fn advance(&mut self, sweep: &Sweep) -> bool {
        let mut any = BitSet::NONE;
        for &[a, b] in &sweep.pairs {
            for (from, to) in [(usize::from(a), usize::from(b)), (b.into(), a.into())] {
                let fresh = self.off[from] & !self.on[to];
                self.fresh[to] |= fresh;
                any |= fresh;
            }
        }
        if any.any() {
            self.turn_off(sweep, sweep.linked);
        }
        any.any()
    }

    /// Only the first `count` candidates have anything fresh.
    fn turn_off(&mut self, sweep: &Sweep, count: usize) {
        let states = self.on.iter_mut().zip(&mut self.fresh);
        for (&candidate, (on, fresh)) in sweep.candidates[..count].iter().zip(states) {
            self.tallies.mark(candidate, *fresh, self.links);
            *on |= std::mem::replace(fresh, BitSet::NONE);
        }
        for ((&candidate, &on), off) in sweep.candidates.iter().zip(&self.on).zip(&mut self.off) {
            *off = self.tallies.seen_by(candidate, on);
        }
    }
}

/// The linked candidates of a [`Wave`] after each advance, from which the lengths of lines are read.
pub(super) struct WaveHistory<const W: usize> {
    linked: usize,
    on: Vec<BitSet<W>>,
    off: Vec<BitSet<W>>,
}

impl<const W: usize> WaveHistory<W> {
    pub fn new(sweep: &Sweep) -> Self {
        let room = || Vec::with_capacity(8 * sweep.linked);
        Self { linked: sweep.linked, on: room(), off: room() }
    }

    pub fn record(&mut self, wave: &Wave<W>) {
        self.on.extend_from_slice(&wave.on[..self.linked]);
        self.off.extend_from_slice(&wave.off[..self.linked]);
    }

    /// The nodes of the shortest line from the assumption of `lane` to `number` being on.
    pub fn nodes_to_turn_on(&self, number: usize, lane: usize) -> u32 {
        self.nodes_until(&self.on[number..], |on| on.has(lane))
    }

    /// The nodes of the shortest line that starts in one of `lanes`, and whose end sees `number`.
    pub fn nodes_to_turn_off(&self, number: usize, lanes: BitSet<W>) -> u32 {
        self.nodes_until(&self.off[number..], |&off| (off & lanes).any())
    }

    fn nodes_until(&self, states: &[BitSet<W>], is_reached: impl Fn(&BitSet<W>) -> bool) -> u32 {
        2 + 2 * states.iter().step_by(self.linked).take_while(|it| !is_reached(it)).count() as u32
    }
}
