//! A request for puzzles.

use sudoku_core::request::{GenerateRequest, parse_range};
use sudoku_core::{Alphabet, Budget, GenerateReport, Generated, Generator, Logic};

use crate::{Failure, Options, json};

/// A generator, with what its reports need.
#[derive(Debug)]
pub struct Order {
    /// Makes the puzzles.
    pub generator: Generator,
    alphabet: Alphabet,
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
        let request = GenerateRequest {
            size: options.size()?,
            difficulty: options.list("difficulty")?.unwrap_or_default(),
            rules: options.take("rules")?.unwrap_or_default(),
            symmetry: options.take("symmetry")?.unwrap_or_default(),
            clues: options.take_with("clues", parse_range)?,
            rating: options.take_with("rating", parse_range)?,
            effort: options.take_with("effort", parse_range)?,
            minutes: options.take_with("minutes", parse_range)?,
            mask: options.take("mask")?,
            techniques: options.list("techniques")?,
            require: options.list("require")?.unwrap_or_default(),
            minimal: options.flag("minimal")?,
            practice: options.flag("practice")?,
            symbols: options.take("symbols")?,
            word: options.list("word")?.unwrap_or_default(),
        };
        let generator = request.generator(seed)?.budget(budget.clone());
        let alphabet = options.take("alphabet")?.unwrap_or_default();
        options.finish()?;
        Ok(Self { generator, alphabet, seed, budget })
    }

    pub(crate) fn report(&self, made: Generated) -> String {
        let logic = Logic::new().budget(self.budget.clone());
        let alphabet = self.alphabet(&made);
        json(&GenerateReport::new(&logic, made, self.seed).alphabet(alphabet))
    }

    /// The symbols that `made` is written in. Its line names any of the caller's own.
    pub fn alphabet(&self, made: &Generated) -> Alphabet {
        made.alphabet.symbols().map_or(self.alphabet, |symbols| symbols.tagged().into())
    }
}
