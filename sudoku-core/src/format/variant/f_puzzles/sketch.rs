//! What a link draws besides its typed rules, so that a player sees each mark that its words name.
//!
//! SudokuPad shows nothing of most add-ons, and no letters. Each figure says which rule it is
//! `fromConstraint`, so that a reader knows that it hides none.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::board::{Cell, CellKind, LineKind, OutsideKind, Rule, Shape, letter};
use crate::lists::sorted;

const GREY: &str = "#CFCFCF";
const DARK_GREY: &str = "#808080";
const BLACK: &str = "#000000";
const WHITE: &str = "#FFFFFF";

/// The corners of a cell that take a note. A cage has its total in the top left one.
const CORNERS: [(isize, isize); 3] = [(-1, 1), (1, -1), (1, 1)];

/// The error says why a player could not see the rule.
type Seen = Result<(), &'static str>;
const COVERED: &str = "another mark would lie over it";

pub struct Sketch {
    shape: Shape,
    /// Each with the name of its field.
    pub figures: Vec<(&'static str, Value)>,
    /// Where a mark stands, as the cells around it.
    taken: BTreeSet<Vec<String>>,
    /// How many pairs of cloned cells have their letter.
    clones: usize,
    /// The gap of the lockout lines.
    lockout: Option<u8>,
    /// The name of the rule at hand.
    rule: &'static str,
}

impl Sketch {
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            figures: Vec::new(),
            taken: BTreeSet::new(),
            clones: 0,
            lockout: None,
            rule: "",
        }
    }

    pub fn rule(&mut self, rule: &Rule) -> Seen {
        let (cells, last) = (rule.cells(self.shape), self.shape.side() - 1);
        let definition = rule.definition(self.shape);
        self.rule = rule.name();
        match rule {
            Rule::FallingDiagonal => self.band([Cell::new(0, 0), Cell::new(last, last)]),
            Rule::RisingDiagonal => self.band([Cell::new(last, 0), Cell::new(0, last)]),
            Rule::Cage { .. } | Rule::ExtraRegion { .. } if !is_in_one_piece(&cells) => {
                return Err("its cells lie apart");
            }
            Rule::Cage { total: Some(_), .. } => self.take(corner(cells[0], (-1, -1)))?,
            Rule::Line { .. } | Rule::Arrow { .. } if !is_unbroken(rule, &cells) => {
                return Err("a line can only join cells that touch");
            }
            Rule::Line { kind: LineKind::Lockout(gap), .. }
                if self.lockout.get_or_insert(*gap) != gap =>
            {
                return Err("lockout lines with two gaps would look alike");
            }
            Rule::Line { kind, .. } => {
                let [red, green, blue] = definition.color;
                self.line(kind, &cells, &format!("#{red:02X}{green:02X}{blue:02X}"));
                self.line_letter(&definition.letter, &cells)?;
            }
            Rule::Dot { .. } | Rule::Quadruple { .. } => self.take(names(&cells))?,
            Rule::Clone { cells, copy } => {
                for (&a, &b) in cells.iter().zip(copy) {
                    [a, b].into_iter().try_for_each(|it| self.note(&letter(self.clones), it))?;
                    self.clones += 1;
                }
            }
            Rule::Cells { kind, .. } if is_index(*kind) => {
                cells.iter().try_for_each(|&cell| self.note(&definition.letter, cell))?;
            }
            Rule::OneOf { cell, digits } => {
                let digits = Vec::from_iter(digits.iter().map(|it| it.get().to_string()));
                let text = digits.join(if self.shape.side() > 9 { " " } else { "" });
                let place = corner(*cell, (1, 0));
                self.take(place.clone())?;
                self.text(&text, place, (3.0 / text.len() as f64).min(0.4));
            }
            Rule::LittleKiller { direction, .. } => {
                self.take(vec![outside(cells[0], direction.step())])?;
            }
            &Rule::Outside { kind, value, edge, .. } => {
                let place = vec![outside(cells[0], edge.inwards())];
                self.take(place.clone())?;
                if kind != OutsideKind::Sandwich {
                    let field = if kind == OutsideKind::XSum { "circle" } else { "rectangle" };
                    self.outline(field, place.clone(), 0.75, BLACK, 0);
                    self.text(&value.to_string(), place, 0.7);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn band(&mut self, ends: [Cell; 2]) {
        self.stroke(&ends, "#00000020", 0.8);
    }

    fn line(&mut self, kind: &LineKind, cells: &[Cell], color: &str) {
        let ends = [cells[0], cells[cells.len() - 1]].map(|it| names(&[it]));
        match kind {
            LineKind::Thermo | LineKind::Palindrome | LineKind::Between => {}
            LineKind::SlowThermo => {
                self.stroke(cells, GREY, 0.65);
                self.outline("circle", ends[0].clone(), 0.8, DARK_GREY, 0);
            }
            LineKind::Lockout(_) => {
                self.stroke(cells, GREY, 0.25);
                ends.into_iter().for_each(|end| self.outline("rectangle", end, 0.6, DARK_GREY, 45));
            }
            LineKind::DoubleArrow => {
                self.stroke(cells, color, 0.12);
                ends.into_iter().for_each(|end| self.outline("circle", end, 0.8, color, 0));
            }
            _ => self.stroke(cells, color, 0.4),
        }
    }

    /// It sits where the line first crosses a free edge.
    fn line_letter(&mut self, letter: &str, cells: &[Cell]) -> Seen {
        if !letter.is_empty() {
            let place = cells.windows(2).map(names).find(|it| self.take(it.clone()).is_ok());
            let place = place.ok_or(COVERED)?;
            self.outline("circle", place.clone(), 0.22 + 0.1 * letter.len() as f64, DARK_GREY, 0);
            self.text(letter, place, 0.4);
        }
        Ok(())
    }

    fn note(&mut self, text: &str, cell: Cell) -> Seen {
        let mut places = CORNERS.into_iter().map(|way| corner(cell, way));
        let place = places.find(|it| self.take(it.clone()).is_ok()).ok_or(COVERED)?;
        self.text(text, place, 0.4);
        Ok(())
    }

    fn take(&mut self, mut place: Vec<String>) -> Seen {
        place.sort();
        if self.taken.insert(place) { Ok(()) } else { Err(COVERED) }
    }

    fn stroke(&mut self, cells: &[Cell], color: &str, width: f64) {
        self.add("line", json!({ "lines": [names(cells)], "outlineC": color, "width": width }));
    }

    fn outline(
        &mut self,
        field: &'static str,
        place: Vec<String>,
        size: f64,
        color: &str,
        angle: u8,
    ) {
        let figure = json!({
            "cells": place, "baseC": WHITE, "outlineC": color, "width": size, "height": size,
            "angle": angle,
        });
        self.add(field, figure);
    }

    fn text(&mut self, text: &str, place: Vec<String>, size: f64) {
        self.add("text", json!({ "cells": place, "value": text, "fontC": BLACK, "size": size }));
    }

    fn add(&mut self, field: &'static str, mut figure: Value) {
        figure["fromConstraint"] = self.rule.into();
        self.figures.push((field, figure));
    }
}

fn is_index(kind: CellKind) -> bool {
    matches!(kind, CellKind::RowIndex | CellKind::ColumnIndex | CellKind::BoxIndex)
}

fn touch(a: &Cell, b: &Cell) -> bool {
    a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column())) == 1
}

fn is_unbroken(rule: &Rule, cells: &[Cell]) -> bool {
    match rule {
        Rule::Arrow { bulb, shaft } => {
            let starts_at_bulb = bulb.iter().any(|it| touch(it, &shaft[0]));
            starts_at_bulb && bulb.is_sorted_by(touch) && shaft.is_sorted_by(touch)
        }
        _ => cells.len() > 1 && cells.is_sorted_by(touch),
    }
}

fn is_in_one_piece(cells: &[Cell]) -> bool {
    let (mut left, mut reached) = (sorted(cells[1..].iter().copied()), vec![cells[0]]);
    while let Some(cell) = reached.pop() {
        reached.extend(left.extract_if(.., |it| *it == cell || touch(it, &cell)));
    }
    left.is_empty()
}

/// A figure stands at the mean of its cells, so this is a third of the way to a neighbour.
fn corner(cell: Cell, (down, right): (isize, isize)) -> Vec<String> {
    [(0, 0), (0, 0), (-down, -right)].map(|step| outside(cell, step)).into()
}

pub fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|&cell| outside(cell, (0, 0))).collect()
}

/// The name of the place from which one step of `down` and `right` leads to `cell`.
pub fn outside(cell: Cell, (down, right): (isize, isize)) -> String {
    format!("R{}C{}", cell.row() as isize + 1 - down, cell.column() as isize + 1 - right)
}
