//! Aligned pair and triplet exclusion: try every way to fill two or three base cells.
//!
//! A way is impossible if it repeats a digit in cells that see each other, or takes all the
//! candidates of an *excluder*, a cell that sees every base cell. A candidate that appears in no
//! possible way is false.

use super::classic::{PEERS, cells_where, planes};
use crate::bits::ones;
use crate::logic::finding::{Findings, Flow, GO_ON, Reason};
use crate::logic::grid::Grid;
use crate::logic::masks::{at_most, is_pair, is_several, members};

/// No more cells than this see two others.
const MOST_EXCLUDERS: usize = 13;

pub(super) fn pairs(grid: &Grid, out: &mut Findings) -> Flow {
    let small = cells_where(grid, is_pair);
    let open = cells_where(grid, is_several);
    let planes = planes(grid);
    for second in members(open) {
        // An excluder bites only if it shares a digit with each base cell.
        let sharing = ones(grid.digits(second)).fold(0, |cells, digit| cells | planes[digit]);
        let bitten = members(PEERS[second] & small & sharing).fold(0, |cells, excluder| {
            let digits = grid.digits(excluder);
            let holders =
                ones(digits).filter(|digit| grid.digits(second) & digits & !(1 << digit) != 0);
            cells | PEERS[excluder] & holders.fold(0, |cells, digit| cells | planes[digit])
        });
        for first in members(open & bitten & ((1 << second) - 1)) {
            let excluders = PEERS[first] & PEERS[second] & small;
            if excluders & excluders.wrapping_sub(1) != 0 {
                examine(grid, [first, second], excluders, out)?;
            }
        }
    }
    GO_ON
}

pub(super) fn triplets(grid: &Grid, out: &mut Findings) -> Flow {
    let small = cells_where(grid, |digits| is_several(digits) & at_most(digits, 3));
    let open = cells_where(grid, is_several);
    for second in members(open) {
        for first in members(open & ((1 << second) - 1)) {
            let shared = PEERS[first] & PEERS[second] & small;
            let (_, see_two) = members(shared).fold((0, 0), |(once, twice), excluder| {
                (once | PEERS[excluder], twice | once & PEERS[excluder])
            });
            let mut thirds = small & see_two & !(1 << first | 1 << second);
            // A triplet with a choice of third cell has been met before, with its last as third.
            let last_is_third = small >> second & 1 != 0 && PEERS[second] >> first & 1 != 0;
            if last_is_third {
                thirds &= u128::MAX << second;
            }
            let near_first = members(thirds & PEERS[first]);
            for third in near_first.chain(members(thirds & PEERS[second] & !PEERS[first])) {
                examine(grid, [first, second, third], shared & PEERS[third], out)?;
            }
        }
    }
    GO_ON
}

#[inline]
fn examine<const N: usize>(
    grid: &Grid,
    bases: [usize; N],
    excluders: u128,
    out: &mut Findings,
) -> Flow {
    let held = bases.map(|cell| grid.digits(cell));
    let any_held = held.iter().fold(0, |all, digits| all | digits);
    let (mut biting, mut count) = ([0; MOST_EXCLUDERS + 1], 0);
    for excluder in members(excluders) {
        biting[count] = grid.digits(excluder);
        count += usize::from(biting[count] & !any_held == 0);
    }
    if count == 0 {
        return GO_ON;
    }
    let sees = |a: usize, b: usize| if PEERS[bases[a]] >> bases[b] & 1 != 0 { u32::MAX } else { 0 };
    // What the last base cell may be, once the others have taken `taken`.
    let left_for_last = |taken: u32, seen: u32| {
        biting[..count].iter().fold(held[N - 1] & !seen, |left, &digits| match digits & !taken {
            0 => 0,
            rest if is_several(rest) => left,
            rest => left & !rest,
        })
    };
    let mut possible = [0; N];
    for a in ones(held[0]).map(|digit| 1 << digit) {
        // With two base cells there is no middle one, and the first stands in for it.
        let middle = if N == 2 { a } else { held[1] & !(a & sees(0, 1)) };
        for b in ones(middle).map(|digit| 1 << digit) {
            let last = left_for_last(a | b, a & sees(0, N - 1) | b & sees(N - 2, N - 1));
            let works = if last != 0 { u32::MAX } else { 0 };
            possible[0] |= a & works;
            possible[N - 2] |= b & works;
            possible[N - 1] |= last;
        }
    }
    if possible == held {
        return GO_ON;
    }
    for (cell, possible) in bases.into_iter().zip(possible) {
        out.remove(grid, [cell], !possible);
    }
    let bases = bases.iter().fold(0, |cells, cell| cells | 1 << cell);
    let excluders = excluders & cells_where(grid, |digits| digits & !any_held == 0);
    out.eliminate(Reason::Exclusion { bases, excluders })
}
