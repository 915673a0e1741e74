//! High and low on a whisper line.

use super::facts::digit_span;
use crate::board::{Cell, DigitSet};
use crate::language::{Message, and, message};
use crate::logic::engine::count;
use crate::logic::steps::Role;
use crate::logic::variant::{Halves, gap_of};
use crate::logic::words::phrases::Words;

const NAMES: [&str; 2] = ["low", "high"];

pub(super) fn take_turns(Halves([low, high]): Halves) -> Message {
    message!("whisper-turns", low = digit_span(low), high = digit_span(high))
}

pub(super) fn are_in(half: usize, cells: &[Cell]) -> Message {
    message!("whisper-half", cells = and(cells), half = NAMES[half])
}

impl Words<'_> {
    pub(super) fn one_partner(&self) -> Vec<Message> {
        let (Some(rule), [own, before, after]) = (&self.step.rule, &self.step.groups[..]) else {
            return Vec::new();
        };
        let (gap, beside) = (gap_of(rule).unwrap_or(0), before.digits() | after.digits());
        let needs = own.digits().into_iter().map(|digit| {
            let fits = beside.iter().filter(|it| it.index().abs_diff(digit.index()) >= gap);
            message!("whisper-needs", digit, partner = and(DigitSet::from_iter(fits)))
        });
        let (cell, neighbours) = (own.cells[0], and([before.cells[0], after.cells[0]]));
        let meaning = message!("sentence", clause = rule.meaning(self.step.shape));
        vec![meaning, message!("whisper-one-partner", cell, neighbours, needs = and(needs))]
    }

    pub(super) fn crowd(&self, half: usize) -> Vec<Message> {
        let (step, all) = (self.step, self.step.shape.digits().bits());
        let Some(halves) = step.rule.as_ref().and_then(|rule| Halves::of(rule, all)) else {
            return Vec::new();
        };
        let others =
            self.groups(Role::Set).map(|it| message!("sentence", clause = are_in(half, &it.cells)));
        let crowd = message!(
            "whisper-crowd",
            cells = and(&step.groups[0].cells),
            half = NAMES[half],
            house = step.houses[0],
            number = step.cells.len(),
            room = count(halves.0[half]),
        );
        [take_turns(halves)].into_iter().chain(others).chain([crowd]).collect()
    }
}
