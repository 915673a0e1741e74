//! Drawing the grid, its boxes or regions, and the shading of other houses.

use super::drawing::Point;
use super::pen::{BLACK, Pen, center};
use super::style::{Color, Stroke};
use crate::board::{Board, Cell, HouseKind, Rule};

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

    /// A thin line between cells, and a thick one between boxes or regions and around the board.
    pub(super) fn grid(&mut self, board: &Board, [thin, thick]: [f32; 2]) {
        let geometry = board.geometry();
        self.borders(Stroke::new(thin, Color::gray(115)), |_, _| true);
        self.borders(Stroke::new(thick, BLACK), |a, b| {
            geometry.region_of(a) != geometry.region_of(b)
        });
    }

    /// The edge of the board, and each stretch of line between cells that are `apart`.
    fn borders(&mut self, stroke: Stroke, apart: impl Fn(Cell, Cell) -> bool) {
        let side = self.shape.side();
        for is_across in [true, false] {
            let turned = |line, along| if is_across { (line, along) } else { (along, line) };
            let cell = |(row, column)| Cell::new(row, column);
            let point = |(y, x): (usize, usize)| Point::new(x as f32, y as f32);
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
