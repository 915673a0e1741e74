//! All that is particular to one rule: its name, its look, its limits and its conditions.
//! Its words are in the catalogues.

use std::borrow::Cow;

use super::compile::{Compiler, once_each};
use crate::board::{Cell, DigitSet, Shape};

/// Why a rule makes no sense on a board, if it does not.
pub(super) type FitCheck = Result<(), String>;

/// Takes the rule's cells, as `Rule::cells` gives them.
type Compile<'a> = Box<dyn Fn(&mut Compiler, &[Cell]) + 'a>;

pub(crate) struct Definition<'a> {
    /// How its text starts.
    pub(super) name: &'static str,
    /// The number that follows the name there.
    pub number: Option<u16>,
    /// The colour of a line, and the letter on it or in a marked cell.
    #[cfg_attr(not(any(feature = "draw", feature = "links")), expect(dead_code))]
    pub color: [u8; 3],
    #[cfg_attr(not(any(feature = "draw", feature = "links")), expect(dead_code))]
    pub letter: Cow<'static, str>,
    /// Whether a line would say something else from its other end.
    pub(super) is_directed: bool,
    pub(super) fit: Box<dyn Fn(Shape) -> FitCheck + 'a>,
    pub(super) compile: Compile<'a>,
}

impl<'a> Definition<'a> {
    /// A rule that fits any board, and has no conditions.
    pub(super) fn new(name: &'static str) -> Self {
        Self {
            name,
            number: None,
            color: [200; 3],
            letter: "".into(),
            is_directed: false,
            fit: Box::new(|_| Ok(())),
            compile: Box::new(|_, _| {}),
        }
    }

    pub(super) fn number(self, number: impl Into<u16>) -> Self {
        Self { number: Some(number.into()), ..self }
    }

    pub(super) fn letter(self, letter: impl Into<Cow<'static, str>>) -> Self {
        Self { letter: letter.into(), ..self }
    }

    pub(super) fn color(self, color: [u8; 3]) -> Self {
        Self { color, ..self }
    }

    pub(super) fn directed(self) -> Self {
        Self { is_directed: true, ..self }
    }

    pub(super) fn fit(self, fit: impl Fn(Shape) -> FitCheck + 'a) -> Self {
        Self { fit: Box::new(fit), ..self }
    }

    pub(super) fn compile(self, compile: impl Fn(&mut Compiler, &[Cell]) + 'a) -> Self {
        Self { compile: Box::new(compile), ..self }
    }
}

pub(super) fn ensure(holds: bool, otherwise: &str) -> FitCheck {
    if holds { Ok(()) } else { Err(otherwise.to_owned()) }
}

pub(super) fn ensure_between(low: usize, high: usize, what: &str, number: usize) -> FitCheck {
    if (low..=high).contains(&number) {
        return Ok(());
    }
    Err(format!("{what} must be from {low} to {high}, not {number}"))
}

/// For cells whose digits are distinct.
pub(super) fn ensure_room(cells: usize, shape: Shape) -> FitCheck {
    ensure_between(1, shape.side(), "the number of its cells", cells)
}

pub(super) fn ensure_digits(digits: DigitSet, shape: Shape) -> FitCheck {
    ensure(!digits.is_empty(), "it lists no digit")?;
    ensure((digits - shape.digits()).is_empty(), "it lists a digit that is too high")
}

pub(super) fn ensure_boxes(shape: Shape) -> FitCheck {
    ensure(shape.has_boxes(), "it needs a size that can be divided into boxes")
}

pub(super) fn ensure_no_repeat(cells: &[Cell]) -> FitCheck {
    ensure(once_each(cells).len() == cells.len(), "it lists a cell twice")
}

pub(super) fn ensure_thirds(shape: Shape) -> FitCheck {
    ensure(shape.side().is_multiple_of(3), "the digits do not make three thirds")
}
