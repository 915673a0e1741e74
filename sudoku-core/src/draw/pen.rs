//! Drawing in units of one cell.

use super::drawing::{Drawing, Figure, Point};
use super::style::{Anchor, Color, Stroke, TextStyle};
use crate::board::{Alphabet, Candidate, Cell, Digit, Shape};

pub(super) const BLACK: Color = Color::gray(0);
pub(super) const WHITE: Color = Color::gray(255);

/// The size of a cage's total, and of other small print.
pub(super) const SMALL: f32 = 0.27;

/// The height of digits and capitals, and the width of a digit, as shares of the font's size.
const CAP_HEIGHT: f32 = 0.71;
const DIGIT_WIDTH: f32 = 0.58;

pub(super) struct Pen {
    pub drawing: Drawing,
    pub shape: Shape,
    pub alphabet: Alphabet,
    /// Whether pencil marks have to leave room for cages and their totals.
    pub has_totals: bool,
}

pub(super) fn center(cell: Cell) -> Point {
    within(cell, 0.5, 0.5)
}

/// The point at these shares of the width and height of `cell`.
pub(super) fn within(cell: Cell, right: f32, down: f32) -> Point {
    Point::new(cell.column() as f32 + right, cell.row() as f32 + down)
}

pub(super) fn between(a: Point, b: Point) -> Point {
    Point::new((a.x + b.x) / 2.0, (a.y + b.y) / 2.0)
}

/// The point that is `ahead` of `from` in the direction of `to`, and `aside` to the right of that.
pub(super) fn toward(from: Point, to: Point, ahead: f32, aside: f32) -> Point {
    let (x, y) = (to.x - from.x, to.y - from.y);
    let length = (x * x + y * y).sqrt().max(f32::MIN_POSITIVE);
    from.moved((ahead * x - aside * y) / length, (ahead * y + aside * x) / length)
}

pub(super) const fn round(width: f32, color: Color) -> Stroke {
    Stroke { is_round: true, ..Stroke::new(width, color) }
}

/// The corners of a square that reaches so far to each side of `center`.
pub(super) fn square(center: Point, reach: f32) -> [Point; 4] {
    [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
        .map(|(x, y)| center.moved(x * reach, y * reach))
}

/// The same for one that stands on a corner.
pub(super) fn diamond(center: Point, reach: f32) -> [Point; 4] {
    [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)]
        .map(|(x, y)| center.moved(x * reach, y * reach))
}

impl Pen {
    pub fn fill(&mut self, corners: [Point; 4], color: Color) {
        self.drawing.figures.push(Figure::Fill { corners: corners.into(), color });
    }

    pub fn shade(&mut self, cell: Cell, color: Color) {
        self.fill(square(center(cell), 0.5), color);
    }

    /// A white shape with an outline.
    pub fn frame(&mut self, corners: [Point; 4], stroke: Stroke) {
        self.fill(corners, WHITE);
        self.drawing.line([&corners[..], &corners[..1]].concat(), stroke);
    }

    pub fn circle(&mut self, center: Point, radius: f32, fill: Color, stroke: Option<Stroke>) {
        self.drawing.figures.push(Figure::Circle { center, radius, fill: Some(fill), stroke });
    }

    /// An arrowhead at `tip`, for a line that comes from `from`.
    pub fn chevron(&mut self, from: Point, tip: Point, size: f32, stroke: Stroke) {
        self.drawing
            .line([toward(tip, from, size, size), tip, toward(tip, from, size, -size)], stroke);
    }

    pub fn symbol(&self, digit: Digit) -> String {
        self.alphabet.symbol(self.shape, digit).to_string()
    }

    /// The shares of a cell that pencil marks leave free: above them, and on each other side.
    fn margins(&self) -> (f32, f32) {
        if self.has_totals { (0.28, 0.1) } else { (0.05, 0.05) }
    }

    /// Each digit has its own spot in the cell, in the pattern of a box.
    pub fn spot(&self, Candidate { cell, digit }: Candidate) -> Point {
        let ((rows, columns), (above, beside)) = (self.shape.spots(), self.margins());
        let share = |at: usize, parts: usize, start: f32| {
            start + (1.0 - start - beside) * (at as f32 + 0.5) / parts as f32
        };
        let (row, column) = (digit.index() / columns, digit.index() % columns);
        within(cell, share(column, columns, beside), share(row, rows, above))
    }

    pub fn mark_size(&self) -> f32 {
        let (rows, columns) = self.shape.spots();
        (if self.has_totals { 0.66 } else { 0.8 }) / rows.max(columns) as f32
    }

    /// A pencil mark.
    pub fn mark(&mut self, candidate: Candidate) {
        let style = TextStyle::quiet(self.mark_size(), Anchor::Middle);
        self.centered(self.symbol(candidate.digit), self.spot(candidate), style);
    }

    /// Text whose digits are centred on `center`.
    pub fn centered(&mut self, text: impl Into<String>, center: Point, style: TextStyle) {
        self.drawing.text(text, center.moved(0.0, style.size * CAP_HEIGHT / 2.0), style);
    }

    /// Regular text, centred on `center`.
    pub fn label(&mut self, text: impl Into<String>, center: Point, size: f32, color: Color) {
        self.centered(text, center, TextStyle { color, ..TextStyle::quiet(size, Anchor::Middle) });
    }

    /// Small print on a patch of `ground`, which hides the lines behind it. It starts at `left`.
    pub fn tag(&mut self, text: String, left: Point, ground: Color) {
        let (width, reach) =
            (text.chars().count() as f32 * SMALL * DIGIT_WIDTH + 0.03, SMALL * 0.44);
        let corners = [(0.0, -reach), (width, -reach), (width, reach), (0.0, reach)];
        self.fill(corners.map(|(x, y)| left.moved(x, y)), ground);
        self.label(text, left.moved(width / 2.0, 0.0), SMALL, BLACK);
    }
}
