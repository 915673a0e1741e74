//! Reading the text of rules, strictly.

use std::str::{FromStr, Split};

use super::error::{RuleError, at_most, excerpt};
use super::kinds::lines::LineKind;
use super::relation::{Lifting, Relation};
use super::rule::Rule;
use super::set::Rules;
use crate::board::{Alphabet, Cell, Digit, DigitSet, Shape};

impl FromStr for Rules {
    type Err = RuleError;

    /// Reads what `Display` writes, in either case and any order. Empty text has no rules.
    fn from_str(text: &str) -> Result<Self, RuleError> {
        let (mut rules, mut listed) = (Vec::new(), 0);
        for text in text.split(',').filter(|_| !text.is_empty()) {
            if text.eq_ignore_ascii_case("diagonal") {
                rules.extend([Rule::FallingDiagonal, Rule::RisingDiagonal]);
            } else {
                let rule: Rule = text.parse()?;
                listed += rule.listed().map(<[Cell]>::len).iter().sum::<usize>();
                rules.push(rule);
            }
            at_most(Self::MAX_RULES, "rules", rules.len())?;
            at_most(Self::MAX_CELLS, "cells listed in its rules", listed)?;
        }
        Ok(rules.into())
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let mut fields = Fields(text.split(':'));
        let name = excerpt(fields.0.next().unwrap_or_default());
        let malformed = |expected| RuleError::Malformed { rule: excerpt(text), expected };
        match fields.rule(&name.to_ascii_lowercase()).map_err(malformed)? {
            None => Err(RuleError::Unknown { found: name }),
            Some(_) if fields.0.next().is_some() => Err(malformed("a comma or the end")),
            Some(rule) => Ok(rule),
        }
    }
}

/// The fields of a rule after its name. An error is what was expected of the next one.
struct Fields<'a>(Split<'a, char>);

type Field<T> = Result<T, &'static str>;

