//! Making puzzles to order.
//!
//! A [`Generator`] collects a request, and `plan` checks that it can be met. For each puzzle,
//! `fill` or `variant` draws a solved grid, a `draft` is dug from it, and `search` draws again or
//! changes a few clues until the `judge` finds that the draft fits. A `quick_check` spares the dig
//! most of its searches. A `killer` changes its cages instead, and a `masked` puzzle its digits.

mod checks;
mod derived;
mod draft;
mod edit;
mod error;
mod fill;
mod judge;
mod killer;
mod level;
mod mask;
mod masked;
mod overlaps;
mod plan;
mod practice;
mod puzzles;
mod quick_check;
mod rating;
mod requirement;
mod search;
mod symmetry;
mod variant;
mod word;

use std::ops::RangeInclusive;

pub use edit::{EditError, Editor};
pub use error::GenerateError;
pub use level::Level;
pub use mask::{Mask, ParseMaskError};
pub use puzzles::{Generated, Puzzles};
pub use requirement::Requirement;
pub use symmetry::Symmetry;
pub use variant::Variant;

use crate::board::{Rules, Shape, Symbols};
use crate::budget::Budget;
use crate::lists::sorted;
use crate::logic::{Difficulty, Minutes, Rating};
use crate::solver::Backend;
use plan::Plan;

/// Makes puzzles that have exactly one solution and meet a request.
///
/// ```
/// use sudoku_core::{Difficulty, Generator, Symmetry};
///
/// let generator = Generator::new(42).difficulty(Difficulty::Hard).symmetry(Symmetry::Rotational);
/// let first = generator.generate()?;
/// assert!(first.solution.solves(&first.puzzle));
///
/// for made in generator.iter_from(1)?.take(3) {
///     println!("{}", made?.puzzle);
/// }
/// # Ok::<(), sudoku_core::GenerateError>(())
/// ```
///
/// A seed names an endless run of puzzles, and puzzle *i* needs none before it. The same version,
/// seed, options and index give the same puzzle on every machine. Another version may not, so store
/// puzzles and not seeds. Different options draw unrelated grids from one seed.
#[derive(Clone, Debug)]
pub struct Generator {
    seed: u64,
    shape: Option<Shape>,
    /// In order, each once.
    variants: Vec<Variant>,
    fixed_rules: Rules,
    levels: Vec<Level>,
    effort: Option<RangeInclusive<u32>>,
    /// What was asked for, if the effort stands for a time.
    minutes: Option<RangeInclusive<Minutes>>,
    techniques: Option<Vec<Requirement>>,
    mask: Option<Mask>,
    rating: Option<RangeInclusive<Rating>>,
    clues: Option<RangeInclusive<usize>>,
    minimal: bool,
    requirements: Vec<Requirement>,
    is_for_practice: bool,
    symmetry: Symmetry,
    /// They take turns.
    symbols: Vec<Symbols>,
    spells_words: bool,
    backend: Backend,
    budget: Budget,
}

