//! The rules from which a setter builds others: tables, patterns, alternatives and names.

use crate::board::rules::compile::spaced;
use crate::board::rules::definition::{Definition, FitCheck, ensure, ensure_between};
use crate::board::rules::own::{Automaton, Span, Table};
use crate::board::rules::sequence::Sequence;
use crate::board::{Cell, DigitSet, Rule, Rules, Shape};

impl Rule {
    pub(crate) const LONGEST_NAME: usize = 60;
    pub(crate) const LONGEST_SENTENCE: usize = 500;
}

pub fn table<'a>(table: &'a Table, span: Span, cells: &'a [Cell]) -> Definition<'a> {
    let width = table.width();
    Definition::new("table")
        .fit(move |shape| {
            ensure_on_board(table.0.named, shape)?;
            match span {
                Span::All if cells.len() != width => {
                    Err(format!("it has {} cells for tuples of {width}", cells.len()))
                }
                Span::EveryPair if width != 2 => Err("its tuples must be pairs".to_owned()),
                _ => ensure(cells.len() >= width, "it has fewer cells than a tuple has digits"),
            }
        })
        .compile(move |to, cells| {
            let has_pair = |a, b| table.has(&[a, b]);
            match width {
                1 => cells.iter().for_each(|&cell| to.one_of(cell, |digit| table.has(&[digit]))),
                _ if span == Span::EveryPair => to.every_pair(cells, has_pair),
                2 => to.pairs(spaced(cells, 1), has_pair),
                _ => cells
                    .windows(width)
                    .for_each(|run| to.read(run, Sequence::Accepted(table.0.machine.clone()))),
            }
        })
}

pub fn pattern<'a>(automaton: &'a Automaton, cells: &'a [Cell]) -> Definition<'a> {
    Definition::new(if automaton.is_regex { "pattern" } else { "automaton" })
        .fit(|shape| {
            ensure(!cells.is_empty(), "it has no cell")?;
            ensure_on_board(automaton.compiled.named, shape)
        })
        .compile(|to, cells| to.read(cells, Sequence::Accepted(automaton.compiled.machine.clone())))
}

pub fn any_of(alternatives: &[Rules]) -> Definition<'_> {
    Definition::new("any-of")
        .fit(|_| {
            ensure(!alternatives.is_empty(), "it has no alternative")?;
            ensure(!alternatives.iter().any(Rules::is_empty), "an alternative has no rule")
        })
        .compile(move |to, cells| {
            to.any_of(cells, alternatives, |to, rules| {
                rules.iter().for_each(|it| to.inner_rule(it))
            })
        })
}

pub fn own<'a>(name: &'a str, sentence: &'a str, rule: &'a Rule) -> Definition<'a> {
    Definition::new("own")
        .fit(|_| {
            ensure_between(1, Rule::LONGEST_NAME, "the length of its name", name.chars().count())?;
            let length = sentence.chars().count();
            ensure_between(0, Rule::LONGEST_SENTENCE, "the length of its sentence", length)?;
            let is_one_line = !name.chars().chain(sentence.chars()).any(char::is_control);
            ensure(is_one_line, "its name and sentence must be plain text on one line")
        })
        .compile(|to, _| to.inner_rule(rule))
}

fn ensure_on_board(digits: DigitSet, shape: Shape) -> FitCheck {
    ensure((digits - shape.digits()).is_empty(), "it names a digit that is too high")
}
