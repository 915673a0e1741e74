//! One search node as 28 words: the form in which it enters and leaves a lane.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x32, u8x32, u32x4};

use super::branch::{BAND, NO_PAIR};
use super::planes::{GUESS, Planes};
use crate::bits::ones;
use crate::board::PuzzleRef;

const CELLS: u32 = (1 << 27) - 1;

/// By band, then by digit: the cells in which the digit is a candidate, and the settled boxes.
/// The last word is the guess of a stalled node.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct SavedLane([u32; 28]);

/// To place the lowest candidate of a cell, counting `from` some digit.
#[derive(Clone, Copy)]
struct Guess {
    band: usize,
    cell: u32,
    from: usize,
}

/// Where to load 32 values that cover each band, and how many of them come before it.
const WINDOWS: [(usize, u32); 3] = [(0, 0), (27, 0), (49, 5)];

impl SavedLane {
    #[inline(always)]
    fn bands(&self) -> &[[u32; 9]] {
        self.0.as_chunks().0
    }

    #[inline(always)]
    pub fn read_in<S: Simd>(simd: S, puzzle: PuzzleRef<'_>) -> Self {
        let values = puzzle.clues.as_classic().expect("the solver checks the shape");
        let mut words = [0; 28];
        for (band, (start, skip)) in words.chunks_exact_mut(9).zip(WINDOWS) {
            let values = u8x32::from_slice(simd, &values[start..start + 32]);
            let blank = values.simd_eq(0).to_bitmask();
            for (digit, word) in band.iter_mut().enumerate() {
                let given = values.simd_eq(digit as u8 + 1).to_bitmask();
                *word = (given | blank) as u32 >> skip & CELLS;
            }
        }
        for (index, allowed) in puzzle.allowed.unwrap_or_default().iter().enumerate() {
            for digit in ones(!allowed.bits() & 0x1ff) {
                words[index / 27 * 9 + digit] &= !(1 << (index % 27));
            }
        }
        Self(words)
    }

    /// Writes the digits of a solved node.
    #[inline(always)]
    pub fn read_out<S: Simd>(&self, simd: S, values: &mut [u8]) {
        for (band, &[d1, d2, d3, d4, d5, d6, d7, d8, d9]) in self.bands().iter().enumerate() {
            let binary = [d1 | d3 | d5 | d7 | d9, d2 | d3 | d6 | d7, d4 | d5 | d6 | d7, d8 | d9];
            let mut digits = u8x32::splat(simd, 0);
            for (bit, cells) in binary.into_iter().enumerate() {
                let has_bit = mask8x32::from_bitmask(simd, cells.into());
                digits = has_bit.select(digits | 1 << bit, digits);
            }
            values[27 * band..][..27].copy_from_slice(&digits.to_array()[..27]);
        }
    }

    /// The fallback that `bands` has too: a digit with two places in a box, in a cell that another
    /// such digit wants if there is one.
    #[inline(always)]
    fn guess_between_two_places(&self) -> Option<Guess> {
        const FIRST_BOX: u32 = 0o007_007_007;
        let mut guess = None;
        for (band, words) in self.bands().iter().enumerate() {
            let mut wanted = 0;
            for (from, word) in words.iter().enumerate() {
                let mut tight = 0;
                for places in [word & FIRST_BOX, word & FIRST_BOX << 3, word & FIRST_BOX << 6] {
                    tight |= if places.count_ones() == 2 { places } else { 0 };
                }
                let lowest_of =
                    |cells: u32| Guess { band, cell: cells & cells.wrapping_neg(), from };
                if tight & wanted != 0 {
                    return Some(lowest_of(tight & wanted));
                }
                guess = if tight != 0 { Some(lowest_of(tight)) } else { guess };
                wanted |= tight;
            }
        }
        guess
    }
}

/// These take the planes in word form.
impl Planes {
    #[inline(always)]
    pub fn node(&mut self, lane: usize) -> SavedLane {
        let mut node = SavedLane::default();
        self.copy_to(lane, &mut node);
        node
    }

    #[inline(always)]
    fn copy_to(&mut self, lane: usize, node: &mut SavedLane) {
        for (run, words) in node.0.as_chunks_mut().0.iter_mut().enumerate() {
            *words = *self.run(lane, run);
        }
    }

    #[inline(always)]
    pub fn put(&mut self, lane: usize, node: &SavedLane) {
        for (run, words) in node.0.as_chunks().0.iter().enumerate() {
            *self.run(lane, run) = *words;
        }
    }

    /// Places a digit in a stalled lane, and stacks the node in which it is ruled out there instead.
    #[inline(always)]
    pub fn split<S: Simd>(&mut self, simd: S, lane: usize, pending: &mut Vec<SavedLane>) {
        let word = self.run(lane, GUESS / 4)[GUESS % 4];
        let mut guess = Guess { band: (word >> BAND & 3) as usize, cell: word & CELLS, from: 0 };
        if word >> NO_PAIR != 0 {
            guess = self.node(lane).guess_between_two_places().unwrap_or(guess);
        }
        let Guess { band, cell, from } = guess;

        let mut lacking = 0;
        for run in 2 * band..2 * band + 3 {
            let words = u32x4::load_array_ref(simd, self.run(lane, run));
            lacking |= (words & cell).simd_eq(0).to_bitmask() << (4 * run);
        }
        let candidates = !lacking & 0x1ff << (9 * band);
        let chosen = (candidates & u64::MAX << (9 * band + from)).trailing_zeros() as usize;

        // Filled in place: copying a node that has just been written stalls the processor.
        pending.push(SavedLane::default());
        let Some(other) = pending.last_mut() else { return };
        self.copy_to(lane, other);
        other.0[chosen] &= !cell;
        for rival in ones(candidates ^ 1 << chosen) {
            self.run(lane, rival / 4)[rival % 4] &= !cell;
        }
    }
}
