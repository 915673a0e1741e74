//! Words for players and readers. Code makes a [`Message`], which is data, and a [`Language`] says
//! it from its catalogue. The catalogues are Fluent files, in this crate's `languages` folder.

mod catalogue;
mod faults;
mod message;
mod own_rules;
mod review;
mod rules;
mod speaker;
mod symbols;

pub use catalogue::{Language, LanguageError};
pub use message::{Join, Message, Value};
pub(crate) use message::{and, message, or};
pub(crate) use rules::{basic_rule, subjects};
pub(crate) use speaker::in_grid;
