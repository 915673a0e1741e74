//! Cages, and other rules on a few cells that need not touch: sums, arrows, clones and the like.

use crate::board::rules::compile::once_each;
use crate::board::rules::condition::Test;
use crate::board::rules::definition::{
    Definition, ensure, ensure_between, ensure_digits, ensure_room,
};
use crate::board::rules::sequence::Sequence;
use crate::board::{Cell, Digit, DigitSet};

const LONGEST_PILL: usize = 4;

pub fn extra_region(cells: &[Cell]) -> Definition<'_> {
    Definition::new("extra-region")
        .fit(|shape| ensure_room(once_each(cells).len(), shape))
        .compile(|to, cells| to.region(cells))
}

pub fn cage(total: Option<u16>, cells: &[Cell]) -> Definition<'_> {
    let cage = Definition::new("cage")
        .fit(|shape| ensure_room(once_each(cells).len(), shape))
        .compile(move |to, cells| {
            to.add(&once_each(cells), Test::Distinct);
            if let Some(total) = total {
                to.sum(cells, &[], total);
            }
        });
    Definition { number: total, ..cage }
}

pub fn sum(total: u16, cells: &[Cell]) -> Definition<'_> {
    Definition::new("sum")
        .number(total)
        .fit(|_| ensure(!cells.is_empty(), "it has no cell"))
        .compile(move |to, cells| to.sum(cells, &[], total))
}

pub fn arrow<'a>(bulb: &'a [Cell], shaft: &'a [Cell]) -> Definition<'a> {
    Definition::new("arrow")
        .fit(|_| {
            ensure_between(1, LONGEST_PILL, "the number of cells in its bulb", bulb.len())?;
            ensure(!shaft.is_empty(), "its shaft has no cell")
        })
        .compile(|to, cells| {
            let places = (0..bulb.len() as u32).rev().map(|power| -(10_i32.pow(power)));
            let weights = places.chain(shaft.iter().map(|_| 1)).collect();
            to.add(cells, Test::Sum { weights, total: 0 });
        })
}

pub fn clone<'a>(cells: &'a [Cell], copy: &'a [Cell]) -> Definition<'a> {
    Definition::new("clone")
        .fit(|_| {
            ensure(!cells.is_empty(), "it has no cell")?;
            ensure(cells.len() == copy.len(), "its two lists of cells differ in length")
        })
        .compile(move |to, _| {
            to.pairs(cells.iter().zip(copy).map(|(&a, &b)| [a, b]), |a, b| a == b)
        })
}

pub fn quadruple(top_left: Cell, digits: &[Digit]) -> Definition<'_> {
    Definition::new("quadruple")
        .fit(move |shape| {
            let has_four = shape.step(top_left, (1, 1)).is_some();
            ensure(has_four, "its corner is on the edge of the board")?;
            ensure_between(1, 4, "the number of its digits", digits.len())?;
            ensure_digits(digits.iter().copied().collect(), shape)
        })
        .compile(|to, cells| to.read(cells, Sequence::Holds(digits.to_vec())))
}

pub fn one_of(digits: DigitSet) -> Definition<'static> {
    Definition::new("one-of")
        .fit(move |shape| ensure_digits(digits, shape))
        .compile(move |to, cells| to.add(cells, Test::OneOf(digits)))
}
