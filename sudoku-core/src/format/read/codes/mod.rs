//! Formats that say what they are within one line. To add one, give it a file and a row of
//! [`CODES`].

mod hodoku;
pub mod iss;
mod killer;
mod link;
mod setters;
mod solo;
mod sudokuwiki;
pub mod tag;

use super::found::{Context, Found, Outcome, Reading};
use super::token::{AROUND, words};
use crate::format::error::ReadErrorKind;
use crate::format::lines::{Line, Lines};
use crate::format::options::Options;

/// Reads a trimmed line or field, if it is of the format.
type Code = for<'t> fn(&'t str) -> Option<Reading<'t>>;

const CODES: &[Code] = &[
    status_line,
    hodoku::read,
    killer::read,
    solo::read,
    iss::read,
    sudokuwiki::read_bare,
    setters::read,
];

pub fn read_line<'t>(line: Line<'t>, _: &mut Lines<'t>, context: &Context) -> Outcome {
    let (text, found) = (line.text.trim(), |it| Found::line(line, it, &context.options));
    if let Some(reading) = read(text, &context.options) {
        return Ok(Some(found(reading)));
    }
    let mut links = Vec::new();
    for reading in link::read_all(text) {
        // Finding an error's column takes a pass over the line, so only the first is reported.
        let is_bad = reading.is_err();
        links.push(found(reading));
        if is_bad {
            break;
        }
    }
    Ok((!links.is_empty()).then_some(Found::Several(links)))
}

fn read<'t>(text: &'t str, options: &Options) -> Option<Reading<'t>> {
    let with_cells = || tag::read(text, options).or_else(|| tag::read_jigsaw(text, options));
    let Some(reading) = CODES.iter().find_map(|read| read(text)) else { return with_cells() };
    // These formats take none of our tags.
    Some(reading.and_then(|record| tag::check_note(text, &record, "", options).map(|()| record)))
}

/// Whether `text` is in one of these formats.
pub fn is_code(text: &str) -> bool {
    !text.starts_with('!')
        && (read(text, &Options::default()).is_some() || link::read_all(text).next().is_some())
}

/// `!unsolvable`, which holds the place of a puzzle in a pipeline.
fn status_line(text: &str) -> Option<Reading<'_>> {
    let word = words(text.strip_prefix('!')?, AROUND).next()?;
    let is_status = (2..=32).contains(&word.len())
        && word.starts_with(|c: char| c.is_ascii_lowercase())
        && word.chars().all(|c| c.is_ascii_lowercase() || c == '-');
    is_status.then(|| Err(ReadErrorKind::Status { status: word.to_owned() }.into()))
}
