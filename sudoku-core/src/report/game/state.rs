//! A game as the page holds it.

use serde::{Deserialize, Serialize};

use super::refusal::GameRefusal;
use crate::board::{
    Alphabet, Board, Candidate, Candidates, Cell, Digit, DigitSet, Position, Puzzle, Rules, Shape,
    ShapeError,
};
use crate::format::{LineText, SukakuText};
use crate::generator::Requirement;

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
    /// What hints have ruled out of cells that have the player's own notes. It may have no items.
    #[serde(default, rename = "ruledOut", skip_serializing)]
    ruled_out: Vec<DigitSet>,
    /// The step that the player is to find, if the game is for practice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practice: Option<Requirement>,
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
    #[serde(rename = "ruledOut", skip_serializing_if = "is_empty")]
    ruled_out: DigitSet,
}

fn is_empty(digits: &DigitSet) -> bool {
    digits.is_empty()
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
            ruled_out: Vec::new(),
            practice: None,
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

    /// The givens under their rules. It also checks the lengths of the lists, which the methods that
    /// take a cell then index freely.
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

    /// The position with the marks that were filled in, less what hints have ruled out.
    pub fn trusted_position(&self) -> Result<Position, GameRefusal> {
        let mut position = self.position()?;
        let all = position.shape().digits();
        for (index, cell) in position.shape().cells().enumerate() {
            if self.filled[index] || !self.ruled_out(index).is_empty() {
                let marks = if self.filled[index] {
                    self.marks[index]
                } else {
                    all - self.ruled_out(index)
                };
                position.set_marks(cell, Some(self.limit(cell).unwrap_or(all) & marks))?;
            }
        }
        Ok(position)
    }

    fn ruled_out(&self, index: usize) -> DigitSet {
        self.ruled_out.get(index).copied().unwrap_or_default()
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

    /// Writes a digit in place of the marks of `cells`, or erases them. Filled marks get back the
    /// digits that an old entry had kept out of them.
    pub fn enter(&mut self, cells: &[Cell], digit: Option<Digit>) -> Result<(), GameRefusal> {
        let before = self.position()?.candidates();
        cells.iter().for_each(|&cell| {
            self.write(cell, digit.map_or(0, Digit::get), DigitSet::EMPTY, false)
        });
        let after = self.position()?.candidates();
        for (index, cell) in after.shape().cells().enumerate() {
            if self.filled[index] {
                let freed = after.get(cell) - before.get(cell) - self.ruled_out(index);
                self.marks[index] = self.marks[index] | freed;
            }
        }
        if self.tidy && digit.is_some() { self.rub_out_stale_marks() } else { Ok(()) }
    }

    /// Pencils `digit` into the blanks among `cells`, or rubs it out if they all have it.
    pub fn toggle_mark(&mut self, cells: &[Cell], digit: Digit) {
        let is_blank =
            |cell: &Cell| self.givens[self.index(*cell)] + self.entries[self.index(*cell)] == 0;
        let blanks =
            Vec::from_iter(cells.iter().copied().filter(is_blank).map(|it| (it, self.index(it))));
        let all_have_it = blanks.iter().all(|&(_, index)| self.marks[index].contains(digit));
        for (cell, index) in blanks {
            let (marks, digit) = (self.marks[index], DigitSet::from(digit));
            self.write(
                cell,
                0,
                if all_have_it { marks - digit } else { marks | digit },
                self.filled[index],
            );
        }
    }

    /// Writes down that a hint leaves only `left` in a cell. The player's own notes lose `removed`, and
    /// gain nothing.
    pub fn narrow(&mut self, Candidate { cell, digit: removed }: Candidate, left: DigitSet) {
        let index = self.index(cell);
        if self.filled[index] || self.marks[index].is_empty() && self.ruled_out(index).is_empty() {
            return self.fill_in(cell, left);
        }
        self.marks[index].remove(removed);
        self.ruled_out.resize(self.marks.len(), DigitSet::EMPTY);
        self.ruled_out[index].insert(removed);
    }

    pub fn fill_in(&mut self, cell: Cell, marks: DigitSet) {
        self.write(cell, 0, marks, true);
    }

    pub fn rub_out_stale_marks(&mut self) -> Result<(), GameRefusal> {
        let possible = self.position()?.candidates();
        for cell in blanks(possible.board()) {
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
            ruled_out: game.ruled_out(cell),
        };
        let cells = (0..self.entries.len()).map(|cell| at(after, cell));
        let mut changes: Vec<_> = cells.filter(|new| *new != at(self, new.cell)).collect();
        // The page's cursor goes to the last, which should be a digit if one is placed.
        changes.sort_by_key(|change| change.entry != 0);
        changes
    }
}

/// The cell with this index, if the board has it.
pub fn cell_at(shape: Shape, index: usize) -> Result<Cell, GameRefusal> {
    shape.cells().nth(index).ok_or_else(|| GameRefusal::malformed("there is no such cell"))
}

/// The digit in the cell with this index, if the board has both.
pub fn candidate_at(shape: Shape, index: usize, digit: Digit) -> Result<Candidate, GameRefusal> {
    match shape.digits().contains(digit) {
        true => Ok(Candidate { cell: cell_at(shape, index)?, digit }),
        false => Err(GameRefusal::malformed("there is no such digit")),
    }
}

pub fn blanks(board: &Board) -> impl Iterator<Item = Cell> {
    board.iter().filter(|(_, digit)| digit.is_none()).map(|(cell, _)| cell)
}

/// A set for each cell, which is empty for a filled one.
pub fn open_candidates(candidates: &Candidates) -> Vec<DigitSet> {
    let open = |(cell, digit): (_, Option<Digit>)| match digit {
        Some(_) => DigitSet::EMPTY,
        None => candidates.get(cell),
    };
    candidates.board().iter().map(open).collect()
}
