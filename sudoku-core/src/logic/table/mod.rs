//! What is known of each technique and pattern: its name, its ratings, its finder and its place on
//! each method's ladder.

pub(super) mod ladder;
pub(super) mod name_set;
pub(super) mod pattern;
pub(super) mod rating;
pub(super) mod row;
pub(super) mod technique;
