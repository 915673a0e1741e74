//! Whether a clue is needed.

use super::{SolveError, Solver};
use crate::board::{Cell, Puzzle, PuzzleRef, Rule};

impl Solver {
    /// The clues of a unique puzzle that could each be removed, one at a time, leaving it unique.
    /// A *minimal* puzzle has none. One budget covers all the searches.
    ///
    /// # Errors
    /// As [`solve_unique`](Self::solve_unique).
    pub fn redundant_clues(&self, puzzle: &impl Puzzle) -> Result<Vec<Cell>, SolveError> {
        let solver = self.for_one_puzzle();
        solver.solve_unique(puzzle)?;
        let PuzzleRef { clues, allowed } = puzzle.as_puzzle();
        let all = clues.shape().digits();
        let mut allowed = allowed.map_or_else(|| vec![all; clues.values().len()], Vec::from);
        let (mut without, mut redundant) = (clues.clone(), Vec::new());
        for (index, (cell, digit)) in clues.iter().enumerate() {
            let Some(digit) = digit else { continue };
            (without.values_mut()[index], allowed[index]) = (0, all - digit.into());
            match solver.solve(&PuzzleRef { clues: &without, allowed: Some(&allowed) }) {
                Ok(_) => {}
                Err(SolveError::NoSolution) => redundant.push(cell),
                Err(error) => return Err(error),
            }
            (without.values_mut()[index], allowed[index]) = (digit.get(), digit.into());
        }
        Ok(redundant)
    }

    /// The same for a variant's cages, lines, dots, marks and outside clues.
    ///
    /// A rule of the whole board is never spare. Nor is a dot under a negative rule, where its
    /// absence would say something too.
    ///
    /// # Errors
    /// As [`solve_unique`](Self::solve_unique).
    pub fn spare_rules(&self, puzzle: &impl Puzzle) -> Result<Vec<Rule>, SolveError> {
        let solver = self.for_one_puzzle();
        solver.solve_unique(puzzle)?;
        let (PuzzleRef { clues, allowed }, mut spare) = (puzzle.as_puzzle(), Vec::new());
        for rule in clues.rules().clues() {
            let clues = &clues.without_rules(std::slice::from_ref(&rule));
            if solver.count_solutions(&PuzzleRef { clues, allowed }, 2)? == 1 {
                spare.push(rule);
            }
        }
        Ok(spare)
    }
}
