//! Taking clues out of a setter's puzzle, and putting them in.

use thiserror::Error;

use super::Mask;
use super::symmetry::{Orbit, Symmetry};
use crate::board::Board;
use crate::budget::Budget;
use crate::random::Random;
use crate::solver::{SolveError, Solver, Strategy};

/// How many solutions are compared to choose each new clue.
const SAMPLE: usize = 300;

/// Removes spare givens or rules from a puzzle, or adds the few givens that it lacks.
///
/// ```
/// use sudoku_core::{Board, Editor, Solver};
///
/// let draft: Board = "12..341221..4321".parse()?;
/// let repaired = Editor::new().make_unique(&draft)?;
/// assert_eq!(repaired.clue_count(), draft.clue_count() + 1);
///
/// let lean = Editor::new().minimize(&repaired)?;
/// assert!(Solver::new().redundant_clues(&lean)?.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// The same version, puzzle and settings give the same result on every machine.
#[derive(Clone, Debug, Default)]
pub struct Editor {
    seed: u64,
    symmetry: Symmetry,
    budget: Budget,
}

/// Why a puzzle was not edited.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum EditError {
    /// The puzzle does not have the solutions that the edit needs, or a search gave up.
    #[error(transparent)]
    Solve(#[from] SolveError),
    /// The clues lack the symmetry that was to be kept.
    #[error("the clues do not have {symmetry} symmetry")]
    NotSymmetric {
        /// The symmetry.
        symmetry: Symmetry,
    },
}

impl Editor {
    /// An editor with seed 0, no symmetry and the default budget.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses the order in which cells are tried.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Keeps this symmetry of the clues' places.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Limits the work spent on each puzzle.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Removes clues until none can go without a second solution, or without breaking the symmetry.
    ///
    /// # Errors
    /// If the puzzle cannot be shown to have exactly one solution, or lacks the symmetry.
    pub fn minimize(&self, puzzle: &Board) -> Result<Board, EditError> {
        let solver = Solver::new().budget(self.budget.shared());
        solver.solve_unique(puzzle)?;
        let mut orbits = self.orbits(puzzle)?;
        orbits.retain(|orbit| puzzle.values()[orbit[0]] != 0);
        Ok(without_spare(&solver, puzzle.clone(), &orbits)?)
    }

    /// The same for the [rules that are clues](Solver::spare_rules). The givens stay.
    ///
    /// # Errors
    /// If the puzzle cannot be shown to have exactly one solution, or its rules lack the symmetry.
    pub fn minimize_rules(&self, puzzle: &Board) -> Result<Board, EditError> {
        let (solver, symmetry) = (Solver::new().budget(self.budget.shared()), self.symmetry);
        solver.solve_unique(puzzle)?;
        let orbits = symmetry.orbits_of_rules(&puzzle.rules().clues(), puzzle.shape());
        let mut orbits: Vec<_> = orbits
            .into_iter()
            .collect::<Option<_>>()
            .ok_or(EditError::NotSymmetric { symmetry })?;
        Random::new(self.seed, 0).shuffle(&mut orbits);
        orbits.iter().try_fold(puzzle.clone(), |puzzle, orbit| {
            let without = puzzle.without_rules(orbit);
            Ok(if solver.count_solutions(&without, 2)? == 1 { without } else { puzzle })
        })
    }

    /// Adds clues until there is one solution: each time the one that leaves the fewest. None of
    /// them is spare, though fewer others may do.
    ///
    /// # Errors
    /// If the puzzle has no solution, or lacks the symmetry.
    pub fn make_unique(&self, puzzle: &Board) -> Result<Board, EditError> {
        self.add_clues(puzzle, None)
    }

    /// [`make_unique`](Self::make_unique), with every new clue taken from `solution`.
    ///
    /// # Errors
    /// If `solution` does not solve the puzzle, or the puzzle lacks the symmetry.
    pub fn make_unique_with(&self, puzzle: &Board, solution: &Board) -> Result<Board, EditError> {
        if !solution.solves(puzzle) {
            return Err(SolveError::NoSolution.into());
        }
        self.add_clues(puzzle, Some(solution))
    }

    fn add_clues(&self, puzzle: &Board, goal: Option<&Board>) -> Result<Board, EditError> {
        let solver = Solver::new().budget(self.budget.shared());
        // Only this engine lists solutions in the same order on every CPU.
        let sampler = solver.clone().strategy(Strategy::Learning);
        let (orbits, mut puzzle, mut added) = (self.orbits(puzzle)?, puzzle.clone(), Vec::new());
        loop {
            let sample = sampler.solutions(&puzzle)?.take(SAMPLE).collect::<Result<Vec<_>, _>>();
            let sample = sample.map_err(SolveError::from)?;
            let choices = orbits.iter().filter_map(|orbit| {
                let (rivals, solution) = rarest(orbit, &sample, goal)?;
                (rivals < sample.len()).then_some((rivals, orbit, solution))
            });
            match choices.min_by_key(|choice| choice.0) {
                _ if sample.is_empty() => return Err(SolveError::NoSolution.into()),
                Some((_, orbit, solution)) => {
                    orbit.iter().for_each(|&it| puzzle.values_mut()[it] = solution.values()[it]);
                    added.push(orbit.clone());
                }
                None => return Ok(without_spare(&solver, puzzle, &added)?),
            }
        }
    }

    /// In the seed's order.
    fn orbits(&self, puzzle: &Board) -> Result<Vec<Orbit>, EditError> {
        let (symmetry, shape) = (self.symmetry, puzzle.shape());
        let orbits = symmetry.orbits(shape).filter(|_| Mask::from(puzzle).has(symmetry, shape));
        let mut orbits = orbits.ok_or(EditError::NotSymmetric { symmetry })?;
        Random::new(self.seed, 0).shuffle(&mut orbits);
        Ok(orbits)
    }
}

/// The solution whose digits in `orbit` are shared by the fewest of `sample`, and by how many. If
/// there is a `goal`, it is the only solution considered.
fn rarest<'a>(
    orbit: &Orbit,
    sample: &'a [Board],
    goal: Option<&'a Board>,
) -> Option<(usize, &'a Board)> {
    let digits = |board: &Board| {
        orbit.iter().fold(0_u64, |all, &it| all << 8 | u64::from(board.values()[it]))
    };
    if let Some(goal) = goal {
        return Some((sample.iter().filter(|it| digits(it) == digits(goal)).count(), goal));
    }
    let mut sample: Vec<_> = sample.iter().map(|it| (digits(it), it)).collect();
    sample.sort_by_key(|it| it.0);
    sample.chunk_by(|a, b| a.0 == b.0).map(|same| (same.len(), same[0].1)).min_by_key(|it| it.0)
}

/// Blanks each of `orbits` in turn, if the puzzle stays unique.
fn without_spare(
    solver: &Solver,
    mut puzzle: Board,
    orbits: &[Orbit],
) -> Result<Board, SolveError> {
    for orbit in orbits {
        let mut without = puzzle.clone();
        orbit.iter().for_each(|&cell| without.values_mut()[cell] = 0);
        if solver.count_solutions(&without, 2)? == 1 {
            puzzle = without;
        }
    }
    Ok(puzzle)
}
