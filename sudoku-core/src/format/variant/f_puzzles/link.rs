//! Writing a puzzle as f-puzzles data, in a link that SudokuPad opens.

use serde_json::{Value, json};

use super::sketch::{Sketch, names, outside};
use super::{DIRECTIONS, FLAGS, LINES, MARKS, OUTSIDE, read, statement};
use crate::board::{Board, Cell, CellKind, HouseKind, Lifting, LineKind, Relation, Rule, Shape};
use crate::budget::Budget;
use crate::format::record::{PROSE, Record};
use crate::format::variant::export::{ExportError, bars, regions};
use crate::format::variant::lines::{exported_line, has_repeats};
use crate::format::variant::names::name_of;
use crate::format::variant::packing::pack;
use crate::format::variant::regions::box_numbers;
use crate::solver::Solver;

const FORMAT: &str = "an f-puzzles link";

impl Board {
    /// A link that opens the puzzle in SudokuPad, with its rules in words and its solution, if it has
    /// just one. The data is in the format of f-puzzles.
    ///
    /// # Errors
    /// If the board has a rule that the format lacks, or that a player could not see there.
    pub fn to_f_puzzles_link(&self) -> Result<String, ExportError> {
        self.link_with(None, &Budget::default())
    }

    /// The same, with the title, author and prose of `record`.
    pub(crate) fn link_with(
        &self,
        record: Option<&Record>,
        budget: &Budget,
    ) -> Result<String, ExportError> {
        let mut puzzle = self.typed_and_drawn()?;
        let meta = |wanted: &str| {
            record?.meta().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|it| it.1)
        };
        for name in ["title", "author"] {
            meta(name).into_iter().for_each(|text| puzzle[name] = text.into());
        }
        // The words are those of the rules as the link has them, so that a reader knows them again.
        let typed = read(&puzzle).ok().map(|import| statement(&import));
        puzzle["ruleset"] =
            Vec::from_iter(meta(PROSE).into_iter().chain(typed.as_deref())).join("\n\n").into();
        if let Ok(solution) = Solver::new().budget(budget.clone()).solve_unique(self) {
            puzzle["solution"] = solution.values().into();
        }
        // Otherwise the order would depend on the features of serde_json.
        puzzle.sort_all_objects();
        Ok(format!("https://sudokupad.app/fpuzzles{}", pack(&puzzle.to_string())))
    }

    fn typed_and_drawn(&self) -> Result<Value, ExportError> {
        if self.shape().is_overlapping() {
            return Err(ExportError::Shape { format: FORMAT, shape: self.shape() });
        }
        let mut writer = Writer { board: self, puzzle: json!({ "size": self.shape().side() }) };
        let mut sketch = Sketch::new(self.shape());
        writer.grid();
        for rule in self.rules() {
            let lacked = || ExportError::Rule { format: FORMAT, rule: rule.clone() };
            writer.rule(rule).ok_or_else(lacked)?;
        }
        // Lines come last: a dot has only one place, but a line's letter has a choice of several.
        let (lines, others): (Vec<_>, Vec<_>) =
            self.rules().iter().partition(|it| matches!(it, Rule::Line { .. }));
        for rule in others.into_iter().chain(lines) {
            let hidden = |why| ExportError::Hidden { format: FORMAT, rule: rule.clone(), why };
            sketch.rule(rule).map_err(hidden)?;
        }
        sketch.figures.into_iter().for_each(|(field, figure)| writer.push(field, figure));
        Ok(writer.puzzle)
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
            Rule::Line { kind, .. } => self.line(kind, &cells)?,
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
                let clue = json!({ "cell": outside(cells[0], edge.inwards()), "value": value.to_string() });
                self.push(name_of(&OUTSIDE, &kind)?, clue);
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

    fn line(&mut self, kind: &LineKind, cells: &[Cell]) -> Option<()> {
        let mut line = json!({ "lines": [names(&exported_line(kind, cells, self.board)?)] });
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
        Some(())
    }

    fn marks(&mut self, kind: CellKind, cells: Vec<String>) -> Option<()> {
        let field = name_of(&MARKS, &kind)?;
        if MARKS[..4].iter().any(|mark| mark.1 == kind) {
            cells.iter().for_each(|cell| self.push(field, json!({ "cell": cell })));
        } else {
            self.push(field, json!({ "cells": cells }));
        }
        Some(())
    }
}
