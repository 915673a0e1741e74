//! How much the rules of one puzzle may hold, so that a short text cannot claim much time or memory.

use std::fmt::{self, Write};

use super::error::{RuleError, at_most};
use super::own::Span;
use super::rule::Rule;
use super::set::Rules;

/// A house's number must fit a byte.
const MAX_EXTRA_REGIONS: usize = 255;

/// What a pair of cells counts against `Rules::MAX_MOVES`, where a table binds every pair.
const MOVES_OF_A_PAIR: usize = 256;

/// What the rules so far count against the limits.
#[derive(Default)]
pub(crate) struct Load {
    rules: usize,
    cells: usize,
    moves: usize,
}

impl Load {
    /// Counts `rule`, and all that is within it.
    pub fn add(&mut self, rule: &Rule) -> Result<(), RuleError> {
        self.add_at(0, rule)
    }

    fn add_at(&mut self, depth: usize, rule: &Rule) -> Result<(), RuleError> {
        check_depth(depth)?;
        rule.inner().try_for_each(|inner| self.add_at(depth + 1, inner))?;
        self.add_outer(rule)
    }

    /// Counts `rule`, but no rule within it.
    pub(super) fn add_outer(&mut self, rule: &Rule) -> Result<(), RuleError> {
        let cells = rule.listed().map(<[_]>::len).sum::<usize>();
        self.cells += cells;
        at_most(Rules::MAX_CELLS, "cells listed in its rules", self.cells)?;
        self.rules += usize::from(!matches!(rule, Rule::Own { .. }));
        self.moves = self.moves.saturating_add(cells.saturating_mul(match rule {
            Rule::Table { span: Span::EveryPair, .. } => cells / 2 * MOVES_OF_A_PAIR,
            Rule::Table { table, span: Span::Neighbours, .. } => table.0.size * table.width(),
            Rule::Table { table, .. } => table.0.size,
            Rule::Pattern { automaton, .. } => automaton.compiled.size,
            _ => 0,
        }));
        at_most(Rules::MAX_RULES, "rules", self.rules)?;
        at_most(Rules::MAX_MOVES, "moves in its tables and patterns, over all cells", self.moves)
    }
}

pub(crate) fn check_depth(depth: usize) -> Result<(), RuleError> {
    at_most(Rules::MAX_DEPTH, "levels of rules within rules", depth)
}

impl Rules {
    pub(super) fn check_limits(&self) -> Result<(), RuleError> {
        let mut load = Load::default();
        self.iter().try_for_each(|rule| load.add(rule))?;
        let regions = self.iter().filter(|rule| matches!(rule, Rule::ExtraRegion { .. })).count();
        at_most(MAX_EXTRA_REGIONS, "extra regions", regions)?;
        // The other kinds stay short by the limit on cells.
        if self.iter().any(Rule::is_general) && write!(TextRoom(Self::MAX_TEXT), "{self}").is_err()
        {
            let what = "characters in the text of its rules";
            return Err(RuleError::TooMany { what, limit: Self::MAX_TEXT });
        }
        Ok(())
    }
}

/// Takes so many more bytes, and then fails.
struct TextRoom(usize);

impl Write for TextRoom {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 = self.0.checked_sub(text.len()).ok_or(fmt::Error)?;
        Ok(())
    }
}
