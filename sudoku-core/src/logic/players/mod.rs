//! The patterns that players look for and the scale does not, a file for each family.
//!
//! They work on any board, through its geometry. Each reports every instance up to a rating, with
//! its parts by role. `sue_de_coq` is a short one to copy: it has its search and its words.

pub(super) mod alternating;
pub(super) mod blossom;
pub(super) mod colouring;
pub(super) mod fish;
mod graph;
mod names;
mod places;
pub(super) mod rectangles;
mod routes;
mod rule_links;
pub(super) mod search;
mod shortlist;
pub(super) mod sue_de_coq;
