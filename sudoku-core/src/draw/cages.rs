//! Drawing cages and sums: an outline just inside the cells, and the total in a corner.

use std::collections::BTreeSet;

use super::pen::{BLACK, Pen, SMALL, WHITE, center, round, within};
use super::style::{Color, Stroke};
use crate::board::{ADJACENT, Cell, Rule, Rules, letter};

const INSET: f32 = 0.09;
/// How much further in an outline lies for each earlier one that shares a cell with it.
const NESTING: f32 = 0.06;

impl Rules {
    /// Whether any is drawn with a total in the corner of a cell.
    pub(crate) fn has_totals(&self) -> bool {
        self.iter().any(|it| matches!(it, Rule::Cage { .. } | Rule::Sum { .. }))
    }
}

impl Pen {
    pub(super) fn cages(&mut self, rules: &Rules) {
        let (shape, mut labels, mut letters) = (self.shape, Vec::new(), (0..).map(letter));
        let mut depths = vec![0_u8; shape.rows() * shape.columns()];
        let index = |cell: Cell| cell.row() * shape.columns() + cell.column();
        for rule in rules {
            let (cells, total, stroke) = match rule {
                Rule::Cage { total, cells } => {
                    (cells, *total, Stroke { dash: Some(0.08), ..Stroke::new(0.018, BLACK) })
                }
                Rule::Sum { total, cells } => (
                    cells,
                    Some(*total),
                    Stroke { dash: Some(0.045), ..round(0.02, Color::gray(90)) },
                ),
                Rule::ExtraRegion { cells } => (cells, None, Stroke::new(0.018, Color::gray(150))),
                _ => continue,
            };
            let depth = cells.iter().map(|&cell| depths[index(cell)]).max().unwrap_or(0);
            cells.iter().for_each(|&cell| depths[index(cell)] = (depth + 1).min(3));
            self.outline(cells, INSET + NESTING * f32::from(depth), stroke);

            let firsts = self.first_of_each_piece(cells);
            // A letter ties together the pieces of a cage that is not all in one place.
            let name = if firsts.len() > 1 { letters.next() } else { None }.unwrap_or_default();
            let total = total.map_or_else(String::new, |total| total.to_string());
            labels.extend(firsts.iter().zip([total]).map(|(&cell, total)| (cell, total + &name)));
            labels.extend(firsts.iter().skip(1).map(|&cell| (cell, name.clone())));
            let repeated = cells.chunk_by(|a, b| a == b).filter(|same| same.len() > 1);
            labels.extend(repeated.map(|same| (same[0], format!("×{}", same.len()))));
        }
        // Labels come last, so that no outline runs through one. Those of one cell stand in a column.
        labels.retain(|label| !label.1.is_empty());
        depths.fill(0);
        for (cell, text) in labels {
            let above = &mut depths[index(cell)];
            self.tag(text, within(cell, 0.05, 0.17 + SMALL * f32::from(*above)), WHITE);
            *above = (*above + 1).min(2);
        }
    }

    /// One line for each straight stretch. `cells` are sorted.
    fn outline(&mut self, cells: &[Cell], inset: f32, stroke: Stroke) {
        let shape = self.shape;
        let inside = |cell, way| shape.step(cell, way).filter(|it| cells.binary_search(it).is_ok());
        for (&cell, turn) in cells.iter().flat_map(|cell| (0..4).map(move |turn| (cell, turn))) {
            let [out, along, back] = [0, 1, 3].map(|more| ADJACENT[(turn + more) % 4]);
            let continues = |cell, way| inside(cell, way).filter(|&it| inside(it, out).is_none());
            if inside(cell, out).is_some() || continues(cell, back).is_some() {
                continue;
            }
            let last = std::iter::successors(Some(cell), |&it| continues(it, along))
                .last()
                .unwrap_or(cell);
            let end = |cell, way: (isize, isize)| {
                // At an inner corner the line runs on into the next cell.
                let reach = if inside(cell, way).is_some() { 0.5 + inset } else { 0.5 - inset };
                let part = |out: isize, way: isize| out as f32 * (0.5 - inset) + way as f32 * reach;
                center(cell).moved(part(out.1, way.1), part(out.0, way.0))
            };
            self.drawing.line([end(cell, back), end(last, along)], stroke);
        }
    }

    fn first_of_each_piece(&self, cells: &[Cell]) -> Vec<Cell> {
        let (mut left, mut firsts) = (BTreeSet::from_iter(cells.iter().copied()), Vec::new());
        while let Some(first) = left.pop_first() {
            let mut reached = vec![first];
            while let Some(cell) = reached.pop() {
                reached.extend(self.shape.adjacent(cell).filter_map(|it| left.take(&it)));
            }
            firsts.push(first);
        }
        firsts
    }
}