impl Fields<'_> {
    fn rule(&mut self, name: &str) -> Field<Option<Rule>> {
        Ok(Some(match name {
            "jigsaw" => Rule::Jigsaw { regions: self.regions()? },
            "no-difference" => self.negative(Relation::Difference)?,
            "no-ratio" => self.negative(Relation::Ratio)?,
            "no-xv" => self.negative(Relation::Sum)?,
            "extra-region" => Rule::ExtraRegion { cells: self.cells()? },
            "cage" => {
                let total = self.is_before_cells().then(|| self.number()).transpose()?;
                Rule::Cage { total, cells: self.cells()? }
            }
            "sum" => Rule::Sum { total: self.number()?, cells: self.cells()? },
            "arrow" => Rule::Arrow { bulb: self.cells()?, shaft: self.cells()? },
            "difference" => self.dot(Relation::Difference)?,
            "ratio" => self.dot(Relation::Ratio)?,
            "xv" => self.dot(Relation::Sum)?,
            "greater-than" => Rule::GreaterThan { high: self.cell()?, low: self.cell()? },
            "clone" => Rule::Clone { cells: self.cells()?, copy: self.cells()? },
            "quadruple" => Rule::Quadruple { digits: self.digits()?, top_left: self.cell()? },
            "one-of" => Rule::OneOf { digits: self.digit_set()?, cell: self.cell()? },
            "little-killer" => Rule::LittleKiller {
                total: self.number()?,
                first: self.cell()?,
                direction: self.word("up-left, up-right, down-left or down-right")?,
            },
            _ => match (self.line_kind(name)?, name.parse(), name.parse()) {
                (Some(kind), _, _) => Rule::Line { kind, cells: self.cells()? },
                (_, Ok(kind), _) => Rule::Cells { kind, cells: self.cells()? },
                (_, _, Ok(kind)) => Rule::Outside {
                    kind,
                    value: self.number()?,
                    edge: self.word("top, bottom, left or right")?,
                    index: self.next("a row or column from 1 to 25", place)? as u8,
                },
                _ => return Ok(Rule::PLAIN.iter().find(|it| it.name() == name).cloned()),
            },
        }))
    }

    fn line_kind(&mut self, name: &str) -> Field<Option<LineKind>> {
        if name == "groups" {
            let mut groups = vec![self.digit_set()?];
            while self.is_before_cells() && groups.len() <= Shape::MAX_SIDE {
                groups.push(self.digit_set()?);
            }
            return Ok(Some(LineKind::Groups(groups)));
        }
        let is_named = |kind: &LineKind| kind.definition(&[]).name == name;
        if let Some(plain) = LineKind::PLAIN.iter().find(|kind| is_named(kind)) {
            return Ok(Some(plain.clone()));
        }
        let numbered = LineKind::NUMBERED.iter().find(|kind| is_named(&kind(0)));
        numbered.map(|kind| self.number().map(kind)).transpose()
    }

    fn negative(&mut self, relation: fn(u8) -> Relation) -> Field<Rule> {
        let relation = relation(self.number()?);
        let lifted_by = match self.0.next() {
            None => Lifting::Nothing,
            Some(word) if word.eq_ignore_ascii_case("unless-marked") => Lifting::SameKind,
            Some(word) if word.eq_ignore_ascii_case("unless-dotted") => Lifting::Kropki,
            Some(_) => return Err("unless-marked, unless-dotted or the end"),
        };
        Ok(Rule::Negative { relation, lifted_by })
    }

    fn dot(&mut self, relation: fn(u8) -> Relation) -> Field<Rule> {
        let relation = relation(self.number()?);
        let cells = self.next("two cells, such as r1c1r1c2", |it| cells(it)?.try_into().ok())?;
        Ok(Rule::Dot { relation, cells })
    }

    fn next<T>(&mut self, expected: &'static str, read: fn(&str) -> Option<T>) -> Field<T> {
        self.0.next().filter(|field| !field.is_empty()).and_then(read).ok_or(expected)
    }

    fn is_before_cells(&self) -> bool {
        self.0.clone().next().is_some_and(|field| !field.starts_with(['r', 'R']))
    }

    fn number<T: FromStr>(&mut self) -> Field<T> {
        let is_byte = size_of::<T>() == 1;
        self.next(if is_byte { "a number up to 255" } else { "a number up to 65535" }, number)
    }

    fn word<T: FromStr>(&mut self, expected: &'static str) -> Field<T> {
        self.next(expected, |word| word.parse().ok())
    }

    fn cells(&mut self) -> Field<Vec<Cell>> {
        self.next("cells from r1c1 to r25c25, such as r1c1r1c2", cells)
    }

    fn cell(&mut self) -> Field<Cell> {
        self.next("one cell from r1c1 to r25c25", |text| cell(text.strip_prefix(['r', 'R'])?))
    }

    fn regions(&mut self) -> Field<Vec<u8>> {
        self.next("a region for each cell: 1 to 9, A to P, or a dot for none", symbols)
    }

    fn digits(&mut self) -> Field<Vec<Digit>> {
        let digits = |text: &str| symbols(text)?.into_iter().map(Digit::new).collect();
        self.next("digits: 1 to 9 and A to P", digits)
    }

    fn digit_set(&mut self) -> Field<DigitSet> {
        Ok(self.digits()?.into_iter().collect())
    }
}

/// Digits alone: `str::parse` would take a sign too.
fn number<T: FromStr>(text: &str) -> Option<T> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}

/// A row or column, which the text counts from 1.
fn place(text: &str) -> Option<usize> {
    number::<usize>(text)?.checked_sub(1).filter(|&place| place < Shape::MAX_SIDE)
}

/// A cell without its `r`.
fn cell(text: &str) -> Option<Cell> {
    let (row, column) = text.split_once(['c', 'C'])?;
    Some(Cell::new(place(row)?, place(column)?))
}

fn cells(text: &str) -> Option<Vec<Cell>> {
    text.strip_prefix(['r', 'R'])?.split(['r', 'R']).map(cell).collect()
}

fn symbols(text: &str) -> Option<Vec<u8>> {
    let symbols = Alphabet::Standard.characters();
    let value = |byte: u8| symbols.iter().position(|&it| it == byte.to_ascii_uppercase());
    let is_short = text.len() <= Shape::MAX_SIDE * Shape::MAX_SIDE;
    is_short.then(|| text.bytes().map(|byte| Some(value(byte)? as u8)).collect())?
}
