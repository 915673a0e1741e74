//! A call's options, as names and text.

use std::fmt::Display;
use std::str::FromStr;

use serde_json::{Map, Value};
use sudoku_core::request::{BoardSize, parse, parse_budget, parse_seconds};
use sudoku_core::{Budget, Language, Shape};

use crate::Failure;

/// Each value is written as on the command line, with commas between the items of a list. A name
/// may be in `kebab-case`, as a flag is, or in `snake_case` or `camelCase`.
#[derive(Debug, Default)]
pub struct Options(pub Vec<(String, String)>);

type Taken<T> = Result<Option<T>, Failure>;

impl Options {
    /// Reads a JSON object. A list of plain values is written with commas, and null is no value.
    ///
    /// # Errors
    /// If `text` is neither such an object nor empty.
    pub fn from_json(text: &str) -> Result<Self, Failure> {
        let not_json =
            |why| Failure::bad_request(format_args!("the options are no JSON object: {why}"));
        let fields: Map<String, Value> =
            serde_json::from_str(if text.is_empty() { "{}" } else { text }).map_err(not_json)?;
        let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let pairs = fields.into_iter().filter(|it| !it.1.is_null()).map(|(name, value)| {
            let list = value.as_array().filter(|_| name != "givens");
            let text = list
                .map_or_else(|| plain(&value), |it| Vec::from_iter(it.iter().map(plain)).join(","));
            (name, text)
        });
        Ok(Self(pairs.collect()))
    }

    /// Removes an option, and reads its value.
    ///
    /// # Errors
    /// If the value is not a `T`.
    pub fn take<T: FromStr<Err: Display>>(&mut self, name: &str) -> Taken<T> {
        self.take_with(name, parse)
    }

    /// Whether an option is there and true.
    ///
    /// # Errors
    /// If it is neither true nor false.
    pub fn flag(&mut self, name: &str) -> Result<bool, Failure> {
        Ok(self.take(name)?.unwrap_or(false))
    }

    /// The work allowed for each puzzle.
    ///
    /// # Errors
    /// If it is not a number from zero up, or `none`.
    pub fn budget(&mut self) -> Result<Budget, Failure> {
        Ok(self.take_with("budget", parse_budget)?.unwrap_or_default())
    }

    /// The seconds allowed for the call.
    ///
    /// # Errors
    /// If it is not a number from zero up.
    pub fn timeout(&mut self) -> Taken<f64> {
        Ok(self.take_with("timeout", parse_seconds)?.map(|time| time.as_secs_f64()))
    }

    /// Checks that every option has been taken.
    ///
    /// # Errors
    /// With the name of one that has not.
    pub fn finish(self) -> Result<(), Failure> {
        let unknown = |(name, _): &_| Failure::bad_request(format_args!("unknown option {name:?}"));
        self.0.first().map(unknown).map_or(Ok(()), Err)
    }

    /// The seed, which a package draws at random if its caller gives none.
    pub(crate) fn seed(&mut self) -> Result<u64, Failure> {
        self.take("seed")?.ok_or_else(|| Failure::bad_request("there is no seed"))
    }

    pub(crate) fn list<T: FromStr<Err: Display>>(&mut self, name: &str) -> Taken<Vec<T>> {
        self.take_with(name, |text| {
            text.split(',').filter(|it| !it.is_empty()).map(parse).collect()
        })
    }

    /// A built-in language by its name, or the text of a catalogue. Only a catalogue has a `=`.
    pub(crate) fn language(&mut self) -> Result<Language, Failure> {
        let read = |text: &str| match text.contains('=') {
            true => Language::from_fluent(text).map_err(|why| why.to_string()),
            false => parse(text).map_err(|why| format!("{why}, or the text of a Fluent file")),
        };
        Ok(self.take_with("language", read)?.unwrap_or_default())
    }

    /// The board that `size` and `box` name.
    pub(crate) fn size(&mut self) -> Result<BoardSize, Failure> {
        let size = self.take_with("size", Shape::parse_size)?;
        Ok(BoardSize::new(size, self.take_with("box", Shape::parse_box)?)?)
    }

    pub(crate) fn take_with<T, E: Display>(
        &mut self,
        name: &str,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Taken<T> {
        let Some((name, text)) = self.remove(name) else { return Ok(None) };
        read(&text).map(Some).map_err(|why| Failure::bad_request(format_args!("{name}: {why}")))
    }

    fn remove(&mut self, name: &str) -> Option<(String, String)> {
        let letters = |name: &str| name.replace(['_', '-'], "");
        let is_named = |(it, _): &(String, _)| letters(it).eq_ignore_ascii_case(&letters(name));
        Some(self.0.remove(self.0.iter().position(is_named)?))
    }
}
