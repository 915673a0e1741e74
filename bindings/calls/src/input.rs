//! How a call's puzzles are read.

use sudoku_core::request::ReadRequest;
use sudoku_core::{Board, Budget, ReadError, Reader, Record, Shape, Symbols};

use crate::{Failure, Options};

/// The options that bear on reading.
#[derive(Debug, Default)]
pub struct Input {
    request: ReadRequest,
    pub(crate) budget: Budget,
}

impl Input {
    /// Takes out of `options` those that bear on reading.
    ///
    /// # Errors
    /// If one of them makes no sense.
    pub fn new(options: &mut Options, budget: Budget) -> Result<Self, Failure> {
        // A line that goes back to the caller names them, so that the next call needs no option.
        let symbols = options.take("symbols")?.map(|symbols: Symbols| symbols.tagged().into());
        let request = ReadRequest {
            size: options.size()?,
            format: options.take("input_format")?,
            alphabet: symbols.or(options.take("alphabet")?),
            rules: options.take("rules")?.unwrap_or_default(),
            typed_rules_only: options.flag("typed_rules_only")?,
        };
        Ok(Self { request, budget })
    }

    /// No options, but a limit on the work that reading may take.
    pub(crate) fn within(budget: Budget) -> Self {
        Self { budget, ..Self::default() }
    }

    /// The one puzzle of `text`.
    ///
    /// # Errors
    /// If it has none, or several.
    pub fn record(&self, text: &str) -> Result<Record, ReadError> {
        // A reader takes longer to set up than a puzzle does to solve.
        let ReadRequest { size, format, rules, alphabet, .. } = &self.request;
        let is_plain =
            size.shape.is_none() && format.is_none() && alphabet.is_none() && rules.is_empty();
        if is_plain && text.len() == Shape::CLASSIC.cell_count() {
            return text.parse();
        }
        self.reader(text).join_clipboard_grids().only()
    }

    /// The shape that a board of so many `cells` should have.
    pub fn shape(&self, cells: usize) -> Option<Shape> {
        self.request.size.shape.or_else(|| Shape::with_any_side(cells.isqrt()).ok())
    }

    /// The board of these values, if they plainly are one. [`record`](Self::record) reads the
    /// rest, or says why not.
    #[inline]
    pub fn board(&self, shape: Shape, values: &[u8]) -> Option<Board> {
        let board = Board::from_values(shape, values).ok()?;
        match self.request.rules.is_empty() {
            true => shape.has_boxes().then_some(board),
            false => board.with_rules(&self.request.rules).ok(),
        }
    }

    pub(crate) fn one(&self, text: &str) -> Result<Record, Failure> {
        self.record(text).map_err(|error| Failure::unread(1, &error))
    }

    pub(crate) fn reader<'t>(&self, text: &'t str) -> Reader<&'t [u8]> {
        let budget = self.budget.clone();
        self.request.reader(text.as_bytes()).budget(move || budget.clone())
    }
}
