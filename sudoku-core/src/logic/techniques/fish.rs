//! X-wing, swordfish and jellyfish: a digit's places in `N` parallel lines (the bases) lie on `N`
//! crossing lines (the covers), so the digit leaves the rest of the covers.
//!
//! The bases hold `N` copies of the digit, each in a different cover, which is all they can take.

use crate::bits::ones;
use crate::board::geometry::{COLUMN, MAX_SIDE, ROW};
use crate::logic::candidate_grid::{CandidateGrid, Scope};
use crate::logic::finding::{Findings, Flow, GO_ON};
use crate::logic::masks::{Cover, at_most, select};
use crate::logic::reason::Reason;

pub fn find<const N: usize>(grid: &CandidateGrid, scope: &mut Scope, out: &mut Findings) -> Flow {
    let side = grid.geometry.side;
    for digit in ones(scope.digits) {
        let found_before = out.list().len();
        for (base_kind, cover_kind) in [(COLUMN, ROW), (ROW, COLUMN)] {
            let mut masks = [0; MAX_SIDE];
            for (places, line) in masks.iter_mut().zip(grid.geometry.houses_of_kind(base_kind)) {
                *places = grid.places(line, digit);
            }
            let masks = &masks[..side];
            // With fewer lines open, a smaller fish the other way round does the same work.
            if at_most(select(masks, |places| places != 0), 2 * N - 1) {
                break;
            }
            Cover { masks, size: N }.locked_sets(|bases, covers| {
                for cover in ones(covers).map(|line| cover_kind * side + line) {
                    let victims = grid.places(cover, digit) & !bases;
                    out.remove(grid, grid.geometry.cells(cover, victims), 1 << digit);
                }
                let order = (base_kind as u64) << 32 | u64::from(bases);
                let bases = u128::from(bases) << (base_kind * side);
                let covers = u128::from(covers) << (cover_kind * side);
                out.report(Reason::Fish { digit, bases, covers }, out.base, order, None);
                GO_ON
            })?;
        }
        if out.list().len() == found_before {
            scope.digits &= !(1 << digit);
        }
    }
    out.sort();
    GO_ON
}
