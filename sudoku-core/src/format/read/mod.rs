//! Lines to records.
//!
//! [`Parser`] offers each line to `document` (JSON and XML), then to `table` (CSV), and then to the
//! [`RECOGNISERS`] of plain text. All are strict in the same way: within a puzzle, every character
//! is a cell, a separator or a known decoration, and anything else is an error that names it. None
//! just collects digits until it has enough.

mod cages;
mod canvas;
mod cells;
mod codes;
mod document;
#[cfg(any(feature = "csv", feature = "json"))]
pub(super) mod fields;
mod found;
mod grid;
mod headers;
#[cfg(feature = "json")]
mod json;
mod line;
mod literal;
mod maps;
#[cfg(feature = "xml")]
mod opensudoku;
mod overlap;
mod parser;
mod picture;
#[cfg(any(feature = "json", feature = "xml"))]
mod place;
mod prose;
mod roles;
mod rule_names;
mod sdk;
#[cfg(feature = "json")]
mod setter_json;
pub(super) mod signs;
mod simple_sudoku;
mod spelling;
pub(super) mod symbols;
mod table;
mod template;
mod text;
mod token;
mod walls;

use found::Recogniser;
pub(super) use parser::Parser;

/// How many lines a recogniser's puzzle takes. Where the caller says that each has one line, the
/// recognisers of several are not asked.
#[derive(PartialEq)]
enum Takes {
    OneLine,
    SeveralLines,
}

/// The recognisers of plain text, in the order in which they are asked. One that knows its format
/// by a mark or a heading belongs above those that go by the cells alone.
const RECOGNISERS: &[(Recogniser, Takes)] = &[
    (codes::iss::read_lines, Takes::SeveralLines),
    (walls::read, Takes::SeveralLines),
    (codes::read_line, Takes::OneLine),
    (line::read_run, Takes::OneLine),
    (sdk::read_sections, Takes::SeveralLines),
    (picture::read, Takes::SeveralLines),
    (literal::read, Takes::SeveralLines),
    (canvas::read, Takes::SeveralLines),
    (maps::read_beside, Takes::SeveralLines),
    (line::read_small, Takes::OneLine),
    (line::read_5x5, Takes::OneLine),
    (maps::read_stacked, Takes::SeveralLines),
    (simple_sudoku::read, Takes::SeveralLines),
    (grid::read, Takes::SeveralLines),
    (line::read_spread, Takes::OneLine),
    (line::read_cut, Takes::OneLine),
];
