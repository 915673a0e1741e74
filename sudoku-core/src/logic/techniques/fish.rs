//! X-wing, swordfish and jellyfish: a digit's places in `N` parallel lines (the bases) lie on `N`
//! crossing lines (the covers), so the digit leaves the rest of the covers.
//!
//! The bases hold `N` copies of the digit, each in a different cover, which is all they can take.

use crate::bits::ones;
use crate::board::geometry::MAX_SIDE;
use crate::logic::engine::{
    CandidateGrid, Cover, Findings, Flow, GO_ON, ParallelLines, Reason, Scope, at_most, select,
};

pub fn find<const N: usize>(grid: &CandidateGrid, scope: &mut Scope, out: &mut Findings) -> Flow {
    let side = grid.geometry.digits;
    for digit in ones(scope.digits) {
        let found_before = out.list().len();
        let ways = grid.geometry.grids().flat_map(|[column, row]| [(column, row), (row, column)]);
        for (first_base, first_cover) in ways {
            let mut masks = [0; MAX_SIDE];
            for (places, line) in masks.iter_mut().zip(first_base..first_base + side) {
                *places = grid.places(line, digit);
            }
            let masks = &masks[..side];
            // With fewer lines open, a smaller fish the other way round does the same work.
            if at_most(select(masks, |places| places != 0), 2 * N - 1) {
                continue;
            }
            Cover { masks, size: N }.locked_sets(|bases, covers| {
                for cover in ones(covers).map(|line| first_cover + line) {
                    let victims = grid.places(cover, digit) & !bases;
                    out.remove(grid, grid.geometry.cells(cover, victims), 1 << digit);
                }
                let order = (first_base as u64) << 32 | u64::from(bases);
                let [bases, covers] =
                    [ParallelLines(first_base, bases), ParallelLines(first_cover, covers)];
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
