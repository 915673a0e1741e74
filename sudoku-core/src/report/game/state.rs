//! A game as the page holds it.

use serde::{Deserialize, Serialize};

use super::refusal::GameRefusal;
use crate::board::{
    Alphabet, Board, Candidate, Candidates, Cell, Digit, DigitSet, Position, Puzzle, Rules, Shape,
    ShapeError,
};
use crate::format::{LineText, SukakuText};

/// The lists have an item for each cell in reading order, with 0 for no digit.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Game {
    #[serde(rename = "box")]
    boxes: [usize; 2],
    pub alphabet: Alphabet,
    #[serde(default, skip_serializing_if = "Rules::is_empty")]
    rules: Rules,
    /// Where grids overlap, the row and column of each cell, from 0. Only the page needs them.
    #[serde(default, skip_deserializing, skip_serializing_if = "Vec::is_empty")]
    places: Vec<[usize; 2]>,
    givens: Vec<u8>,
    /// A Sukaku's clues: what each cell may hold. An empty set sets no limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    limits: Option<Vec<DigitSet>>,
    entries: Vec<u8>,
    marks: Vec<DigitSet>,
    /// Whether a cell's marks were filled in, and so are all that it can hold. Others are notes.
    filled: Vec<bool>,
    /// Whether a digit that is entered rubs out the marks that it rules out.
    #[serde(default, skip_serializing)]
    tidy: bool,
}

/// What the cell with this index is to hold.
#[derive(Debug, PartialEq, Serialize)]
pub struct Change {
    cell: usize,
    entry: u8,
    marks: DigitSet,
    filled: bool,
}

impl Game {
    /// The clues of `position` become the givens. Its marks count as filled in if no blank lacks them.
    pub fn new(position: &Position, alphabet: Alphabet) -> Self {
        let (shape, givens) = (position.shape(), position.clues().values());
        let entries = position.board().values().iter().zip(givens);
        let is_marked = |cell| position.marks(cell).is_some();
        let is_full = position.board().iter().all(|(cell, it)| it.is_some() || is_marked(cell));
        let places = shape.cells().filter(|_| shape.is_overlapping());
        Self {
            boxes: [shape.box_rows(), shape.box_columns()],
            alphabet,
            rules: position.clues().rules().clone(),
            places: places.map(|cell| [cell.row(), cell.column()]).collect(),
            givens: givens.to_vec(),
            limits: None,
            entries: entries.map(|(&value, &given)| if given == 0 { value } else { 0 }).collect(),
            marks: shape.cells().map(|cell| position.marks(cell).unwrap_or_default()).collect(),
            filled: shape.cells().map(|cell| is_full && is_marked(cell)).collect(),
            tidy: false,
        }
    }

    pub fn take_marks_as_clues(&mut self) {
        self.limits = Some(self.marks.clone());
        self.filled = self.marks.iter().map(|marks| !marks.is_empty()).collect();
    }

    pub const fn is_sukaku(&self) -> bool {
        self.limits.is_some()
    }

    fn shape(&self) -> Result<Shape, ShapeError> {
        self.rules.shape_on(match self.boxes {
            [1, side] if !self.rules.has_boxes() => Shape::with_any_side(side)?,
            [rows, columns] => Shape::with_box(rows, columns)?,
        })
    }

    /// Every method that takes a cell relies on this check of the lists.
    pub fn givens(&self) -> Result<Board, GameRefusal> {
        let givens =
            Board::from_values(self.shape().map_err(GameRefusal::malformed)?, &self.givens)?;
        let lengths = [self.entries.len(), self.marks.len(), self.filled.len()];
        if lengths
            .into_iter()
            .chain(self.limits.as_ref().map(Vec::len))
            .any(|it| it != self.givens.len())
        {
            return Err(GameRefusal::malformed("the lists need one item for each cell"));
        }
        givens.with_rules(&self.rules).map_err(GameRefusal::malformed)
    }

    /// The puzzle as it was set.
    pub fn puzzle(&self) -> Result<Position, GameRefusal> {
        self.limited(Position::from_filled(self.givens()?))
    }

    /// The puzzle with the entries, and no pencil mark but a Sukaku's clues.
    pub fn position(&self) -> Result<Position, GameRefusal> {
        let mut position = Position::from_givens(self.givens()?);
        for (cell, digit) in Board::from_values(position.shape(), &self.entries)?.filled() {
            position.enter(cell, digit)?;
        }
        self.limited(position)
    }

