//! What rules of one's own are made of: tables and automata, both read by a `Machine`.

mod automaton;
mod from_code;
mod machine;
mod regex;
mod table;

pub use automaton::Automaton;
pub(crate) use machine::{Machine, State};
pub use table::{Span, Table};
