//! The letters that tie a rule in a drawing to its sentence, where it has no look of its own.

use super::rule::Rule;
use super::set::Rules;
use crate::board::{Cell, Shape};

/// `a` to `z`, and then `aa`, `ab` and so on.
pub(crate) fn letter(index: usize) -> String {
    let before = (index / 26).checked_sub(1).map(letter).unwrap_or_default();
    format!("{before}{}", char::from(b'a' + (index % 26) as u8))
}

impl Rules {
    /// Each rule that is drawn with a letter, and that letter. Lines that ask the same share one.
    pub(crate) fn lettered(&self, shape: Shape) -> Vec<(&Rule, String)> {
        // The pairs of clones have the first letters.
        let pairs =
            |rule: &Rule| if let Rule::Clone { cells, .. } = rule { cells.len() } else { 0 };
        let (mut next, mut lettered) =
            (self.iter().map(pairs).sum::<usize>(), Vec::<(&Rule, String)>::new());
        let mut latest_line = None;
        for rule in self.iter().filter(|it| it.is_lettered()) {
            let is_line = rule.as_line(shape).is_some();
            let shared = latest_line.map(|at: usize| &lettered[at]);
            let shared = shared.filter(|(line, _)| is_line && line.asks_the_same_as(rule));
            let own = shared.map(|it| it.1.clone()).unwrap_or_else(|| {
                next += 1;
                letter(next - 1)
            });
            latest_line = is_line.then_some(lettered.len()).or(latest_line);
            lettered.push((rule, own));
        }
        lettered
    }
}

impl Rule {
    pub(crate) fn is_lettered(&self) -> bool {
        self.is_general() || matches!(self, Self::Set { .. } | Self::Groups { .. })
    }

    /// Whether it reads its cells in their order.
    pub(crate) fn is_ordered(&self) -> bool {
        matches!(self.unnamed(), Self::Table { .. } | Self::Pattern { .. } | Self::Line { .. })
    }

    /// Its cells, if they are ordered and each touches the next.
    pub(crate) fn as_line(&self, shape: Shape) -> Option<Vec<Cell>> {
        let touch = |a: &Cell, b: &Cell| {
            a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column())) == 1
        };
        Some(self.cells(shape))
            .filter(|it| self.is_ordered() && it.len() > 1 && it.is_sorted_by(touch))
    }

    /// Whether the two are general rules that differ at most in their cells.
    pub(super) fn asks_the_same_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Table { table, span, .. }, Self::Table { table: a, span: b, .. }) => {
                (table, span) == (a, b)
            }
            (Self::Pattern { automaton, .. }, Self::Pattern { automaton: a, .. }) => automaton == a,
            (Self::Own { sentence, rule, .. }, Self::Own { rule: inner, .. }) => {
                self.words() == other.words()
                    && (!sentence.is_empty() || rule.asks_the_same_as(inner))
            }
            _ => false,
        }
    }
}
