//! A deduction as the data that a caller sees: its cells by role, its chains and its result.

pub(super) mod describe;
pub(super) mod group;
pub(super) mod legend;
pub(super) mod outline;
pub(super) mod step;
