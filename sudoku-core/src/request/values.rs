//! The text of one option, as its value.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use super::{RequestError, refusal};
use crate::budget::Budget;
use crate::logic::Detail;

/// Reads a name or a number, with any spaces around it.
pub fn parse<T: FromStr<Err: Display>>(text: &str) -> Result<T, RequestError> {
    text.trim().parse().map_err(refusal)
}

/// Reads `24`, `22-26`, or `22,26` as the packages write a pair.
pub fn parse_range<T: FromStr<Err: Display> + Ord>(
    text: &str,
) -> Result<RangeInclusive<T>, RequestError> {
    let (low, high) = text.split_once(['-', ',']).unwrap_or((text, text));
    let end = |text| parse(text).map_err(|why| refusal(format!("{why}; a range is LOW-HIGH")));
    let range = end(low)?..=end(high)?;
    if range.is_empty() { Err(refusal("the lower end comes first")) } else { Ok(range) }
}

/// Reads a multiple of the default budget, or `none` for no limit.
pub fn parse_budget(text: &str) -> Result<Budget, RequestError> {
    match parse(text) {
        Ok(multiple) if multiple >= 0.0 => Ok(Budget::times(multiple)),
        _ if text.trim().eq_ignore_ascii_case("none") => Ok(Budget::unlimited()),
        _ => Err(refusal("expected a multiple of the default, such as 0.1 or 10, or none")),
    }
}

/// Reads a time limit. Infinity is the longest [`Duration`].
pub fn parse_seconds(text: &str) -> Result<Duration, RequestError> {
    match parse(text) {
        Ok(seconds @ 0.0..) => Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)),
        _ => Err(refusal("expected a number of seconds, such as 0.5 or 60")),
    }
}

/// Reads how much a hint gives away.
pub fn parse_detail(text: &str) -> Result<Detail, RequestError> {
    match parse(text) {
        Ok(1) => Ok(Detail::Location),
        Ok(2) => Ok(Detail::Technique),
        Ok(3) => Ok(Detail::Full),
        _ => Err(refusal("expected 1 (where to look), 2 (which technique) or 3 (the full reason)")),
    }
}
