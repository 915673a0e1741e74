//! Drawing one board.

use std::borrow::Cow;

use super::drawing::{Drawing, Figure, Point};
use super::outside::Margins;
use super::pen::{Pen, center};
use super::style::{Anchor, TextStyle};
use crate::board::{Alphabet, Board, Candidate, Candidates, Cell, Digit, Edge, Puzzle, Rules};
use crate::logic::Step;

/// The sizes that suit a screen.
const CELL: f32 = 48.0;
const MARGIN: f32 = 12.0;

/// The size of a digit, as a share of its cell.
const DIGIT: f32 = 0.6;

/// A puzzle to be drawn, with whatever else is to be shown on it.
#[derive(Clone, Debug)]
#[must_use]
pub struct Diagram<'a> {
    clues: &'a Board,
    /// Those that are drawn, besides the houses.
    rules: Rules,
    alphabet: Alphabet,
    entries: Option<&'a Board>,
    marks: Option<Cow<'a, Candidates>>,
    step: Option<&'a Step>,
    thinnest: f32,
}

impl<'a> Diagram<'a> {
    /// The puzzle as it is set: its clues in bold, its variant rules and, if it is a Sukaku, its
    /// candidates. [`Rules::statement`] says in words what the rules' marks mean.
    pub fn new(puzzle: &'a impl Puzzle) -> Self {
        let (clues, alphabet) = (puzzle.clues(), Alphabet::Standard);
        let marks = puzzle.as_puzzle().allowed.map(|_| Cow::Owned(puzzle.starting_candidates()));
        Self {
            clues,
            rules: clues.rules().clone(),
            alphabet,
            entries: None,
            marks,
            step: None,
            thinnest: 0.0,
        }
    }

    /// Sets the symbols. The cells of a [word](crate::Symbols::word) are ringed.
    pub fn alphabet(self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self }
    }

    /// Fills the blanks from `board`, in lighter type. It is a solution, or a game so far.
    pub fn entries(self, board: &'a Board) -> Self {
        Self { entries: Some(board), ..self }
    }

    /// Shows the candidates of the cells that are still blank.
    pub fn marks(self, candidates: &'a Candidates) -> Self {
        Self { marks: Some(Cow::Borrowed(candidates)), ..self }
    }

    /// Shows `step`, on the `candidates` from which it is taken and with their filled cells.
    pub fn step(self, step: &'a Step, candidates: &'a Candidates) -> Self {
        let marks = Some(Cow::Owned(step.shown_on(candidates)));
        Self { step: Some(step), marks, ..self.entries(candidates.board()) }
    }

    /// Shows of a variant only its regions and shading, as a small answer key does.
    pub fn houses_only(self) -> Self {
        Self { rules: Rules::NONE, ..self }
    }

    /// Draws no line thinner than `width`, which a printing press might lose.
    pub fn thinnest(self, width: f32) -> Self {
        Self { thinnest: width, ..self }
    }

    /// The side of the picture, in cells. It is more than the board's if there are clues outside.
    pub fn span(&self) -> f32 {
        self.frame(&Margins::new(&self.rules, self.clues.shape())).0
    }

    /// Where the board's top left corner lies in the picture, in cells.
    pub fn corner(&self) -> Point {
        self.frame(&Margins::new(&self.rules, self.clues.shape())).1
    }

    /// A picture that stands alone: 48 units to a cell, with a margin of 12.
    pub fn draw(&self) -> Drawing {
        let size = (CELL * self.span()).round();
        let mut drawing = Drawing::new(size + 2.0 * MARGIN, size + 2.0 * MARGIN);
        drawing.insert(self.draw_sized(size), Point::new(MARGIN, MARGIN));
        drawing
    }

    /// A square of this size, to [`insert`](Drawing::insert) in a page. The frame straddles its edge.
    pub fn draw_sized(&self, size: f32) -> Drawing {
        let (shape, rules) = (self.clues.shape(), &self.rules);
        let margins = Margins::new(rules, shape);
        let (span, corner) = self.frame(&margins);
        let cell = size / span;
        let thick = (cell / 16.0).clamp(0.9, 2.4).max(2.0 * self.thinnest);

        let (alphabet, has_totals) = (self.alphabet, rules.has_totals());
        let mut pen = Pen { drawing: Drawing::new(span, span), shape, alphabet, has_totals };
        if self.clues.is_variant() {
            pen.shading(self.clues);
        }
        if let Some(step) = self.step {
            pen.step_area(step, self.clues);
        }
        pen.word();
        pen.lettered_cells(rules);
        pen.cell_marks(rules);
        pen.lettered_lines(rules);
        pen.lines(rules);
        pen.cages(rules);
        pen.grid(self.clues, [thick / 3.5 / cell, thick / cell]);
        pen.line_letters(rules);
        pen.letters(rules);
        pen.corner_notes(rules);
        pen.border_marks(rules);
        pen.outside_clues(rules, &margins);
        if let (Some(step), Some(board)) = (self.step, self.entries) {
            pen.step_marks(step, board);
        }
        self.clues.iter().for_each(|(cell, clue)| self.contents(&mut pen, cell, clue));

        let mut drawing = Drawing::new(size, size);
        drawing.insert(pen.drawing.scaled(cell), Point::new(corner.x * cell, corner.y * cell));
        for stroke in drawing.figures.iter_mut().filter_map(Figure::stroke_mut) {
            stroke.width = stroke.width.max(self.thinnest);
        }
        drawing
    }

    /// The side of the picture, and the place of the board's top left corner in it, in cells.
    fn frame(&self, margins: &Margins) -> (f32, Point) {
        let [left, right, top, bottom] =
            [Edge::Left, Edge::Right, Edge::Top, Edge::Bottom].map(|it| margins.depth(it));
        let shape = self.clues.shape();
        let (width, height) = (shape.columns() as f32, shape.rows() as f32);
        let span = (width + left + right).max(height + top + bottom);
        (
            span,
            Point::new((span - width + left - right) / 2.0, (span - height + top - bottom) / 2.0),
        )
    }

    fn contents(&self, pen: &mut Pen, cell: Cell, clue: Option<Digit>) {
        match (clue, self.entries.and_then(|board| board.get(cell)), &self.marks) {
            (Some(digit), ..) => pen.centered(
                pen.symbol(digit),
                center(cell),
                TextStyle::bold(DIGIT, Anchor::Middle),
            ),
            (_, Some(digit), _) => pen.centered(
                pen.symbol(digit),
                center(cell),
                TextStyle::quiet(DIGIT, Anchor::Middle),
            ),
            (.., Some(marks)) => {
                marks.get(cell).iter().for_each(|digit| pen.mark(Candidate { cell, digit }))
            }
            _ => {}
        }
    }
}
