//! A request for puzzles.

use sudoku_core::{
    Alphabet, Budget, GenerateReport, Generated, Generator, Level, Logic, Requirement,
};

use crate::{Failure, Options, json};

/// A generator, with what its reports need.
#[derive(Debug)]
pub struct Order {
    /// Makes the puzzles.
    pub generator: Generator,
    /// The symbols that they are written in.
    pub alphabet: Alphabet,
    seed: u64,
    budget: Budget,
}

impl Order {
    /// Takes all of `options`, which must have a `seed`.
    ///
    /// # Errors
    /// If one of them makes no sense.
    pub fn new(mut options: Options, budget: Budget) -> Result<Self, Failure> {
        let seed = options.seed()?;
        let (size, boxes) = options.size_and_box()?;
        let generator = Generator::new(seed)
            .difficulties(options.list::<Level>("difficulty")?.unwrap_or_default())
            .rules(options.list("rules")?.unwrap_or_default())
            .symmetry(options.take("symmetry")?.unwrap_or_default())
            .minimal(options.flag("minimal")?)
            .budget(budget.clone());
        let generator = with(generator, boxes.or(size), Generator::shape);
        let generator = with(generator, options.range("clues")?, Generator::clues);
        let generator = with(generator, options.range("rating")?, Generator::rating);
        let generator = with(generator, options.range("effort")?, Generator::effort);
        let generator = with(generator, options.take("mask")?, Generator::mask);
        let generator =
            with(generator, options.list::<Requirement>("techniques")?, Generator::techniques);
        let required = options.list::<Requirement>("require")?.unwrap_or_default();
        let generator = with(generator, required, Generator::require);
        let alphabet = options.take("alphabet")?.unwrap_or_default();
        options.finish()?;
        Ok(Self { generator, alphabet, seed, budget })
    }

    pub(crate) fn report(&self, made: Generated) -> String {
        let logic = Logic::new().budget(self.budget.clone());
        json(&GenerateReport::new(&logic, made, self.seed).alphabet(self.alphabet))
    }
}

/// Sets each of `values`, of which there may be none.
fn with<T>(
    generator: Generator,
    values: impl IntoIterator<Item = T>,
    set: fn(Generator, T) -> Generator,
) -> Generator {
    values.into_iter().fold(generator, set)
}
