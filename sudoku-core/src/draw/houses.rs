//! Drawing the grid, its boxes or regions, and the shading of other houses.

use super::pen::{BLACK, Pen, center, within};
use super::style::{Color, Stroke};
use crate::board::{Board, Cell, HouseKind, Rule, Symbols};

const SHADE: Color = Color::gray(226);

impl Pen {
    pub(super) fn shading(&mut self, board: &Board) {
        let (mut diagonals, mut shaded) = (Vec::new(), Vec::new());
        for (house, cells) in board.houses() {
            match house.kind() {
                HouseKind::Diagonal => diagonals.push(cells),
                HouseKind::Window => shaded.extend(cells),
                _ => {}
            }
        }
        for rule in board.rules() {
            if matches!(rule, Rule::ExtraRegion { .. } | Rule::Clone { .. }) {
                shaded.extend(rule.cells(self.shape));
            }
        }
        shaded.iter().for_each(|&cell| self.shade(cell, SHADE));
        if shaded.is_empty() && diagonals.is_empty() {
            self.shade_overlaps();
        }
        for cells in diagonals {
            // Among other shaded cells, a diagonal's would be lost.
            match &cells[..] {
                [first, .., last] if !shaded.is_empty() => {
                    self.drawing
                        .line([center(*first), center(*last)], Stroke::new(0.3, Color::gray(200)));
                }
                _ => cells.iter().for_each(|&cell| self.shade(cell, SHADE)),
            }
        }
    }

    /// The more grids share a cell, the darker it is.
    fn shade_overlaps(&mut self) {
        let shape = self.shape;
        for cell in shape.cells() {
            match shape.grids().filter_map(|corner| cell.within(corner, shape.side())).count() {
                1 => {}
                2 => self.shade(cell, Color::gray(238)),
                _ => self.shade(cell, Color::gray(220)),
            }
        }
    }

    /// Rings the cells that spell a word, since shading could be taken for a house.
    pub(super) fn word(&mut self) {
        let word = self.alphabet.on(self.shape).symbols().and_then(Symbols::word);
        for cell in word.into_iter().flatten() {
            self.circle(
                center(cell),
                0.44,
                Color::gray(238),
                Some(Stroke::new(0.02, Color::gray(115))),
            );
        }
    }

    /// A thin line between cells, and a thick one between boxes or regions and around the board.
    pub(super) fn grid(&mut self, board: &Board, [thin, thick]: [f32; 2]) {
        let (shape, geometry) = (self.shape, board.geometry());
        let region = |cell| match shape.is_overlapping() {
            true => Some(shape.box_of(cell)),
            false => geometry.region_of(cell),
        };
        let [thin, thick, frame] = [(thin, Color::gray(115)), (thick, BLACK), (1.7 * thick, BLACK)]
            .map(|(width, color)| Stroke::new(width, color));
        shape.grids().for_each(|corner| self.borders(corner, thin, |_, _| true));
        shape.grids().for_each(|corner| self.borders(corner, thick, |a, b| region(a) != region(b)));
        // Only a heavier frame shows where one grid ends within another.
        for corner in shape.grids().filter(|_| shape.is_overlapping()) {
            self.borders(corner, frame, |_, _| false);
        }
    }

    /// The edge of the grid at `corner`, and each stretch of line between cells of it that are `apart`.
    fn borders(&mut self, corner: Cell, stroke: Stroke, apart: impl Fn(Cell, Cell) -> bool) {
        let side = self.shape.side();
        for is_across in [true, false] {
            let turned = |line, along| if is_across { (line, along) } else { (along, line) };
            let cell = |(row, column)| Cell::new(row, column);
            let point = |(y, x): (usize, usize)| within(corner, x as f32, y as f32);
            for line in 0..=side {
                let is_drawn = |at| {
                    line % side == 0 || apart(cell(turned(line - 1, at)), cell(turned(line, at)))
                };
                let (pieces, mut start): (Vec<_>, _) = ((0..side).map(is_drawn).collect(), 0);
                for stretch in pieces.chunk_by(|a, b| a == b) {
                    if stretch[0] {
                        self.drawing.line(
                            [start, start + stretch.len()].map(|at| point(turned(line, at))),
                            stroke,
                        );
                    }
                    start += stretch.len();
                }
            }
        }
    }
}
