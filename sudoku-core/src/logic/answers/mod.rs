//! What a [`Logic`](crate::Logic) is asked: hints, paths, grades and mistakes, and what the generator
//! asks of a draft.

pub(super) mod ceiling;
pub(super) mod ending;
pub(super) mod filling;
pub(super) mod grade;
pub(super) mod hint;
pub(super) mod mistake;
pub(super) mod passage;
pub(super) mod path;
pub(super) mod settings;
mod setup;
pub(super) mod summary;
