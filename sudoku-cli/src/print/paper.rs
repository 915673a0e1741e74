//! Trim sizes, and other lengths.

use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::Deserialize;

const INCH: f32 = 72.0;
const MILLIMETRE: f32 = INCH / 25.4;

/// In points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub width: f32,
    pub height: f32,
}

impl Paper {
    pub const A4: Self = Self { width: 595.28, height: 841.89 };
}

impl FromStr for Paper {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str =
            "expected a4, a5, letter, legal, or WIDTHxHEIGHT in inches (6x9) or in mm (148x210mm)";
        let text = text.to_ascii_lowercase();
        let size = match &*text {
            "a4" => return Ok(Self::A4),
            "a5" => "148x210mm",
            "letter" => "8.5x11",
            "legal" => "8.5x14",
            size => size,
        };
        let (numbers, unit) = with_unit(size);
        let (width, height) = numbers.split_once(['x', '×']).ok_or(EXPECTED)?;
        let length = |text: &str| match text.trim().parse::<f32>().map(|it| it * unit) {
            Ok(length) if (3.0 * INCH..=48.0 * INCH).contains(&length) => Ok(length),
            Ok(_) => Err("each side must be from 3 to 48 inches; for millimetres, end with mm"),
            Err(_) => Err(EXPECTED),
        };
        Ok(Self { width: length(width)?, height: length(height)? })
    }
}

/// A margin in points, written as `0.5in` or `12mm`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Length(pub f32);

impl TryFrom<String> for Length {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (number, unit) = with_unit(&text);
        let length = number.trim().parse::<f32>().ok().map(|it| it * unit);
        let length = length.filter(|it| (0.0..=4.0 * INCH).contains(it)).map(Self);
        length.ok_or_else(|| format!("{text:?} is no margin up to 4 inches, such as 0.5in or 12mm"))
    }
}

/// The text before any unit, and the unit in points. Without one it is inches.
fn with_unit(text: &str) -> (&str, f32) {
    let units = [("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("in", INCH), ("pt", 1.0)];
    units
        .iter()
        .find_map(|&(name, unit)| Some((text.strip_suffix(name)?, unit)))
        .unwrap_or((text, INCH))
}

/// The inner margin of a bound book: a quarter inch more than Amazon KDP asks for so many pages.
pub fn gutter(pages: usize) -> f32 {
    let eighths = [150, 300, 500, 700].iter().filter(|&&most| pages > most).count();
    (0.375 + 0.125 * eighths as f32 + 0.25) * INCH
}

/// The page counts that Amazon KDP takes for a paperback. Its largest trim sizes stop sooner.
pub const PRINTABLE_PAGES: RangeInclusive<usize> = 24..=828;
