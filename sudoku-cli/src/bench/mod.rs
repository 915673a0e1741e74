//! Timing solvers against each other, with their answers checked.

mod each;
mod external;
mod race;
mod report;
mod sets;
mod shell;

pub use each::{EACH_COLUMNS, report_each};
pub use race::{Race, Verdict};
pub use report::{COLUMNS, report};
pub use sets::Set;
