//! Timing solvers against each other, with their answers checked.

mod external;
mod race;
mod report;
mod sets;
mod shell;

pub use race::{Race, Verdict};
pub use report::{COLUMNS, report};
pub use sets::Set;
