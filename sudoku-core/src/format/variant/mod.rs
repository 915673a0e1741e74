//! Other programs' formats for variants, a file for each. Each is strict: a rule that it does not
//! know is refused by name, and nothing is guessed.
//!
//! A reader fills an [`Import`](import::Import). Which text is of which format is for `read` to say.

mod export;
#[cfg(feature = "links")]
mod f_puzzles;
#[cfg(feature = "links")]
mod f_puzzles_link;
pub(super) mod import;
pub(super) mod iss;
mod iss_text;
#[cfg(feature = "links")]
mod json;
pub(super) mod killer;
mod lines;
#[cfg(feature = "links")]
pub(super) mod packing;
#[cfg(feature = "links")]
mod setter;
pub(super) mod solo;
#[cfg(feature = "links")]
mod sudoku_maker;
mod table;

pub use export::ExportError;

/// Reads the JSON of f-puzzles or of SudokuMaker.
#[cfg(feature = "links")]
pub(super) fn setter_json(text: &str) -> import::Imported {
    let file: serde_json::Value = serde_json::from_str(text).map_err(|error| {
        super::error::ReadErrorKind::Syntax { format: "JSON", message: error.to_string() }
    })?;
    if file["puzzle"].is_object() { sudoku_maker::read(&file) } else { f_puzzles::read(&file) }
}
