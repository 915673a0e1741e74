//! Clues on a mask. Their places are fixed, so their digits change, a few at a time.

use super::mask::Mask;
use crate::board::{Board, Shape};
use crate::budget::{GaveUp, Meter};
use crate::random::Random;
use crate::solver::{Search, quick_search, repeatable_search};

/// How long to look for the solutions of a large board or a variant.
const PATIENCE: u64 = 1_000_000;

/// `puzzle` with other digits in one or two clues, and a search that shows it to have a solution.
pub(super) fn with_other_digits(
    puzzle: &Board,
    mask: &Mask,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<(Board, Search)>, GaveUp> {
    let (shape, mut puzzle) = (puzzle.shape(), puzzle.clone());
    let places = Vec::from_iter(mask.places(shape));
    let cells: Vec<_> =
        (0..=random.below(2)).filter_map(|_| random.choose(places.iter().copied())).collect();
    let before: Vec<_> =
        cells.iter().map(|&cell| std::mem::take(&mut puzzle.values_mut()[cell])).collect();
    for (&cell, before) in cells.iter().zip(before) {
        puzzle.values_mut()[cell] = 0;
        let others = puzzle.candidates().get(shape.cell_at(cell)).iter().map(u8::from);
        let Some(digit) = random.choose(others.filter(|&it| it != before)) else { return Ok(None) };
        puzzle.values_mut()[cell] = digit;
    }
    Ok(two_solutions(&puzzle, meter)?.filter(|it| it.count() > 0).map(|search| (puzzle, search)))
}

/// Looks for two solutions. `None` if that takes too long.
pub(super) fn two_solutions(puzzle: &Board, meter: &mut Meter) -> Result<Option<Search>, GaveUp> {
    meter.spend(5 * puzzle.values().len() as u64)?;
    if puzzle.shape() == Shape::CLASSIC && !puzzle.is_variant() {
        return quick_search(puzzle, 2, meter).map(Some);
    }
    meter.within(PATIENCE, |meter| repeatable_search(puzzle, 2, meter))
}
