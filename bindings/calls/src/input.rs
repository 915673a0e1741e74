//! How a call's puzzles are read.

use sudoku_core::{Alphabet, Board, Budget, InputFormat, ReadError, Reader, Record, Rules, Shape};

use crate::{Failure, Options};

/// The options that bear on reading.
#[derive(Debug, Default)]
pub struct Input {
    size: Option<Shape>,
    boxes: Option<Shape>,
    format: Option<InputFormat>,
    alphabet: Option<Alphabet>,
    rules: Rules,
    typed_rules_only: bool,
    budget: Budget,
}

impl Input {
    /// Takes its options from the rest.
    ///
    /// # Errors
    /// If one of them makes no sense.
    pub fn new(options: &mut Options, budget: Budget) -> Result<Self, Failure> {
        let (size, boxes) = options.size_and_box()?;
        let (format, alphabet) = (options.take("input_format")?, options.take("alphabet")?);
        let rules = options.take("rules")?.unwrap_or_default();
        let typed_rules_only = options.flag("typed_rules_only")?;
        Ok(Self { size, boxes, format, alphabet, rules, typed_rules_only, budget })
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
        let is_plain = self.size.or(self.boxes).is_none() && self.format.is_none();
        if is_plain && self.rules.is_empty() && text.len() == Shape::CLASSIC.cell_count() {
            return text.parse();
        }
        self.reader(text).join_clipboard_grids().only()
    }

    /// The shape that a board of so many `cells` should have.
    pub fn shape(&self, cells: usize) -> Option<Shape> {
        self.boxes.or(self.size).or_else(|| Shape::with_any_side(cells.isqrt()).ok())
    }

    /// The board of these values, if they plainly are one. [`record`](Self::record) reads the
    /// rest, or says why not.
    #[inline]
    pub fn board(&self, shape: Shape, values: &[u8]) -> Option<Board> {
        let board = Board::from_values(shape, values).ok()?;
        match self.rules.is_empty() {
            true => shape.has_boxes().then_some(board),
            false => board.with_rules(&self.rules).ok(),
        }
    }

    pub(crate) fn one(&self, text: &str) -> Result<Record, Failure> {
        self.record(text).map_err(|error| Failure::unread(1, &error))
    }

    pub(crate) fn reader<'t>(&self, text: &'t str) -> Reader<&'t [u8]> {
        let (reader, budget) = (Reader::of_text(text), self.budget.clone());
        let reader = reader.format(self.format.unwrap_or_default()).rules(self.rules.clone());
        let mut reader = reader.budget(move || budget.clone());
        if self.typed_rules_only {
            reader = reader.typed_rules_only();
        }
        // Only rules can make a board of a side that has no boxes.
        if let Some(shape) =
            self.boxes.or(self.size.filter(|it| !it.has_boxes() && !self.rules.is_empty()))
        {
            reader = reader.shape(shape);
        } else if let Some(size) = self.size {
            reader = reader.side(size.side());
        }
        self.alphabet.into_iter().fold(reader, Reader::alphabet)
    }
}
