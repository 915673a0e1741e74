//! Rules from closures, which are called at once and not kept.

use super::{Automaton, Machine, Span, Table};
use crate::board::rules::error::{RuleError, at_most};
use crate::board::{Cell, Digit, Rule, Shape};

/// The most tuples that a predicate is asked about: six cells of a 9x9 board, or five of a 16x16.
const MOST_TRIED: usize = 1 << 20;

impl Rule {
    /// The digits of `cells`, in this order, pass a test. It is asked now about every tuple of the
    /// digits of `shape`, and the rule is the [`Table`] of those that pass.
    ///
    /// ```
    /// use sudoku_core::{Cell, Rule, Shape};
    ///
    /// let cells = [Cell::new(0, 0), Cell::new(0, 1)];
    /// let product = Rule::predicate(Shape::CLASSIC, cells, |it| it[0] * it[1] == 12)?;
    /// assert_eq!(product.to_string(), "table:26/34/43/62:r1c1r1c2");
    /// # Ok::<(), sudoku_core::RuleError>(())
    /// ```
    ///
    /// # Errors
    /// If no tuple passes, or there are too many. [`stepping`](Self::stepping) takes more cells.
    pub fn predicate(
        shape: Shape,
        cells: impl IntoIterator<Item = Cell>,
        passes: impl FnMut(&[i32]) -> bool,
    ) -> Result<Self, RuleError> {
        let cells = Vec::from_iter(cells);
        Ok(Self::Table { table: table(shape, cells.len(), passes)?, span: Span::All, cells })
    }

    /// Each digit of `cells` and the next pass a test.
    ///
    /// # Errors
    /// If no two digits pass.
    pub fn neighbours(
        shape: Shape,
        cells: impl IntoIterator<Item = Cell>,
        mut passes: impl FnMut(i32, i32) -> bool,
    ) -> Result<Self, RuleError> {
        let table = table(shape, 2, |pair| passes(pair[0], pair[1]))?;
        Ok(Self::Table { table, span: Span::Neighbours, cells: Vec::from_iter(cells) })
    }

    /// Each digit of `cells` and every later one pass a test.
    ///
    /// # Errors
    /// If no two digits pass.
    pub fn every_pair(
        shape: Shape,
        cells: impl IntoIterator<Item = Cell>,
        mut passes: impl FnMut(i32, i32) -> bool,
    ) -> Result<Self, RuleError> {
        let table = table(shape, 2, |pair| passes(pair[0], pair[1]))?;
        Ok(Self::Table { table, span: Span::EveryPair, cells: Vec::from_iter(cells) })
    }

    /// The digits of `cells` lead from `start` to a state that is accepted. `step` gives the state
    /// after one more digit, or `None` if that digit breaks the rule. Every state that can be reached
    /// is visited now, and the rule is their [`Automaton`].
    ///
    /// ```
    /// use sudoku_core::{Cell, Rule, Shape};
    ///
    /// // The digits of a diagonal add up to a multiple of 7.
    /// let cells = (0..9).map(|at| Cell::new(at, at));
    /// let step = |rest: &i32, digit| Some((rest + digit) % 7);
    /// let sevens = Rule::stepping(Shape::CLASSIC, cells, 0, step, |&rest| rest == 0)?;
    /// # Ok::<(), sudoku_core::RuleError>(())
    /// ```
    ///
    /// # Errors
    /// If there are more than [`Rules::MAX_STATES`](crate::Rules::MAX_STATES) states.
    pub fn stepping<S: Clone + Ord>(
        shape: Shape,
        cells: impl IntoIterator<Item = Cell>,
        start: S,
        mut step: impl FnMut(&S, i32) -> Option<S>,
        accepts: impl FnMut(&S) -> bool,
    ) -> Result<Self, RuleError> {
        let cells = Vec::from_iter(cells);
        let step = |state: &S, digit: u8| step(state, digit.into());
        let machine = Machine::explore(shape, cells.len(), start, step, accepts)?;
        Ok(Self::Pattern { automaton: Automaton::new(machine)?, cells })
    }

    /// The same rule with a name, and a sentence that says what it asks: a [`Rule::Own`].
    #[must_use]
    pub fn named(self, name: &str, sentence: &str) -> Self {
        let rule = if let Self::Own { rule, .. } = self { rule } else { Box::new(self) };
        Self::Own { name: name.trim().into(), sentence: sentence.trim().into(), rule }
    }
}

fn table(
    shape: Shape,
    width: usize,
    mut passes: impl FnMut(&[i32]) -> bool,
) -> Result<Table, RuleError> {
    let side = shape.side();
    let count = side.saturating_pow(width.try_into().unwrap_or(u32::MAX));
    at_most(MOST_TRIED, "tuples to try for one predicate", count)?;
    Table::new((0..count).filter_map(|number| {
        let indices = (0..width as u32).rev().map(|place| number / side.pow(place) % side);
        let digits = Vec::from_iter(indices.clone().map(|index| index as i32 + 1));
        passes(&digits).then(|| Vec::from_iter(indices.map(Digit::from_index)))
    }))
}
