//! Other programs' formats for variants, a file for each. Each is strict: a rule that it does not
//! know is refused by name, and nothing is guessed.
//!
//! A reader fills an [`Import`](import::Import). Which text is of which format is for `read` to say.

mod export;
#[cfg(feature = "links")]
mod f_puzzles;
pub(super) mod import;
pub(super) mod iss;
#[cfg(feature = "links")]
mod json;
pub(super) mod killer;
mod lines;
mod names;
#[cfg(feature = "links")]
pub(super) mod packing;
pub(super) mod regions;
#[cfg(feature = "links")]
mod setter;
pub(super) mod solo;
#[cfg(feature = "links")]
mod sudoku_maker;

pub use export::ExportError;

/// Reads the JSON of f-puzzles or of SudokuMaker: the puzzle's object, or one that holds it.
#[cfg(feature = "links")]
pub(super) fn setter_json(text: &str) -> import::Imported {
    let file: serde_json::Value = serde_json::from_str(text).map_err(|error| {
        super::error::ReadErrorKind::Syntax { format: "JSON", message: error.to_string() }
    })?;
    // SudokuMaker's old files have `sudoku` for `puzzle`.
    for puzzle in [&file, &file["puzzle"], &file["sudoku"]] {
        if !puzzle["grid"].is_null() {
            return f_puzzles::read(puzzle);
        }
        if puzzle["constraints"].is_array() {
            return sudoku_maker::read(puzzle, json::text(&file["formatVersion"]));
        }
    }
    let expected = "the \"grid\" of f-puzzles or the \"constraints\" of SudokuMaker";
    Err(import::described("other JSON".into(), expected))
}
