//! The table of the formats that are written as plain text.

use super::{GridText, LineText, PencilMarkText, SdkText, SukakuText};
use crate::board::{Alphabet, Position, Puzzle, Shape};
use crate::format::variant::ExportError;
use crate::names::named_enum;

named_enum! {
    /// A way to write a puzzle or a game as text. JSON and CSV, which hold more, are written from a
    /// [`ReadReport`](crate::ReadReport). Needs the `links` feature.
    ///
    /// ```
    /// use sudoku_core::{Alphabet, Position, TextFormat};
    ///
    /// let game: Position = "1............... rules=thermo:r1c1r1c2".parse()?;
    /// let text = "iss".parse::<TextFormat>()?.write(&game, Alphabet::Standard)?;
    /// assert_eq!(text, ".Shape~4x4.Thermo~R1C1~R1C2.~R1C1_1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub enum TextFormat: "format" {
        /// As [`LineText`].
        Line = "line",
        /// As [`GridText`].
        Grid = "grid",
        /// As [`SdkText`].
        Sdk = "sdk",
        /// As [`PencilMarkText`].
        PencilMarks = "pencil-marks",
        /// As [`SukakuText`], for 9x9 only.
        Sukaku = "sukaku",
        /// As [`Board::to_iss_text`](crate::Board::to_iss_text).
        Iss = "iss",
        /// As [`Board::to_f_puzzles_link`](crate::Board::to_f_puzzles_link).
        FPuzzles = "f-puzzles",
    }
}

struct FormatFacts {
    summary: &'static str,
    is_one_line: bool,
    holds: Holds,
    write: fn(&Position, Alphabet) -> Result<String, ExportError>,
}

/// How much of a game a format has.
#[derive(Clone, Copy, PartialEq)]
enum Holds {
    Clues,
    Entries,
    Candidates,
}

impl TextFormat {
    fn row(self) -> FormatFacts {
        match self {
            Self::Line => FormatFacts {
                summary: "One puzzle a line",
                is_one_line: true,
                holds: Holds::Clues,
                write: |it, alphabet| Ok(LineText::new(it.clues(), alphabet).to_string()),
            },
            Self::Grid => FormatFacts {
                summary: "Drawn grids",
                is_one_line: false,
                holds: Holds::Clues,
                write: |it, alphabet| Ok(GridText::new(it.clues(), alphabet).to_string()),
            },
            Self::Sdk => FormatFacts {
                summary: "SadMan's .sdk, with a player's entries",
                is_one_line: false,
                holds: Holds::Entries,
                write: |it, alphabet| Ok(SdkText::new(it, alphabet).to_string()),
            },
            Self::PencilMarks => FormatFacts {
                summary: "Drawn grids that list each cell's candidates",
                is_one_line: false,
                holds: Holds::Candidates,
                write: |it, alphabet| {
                    Ok(PencilMarkText::new(&it.candidates(), alphabet).to_string())
                },
            },
            Self::Sukaku => FormatFacts {
                summary: "729 candidate characters a line; 9x9 only",
                is_one_line: true,
                holds: Holds::Candidates,
                write: |it, alphabet| match it.shape() {
                    Shape::CLASSIC => Ok(SukakuText::new(&it.candidates(), alphabet).to_string()),
                    shape => Err(ExportError::Only9x9 { format: "Sukaku", shape }),
                },
            },
            Self::Iss => FormatFacts {
                summary: "The text of Interactive Sudoku Solver, one puzzle a line",
                is_one_line: true,
                holds: Holds::Clues,
                write: |it, _| it.clues().to_iss_text(),
            },
            Self::FPuzzles => FormatFacts {
                summary: "A link that SudokuPad opens, one puzzle a line",
                is_one_line: true,
                holds: Holds::Clues,
                write: |it, _| it.clues().to_f_puzzles_link(),
            },
        }
    }

    /// The text of `position`, with no line end after it.
    ///
    /// # Errors
    /// If the format cannot hold its size, or one of its rules.
    pub fn write(self, position: &Position, alphabet: Alphabet) -> Result<String, ExportError> {
        (self.row().write)(position, alphabet)
    }

    /// A few words about it, for a menu.
    pub fn summary(self) -> &'static str {
        self.row().summary
    }

    /// Whether a puzzle takes one line. Otherwise puzzles need an empty line between them.
    pub fn is_one_line(self) -> bool {
        self.row().is_one_line
    }

    /// What it loses of `position`, in phrases such as "drops the pencil marks".
    pub fn losses(self, position: &Position) -> impl Iterator<Item = &'static str> + use<> {
        let holds = self.row().holds;
        let (entries, has_candidates) = (position.has_entries(), holds == Holds::Candidates);
        let looks_filled = || {
            let candidates = position.candidates();
            let mut blanks = position.board().iter().filter(|(_, digit)| digit.is_none());
            blanks.any(|(cell, _)| candidates.get(cell).single().is_some())
        };
        let losses = [
            (holds == Holds::Clues && entries, "drops the player's entries"),
            (!has_candidates && position.has_marks(), "drops the pencil marks"),
            (has_candidates && entries, "cannot tell the player's entries from the givens"),
            (
                has_candidates && looks_filled(),
                "cannot tell blanks with one candidate from the clues",
            ),
        ];
        losses.into_iter().filter_map(|(is_lost, words)| is_lost.then_some(words))
    }
}
