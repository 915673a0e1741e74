//! Chains: assume a candidate on or off, and follow the consequences.
//!
//! A candidate that is on turns off the others of its cell and houses (a weak link). One that is
//! off turns on the last one left in a cell or house (a strong link). An assumption that leads to
//! a contradiction is false, and whatever follows from every case of a complete list is true.
//!
//! The search measures chains and keeps only a sketch, from which the links can be retraced.

mod best;
mod branching;
mod describe;
mod groups;
mod inference;
mod linear;
mod memory;
mod names;
mod proof;
mod propagate;
mod search;
mod shortlist;
mod sweep;
mod trail;

pub(super) use memory::Chains;
