//! Short ways to say what a cell can hold, and what some cells can add up to.

use std::collections::BTreeSet;

use crate::bits::ones;
use crate::board::{Candidate, Cell, DigitSet};
use crate::language::{Join, Message, Value, and, message, or};
use crate::lists::sorted;
use crate::logic::engine::{count, is_several};
use crate::logic::variant::{Goal, RuleUse};
use crate::logic::words::phrases::{digits, gathered, losses};

pub(super) type Totals = BTreeSet<i32>;

/// A longer list of combinations or cases is no quicker to check than to work out.
pub(super) const MOST_LISTED: usize = 8;

/// `4`, `4 or 7`, or `1/4/7`.
pub(super) fn options(mask: u32) -> Value {
    if count(mask) <= 2 { or(digits(mask)) } else { Join::Slashes.of(digits(mask)) }
}

/// `1+2+5 or 1+3+4`.
pub(super) fn ways(sets: &[u32]) -> Value {
    let mut sets = sets.to_vec();
    sets.sort_by_key(|&set| Vec::from_iter(ones(set)));
    or(sets.into_iter().map(|set| Join::Plus.of(digits(set))))
}

/// `3 to 7, 9 or 10`.
pub(super) fn spans(totals: &Totals) -> Value {
    let totals = Vec::from_iter(totals.iter().copied());
    or(totals.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match *run {
        [from, _, .., to] => vec![message!("span", from, to).into()],
        _ => run.iter().map(|&total| Value::from(total)).collect(),
    }))
}

/// `1 to 4`, for digits that make a run.
pub(super) fn digit_span(mask: u32) -> Value {
    match Vec::from_iter(digits(mask))[..] {
        [from, .., to] => message!("span", from, to).into(),
        ref only => and(only.iter().copied()),
    }
}

pub(super) const fn lowest(mask: u32) -> i32 {
    mask.trailing_zeros() as i32 + 1
}

pub(super) const fn highest(mask: u32) -> i32 {
    32 - mask.leading_zeros() as i32
}

/// `3 to 9 from r1c1; 2 from r1c2`, or digit by digit where that is shorter.
pub(super) fn brief_removals(removed: &[Candidate]) -> Value {
    let cells = removed.chunk_by(|a, b| a.cell == b.cell);
    let by_cell = gathered(
        cells.map(|all| (DigitSet::from_iter(all.iter().map(|it| it.digit)), all[0].cell)),
    );
    let shorter = std::cmp::min_by_key(by_cell, losses(removed), |lots| {
        lots.iter().map(|it| it.1.len() + 2).sum::<usize>()
    });
    Join::Clauses.of(shorter.into_iter().map(|(digits, cells)| {
        let digits = Vec::from_iter(digits);
        let runs = digits.chunk_by(|a, b| a.index() + 1 == b.index()).flat_map(|run| match *run {
            [from, _, _, .., to] => vec![message!("span", from, to).into()],
            _ => run.iter().map(|&digit| Value::from(digit)).collect(),
        });
        message!("loss", digits = and(runs), cells = and(cells))
    }))
}

impl RuleUse {
    pub(super) fn slots(&self) -> std::ops::Range<usize> {
        0..self.cells.len()
    }

    pub(super) fn cells_at(&self, slots: impl IntoIterator<Item = usize>) -> Vec<Cell> {
        sorted(slots.into_iter().map(|slot| self.cells[slot]))
    }

    /// That each of `cells` holds one of `mask`, or none of the rest if that is shorter.
    pub(super) fn fact(&self, cells: &[Cell], mask: u32) -> Message {
        match count(mask) > count(self.all & !mask) + 1 {
            true => message!("is-not", cells = and(cells), digits = options(self.all & !mask)),
            false => message!("each-is", cells = and(cells), digits = options(mask)),
        }
    }

    /// The candidates of the blank cells that matter, if any do.
    pub(super) fn premises(&self) -> Option<Message> {
        self.facts(self.slots().filter(|&slot| is_several(self.given[slot])))
    }

    /// The same for `slots`, filled or not.
    pub(super) fn facts(&self, slots: impl Iterator<Item = usize>) -> Option<Message> {
        let narrowed = slots.filter(|&slot| self.given[slot] != self.all);
        let lots = gathered(narrowed.map(|slot| (self.given[slot], slot)));
        let facts =
            Vec::from_iter(lots.into_iter().map(|it| self.fact(&self.cells_at(it.1), it.0)));
        (!facts.is_empty()).then(|| message!("sentence", clause = Join::Clauses.of(facts)))
    }

    pub(super) fn one_of_witness(&self, allowed: u32) -> Vec<Message> {
        let broken = self.slots().find(|&slot| self.given[slot] & allowed == 0);
        let broken = broken.filter(|_| self.goal == Goal::Fail);
        Vec::from_iter(
            broken.map(|it| message!("but", fact = self.fact(&[self.cells[it]], self.given[it]))),
        )
    }
}
