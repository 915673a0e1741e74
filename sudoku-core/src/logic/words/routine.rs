//! Many small steps in one line, and the marks that a hint leaves to write down.

use crate::board::{Cell, DigitSet};
use crate::language::{Join, Message, Value, message, subjects};
use crate::lists::sorted;
use crate::logic::steps::Step;

/// With more rules than this to pencil in, a player goes through all of them anyway.
const MOST_NAMED: usize = 12;

/// `pencil in what the cages at r1c1 and r2c3 allow; fill in r1c1=3, r1c2=4`.
pub(crate) fn routine(steps: &[Step]) -> Value {
    let rules = sorted(
        steps.iter().filter_map(|step| Some((step.rule.as_ref()?.anchor(), step.rule.as_ref()?))),
    );
    let marks = match rules.len() {
        0 => None,
        number @ ..=MOST_NAMED => {
            Some(message!("routine-marks", rules = subjects(rules.iter().map(|it| it.1)), number))
        }
        _ => Some(message!("routine-all-marks")),
    };
    let placed = steps.iter().flat_map(|step| &step.placements);
    let placed = Vec::from_iter(
        placed.map(|it| message!("routine-digit", cell = it.cell, digit = it.digit)),
    );
    let digits =
        (!placed.is_empty()).then(|| message!("routine-digits", digits = Join::Commas.of(placed)));
    Join::Clauses.of(marks.into_iter().chain(digits))
}

pub(crate) fn marks_to_write(marks: &[(Cell, DigitSet)]) -> Message {
    let each = |&(cell, digits): &(Cell, DigitSet)| {
        message!("cell-with", cell, digits = Join::Slashes.of(digits))
    };
    message!("marks-to-write", marks = Join::Commas.of(marks.iter().map(each)))
}
