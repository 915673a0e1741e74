//! Tests of hints, solve paths and ratings.

mod agreement;
mod hints;
mod referee;
mod sizes;
mod techniques;
mod uniqueness;
