//! The 9x9 grid as chains see it: 729 candidates in 324 groups, each with exactly one true member.
//!
//! A group is a cell, or a digit in a house. Every candidate is in four.

use crate::bits::ones;
use crate::logic::engine::{CandidateGrid, first, is_pair};

pub(super) const CANDIDATES: usize = 729;
pub(super) const NODES: usize = 2 * CANDIDATES;
pub(super) const GROUPS: usize = 324;

/// A candidate's place in one of its groups.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    pub group: u16,
    pub bit: u16,
}

/// For each candidate: its cell, box, row and column, the order in which consequences are drawn.
pub(super) static SEATS: [[Seat; 4]; CANDIDATES] = {
    const fn seat(house: usize, digit: usize, slot: usize) -> Seat {
        Seat { group: (81 + house * 9 + digit) as u16, bit: 1 << slot }
    }
    let mut seats = [[Seat { group: 0, bit: 0 }; 4]; CANDIDATES];
    let mut candidate = 0;
    while candidate < CANDIDATES {
        let (row, column, digit) = (candidate / 81, candidate / 9 % 9, candidate % 9);
        seats[candidate] = [
            Seat { group: (candidate / 9) as u16, bit: 1 << digit },
            seat(row / 3 * 3 + column / 3, digit, row % 3 * 3 + column % 3),
            seat(18 + row, digit, column),
            seat(9 + column, digit, row),
        ];
        candidate += 1;
    }
    seats
};

/// The candidate in each place of each group. Rows are padded to spare a bounds check.
static MEMBERS: [[u16; 16]; GROUPS] = {
    let mut members = [[0; 16]; GROUPS];
    let mut at = 0;
    while at < 4 * CANDIDATES {
        let Seat { group, bit } = SEATS[at / 4][at % 4];
        members[group as usize][bit.trailing_zeros() as usize] = (at / 4) as u16;
        at += 1;
    }
    members
};

#[inline]
pub(super) fn member(group: usize, place: usize) -> usize {
    MEMBERS[group][place % 16].into()
}

/// The cell and digit of every member that `group` can have.
pub(super) fn candidates_of(group: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..9).map(move |place| member(group, place)).map(|candidate| (candidate / 9, candidate % 9))
}

/// The house of a group; none for a cell.
pub(super) fn house_of(group: usize) -> Option<usize> {
    group.checked_sub(81).map(|rest| rest / 9)
}

/// The members that each group has left.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct LiveCandidates([u16; GROUPS]);

impl LiveCandidates {
    pub(super) const EMPTY: Self = Self([0; GROUPS]);

    pub(super) fn of(grid: &CandidateGrid) -> Self {
        let mut live = Self::EMPTY;
        let (cells, houses) = live.0.split_at_mut(81);
        let narrow = |to: &mut [u16], from: &[u32]| {
            to.iter_mut().zip(from).for_each(|(to, &from)| *to = from as u16);
        };
        narrow(cells, grid.cells());
        for (house, places) in houses.chunks_exact_mut(9).enumerate() {
            narrow(places, grid.places_in(house));
        }
        live
    }

    /// Gives `grid` these candidates.
    pub(super) fn impose_on(&self, grid: &mut CandidateGrid) {
        let (cells, houses) = self.0.split_at(81);
        grid.suppose(cells, houses.as_chunks().0);
    }

    #[inline]
    pub(super) fn mask(&self, group: usize) -> u32 {
        self.0[group].into()
    }

    #[inline]
    pub(super) fn members(&self, group: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        ones(self.0[group]).map(move |place| member(group, place))
    }

    pub(super) fn has(&self, candidate: usize) -> bool {
        self.0[candidate / 9] >> (candidate % 9) & 1 != 0
    }

    /// The other member of a group that has just two.
    #[inline]
    pub(super) fn partner(&self, seat: Seat) -> Option<usize> {
        let (group, mask) = (seat.group.into(), self.mask(seat.group.into()));
        is_pair(mask).then(|| member(group, first(mask ^ u32::from(seat.bit))))
    }

    #[inline]
    pub(super) fn delete(&mut self, candidate: usize) {
        for seat in SEATS[candidate] {
            self.0[usize::from(seat.group)] &= !seat.bit;
        }
    }

    #[inline]
    pub(super) fn insert(&mut self, candidate: usize) {
        for seat in SEATS[candidate] {
            self.0[usize::from(seat.group)] |= seat.bit;
        }
    }
}
