//! Between plane form and word form.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::planes::{Bits, PaddedPlanes, Plane, Planes};

impl Planes {
    /// Changes from either form to the other.
    #[inline(always)]
    pub fn transpose<S: Simd>(&mut self, simd: S) {
        for four in self.blocks.as_chunks_mut().0 {
            transpose(simd, four);
        }
    }
}

/// Transposes four blocks as two matrices of 128 by 128 bits, which lie side by side.
///
/// Each square of eight by eight bits is turned by the block swap of Warren's *Hacker's Delight*.
/// Then the squares, whose rows are bytes, change places by four riffles. Each pass takes few enough
/// rows to keep them in registers.
#[inline(always)]
fn transpose<S: Simd>(simd: S, blocks: &mut [PaddedPlanes; 4]) {
    for eighth in 0..16 {
        let mut rows = gather::<S, 8>(simd, blocks, 8 * eighth, 1);
        swap_corners(&mut rows, 4);
        swap_corners(&mut rows, 2);
        swap_corners(&mut rows, 1);
        scatter(rows, blocks, 8 * eighth, 1);
    }
    for first in 0..32 {
        let rows = gather(simd, blocks, first, 32);
        scatter(riffle(riffle(rows)), blocks, first, 32);
    }
    for quarter in 0..32 {
        let first = quarter / 8 * 32 + quarter % 8;
        let rows = gather(simd, blocks, first, 8);
        scatter(riffle(riffle(rows)), blocks, first, 8);
    }
}

#[inline(always)]
fn gather<S: Simd, const N: usize>(
    simd: S,
    blocks: &[PaddedPlanes; 4],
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
    blocks: &mut [PaddedPlanes; 4],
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

/// Interleaves the bytes of the first two rows with those of the last two, in each matrix.
#[inline(always)]
fn riffle<S: Simd>([a, b, c, d]: [Bits<S>; 4]) -> [Bits<S>; 4] {
    let ([first, second], [third, fourth]) = (zip(a, c), zip(b, d));
    [first, second, third, fourth]
}

/// Both ways give the same bytes. Each is the one that its CPUs compile to a single, cheap unpack:
/// AVX2 would take the halves as two narrow vectors, and AVX-512 the whole as a slow permutation.
#[inline(always)]
fn zip<S: Simd>(a: Bits<S>, b: Bits<S>) -> [Bits<S>; 2] {
    let (a, b) = (a.bitcast::<u8x32<S>>(), b.bitcast::<u8x32<S>>());
    let (left, right) = if S::u8s::LEN == 64 {
        let (a, b) = (a.split(), b.split());
        (a.0.interleave(b.0), a.1.interleave(b.1))
    } else {
        let (left, right) = a.interleave(b);
        (left.split(), right.split())
    };
    [left.0.combine(right.0).bitcast(), left.1.combine(right.1).bitcast()]
}
