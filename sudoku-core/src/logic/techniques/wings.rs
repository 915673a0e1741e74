//! XY-wing and XYZ-wing: a pivot {x, y} or {x, y, z} sees two wings, {x, z} and {y, z}.
//!
//! If the pivot is x or y, one of the wings is z. So z is in one of the pattern's cells, and
//! leaves every cell that sees all those that could hold it.

use crate::board::geometry::MAX_HOUSES;
use crate::logic::candidate_grid::{CandidateGrid, Scope};
use crate::logic::finding::{Findings, Flow, GO_ON};
use crate::logic::masks::{at_most, first, is_pair, is_single};
use crate::logic::reason::Reason;

/// `N` is the number of candidates of the pivot.
pub fn find<const N: usize>(grid: &CandidateGrid, _: &mut Scope, out: &mut Findings) -> Flow {
    let geometry = grid.geometry;
    let mut wings = [(0, 0); MAX_HOUSES];
    for (pivot, &held) in grid.cells().iter().enumerate() {
        if at_most(held, N - 1) | !at_most(held, N) {
            continue;
        }
        let mut wing_count = 0;
        for peer in geometry.peers(pivot) {
            let digits = grid.digits(peer);
            let fits = if N == 2 { is_single(digits & held) } else { digits & !held == 0 };
            wings[wing_count] = (peer, digits);
            wing_count += usize::from(is_pair(digits) & fits);
        }
        for (at, &(left, of_left)) in wings[..wing_count].iter().enumerate() {
            for &(right, of_right) in &wings[at + 1..wing_count] {
                let shared = of_left & of_right;
                if !is_single(shared) || (of_left ^ of_right) != held & !shared {
                    continue;
                }
                let digit = first(shared);
                let places =
                    geometry.houses_of(left).map(|house| (house, grid.places(house, digit)));
                let mut seen = 0;
                for (house, slots) in places {
                    let victims = geometry.cells(house, slots).filter(|&cell| {
                        let new = cell != left && geometry.house_set(cell) & seen == 0;
                        new && geometry.sees(cell, right) && (N == 2 || geometry.sees(cell, pivot))
                    });
                    out.remove(grid, victims, shared);
                    seen |= 1 << house;
                }
                out.eliminate(Reason::Wing { pivot, wings: [left, right], digit })?;
            }
        }
    }
    GO_ON
}
