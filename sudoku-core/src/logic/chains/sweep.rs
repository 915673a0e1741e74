//! Following many assumptions at once, one bit for each.
//!
//! A sweep tells what follows from what and in how many links, but not by which route. That is
//! enough to measure forcing chains, and to rule out most assumptions before they are drawn one
//! by one.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use super::Method;
use super::field::{CANDIDATES, Field, GROUPS, Links, SEATS, member};
use crate::GaveUp;
use crate::budget::Meter;
use crate::logic::masks::{first, is_pair};

/// A bit for each of `64 * W` assumptions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Lanes<const W: usize>([u64; W]);

impl<const W: usize> Lanes<W> {
    pub const NONE: Self = Self([0; W]);

    pub fn only(lane: usize) -> Self {
        let mut lanes = Self::NONE;
        lanes.0[lane / 64] = 1 << (lane % 64);
        lanes
    }

    #[inline]
    pub fn has(&self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 != 0
    }

    #[inline]
    pub fn any(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) != 0
    }
}

impl<const W: usize> BitOr for Lanes<W> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> BitOrAssign for Lanes<W> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const W: usize> BitAnd for Lanes<W> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> Not for Lanes<W> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

/// The lanes in which at least one member of a group is marked, and at least two.
#[derive(Clone, Copy)]
pub(super) struct Tally<const W: usize> {
    once: Lanes<W>,
    twice: Lanes<W>,
}

impl<const W: usize> Tally<W> {
    pub const NONE: Self = Self { once: Lanes::NONE, twice: Lanes::NONE };

    #[inline]
    pub fn add(&mut self, lanes: Lanes<W>) {
        self.twice |= self.once & lanes;
        self.once |= lanes;
    }

    /// The lanes in which some member is marked besides the one whose marks are `own`.
    #[inline]
    pub fn besides(self, own: Lanes<W>) -> Lanes<W> {
        self.twice | self.once & !own
    }
}

/// The candidates of a field, numbered so that those with a strong link come first.
#[derive(Default)]
pub(super) struct Sweep {
    pub candidates: Vec<u16>,
    /// How many have a strong link.
    pub linked: usize,
    /// The strong links, as pairs of numbers.
    pub pairs: Vec<[u16; 2]>,
}

/// The assumptions and the groups that may yield a chain.
pub(super) struct Prospects {
    pub candidates: [bool; CANDIDATES],
    pub groups: [bool; GROUPS],
}

impl Sweep {
    pub fn number(&mut self, field: &Field, links: Links) {
        const UNNUMBERED: u16 = u16::MAX;
        let mut numbers = [UNNUMBERED; CANDIDATES];
        self.candidates.clear();
        self.pairs.clear();
        let groups =
            if links.strong(0) { 0 } else { 81 }..if links.strong(1) { GROUPS } else { 81 };
        let (mut strong, mut count) = ([0; GROUPS + 1], 0);
        for group in groups {
            strong[count] = group as u16;
            count += usize::from(is_pair(field.mask(group)));
        }
        for group in strong[..count].iter().map(|&group| usize::from(group)) {
            let mask = field.mask(group);
            let pair = [mask, mask & (mask - 1)].map(|rest| {
                let candidate = member(group, first(rest));
                if numbers[candidate] == UNNUMBERED {
                    numbers[candidate] = self.candidates.len() as u16;
                    self.candidates.push(candidate as u16);
                }
                numbers[candidate]
            });
            self.pairs.push(pair);
        }
        self.linked = self.candidates.len();
        let rest = field.candidates().filter(|&candidate| numbers[candidate] == UNNUMBERED);
        self.candidates.extend(rest.map(|candidate| candidate as u16));
    }

    /// Follows the weak links: sets `off` to the lanes in which each candidate sees one that is `on`.
    #[inline]
    pub fn turn_off<const W: usize>(
        &self,
        links: Links,
        on: &[Lanes<W>],
        tallies: &mut [Tally<W>; GROUPS],
        off: &mut [Lanes<W>],
    ) {
        tallies.fill(Tally::NONE);
        for (&candidate, &on) in self.candidates[..self.linked].iter().zip(on) {
            let [cell, houses @ ..] = SEATS[usize::from(candidate)];
            if links.weak(0) {
                tallies[usize::from(cell.group)].add(on);
            }
            houses.iter().for_each(|seat| tallies[usize::from(seat.group)].add(on));
        }
        for ((&candidate, &on), off) in self.candidates.iter().zip(on).zip(off) {
            let seats = SEATS[usize::from(candidate)].iter();
            *off = seats
                .fold(Lanes::NONE, |off, seat| off | tallies[usize::from(seat.group)].besides(on));
        }
    }

    pub fn prospects(
        &mut self,
        _field: &Field,
        method: Method,
        _meter: &mut Meter,
    ) -> Result<Prospects, GaveUp> {
        Ok(Prospects { candidates: [true; _], groups: [method != Method::Nishio; _] })
    }
}
