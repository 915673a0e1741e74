//! Drawing one board.

use sudoku_core::{Alphabet, Board, Candidates, Cell, Digit, Shape};

use super::Item;
use super::canvas::{Anchor, Canvas, Point, Stroke, TextStyle};
use super::font::CAP_HEIGHT;

/// The place of a board on a canvas.
#[derive(Clone, Copy)]
pub struct Square {
    pub corner: Point,
    pub size: f32,
}

pub fn draw_puzzle(canvas: &mut impl Canvas, item: &Item, square: Square) {
    let Some(puzzle) = &item.puzzle else { return draw_gap(canvas, "No puzzle", square) };
    let grid = Grid { square, shape: puzzle.shape(), alphabet: item.alphabet };
    grid.draw_lines(canvas);
    grid.draw_digits(canvas, puzzle, puzzle);
    if let Some(marks) = &item.marks {
        grid.draw_marks(canvas, marks);
    }
}

pub fn draw_answer(canvas: &mut impl Canvas, item: &Item, square: Square) {
    let (Some(puzzle), Some(solution)) = (&item.puzzle, &item.solution) else {
        return draw_gap(canvas, "No answer", square);
    };
    let grid = Grid { square, shape: puzzle.shape(), alphabet: item.alphabet };
    grid.draw_lines(canvas);
    grid.draw_digits(canvas, solution, puzzle);
}

/// An empty frame that holds the place of a board.
fn draw_gap(canvas: &mut impl Canvas, text: &str, square: Square) {
    canvas.lines(&square.rules(1, 1), Stroke { width: 0.5, gray: 0.6 });
    let centre = square.corner.moved(square.size / 2.0, square.size / 2.0);
    canvas.text(text, centre, TextStyle::quiet(11.0, Anchor::Middle));
}

impl Square {
    /// The lines that frame the square and cut it into equal parts.
    fn rules(self, rows: usize, columns: usize) -> Vec<[Point; 2]> {
        let Self { corner, size } = self;
        let offsets = |parts: usize| (0..=parts).map(move |at| size * at as f32 / parts as f32);
        let across = offsets(rows).map(|y| [corner.moved(0.0, y), corner.moved(size, y)]);
        let down = offsets(columns).map(|x| [corner.moved(x, 0.0), corner.moved(x, size)]);
        across.chain(down).collect()
    }
}

struct Grid {
    square: Square,
    shape: Shape,
    alphabet: Alphabet,
}

impl Grid {
    fn cell_size(&self) -> f32 {
        self.square.size / self.shape.side() as f32
    }

    fn draw_lines(&self, canvas: &mut impl Canvas) {
        let (shape, side) = (self.shape, self.shape.side());
        let width = (self.cell_size() / 16.0).clamp(0.9, 2.4);
        canvas.lines(&self.square.rules(side, side), Stroke { width: width / 3.5, gray: 0.45 });
        let boxes = self.square.rules(side / shape.box_rows(), side / shape.box_columns());
        canvas.lines(&boxes, Stroke { width, gray: 0.0 });
    }

    /// Draws the digits of `board`, in bold where `givens` has them too.
    fn draw_digits(&self, canvas: &mut impl Canvas, board: &Board, givens: &Board) {
        let size = self.cell_size() * 0.6;
        for (cell, digit) in board.filled() {
            let style = match givens.get(cell) {
                Some(_) => TextStyle::bold(size, Anchor::Middle),
                None => TextStyle::quiet(size, Anchor::Middle),
            };
            self.draw_symbol(canvas, digit, self.within(cell, 0.5, 0.5), style);
        }
    }

    /// Each digit has its own spot in the cell, in the pattern of a box.
    fn draw_marks(&self, canvas: &mut impl Canvas, marks: &Candidates) {
        let (rows, columns) = (self.shape.box_rows(), self.shape.box_columns());
        let size = self.cell_size() * 0.75 / rows.max(columns) as f32;
        let share = |at: usize, parts: usize| 0.05 + 0.9 * (at as f32 + 0.5) / parts as f32;
        for (cell, _) in marks.board().iter().filter(|(_, digit)| digit.is_none()) {
            for digit in marks.get(cell) {
                let spot = usize::from(digit.get()) - 1;
                let (right, down) = (share(spot % columns, columns), share(spot / columns, rows));
                let style = TextStyle::quiet(size, Anchor::Middle);
                self.draw_symbol(canvas, digit, self.within(cell, right, down), style);
            }
        }
    }

    fn draw_symbol(&self, canvas: &mut impl Canvas, digit: Digit, centre: Point, style: TextStyle) {
        let symbol = self.alphabet.symbol(self.shape, digit).to_string();
        canvas.text(&symbol, centre.moved(0.0, style.size * CAP_HEIGHT / 2.0), style);
    }

    /// The point at these shares of the width and height of `cell`.
    fn within(&self, cell: Cell, right: f32, down: f32) -> Point {
        let (x, y) = (cell.column() as f32 + right, cell.row() as f32 + down);
        self.square.corner.moved(x * self.cell_size(), y * self.cell_size())
    }
}
