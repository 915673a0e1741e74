//! The cells that a rule names.

use std::slice;

use super::compile::once_each;
use super::kinds::outside::Edge;
use super::rule::Rule;
use super::set::Rules;
use crate::board::{Cell, Shape};

/// The lists of cells in the fields of a rule. It is a macro so that one table serves both to read
/// them and, with `mut`, to change them.
macro_rules! lists_of {
    ($rule:expr, $list_of_one:path, $iter:ident $(, $mut:tt)?) => {{
        let mut lists: [&$($mut)? [Cell]; 2] = Default::default();
        let mut more: &$($mut)? [Vec<Cell>] = Default::default();
        match $rule {
            Rule::ExtraRegion { cells }
            | Rule::Cage { cells, .. }
            | Rule::Sum { cells, .. }
            | Rule::Line { cells, .. }
            | Rule::Cells { cells, .. }
            | Rule::Set { cells, .. }
            | Rule::Table { cells, .. }
            | Rule::Pattern { cells, .. } => lists[0] = cells,
            Rule::Arrow { bulb, shaft } => lists = [bulb, shaft],
            Rule::Clone { cells, copy } => lists = [cells, copy],
            Rule::Dot { cells, .. } => lists[0] = cells,
            Rule::GreaterThan { high, low } => lists = [high, low].map($list_of_one),
            Rule::Quadruple { top_left: cell, .. }
            | Rule::OneOf { cell, .. }
            | Rule::LittleKiller { first: cell, .. } => lists[0] = $list_of_one(cell),
            Rule::Groups { groups, .. } => more = groups,
            _ => {}
        }
        lists.into_iter().chain(more.$iter().map(|cells| &$($mut)? cells[..]))
    }};
}

impl Rule {
    /// The cells that the rule names or points at on a board of `shape`, in its own order. A rule
    /// of the whole board has none.
    pub fn cells(&self, shape: Shape) -> Vec<Cell> {
        match *self {
            Self::Quadruple { top_left, .. } => {
                (0..4).map(|at| Cell::new(at / 2, at % 2).counted_from(top_left)).collect()
            }
            Self::LittleKiller { first, direction, .. } => {
                shape.ray(first, direction.step()).collect()
            }
            Self::Outside { edge, index, .. } => {
                let (index, last) = (usize::from(index), shape.side() - 1);
                let first = match edge {
                    Edge::Top => Cell::new(0, index),
                    Edge::Bottom => Cell::new(last, index),
                    Edge::Left => Cell::new(index, 0),
                    Edge::Right => Cell::new(index, last),
                };
                shape.ray(first, edge.inwards()).collect()
            }
            Self::AnyOf { .. } => {
                once_each(&Vec::from_iter(self.inner().flat_map(|rule| rule.cells(shape))))
            }
            Self::Own { ref rule, .. } => rule.cells(shape),
            _ => {
                let mut all = Vec::new();
                self.listed().for_each(|cells| all.extend_from_slice(cells));
                all
            }
        }
    }

    /// The lists of cells that are written out in the rule, apart from any rules within it.
    pub(crate) fn listed(&self) -> impl Iterator<Item = &[Cell]> {
        lists_of!(self, slice::from_ref, iter).filter(|cells| !cells.is_empty())
    }

    /// The cell by which a sentence tells it from others of its kind.
    pub(crate) fn anchor(&self) -> Option<Cell> {
        let first = self.innermost().listed().next()?.first().copied();
        first.filter(|_| !matches!(self.unnamed(), Self::Cells { .. }))
    }

    /// The same rule on the cells that `image` gives for its own; `None` if one has no image. What it
    /// says without naming a cell, such as a clue's edge, stays as it is.
    pub(crate) fn moved(&self, image: &dyn Fn(Cell) -> Option<Cell>) -> Option<Self> {
        let mut rule = self.clone();
        match &mut rule {
            // After a turn, another of its four cells is at the top left.
            Self::Quadruple { top_left, .. } => {
                let (a, b) = (image(*top_left)?, image(Cell::new(1, 1).counted_from(*top_left))?);
                *top_left = Cell::new(a.row().min(b.row()), a.column().min(b.column()));
            }
            Self::AnyOf { alternatives } => {
                for rules in alternatives {
                    *rules = rules.iter().map(|it| it.moved(image)).collect::<Option<Rules>>()?;
                }
            }
            Self::Own { rule, .. } => **rule = rule.moved(image)?,
            other => {
                for cell in lists_of!(other, slice::from_mut, iter_mut, mut).flatten() {
                    *cell = image(*cell)?;
                }
            }
        }
        Some(rule)
    }
}
