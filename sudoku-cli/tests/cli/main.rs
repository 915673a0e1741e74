//! Tests of the real binary. They are one program, so that it is linked once.

mod bench;
mod convert;
mod generate;
mod print;
mod solve;
mod support;
mod validate;
