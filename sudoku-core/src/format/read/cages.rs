//! Telling the cages of a killer in the many layouts that are not read.
//!
//! No layout is parsed. What they share is that the totals add up to those of all the houses.

use super::grid::row::Row;
use super::line::search;
use super::token::{AROUND, words};
use crate::board::Cell;
use crate::format::lines::{Line, Lines, Pending};

/// What the digits of a 6x6 and a 9x9 board add up to.
const GRAND_TOTALS: [u32; 2] = [126, 405];

/// No list has more entries than there are cells.
const MOST_ENTRIES: usize = 81;

/// What the entries of a list add up to. An entry may be a cage, with its total in any of several
/// places, so there is a sum for each place.
#[derive(Clone, Copy, Default)]
struct Tally {
    /// The sum of all numbers, as in a grid of totals, and then of each entry's first, second and last.
    sums: [Sum; 4],
    /// How many entries name their cells, as in `15: r1c1 r1c2`.
    with_named_cells: usize,
    entries: usize,
}

#[derive(Clone, Copy, Default)]
struct Sum {
    total: u32,
    /// How many of its numbers are too high for a digit.
    high: usize,
}

impl Tally {
    fn add(&mut self, entry: &str) {
        let numbers = || numbers(entry).map(|it| it.parse().unwrap_or(0));
        let picks = [numbers().next(), numbers().nth(1), numbers().last()];
        numbers().for_each(|number| self.sums[0].add(number));
        self.sums[1..].iter_mut().zip(picks).for_each(|(sum, it)| sum.add(it.unwrap_or(0)));
        self.with_named_cells += usize::from(names_a_cage(entry));
        self.entries += 1;
    }

    fn is_of_cages(&self) -> bool {
        let is_grand = |sum: &Sum| GRAND_TOTALS.contains(&sum.total) && sum.high >= 4;
        self.sums.iter().any(is_grand) || self.with_named_cells >= self.entries.max(2)
    }
}

impl Sum {
    fn add(&mut self, number: u16) {
        self.total = self.total.saturating_add(number.into());
        self.high += usize::from(number > 9);
    }
}

/// The lines after the list of cages that starts at `first`, if one does.
pub fn end_of_list(first: Line<'_>) -> Result<Option<Lines<'_>>, Pending> {
    let (mut ahead, mut end) = (first.onward, first.onward);
    ahead.next()?;
    if is_bracketed_list(first.text) {
        return Ok(Some(ahead));
    }
    // The first line may be a heading, which counts the cages.
    let (mut whole, mut body) = (Tally::default(), Tally::default());
    let (mut next, mut is_double_spaced) = (Some(first), false);
    while let Some(line) = next.filter(|&line| is_entry(line) && whole.entries <= MOST_ENTRIES) {
        if whole.entries > 0 {
            body.add(line.text);
        }
        whole.add(line.text);
        end = ahead;
        next = ahead.next()?;
        let is_gap = next.is_some_and(|line| line.text.trim().is_empty());
        is_double_spaced = is_gap && (is_double_spaced || whole.entries == 1);
        if is_double_spaced {
            next = ahead.next()?;
        }
    }
    Ok((whole.is_of_cages() || body.is_of_cages()).then_some(end))
}

/// Whether `text` has a list of cages in brackets, as JSON or a program would write it.
pub fn is_bracketed_list(text: &str) -> bool {
    let Some(start) = text.find(['[', '{']).filter(|_| (100..1 << 16).contains(&text.len())) else {
        return false;
    };
    let (mut tally, mut depth) = (Tally::default(), 0);
    let ends_entry = |character| {
        match character {
            '[' | '{' | '(' => depth += 1,
            ']' | '}' | ')' => depth -= 1,
            _ => {}
        }
        character == ',' && depth == 0
    };
    text[start + 1..].split(ends_entry).take(MOST_ENTRIES + 1).for_each(|entry| tally.add(entry));
    tally.entries <= MOST_ENTRIES && tally.is_of_cages()
}

/// Whether a line may be part of a list: small numbers and few words. No puzzle on one line is,
/// since that must not wait for the next.
fn is_entry(line: Line<'_>) -> bool {
    let text = line.text.trim();
    let is_word = |word: &&str| word.chars().filter(|it| it.is_alphabetic()).count() > 2;
    (1..400).contains(&text.len())
        && !text.contains('.')
        && (numbers(text).next().is_some() || text.starts_with(['+', '|', '^', '<', '>']))
        && numbers(text).all(|number| number.len() <= 2)
        && numbers(text).count() < 36
        && words(text, AROUND).filter(is_word).count() <= 3
        && !words(text, AROUND).any(search::is_long_run)
        && !Row::cut(line, text).is_some_and(|row| row.may_be_small_puzzle())
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_ascii_digit()).filter(|number| !number.is_empty())
}

/// Whether `entry` is one number and several cells such as `r1c2`, and no step of a solution.
fn names_a_cage(entry: &str) -> bool {
    let parts = || entry.split(|it: char| !it.is_alphanumeric()).filter(|part| !part.is_empty());
    let cells = parts().filter(|part| part.parse::<Cell>().is_ok()).count();
    let is_total = |part: &&str| part.parse::<u8>().is_ok();
    let is_label = |part: &&str| ["cage", "sum", "total", "cells"].contains(&&*part.to_lowercase());
    cells > 1
        && parts().filter(is_total).count() == 1
        && parts().filter(is_label).count() + cells + 1 == parts().count()
        && !entry.contains(['<', '!'])
}
