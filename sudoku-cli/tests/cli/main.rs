//! Tests of the real binary. They are one program, so that it is linked once.

mod arguments;
mod bench;
mod convert;
mod datasets;
mod explain;
mod files;
mod generate;
mod hint;
mod languages;
mod limits;
#[cfg(feature = "print")]
mod magazine;
mod manual;
mod pipelines;
#[cfg(feature = "play")]
mod play;
#[cfg(feature = "print")]
mod print;
mod rate;
mod release;
mod reports;
mod requests;
mod rules_file;
mod solve;
mod support;
mod symbols;
mod validate;
mod variants;
