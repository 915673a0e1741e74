//! Solving as a person would: hints, solve paths and ratings.
//!
//! The scale's techniques, their order and their ratings are those of Nicolas Juillerat's Sudoku
//! Explainer 1.2.1. The finders are in `techniques`, `chains`, `players` and `variant`, and the
//! `table` lists them. Each reports compact findings to the one `engine`. Only when a caller wants
//! to see one does it become a [`Step`], and only then `words`.

mod answers;
mod chains;
#[cfg(test)]
mod checker;
mod engine;
mod players;
mod steps;
mod table;
mod techniques;
mod time;
mod variant;
mod words;

pub(crate) use answers::ceiling::{Gauge, ROUGH_LADDER, path_under, rate_under, rough_path};
pub use answers::ending::{Ending, Uniqueness};
pub(crate) use answers::filling::Filling;
pub use answers::grade::Grade;
pub use answers::hint::{Advice, Hint};
#[cfg(all(feature = "serde", feature = "draw"))]
pub(crate) use answers::mistake::departures;
pub use answers::mistake::{Mistake, MistakeKind};
pub use answers::passage::Passage;
pub use answers::path::SolvePath;
pub use answers::settings::Logic;
pub(crate) use answers::summary::Summary;
pub use steps::{Chain, Claim, Group, Link, LinkKind, Role, Step};
pub use table::{Difficulty, Method, ParseRatingError, Pattern, Rating, Technique};
pub use time::{Minutes, ParseMinutesError, TimeMeasures};
pub(crate) use words::marks_to_write;
pub use words::{Detail, Explanation};
