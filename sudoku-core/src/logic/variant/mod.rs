//! What is particular to variant rules: their `constraint`s, the steps that those give, and chains
//! through them. A variant's houses and peers are in its geometry, where every technique finds them.

mod areas;
mod chain;
mod constraint;
mod constraints;
mod describe;
mod retrace;
mod scan;
mod sum;
mod usage;
mod whisper;

pub(super) use chain::rule_chains;
pub(super) use constraint::{Constraint, Demand, Pair};
pub(super) use constraints::Constraints;
pub(crate) use scan::{RuleScan, certain_digits, unusable_candidates};
pub(super) use sum::Sum;
pub(super) use usage::{Goal, RuleUse};
pub(super) use whisper::{Halves, gap_of, high_and_low};
