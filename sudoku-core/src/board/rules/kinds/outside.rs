//! Clues outside the board.

use crate::board::rules::definition::{Definition, ensure, ensure_between};
use crate::board::rules::own::{Machine, State};
use crate::board::rules::sequence::Sequence;
use crate::board::{Cell, Shape};
use crate::names::named_enum;

named_enum! {
    /// What a [`Rule::Outside`](crate::Rule::Outside) tells of its row or column.
    #[derive(PartialOrd, Ord)]
    pub enum OutsideKind: "outside clue" {
        /// The total between the lowest digit and the highest.
        Sandwich = "sandwich",
        /// The total of the first X cells, where X is the first digit.
        XSum = "x-sum",
        /// How many digits are higher than all before them.
        Skyscraper = "skyscraper",
        /// The digit in cell X, where X is the first digit.
        NumberedRoom = "numbered-room",
        /// The first digit that is lower than one before it.
        HiddenSkyscraper = "hidden-skyscraper",
    }
}

named_enum! {
    /// An edge of the board.
    #[derive(PartialOrd, Ord)]
    pub enum Edge: "edge" {
        /// Above a column.
        Top = "top",
        /// Below a column.
        Bottom = "bottom",
        /// Left of a row.
        Left = "left",
        /// Right of a row.
        Right = "right",
    }
}

named_enum! {
    /// A way along a diagonal.
    #[derive(PartialOrd, Ord)]
    pub enum Direction: "direction" {
        /// Towards the top left.
        UpLeft = "up-left",
        /// Towards the top right.
        UpRight = "up-right",
        /// Towards the bottom left.
        DownLeft = "down-left",
        /// Towards the bottom right.
        DownRight = "down-right",
    }
}

impl Edge {
    /// The change of row and of column that leads from it into the board.
    pub(crate) const fn inwards(self) -> (isize, isize) {
        match self {
            Self::Top => (1, 0),
            Self::Bottom => (-1, 0),
            Self::Left => (0, 1),
            Self::Right => (0, -1),
        }
    }
}

impl Direction {
    /// The change of row and of column.
    pub(crate) const fn step(self) -> (isize, isize) {
        match self {
            Self::UpLeft => (-1, -1),
            Self::UpRight => (-1, 1),
            Self::DownLeft => (1, -1),
            Self::DownRight => (1, 1),
        }
    }
}

pub fn clue(kind: OutsideKind, value: u16, index: u8, shape: Shape) -> Definition<'static> {
    let side = shape.side();
    let all = side * (side + 1) / 2;
    let between = |low, high| {
        Definition::new(kind.name()).number(value).fit(move |_| {
            ensure_between(1, side, "its row or column", usize::from(index) + 1)?;
            ensure_between(low, high, "its clue", value.into())
        })
    };
    match kind {
        OutsideKind::Sandwich => between(0, all - 1 - side)
            .compile(move |to, cells| to.read(cells, Sequence::Sandwich(value))),
        OutsideKind::XSum => {
            between(1, all).compile(move |to, cells| to.read(cells, Sequence::XSum(value)))
        }
        OutsideKind::Skyscraper => {
            between(1, side).compile(move |to, cells| to.read(cells, Sequence::Skyscraper(value)))
        }
        OutsideKind::NumberedRoom => between(1, side)
            .compile(move |to, cells| to.index(cells[0], cells.iter().copied(), value.into())),
        OutsideKind::HiddenSkyscraper => between(1, side).compile(move |to, cells| {
            to.read(cells, Sequence::Accepted(first_hidden(value.into(), side as u32).into()))
        }),
    }
}

/// Accepts the digits if `hidden` is the first that is lower than one before it. Until then a state
/// is the highest digit so far, and after that one last state takes anything.
fn first_hidden(hidden: u32, side: u32) -> Machine {
    let found = side + 1;
    let before = (0..=side).map(|highest| {
        let higher = (highest + 1..=side).filter(|&digit| digit != hidden).map(|it| (it, it));
        let moves = higher.chain((hidden < highest).then_some((found, hidden)));
        State::new(false, moves.map(|(next, digit)| (next, 1 << (digit - 1))))
    });
    Machine { states: before.chain([State::new(true, [(found, (1 << side) - 1)])]).collect() }
}

pub fn little_killer(total: u16, first: Cell, direction: Direction) -> Definition<'static> {
    Definition::new("little-killer")
        .number(total)
        .fit(move |shape| {
            let (down, right) = direction.step();
            let before = shape.step(first, (-down, -right));
            ensure(before.is_none(), "it must point into the board from an edge")
        })
        .compile(move |to, cells| to.sum(cells, &[], total))
}
