//! The values of options that several commands share.

use std::ffi::OsStr;
use std::fmt::Display;
use std::str::FromStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Args, Command};
use sudoku_core::Shape;
use sudoku_core::request::{self, BoardSize, RequestError};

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
    pub fn size(&self) -> Result<BoardSize, RequestError> {
        BoardSize::new(self.size, self.boxes)
    }
}
