//! The rules, in plane form: plain logic, with no branch, table or shuffle.

use fearless_simd::prelude::*;

use super::planes::{Bits, Block, Plane, Planes};
use crate::solver::triads::{columns, is_alone, rows, unless_forced_away};

/// The triads of a band or stack: by box, then by line.
type Chute<S> = [[Bits<S>; 3]; 3];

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
    /// works out again which cells are claimed.
    #[inline(always)]
    pub fn census<S: Simd, const RECLAIM: bool>(&mut self, simd: S) -> Census<S> {
        let none = Bits::splat(simd, 0);
        let (mut all_filled, mut all_claimed, mut moved, mut any_open) = (!none, !none, none, none);
        for band in 0..3 {
            for stack in 0..3 {
                for at in 0..9 {
                    let cell = in_band(stack, at);
                    let (mut one, mut two) = (none, none);
                    let mut claimed =
                        if RECLAIM { none } else { self.claimed[band][cell].get(simd) };
                    for block in &self.blocks[band] {
                        let candidate = block[cell].get(simd);
                        two |= one & candidate;
                        one |= candidate;
                        if RECLAIM {
                            claimed |= candidate & block[Block::SETTLED + stack].get(simd);
                        }
                    }
                    if RECLAIM {
                        self.claimed[band][cell] = Plane::of(claimed);
                    }
                    let open = two & !claimed;
                    moved |= self.open[band][cell].get(simd) & !open;
                    self.open[band][cell] = Plane::of(open);
                    all_filled &= one;
                    all_claimed &= claimed;
                    any_open |= open;
                }
            }
        }
        Census { has_empty_cell: !all_filled, all_claimed, moved, any_open }
    }

    /// Applies the rules to each digit in turn, so that each sees the claims of those before.
    /// Gives the lanes in which some digit no longer fits.
    #[inline(always)]
    pub fn sweep<S: Simd>(&mut self, simd: S) -> Bits<S> {
        let none = Bits::splat(simd, 0);
        let mut alive = !none;
        for digit in 0..9 {
            let (mut bands, mut stacks) = ([[[none; 3]; 3]; 3], [[[none; 3]; 3]; 3]);
            for band in 0..3 {
                for stack in 0..3 {
                    (bands[band][stack], stacks[stack][band]) =
                        self.triads(simd, digit, band, stack);
                }
            }
            for at in 0..3 {
                alive &= close(&mut bands[at]) & close(&mut stacks[at]);
            }
            for band in 0..3 {
                for stack in 0..3 {
                    self.narrow(simd, digit, band, stack, bands[band][stack], stacks[stack][band]);
                }
            }
        }
        !alive
    }

    /// The digit's places in a box, less the cells that other digits have claimed.
    #[inline(always)]
    fn places<S: Simd>(&self, simd: S, digit: usize, band: usize, stack: usize) -> [Bits<S>; 9] {
        let block = &self.blocks[band][digit];
        let settled = block[Block::SETTLED + stack].get(simd);
        let mut places = [settled; 9];
        for (at, place) in places.iter_mut().enumerate() {
            let cell = in_band(stack, at);
            *place = block[cell].get(simd) & (settled | !self.claimed[band][cell].get(simd));
        }
        places
    }

    /// The row triads and column triads of a box in which the digit can go.
    #[inline(always)]
    fn triads<S: Simd>(
        &self,
        simd: S,
        digit: usize,
        band: usize,
        stack: usize,
    ) -> ([Bits<S>; 3], [Bits<S>; 3]) {
        let places = self.places(simd, digit, band, stack);
        let mut singles = places;
        for (at, single) in singles.iter_mut().enumerate() {
            *single &= !self.open[band][in_band(stack, at)].get(simd);
        }
        (
            unless_forced_away(rows(places), rows(singles)),
            unless_forced_away(columns(places), columns(singles)),
        )
    }

    /// Keeps the digit's places that lie in both a live row and a live column. If that leaves one,
    /// the digit claims it.
    #[inline(always)]
    fn narrow<S: Simd>(
        &mut self,
        simd: S,
        digit: usize,
        band: usize,
        stack: usize,
        live_rows: [Bits<S>; 3],
        live_columns: [Bits<S>; 3],
    ) {
        let mut places = self.places(simd, digit, band, stack);
        for at in 0..9 {
            places[at] &= live_rows[at / 3] & live_columns[at % 3];
        }
        let settled = is_alone(rows(places), columns(places));
        let block = &mut self.blocks[band][digit];
        block[Block::SETTLED + stack] = Plane::of(settled);
        for (at, &place) in places.iter().enumerate() {
            let cell = in_band(stack, at);
            block[cell] = Plane::of(place);
            let claimed = &mut self.claimed[band][cell];
            *claimed = Plane::of(claimed.get(simd) | place & settled);
        }
    }
}

/// The digit takes one line in each box of a chute, so it follows one of six permutations. Keeps
/// the triads of those that still fit, and says whether any does.
///
/// This one rule gives hidden singles and both kinds of locked candidates.
#[inline(always)]
fn close<S: Simd>(chute: &mut Chute<S>) -> Bits<S> {
    let [[a0, a1, a2], [b0, b1, b2], [c0, c1, c2]] = *chute;
    let (p012, p021, p102) = (a0 & b1 & c2, a0 & b2 & c1, a1 & b0 & c2);
    let (p120, p201, p210) = (a1 & b2 & c0, a2 & b0 & c1, a2 & b1 & c0);
    *chute = [
        [p012 | p021, p102 | p120, p201 | p210],
        [p102 | p201, p012 | p210, p021 | p120],
        [p120 | p210, p021 | p201, p012 | p102],
    ];
    chute[0][0] | chute[0][1] | chute[0][2]
}
