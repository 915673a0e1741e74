//! Writing a puzzle as f-puzzles data, in a link that SudokuPad opens.

use serde_json::{Value, json};

use super::export::{ExportError, bars, regions};
use super::f_puzzles::{DIRECTIONS, FLAGS, LINES, MARKS, OUR_RULESET, OUTSIDE};
use super::import::box_numbers;
use super::lines::{has_repeats, opened};
use super::packing::pack;
use super::table::name_of;
use crate::board::{
    Board, Cell, CellKind, Edge, HouseKind, Lifting, LineKind, OutsideKind, Relation, Rule, Shape,
};

const FORMAT: &str = "an f-puzzles link";

impl Board {
    /// A link that opens the puzzle in SudokuPad. Its data is in the format of f-puzzles.
    ///
    /// # Errors
    /// If the board has a rule that the format lacks.
    pub fn to_f_puzzles_link(&self) -> Result<String, ExportError> {
        if self.shape().is_overlapping() {
            return Err(ExportError::Shape { format: FORMAT, shape: self.shape() });
        }
        let mut writer = Writer { board: self, puzzle: json!({ "size": self.shape().side() }) };
        writer.grid();
        for rule in self.rules() {
            writer
                .rule(rule)
                .ok_or_else(|| ExportError::Rule { format: FORMAT, rule: rule.clone() })?;
        }
        if self.is_variant() {
            writer.puzzle["ruleset"] =
                format!("{OUR_RULESET}{}.", self.rules().names().join(", ")).into();
        }
        // Otherwise the order would depend on the features of serde_json.
        writer.puzzle.sort_all_objects();
        Ok(format!("https://sudokupad.app/fpuzzles{}", pack(&writer.puzzle.to_string())))
    }
}

struct Writer<'a> {
    board: &'a Board,
    puzzle: Value,
}

