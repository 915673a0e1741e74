//! Aligned pair and triplet exclusion: try every way to fill two or three base cells.
//!
//! A way is impossible if it repeats a digit in cells that see each other, or takes all the
//! candidates of an *excluder*, a cell that sees every base cell. A candidate that appears in no
//! possible way is false.
//!
//! After a search in vain, the next looks only at bases of which one, or an excluder, has changed.

use super::classic::{PEERS, by_count, cells_in, cells_where, planes};
use crate::bits::{members, ones};
use crate::logic::engine::{CandidateGrid, Findings, Flow, GO_ON, Reason, Scope, is_several};

/// The most cells that can see both of two other cells.
const MOST_EXCLUDERS: usize = 13;

/// The cells in at least two of `sets`.
///
/// With only one excluder at work, the pattern is a naked set or a wing, so two are looked for.
#[inline(always)]
fn in_two(sets: impl Iterator<Item = u128>) -> u128 {
    let (mut once, mut twice) = (0, 0);
    for set in sets {
        (once, twice) = (once | set, twice | once & set);
    }
    twice
}

/// The cells that see any of `cells`.
fn seeing(cells: u128) -> u128 {
    members(cells).fold(0, |seeing, cell| seeing | PEERS[cell])
}

pub fn pairs(grid: &CandidateGrid, scope: &mut Scope, out: &mut Findings) -> Flow {
    let (planes, peers, changed) = (planes(grid), &*PEERS, cells_in(scope));
    let [_, small, trivalue, larger] = by_count(&planes);
    let open = small | trivalue | larger;
    for second in members(open) {
        let affected = match changed >> second & 1 {
            0 => changed | seeing(changed & small & peers[second]),
            _ => open,
        };
        let earlier = open & affected & ((1 << second) - 1);
        if earlier == 0 {
            continue;
        }
        let held = grid.digits(second);
        let sharing = ones(held).fold(0, |cells, digit| cells | planes[digit]);
        // The first cell has to take whichever digit of an excluder the second leaves.
        let firsts = in_two(members(peers[second] & small & sharing).map(|excluder| {
            let digits = grid.digits(excluder);
            let left = if digits & !held == 0 { digits } else { digits & !held };
            peers[excluder] & ones(left).fold(0, |cells, digit| cells | planes[digit])
        }));
        for first in members(firsts & earlier) {
            examine(grid, [first, second], peers[first] & peers[second] & small, out)?;
        }
    }
    strike_if_fruitless(scope, out)
}

pub fn triplets(grid: &CandidateGrid, scope: &mut Scope, out: &mut Findings) -> Flow {
    let (planes, peers, changed) = (planes(grid), &*PEERS, cells_in(scope));
    let [_, bivalue, trivalue, larger] = by_count(&planes);
    let (small, open) = (bivalue | trivalue, bivalue | trivalue | larger);
    // A third cell sees one of the other two, and an excluder sees both.
    let near_change = changed | seeing(changed & small);
    // For each set of digits, the small cells with at most one other: the third cell takes that.
    let mut nearly_within = [None; 512];
    for second in members(open) {
        let mut firsts = in_two(members(peers[second] & small).map(|excluder| peers[excluder]));
        firsts &= if near_change >> second & 1 != 0 { open } else { open & near_change };
        for first in members(firsts & ((1 << second) - 1)) {
            let shared = peers[first] & peers[second] & small;
            let held = grid.digits(first) | grid.digits(second);
            let usable = *nearly_within[held as usize]
                .get_or_insert_with(|| !in_two(ones(!held & 0o777).map(|digit| planes[digit])));
            let bases = 1 << first | 1 << second;
            let mut thirds = small & !bases & (peers[first] | peers[second]);
            if (bases | shared & usable) & changed == 0 {
                thirds &= changed;
            }
            if thirds == 0 {
                continue;
            }
            thirds &= in_two(members(shared & usable).map(|excluder| {
                let left = (grid.digits(excluder) & !held).trailing_zeros();
                peers[excluder] & planes.get(left as usize).unwrap_or(&u128::MAX)
            }));
            if small >> second & 1 != 0 && peers[second] >> first & 1 != 0 {
                // A lower third has been met already, with this second cell as its third.
                thirds &= u128::MAX << second;
            }
            let near_first = members(thirds & peers[first]);
            for third in near_first.chain(members(thirds & !peers[first])) {
                examine(grid, [first, second, third], shared & peers[third], out)?;
            }
        }
    }
    strike_if_fruitless(scope, out)
}

fn strike_if_fruitless(scope: &mut Scope, out: &Findings) -> Flow {
    if out.list().is_empty() {
        *scope = Scope::default();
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::engine::Scan;
    use crate::logic::engine::before_hard_steps;
    use crate::logic::table::Rating;

    #[test]
    fn searching_only_what_changed_finds_the_same() {
        let mut found = 0;
        before_hard_steps(|engine| {
            let mut after = engine.grid.clone();
            after.take_changes();
            engine.found.apply(engine.best(), &mut after);
            let (changes, everything) = (after.take_changes(), Scope::everything(&after.geometry));
            for scan in [pairs as Scan, triplets] {
                let removals = |grid, mut scope| {
                    let mut out = Findings::new(true, Rating::MAX);
                    let _ = scan(grid, &mut scope, &mut out);
                    Vec::from_iter(out.list().iter().map(|it| out.removals(it).to_vec()))
                };
                if removals(&engine.grid, everything).is_empty() {
                    let plain = removals(&after, everything);
                    assert_eq!(removals(&after, changes), plain);
                    found += plain.len();
                }
            }
        });
        assert!(found > 0);
    }
}
