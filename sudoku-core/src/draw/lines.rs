//! Drawing thermometers, arrows and other lines.
//!
//! A line has the colour that setters give it, and a letter where only that would tell it apart.

use super::drawing::Point;
use super::pen::{BLACK, Pen, SMALL, WHITE, between, center, diamond, round, toward};
use super::style::Color;
use crate::board::{Cell, LineKind, Rule, Rules};

const GREY: Color = Color::gray(200);
const DARK_GREY: Color = Color::gray(130);
const BLUE: Color = Color([128, 160, 210]);
const BULB: f32 = 0.39;
const THIN: f32 = 0.05;

/// The colour and the letter of a line.
fn look(kind: &LineKind) -> (Color, String) {
    let definition = kind.definition(&[]);
    (Color(definition.color), definition.letter.into())
}

/// Whether it is a thin line between two shapes.
fn has_ends(kind: &LineKind) -> bool {
    matches!(kind, LineKind::Between | LineKind::Lockout(_) | LineKind::DoubleArrow)
}

pub(super) fn path(cells: &[Cell]) -> Vec<Point> {
    cells.iter().map(|&cell| center(cell)).collect()
}

impl Pen {
    /// Wide lines come first, so that they hide no thin one.
    pub(super) fn lines(&mut self, rules: &Rules) {
        for thin in [false, true] {
            for rule in rules {
                match rule {
                    Rule::Line { kind, cells } if has_ends(kind) == thin => {
                        self.line(kind, &path(cells))
                    }
                    Rule::Arrow { bulb, shaft } if thin => self.arrow(&path(bulb), &path(shaft)),
                    _ => {}
                }
            }
        }
        self.covered_bulbs(rules);
    }

    /// A bulb is drawn again, smaller, within any white circle that lies over it.
    fn covered_bulbs(&mut self, rules: &Rules) {
        let circles = |rule: &Rule| match rule {
            Rule::Arrow { bulb, .. } => bulb.clone(),
            Rule::Line { kind, cells } if has_ends(kind) => vec![cells[0], cells[cells.len() - 1]],
            _ => Vec::new(),
        };
        let covered = Vec::from_iter(rules.iter().flat_map(circles));
        for rule in rules {
            if let Rule::Line { kind: LineKind::Thermo, cells } = rule
                && covered.contains(&cells[0])
            {
                self.circle(center(cells[0]), BULB - 0.09, GREY, None);
            }
        }
    }

    /// Each letter sits where its line first crosses from one cell to the next.
    pub(super) fn line_letters(&mut self, rules: &Rules) {
        for rule in rules {
            if let Rule::Line { kind, cells } = rule
                && let ((color, name), [first, second, ..]) = (look(kind), &cells[..])
                && !name.is_empty()
            {
                self.line_letter(name, [*first, *second], color);
            }
        }
    }

    /// A letter in a ring, where its line crosses between two cells.
    pub(super) fn line_letter(&mut self, letter: String, [a, b]: [Cell; 2], color: Color) {
        let at = between(center(a), center(b));
        self.circle(at, 0.1 + 0.08 * letter.len() as f32, WHITE, Some(round(0.03, color)));
        self.label(letter, at, SMALL, BLACK);
    }

    /// A line with a dot at its start.
    pub(super) fn directed_line(&mut self, points: &[Point], color: Color) {
        self.drawing.line(points, round(0.16, color));
        self.circle(points[0], 0.24, color, None);
    }

    fn line(&mut self, kind: &LineKind, points: &[Point]) {
        let (ends, thin) = ([points[0], points[points.len() - 1]], round(THIN, DARK_GREY));
        match kind {
            LineKind::Thermo | LineKind::SlowThermo => {
                self.drawing.line(points, round(0.3, GREY));
                self.circle(ends[0], BULB, GREY, None);
                if *kind == LineKind::SlowThermo {
                    self.circle(ends[0], BULB - 0.08, WHITE, None);
                }
            }
            LineKind::Between | LineKind::DoubleArrow => {
                self.drawing
                    .line(points, if *kind == LineKind::Between { round(0.1, BLUE) } else { thin });
                ends.into_iter().for_each(|end| self.circle(end, BULB, WHITE, Some(thin)));
            }
            LineKind::Lockout(_) => {
                self.drawing.line(points, round(0.12, GREY));
                ends.into_iter().for_each(|end| self.frame(diamond(end, 0.45), thin));
            }
            LineKind::ValueIndex => self.directed_line(points, look(kind).0),
            _ => self.drawing.line(points, round(0.22, look(kind).0)),
        }
    }

    fn arrow(&mut self, bulb: &[Point], shaft: &[Point]) {
        let (stroke, distance) = (round(THIN, DARK_GREY), |it: &&Point| {
            (it.x - shaft[0].x).abs() + (it.y - shaft[0].y).abs()
        });
        let start = bulb.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let mut points: Vec<_> = start.into_iter().chain(shaft).copied().collect();
        if let [.., from, tip] = &mut points[..] {
            *tip = toward(*tip, *from, -0.2, 0.0);
            self.chevron(*from, *tip, 0.16, stroke);
        }
        self.drawing.line(points, stroke);
        if let [circle] = bulb {
            return self.circle(*circle, BULB, WHITE, Some(stroke));
        }
        self.drawing.line(bulb, round(2.0 * BULB + THIN, DARK_GREY));
        self.drawing.line(bulb, round(2.0 * BULB - THIN, WHITE));
    }
}
