//! The state of 256 search nodes, in its two forms.
//!
//! There is a block of 32 vectors for each digit and band. In *plane form* a vector is one fact
//! about every lane, which suits the rules. Transposed, in *word form*, each lane has one 32-bit
//! word of the block to itself, which suits loading, guessing and backtracking.
//!
//! ```text
//!   plane form                            word form
//!              lane 0 1 2 .. 255                 bit 0 .. 26   27 28 29
//!   vector  0       . . . ..  .   cell 0    lane   0   cells     settled
//!          ..                               lane   1   cells     settled
//!          26       . . . ..  .   cell 26         ..
//!          27..29   . . . ..  .   settled   lane 255   cells     settled
//! ```
//!
//! Cells run in reading order within the band, and a set bit means that the digit is a candidate.
//! A box is *settled* when the digit has one place left in it and has claimed that cell.

use std::ops::{Index, IndexMut};

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use crate::bits::ones;

pub(in crate::solver) const LANES: usize = 256;

/// One bit for each lane, in a register.
pub(super) type Bits<S> = u32x8<S>;

/// One bit for each lane, in memory.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Plane([u32; 8]);

impl Plane {
    #[inline(always)]
    pub fn get<S: Simd>(&self, simd: S) -> Bits<S> {
        Bits::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn of<S: Simd>(bits: Bits<S>) -> Self {
        Self(bits.to_array())
    }

    #[inline(always)]
    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    pub fn toggle(&mut self, lane: usize) {
        self.0[lane / 32 % 8] ^= 1 << (lane % 32);
    }

    /// The lanes whose bit is set.
    #[inline(always)]
    pub fn lanes(self) -> impl Iterator<Item = usize> {
        (0..4).flat_map(move |at| {
            let word = u64::from(self.0[2 * at]) | u64::from(self.0[2 * at + 1]) << 32;
            ones(word).map(move |bit| 64 * at + bit)
        })
    }
}

/// The 33rd vector is padding: without it, a lane's words would all fall in four cache sets.
#[derive(Clone, Copy)]
pub(super) struct Block([Plane; 33]);

impl Block {
    pub const EMPTY: Self = Self([Plane([0; 8]); 33]);

    /// The plane of the first box's settled flag.
    pub const SETTLED: usize = 27;

    /// The word of `lane`, in word form.
    #[inline(always)]
    pub fn word(&mut self, lane: usize) -> &mut u32 {
        &mut self.0[lane % 32].0[lane / 32 % 8]
    }

    /// Changes from either form to the other: eight 32x32 bit transposes side by side.
    ///
    /// This is the recursive block swap of Warren's *Hacker's Delight*, in two passes whose vectors
    /// fit in registers.
    #[inline(always)]
    pub fn transpose<S: Simd>(&mut self, simd: S) {
        for first in 0..8 {
            let mut rows = self.gather::<S, 4>(simd, first, 8);
            swap_corners(&mut rows, 2, 16);
            swap_corners(&mut rows, 1, 8);
            self.scatter(rows, first, 8);
        }
        for group in 0..4 {
            let mut rows = self.gather::<S, 8>(simd, 8 * group, 1);
            swap_corners(&mut rows, 4, 4);
            swap_corners(&mut rows, 2, 2);
            swap_corners(&mut rows, 1, 1);
            self.scatter(rows, 8 * group, 1);
        }
    }

    #[inline(always)]
    fn gather<S: Simd, const N: usize>(&self, simd: S, first: usize, step: usize) -> [Bits<S>; N] {
        let mut rows = [Bits::splat(simd, 0); N];
        for at in 0..N {
            rows[at] = self[first + at * step].get(simd);
        }
        rows
    }

    #[inline(always)]
    fn scatter<S: Simd, const N: usize>(&mut self, rows: [Bits<S>; N], first: usize, step: usize) {
        for at in 0..N {
            self[first + at * step] = Plane::of(rows[at]);
        }
    }
}

/// For rows `apart` from each other, swaps the upper's high `width`-bit fields with the lower's low.
#[inline(always)]
fn swap_corners<S: Simd, const N: usize>(rows: &mut [Bits<S>; N], apart: usize, width: u32) {
    let low_fields = u32::MAX / ((1 << width) + 1);
    for pair in 0..N / 2 {
        let at = pair / apart * 2 * apart + pair % apart;
        let (upper, lower) = (rows[at], rows[at + apart]);
        let difference = (upper >> width ^ lower) & low_fields;
        rows[at] = upper ^ difference << width;
        rows[at + apart] = lower ^ difference;
    }
}

impl Index<usize> for Block {
    type Output = Plane;

    #[inline(always)]
    fn index(&self, at: usize) -> &Plane {
        &self.0[at]
    }
}

impl IndexMut<usize> for Block {
    #[inline(always)]
    fn index_mut(&mut self, at: usize) -> &mut Plane {
        &mut self.0[at]
    }
}

/// A plane for each cell, by band and then in reading order.
pub(super) type CellPlanes = [[Plane; 27]; 3];

/// The triads of a band or stack: by box, then by line.
pub(super) type Chute = [[Plane; 3]; 3];

pub(super) struct Planes {
    /// By band, then by digit.
    pub blocks: [[Block; 9]; 3],
    /// No digit has claimed the cell.
    pub free: CellPlanes,
    /// At the last census the cell was claimed or had one candidate. The others are *open*.
    pub closed: CellPlanes,
    /// Where the digit being swept can go: the three bands, and the three stacks.
    pub chutes: [[Chute; 3]; 2],
    /// In word form, the cell in which a stalled lane should guess.
    pub guess: Block,
}

impl Planes {
    pub fn new() -> Box<Self> {
        let cells = [[Plane::default(); 27]; 3];
        let blocks = [[Block::EMPTY; 9]; 3];
        Box::new(Self {
            blocks,
            free: cells,
            closed: cells,
            chutes: Default::default(),
            guess: Block::EMPTY,
        })
    }

    #[inline(always)]
    pub fn transpose<S: Simd>(&mut self, simd: S) {
        for block in self.blocks.as_flattened_mut() {
            block.transpose(simd);
        }
    }
}
