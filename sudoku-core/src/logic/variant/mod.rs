//! What is particular to variant rules: their `constraint`s, the steps that those give, and chains
//! through them. A variant's houses and peers are in its geometry, where every technique finds them.

mod areas;
mod chain;
mod constraint;
mod constraints;
mod describe;
mod limits;
mod sum;

pub(super) use chain::rule_chains;
pub(super) use constraint::Constraint;
pub(super) use constraints::Constraints;
pub(crate) use limits::{RuleScan, certain_digits, unusable_candidates};
