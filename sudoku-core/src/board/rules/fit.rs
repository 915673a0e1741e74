//! Whether rules make sense on a board. Rules that fit may still have no solution.

use super::definition::{FitCheck, ensure};
use super::error::{RuleError, excerpt};
use super::kinds::lines::LineKind;
use super::kinds::marks::CellKind;
use super::rule::Rule;
use super::set::Rules;
use crate::board::Shape;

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
}

impl Rule {
    /// `earlier` are the rules before it in the normal order.
    fn check_fit(&self, shape: Shape, earlier: &[Rule]) -> FitCheck {
        if let Some(cell) = self.listed().flatten().find(|&&cell| !shape.contains(cell)) {
            return Err(format!("{cell} is off the board"));
        }
        if let Self::Line { cells, .. } | Self::Cells { cells, .. } = self {
            ensure(!cells.is_empty(), "it has no cell")?;
        }
        ensure(!(shape.is_overlapping() && self.needs_one_grid()), "it is for a single grid")?;
        (self.definition(shape).fit)(shape)?;
        // Of the other rules, only the boxes matter to those within this one.
        let boxes = earlier.get(..1).filter(|first| first[0].replaces_boxes()).unwrap_or_default();
        for inner in self.inner() {
            if inner.is_of_the_board() {
                return Err(format!(
                    "{} is of the whole board, and must stand alone",
                    inner.name()
                ));
            }
            inner.check_fit(shape, boxes)?;
        }
        self.check_beside(earlier)
    }

    /// Whether it does away with boxes, or counts along a line from the edge of the board.
    fn needs_one_grid(&self) -> bool {
        use CellKind::{BoxIndex, ColumnIndex, RowIndex};
        self.replaces_boxes()
            || matches!(self, Self::Outside { .. } | Self::LittleKiller { .. })
            || matches!(self, Self::Cells { kind: RowIndex | ColumnIndex | BoxIndex, .. })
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
