//! The answer to each question as typed data, a file for each. Every front end shows one of these.
//!
//! A report never fails: what went wrong is its [`Status`]. With the `serde` feature, `json` makes
//! each the record that the command line writes.

#[cfg(all(feature = "csv", feature = "json", feature = "serde"))]
mod csv;
mod explain;
#[cfg(all(feature = "serde", feature = "draw"))]
mod game;
mod generate;
mod hint;
#[cfg(feature = "serde")]
mod json;
mod kind;
mod level;
mod rate;
mod read;
mod solve;
mod status;
mod stored;
mod subject;
mod validate;

#[cfg(all(feature = "csv", feature = "json", feature = "serde"))]
pub use csv::CsvTable;
pub use explain::ExplainReport;
#[cfg(all(feature = "serde", feature = "draw"))]
pub use game::{GameRefusal, GameReply, GameRequest};
pub use generate::GenerateReport;
pub use hint::HintReport;
#[cfg(feature = "serde")]
pub use json::TechniqueReport;
pub use kind::KindLabel;
pub use level::LevelLabel;
pub use rate::RateReport;
pub use read::{ReadErrorReport, ReadReport};
pub use solve::SolveReport;
pub use status::Status;
pub use stored::StoredSolutionError;
pub use subject::Subject;
pub use validate::{Checks, ValidateReport};
