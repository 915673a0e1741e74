//! Rules on a few cells that need not touch: cages, sums, arrows and the like.

use crate::board::rules::compile::once_each;
use crate::board::rules::condition::Test;
use crate::board::rules::definition::{
    Definition, ensure, ensure_between, ensure_digits, ensure_room,
};
use crate::board::rules::sequence::Sequence;
use crate::board::{Cell, Digit, DigitSet};

const LONGEST_PILL: usize = 4;

pub fn extra_region(cells: &[Cell]) -> Definition<'_> {
    Definition::new("extra-region", "digits do not repeat in a shaded region")
        .called("extra region")
        .fit(|shape| ensure_room(once_each(cells).len(), shape))
        .compile(|to, cells| to.region(cells))
}

pub fn cage(total: Option<u16>, cells: &[Cell]) -> Definition<'_> {
    let cage =
        Definition::new("cage", "digits in a dashed cage do not repeat, and add up to its total")
            .fit(|shape| ensure_room(once_each(cells).len(), shape))
            .compile(move |to, cells| {
                to.add(&once_each(cells), Test::Distinct);
                total.into_iter().for_each(|total| to.sum(cells, &[], total));
            });
    total.into_iter().fold(cage, Definition::number)
}

pub fn sum(total: u16, cells: &[Cell]) -> Definition<'_> {
    Definition::new("sum", "digits in a dotted outline add up to its total, and may repeat")
        .number(total)
        .fit(|_| ensure(!cells.is_empty(), "it has no cell"))
        .compile(move |to, cells| to.sum(cells, &[], total))
}

pub fn arrow<'a>(bulb: &'a [Cell], shaft: &'a [Cell]) -> Definition<'a> {
    let meaning = match bulb.len() {
        ..=1 => "digits on an arrow add up to the one in its circle",
        _ => "digits on an arrow add up to the number in its pill",
    };
    Definition::new("arrow", meaning)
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
    Definition::new("clone", "shaded cells with the same letter hold the same digit")
        .demand("they must be equal")
        .fit(|_| {
            ensure(!cells.is_empty(), "it has no cell")?;
            ensure(cells.len() == copy.len(), "its two lists of cells differ in length")
        })
        .compile(move |to, _| {
            to.pairs(cells.iter().zip(copy).map(|(&a, &b)| [a, b]), |a, b| a == b)
        })
}

pub fn quadruple(top_left: Cell, digits: &[Digit]) -> Definition<'_> {
    Definition::new("quadruple", "the digits in a circle appear in the four cells around it")
        .fit(move |shape| {
            let has_four = shape.step(top_left, (1, 1)).is_some();
            ensure(has_four, "its corner is on the edge of the board")?;
            ensure_between(1, 4, "the number of its digits", digits.len())?;
            ensure_digits(digits.iter().copied().collect(), shape)
        })
        .compile(|to, cells| to.read(cells, Sequence::Holds(digits.to_vec())))
}

pub fn one_of(digits: DigitSet) -> Definition<'static> {
    Definition::new("one-of", "a cell with small digits holds one of them")
        .called("given candidates")
        .demand("it is not among them")
        .fit(move |shape| ensure_digits(digits, shape))
        .compile(move |to, cells| to.add(cells, Test::OneOf(digits)))
}
