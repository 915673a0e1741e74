//! Solving as a person would: hints, solve paths and ratings.
//!
//! The techniques, their order and their ratings are those of Nicolas Juillerat's Sudoku Explainer
//! 1.2.1. Each technique reports compact findings from a grid; the `engine` climbs a `ladder` of them.
//! Only when a caller wants to see one does it become a [`Step`], and only then words.

mod candidate_grid;
mod ceiling;
mod chains;
mod choice;
mod deduction;
mod describe;
mod effort;
mod ending;
mod engine;
mod finding;
mod grade;
mod group;
mod hint;
mod ladder;
mod legend;
mod masks;
mod mistake;
mod name_set;
mod outline;
mod path;
mod pattern;
mod players;
mod prune;
mod rating;
mod reason;
mod row;
mod settings;
mod sketch;
mod step;
mod stepper;
mod steps;
mod summary;
mod technique;
mod techniques;
mod variant;
mod words;

pub(crate) use ceiling::{
    Gauge, ROUGH_LADDER, finishes, players_path_under, rate_under, rough_path,
};
pub use ending::{Ending, Uniqueness};
pub use grade::Grade;
pub use group::{Group, Role};
pub use hint::{Advice, Hint};
pub use ladder::Method;
#[cfg(all(feature = "serde", feature = "draw"))]
pub(crate) use mistake::departures;
pub use mistake::{Mistake, MistakeKind};
pub use path::SolvePath;
pub use pattern::Pattern;
pub use rating::{Difficulty, ParseRatingError, Rating};
pub use settings::Logic;
pub use step::{Chain, Claim, Link, LinkKind, Step};
pub(crate) use summary::Summary;
pub use technique::Technique;
pub(crate) use variant::VariantEngine;
pub use words::{Detail, Explanation};
