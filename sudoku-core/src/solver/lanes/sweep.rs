//! The rules, in plane form: plain logic, with no branch, table or shuffle.

use fearless_simd::prelude::*;

use super::planes::{Bits, ChuteTriads, PaddedPlanes, Plane, Planes};
use crate::solver::triads::{columns, is_alone, rows, unless_forced_away};

/// The place in its band of cell `at` of the box in `stack`.
#[inline(always)]
pub(super) const fn in_band(stack: usize, at: usize) -> usize {
    at / 3 * 9 + stack * 3 + at % 3
}

/// What a census found, one bit a lane.
pub(super) struct Census<S: Simd> {
    pub has_empty_cell: Bits<S>,
    pub all_claimed: Bits<S>,
    /// Some cell has stopped being open since the census before.
    pub moved: Bits<S>,
    pub any_open: Bits<S>,
}

impl Planes {
    /// Counts each cell's candidates, up to two. After lanes have changed hands, `RECLAIM` also
    /// works out again which cells are free.
    #[inline(always)]
    pub fn census<S: Simd, const RECLAIM: bool>(&mut self, simd: S) -> Census<S> {
        let none = Bits::splat(simd, 0);
        let (mut all_filled, mut any_free, mut moved, mut all_closed) = (!none, none, none, !none);
        for band in 0..3 {
            for cell in 0..27 {
                let (mut one, mut two, mut claimed) = (none, none, none);
                for block in self.band(band) {
                    let candidate = block[cell].get(simd);
                    two |= one & candidate;
                    one |= candidate;
                    if RECLAIM {
                        claimed |=
                            candidate & block[PaddedPlanes::SETTLED + cell % 9 / 3].get(simd);
                    }
                }
                if RECLAIM {
                    self.free[band][cell] = Plane::of(!claimed);
                }
                let free = self.free[band][cell].get(simd);
                let closed = !(two & free);
                moved |= closed & !self.closed[band][cell].get(simd);
                self.closed[band][cell] = Plane::of(closed);
                all_filled &= one;
                any_free |= free;
                all_closed &= closed;
            }
        }
        Census { has_empty_cell: !all_filled, all_claimed: !any_free, moved, any_open: !all_closed }
    }

    /// Applies the rules to each digit in turn, so that each sees the claims of those before.
    /// Gives the lanes in which some digit no longer fits.
    #[inline(always)]
    pub fn sweep<S: Simd>(&mut self, simd: S) -> Bits<S> {
        let mut alive = !Bits::splat(simd, 0);
        for digit in 0..9 {
            for band in 0..3 {
                for stack in 0..3 {
                    self.find_triads(simd, digit, band, stack);
                }
            }
            for chute in self.chutes.as_flattened_mut() {
                alive &= close(simd, chute);
            }
            for band in 0..3 {
                for stack in 0..3 {
                    self.narrow(simd, digit, band, stack);
                }
            }
        }
        !alive
    }

    /// Takes the digit out of the cells of a box that other digits have claimed, and notes the
    /// row triads and column triads in which it can still go. It takes one cell at a time, so that
    /// sixteen registers are enough.
    #[inline(always)]
    fn find_triads<S: Simd>(&mut self, simd: S, digit: usize, band: usize, stack: usize) {
        let block = &mut self.blocks[9 * band + digit];
        let settled = block[PaddedPlanes::SETTLED + stack].get(simd);
        let [mut rows, mut columns, mut forced_rows, mut forced_columns] =
            [[Bits::splat(simd, 0); 3]; 4];
        for at in 0..9 {
            let cell = in_band(stack, at);
            let place = block[cell].get(simd) & (settled | self.free[band][cell].get(simd));
            block[cell] = Plane::of(place);
            rows[at / 3] |= place;
            columns[at % 3] |= place;
            let single = place & self.closed[band][cell].get(simd);
            forced_rows[at / 3] |= single;
            forced_columns[at % 3] |= single;
        }
        self.chutes[0][band][stack] = planes_of(unless_forced_away(rows, forced_rows));
        self.chutes[1][stack][band] = planes_of(unless_forced_away(columns, forced_columns));
    }

    /// Keeps the digit's places that lie in both a live row and a live column. If that leaves one,
    /// the digit claims it.
    #[inline(always)]
    fn narrow<S: Simd>(&mut self, simd: S, digit: usize, band: usize, stack: usize) {
        let block = &mut self.blocks[9 * band + digit];
        let live_rows = bits_of(simd, &self.chutes[0][band][stack]);
        let live_columns = bits_of(simd, &self.chutes[1][stack][band]);
        let mut places = [Bits::splat(simd, 0); 9];
        for (at, place) in places.iter_mut().enumerate() {
            let cell = &mut block[in_band(stack, at)];
            *place = cell.get(simd) & live_rows[at / 3] & live_columns[at % 3];
            *cell = Plane::of(*place);
        }
        let settled = is_alone(rows(places), columns(places));
        block[PaddedPlanes::SETTLED + stack] = Plane::of(settled);
        for (at, &place) in places.iter().enumerate() {
            let free = &mut self.free[band][in_band(stack, at)];
            *free = Plane::of(free.get(simd) & !(place & settled));
        }
    }
}

#[inline(always)]
fn planes_of<S: Simd>([a, b, c]: [Bits<S>; 3]) -> [Plane; 3] {
    [Plane::of(a), Plane::of(b), Plane::of(c)]
}

#[inline(always)]
fn bits_of<S: Simd>(simd: S, [a, b, c]: &[Plane; 3]) -> [Bits<S>; 3] {
    [a.get(simd), b.get(simd), c.get(simd)]
}

/// The digit takes one line in each box of a chute, so it follows one of six permutations. Keeps
/// the triads of those that still fit, and says whether any does.
///
/// This one rule gives hidden singles and both kinds of locked candidates.
#[inline(always)]
fn close<S: Simd>(simd: S, [a, b, c]: &mut ChuteTriads) -> Bits<S> {
    let [[a0, a1, a2], [b0, b1, b2], [c0, c1, c2]] =
        [bits_of(simd, a), bits_of(simd, b), bits_of(simd, c)];
    let (p012, p021, p102) = (a0 & b1 & c2, a0 & b2 & c1, a1 & b0 & c2);
    let (p120, p201, p210) = (a1 & b2 & c0, a2 & b0 & c1, a2 & b1 & c0);
    let first = [p012 | p021, p102 | p120, p201 | p210];
    *a = planes_of(first);
    *b = planes_of([p102 | p201, p012 | p210, p021 | p120]);
    *c = planes_of([p120 | p210, p021 | p201, p012 | p102]);
    first[0] | first[1] | first[2]
}
