//! Puzzles on paper: `book` lays out pages and `grid` draws boards, on a PDF or SVG `canvas`.

mod book;
mod canvas;
mod destination;
mod font;
mod grid;
mod pdf;
mod svg;

use sudoku_core::{Alphabet, Board, Candidates};

pub use book::{Book, Paper, PerPage};
pub use destination::Destination;
pub use pdf::{check_pdf_title, pdf};
pub use svg::svg;

/// One record of the input, as it is printed.
#[derive(Default)]
pub struct Item {
    pub number: u64,
    /// The level, or what is wrong.
    pub label: String,
    /// None if the record could not be read.
    pub puzzle: Option<Board>,
    /// Pencil marks that are part of the puzzle, as in a Sukaku.
    pub marks: Option<Candidates>,
    /// None unless there is exactly one.
    pub solution: Option<Board>,
    pub alphabet: Alphabet,
}
