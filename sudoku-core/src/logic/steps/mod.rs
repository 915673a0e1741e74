//! A deduction as the data that a caller sees: its cells by role, its chains and its result.

mod chain;
mod describe;
mod group;
mod legend;
mod outline;
mod step;

pub use chain::{Chain, Claim, Link, LinkKind};
pub(crate) use describe::{Described, Description};
pub use group::{Group, Role};
pub use step::Step;
