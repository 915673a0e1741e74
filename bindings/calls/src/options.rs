//! A call's options, as names and text.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use sudoku_core::{Budget, Shape};

use crate::Failure;

/// Each value is written as on the command line, with commas between the items of a list. A name
/// may be in `snake_case` or in `camelCase`.
#[derive(Debug, Default)]
pub struct Options(pub Vec<(String, String)>);

type Taken<T> = Result<Option<T>, Failure>;

impl Options {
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
    /// If it is not a number from zero up.
    pub fn budget(&mut self) -> Result<Budget, Failure> {
        Ok(Budget::times(self.take_with("budget", amount)?.unwrap_or(1.0)))
    }

    /// The seconds allowed for the call.
    ///
    /// # Errors
    /// If it is not a number from zero up.
    pub fn timeout(&mut self) -> Taken<f64> {
        self.take_with("timeout", amount)
    }

    /// Checks that every option has been taken.
    ///
    /// # Errors
    /// With the name of one that has not.
    pub fn finish(self) -> Result<(), Failure> {
        let unknown = |(name, _): &_| Failure::bad_request(format_args!("unknown option {name:?}"));
        self.0.first().map(unknown).map_or(Ok(()), Err)
    }

    /// The packages draw one where their caller gives none.
    pub(crate) fn seed(&mut self) -> Result<u64, Failure> {
        self.take("seed")?.ok_or_else(|| Failure::bad_request("there is no seed"))
    }

    pub(crate) fn list<T: FromStr<Err: Display>>(&mut self, name: &str) -> Taken<Vec<T>> {
        self.take_with(name, |text| {
            text.split(',').filter(|it| !it.is_empty()).map(parse).collect()
        })
    }

    pub(crate) fn range<T: FromStr<Err: Display> + Ord>(
        &mut self,
        name: &str,
    ) -> Taken<RangeInclusive<T>> {
        self.take_with(name, |text| {
            let (low, high) = text.split_once([',', '-']).unwrap_or((text, text));
            let end = |text| parse(text).map_err(|why| format!("{why}; a range has two ends"));
            let range = end(low)?..=end(high)?;
            if range.is_empty() { Err("the lower end comes first".into()) } else { Ok(range) }
        })
    }

    /// The side that `size` names, and the shape that `box` does.
    pub(crate) fn size_and_box(&mut self) -> Result<(Option<Shape>, Option<Shape>), Failure> {
        let size =
            self.take_with("size", |text| Shape::with_any_side(parse(text)?).map_err(words))?;
        let boxes = self.take_with("box", |text| Shape::parse_box(text).map_err(words))?;
        match (size, boxes) {
            (Some(size), Some(boxes)) if size.side() != boxes.side() => Err(Failure::bad_request(
                format_args!("box makes the board {boxes}, but size is {}", size.side()),
            )),
            both => Ok(both),
        }
    }

    fn take_with<T>(
        &mut self,
        name: &str,
        read: impl FnOnce(&str) -> Result<T, String>,
    ) -> Taken<T> {
        let Some((name, text)) = self.remove(name) else { return Ok(None) };
        read(&text).map(Some).map_err(|why| Failure::bad_request(format_args!("{name}: {why}")))
    }

    fn remove(&mut self, name: &str) -> Option<(String, String)> {
        let is_named = |(it, _): &(String, _)| {
            it.replace('_', "").eq_ignore_ascii_case(&name.replace('_', ""))
        };
        Some(self.0.remove(self.0.iter().position(is_named)?))
    }
}

fn parse<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
    text.trim().parse().map_err(words)
}

fn words(error: impl Display) -> String {
    error.to_string()
}

fn amount(text: &str) -> Result<f64, String> {
    let number = text.parse().ok().filter(|&number| number >= 0.0);
    number.ok_or_else(|| "expected a number from 0 up".into())
}
