//! What a report is about.

use std::borrow::Cow;

use crate::board::{Alphabet, AsPuzzle, Board, Position, PuzzleRef};
use crate::format::Record;
use crate::generator::Generated;
use crate::language::{Language, Message};

/// The puzzle or game that a report is about, with what the report repeats of it.
///
/// Reports make one from a `&Board`, a `&Position`, a `&Record` or a `&Generated`. Make it yourself
/// to number it, or to choose the alphabet or the language.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Subject<'a> {
    /// Which record of its input it is, counted from 1.
    pub number: u64,
    /// The puzzle, with any entries and pencil marks.
    pub position: Cow<'a, Position>,
    /// The symbols in which the report writes boards and names digits.
    pub alphabet: Alphabet,
    /// The language of the report's words.
    pub language: Language,
    /// Where its ids and stored solution are, if it was read.
    pub record: Option<&'a Record>,
}

impl<'a> Subject<'a> {
    const fn new(position: Cow<'a, Position>) -> Self {
        let (alphabet, language) = (Alphabet::Standard, Language::ENGLISH);
        Self { number: 1, position, alphabet, language, record: None }
    }

    /// Says which record of its input it is. The default is 1.
    #[must_use]
    pub fn number(self, number: u64) -> Self {
        Self { number, ..self }
    }

    /// Chooses the symbols. The default is the record's own, or else the standard ones.
    #[must_use]
    pub fn alphabet(self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self }
    }

    /// Chooses the language. The default is English.
    #[must_use]
    pub fn language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// The words of `message`, in its language and with its symbols.
    #[doc(hidden)]
    pub fn say(&self, message: &Message) -> String {
        self.language.say_on(message, self.position.shape(), self.alphabet)
    }

    /// Puts `position` in place of the one that was read, and keeps the rest.
    #[doc(hidden)]
    #[must_use]
    pub fn position(self, position: Position) -> Self {
        Self { position: Cow::Owned(position), ..self }
    }
}

impl From<&Board> for Subject<'_> {
    fn from(board: &Board) -> Self {
        Self::new(Cow::Owned(Position::from_filled(board.clone())))
    }
}

impl From<&Generated> for Subject<'_> {
    fn from(made: &Generated) -> Self {
        Self::new(Cow::Owned(Position::from_givens(made.puzzle.clone()))).alphabet(made.alphabet)
    }
}

impl<'a> From<&'a Position> for Subject<'a> {
    fn from(position: &'a Position) -> Self {
        Self::new(Cow::Borrowed(position))
    }
}

impl<'a> From<&'a Record> for Subject<'a> {
    fn from(record: &'a Record) -> Self {
        Self { alphabet: record.alphabet(), record: Some(record), ..record.position().into() }
    }
}

impl AsPuzzle for Subject<'_> {
    #[inline]
    fn as_puzzle(&self) -> PuzzleRef<'_> {
        self.position.as_puzzle()
    }
}
