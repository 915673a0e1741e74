//! A game in progress: givens, a player's entries and pencil marks, kept apart.

use super::grid::checked_index;
use super::{
    Board, BoardError, Candidates, Cell, Digit, DigitSet, PuzzleRef, RuleError, Rules, Shape,
};

/// The marks of a cell that has none: they rule nothing out, and equal no real set.
const UNMARKED: DigitSet = DigitSet::from_bits(u32::MAX);

/// A puzzle with whatever a player has done to it.
///
/// Some sources say which digits were given ([`from_givens`](Self::from_givens)); the rest show only
/// filled cells ([`from_filled`](Self::from_filled)). As a [`Puzzle`](super::Puzzle), a position with
/// known givens is those alone, so that a wrong entry or mark never constrains a search. Without
/// them it is the filled cells and the marks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    clues: Board,
    givens_known: bool,
    /// Absent while there is no entry or mark, which keeps a plain puzzle small.
    play: Option<Box<Play>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Play {
    /// The clues and the entries together.
    board: Board,
    marks: Box<[DigitSet]>,
}

impl Position {
    /// A game about to start from `givens`.
    pub const fn from_givens(givens: Board) -> Self {
        Self { clues: givens, givens_known: true, play: None }
    }

    /// Filled cells, with no word on which were given. Any of them can be changed, and none can be
    /// blamed as a wrong entry.
    #[inline]
    pub const fn from_filled(board: Board) -> Self {
        Self { clues: board, givens_known: false, play: None }
    }

    /// The same filled cells and marks, of which `givens` were given and the rest entered.
    ///
    /// # Errors
    /// If the shapes or the rules differ, or a filled cell disagrees with a given.
    pub fn with_givens(&self, givens: Board) -> Result<Self, BoardError> {
        if givens.shape() != self.shape() {
            return Err(BoardError::WrongShape { found: givens.shape(), expected: self.shape() });
        }
        if givens.rules() != self.clues.rules() {
            return Err(BoardError::WrongRules);
        }
        let mut position = Self::from_givens(givens);
        for (cell, digit) in self.board().iter() {
            match digit {
                Some(digit) => position.enter(cell, digit)?,
                None => position.set_marks(cell, self.marks(cell))?,
            }
        }
        Ok(position)
    }

    /// The same game under `rules`, in place of any that it had.
    ///
    /// # Errors
    /// As [`Board::with_rules`].
    pub fn with_rules(mut self, rules: impl Into<Rules>) -> Result<Self, RuleError> {
        self.clues = self.clues.with_rules(rules)?;
        if let Some(play) = &mut self.play {
            play.board = play.board.with_rules(self.clues.rules())?;
        }
        Ok(self)
    }

    /// The board's size and boxes.
    pub const fn shape(&self) -> Shape {
        self.clues.shape()
    }

    /// The givens, if they are known.
    pub fn givens(&self) -> Option<&Board> {
        self.givens_known.then_some(&self.clues)
    }

    /// Every filled cell: givens and entries.
    pub fn board(&self) -> &Board {
        self.play.as_ref().map_or(&self.clues, |play| &play.board)
    }

    /// The digits that the player has entered, in reading order; none if the givens are unknown.
    pub fn entries(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.board().filled().filter(|&(cell, _)| self.clues.get(cell).is_none())
    }

