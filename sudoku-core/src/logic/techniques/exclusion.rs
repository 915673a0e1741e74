//! Aligned pair and triplet exclusion: try every way to fill two or three base cells.
//!
//! A way is impossible if it repeats a digit in cells that see each other, or takes all the
//! candidates of an *excluder*, a cell that sees every base cell. A candidate that appears in no
//! possible way is false.

use super::classic::{PEERS, cells_where, planes};
use crate::bits::{members, ones};
use crate::logic::engine::{
    CandidateGrid, Findings, Flow, GO_ON, Reason, Scope, at_most, is_pair, is_several,
};

/// The most cells that can see both of two other cells.
const MOST_EXCLUDERS: usize = 13;

/// The cells in at least two of `sets`.
///
/// With only one excluder at work, the pattern is a naked set or a wing, so two are looked for.
#[inline]
fn in_two(sets: impl Iterator<Item = u128>) -> u128 {
    sets.fold((0, 0), |(once, twice), set| (once | set, twice | once & set)).1
}

pub fn pairs(grid: &CandidateGrid, _: &mut Scope, out: &mut Findings) -> Flow {
    let small = cells_where(grid, is_pair);
    let open = cells_where(grid, is_several);
    let (planes, peers) = (planes(grid), &*PEERS);
    for second in members(open) {
        let held = grid.digits(second);
        let sharing = ones(held).fold(0, |cells, digit| cells | planes[digit]);
        // The first cell has to take whichever digit of an excluder the second leaves.
        let firsts = in_two(members(peers[second] & small & sharing).map(|excluder| {
            let digits = grid.digits(excluder);
            let left = if digits & !held == 0 { digits } else { digits & !held };
            peers[excluder] & ones(left).fold(0, |cells, digit| cells | planes[digit])
        }));
        for first in members(open & firsts & ((1 << second) - 1)) {
            examine(grid, [first, second], peers[first] & peers[second] & small, out)?;
        }
    }
    GO_ON
}

pub fn triplets(grid: &CandidateGrid, _: &mut Scope, out: &mut Findings) -> Flow {
    let small = cells_where(grid, |digits| is_several(digits) & at_most(digits, 3));
    let open = cells_where(grid, is_several);
    let (planes, peers) = (planes(grid), &*PEERS);
    // For each set of digits, the small cells with at most one other: the third cell takes that.
    let mut nearly_within = [None; 512];
    for second in members(open) {
        for first in members(open & ((1 << second) - 1)) {
            let shared = peers[first] & peers[second] & small;
            if shared & shared.wrapping_sub(1) == 0 {
                continue;
            }
            let held = grid.digits(first) | grid.digits(second);
            let usable = *nearly_within[held as usize]
                .get_or_insert_with(|| !in_two(ones(!held & 0o777).map(|digit| planes[digit])));
            let mut thirds = in_two(members(shared & usable).map(|excluder| {
                let left = (grid.digits(excluder) & !held).trailing_zeros();
                peers[excluder] & planes.get(left as usize).unwrap_or(&u128::MAX)
            }));
            thirds &= small & !(1 << first | 1 << second);
            if small >> second & 1 != 0 && peers[second] >> first & 1 != 0 {
                // A lower third has been met already, with this second cell as its third.
                thirds &= u128::MAX << second;
            }
            let near_first = members(thirds & peers[first]);
            for third in near_first.chain(members(thirds & peers[second] & !peers[first])) {
                examine(grid, [first, second, third], shared & peers[third], out)?;
            }
        }
    }
    GO_ON
}

#[inline]
fn examine<const N: usize>(
    grid: &CandidateGrid,
    bases: [usize; N],
    excluders: u128,
    out: &mut Findings,
) -> Flow {
    let held: [u32; N] = std::array::from_fn(|base| grid.digits(bases[base]));
    let any_held = held.iter().fold(0, |all, digits| all | digits);
    let (mut biting, mut count) = ([0; MOST_EXCLUDERS + 1], 0);
    for excluder in members(excluders) {
        biting[count] = grid.digits(excluder);
        count += usize::from(biting[count] & !any_held == 0);
    }
    let peers = &*PEERS;
    let sees = |a: usize, b: usize| if peers[bases[a]] >> bases[b] & 1 != 0 { u32::MAX } else { 0 };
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
