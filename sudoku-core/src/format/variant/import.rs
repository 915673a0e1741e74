//! A variant while it is being read.

use std::collections::{BTreeMap, BTreeSet};

use super::regions::{box_numbers, numbered};
use crate::board::{Alphabet, Board, Cell, Digit, DigitSet, Load, Position, Rule, Shape};
use crate::format::error::{ReadError, ReadErrorKind};
use crate::format::fault::quote;
use crate::format::record::{IGNORED, Record};
use crate::lists::and;

pub type Imported<T = Import> = Result<T, ReadErrorKind>;

pub struct Import {
    shape: Shape,
    givens: Vec<u8>,
    rules: Vec<Rule>,
    load: Load,
    meta: Vec<(&'static str, String)>,
    /// The kinds of content that may hold a rule, and were left out.
    ignored: BTreeSet<&'static str>,
    /// One number a cell.
    pub solution: Option<Vec<u8>>,
}

impl Import {
    pub fn new(shape: Shape) -> Self {
        let givens = vec![0; shape.cell_count()];
        let (rules, load, meta, ignored) = Default::default();
        Self { shape, givens, rules, load, meta, ignored, solution: None }
    }

    pub fn with_side(side: usize) -> Imported {
        Ok(Self::new(Shape::with_any_side(side)?))
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    #[cfg(feature = "links")]
    pub fn has(&self, is_it: impl Fn(&Rule) -> bool) -> bool {
        self.rules.iter().any(is_it)
    }

    #[cfg(feature = "links")]
    pub fn rules(&self) -> crate::board::Rules {
        self.rules.clone().into()
    }

    pub fn add(&mut self, rule: Rule) -> Imported<()> {
        self.load.add(&rule)?;
        self.rules.push(rule);
        Ok(())
    }

    /// Its rules and its givens, all as rules.
    pub fn into_rules(mut self) -> Vec<Rule> {
        let givens = self.shape.cells().zip(self.givens).filter_map(|(cell, value)| {
            Some(Rule::OneOf { cell, digits: [Digit::new(value)?].into_iter().collect() })
        });
        self.rules.extend(givens);
        self.rules
    }

    /// The digit `value`, if the board has it.
    pub fn digit(&self, value: usize) -> Imported<Digit> {
        let digit = u8::try_from(value).ok().and_then(Digit::new);
        digit.filter(|&it| self.shape.digits().contains(it)).ok_or_else(|| {
            unexpected(&value.to_string(), format!("a digit from 1 to {}", self.shape.side()))
        })
    }

    /// Limits `cell` to `digits`. The first lone digit of a cell is a given.
    pub fn allow(&mut self, cell: Cell, digits: DigitSet) -> Imported<()> {
        match (self.shape.index_of(cell), digits.single()) {
            (Some(at), Some(digit)) if [0, digit.get()].contains(&self.givens[at]) => {
                self.givens[at] = digit.get();
                Ok(())
            }
            _ => self.add(Rule::OneOf { cell, digits }),
        }
    }

    /// Takes one number a cell as the givens, with 0 for a blank.
    pub fn give_all(&mut self, values: &[u8]) -> Imported<()> {
        self.givens = Board::from_values(self.shape, values)?.values().to_vec();
        Ok(())
    }

    /// Replaces the boxes by the regions that `labels` give, one for each cell. Regions that are
    /// boxes, of any shape, make no variant.
    pub fn set_regions<L: Ord>(
        &mut self,
        labels: impl IntoIterator<Item = Option<L>>,
    ) -> Imported<()> {
        let (regions, side) = (numbered(labels), self.shape.side());
        let mut shapes = (2..side).filter_map(|rows| Shape::with_box(rows, side / rows).ok());
        match shapes.find(|shape| shape.side() == side && box_numbers(*shape) == regions) {
            Some(shape) => self.shape = shape,
            None if regions.iter().all(|&region| region == 0) => self.add(Rule::NoBoxes)?,
            None => self.add(Rule::Jigsaw { regions })?,
        }
        Ok(())
    }

    /// Adds a cage for each label of `cells`, whose total is the one that its cells carry.
    pub fn add_cages<L: Ord>(
        &mut self,
        cells: impl IntoIterator<Item = (Option<L>, u16)>,
    ) -> Imported<()> {
        let mut cages = BTreeMap::<L, (Option<u16>, Vec<Cell>)>::new();
        for (cell, (label, total)) in self.shape.cells().zip(cells) {
            let Some((known, cells)) = label.map(|it| cages.entry(it).or_default()) else {
                continue;
            };
            if total != 0 && *known.get_or_insert(total) != total {
                return Err(described(format!("a second total at {cell}"), "one for each cage"));
            }
            cells.push(cell);
        }
        cages.into_values().try_for_each(|(total, cells)| self.add(Rule::Cage { total, cells }))
    }

    pub fn note(&mut self, name: &'static str, text: &str) {
        if !text.trim().is_empty() {
            self.meta.push((name, text.trim().to_owned()));
        }
    }

    /// Notes that `what`, such as "drawings", was left out.
    #[cfg(feature = "links")]
    pub fn ignore(&mut self, what: &'static str) {
        self.ignored.insert(what);
    }

    pub fn finish(mut self, alphabet: Alphabet) -> Imported<Record> {
        self.note(IGNORED, &and(&self.ignored));
        let puzzle = Board::from_values(self.shape, &self.givens)?.with_rules(self.rules)?;
        let solution = self.solution.map(|values| {
            let solution = Board::from_values(self.shape, &values).map_err(ReadError::new)?;
            solution.with_rules(puzzle.rules()).map_err(ReadError::new)
        });
        let mut record = Record::written_in(alphabet, Position::from_filled(puzzle));
        for (name, text) in self.meta {
            record.add_meta(name, &text);
        }
        if let Some(solution) = solution {
            record.set_solution(solution);
        }
        Ok(record)
    }
}

pub fn unexpected(found: &str, expected: impl Into<String>) -> ReadErrorKind {
    described(quote(found), expected)
}

pub fn described(found: String, expected: impl Into<String>) -> ReadErrorKind {
    ReadErrorKind::Unexpected { found, expected: expected.into() }
}

/// Refuses a rule that we do not have.
pub fn unknown(name: impl Into<String>) -> ReadErrorKind {
    ReadErrorKind::Variant { name: name.into() }
}

/// A whole number with no sign.
pub fn number<T: TryFrom<u32>>(text: &str) -> Imported<T> {
    let digits = Some(text).filter(|it| it.bytes().all(|byte| byte.is_ascii_digit()));
    let number = digits.and_then(|it| T::try_from(it.parse().ok()?).ok());
    number.ok_or_else(|| unexpected(text, "a small whole number"))
}
