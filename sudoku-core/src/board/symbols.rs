//! Characters of one's own for the digits, such as the letters of a word.

use std::fmt::{self, Write};
use std::str::FromStr;

use thiserror::Error;

use super::{Cell, Digit, Shape};

/// A character for each digit, from 1 up, for [`Alphabet::Symbols`](super::Alphabet::Symbols).
///
/// Letters are read in either case, and written as they were given.
///
/// ```
/// use sudoku_core::{Alphabet, LineText, Puzzle, Reader, Solver};
///
/// let alphabet = Alphabet::Symbols("WORD".parse()?);
/// let record = Reader::of_text("..D.R......O.W..").alphabet(alphabet).only()?;
/// assert_eq!(record.clues().to_string(), "..4.3......2.1..");
/// let solution = Solver::new().solve_unique(&record)?;
/// assert_eq!(LineText::new(&solution, alphabet).to_string(), "WODRRDOWDRWOOWRD");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Symbols {
    characters: [char; Shape::MAX_SIDE],
    count: u8,
    /// The first and the last cell of the line in which the solution spells them.
    word: Option<[Cell; 2]>,
    /// Whether text that is written in them names them in a `symbols=` tag.
    is_tagged: bool,
}

/// Text that cannot be [`Symbols`].
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum SymbolsError {
    /// No board has so many digits.
    #[error("a board has 4 to 25 symbols, and this is {0}")]
    Count(usize),
    /// A character comes twice, in either case.
    #[error("{0:?} comes twice, and each digit needs a symbol of its own")]
    Repeated(char),
    /// A character could be taken for a blank or a frame, or does not stand alone.
    #[error("{0:?} (U+{code:04X}) cannot be a symbol; use letters, digits or pictures", code = u32::from(*.0))]
    Unfit(char),
    /// The `word=` of a puzzle names no line that has a cell for each symbol.
    #[error("found word={0:?}, expected the ends of a row or a diagonal, such as r5c1-r5c9")]
    Word(String),
}

impl Symbols {
    /// Each symbol, from that of 1 up.
    pub const fn characters(&self) -> &[char] {
        self.characters.split_at(self.count as usize).0
    }

    /// The cells in which the solution spells the symbols, if a [generator](crate::Generator::words)
    /// has hidden them as a word.
    pub fn word(&self) -> Option<Vec<Cell>> {
        let ([first, last], steps) = (self.word?, usize::from(self.count) - 1);
        let along = |from: usize, to: usize, at: usize| (from * (steps - at) + to * at) / steps;
        let cell = |at| {
            Cell::new(along(first.row(), last.row(), at), along(first.column(), last.column(), at))
        };
        Some((0..=steps).map(cell).collect())
    }

    /// The same symbols, but a line or a grid that is written in them gets a `symbols=` tag, so that it
    /// reads back without an option. Symbols that spell a word are always tagged.
    #[must_use]
    pub const fn tagged(self) -> Self {
        Self { is_tagged: true, ..self }
    }

    pub(crate) const fn is_tagged(&self) -> bool {
        self.is_tagged
    }

    pub(crate) const fn spelt_between(self, ends: [Cell; 2]) -> Self {
        Self { word: Some(ends), ..self.tagged() }
    }

    /// The symbols that the `symbols` and any `word` of a record name.
    pub(crate) fn of_tags(symbols: &str, word: Option<&str>) -> Result<Self, SymbolsError> {
        let symbols = symbols.parse::<Self>()?.tagged();
        let Some(word) = word else { return Ok(symbols) };
        let ends = || {
            let (first, last) = word.split_once('-')?;
            let [first, last]: [Cell; 2] = [first.parse().ok()?, last.parse().ok()?];
            let spans = [first.row().abs_diff(last.row()), first.column().abs_diff(last.column())];
            let is_straight =
                spans.iter().all(|&it| it == 0 || it + 1 == symbols.characters().len());
            (is_straight && first != last).then_some([first, last])
        };
        let wrong = || SymbolsError::Word(word.chars().take(24).collect());
        ends().map(|ends| symbols.spelt_between(ends)).ok_or_else(wrong)
    }

    /// The value of `word=`, such as `r5c1-r5c9`.
    pub(crate) fn word_ends(&self) -> Option<String> {
        self.word.map(|[first, last]| format!("{first}-{last}"))
    }

    /// Whether a board of `shape` has as many digits, and the cells of any word.
    #[doc(hidden)]
    pub fn fit(&self, shape: Shape) -> bool {
        let has_word = || self.word().iter().flatten().all(|&cell| shape.contains(cell));
        usize::from(self.count) == shape.side() && has_word()
    }

    /// The digit that `character` stands for, in either case.
    pub(crate) fn digit(&self, character: char) -> Option<Digit> {
        self.characters().iter().position(|&it| are_alike(it, character)).map(Digit::from_index)
    }
}

fn are_alike(a: char, b: char) -> bool {
    match a.is_ascii() && b.is_ascii() {
        true => a.eq_ignore_ascii_case(&b),
        false => a.to_lowercase().eq(b.to_lowercase()),
    }
}

/// The reader takes full-width forms for ASCII, so they could not be told from it.
fn can_be_symbol(character: char) -> bool {
    let is_picture = matches!(character, '\u{25A0}'..='\u{27BF}' | '\u{2B00}'..='\u{2BFF}')
        || matches!(character, '\u{1F300}'..='\u{1F3FA}' | '\u{1F400}'..='\u{1FAFF}');
    is_picture || character.is_alphanumeric() && !matches!(character, '\u{FF01}'..='\u{FF5E}')
}

impl FromStr for Symbols {
    type Err = SymbolsError;

    fn from_str(text: &str) -> Result<Self, SymbolsError> {
        if let Some(unfit) = text.chars().find(|&it| !can_be_symbol(it)) {
            return Err(SymbolsError::Unfit(unfit));
        }
        let (count, mut characters) = (text.chars().count(), ['\0'; Shape::MAX_SIDE]);
        if !(4..=Shape::MAX_SIDE).contains(&count) {
            return Err(SymbolsError::Count(count));
        }
        for (at, character) in text.chars().enumerate() {
            if characters[..at].iter().any(|&earlier| are_alike(earlier, character)) {
                return Err(SymbolsError::Repeated(character));
            }
            characters[at] = character;
        }
        Ok(Self { characters, count: count as u8, word: None, is_tagged: false })
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.characters().iter().try_for_each(|&character| f.write_char(character))
    }
}

impl fmt::Debug for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Symbols({})", super::Alphabet::Symbols(*self))
    }
}
