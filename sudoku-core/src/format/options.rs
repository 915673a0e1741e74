//! What a caller can tell the reader, where it would otherwise guess.

use crate::board::{Alphabet, Placing, Rules, Shape, ShapeError, Symbols};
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

/// What is known of a puzzle before its cells are read, from the caller or from tags and headers.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Options {
    pub format: InputFormat,
    pub side: Option<usize>,
    /// When this is set, `side` is its side.
    pub shape: Option<Shape>,
    pub alphabet: Option<Alphabet>,
    pub preferred_alphabet: Option<Alphabet>,
    pub joins_clipboard: bool,
    /// The caller, or a header, gives the puzzle rules.
    pub has_rules: bool,
    /// Those rules say that grids overlap. `side` and `shape` are then of each grid.
    pub placing: Option<Placing>,
}

impl Options {
    /// Whether a board of this side may be read.
    pub fn allows(&self, side: usize) -> bool {
        self.side.is_none_or(|wanted| wanted == side)
    }

    /// The shape of a board with this side. A prime side has no boxes, and so needs rules.
    pub fn shape_of(&self, side: usize) -> Result<Shape, ShapeError> {
        let usual = if self.has_rules { Shape::with_any_side } else { Shape::with_side };
        self.shape.map_or_else(|| usual(side), Ok)
    }

    /// These options with a shape that the input names, unless the caller's word is against it.
    pub fn or_shape(self, shape: Option<Shape>) -> Self {
        match shape {
            Some(shape) if self.shape.is_none() && self.allows(shape.side()) => {
                Self { side: Some(shape.side()), shape: Some(shape), ..self }
            }
            _ => self,
        }
    }

    /// These options for a puzzle that is to have `rules`.
    pub fn under(self, rules: &Rules) -> Self {
        let placing = rules.placing().and_then(Result::ok).or(self.placing);
        Self { has_rules: self.has_rules || !rules.is_empty(), placing, ..self }
    }

    /// The caller's own symbols, or those that the input has named.
    pub fn symbols(&self) -> Option<&Symbols> {
        self.alphabet.as_ref()?.symbols()
    }

    /// The options for another board of a record, such as its solution.
    pub fn beside(shape: Shape, alphabet: Alphabet) -> Self {
        let options = Self {
            alphabet: alphabet.symbols().map(|_| alphabet),
            preferred_alphabet: Some(alphabet),
            placing: shape.is_overlapping().then_some(shape.placing),
            ..Self::default()
        };
        // A canvas has more rows than its grids do.
        let is_canvas = shape.is_overlapping() && shape.has_default_box();
        options.or_shape((!is_canvas).then_some(shape.one_grid()))
    }
}

impl InputFormat {
    /// Whether a puzzle may be spread over several lines of plain text.
    pub(super) fn has_grids(self) -> bool {
        !matches!(self, Self::Line | Self::Sukaku)
    }

    /// Whether every puzzle must be.
    pub(super) fn has_only_grids(self) -> bool {
        matches!(self, Self::Grid | Self::Sdk | Self::Sdx)
    }
}