    /// The position with the marks that were filled in.
    pub fn trusted_position(&self) -> Result<Position, GameRefusal> {
        let mut position = self.position()?;
        for cell in position.shape().cells() {
            let index = self.index(cell);
            if self.filled[index] {
                let marks = self.marks[index];
                position.set_marks(cell, Some(self.limit(cell).map_or(marks, |it| it & marks)))?;
            }
        }
        Ok(position)
    }

    fn limited(&self, mut position: Position) -> Result<Position, GameRefusal> {
        for cell in position.shape().cells().filter(|_| self.is_sukaku()) {
            position.set_marks(cell, self.limit(cell))?;
        }
        Ok(position)
    }

    pub fn limit(&self, cell: Cell) -> Option<DigitSet> {
        Some(self.limits.as_ref()?[self.index(cell)]).filter(|limit| !limit.is_empty())
    }

    /// The puzzle as a text that reads back as it.
    pub fn line(&self) -> Result<String, GameRefusal> {
        let givens = self.givens()?;
        if !self.is_sukaku() {
            return Ok(LineText::new(&givens, self.alphabet).to_string());
        }
        let clue = |(cell, given): (_, Option<Digit>)| {
            given.map(DigitSet::from).or(self.limit(cell)).unwrap_or(givens.shape().digits())
        };
        let sets = Vec::from_iter(givens.iter().map(clue));
        Ok(SukakuText::of_sets(&givens, &sets, self.alphabet).to_string())
    }

    pub fn index(&self, cell: Cell) -> usize {
        self.shape()
            .ok()
            .and_then(|it| it.index_of(cell))
            .expect("the cell is one of the givens' board")
    }

    /// Writes a digit in place of a cell's marks.
    pub fn enter(&mut self, Candidate { cell, digit }: Candidate) -> Result<(), GameRefusal> {
        self.write(cell, digit.get(), DigitSet::EMPTY, false);
        if self.tidy { self.rub_out_stale_marks() } else { Ok(()) }
    }

    /// Pencils `digit` in, in place of any entry, or rubs it out if it is there.
    pub fn toggle_mark(&mut self, Candidate { cell, digit }: Candidate) {
        let (marks, digit) = (self.marks[self.index(cell)], DigitSet::from(digit));
        self.write(cell, 0, (marks | digit) - (marks & digit), self.filled[self.index(cell)]);
    }

    pub fn fill_in(&mut self, cell: Cell, marks: DigitSet) {
        self.write(cell, 0, marks, true);
    }

    pub fn rub_out_stale_marks(&mut self) -> Result<(), GameRefusal> {
        let possible = self.position()?.candidates();
        for (cell, _) in possible.board().iter().filter(|(_, digit)| digit.is_none()) {
            let index = self.index(cell);
            self.write(cell, 0, self.marks[index] & possible.get(cell), self.filled[index]);
        }
        Ok(())
    }

    /// A given stays as it is.
    fn write(&mut self, cell: Cell, entry: u8, marks: DigitSet, filled: bool) {
        let index = self.index(cell);
        if self.givens[index] == 0 {
            (self.entries[index], self.marks[index]) = (entry, marks);
            self.filled[index] = filled && !marks.is_empty();
        }
    }

    /// What the page must write, to get from this game to `after`.
    pub fn changes_to(&self, after: &Self) -> Vec<Change> {
        let at = |game: &Self, cell: usize| Change {
            cell,
            entry: game.entries[cell],
            marks: game.marks[cell],
            filled: game.filled[cell],
        };
        let cells = (0..self.entries.len()).map(|cell| at(after, cell));
        let mut changes: Vec<_> = cells.filter(|new| *new != at(self, new.cell)).collect();
        // The page's cursor goes to the last, which should be a digit if one is placed.
        changes.sort_by_key(|change| change.entry != 0);
        changes
    }
}

/// The digit in the cell with this index, if the board has both.
pub fn candidate_at(shape: Shape, index: usize, digit: Digit) -> Result<Candidate, GameRefusal> {
    let cell = shape.cells().nth(index).filter(|_| shape.digits().contains(digit));
    let cell = cell.ok_or_else(|| GameRefusal::malformed("there is no such cell or digit"))?;
    Ok(Candidate { cell, digit })
}

/// A set for each cell, which is empty for a filled one.
pub fn open_candidates(candidates: &Candidates) -> Vec<DigitSet> {
    let open = |(cell, digit): (_, Option<Digit>)| match digit {
        Some(_) => DigitSet::EMPTY,
        None => candidates.get(cell),
    };
    candidates.board().iter().map(open).collect()
}
