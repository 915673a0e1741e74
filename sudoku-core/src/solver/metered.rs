//! Searches that spend from their caller's meter, for the generator and for clashes.

use super::bands::Bands;
use super::learning::Learner;
use super::variant::VariantLearner;
use super::{Backend, Search, SearchEngine, SolveError};
use crate::board::{Board, Digit, Puzzle, PuzzleRef};
use crate::budget::{GaveUp, Meter};

/// A search whose solutions and cost are the same on every CPU.
pub(crate) fn repeatable_search(
    puzzle: &impl Puzzle,
    limit: u64,
    meter: &mut Meter,
) -> Result<Search, GaveUp> {
    finished(match puzzle.clues().is_variant() {
        true => VariantLearner::new(puzzle.as_puzzle()).search(limit, meter),
        false => Learner::new(&puzzle.starting_candidates()).search(limit, meter),
    })
}

/// The same, and much quicker, for a classic 9x9 board.
pub(crate) fn quick_search(
    puzzle: &impl Puzzle,
    limit: u64,
    meter: &mut Meter,
) -> Result<Search, GaveUp> {
    finished(Bands::new(Backend::default(), puzzle.as_puzzle()).search(limit, meter))
}

/// Whether a puzzle that was unique with `value` at `index` is still so now that the cell is blank.
///
/// A second solution would have to differ in that cell, so there is no need to count to two.
pub(crate) fn is_redundant(
    without: &Board,
    index: usize,
    value: u8,
    meter: &mut Meter,
) -> Result<bool, GaveUp> {
    let (shape, digit) = (without.shape(), Digit::from_index(usize::from(value) - 1));
    if without.is_variant() {
        // Its engine works the candidates out far sooner than the rules' plain check does.
        let mut allowed = vec![shape.digits(); shape.cell_count()];
        allowed[index].remove(digit);
        let other = PuzzleRef { clues: without, allowed: Some(&allowed) };
        return Ok(repeatable_search(&other, 1, meter)?.count() == 0);
    }
    let mut candidates = without.candidates();
    candidates.eliminate(shape.cell_at(index), digit);
    // Singles often refute it before the engine has charged anything.
    meter.spend(2 * shape.cell_count() as u64)?;
    Ok(repeatable_search(&candidates, 1, meter)?.count() == 0)
}

fn finished(search: Search) -> Result<Search, GaveUp> {
    match search.error() {
        Some(&SolveError::GaveUp { reason }) => Err(reason),
        _ => Ok(search),
    }
}
