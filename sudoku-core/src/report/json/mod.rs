//! The serialised form of the reports and their parts, which is the command line's JSON.
//!
//! Each is a map that leaves out the fields that do not apply. `fields` has the means to write one.

mod fields;
mod messages;
mod parts;
mod read_back;
mod reports;
mod steps;
mod tables;

pub use tables::TechniqueReport;

#[cfg(feature = "draw")]
pub(super) use {
    fields::Voice,
    steps::{ShownStep, Wording},
};
