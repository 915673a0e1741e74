//! The digits that each cell takes in some solution.

use super::{SolveError, Solver};
use crate::board::{Board, Candidates, DigitSet, Puzzle, PuzzleRef};

impl Solver {
    /// The *true candidates*: for each blank cell, the digits that it holds in at least one solution.
    ///
    /// It never lists the solutions. It looks for one with each candidate that those found so far
    /// do not use, under one budget for all.
    ///
    /// # Errors
    /// If the clues conflict, there is no solution, or a search cannot finish.
    pub fn true_candidates(&self, puzzle: &impl Puzzle) -> Result<Candidates, SolveError> {
        let (solver, clues) = (self.for_one_puzzle(), puzzle.clues());
        let mut possible = puzzle.starting_candidates().sets().to_vec();
        let mut seen = vec![DigitSet::EMPTY; possible.len()];
        let note = |seen: &mut [DigitSet], solution: Board| {
            solution.filled().zip(seen).for_each(|((_, digit), seen)| seen.insert(digit));
        };
        note(&mut seen, solver.solve(puzzle)?);
        for index in 0..possible.len() {
            while !(possible[index] - seen[index]).is_empty() {
                possible[index] = possible[index] - seen[index];
                match solver.solve(&PuzzleRef { clues, allowed: Some(&possible) }) {
                    Ok(solution) => note(&mut seen, solution),
                    Err(SolveError::NoSolution) => break,
                    Err(error) => return Err(error),
                }
            }
            possible[index] = seen[index];
        }
        Ok(Candidates::new(clues.clone(), Some(&seen)))
    }
}