impl Generator {
    /// A generator of medium 9x9 puzzles with no symmetry.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            shape: None,
            variants: Vec::new(),
            fixed_rules: Rules::NONE,
            levels: Vec::new(),
            effort: None,
            minutes: None,
            techniques: None,
            mask: None,
            rating: None,
            clues: None,
            minimal: false,
            requirements: Vec::new(),
            is_for_practice: false,
            symmetry: Symmetry::None,
            symbols: Vec::new(),
            spells_words: false,
            backend: Backend::default(),
            budget: Budget::default(),
        }
    }

    /// Chooses the board. The default is 9x9, or the size of a [`mask`](Self::mask) or of the
    /// [`symbols`](Self::symbols).
    ///
    /// Where grids overlap, none of them can be finished alone, unless the puzzle is easy.
    #[must_use]
    pub fn shape(self, shape: Shape) -> Self {
        Self { shape: Some(shape), ..self }
    }

    /// Asks for puzzles with the rules of all these variants, on a board up to 16x16.
    ///
    /// ```
    /// use sudoku_core::{Difficulty, Generator, Logic, Variant};
    ///
    /// let killer = Generator::new(1).rules([Variant::Killer]).difficulty(Difficulty::Hard).generate()?;
    /// assert_eq!(killer.puzzle.clue_count(), 0);
    /// assert_eq!(Logic::new().rate(&killer)?.difficulty, Difficulty::Hard);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn rules(self, variants: impl IntoIterator<Item = Variant>) -> Self {
        Self { variants: sorted(variants.into_iter()), ..self }
    }

    /// Asks that every puzzle have these rules, just as they are, besides those of any
    /// [`rules`](Self::rules). A grid is found that keeps them, and its givens are dug.
    ///
    /// ```
    /// use sudoku_core::{Generator, Rules};
    ///
    /// let rules: Rules = "thermo:r1c1r2c2r3c3,pattern:[1-4]*[5-9]*:r5c2r5c3r5c4r5c5".parse()?;
    /// assert_eq!(Generator::new(1).fixed_rules(&rules).generate()?.puzzle.rules(), &rules);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn fixed_rules(self, rules: impl Into<Rules>) -> Self {
        Self { fixed_rules: rules.into(), ..self }
    }

    /// Chooses a [`Difficulty`](crate::Difficulty) or another [`Level`].
    ///
    /// The default is medium (easy for 4x4), or [`Level::Any`] once anything is asked of the
    /// solve or of the clues, other than a symmetry.
    #[must_use]
    pub fn difficulty(self, level: impl Into<Level>) -> Self {
        self.difficulties([level])
    }

    /// Chooses levels that take turns: puzzle 0 has the first, puzzle 1 the second, and so on.
    #[must_use]
    pub fn difficulties(self, levels: impl IntoIterator<Item = impl Into<Level>>) -> Self {
        Self { levels: levels.into_iter().map(Into::into).collect(), ..self }
    }

    /// Asks for an [`effort`](crate::Grade::effort) in this range, in place of the level's clue range.
    #[must_use]
    pub fn effort(self, range: RangeInclusive<u32>) -> Self {
        Self { effort: Some(range), minutes: None, ..self }
    }

    /// Asks a classic 9x9 puzzle for a [playing time](crate::Grade::minutes) in this range. It takes
    /// the place of any [`effort`](Self::effort).
    ///
    /// ```
    /// use sudoku_core::{Generator, Logic, Minutes};
    ///
    /// let wanted = Minutes::from(15)..=Minutes::from(20);
    /// let made = Generator::new(1).minutes(wanted.clone()).generate()?;
    /// assert!(wanted.contains(&Logic::new().rate(&made)?.minutes.unwrap()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn minutes(self, range: RangeInclusive<Minutes>) -> Self {
        Self { effort: Some(Minutes::efforts(&range)), minutes: Some(range), ..self }
    }

    /// Asks that these techniques and patterns alone solve the puzzle.
    #[must_use]
    pub fn techniques(self, names: impl IntoIterator<Item = impl Into<Requirement>>) -> Self {
        Self { techniques: Some(names.into_iter().map(Into::into).collect()), ..self }
    }

    /// Asks for clues on exactly the cells of `mask`.
    #[must_use]
    pub fn mask(self, mask: Mask) -> Self {
        Self { mask: Some(mask), ..self }
    }

    /// Asks for a rating in this range. Only classic 9x9 puzzles have one.
    #[must_use]
    pub fn rating(self, range: RangeInclusive<Rating>) -> Self {
        Self { rating: Some(range), ..self }
    }

    /// Asks for a number of clues in this range, in place of the level's own.
    #[must_use]
    pub fn clues(self, range: RangeInclusive<usize>) -> Self {
        Self { clues: Some(range), ..self }
    }

    /// Asks that no given, and no cage, line or mark that is drawn, can be removed, in place of
    /// the level's clue range.
    #[must_use]
    pub fn minimal(self, minimal: bool) -> Self {
        Self { minimal, ..self }
    }

    /// Asks that the solve path use a [`Technique`](crate::Technique) or a
    /// [`Pattern`](crate::Pattern), besides any asked for before. Unless a level or rating says
    /// otherwise, puzzles that need nothing harder are preferred.
    #[must_use]
    pub fn require(mut self, requirement: impl Into<Requirement>) -> Self {
        self.requirements.push(requirement.into());
        self
    }

    /// Asks for the [position](Generated::practice) at which the first step that was
    /// [required](Self::require) comes next.
    #[must_use]
    pub fn practice(self, is_for_practice: bool) -> Self {
        Self { is_for_practice, ..self }
    }

    /// Chooses the symmetry of the givens' places, and of the cages, regions, lines and marks that are
    /// drawn. Symmetric dots come without the negative rule.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Chooses the [`alphabet`](Generated::alphabet) that the puzzles come with.
    #[must_use]
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self { symbols: vec![symbols], spells_words: false, ..self }
    }

    /// Asks for puzzles in the letters of a word, whose solution spells it in a row or, if the
    /// diagonals are houses, down the falling one. Several words take turns.
    ///
    /// ```
    /// use sudoku_core::Generator;
    ///
    /// let made = Generator::new(1).words(["PLANET".parse()?]).generate()?;
    /// let cells = made.alphabet.symbols().and_then(|symbols| symbols.word()).unwrap();
    /// let digits = cells.iter().filter_map(|&cell| made.solution.get(cell));
    /// let letters = digits.map(|it| made.alphabet.symbol(made.solution.shape(), it).to_string());
    /// assert_eq!(letters.collect::<String>(), "PLANET");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn words(self, words: impl IntoIterator<Item = Symbols>) -> Self {
        let symbols = Vec::from_iter(words);
        Self { spells_words: !symbols.is_empty(), symbols, ..self }
    }

    /// Chooses the vector instructions. The puzzles do not depend on them.
    #[must_use]
    pub fn backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// Limits the work spent on each puzzle. It decides whether a puzzle is found, never which.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// The levels that are made on its board, under its rules. Any other is refused at once.
    ///
    /// ```
    /// use sudoku_core::{Difficulty, Generator, Shape};
    ///
    /// assert_eq!(Generator::new(0).shape(Shape::with_side(4)?).levels(), [Difficulty::Easy]);
    /// # Ok::<(), sudoku_core::ShapeError>(())
    /// ```
    pub fn levels(&self) -> Vec<Difficulty> {
        let is_made =
            |level: &Difficulty| Plan::for_each_level(&self.clone().difficulty(*level)).is_ok();
        Difficulty::ALL.iter().copied().filter(is_made).collect()
    }

    /// Puzzle 0 of the seed.
    ///
    /// # Errors
    /// If the request cannot be met, or the budget runs out first.
    pub fn generate(&self) -> Result<Generated, GenerateError> {
        self.generate_at(0)
    }

    /// Puzzle `index` of the seed.
    ///
    /// # Errors
    /// As [`generate`](Self::generate).
    pub fn generate_at(&self, index: u64) -> Result<Generated, GenerateError> {
        search::make(&Plan::for_each_level(self)?, index)
    }

    /// The puzzles of the seed from `start` on. One that runs out of budget is an error item, and
    /// the run goes on after it.
    ///
    /// # Errors
    /// If the request cannot be met.
    pub fn iter_from(&self, start: u64) -> Result<Puzzles, GenerateError> {
        Ok(Puzzles { plans: Plan::for_each_level(self)?, indices: start..=u64::MAX })
    }

    /// Whether its puzzles differ in their rules.
    #[doc(hidden)]
    pub fn draws_rules(&self) -> bool {
        self.variants.iter().any(|it| it.fixed_rules().is_empty() && it.placing().is_none())
    }
}
