//! Putting a step into words that a player can check on the board. The code here chooses the
//! messages and fills in their arguments; the catalogues have the sentences.

mod alternating;
mod chains;
mod explanation;
mod notation;
mod patterns;
mod phrases;
mod players;
mod routine;
mod uniqueness;
mod variant;

pub use explanation::{Detail, Explanation};
pub(crate) use routine::{marks_to_write, routine};
