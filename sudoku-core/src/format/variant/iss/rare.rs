//! Reading ISS's rarer items: tables, automata, and rules on sets of cells.

use std::iter::repeat_n;

use percent_encoding::percent_decode_str;

use super::{IssPuzzle, cells, codes};
use crate::board::{Cell, Digit, DigitSet, GroupKind, LineKind, Rule, SetKind, Span, Table};
use crate::format::fault::quote;
use crate::format::variant::import::{Imported, number, unexpected, unknown};
use crate::format::variant::lines::is_loop;
use crate::format::variant::names::find;

/// The items on a set that have only cells.
pub const SETS: [(&str, SetKind); 3] = [
    ("CountingCircles", SetKind::CountingCircles),
    ("CountDistinct", SetKind::CountDistinct),
    ("EqualityCage", SetKind::Equality),
];

impl IssPuzzle {
    /// A table or an automaton, for each list of cells. An empty argument starts another list, and so
    /// does `_NAME`, which names those after it.
    pub(super) fn coded(&mut self, item: &str, code: &str, arguments: &[&str]) -> Imported<()> {
        if arguments.contains(&"-") {
            return Err(unknown(format!("{item:?} over several segments")));
        }
        let span = if item.ends_with('X') { Span::EveryPair } else { Span::Neighbours };
        let rule = match item {
            "Regex" => Rule::Pattern { automaton: codes::regex(code)?, cells: Vec::new() },
            "NFA" => Rule::Pattern { automaton: codes::automaton(code)?, cells: Vec::new() },
            _ => Rule::Table { table: self.pairs_of(item, code)?, span, cells: Vec::new() },
        };
        let (mut name, starts_list) =
            (String::new(), |it: &str| it.is_empty() || it.starts_with('_'));
        let mut is_used = false;
        for list in arguments.chunk_by(|_, next| !starts_list(next)) {
            if let Some(escaped) = list[0].strip_prefix('_') {
                let text =
                    percent_decode_str(escaped).decode_utf8_lossy().replace(char::is_control, " ");
                name = text.trim().chars().take(Rule::LONGEST_NAME).collect();
            }
            let (mut rule, list) =
                (rule.clone(), cells(&list[usize::from(starts_list(list[0]))..])?);
            match &mut rule {
                Rule::Table { cells, .. } if list.len() > 1 => *cells = list,
                Rule::Pattern { cells, .. } if !list.is_empty() => *cells = list,
                _ => continue,
            }
            self.import.add(if name.is_empty() { rule } else { rule.named(&name, "") })?;
            is_used = true;
        }
        if is_used { Ok(()) } else { Err(unexpected(item, "cells for it to apply to")) }
    }

    /// A flag for each two digits, by the first and then the second.
    fn pairs_of(&self, item: &str, code: &str) -> Imported<Table> {
        let is_old = item.starts_with("Binary");
        let swapped = code.chars().map(|it| match it {
            '-' if is_old => '_',
            '_' if is_old => '-',
            _ => it,
        });
        let (flags, side) =
            (codes::flags(&String::from_iter(swapped))?, self.import.shape().side());
        let allowed = (0..side * side).filter(|&at| flags.get(at) == Some(&true));
        Ok(Table::new(allowed.map(|at| [at / side, at % side].map(Digit::from_index)))?)
    }

    /// Each two characters are a count and a digit.
    pub(super) fn look_and_say(&mut self, clue: &str, cells: Vec<Cell>) -> Imported<()> {
        let (mut digits, mut allowed) = (Vec::new(), self.import.shape().digits());
        let mut named = DigitSet::EMPTY;
        for pair in clue.as_bytes().chunks(2) {
            let &[count @ b'0'..=b'9', digit @ b'0'..=b'9'] = pair else {
                return Err(unexpected(clue, "pairs of a count and a digit"));
            };
            let digit = self.import.digit((digit - b'0').into())?;
            if named.contains(digit) {
                return Err(unexpected(clue, "one count for each digit"));
            }
            named.insert(digit);
            digits.extend(repeat_n(digit, (count - b'0').into()));
            if count == b'0' {
                allowed.remove(digit);
            }
        }
        if allowed != self.import.shape().digits() {
            cells.iter().try_for_each(|&cell| self.import.allow(cell, allowed))?;
        }
        let rule = (!digits.is_empty())
            .then_some(Rule::Set { kind: SetKind::ContainsExactly(digits), cells });
        rule.map_or(Ok(()), |rule| self.import.add(rule))
    }

