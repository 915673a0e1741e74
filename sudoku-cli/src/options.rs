//! The values of options that several commands share.

use std::ffi::OsStr;
use std::fmt::Display;
use std::str::FromStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Args, Command};
use sudoku_core::request::{self, BoardSize, RequestError};
use sudoku_core::{Alphabet, Record, Shape, Symbols};

/// A parser for one of the library's named enums, whose names then show in help and completions.
pub fn one_of<T: FromStr<Err: Display>>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> OneOf<T> {
    OneOf { all, name, parse: request::parse }
}

/// Unlike clap's own parser of names, it leaves the reading to the library, which has aliases.
#[derive(Clone)]
pub struct OneOf<T: 'static, V = T> {
    all: &'static [T],
    name: fn(T) -> &'static str,
    parse: fn(&str) -> Result<V, RequestError>,
}

impl<T> OneOf<T> {
    /// Shows the same names, for a value that may be more than one of them.
    pub fn or_other<V: FromStr<Err: Display>>(self) -> OneOf<T, V> {
        OneOf { all: self.all, name: self.name, parse: request::parse }
    }
}

impl<T: Copy + Send + Sync, V: Clone + Send + Sync + 'static> TypedValueParser for OneOf<T, V> {
    type Value = V;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        text: &OsStr,
    ) -> Result<V, clap::Error> {
        self.parse.parse_ref(command, arg, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.all.iter().map(|&it| PossibleValue::new((self.name)(it)))))
    }
}

#[derive(Args, Clone, Default)]
pub struct ShapeOptions {
    /// The board's size, such as 16 or 16x16
    #[arg(long, value_name = "N", value_parser = Shape::parse_size)]
    size: Option<Shape>,

    /// The boxes' rows and columns, such as 3x2, where they are not the default
    #[arg(long = "box", value_name = "RxC", value_parser = Shape::parse_box)]
    boxes: Option<Shape>,
}

impl ShapeOptions {
    pub fn is_set(&self) -> bool {
        self.size.is_some() || self.boxes.is_some()
    }

    pub fn size(&self) -> Result<BoardSize, RequestError> {
        BoardSize::new(self.size, self.boxes)
    }
}

/// The options that say how digits are written.
#[derive(Args, Clone, Default)]
pub struct SymbolOptions {
    /// The symbols of boards over 9x9 [default: those of the input]
    #[arg(long, value_name = "NAME", value_parser = one_of(Alphabet::ALL, Alphabet::name))]
    alphabet: Option<Alphabet>,

    /// Read and write the digits as these characters, in order, such as BLUMENTOP
    #[arg(long, value_name = "CHARACTERS", conflicts_with = "alphabet")]
    pub symbols: Option<Symbols>,
}

impl SymbolOptions {
    pub fn alphabet(&self) -> Option<Alphabet> {
        self.symbols.map(Alphabet::from).or(self.alphabet)
    }
}

/// The alphabet in which to write `record`: the one that was `asked` for, or else its own.
#[inline]
pub fn alphabet_for(record: &Record, asked: Option<&Alphabet>) -> Alphabet {
    let own = record.alphabet();
    // With the same characters, the record's own symbols are kept, since they also mark its word.
    let is_other = |it: &&Alphabet| match it.symbols().zip(own.symbols()) {
        Some((asked, own)) => asked.characters() != own.characters(),
        None => true,
    };
    asked.filter(is_other).copied().unwrap_or(own)
}
