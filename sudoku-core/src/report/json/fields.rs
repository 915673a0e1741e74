//! Writing a value as a map, a field at a time.

use std::fmt::Display;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::board::{Alphabet, Board, Shape, Symbols};
use crate::format::LineText;
use crate::language::{Language, Message};
use crate::report::Subject;
use crate::solver::SolveError;

pub(super) type Written<M> = Result<(), <M as SerializeMap>::Error>;

/// The language and the symbols in which a record is worded.
#[derive(Clone, Copy)]
pub(in crate::report) struct Voice<'a> {
    pub language: &'a Language,
    pub shape: Shape,
    pub alphabet: Alphabet,
}

impl<'a> Voice<'a> {
    /// For a part that is serialised alone. The standard alphabet is the same on every shape.
    pub const PLAIN: Self =
        Self { language: &ENGLISH, shape: Shape::CLASSIC, alphabet: Alphabet::Standard };

    pub fn of(subject: &'a Subject<'_>) -> Self {
        Self {
            language: &subject.language,
            shape: subject.position.shape(),
            alphabet: subject.alphabet,
        }
    }

    pub fn say(self, message: &Message) -> String {
        self.language.say_on(message, self.shape, self.alphabet)
    }
}

static ENGLISH: Language = Language::ENGLISH;

/// Something that adds fields to a map: one of its own, or that of the report that holds it.
pub(super) trait Fields {
    fn write<M: Map>(&self, map: &mut M) -> Written<M>;
}

/// Implements `Serialize` for types that have [`Fields`].
macro_rules! serialize_fields {
    ($($type:ty),+ $(,)?) => {$(
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let mut map = serializer.serialize_map(None)?;
                Fields::write(self, &mut map)?;
                serde::ser::SerializeMap::end(map)
            }
        }
    )+};
}

pub(super) use serialize_fields;

/// The kinds of field.
pub(super) trait Map: SerializeMap + Sized {
    fn put(&mut self, name: &str, value: impl Serialize) -> Written<Self> {
        self.serialize_entry(name, &value)
    }

    fn put_some(&mut self, name: &str, value: Option<impl Serialize>) -> Written<Self> {
        value.map_or(Ok(()), |value| self.put(name, value))
    }

    /// A list, unless it is empty.
    fn put_any(&mut self, name: &str, items: &[impl Serialize]) -> Written<Self> {
        self.put_some(name, (!items.is_empty()).then_some(items))
    }

    /// A board's cells alone: a record gives its boxes once, in `box`.
    fn put_board(
        &mut self,
        name: &str,
        board: Option<&Board>,
        alphabet: Alphabet,
    ) -> Written<Self> {
        self.put_some(name, board.map(|board| Text(LineText::new(board, alphabet).without_box())))
    }

    fn put_puzzle(&mut self, puzzle: &Board, alphabet: Alphabet) -> Written<Self> {
        self.put_board("puzzle", Some(puzzle), alphabet)?;
        let shape = puzzle.shape();
        let boxes = || format!("{}x{}", shape.box_rows(), shape.box_columns());
        self.put_some("box", (!shape.has_default_box()).then(boxes))?;
        self.put_some("rules", puzzle.is_variant().then(|| puzzle.rules()))?;
        self.put_symbols(alphabet.on(shape))
    }

    fn put_symbols(&mut self, alphabet: Alphabet) -> Written<Self> {
        self.put_some("symbols", alphabet.symbols())?;
        self.put_some("word", alphabet.symbols().and_then(Symbols::word_ends))
    }

    /// The words of a step, and the same as data.
    fn put_words(&mut self, message: &Message, voice: Voice<'_>) -> Written<Self> {
        self.put("explanation", voice.say(message))?;
        self.put("message", message)
    }

    /// Every report gives an error the same way: the broken rules as data, and all of it in words.
    fn put_error(&mut self, error: Option<&SolveError>, voice: Voice<'_>) -> Written<Self> {
        self.put_any("conflicts", error.map_or(&[], SolveError::conflicts))?;
        self.put_any("violations", error.map_or(&[], SolveError::violations))?;
        self.put_some("error", error.map(|error| voice.say(&error.message())))
    }
}

impl<M: SerializeMap> Map for M {}

/// A string, serialised without being built.
pub(super) struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A list, serialised without being collected.
pub(super) struct List<I>(pub I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for List<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

/// A map of names and values, in their own order.
pub(super) struct Pairs<I>(pub I);

impl<'a, V: Serialize, I: Iterator<Item = (&'a str, V)> + Clone> Serialize for Pairs<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.clone())
    }
}