    /// `head` is a total, which may be negative, and then perhaps `_=_` and a weight for each cell.
    pub(super) fn weighted_sum(&self, head: &str, cells: Vec<Cell>) -> Imported<Rule> {
        let signed = |text: &str| text.parse::<i16>().ok().map(i32::from);
        let (total, weights) = match head.split_once("_=_") {
            Some((total, weights)) => (signed(total), weights.split('_').map(signed).collect()),
            None => (signed(head), Some(vec![1; cells.len()])),
        };
        let weights: Option<Vec<_>> = weights.filter(|it: &Vec<_>| it.len() == cells.len());
        let (total, weights) = total
            .zip(weights)
            .ok_or_else(|| unexpected(head, "a total, and a weight for each cell"))?;
        let terms = weights.iter().zip(&cells).map(|(weight, cell)| format!("{weight}×{cell}"));
        let sentence = format!("{} = {total}", Vec::from_iter(terms).join(" + "));
        let step =
            |&(at, sum): &(usize, i64), digit| Some((at + 1, sum + i64::from(weights[at] * digit)));
        let end = (cells.len(), total.into());
        let rule = Rule::stepping(self.import.shape(), cells, (0, 0), step, |&it| it == end)?;
        Ok(rule.named(
            "weighted sum",
            if sentence.len() < Rule::LONGEST_SENTENCE { &sentence } else { "" },
        ))
    }

    pub(super) fn rarer_rule(&self, name: &str, arguments: &[&str]) -> Imported<Rule> {
        let set = |kind, list| Ok(Rule::Set { kind, cells: cells(list)? });
        let digits = |list: &str| {
            list.split('_').map(|it| self.import.digit(number(it)?)).collect::<Imported<_>>()
        };
        match (name, arguments) {
            ("ContainAtLeast", [list, rest @ ..]) => set(SetKind::Contains(digits(list)?), rest),
            ("ContainExact", [list, rest @ ..]) => {
                set(SetKind::ContainsExactly(digits(list)?), rest)
            }
            ("RellikCage", [total, rest @ ..]) => set(SetKind::Rellik(number(total)?), rest),
            ("Lunchbox", [total, rest @ ..]) => {
                Ok(Rule::Line { kind: LineKind::Lunchbox(number(total)?), cells: cells(rest)? })
            }
            ("SumLine", [total, rest @ ..]) => {
                let closed = rest.strip_suffix(&["LOOP"]);
                let mut cells = cells(closed.unwrap_or(rest))?;
                cells.extend(closed.and(cells.first().copied()));
                if is_loop(&cells) != closed.is_some() {
                    return Err(unknown("a \"SumLine\" whose two ends are one cell"));
                }
                Ok(Rule::Line { kind: LineKind::SumLine(number(total)?), cells })
            }
            ("EqualSum", _) => {
                let groups =
                    arguments.split(|&it| it == "-").map(cells).collect::<Imported<_>>()?;
                Ok(Rule::Groups { kind: GroupKind::EqualSums, groups })
            }
            ("SameValues", [count, rest @ ..]) => {
                let groups: usize = number(count)?;
                let size = rest
                    .len()
                    .checked_div(groups)
                    .filter(|&it| it > 0 && it * groups == rest.len());
                let size =
                    size.ok_or_else(|| unexpected(count, "a number of groups of one size"))?;
                let groups = rest.chunks(size).map(cells).collect::<Imported<_>>()?;
                Ok(Rule::Groups { kind: GroupKind::SameDigits, groups })
            }
            _ => match find(&SETS, name) {
                Some(kind) => set(kind, arguments),
                None => Err(unknown(quote(&[&[name], arguments].concat().join("~")))),
            },
        }
    }
}
