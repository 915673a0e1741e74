//! What is particular to variant rules: their `constraint`s, the steps that those give, and chains
//! through them. A variant's houses and peers are in its geometry, where every technique finds them.

mod areas;
pub(super) mod chain;
mod constraint;
mod constraints;
mod describe;
pub(super) mod limits;
mod sum;

pub(super) use constraint::Constraint;
pub(super) use constraints::Constraints;
