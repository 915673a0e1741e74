//! Pointing and claiming: all of a digit's places in one house (the base) lie in a second (the
//! cover), so the digit leaves the rest of the second.
//!
//! The base must hold the digit, and wherever it does, the cover has had its one copy. Where a variant
//! has more houses or peers, the digit leaves any cell that sees all those places.

use std::ops::Range;

use super::classic::is_nine_by_nine;
use crate::bits::ones;
use crate::board::geometry::{BOX, COLUMN, ROW};
use crate::lists::sorted;
use crate::logic::engine::{
    Basis, CandidateGrid, Findings, Flow, GO_ON, Reason, Scope, first, is_several, is_single,
};

/// The kinds of base and cover, for each of two passes.
type Passes = [(usize, usize); 2];
const POINTING: Passes = [(BOX, COLUMN), (BOX, ROW)];
const CLAIMING: Passes = [(COLUMN, BOX), (ROW, BOX)];

struct Intersection {
    digit: usize,
    base: usize,
    base_kind: usize,
    cover: usize,
    /// The slots of the cover that lose the digit.
    victims: u32,
}

pub fn pointing(grid: &CandidateGrid, scope: &mut Scope, out: &mut Findings) -> Flow {
    match grid.geometry.is_classic {
        true => plain(grid, POINTING, scope, out),
        false => seen_by_all(grid, grid.geometry.houses_of_kind(BOX), scope, out),
    }
}

pub fn claiming(grid: &CandidateGrid, scope: &mut Scope, out: &mut Findings) -> Flow {
    let others = grid.geometry.houses_of_kind(BOX).end..grid.geometry.houses().end;
    match grid.geometry.is_classic {
        true => plain(grid, CLAIMING, scope, out),
        false => seen_by_all(grid, others, scope, out),
    }
}

pub fn direct_pointing(grid: &CandidateGrid, scope: &mut Scope, out: &mut Findings) -> Flow {
    direct(grid, POINTING, scope, out)
}

pub fn direct_claiming(grid: &CandidateGrid, scope: &mut Scope, out: &mut Findings) -> Flow {
    direct(grid, CLAIMING, scope, out)
}

fn plain(grid: &CandidateGrid, passes: Passes, scope: &mut Scope, out: &mut Findings) -> Flow {
    scan(grid, passes, scope, |Intersection { digit, base, cover, victims, .. }| {
        out.remove(grid, grid.geometry.cells(cover, victims), 1 << digit);
        out.eliminate(Reason::Intersection { digit, base, cover, target: None })
    })
}

fn seen_by_all(
    grid: &CandidateGrid,
    bases: Range<usize>,
    scope: &mut Scope,
    out: &mut Findings,
) -> Flow {
    let geometry = &*grid.geometry;
    for base in bases.filter(|base| scope.houses >> (base % 128) & 1 != 0) {
        for digit in ones(scope.digits).filter(|&digit| is_several(grid.places(base, digit))) {
            let places = geometry.cells(base, grid.places(base, digit));
            let seen = geometry.common_peers(places.clone());
            let victims = seen.iter().filter(|&cell| grid.digits(cell) >> digit & 1 != 0);
            if victims.clone().next().is_none() {
                continue;
            }
            out.remove(grid, victims.clone(), 1 << digit);
            out.eliminate(match geometry.shared_houses(places.chain(victims)).next() {
                Some(cover) => Reason::Intersection { digit, base, cover, target: None },
                None => Reason::Variant(Basis::Seen { house: base, digit }),
            })?;
        }
    }
    *scope = Scope::default();
    GO_ON
}

/// Those that leave the digit one place in another house of the base's kind.
fn direct(grid: &CandidateGrid, passes: Passes, scope: &mut Scope, out: &mut Findings) -> Flow {
    let geometry = &*grid.geometry;
    if geometry.shape.is_overlapping() {
        return direct_across_grids(grid, passes, scope, out);
    }
    scan(grid, passes, scope, |Intersection { digit, base, base_kind, cover, mut victims }| {
        while victims != 0 {
            let target = geometry.homes(geometry.cell(cover, first(victims)))[base_kind];
            victims &= !geometry.overlap(cover, target);
            let left = grid.places(target, digit) & !geometry.overlap(target, cover);
            if is_single(left) {
                let reason = Reason::Intersection { digit, base, cover, target: Some(target) };
                out.place(geometry.cell(target, first(left)), digit, reason)?;
            }
        }
        GO_ON
    })
}

