//! A deduction as the data that a caller sees: its cells by role, its chains and its result.

mod describe;
mod group;
mod legend;
mod outline;
mod step;

pub(crate) use describe::{Described, Description};
pub use group::{Group, Role};
pub use step::{Chain, Claim, Link, LinkKind, Step};
