//! XY-wing and XYZ-wing: a pivot {x, y} or {x, y, z} sees two wings, {x, z} and {y, z}.
//!
//! If the pivot is x or y, one of the wings is z. So z is in one of the pattern's cells, and
//! leaves every cell that sees all those that could hold it.

use crate::logic::engine::{
    CandidateGrid, Findings, Flow, GO_ON, Reason, Scope, at_most, first, is_pair, is_single,
};

/// More wings than this to one pivot are not looked at. A classic 25x25 cell has 64 peers.
const MOST_WINGS: usize = 64;

/// `N` is the number of candidates of the pivot.
pub fn find<const N: usize>(grid: &CandidateGrid, _: &mut Scope, out: &mut Findings) -> Flow {
    let geometry = &*grid.geometry;
    let mut wings = [(0, 0); MOST_WINGS + 1];
    for (pivot, &held) in grid.cells().iter().enumerate() {
        if at_most(held, N - 1) | !at_most(held, N) {
            continue;
        }
        let mut wing_count = 0;
        for peer in geometry.peers(pivot) {
            let digits = grid.digits(peer);
            let fits = if N == 2 { is_single(digits & held) } else { digits & !held == 0 };
            wings[wing_count] = (peer, digits);
            wing_count += usize::from(is_pair(digits) & fits & (wing_count < MOST_WINGS));
        }
        for (at, &(left, of_left)) in wings[..wing_count].iter().enumerate() {
            for &(right, of_right) in &wings[at + 1..wing_count] {
                let shared = of_left & of_right;
                if !is_single(shared) || (of_left ^ of_right) != held & !shared {
                    continue;
                }
                let digit = first(shared);
                let holders = [left, right, pivot].into_iter().take(N);
                out.remove(grid, geometry.common_peers(holders).iter(), shared);
                out.eliminate(Reason::Wing { pivot, wings: [left, right], digit })?;
            }
        }
    }
    GO_ON
}
