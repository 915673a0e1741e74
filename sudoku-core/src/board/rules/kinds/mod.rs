//! The definition of every kind of rule, a file for each family.

pub mod board;
pub mod cages;
pub mod dots;
pub mod general;
pub mod lines;
pub mod marks;
pub mod outside;
pub mod sets;
