//! What the writers of other programs' formats share.

use thiserror::Error;

use super::regions::box_numbers;
use crate::board::{Board, Lifting, Relation, Rule, Rules, Shape};

/// A puzzle that a format cannot hold.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExportError {
    /// The format has no way to say this rule.
    #[error("{format} cannot hold this puzzle's {} rule", rule.name())]
    #[non_exhaustive]
    Rule {
        /// The name of the format.
        format: &'static str,
        /// The rule.
        rule: Rule,
    },
    /// The format can say the rule, but a player could not see it there.
    #[error("{format} cannot show {}: {why}", rule.subject())]
    #[non_exhaustive]
    Hidden {
        /// The name of the format.
        format: &'static str,
        /// The rule.
        rule: Rule,
        /// The cause, in words.
        why: &'static str,
    },
    /// The board is too large for it, or has several grids.
    #[error("{format} cannot hold a {shape} board")]
    #[non_exhaustive]
    Shape {
        /// The name of the format.
        format: &'static str,
        /// The board's shape.
        shape: Shape,
    },
    /// The format has one size.
    #[error("{format} is for 9x9 only, not for {shape}")]
    #[non_exhaustive]
    Only9x9 {
        /// The name of the format.
        format: &'static str,
        /// The board's shape.
        shape: Shape,
    },
}

/// Each cell's region from 1, or 0 for none; `None` if the regions are the default boxes.
pub fn regions(board: &Board) -> Option<Vec<u8>> {
    match board.rules().iter().next() {
        Some(Rule::Jigsaw { regions }) => Some(regions.clone()),
        Some(Rule::NoBoxes) => Some(vec![0; board.shape().cell_count()]),
        _ => (!board.shape().has_default_box()).then(|| box_numbers(board.shape())),
    }
}

/// Whether `rules` bar `relation` on just the edges that `lifting` would leave barred.
pub fn bars(rules: &Rules, relation: Relation, lifting: Lifting) -> bool {
    let lifts_alike = |own: Lifting| {
        rules.iter().all(|rule| match rule {
            &Rule::Dot { relation: dot, .. } => {
                own.exempts(dot, relation) == lifting.exempts(dot, relation)
            }
            _ => true,
        })
    };
    let mut liftings = rules.iter().filter_map(|rule| match *rule {
        Rule::Negative { relation: barred, lifted_by } if barred == relation => Some(lifted_by),
        _ => None,
    });
    liftings.next().is_some_and(lifts_alike) && liftings.all(lifts_alike)
}
