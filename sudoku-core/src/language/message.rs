//! What is to be said, in no language yet.

use std::borrow::Cow;
use std::fmt;

use super::Language;
use crate::board::{Cell, Digit, House};
use crate::names::named_enum;

/// A sentence or a phrase as data: its key in the catalogues, and its arguments.
///
/// It displays in English. [`Language::say`] gives it in any language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    key: Cow<'static, str>,
    arguments: Vec<(Cow<'static, str>, Value)>,
}

/// An argument of a [`Message`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// A count or a total.
    Number(i32),
    /// A digit, which is written with the board's symbols.
    Digit(Digit),
    /// A cell.
    Cell(Cell),
    /// A house.
    House(House),
    /// Text that is the same in every language, or a name on which the catalogue chooses.
    Text(Cow<'static, str>),
    /// A phrase or a sentence within this one.
    Message(Message),
    /// Several values.
    List(Join, Vec<Value>),
}

named_enum! {
    /// How the items of a [`Value::List`] are put together.
    pub enum Join: "kind of list" {
        /// `a, b and c`.
        And = "and",
        /// `a, b or c`.
        Or = "or",
        /// `a, b, c`.
        Commas = "commas",
        /// `a; b; c`.
        Clauses = "clauses",
        /// `a+b+c`.
        Plus = "plus",
        /// `a/b/c`.
        Slashes = "slashes",
        /// `a-b-c`.
        Dashes = "dashes",
        /// Sentences of one paragraph. All but the first get a capital.
        Sentences = "sentences",
        /// The same, each on a line of its own.
        Lines = "lines",
        /// Lines that are set in, all with a capital.
        Indented = "indented",
    }
}

impl Message {
    /// The message of this `key`, so far with no arguments.
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), arguments: Vec::new() }
    }

    /// Adds an argument.
    #[must_use]
    pub fn with(mut self, name: impl Into<Cow<'static, str>>, value: impl Into<Value>) -> Self {
        self.arguments.push((name.into(), value.into()));
        self
    }

    /// Its name in the catalogues, such as `hidden-single`.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Its arguments, each with its name.
    pub fn arguments(&self) -> impl Iterator<Item = (&str, &Value)> + Clone {
        self.arguments.iter().map(|(name, value)| (&**name, value))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::ENGLISH.say(self))
    }
}

/// `message!("key", cell, digit = value)`. An argument with no value is the variable of its name.
macro_rules! message {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::Message::new($key)
            $(.with(stringify!($name), $crate::language::message!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

pub(crate) use message;

impl Join {
    /// The list of `items`.
    pub fn of(self, items: impl IntoIterator<Item: Into<Value>>) -> Value {
        Value::List(self, items.into_iter().map(Into::into).collect())
    }
}

pub(crate) fn and(items: impl IntoIterator<Item: Into<Value>>) -> Value {
    Join::And.of(items)
}

pub(crate) fn or(items: impl IntoIterator<Item: Into<Value>>) -> Value {
    Join::Or.of(items)
}

macro_rules! values {
    ($($type:ty => $make:expr,)+) => {$(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                $make(value)
            }
        }
    )+};
}

values! {
    i32 => Self::Number,
    usize => |count| Self::Number(i32::try_from(count).unwrap_or(i32::MAX)),
    Digit => Self::Digit,
    Cell => Self::Cell,
    &Cell => |&cell| Self::Cell(cell),
    House => Self::House,
    &House => |&house| Self::House(house),
    &'static str => |text| Self::Text(Cow::Borrowed(text)),
    String => |text| Self::Text(Cow::Owned(text)),
    Message => Self::Message,
}