/// [`direct`] where a cell may lie in several houses of one kind.
fn direct_across_grids(
    grid: &CandidateGrid,
    passes: Passes,
    scope: &mut Scope,
    out: &mut Findings,
) -> Flow {
    let geometry = &*grid.geometry;
    for (base_kind, cover_kind) in passes {
        let [bases, covers] = [base_kind, cover_kind].map(|kind| geometry.houses_of_kind(kind));
        for (digit, base) in ones(scope.digits).flat_map(|it| bases.clone().map(move |of| (it, of)))
        {
            let places = Some(grid.places(base, digit)).filter(|&places| is_several(places));
            let Some(places) = places else { continue };
            let holds_them = |cover: &usize| places & !geometry.overlap(base, *cover) == 0;
            let houses = geometry.houses_of(geometry.cell(base, first(places)));
            for cover in houses.filter(|it| covers.contains(it)).filter(holds_them) {
                let victims = grid.places(cover, digit) & !geometry.overlap(cover, base);
                let targets = geometry.cells(cover, victims).flat_map(|it| geometry.houses_of(it));
                for target in sorted(targets.filter(|it| bases.contains(it))) {
                    let lost = geometry.overlap(target, cover) & !geometry.overlap(target, base);
                    let left = grid.places(target, digit) & !lost;
                    if is_single(left) {
                        let reason =
                            Reason::Intersection { digit, base, cover, target: Some(target) };
                        out.place(geometry.cell(target, first(left)), digit, reason)?;
                    }
                }
            }
        }
    }
    scope.digits = 0;
    GO_ON
}

/// The digits that have an intersection of these kinds on a 9x9 board, found for all at once.
fn digits_to_scan(cells: &[u32], base_kind: usize, cover_kind: usize) -> u32 {
    let cells = &cells[..81];
    let triads = match base_kind == ROW || cover_kind == ROW {
        true => triads::<9, 1>(cells),
        false => triads::<1, 9>(cells),
    };
    let mut digits = 0;
    for chute in triads.as_chunks::<3>().0 {
        for line in 0..3 {
            for at in 0..3 {
                let rest_of_box = chute[(line + 1) % 3][at] | chute[(line + 2) % 3][at];
                let rest_of_line = chute[line][(at + 1) % 3] | chute[line][(at + 2) % 3];
                let rest_of_cover = if cover_kind == BOX { rest_of_box } else { rest_of_line };
                digits |= chute[line][at] & (rest_of_box ^ rest_of_line) & rest_of_cover;
            }
        }
    }
    digits
}

/// The candidates that each line has in each of its boxes. Lines lie `APART` cells apart, and the
/// cells of each lie `ALONG` apart.
#[inline(always)]
fn triads<const APART: usize, const ALONG: usize>(cells: &[u32]) -> [[u32; 3]; 9] {
    let mut triads = [[0; 3]; 9];
    for (line, triads) in triads.iter_mut().enumerate() {
        for at in 0..9 {
            triads[at / 3] |= cells[line * APART + at * ALONG];
        }
    }
    triads
}

#[inline]
fn scan(
    grid: &CandidateGrid,
    passes: Passes,
    scope: &mut Scope,
    mut visit: impl FnMut(Intersection) -> Flow,
) -> Flow {
    let geometry = &*grid.geometry;
    for (base_kind, cover_kind) in passes {
        let mut digits = scope.digits;
        if digits != 0 && is_nine_by_nine(grid) {
            digits &= digits_to_scan(grid.cells(), base_kind, cover_kind);
        }
        for digit in ones(digits) {
            for base in geometry.houses_of_kind(base_kind) {
                let places = grid.places(base, digit);
                // An empty set gives the last slot, so that only one test below has to branch.
                let slot = first(places | 1 << (geometry.digits - 1));
                let cover = geometry.homes(geometry.cell(base, slot))[cover_kind];
                let strays = places & !geometry.overlap(base, cover);
                let victims = grid.places(cover, digit) & !geometry.overlap(cover, base);
                if is_several(places) & (strays == 0) & (victims != 0) {
                    visit(Intersection { digit, base, base_kind, cover, victims })?;
                }
            }
        }
    }
    scope.digits = 0;
    GO_ON
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::engine::before_hard_steps;

    #[test]
    fn the_digits_to_scan_are_those_with_an_intersection() {
        before_hard_steps(|engine| {
            let (grid, geometry) = (&engine.grid, &*engine.grid.geometry);
            let strays = |of, other, digit| grid.places(of, digit) & !geometry.overlap(of, other);
            for (base_kind, cover_kind) in POINTING.into_iter().chain(CLAIMING) {
                let mut plain = 0;
                for cell in 0..81 {
                    let [base, cover] = [base_kind, cover_kind].map(|it| geometry.homes(cell)[it]);
                    for digit in ones(grid.digits(cell)) {
                        let fits =
                            strays(base, cover, digit) == 0 && strays(cover, base, digit) != 0;
                        plain |= u32::from(fits) << digit;
                    }
                }
                assert_eq!(digits_to_scan(grid.cells(), base_kind, cover_kind), plain);
            }
        });
    }
}