impl Writer<'_> {
    fn grid(&mut self) {
        let side = self.board.shape().side();
        let square = |&value: &u8| {
            if value == 0 { json!({}) } else { json!({ "value": value, "given": true }) }
        };
        let mut squares: Vec<_> = self.board.values().iter().map(square).collect();
        let usual = box_numbers(Shape::with_any_side(side).unwrap_or_default());
        for (at, region) in regions(self.board).into_iter().flatten().enumerate() {
            if region != usual[at] {
                squares[at]["region"] = json!(region.checked_sub(1));
            }
        }
        self.puzzle["grid"] = squares.chunks(side).collect();
    }

    fn push(&mut self, field: &str, item: Value) {
        match &mut self.puzzle[field] {
            Value::Array(items) => items.push(item),
            none => *none = json!([item]),
        }
    }

    fn rule(&mut self, rule: &Rule) -> Option<()> {
        let (shape, has_boxes) = (self.board.shape(), self.board.rules().has_boxes());
        let cells = rule.cells(shape);
        let named = names(&cells);
        match rule {
            Rule::NoBoxes | Rule::Jigsaw { .. } => {}
            Rule::DisjointGroups if !has_boxes => return None,
            Rule::Windoku => {
                let windows =
                    self.board.houses().into_iter().filter(|it| it.0.kind() == HouseKind::Window);
                windows.for_each(|(_, cells)| {
                    self.push("extraregion", json!({ "cells": names(&cells) }))
                });
            }
            &Rule::Negative { relation, .. } => self.negative(relation)?,
            Rule::ExtraRegion { .. } => self.push("extraregion", json!({ "cells": named })),
            Rule::Cage { total: None, .. } => self.push("killercage", json!({ "cells": named })),
            // The format does not say that a cell listed twice counts twice.
            Rule::Cage { total: Some(total @ 1..), .. } if !has_repeats(&cells) => {
                self.push("killercage", json!({ "cells": named, "value": total.to_string() }));
            }
            Rule::Arrow { bulb, shaft }
                if bulb.len() == 1 || bulb.is_sorted() && shape.side() <= 9 =>
            {
                let distance = |it: &&Cell| {
                    it.row().abs_diff(shaft[0].row()) + it.column().abs_diff(shaft[0].column())
                };
                let line = [&[*bulb.iter().min_by_key(distance)?], &shaft[..]].concat();
                self.push("arrow", json!({ "cells": names(bulb), "lines": [names(&line)] }));
            }
            Rule::Line { kind, .. } => self.line(kind, &cells, rule.name())?,
            Rule::Dot { relation, .. } => self.dot(*relation, named)?,
            Rule::Clone { cells, copy } => {
                self.push("clone", json!({ "cells": names(cells), "cloneCells": names(copy) }));
            }
            Rule::Quadruple { digits, .. } => {
                let values = Vec::from_iter(digits.iter().map(|digit| digit.get()));
                self.push("quadruple", json!({ "cells": named, "values": values }));
            }
            Rule::Cells { kind, .. } => self.marks(*kind, named)?,
            Rule::OneOf { cell, digits } => {
                let marks = &mut self.puzzle["grid"][cell.row()][cell.column()]["givenPencilMarks"];
                marks
                    .is_null()
                    .then(|| *marks = digits.iter().map(|digit| digit.get()).collect())?;
            }
            Rule::LittleKiller { total, direction, .. } => {
                let (cell, way) =
                    (outside(cells[0], direction.step()), name_of(&DIRECTIONS, direction)?);
                let clue = json!({ "cell": cell, "cells": named, "direction": way, "value": total.to_string() });
                self.push("littlekillersum", clue);
            }
            &Rule::Outside { kind, value, edge, .. } => {
                self.outside(kind, value, edge, cells[0])?
            }
            _ => self.puzzle[name_of(&FLAGS, rule)?] = true.into(),
        }
        Some(())
    }

    /// The format's negative ratio bars every ratio that has a dot, and its XV both sums.
    fn negative(&mut self, relation: Relation) -> Option<()> {
        let rules = self.board.rules();
        let dots = rules.iter().filter_map(|rule| match *rule {
            Rule::Dot { relation: ratio @ Relation::Ratio(_), .. } => Some(ratio),
            _ => None,
        });
        let mut ratios = Vec::from_iter(dots);
        ratios.extend(ratios.is_empty().then_some(Relation::Ratio(2)));
        let (name, barred, lifting) = match relation {
            Relation::Difference(_) => {
                ("nonconsecutive", vec![Relation::Difference(1)], Lifting::Kropki)
            }
            Relation::Ratio(_) => ("ratio", ratios, Lifting::Kropki),
            Relation::Sum(_) => {
                ("xv", vec![Relation::Sum(5), Relation::Sum(10)], Lifting::SameKind)
            }
        };
        if !barred.contains(&relation) || !barred.iter().all(|&it| bars(rules, it, lifting)) {
            return None;
        }
        match relation {
            Relation::Difference(_) => self.puzzle[name] = true.into(),
            _ if barred.iter().min() == Some(&relation) => self.push("negative", name.into()),
            _ => {}
        }
        Some(())
    }

    fn dot(&mut self, relation: Relation, cells: Vec<String>) -> Option<()> {
        let (field, value) = match relation {
            Relation::Difference(gap) => ("difference", (gap != 1).then(|| gap.to_string())),
            Relation::Ratio(ratio) => ("ratio", (ratio != 2).then(|| ratio.to_string())),
            Relation::Sum(10) => ("xv", Some("X".into())),
            Relation::Sum(5) => ("xv", Some("V".into())),
            Relation::Sum(_) => return None,
        };
        let mut dot = json!({ "cells": cells });
        value.into_iter().for_each(|value| dot["value"] = value.into());
        self.push(field, dot);
        Some(())
    }

    /// SudokuPad knows three kinds of line. The rest are add-ons, which it shows only if drawn.
    fn line(&mut self, kind: &LineKind, cells: &[Cell], name: &str) -> Option<()> {
        let mut line = json!({ "lines": [names(&opened(kind, cells, self.board)?)] });
        let field = match kind {
            LineKind::Whisper(_) => "whispers",
            LineKind::Lockout(_) => "lockout",
            LineKind::Modular(3) => "modularline",
            _ => name_of(&LINES, kind)?,
        };
        if let LineKind::Whisper(gap) | LineKind::Lockout(gap) = kind {
            line["value"] = gap.to_string().into();
        }
        self.push(field, line);

        let cells = names(cells);
        let (colour, ends) = match kind {
            LineKind::Thermo | LineKind::Palindrome | LineKind::Between => return Some(()),
            LineKind::SlowThermo => ("#6495ED", vec![&cells[0]]),
            LineKind::Lockout(_) => ("#4080FF", vec![&cells[0], cells.last()?]),
            LineKind::DoubleArrow => ("#A0A0A0", vec![&cells[0], cells.last()?]),
            LineKind::Whisper(_) => ("#67F067", vec![]),
            LineKind::Renban => ("#F067F0", vec![]),
            LineKind::RegionSum => ("#2ECBFF", vec![]),
            LineKind::Entropic => ("#FFCCAA", vec![]),
            LineKind::Zipper => ("#B599F0", vec![]),
            LineKind::Nabner => ("#C9C883", vec![]),
            _ => ("#33BBAA", vec![]),
        };
        self.push(
            "line",
            json!({ "lines": [cells], "outlineC": colour, "width": 0.25, "fromConstraint": name }),
        );
        for end in ends {
            let circle = json!({
                "cells": [end], "baseC": "#FFFFFF", "outlineC": colour, "width": 0.8, "height": 0.8,
                "fromConstraint": name,
            });
            self.push("circle", circle);
        }
        Some(())
    }

    fn marks(&mut self, kind: CellKind, cells: Vec<String>) -> Option<()> {
        let field = name_of(&MARKS, &kind)?;
        if MARKS[..4].iter().any(|mark| mark.1 == kind) {
            cells.iter().for_each(|cell| self.push(field, json!({ "cell": cell })));
        } else {
            self.push(field, json!({ "cells": cells }));
            let outline =
                json!({ "cells": cells, "outlineC": "#C77C7C", "fromConstraint": kind.name() });
            self.push("cage", outline);
        }
        Some(())
    }

    fn outside(&mut self, kind: OutsideKind, value: u16, edge: Edge, first: Cell) -> Option<()> {
        let inwards = match edge {
            Edge::Top => (1, 0),
            Edge::Bottom => (-1, 0),
            Edge::Left => (0, 1),
            Edge::Right => (0, -1),
        };
        let (cell, value) = (outside(first, inwards), value.to_string());
        self.push(name_of(&OUTSIDE, &kind)?, json!({ "cell": cell, "value": value }));
        if kind != OutsideKind::Sandwich {
            let text = json!({
                "cells": [cell], "value": value, "fontC": "#000000", "size": 0.7,
                "fromConstraint": kind.name(),
            });
            self.push("text", text);
        }
        Some(())
    }
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|&cell| outside(cell, (0, 0))).collect()
}

/// The name of the place from which one step of `down` and `right` leads to `cell`.
fn outside(cell: Cell, (down, right): (isize, isize)) -> String {
    format!("R{}C{}", cell.row() as isize + 1 - down, cell.column() as isize + 1 - right)
}
