//! A new puzzle, with its rating.

use crate::board::Alphabet;
use crate::generator::Generated;
use crate::logic::{Grade, Logic};

/// A generated puzzle with its rating and where it came from: what `sudoku generate` writes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GenerateReport {
    /// The puzzle, its solution and its index.
    pub generated: Generated,
    /// The seed of its run.
    pub seed: u64,
    /// How hard it is, if the rating could be finished.
    pub grade: Option<Grade>,
    /// The symbols in which the boards are written.
    pub alphabet: Alphabet,
}

impl GenerateReport {
    /// Has `logic` rate a puzzle that was made from `seed`.
    pub fn new(logic: &Logic, generated: Generated, seed: u64) -> Self {
        let grade = Some(logic.rate_proper(&generated)).filter(Grade::is_exact);
        Self { alphabet: generated.alphabet, generated, seed, grade }
    }

    /// Chooses the symbols. The default is the puzzle's own.
    #[must_use]
    pub fn alphabet(self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self }
    }
}
