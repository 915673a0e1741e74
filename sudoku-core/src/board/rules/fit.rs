//! Whether rules make sense on a board. Rules that fit may still have no solution.

use super::definition::{FitCheck, ensure};
use super::error::{RuleError, at_most, excerpt};
use super::kinds::lines::LineKind;
use super::kinds::marks::CellKind;
use super::rule::Rule;
use super::set::Rules;
use crate::board::{Cell, Shape};

/// A house's number must fit a byte.
const MAX_EXTRA_REGIONS: usize = 255;

impl Rules {
    pub(in crate::board) fn check_fit(&self, shape: Shape) -> Result<(), RuleError> {
        self.check_limits()?;
        for (at, rule) in self.iter().enumerate() {
            rule.check_fit(shape, &self.as_slice()[..at]).map_err(|reason| RuleError::Unfit {
                rule: excerpt(&rule.to_string()),
                shape,
                reason,
            })?;
        }
        Ok(())
    }

    pub(super) fn check_limits(&self) -> Result<(), RuleError> {
        let listed = self.iter().flat_map(Rule::listed).map(<[Cell]>::len).sum();
        let regions = self.iter().filter(|rule| matches!(rule, Rule::ExtraRegion { .. })).count();
        at_most(Self::MAX_RULES, "rules", self.as_slice().len())?;
        at_most(Self::MAX_CELLS, "cells listed in its rules", listed)?;
        at_most(MAX_EXTRA_REGIONS, "extra regions", regions)
    }
}

impl Rule {
    /// `earlier` are the rules before it in the normal order.
    fn check_fit(&self, shape: Shape, earlier: &[Rule]) -> FitCheck {
        let [cells, more] = self.listed();
        if let Some(cell) = cells.iter().chain(more).find(|&&cell| !shape.contains(cell)) {
            return Err(format!("{cell} is off the board"));
        }
        if let Self::Line { .. } | Self::Cells { .. } = self {
            ensure(!cells.is_empty(), "it has no cell")?;
        }
        (self.definition(shape).fit)(shape)?;
        self.check_beside(earlier)
    }

    fn check_beside(&self, earlier: &[Rule]) -> FitCheck {
        match *self {
            Self::Jigsaw { .. } => ensure(earlier.is_empty(), "there is another jigsaw"),
            // Only in a house does a digit have one place to point at.
            Self::Cells { kind: CellKind::BoxIndex, .. } => {
                ensure(!earlier.iter().any(Self::replaces_boxes), "the board has no boxes")
            }
            Self::Line { kind: LineKind::RegionSum | LineKind::RegionTotal, .. } => ensure(
                earlier.first() != Some(&Self::NoBoxes),
                "the board has no boxes or regions to cut the line into pieces",
            ),
            Self::Outside { kind, edge, index, .. } => {
                let is_rival = |other: &Rule| {
                    matches!(*other, Self::Outside { kind: k, edge: e, index: i, .. }
                        if (k, e, i) == (kind, edge, index))
                };
                ensure(!earlier.iter().any(is_rival), "another such clue stands in its place")
            }
            _ => Ok(()),
        }
    }
}
