//! One puzzle as it was read.

use super::error::{ReadError, ReadErrorKind};
use super::meta::Meta;
use crate::board::{Alphabet, AsPuzzle, Board, Position, PuzzleRef, Rules, Symbols};

/// The name in a record's `meta` of what was [`ignored`](Record::ignored).
pub(super) const IGNORED: &str = "ignored-content";

/// The name there of the words in which a setter states the rules.
pub(super) const PROSE: &str = "description";

/// A position, with where it was found and whatever stood beside it.
///
/// It is a [`Puzzle`](crate::Puzzle), so it can go straight to a solver.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    position: Position,
    line: u64,
    /// Absent for a bare puzzle, which then needs no heap.
    extras: Option<Box<Extras>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Extras {
    alphabet: Alphabet,
    meta: Meta,
    solution: Option<Result<Board, ReadError>>,
    /// The board in the standard alphabet, if it was only guessed to be in letters.
    standard_reading: Option<Board>,
}

impl Record {
    /// The puzzle, with any entries and pencil marks.
    #[inline]
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The position, without the rest.
    pub fn into_position(self) -> Position {
        self.position
    }

    /// The line on which the puzzle starts, counted from 1.
    #[inline]
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// The alphabet that the puzzle was written in.
    #[inline]
    pub fn alphabet(&self) -> Alphabet {
        self.extras.as_ref().map_or(Alphabet::Standard, |extras| extras.alphabet)
    }

    /// Ids, ratings and other columns, as names and text, in the order of the input.
    ///
    /// Both are untrusted: escape them before they reach a terminal or a spreadsheet.
    #[inline]
    pub fn meta(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        static NONE: Meta = Meta::NONE;
        self.extras.as_ref().map_or(&NONE, |extras| &extras.meta).iter()
    }

    /// The solution stored beside the puzzle: `None` if there is none, an error if it is
    /// damaged. Whether it is right is for [`Board::solves`] to say.
    pub fn solution(&self) -> Option<Result<&Board, &ReadError>> {
        self.extras.as_ref()?.solution.as_ref().map(Result::as_ref)
    }

    /// What the input had that may hold a rule but cannot be read as one: `drawings`, `prose`, or
    /// `drawings and prose`. It is among the [`meta`](Self::meta), so it survives JSON and CSV.
    pub fn ignored(&self) -> Option<&str> {
        self.meta().find(|(name, _)| *name == IGNORED).map(|(_, what)| what)
    }

    /// Puts the puzzle and its stored solution under `rules`, besides any that they have.
    ///
    /// # Errors
    /// If the rules do not fit the board. The record is then as it was.
    pub fn add_rules(&mut self, rules: &Rules) -> Result<(), ReadError> {
        let all: Rules = self.position.board().rules().iter().chain(rules).cloned().collect();
        let standard = self.as_standard_variant();
        let is_standard = standard.is_some();
        let position = standard.unwrap_or_else(|| self.position.clone()).with_rules(&all);
        self.position = position.map_err(|error| self.error(error))?;
        if is_standard {
            self.set_alphabet(Alphabet::Standard);
        }
        if let Some(Ok(solution)) = self.extras.as_mut().and_then(|it| it.solution.as_mut())
            && let Ok(under_rules) = solution.with_rules(all)
        {
            *solution = under_rules;
        }
        Ok(())
    }

    #[inline]
    pub(super) const fn new(position: Position, line: u64) -> Self {
        Self { position, line, extras: None }
    }

    /// A plain 9x9 puzzle.
    #[inline]
    pub(super) fn classic(values: [u8; 81], line: u64) -> Self {
        Self::new(Position::from_filled(Board::classic(values)), line)
    }

    /// A record whose line is yet to be set.
    pub(super) fn written_in(alphabet: Alphabet, position: impl Into<Position>) -> Self {
        let mut record = Self::new(position.into(), 0);
        if !matches!(alphabet, Alphabet::Standard) {
            record.extras().alphabet = alphabet;
        }
        record
    }

    /// Makes `symbols` its alphabet, if they fit its board.
    pub(super) fn spell(&mut self, symbols: Symbols) -> Result<(), ReadErrorKind> {
        let (shape, count) = (self.position.shape(), symbols.characters().len());
        if !symbols.fit(shape) {
            let expected = match count == shape.side() {
                true => "one that has the cells of its word".to_owned(),
                false => format!("a {count}x{count} one for the {count} symbols {symbols}"),
            };
            return Err(ReadErrorKind::Unexpected { found: format!("a {shape} puzzle"), expected });
        }
        self.set_alphabet(symbols.into());
        Ok(())
    }

    /// Settles the alphabet, which is then no longer a guess.
    fn set_alphabet(&mut self, alphabet: Alphabet) {
        let extras = self.extras();
        (extras.alphabet, extras.standard_reading) = (alphabet, None);
    }

    /// The error for a fault of the record as a whole.
    pub(super) fn error(&self, kind: impl Into<ReadErrorKind>) -> ReadError {
        ReadError::new(kind).on_line(self.line)
    }

    pub(super) fn on_line(self, line: u64) -> Self {
        Self { line, ..self }
    }

    pub(super) fn position_mut(&mut self) -> &mut Position {
        &mut self.position
    }

    /// Adds a pair, with its place in the list after its name if the name is taken: `rating.4`.
    pub(super) fn add_meta(&mut self, name: &str, text: &str) {
        let meta = &mut self.extras().meta;
        if meta.iter().any(|(taken, _)| taken == name) {
            let longer = format!("{name}.{}", meta.len() + 1);
            return self.add_meta(&longer, text);
        }
        meta.push(name, text);
    }

    #[inline]
    pub(super) fn set_meta(&mut self, meta: Meta) {
        if meta.len() > 0 {
            self.extras().meta = meta;
        }
    }

    pub(super) fn set_standard_reading(&mut self, board: Board) {
        self.extras().standard_reading = Some(board);
    }

    /// The position to use if a large board with only letters turns out to be a variant.
    ///
    /// In a classic puzzle, only letters suggests that `A` is 1. But a variant may have so few
    /// givens that none is under 10, and its sums need their true values. So there `A` is 10,
    /// unless a stored solution, entries or marks speak against it.
    fn as_standard_variant(&self) -> Option<Position> {
        let board = self.extras.as_ref()?.standard_reading.as_ref()?;
        let agrees =
            |solution: &Board| board.filled().all(|(cell, it)| solution.get(cell) == Some(it));
        let is_bare = !self.position.has_entries() && !self.position.has_marks();
        let is_likely = is_bare && self.solution().and_then(Result::ok).is_none_or(agrees);
        is_likely.then(|| Position::from_filled(board.clone()))
    }

    pub(super) fn set_solution(&mut self, solution: Result<Board, ReadError>) {
        self.extras().solution = Some(solution);
    }

    fn extras(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }
}

impl AsPuzzle for Record {
    #[inline]
    fn as_puzzle(&self) -> PuzzleRef<'_> {
        self.position.as_puzzle()
    }
}
