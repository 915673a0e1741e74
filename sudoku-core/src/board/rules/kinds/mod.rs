//! The definition of every kind of rule, a file for each family.

pub mod board;
pub mod dots;
pub mod general;
pub mod groups;
pub mod lines;
pub mod marks;
pub mod outside;
pub mod sets;
