//! Reading the text of rules, strictly.

use std::str::FromStr;
use std::sync::Arc;

use percent_encoding::percent_decode_str;

use super::error::{RuleError, excerpt, malformed};
use super::kinds::lines::LineKind;
use super::kinds::marks::CellKind;
use super::kinds::outside::OutsideKind;
use super::kinds::sets::{GroupKind, SetKind};
use super::limits::{Load, check_depth};
use super::own::{Automaton, Span, Table};
use super::relation::{Lifting, Relation};
use super::rule::Rule;
use super::set::Rules;
use crate::board::{Alphabet, Cell, Digit, DigitSet, Placing, Shape};

impl FromStr for Rules {
    type Err = RuleError;

    /// Reads what `Display` writes, in either case and any order. Empty text has no rules.
    fn from_str(text: &str) -> Result<Self, RuleError> {
        Ok(read_list(text, 0, &mut Load::default())?.into())
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let rules: Result<[Self; 1], _> = read_list(text, 0, &mut Load::default())?.try_into();
        rules.map(|[only]| only).map_err(|_| malformed(text, "just one rule"))
    }
}

/// `depth` is the number of rules that stand around these.
fn read_list(text: &str, depth: usize, load: &mut Load) -> Result<Vec<Rule>, RuleError> {
    check_depth(depth)?;
    let mut rules = Vec::new();
    for text in split_outside_brackets(text, b',').filter(|_| !text.is_empty()) {
        let mut fields = RuleFields(split_outside_brackets(text, b':'));
        let (name, start) = (excerpt(fields.0.next().unwrap_or_default()), rules.len());
        let at_fault = |expected| malformed(text, expected);
        match &*name.to_ascii_lowercase() {
            DIAGONAL => rules.extend([Rule::FallingDiagonal, Rule::RisingDiagonal]),
            name @ ("table" | "pattern" | "automaton") => {
                rules.extend(fields.machines(name, at_fault)?)
            }
            "any-of" => {
                let lists = fields.0.by_ref().map(|field| read_inner(field, depth, load));
                let alternatives =
                    lists.map(|rules| rules.map(Rules::from)).collect::<Result<_, _>>()?;
                rules.push(Rule::AnyOf { alternatives });
            }
            "own" => {
                let [name, sentence] = fields.words().map_err(at_fault)?;
                let own = |rule| Rule::Own { name: name.clone(), sentence: sentence.clone(), rule };
                let inner = read_inner(fields.0.next().unwrap_or(text), depth, load)?;
                rules.extend(inner.into_iter().map(Box::new).map(own));
            }
            known => {
                let rule = fields.rule(known).map_err(at_fault)?;
                rules.push(rule.ok_or(RuleError::Unknown { found: name })?);
            }
        }
        if fields.0.next().is_some() {
            return Err(at_fault("a comma or the end"));
        }
        rules[start..].iter().try_for_each(|rule| load.add_outer(rule))?;
    }
    Ok(rules)
}

fn read_inner(field: &str, depth: usize, load: &mut Load) -> Result<Vec<Rule>, RuleError> {
    let list =
        field.strip_prefix('(').and_then(|it| it.strip_suffix(')')).filter(|it| !it.is_empty());
    let list = list.ok_or_else(|| malformed(field, "rules in brackets, such as (odd:r1c1)"))?;
    read_list(list, depth + 1, load)
}

/// The parts of `text` between those separators that no round or curly bracket encloses.
pub(crate) fn split_outside_brackets(text: &str, separator: u8) -> Parts<'_> {
    Parts { rest: Some(text), separator }
}

#[derive(Clone)]
pub(crate) struct Parts<'a> {
    rest: Option<&'a str>,
    separator: u8,
}

impl<'a> Iterator for Parts<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let (text, mut depth) = (self.rest?, 0_usize);
        let end = text.bytes().position(|byte| {
            match byte {
                b'(' | b'{' => depth += 1,
                b')' | b'}' => depth = depth.saturating_sub(1),
                _ => {}
            }
            byte == self.separator && depth == 0
        });
        self.rest = end.map(|end| &text[end + 1..]);
        Some(&text[..end.unwrap_or(text.len())])
    }
}

/// The fields of a rule after its name. An error is what was expected of the next one.
pub(super) struct RuleFields<'a>(Parts<'a>);

pub(super) type Parsed<T> = Result<T, &'static str>;

