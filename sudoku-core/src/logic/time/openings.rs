//! How many ways a stuck player has to go on by trying a digit, after Radek Pelánek's measure.
//!
//! Many wrong candidates are tried at once, each in a bit of its own, and followed up with rounds
//! of singles. A cell is *open* once each of its wrong candidates has led to a contradiction.

use super::rounds::ClassicMarks;
use crate::bits::ones;

/// Nobody follows a trial for longer, or tries a cell with more candidates.
const ROUNDS: usize = 6;
const MOST_CANDIDATES: u32 = 3;
/// What an open cell is worth, for each round that it takes after the first.
const FADING: f64 = 0.6;

/// A bit for each trial.
type Trials = u64;

/// A *lot* is some candidates of which exactly one is right: a cell's, or a digit's in a house. There
/// are 324, rounded up to a power of two so that a mask can stand in for the bounds check.
const LOTS: usize = 512;

struct TriedCandidate {
    lots: [u16; 4],
    /// The trials in which it is chosen, and those in which it is still possible.
    chosen: Trials,
    left: Trials,
}

pub(super) fn openings(stuck: &ClassicMarks, solution: &ClassicMarks) -> f64 {
    let is_tried = |&cell: &usize| (2..=MOST_CANDIDATES).contains(&stuck[cell].count_ones());
    let (mut cells, mut worth) = ((0..81).filter(is_tried).peekable(), [0_u8; ROUNDS]);
    while cells.peek().is_some() {
        // Each cell has a range of bits, and as many cells are tried at once as there is room for.
        let (mut first_bits, mut ranges, mut used) = ([None; 81], Vec::new(), 0);
        while let Some(cell) =
            cells.next_if(|&it| used + stuck[it].count_ones() - 1 <= Trials::BITS)
        {
            let count = stuck[cell].count_ones() - 1;
            first_bits[cell] = Some(used);
            ranges.push(((1 << count) - 1) << used);
            used += count;
        }
        let failures = failures(&mut choices(stuck, solution, &first_bits));
        let open_after = |range: Trials| failures.iter().position(|failed| failed & range == range);
        ranges.into_iter().filter_map(open_after).for_each(|round| worth[round] += 1);
    }
    worth.iter().rev().fold(0.0, |later, &open| f64::from(open) + FADING * later)
}

/// Every candidate. The wrong ones of a cell with a first bit are each chosen in one trial.
fn choices(
    marks: &ClassicMarks,
    solution: &ClassicMarks,
    first_bits: &[Option<u32>; 81],
) -> Vec<TriedCandidate> {
    let mut choices = Vec::with_capacity(256);
    for (cell, mut bit) in first_bits.iter().copied().enumerate() {
        let houses = [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
        for digit in ones(u32::from(marks[cell])) {
            let [a, b, c] = houses.map(|house| (81 + 9 * house + digit) as u16);
            let mut chosen = 0;
            if let Some(bit) = bit.as_mut().filter(|_| solution[cell] != 1 << digit) {
                chosen = 1 << *bit;
                *bit += 1;
            }
            choices.push(TriedCandidate {
                lots: [cell as u16, a, b, c],
                chosen,
                left: Trials::MAX,
            });
        }
    }
    choices
}

/// The trials that have failed by the end of each round.
fn failures(choices: &mut [TriedCandidate]) -> [Trials; ROUNDS] {
    let lots_of = |choice: &TriedCandidate| choice.lots.map(|lot| usize::from(lot) % LOTS);
    let (mut taken, mut failed) = ([0; LOTS], 0);
    for choice in &*choices {
        lots_of(choice).into_iter().for_each(|lot| taken[lot] |= choice.chosen);
    }
    // Two choices in one lot are seen to clash in the round after they are made.
    let mut clashes = 0;
    [(); ROUNDS].map(|()| {
        let (mut once, mut twice) = ([0; LOTS], [0; LOTS]);
        for choice in &mut *choices {
            let lots = lots_of(choice);
            choice.left &= choice.chosen | !lots.iter().fold(0, |all, &lot| all | taken[lot]);
            for lot in lots {
                twice[lot] |= once[lot] & choice.left;
                once[lot] |= choice.left;
            }
        }
        failed |= clashes;
        for choice in &mut *choices {
            let lots = lots_of(choice);
            let in_all =
                |of: &[Trials; LOTS]| lots.iter().fold(Trials::MAX, |all, &lot| all & of[lot]);
            failed |= !in_all(&once);
            let new = choice.left & !choice.chosen & !in_all(&twice);
            choice.chosen |= new;
            for lot in lots {
                clashes |= taken[lot] & new;
                taken[lot] |= new;
            }
        }
        failed
    })
}
