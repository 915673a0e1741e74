//! Variant rules: what each is, its text, and the few kinds of condition that it comes down to.
//!
//! Each kind of rule is one `Definition` in `kinds`, and `rule` has the table of them. Engines and
//! checks see only houses and conditions, so a new rule touches none of them.

mod cells;
mod clues;
mod compile;
mod condition;
mod definition;
mod error;
mod fit;
mod kinds;
mod letters;
mod limits;
mod own;
mod parse;
mod referee;
mod relation;
mod rule;
mod sequence;
mod set;
mod structure;
mod tally;
mod text;
mod turned;

pub(crate) use condition::{Condition, Failing, PairTable, Test};
pub use error::RuleError;
pub use kinds::lines::LineKind;
pub use kinds::marks::CellKind;
pub use kinds::outside::{Direction, Edge, OutsideKind};
pub use kinds::sets::{GroupKind, SetKind};
#[cfg(any(feature = "draw", feature = "links"))]
pub(crate) use letters::letter;
pub(crate) use limits::{Load, check_depth};
pub use own::{Automaton, Span, Table};
pub(crate) use own::{Machine, State};
pub(crate) use parse::split_outside_brackets;
pub(crate) use referee::Referee;
pub use relation::{Lifting, Relation};
pub use rule::Rule;
pub(crate) use sequence::Sequence;
pub use set::Rules;
pub(crate) use tally::{Quota, Tally, part_totals};
pub(crate) use text::escaped;