type RuleParser = fn(&mut RuleFields<'_>) -> Parsed<Rule>;

/// The rules that have a form of their own. The others are kinds of line, mark, group or outside
/// clue, or are just a name.
const FORMS: &[(&str, RuleParser)] = &[
    ("jigsaw", |it| Ok(Rule::Jigsaw { regions: it.regions()? })),
    ("grids", |it| Ok(Rule::Grids { corners: it.cells()? })),
    ("no-difference", |it| it.negative(Relation::Difference)),
    ("no-ratio", |it| it.negative(Relation::Ratio)),
    ("no-xv", |it| it.negative(Relation::Sum)),
    ("extra-region", |it| Ok(Rule::ExtraRegion { cells: it.cells()? })),
    ("cage", |it| {
        let total = it.is_before_cells().then(|| it.number()).transpose()?;
        Ok(Rule::Cage { total, cells: it.cells()? })
    }),
    ("sum", |it| Ok(Rule::Sum { total: it.number()?, cells: it.cells()? })),
    ("arrow", |it| Ok(Rule::Arrow { bulb: it.cells()?, shaft: it.cells()? })),
    ("difference", |it| it.dot(Relation::Difference)),
    ("ratio", |it| it.dot(Relation::Ratio)),
    ("xv", |it| it.dot(Relation::Sum)),
    ("greater-than", |it| Ok(Rule::GreaterThan { high: it.cell()?, low: it.cell()? })),
    ("clone", |it| Ok(Rule::Clone { cells: it.cells()?, copy: it.cells()? })),
    ("quadruple", |it| Ok(Rule::Quadruple { digits: it.digits()?, top_left: it.cell()? })),
    ("one-of", |it| Ok(Rule::OneOf { digits: it.digit_set()?, cell: it.cell()? })),
    ("little-killer", |it| {
        let (total, first) = (it.number()?, it.cell()?);
        let direction = it.word("up-left, up-right, down-left or down-right")?;
        Ok(Rule::LittleKiller { total, first, direction })
    }),
    ("contains", |it| {
        let (digits, cells) = (it.digits()?, it.cells()?);
        let kind = match it.0.next() {
            None => SetKind::Contains(digits),
            Some(word) if word.eq_ignore_ascii_case("exactly") => SetKind::ContainsExactly(digits),
            Some(_) => return Err("exactly, or the end"),
        };
        Ok(Rule::Set { kind, cells })
    }),
    ("counting-circles", |it| Ok(Rule::Set { kind: SetKind::CountingCircles, cells: it.cells()? })),
    ("count-distinct", |it| Ok(Rule::Set { kind: SetKind::CountDistinct, cells: it.cells()? })),
    ("equality-cage", |it| Ok(Rule::Set { kind: SetKind::Equality, cells: it.cells()? })),
    ("rellik-cage", |it| Ok(Rule::Set { kind: SetKind::Rellik(it.number()?), cells: it.cells()? })),
];

/// Stands for both diagonals.
const DIAGONAL: &str = "diagonal";

impl Rule {
    /// Every name that the text of rules has, but for the general ones and `grids`, which are
    /// everyday words.
    pub(crate) fn all_names() -> impl Iterator<Item = &'static str> {
        (FORMS.iter().map(|form| form.0).filter(|&name| name != "grids").chain([DIAGONAL]))
            .chain(Placing::NAMED.map(|placing| placing.0))
            .chain(Self::PLAIN.iter().map(Self::name))
            .chain(LineKind::all().map(|kind| kind.definition(&[]).name))
            .chain(CellKind::ALL.iter().map(|kind| kind.name()))
            .chain(GroupKind::ALL.iter().map(|kind| kind.name()))
            .chain(OutsideKind::ALL.iter().map(|kind| kind.name()))
    }
}

