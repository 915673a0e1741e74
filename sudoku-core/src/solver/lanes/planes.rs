//! The state of 256 search nodes, in its two forms.
//!
//! There is a block of 32 vectors for each band and digit, and one more for guesses. In *plane
//! form* a vector is one fact about every lane, which suits the rules. Transposed, in *word form*,
//! each lane has a 32-bit word for each block, which suits loading, guessing and backtracking.
//! Four blocks are transposed together, so that a lane's 28 words are seven runs of four.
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

/// The 33rd vector is padding: without it, a lane's words would all fall in one cache set.
#[derive(Clone, Copy)]
pub(super) struct PaddedPlanes([Plane; 33]);

impl PaddedPlanes {
    pub const EMPTY: Self = Self([Plane([0; 8]); 33]);

    /// The plane of the first box's settled flag.
    pub const SETTLED: usize = 27;
}

impl Index<usize> for PaddedPlanes {
    type Output = Plane;

    #[inline(always)]
    fn index(&self, at: usize) -> &Plane {
        &self.0[at]
    }
}

impl IndexMut<usize> for PaddedPlanes {
    #[inline(always)]
    fn index_mut(&mut self, at: usize) -> &mut Plane {
        &mut self.0[at]
    }
}

/// A plane for each cell, by band and then in reading order.
pub(super) type CellPlanes = [[Plane; 27]; 3];

/// The triads of a band or stack: by box, then by line.
pub(super) type ChuteTriads = [[Plane; 3]; 3];

/// The place of the last block, which holds the cell in which a stalled lane should guess.
pub(super) const GUESS: usize = 27;

pub(super) struct Planes {
    /// By band, then by digit; and then the guesses.
    pub blocks: [PaddedPlanes; 28],
    /// No digit has claimed the cell.
    pub free: CellPlanes,
    /// At the last census the cell was claimed or had one candidate. The others are *open*.
    pub closed: CellPlanes,
    /// Where the digit being swept can go: the three bands, and the three stacks.
    pub chutes: [[ChuteTriads; 3]; 2],
}

impl Planes {
    pub fn new() -> Box<Self> {
        let (blocks, cells) = ([PaddedPlanes::EMPTY; 28], [[Plane::default(); 27]; 3]);
        Box::new(Self { blocks, free: cells, closed: cells, chutes: Default::default() })
    }

    /// The blocks of a band, by digit.
    #[inline(always)]
    pub fn band(&self, band: usize) -> &[PaddedPlanes] {
        &self.blocks[9 * band..][..9]
    }

    /// In word form, the words of `lane` for the four blocks from `4 * run`.
    #[inline(always)]
    pub fn run(&mut self, lane: usize, run: usize) -> &mut [u32; 4] {
        let plane = &mut self.blocks[4 * run + lane / 32 % 4][lane % 32];
        &mut plane.0.as_chunks_mut().0[lane / 128 % 2]
    }
}
