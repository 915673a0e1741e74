//! A rule in another place.

use super::rule::Rule;
use super::set::Rules;
use crate::board::Cell;

impl Rule {
    /// The same rule on the cells that `image` gives for its own; `None` if one has no image. What it
    /// says without naming a cell, such as a clue's edge, stays as it is.
    pub(crate) fn moved(&self, image: &dyn Fn(Cell) -> Option<Cell>) -> Option<Self> {
        use std::slice::from_mut;
        let mut rule = self.clone();
        let lists: Vec<&mut [Cell]> = match &mut rule {
            Self::ExtraRegion { cells }
            | Self::Cage { cells, .. }
            | Self::Sum { cells, .. }
            | Self::Line { cells, .. }
            | Self::Cells { cells, .. }
            | Self::Set { cells, .. }
            | Self::Table { cells, .. }
            | Self::Pattern { cells, .. } => vec![cells],
            Self::Arrow { bulb: first, shaft: second }
            | Self::Clone { cells: first, copy: second } => {
                vec![first, second]
            }
            Self::Dot { cells, .. } => vec![cells],
            Self::GreaterThan { high, low } => vec![from_mut(high), from_mut(low)],
            Self::OneOf { cell, .. } | Self::LittleKiller { first: cell, .. } => {
                vec![from_mut(cell)]
            }
            Self::Groups { groups, .. } => groups.iter_mut().map(Vec::as_mut_slice).collect(),
            Self::Quadruple { top_left, .. } => {
                let last = Cell::new(top_left.row() + 1, top_left.column() + 1);
                let (a, b) = (image(*top_left)?, image(last)?);
                *top_left = Cell::new(a.row().min(b.row()), a.column().min(b.column()));
                Vec::new()
            }
            Self::AnyOf { alternatives } => {
                for rules in alternatives {
                    *rules = rules.iter().map(|it| it.moved(image)).collect::<Option<Rules>>()?;
                }
                Vec::new()
            }
            Self::Own { rule, .. } => {
                **rule = rule.moved(image)?;
                Vec::new()
            }
            _ => Vec::new(),
        };
        for cell in lists.into_iter().flatten() {
            *cell = image(*cell)?;
        }
        Some(rule)
    }
}