impl RuleFields<'_> {
    fn rule(&mut self, name: &str) -> Parsed<Option<Rule>> {
        if let Some((_, read)) = FORMS.iter().find(|form| form.0 == name) {
            return read(self).map(Some);
        }
        if let Some(placing) = Placing::named(name) {
            return Ok(Some(Rule::Grids { corners: placing.corners().collect() }));
        }
        if let Some(kind) = LineKind::all().find(|kind| kind.definition(&[]).name == name) {
            return Ok(Some(Rule::Line { kind: kind.read(self)?, cells: self.cells()? }));
        }
        Ok(Some(match (name.parse(), name.parse(), name.parse()) {
            (Ok(kind), _, _) => Rule::Cells { kind, cells: self.cells()? },
            (_, Ok(kind), _) => Rule::Groups { kind, groups: self.lists()? },
            (_, _, Ok(kind)) => Rule::Outside {
                kind,
                value: self.number()?,
                edge: self.word("top, bottom, left or right")?,
                index: self.next("a row or column from 1 to 25", place)? as u8,
            },
            _ => return Ok(Rule::PLAIN.iter().find(|it| it.name() == name).cloned()),
        }))
    }

    /// A table or a pattern, for each of its lists of cells.
    fn machines(
        &mut self,
        name: &str,
        at_fault: impl Fn(&'static str) -> RuleError,
    ) -> Result<Vec<Rule>, RuleError> {
        let text = self.0.next().unwrap_or_default();
        let lists = self.lists().map_err(&at_fault)?.into_iter();
        if name == "table" {
            let span = self.0.next().map_or(Ok(Span::All), str::parse);
            let span = span.map_err(|_| at_fault("cells, neighbours, every-pair or the end"))?;
            let table = Table::from_text(text)?;
            return Ok(lists
                .map(|cells| Rule::Table { table: table.clone(), span, cells })
                .collect());
        }
        let read = if name == "pattern" { Automaton::from_regex } else { Automaton::from_states };
        let automaton = read(text)?;
        Ok(lists.map(|cells| Rule::Pattern { automaton: automaton.clone(), cells }).collect())
    }

    /// A name, and a sentence unless the brackets follow at once.
    fn words(&mut self) -> Parsed<[Arc<str>; 2]> {
        let read = |field: &str| {
            let words =
                percent_decode_str(&field.replace('_', " ")).decode_utf8().ok()?.trim().into();
            Some(words).filter(|_| !field.starts_with('('))
        };
        let name = self.next("a name", read)?;
        let has_sentence = self.0.clone().next().is_some_and(|field| !field.starts_with('('));
        Ok([name, if has_sentence { self.next("a sentence", read)? } else { "".into() }])
    }

    /// One or more lists of cells.
    fn lists(&mut self) -> Parsed<Vec<Vec<Cell>>> {
        let mut lists = vec![self.cells()?];
        while self.0.clone().next().is_some_and(|field| field.starts_with(['r', 'R'])) {
            lists.push(self.cells()?);
        }
        Ok(lists)
    }

    pub(super) fn digit_sets(&mut self) -> Parsed<Vec<DigitSet>> {
        let mut groups = vec![self.digit_set()?];
        while self.is_before_cells() && groups.len() <= Shape::MAX_SIDE {
            groups.push(self.digit_set()?);
        }
        Ok(groups)
    }

    fn negative(&mut self, relation: fn(u8) -> Relation) -> Parsed<Rule> {
        let relation = relation(self.number()?);
        let lifted_by = match self.0.next() {
            None => Lifting::Nothing,
            Some(word) if word.eq_ignore_ascii_case("unless-marked") => Lifting::SameKind,
            Some(word) if word.eq_ignore_ascii_case("unless-dotted") => Lifting::Kropki,
            Some(_) => return Err("unless-marked, unless-dotted or the end"),
        };
        Ok(Rule::Negative { relation, lifted_by })
    }

    fn dot(&mut self, relation: fn(u8) -> Relation) -> Parsed<Rule> {
        let relation = relation(self.number()?);
        let cells = self.next("two cells, such as r1c1r1c2", |it| cells(it)?.try_into().ok())?;
        Ok(Rule::Dot { relation, cells })
    }

    fn next<T>(&mut self, expected: &'static str, read: fn(&str) -> Option<T>) -> Parsed<T> {
        self.0.next().filter(|field| !field.is_empty()).and_then(read).ok_or(expected)
    }

    fn is_before_cells(&self) -> bool {
        self.0.clone().next().is_some_and(|field| !field.starts_with(['r', 'R']))
    }

    pub(super) fn number<T: FromStr>(&mut self) -> Parsed<T> {
        let is_byte = size_of::<T>() == 1;
        self.next(if is_byte { "a number up to 255" } else { "a number up to 65535" }, number)
    }

    fn word<T: FromStr>(&mut self, expected: &'static str) -> Parsed<T> {
        self.next(expected, |word| word.parse().ok())
    }

    fn cells(&mut self) -> Parsed<Vec<Cell>> {
        self.next("cells from r1c1 to r25c25, such as r1c1r1c2", cells)
    }

    fn cell(&mut self) -> Parsed<Cell> {
        self.next("one cell from r1c1 to r25c25", |text| cell(text.strip_prefix(['r', 'R'])?))
    }

    fn regions(&mut self) -> Parsed<Vec<u8>> {
        self.next("a region for each cell: 1 to 9, A to P, or a dot for none", values)
    }

    fn digits(&mut self) -> Parsed<Vec<Digit>> {
        self.next("digits: 1 to 9 and A to P", digits)
    }

    fn digit_set(&mut self) -> Parsed<DigitSet> {
        Ok(self.digits()?.into_iter().collect())
    }
}

/// Digits alone: `str::parse` would take a sign too.
pub(super) fn number<T: FromStr>(text: &str) -> Option<T> {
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

pub(super) fn digits(text: &str) -> Option<Vec<Digit>> {
    values(text).filter(|it| !it.is_empty())?.into_iter().map(Digit::new).collect()
}

pub(super) fn digit_set(text: &str) -> Option<DigitSet> {
    Some(digits(text)?.into_iter().collect())
}

/// The value of each standard symbol, with 0 for a dot.
fn values(text: &str) -> Option<Vec<u8>> {
    let symbols = Alphabet::STANDARD_SYMBOLS;
    let value = |byte: u8| symbols.iter().position(|&it| it == byte.to_ascii_uppercase());
    let is_short = text.len() <= Shape::MAX_SIDE * Shape::MAX_SIDE;
    is_short.then(|| text.bytes().map(|byte| Some(value(byte)? as u8)).collect())?
}
