//! [`Logic`] and its settings. Its questions are in `hint`, `path`, `grade` and `mistake`.

use crate::board::{Puzzle, Shape};
use crate::budget::Budget;
use crate::logic::table::{Method, Pattern, Patterns, Rating, Technique, Techniques};
use crate::solver::{Search, Solver};

/// The default allowance for a whole solve. A unit is about ten nanoseconds of work.
pub(crate) const SOLVE_ALLOWANCE: u64 = 6_000_000_000;

/// The default allowance for a hint, which somebody is waiting for.
pub(crate) const HINT_ALLOWANCE: u64 = 500_000_000;

/// The least that the check of a puzzle may spend, as a multiple of a solver's default budget.
const LEAST_CHECK: f64 = 0.004;

/// Solves as a person would, to give hints, solve paths and ratings.
///
/// ```
/// use sudoku_core::{Board, Detail, Difficulty, Logic};
///
/// let board: Board =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// assert_eq!(Logic::new().rate(&board)?.difficulty, Difficulty::Easy);
///
/// let step = Logic::new().next_step(&board)?.expect("an easy puzzle has a next step");
/// assert_eq!(step.explain(Detail::Technique).to_string(), "Hidden single: look at box 2.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Each call first runs a [`Solver`], to refuse a puzzle without a solution and to assume
/// uniqueness only where it has been proved.
#[derive(Clone, Debug)]
pub struct Logic {
    pub(crate) method: Method,
    /// All, unless some techniques or patterns have been named.
    techniques: Option<Techniques>,
    pub(super) patterns: Option<Patterns>,
    pub(crate) partial_marks: bool,
    pub(crate) max_rating: Rating,
    pub(crate) budget: Budget,
}

impl Default for Logic {
    fn default() -> Self {
        Self {
            method: Method::Scale,
            techniques: None,
            patterns: None,
            partial_marks: false,
            max_rating: Rating::MAX,
            budget: Budget::default(),
        }
    }
}

impl Logic {
    /// Every technique, and the default budget.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses the steps of hints and paths by `method`. Ratings always follow the scale.
    #[must_use]
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Uses only `techniques`, still in the method's order. The harder ones take it for granted
    /// that the easier ones have been tried, and may miss what those would find.
    #[must_use]
    pub fn techniques(self, techniques: impl IntoIterator<Item = Technique>) -> Self {
        Self { techniques: Some(techniques.into_iter().collect()), ..self }
    }

    /// Uses only steps with these `patterns`, and those of any [`techniques`](Self::techniques)
    /// that are named too. It selects [`Method::Players`], since the scale never looks for a
    /// pattern by name.
    #[must_use]
    pub fn patterns(self, patterns: impl IntoIterator<Item = Pattern>) -> Self {
        let mut named = Patterns::default();
        for pattern in patterns {
            named.insert(pattern);
            if pattern == Pattern::UniqueRectangle {
                let types = Pattern::ALL.iter().filter(|it| it.name().starts_with(pattern.name()));
                types.for_each(|&it| named.insert(it));
            }
        }
        Self { method: Method::Players, patterns: Some(named), ..self }
    }

    /// Says whether a player's pencil marks are only notes, such as a digit's two places in a box.
    /// Partial marks are never mistakes and never premises, but a hint may still remove one.
    #[must_use]
    pub fn partial_marks(self, partial_marks: bool) -> Self {
        Self { partial_marks, ..self }
    }

    /// Passes over any step rated above `max_rating`.
    #[must_use]
    pub fn max_rating(self, max_rating: Rating) -> Self {
        Self { max_rating, ..self }
    }

    /// Limits the work spent on each call, the check of the puzzle included. However small it is,
    /// that check gets some milliseconds, which is enough for any ordinary puzzle.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// These settings, with one budget for the check and the steps together.
    pub(crate) fn for_one_puzzle(&self) -> Self {
        Self { budget: self.budget.shared(), ..*self }
    }

    /// A solver that leaves some of the budget for the steps, which may succeed where it fails.
    pub(crate) fn solver(&self) -> Solver {
        Solver::new().budget(self.budget.part(0.9, LEAST_CHECK))
    }

    /// Looks for two solutions. Only 9x9 techniques need to know that there is just one, so on
    /// other boards, where the proof can take minutes, it is given up early.
    pub(crate) fn probe(&self, puzzle: &impl Puzzle) -> Search {
        if puzzle.clues().shape() == Shape::CLASSIC {
            return self.solver().search(puzzle, 2);
        }
        Solver::new().budget(self.budget.part(0.01, LEAST_CHECK / 2.0)).search(puzzle, 2)
    }

    /// Whether any step of `technique` may be used.
    pub(crate) fn allows(&self, technique: Technique) -> bool {
        self.techniques.map_or(self.patterns.is_none(), |it| it.contains(technique))
    }
}
