//! Choosing each lane's guess, without leaving plane form.
//!
//! The choice is the one that `bands` makes: the two-candidate cell with the most open peers, or
//! failing that the open cell with the fewest. A number here is an array of planes, lowest bit
//! first, and arithmetic is done as a circuit would do it.

use fearless_simd::prelude::*;

use super::planes::{Bits, GUESS, PaddedPlanes, Plane, Planes};
use super::sweep::in_band;
use crate::solver::triads::two_of;

/// In word form a guess is the cell's bit within its band, then the band in two bits from here.
pub(super) const BAND: usize = 27;
/// Set when the cell has more than two candidates.
pub(super) const NO_PAIR: usize = 29;

type Number<S, const BITS: usize> = [Bits<S>; BITS];

/// A plane for each cell: by band, by stack, then within the box.
type ByBox<S> = [[[Bits<S>; 9]; 3]; 3];

/// The open cells of each triad: by line, then by box along the line.
type TriadCounts<S> = [[Number<S, 2>; 3]; 9];

impl Planes {
    /// Fills the block of guesses.
    #[inline(always)]
    pub fn choose_guesses<S: Simd>(&mut self, simd: S) {
        let (leaders, has_pair) = self.leaders(simd);
        let mut chosen = Bits::splat(simd, 0);
        let guess = &mut self.blocks[GUESS];
        *guess = PaddedPlanes::EMPTY;
        guess[NO_PAIR] = Plane::of(!has_pair);
        for band in (0..3).rev() {
            let in_later_band = chosen;
            for stack in (0..3).rev() {
                for at in (0..9).rev() {
                    let leads = leaders[band][stack][at];
                    let cell = &mut guess[in_band(stack, at)];
                    *cell = Plane::of(cell.get(simd) | leads & !chosen);
                    chosen |= leads;
                }
            }
            if band > 0 {
                guess[BAND + band - 1] = Plane::of(chosen & !in_later_band);
            }
        }
    }

    /// Goes through the cells box by box, and flags each that beats all before it. Also says
    /// whether the best has two candidates.
    #[inline(always)]
    fn leaders<S: Simd>(&self, simd: S) -> (ByBox<S>, Bits<S>) {
        let none = Bits::splat(simd, 0);
        let (rows, columns) = self.count_open_triads(simd);
        let mut best = [none; 7];
        let mut leaders = [[[none; 9]; 3]; 3];
        for band in 0..3 {
            for stack in 0..3 {
                let rows = &rows[3 * band..][..3];
                let two_rows: Number<S, 3> = add(rows[0][stack], rows[1][stack]);
                let in_box: Number<S, 4> = add(two_rows, rows[2][stack]);
                let mut in_columns = [[none; 3]; 3];
                for (sum, column) in in_columns.iter_mut().zip(&columns[3 * stack..]) {
                    *sum = outside_box(column, band);
                }
                for (i, row) in rows.iter().enumerate() {
                    let in_box_or_row: Number<S, 4> = add(in_box, outside_box(row, stack));
                    for (j, &in_column) in in_columns.iter().enumerate() {
                        let cell = in_band(stack, 3 * i + j);
                        let [a, b, c, d, e] = add(in_box_or_row, in_column);
                        let many = self.has_three_candidates(simd, band, cell);
                        let score =
                            [a ^ many, b ^ many, c ^ many, d ^ many, e ^ many, !many, !none];
                        let open = !self.closed[band][cell].get(simd);
                        leaders[band][stack][3 * i + j] = raise(&mut best, score, open);
                    }
                }
            }
        }
        (leaders, best[5])
    }

    /// The counts for the rows, and for the columns.
    #[inline(always)]
    fn count_open_triads<S: Simd>(&self, simd: S) -> (TriadCounts<S>, TriadCounts<S>) {
        let mut rows = [[[Bits::splat(simd, 0); 2]; 3]; 9];
        let mut columns = rows;
        let closed = self.closed.as_flattened();
        for line in 0..9 {
            for third in 0..3 {
                let (row, column) = (&closed[9 * line + 3 * third..], &closed[27 * third + line..]);
                rows[line][third] =
                    count([!row[0].get(simd), !row[1].get(simd), !row[2].get(simd)]);
                columns[line][third] =
                    count([!column[0].get(simd), !column[9].get(simd), !column[18].get(simd)]);
            }
        }
        (rows, columns)
    }

    #[inline(always)]
    fn has_three_candidates<S: Simd>(&self, simd: S, band: usize, cell: usize) -> Bits<S> {
        let [mut one, mut two, mut three] = [Bits::splat(simd, 0); 3];
        for block in self.band(band) {
            let candidate = block[cell].get(simd);
            three |= two & candidate;
            two |= one & candidate;
            one |= candidate;
        }
        three
    }
}

/// The open cells of a line, less those of its box number `own`.
#[inline(always)]
fn outside_box<S: Simd>(line: &[Number<S, 2>; 3], own: usize) -> Number<S, 3> {
    add(line[(own + 1) % 3], line[(own + 2) % 3])
}

/// Raises `best` to `score` in the `eligible` lanes where that is higher, and gives those lanes.
#[inline(always)]
fn raise<S: Simd>(best: &mut Number<S, 7>, score: Number<S, 7>, eligible: Bits<S>) -> Bits<S> {
    let mut higher = Bits::splat(eligible.simd, 0);
    for (&best, &score) in best.iter().zip(&score) {
        higher = two_of([score, !best, higher]);
    }
    higher &= eligible;
    for (best, &score) in best.iter_mut().zip(&score) {
        *best = score & higher | *best & !higher;
    }
    higher
}

/// A full adder.
#[inline(always)]
fn count<S: Simd>([a, b, c]: [Bits<S>; 3]) -> Number<S, 2> {
    [a ^ b ^ c, two_of([a, b, c])]
}

#[inline(always)]
fn add<S: Simd, const A: usize, const B: usize, const SUM: usize>(
    a: Number<S, A>,
    b: Number<S, B>,
) -> Number<S, SUM> {
    let zero = Bits::splat(a[0].simd, 0);
    let (mut sum, mut carry) = ([zero; SUM], zero);
    for (bit, sum) in sum.iter_mut().enumerate() {
        [*sum, carry] = count([*a.get(bit).unwrap_or(&zero), *b.get(bit).unwrap_or(&zero), carry]);
    }
    sum
}
