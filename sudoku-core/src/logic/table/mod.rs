//! What is known of each technique and pattern: its name, its ratings, its finder and its place on
//! each method's ladder.

mod ladder;
mod name_set;
mod pattern;
mod rating;
mod row;
mod technique;

pub use ladder::Method;
pub(crate) use ladder::{BASICS, LAST_RESORTS, OF_RULES, PATTERNS, SCALE};
pub use pattern::Pattern;
pub(crate) use pattern::Patterns;
pub use rating::{Difficulty, ParseRatingError, Rating};
pub(crate) use row::{Class, Finder};
pub use technique::Technique;
pub(crate) use technique::Techniques;
