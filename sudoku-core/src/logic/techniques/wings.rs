//! XY-wing and XYZ-wing: a pivot {x, y} or {x, y, z} sees two wings, {x, z} and {y, z}.
//!
//! If the pivot is x or y, one of the wings is z. So z is in one of the pattern's cells, and
//! leaves every cell that sees all those that could hold it.

use super::classic::{PEERS, by_count, is_nine_by_nine, planes};
use crate::bits::{members, ones};
use crate::logic::engine::{
    CandidateGrid, Findings, Flow, GO_ON, Reason, Scope, at_most, first, is_pair, is_single,
};

/// More wings than this to one pivot are not looked at. A classic 25x25 cell has 64 peers.
const MOST_WINGS: usize = 64;

/// `N` is the number of candidates of the pivot.
pub fn find<const N: usize>(grid: &CandidateGrid, _: &mut Scope, out: &mut Findings) -> Flow {
    if is_nine_by_nine(grid) {
        return members(likely_pivots::<N>(grid)).try_for_each(|it| around::<N>(grid, it, out));
    }
    let is_pivot = |held| !at_most(held, N - 1) & at_most(held, N);
    let mut pivots = (0..grid.cells().len()).filter(|&cell| is_pivot(grid.digits(cell)));
    pivots.try_for_each(|pivot| around::<N>(grid, pivot, out))
}

/// The pivots of a 9x9 board that have two wings, whether or not those remove anything.
fn likely_pivots<const N: usize>(grid: &CandidateGrid) -> u128 {
    let (planes, peers) = (planes(grid), &*PEERS);
    let counts = by_count(&planes);
    let mut likely = 0;
    for pivot in members(counts[N - 1]) {
        let (held, near) = (grid.digits(pivot), peers[pivot] & counts[1]);
        let mut holders = [0; 3];
        for (holders, digit) in holders[..N].iter_mut().zip(ones(held)) {
            *holders = near & planes[digit];
        }
        let [x, y, z] = holders;
        let has_wings = if N == 2 {
            let in_both = |z: &u128| u8::from(x & !y & z != 0) & u8::from(y & !x & z != 0);
            planes.iter().map(in_both).sum::<u8>() > 0
        } else {
            u8::from(x & y != 0) + u8::from(x & z != 0) + u8::from(y & z != 0) > 1
        };
        likely |= u128::from(has_wings) << pivot;
    }
    likely
}

#[inline]
fn around<const N: usize>(grid: &CandidateGrid, pivot: usize, out: &mut Findings) -> Flow {
    let (geometry, held) = (&*grid.geometry, grid.digits(pivot));
    let (mut wings, mut wing_count) = ([(0, 0); MOST_WINGS + 1], 0);
    for peer in geometry.peers(pivot) {
        let digits = grid.digits(peer);
        let fits = if N == 2 { is_single(digits & held) } else { digits & !held == 0 };
        wings[wing_count] = (peer as u16, digits);
        wing_count += usize::from(is_pair(digits) & fits & (wing_count < MOST_WINGS));
    }
    for (at, &(left, of_left)) in wings[..wing_count].iter().enumerate() {
        for &(right, of_right) in &wings[at + 1..wing_count] {
            let shared = of_left & of_right;
            if !is_single(shared) || (of_left ^ of_right) != held & !shared {
                continue;
            }
            let (left, right, digit) = (left.into(), right.into(), first(shared));
            let holders = [left, right, pivot].into_iter().take(N);
            out.remove(grid, geometry.common_peers(holders).iter(), shared);
            out.eliminate(Reason::Wing { pivot, wings: [left, right], digit })?;
        }
    }
    GO_ON
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::engine::before_hard_steps;
    use crate::logic::table::Rating;

    fn check<const N: usize>(grid: &CandidateGrid) {
        let out = &mut Findings::new(true, Rating::MAX);
        let passed_over = members(!likely_pivots::<N>(grid)).take_while(|&cell| cell < 81);
        for pivot in passed_over.filter(|&cell| grid.digits(cell).count_ones() == N as u32) {
            let _ = around::<N>(grid, pivot, out);
        }
        assert!(out.list().is_empty());
    }

    #[test]
    fn no_wing_has_a_pivot_that_was_passed_over() {
        before_hard_steps(|engine| {
            check::<2>(&engine.grid);
            check::<3>(&engine.grid);
        });
    }
}
