//! Solving as a person would: hints, solve paths and ratings.
//!
//! The techniques, their order and their ratings are those of Nicolas Juillerat's Sudoku Explainer
//! 1.2.1. Each technique reports compact findings from a `grid`; the `engine` takes them in order.
//! Only when a caller wants to see one does it become a [`Step`], and only then words.

mod chains;
mod engine;
mod finding;
mod grid;
mod layout;
mod masks;
mod rating;
mod screen;
mod technique;
mod techniques;

pub use rating::{Difficulty, Rating, RatingError};
pub(crate) use screen::{Summary, finishes, rate_under};
pub use technique::{Pattern, Technique};
