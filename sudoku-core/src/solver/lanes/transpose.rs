//! Between plane form and word form.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::planes::{Bits, Block, Plane};

/// Transposes four blocks as two matrices of 128 by 128 bits, which lie side by side.
///
/// Each square of eight by eight bits is turned by the block swap of Warren's *Hacker's Delight*.
/// Then the squares, whose rows are bytes, change places.
#[inline(always)]
pub(super) fn transpose<S: Simd>(simd: S, blocks: &mut [Block; 4]) {
    for eighth in 0..16 {
        let mut rows = gather::<S, 8>(simd, blocks, 8 * eighth, 1);
        swap_corners(&mut rows, 4);
        swap_corners(&mut rows, 2);
        swap_corners(&mut rows, 1);
        scatter(rows, blocks, 8 * eighth, 1);
    }
    for first in 0..8 {
        let rows = gather(simd, blocks, first, 8);
        scatter(riffle(riffle(riffle(riffle(rows)))), blocks, first, 8);
    }
}

#[inline(always)]
fn gather<S: Simd, const N: usize>(
    simd: S,
    blocks: &[Block; 4],
    first: usize,
    step: usize,
) -> [Bits<S>; N] {
    let mut rows = [Bits::splat(simd, 0); N];
    for at in 0..N {
        rows[at] = blocks[(first + at * step) / 32][(first + at * step) % 32].get(simd);
    }
    rows
}

#[inline(always)]
fn scatter<S: Simd, const N: usize>(
    rows: [Bits<S>; N],
    blocks: &mut [Block; 4],
    first: usize,
    step: usize,
) {
    for at in 0..N {
        blocks[(first + at * step) / 32][(first + at * step) % 32] = Plane::of(rows[at]);
    }
}

/// For rows `width` apart, swaps the upper's high fields of so many bits with the lower's low ones.
#[inline(always)]
fn swap_corners<S: Simd>(rows: &mut [Bits<S>; 8], width: usize) {
    let low_fields = u32::MAX / ((1 << width) + 1);
    for pair in 0..4 {
        let at = pair / width * 2 * width + pair % width;
        let (upper, lower) = (rows[at], rows[at + width]);
        let difference = (upper >> width as u32 ^ lower) & low_fields;
        rows[at] = upper ^ difference << width as u32;
        rows[at + width] = lower ^ difference;
    }
}

/// Interleaves the bytes of the first eight rows with those of the last eight, in each matrix.
/// Four riffles transpose sixteen by sixteen bytes.
#[inline(always)]
fn riffle<S: Simd>(rows: [Bits<S>; 16]) -> [Bits<S>; 16] {
    let mut riffled = rows;
    for at in 0..8 {
        let upper = rows[at].bitcast::<u8x32<S>>().split();
        let lower = rows[at + 8].bitcast::<u8x32<S>>().split();
        let (left, right) = (upper.0.interleave(lower.0), upper.1.interleave(lower.1));
        riffled[2 * at] = left.0.combine(right.0).bitcast();
        riffled[2 * at + 1] = left.1.combine(right.1).bitcast();
    }
    riffled
}
