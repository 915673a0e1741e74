//! What the command line and the packages ask for, parsed and checked once.
//!
//! A front end collects its options, and leaves it to this module to say what they mean and which
//! of them go together. It serves our own front ends, and may change in any version.

mod options;
mod rules;
mod values;

use thiserror::Error;

pub use options::{
    BoardSize, GenerateRequest, HintKind, LogicRequest, ReadRequest, check_run, checks,
};
pub use rules::RulesToMake;
pub use values::{parse, parse_budget, parse_detail, parse_range, parse_seconds};

/// A value that makes no sense, or options that contradict each other.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{0}")]
pub struct RequestError(String);

fn refusal(cause: impl ToString) -> RequestError {
    RequestError(cause.to_string())
}
