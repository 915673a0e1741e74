//! Drawing the marks in cells, on their edges and at their corners.

use std::collections::BTreeMap;

use super::drawing::Point;
use super::pen::{BLACK, Pen, SMALL, WHITE, between, center, round, square, toward, within};
use super::style::{Anchor, Color, Stroke, TextStyle};
use crate::board::{Cell, CellKind, Relation, Rule, Rules, letter};

const GREY: Color = Color::gray(205);
const OUTLINE: Stroke = round(0.025, BLACK);

impl Pen {
    /// What lies under the lines and digits of a cell.
    pub(super) fn cell_marks(&mut self, rules: &Rules) {
        for rule in rules {
            match rule {
                Rule::Cells { kind, cells } => {
                    cells.iter().for_each(|&it| self.cell_mark(*kind, it, cells))
                }
                Rule::OneOf { cell, digits } => {
                    let text: String = digits.iter().map(|digit| self.symbol(digit)).collect();
                    self.label(
                        &text,
                        within(*cell, 0.5, 0.84),
                        SMALL.min(1.5 / text.len() as f32),
                        BLACK,
                    );
                }
                _ => {}
            }
        }
    }

    fn cell_mark(&mut self, kind: CellKind, cell: Cell, marked: &[Cell]) {
        let middle = center(cell);
        match kind {
            CellKind::Odd => self.circle(middle, 0.39, GREY, None),
            CellKind::Even => self.fill(square(middle, 0.37), GREY),
            CellKind::Minimum | CellKind::Maximum => {
                self.shade(cell, Color::gray(226));
                for other in self.shape.adjacent(cell).filter(|it| !marked.contains(it)).map(center)
                {
                    let (from, reach) =
                        if kind == CellKind::Maximum { (middle, 0.44) } else { (other, 0.35) };
                    self.chevron(from, toward(middle, other, reach, 0.0), 0.09, OUTLINE);
                }
            }
            _ => {}
        }
    }

    /// The letters of clones and of cells with no shape of their own, side by side and over any circle.
    pub(super) fn corner_notes(&mut self, rules: &Rules) {
        use CellKind::{Even, Maximum, Minimum, Odd};
        let (mut letters, mut notes) = ((0..).map(letter), BTreeMap::<Cell, Vec<String>>::new());
        let mut note = |cell, name: &str| notes.entry(cell).or_default().push(name.to_owned());
        for rule in rules {
            match rule {
                Rule::Cells { kind: Odd | Even | Minimum | Maximum, .. } => {}
                Rule::Cells { cells, .. } => {
                    cells.iter().for_each(|&it| note(it, &rule.definition(self.shape).letter))
                }
                Rule::Clone { cells, copy } => {
                    for ((&a, &b), name) in cells.iter().zip(copy).zip(&mut letters) {
                        [a, b].into_iter().for_each(|it| note(it, &name));
                    }
                }
                _ => {}
            }
        }
        for (cell, names) in notes {
            let text = names.join(" ");
            let style = TextStyle::quiet(SMALL.min(1.6 / text.len() as f32), Anchor::End);
            self.drawing.text(&text, within(cell, 0.93, 0.28), style);
        }
    }

    /// What lies over the grid. Several marks on one edge stand side by side.
    pub(super) fn border_marks(&mut self, rules: &Rules) {
        let mut edges: BTreeMap<_, Vec<&Rule>> = BTreeMap::new();
        for rule in rules {
            match *rule {
                Rule::Dot { cells: [a, b], .. } | Rule::GreaterThan { high: a, low: b } => {
                    edges.entry([a.min(b), a.max(b)]).or_default().push(rule);
                }
                Rule::Quadruple { top_left, ref digits } => {
                    let corner = within(top_left, 1.0, 1.0);
                    self.circle(
                        corner,
                        if digits.len() > 2 { 0.32 } else { 0.25 },
                        WHITE,
                        Some(OUTLINE),
                    );
                    for (row, pair) in digits.chunks(2).enumerate() {
                        let down = if digits.len() > 2 { 0.24 * row as f32 - 0.12 } else { 0.0 };
                        let text: Vec<_> = pair.iter().map(|&digit| self.symbol(digit)).collect();
                        self.label(text.join(" "), corner.moved(0.0, down), SMALL, BLACK);
                    }
                }
                _ => {}
            }
        }
        for (cells, marks) in edges {
            let [a, b] = cells.map(center);
            for (at, mark) in marks.iter().enumerate() {
                let aside = 0.3 * (at as f32 - (marks.len() - 1) as f32 / 2.0);
                self.edge_mark(mark, toward(between(a, b), b, 0.0, aside));
            }
        }
    }

    fn edge_mark(&mut self, rule: &Rule, at: Point) {
        match *rule {
            Rule::Dot { relation: Relation::Difference(1), .. } => {
                self.circle(at, 0.11, WHITE, Some(OUTLINE))
            }
            Rule::Dot { relation: Relation::Ratio(2), .. } => {
                self.circle(at, 0.11, BLACK, Some(OUTLINE))
            }
            Rule::Dot { relation: Relation::Difference(gap), .. } => {
                self.circle(at, 0.16, WHITE, Some(OUTLINE));
                self.label(gap.to_string(), at, SMALL, BLACK);
            }
            Rule::Dot { relation: Relation::Ratio(ratio), .. } => {
                self.circle(at, 0.16, BLACK, Some(OUTLINE));
                self.label(ratio.to_string(), at, SMALL, WHITE);
            }
            Rule::Dot { relation: Relation::Sum(total), .. } => {
                let text = match total {
                    10 => "X".to_owned(),
                    5 => "V".to_owned(),
                    _ => total.to_string(),
                };
                self.circle(at, 0.16, WHITE, None);
                self.centered(text, at, TextStyle::bold(0.32, Anchor::Middle));
            }
            Rule::GreaterThan { high, low } => {
                let (high, low) = (center(high), center(low));
                let beyond = at.moved(low.x - high.x, low.y - high.y);
                self.circle(at, 0.14, WHITE, None);
                let (from, tip) = (toward(at, beyond, -1.0, 0.0), toward(at, beyond, 0.06, 0.0));
                self.chevron(from, tip, 0.12, round(0.04, BLACK));
            }
            _ => {}
        }
    }
}