    /// Whether the player has entered any digit.
    pub fn has_entries(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.board != self.clues)
    }

    /// The pencil marks of `cell`; `None` if it is filled or has not been marked.
    pub fn marks(&self, cell: Cell) -> Option<DigitSet> {
        let marks = self.play.as_ref()?.marks[self.shape().index_of(cell)?];
        (marks != UNMARKED).then_some(marks)
    }

    /// Whether any cell has pencil marks.
    pub fn has_marks(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.marks.iter().any(|&marks| marks != UNMARKED))
    }

    /// What the player sees as possible: the digits that the filled cells allow, less those that
    /// the marks leave out.
    pub fn candidates(&self) -> Candidates {
        Candidates::new(self.board().clone(), self.play.as_ref().map(|play| &*play.marks))
    }

    /// Enters `digit` in `cell`, which drops its marks. It may break the rules.
    ///
    /// # Errors
    /// If that would change a given, or the cell or digit does not belong to this shape.
    pub fn enter(&mut self, cell: Cell, digit: Digit) -> Result<(), BoardError> {
        self.put(cell, Some(digit))
    }

    /// Takes the entry out of `cell`, if it has one.
    ///
    /// # Errors
    /// If the cell is a given, or off the board.
    pub fn erase(&mut self, cell: Cell) -> Result<(), BoardError> {
        self.put(cell, None)
    }

    fn put(&mut self, cell: Cell, digit: Option<Digit>) -> Result<(), BoardError> {
        let index = checked_index(self.shape(), cell, digit)?;
        match self.givens().and_then(|givens| givens.get(cell)) {
            Some(given) if digit == Some(given) => return Ok(()),
            Some(given) => return Err(BoardError::GivenChanged { cell, digit: given }),
            None if !self.givens_known => self.clues.put(cell, digit)?,
            None => {}
        }
        self.edit(|play| {
            play.board.values_mut()[index] = digit.map_or(0, Digit::get);
            if digit.is_some() {
                play.marks[index] = UNMARKED;
            }
        });
        Ok(())
    }

    /// Sets the pencil marks of `cell`, or forgets them with `None`. A filled cell takes none.
    ///
    /// An empty set is not the same as `None`: it says that no digit can go there.
    ///
    /// # Errors
    /// If the cell or one of the digits does not belong to this shape.
    pub fn set_marks(&mut self, cell: Cell, marks: Option<DigitSet>) -> Result<(), BoardError> {
        let index = checked_index(self.shape(), cell, marks.and_then(|set| set.iter().last()))?;
        if self.board().get(cell).is_none() {
            self.edit(|play| play.marks[index] = marks.unwrap_or(UNMARKED));
        }
        Ok(())
    }

    /// Adds or removes one pencil mark, as a player does. Removing the last leaves the cell unmarked.
    ///
    /// # Errors
    /// If the cell or the digit does not belong to this shape.
    pub fn toggle_mark(&mut self, cell: Cell, digit: Digit) -> Result<(), BoardError> {
        let marks =
            DigitSet::from_bits(self.marks(cell).unwrap_or_default().bits() ^ 1 << digit.index());
        self.set_marks(cell, Some(marks).filter(|marks| !marks.is_empty()))
    }

    /// Marks every blank cell with its [`candidates`](Self::candidates).
    pub fn fill_marks(&mut self) {
        self.mark_all(&self.candidates());
    }

    fn mark_all(&mut self, candidates: &Candidates) {
        self.edit(|play| {
            let cells = candidates.sets().iter().zip(candidates.board().values());
            for (marks, (&set, &value)) in play.marks.iter_mut().zip(cells) {
                *marks = if value == 0 { set } else { UNMARKED };
            }
        });
    }

    fn edit(&mut self, change: impl FnOnce(&mut Play)) {
        change(self.play.get_or_insert_with(|| {
            let marks = vec![UNMARKED; self.clues.shape().cell_count()].into();
            Box::new(Play { board: self.clues.clone(), marks })
        }));
        if !self.has_entries() && !self.has_marks() {
            self.play = None;
        }
    }

    /// The game in a disguise, which does this to a `board`, to a `cell` and to a `digit`.
    pub(crate) fn moved(
        &self,
        board: impl Fn(&Board) -> Board,
        cell: impl Fn(Cell) -> Cell,
        digit: impl Fn(Digit) -> Digit,
    ) -> Self {
        const FITS: &str = "a disguise has the same cells and digits, and keeps its givens";
        let mut moved = Self::from_filled(board(self.board()));
        for from in self.shape().cells().filter(|_| self.play.is_some()) {
            if let Some(marks) = self.marks(from) {
                moved.set_marks(cell(from), Some(marks.iter().map(&digit).collect())).expect(FITS);
            }
        }
        match self.givens() {
            Some(givens) => moved.with_givens(board(givens)).expect(FITS),
            None => moved,
        }
    }

    /// The filled cells and the marks, before any rule has narrowed them.
    pub(crate) fn as_played(&self) -> PuzzleRef<'_> {
        PuzzleRef { clues: self.board(), allowed: self.play.as_ref().map(|play| &*play.marks) }
    }

    #[inline]
    pub(super) fn puzzle(&self) -> PuzzleRef<'_> {
        let play = self.play.as_ref().filter(|_| !self.givens_known);
        PuzzleRef { clues: &self.clues, allowed: play.map(|play| &*play.marks) }
    }
}

impl From<Candidates> for Position {
    /// Filled cells and marks, with no word on which were given.
    fn from(candidates: Candidates) -> Self {
        let mut position = Self::from_filled(candidates.board().clone());
        position.mark_all(&candidates);
        position
    }
}
