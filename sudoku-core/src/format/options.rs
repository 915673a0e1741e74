//! What a caller can tell the reader, where it would otherwise guess.

use super::Alphabet;
use crate::Shape;
use crate::names::named_enum;

named_enum! {
    /// A kind of input, for [`Reader::format`](super::Reader::format).
    #[derive(Default)]
    pub enum InputFormat: "input format" {
        /// Recognise the kind from the text.
        #[default]
        Auto = "auto",
        /// One puzzle a line, with or without text around it; also HoDoKu lines and links.
        Line = "line",
        /// One row a line, with or without a frame; also Simple Sudoku's `.ss`.
        Grid = "grid",
        /// A grid in which each cell lists its candidates.
        PencilMarks = "pencil-marks",
        /// SadMan's `.sdk`: a grid with optional headers and sections.
        Sdk = "sdk",
        /// SudoCue's `.sdx`: pencil marks in which a lone digit is a given.
        Sdx = "sdx",
        /// One puzzle a line, with a character for each candidate of each cell.
        Sukaku = "sukaku",
        /// A table or a spreadsheet, separated by commas, semicolons or tabs.
        Csv = "csv",
        /// JSON or JSON Lines.
        Json = "json",
        /// OpenSudoku's XML.
        OpenSudoku = "opensudoku",
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Options {
    pub format: InputFormat,
    pub side: Option<usize>,
    /// When this is set, `side` is its side.
    pub shape: Option<Shape>,
    pub alphabet: Option<Alphabet>,
    pub preferred_alphabet: Option<Alphabet>,
}
