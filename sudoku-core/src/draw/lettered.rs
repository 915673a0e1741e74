//! Drawing the rules that have no look of their own: as a line or as shading, with a letter.

use std::collections::BTreeMap;

use super::lines::path;
use super::pen::{BLACK, Pen, SMALL, WHITE, center, round, within};
use super::style::{Anchor, Color, TextStyle};
use crate::board::{Cell, Rule, Rules, SetKind};

const COLORS: [[u8; 3]; 6] = [
    [170, 208, 240],
    [246, 196, 150],
    [176, 222, 170],
    [226, 186, 230],
    [238, 220, 140],
    [160, 220, 214],
];

/// The same letter has the same colour.
fn color(letter: &str) -> [u8; 3] {
    COLORS[letter.bytes().last().map_or(0, |it| usize::from(it - b'a')) % COLORS.len()]
}

impl Pen {
    /// The shading, which lies under everything else.
    pub(super) fn lettered_cells(&mut self, rules: &Rules) {
        let mut circles = Vec::new();
        for (rule, letter) in rules.lettered(self.shape) {
            let cells = rule.cells(self.shape);
            match rule.unnamed() {
                Rule::Set { kind: SetKind::CountingCircles, .. } => circles.extend(cells),
                _ if rule.as_line(self.shape).is_some() => {}
                inner => {
                    let pale = Color(color(&letter).map(|it| it.midpoint(255)));
                    cells.iter().for_each(|&cell| self.shade(cell, pale));
                    let has_counter =
                        matches!(inner, Rule::Set { kind: SetKind::CountDistinct, .. });
                    circles.extend(has_counter.then(|| cells[0]));
                }
            }
        }
        for cell in circles {
            self.circle(center(cell), 0.39, WHITE, Some(round(0.03, Color::gray(110))));
        }
    }

    pub(super) fn lettered_lines(&mut self, rules: &Rules) {
        for (rule, letter) in rules.lettered(self.shape) {
            if let Some(cells) = rule.as_line(self.shape) {
                self.directed_line(&path(&cells), Color(color(&letter)));
            }
        }
    }

    /// A line's letter sits after its first cell. Other cells have theirs in a corner, with the number
    /// of their group or their place.
    pub(super) fn letters(&mut self, rules: &Rules) {
        let mut notes = BTreeMap::<Cell, Vec<String>>::new();
        for (rule, letter) in rules.lettered(self.shape) {
            if let Some(cells) = rule.as_line(self.shape) {
                let ring = Color(color(&letter));
                self.line_letter(letter, [cells[0], cells[1]], ring);
                continue;
            }
            let cells = rule.cells(self.shape);
            let groups = match rule.unnamed() {
                Rule::Groups { groups, .. } => Vec::from_iter(groups.iter().map(Vec::as_slice)),
                _ if rule.is_ordered() => cells.chunks(1).collect(),
                _ => vec![&cells[..]],
            };
            for (number, group) in (1..).zip(&groups) {
                let note =
                    if groups.len() > 1 { format!("{letter}{number}") } else { letter.clone() };
                group.iter().for_each(|&cell| notes.entry(cell).or_default().push(note.clone()));
            }
        }
        for (cell, notes) in notes {
            let text = notes.join(" ");
            let style =
                TextStyle::quiet((SMALL * 0.85).min(1.6 / text.len() as f32), Anchor::Start);
            self.drawing.text(text, within(cell, 0.06, 0.93), TextStyle { color: BLACK, ..style });
        }
    }
}
