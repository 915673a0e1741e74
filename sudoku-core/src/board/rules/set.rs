//! The rules of one puzzle, in their normal form.

use std::sync::Arc;

use super::kinds::lines::LineKind;
use super::kinds::sets::SetKind;
use super::rule::Rule;
use crate::board::{Placing, ShapeError};
use crate::lists::distinct;

/// The variant rules of a puzzle. Clones share their data.
///
/// They are kept in a normal form, so the order of the rules, of a cage's cells or of a jigsaw's
/// numbers makes no difference to equality or to the text. `Display` and `FromStr` use the text
/// that follows `rules=` on a line.
///
/// ```
/// use sudoku_core::{Board, Cell, Rule, Rules, Shape};
///
/// let cage = Rule::Cage { total: Some(15), cells: vec![Cell::new(0, 1), Cell::new(0, 0)] };
/// let board = Board::empty(Shape::CLASSIC).with_rules([cage, Rule::AntiKnight])?;
/// assert_eq!(board.rules(), &"anti-knight,cage:15:r1c1r1c2".parse::<Rules>()?);
/// # Ok::<(), sudoku_core::RuleError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules(Option<Arc<[Rule]>>);

impl Rules {
    /// No rules beyond the classic ones.
    pub const NONE: Self = Self(None);

    /// The most rules that a board can have.
    pub const MAX_RULES: usize = 4096;

    /// The most cells that a board's rules can list in all.
    pub const MAX_CELLS: usize = 16_384;

    /// The most tuples that one table can have.
    pub const MAX_TUPLES: usize = 65_536;

    /// The most states that one pattern can have, or the automaton that reads one table.
    pub const MAX_STATES: usize = 16_384;

    /// The most that the states and moves of a board's tables and patterns can come to, when each
    /// counts once for every cell that it reads.
    pub const MAX_MOVES: usize = 1 << 24;

    /// The most levels of [`Rule::AnyOf`] and [`Rule::Own`] that can stand around a rule.
    pub const MAX_DEPTH: usize = 8;

    /// The longest text that a board's rules can have, so that its line can be read again.
    pub const MAX_TEXT: usize = 800_000;

    /// Every rule, in the normal order.
    pub fn iter(&self) -> std::slice::Iter<'_, Rule> {
        self.as_slice().iter()
    }

    /// Every rule, in the normal order.
    pub fn as_slice(&self) -> &[Rule] {
        self.0.as_deref().unwrap_or_default()
    }

    /// Whether there are none.
    pub const fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// The names of the kinds of rule, each once.
    pub fn names(&self) -> Vec<&'static str> {
        distinct(self.iter().map(Rule::name))
    }

    /// Whether the boxes are houses: there is no [`Rule::NoBoxes`] or [`Rule::Jigsaw`].
    pub fn has_boxes(&self) -> bool {
        !self.iter().next().is_some_and(Rule::replaces_boxes)
    }

    /// The shape of a board under these rules, if each of its grids has the shape `grid`.
    #[cfg(feature = "serde")]
    pub(crate) fn shape_on(&self, grid: crate::Shape) -> Result<crate::Shape, ShapeError> {
        self.placing().map_or(Ok(grid), |placing| grid.placed(placing?))
    }

    /// Where the grids lie, if a rule says so.
    pub(crate) fn placing(&self) -> Option<Result<Placing, ShapeError>> {
        self.iter().rev().find_map(|rule| match rule {
            Rule::Grids { corners } => Some(Placing::new(corners.iter().copied())),
            _ => None,
        })
    }
}

impl From<Vec<Rule>> for Rules {
    fn from(mut rules: Vec<Rule>) -> Self {
        rules.sort();
        rules.dedup_by(merge);
        rules.iter_mut().for_each(normalize);
        rules.sort();
        rules.dedup();
        if let [Rule::NoBoxes, Rule::Jigsaw { .. }, ..] = rules[..] {
            rules.remove(0);
        }
        Self((!rules.is_empty()).then(|| rules.into()))
    }
}

impl<const N: usize> From<[Rule; N]> for Rules {
    fn from(rules: [Rule; N]) -> Self {
        Vec::from(rules).into()
    }
}

impl From<&Rules> for Rules {
    fn from(rules: &Rules) -> Self {
        rules.clone()
    }
}

impl FromIterator<Rule> for Rules {
    fn from_iter<I: IntoIterator<Item = Rule>>(rules: I) -> Self {
        Vec::from_iter(rules).into()
    }
}

impl<'a> IntoIterator for &'a Rules {
    type Item = &'a Rule;
    type IntoIter = std::slice::Iter<'a, Rule>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// Moves the cells of `rule` into `kept` if they carry the same mark.
fn merge(rule: &mut Rule, kept: &mut Rule) -> bool {
    match (rule, kept) {
        (Rule::Cells { kind, cells }, Rule::Cells { kind: same, cells: all }) if kind == same => {
            all.append(cells);
            true
        }
        _ => false,
    }
}

fn normalize(rule: &mut Rule) {
    match rule {
        Rule::Jigsaw { regions } => {
            let (mut renumbered, mut count) = ([0; 256], 0);
            for region in regions.iter_mut().filter(|region| **region != 0) {
                let number = &mut renumbered[usize::from(*region)];
                if *number == 0 {
                    count += 1;
                    *number = count;
                }
                *region = *number;
            }
        }
        Rule::ExtraRegion { cells }
        | Rule::Cage { total: None, cells }
        | Rule::Cells { cells, .. }
        | Rule::Grids { corners: cells } => {
            cells.sort();
            cells.dedup();
        }
        Rule::Cage { cells, .. } | Rule::Sum { cells, .. } => cells.sort(),
        Rule::Dot { cells, .. } => cells.sort(),
        Rule::Quadruple { digits, .. } => digits.sort(),
        Rule::Clone { cells, copy } if cells.len() == copy.len() => {
            let mut pairs: Vec<_> = cells.iter().copied().zip(copy.iter().copied()).collect();
            let mut swapped: Vec<_> = pairs.iter().map(|&(a, b)| (b, a)).collect();
            pairs.sort();
            swapped.sort();
            (*cells, *copy) = pairs.min(swapped).into_iter().unzip();
        }
        Rule::Set { kind, cells } => {
            if let SetKind::Contains(digits) | SetKind::ContainsExactly(digits) = kind {
                digits.sort();
            }
            let counters = usize::from(*kind == SetKind::CountDistinct).min(cells.len());
            cells[counters..].sort();
        }
        Rule::Groups { groups, .. } => {
            groups.iter_mut().for_each(|cells| cells.sort());
            groups.sort();
        }
        Rule::AnyOf { alternatives } => {
            alternatives.sort();
            alternatives.dedup();
        }
        Rule::Own { name, sentence, rule: inner } => {
            normalize(inner);
            *rule = inner.as_ref().clone().named(name, sentence);
        }
        Rule::Line { kind, .. } if kind.is_directed() => {}
        Rule::Line { kind, cells } => {
            if let LineKind::Groups(groups) = kind {
                groups.sort_by_key(|group| group.first());
            }
            if cells.iter().rev().lt(cells.iter()) {
                cells.reverse();
            }
        }
        _ => {}
    }
}
