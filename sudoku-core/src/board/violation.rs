//! Variant rules that a board breaks.

use super::rules::{Failing, Rule};
use super::{Board, Candidate, Cell, Shape};

/// A variant rule that the filled cells break, whatever goes in the blanks. A repeat in a house is
/// a [`Conflict`](super::Conflict) instead.
///
/// It displays as a sentence, such as "the cage at r1c1 adds up to 17, not 15".
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Violation {
    /// The rule.
    pub rule: Rule,
    /// The cells at fault, in reading order. Those of a total include its blanks.
    pub cells: Vec<Cell>,
    /// The filled ones, in the rule's own order.
    pub(crate) filled: Vec<Candidate>,
    pub(crate) fault: Failing,
    pub(crate) shape: Shape,
}

impl Board {
    /// The variant rules that are broken, in their normal order. A rule that applies in many
    /// places, such as anti-knight, comes once for each place.
    pub fn violations(&self) -> Vec<Violation> {
        let (shape, values) = (self.shape(), self.values());
        let mut violations: Vec<Violation> = Vec::new();
        for condition in self.rules().conditions(shape) {
            let Some(fault) = condition.fault(values, shape.side() as u8) else { continue };
            let rule = &self.rules().as_slice()[condition.rule];
            let mut cells: Vec<_> =
                condition.cells.iter().map(|&index| shape.cell_at(index.into())).collect();
            cells.dedup();
            cells.retain(|&cell| match fault {
                Failing::Repeat(digit) => self.get(cell) == Some(digit),
                Failing::Digits => self.get(cell).is_some(),
                Failing::Total { .. } | Failing::Lacks(_) => true,
            });
            let filled = |&cell: &Cell| Some(Candidate { cell, digit: self.get(cell)? });
            let filled = cells.iter().filter_map(filled).collect();
            cells.sort();
            cells.dedup();
            let is_told = |last: &Violation| {
                last.rule == *rule && (last.cells == cells || !rule.applies_in_many_places())
            };
            if !violations.last().is_some_and(is_told) {
                violations.push(Violation { rule: rule.clone(), cells, filled, fault, shape });
            }
        }
        violations
    }

    /// Whether there is any [conflict](Self::conflicts) or [violation](Self::violations).
    pub fn breaks_a_rule(&self) -> bool {
        let (shape, values) = (self.shape(), self.values());
        let conditions = self.rules().conditions(shape);
        self.has_conflict()
            || conditions.iter().any(|it| it.fault(values, shape.side() as u8).is_some())
    }
}
