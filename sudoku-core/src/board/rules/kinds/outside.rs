//! Clues outside the board.

use std::borrow::Cow;

use crate::board::rules::definition::{Definition, ensure, ensure_between};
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
    let between = |low, high, meaning: Cow<'static, str>| {
        Definition::new(kind.name(), meaning)
            .number(value)
            .suffixed(" clue")
            .total("the digits for ", " add up to")
            .fit(move |_| {
                ensure_between(1, side, "its row or column", usize::from(index) + 1)?;
                ensure_between(low, high, "its clue", value.into())
            })
    };
    match kind {
        OutsideKind::Sandwich => {
            let meaning = format!("a clue outside is the total of the digits between 1 and {side}");
            between(0, all - 1 - side, meaning.into())
                .compile(move |to, cells| to.read(cells, Sequence::Sandwich(value)))
        }
        OutsideKind::XSum => {
            let meaning = "a circled clue is the total of the first X digits, X being the first";
            between(1, all, meaning.into())
                .compile(move |to, cells| to.read(cells, Sequence::XSum(value)))
        }
        OutsideKind::Skyscraper => {
            let meaning =
                "a clue in a square counts the digits that are higher than all before them";
            between(1, side, meaning.into())
                .total("", " sees")
                .compile(move |to, cells| to.read(cells, Sequence::Skyscraper(value)))
        }
        OutsideKind::NumberedRoom => {
            let meaning = "a clue in a diamond is the digit in cell X, X being the first digit";
            between(1, side, meaning.into())
                .demand("the first digit tells where the clue's digit is")
                .compile(move |to, cells| to.index(cells[0], cells.iter().copied(), value.into()))
        }
    }
}

pub fn little_killer(total: u16, first: Cell, direction: Direction) -> Definition<'static> {
    let meaning = "a clue with an arrow is the total of its diagonal, where digits may repeat";
    Definition::new("little-killer", meaning)
        .number(total)
        .called("little killer")
        .fit(move |shape| {
            let (down, right) = direction.step();
            let before = shape.step(first, (-down, -right));
            ensure(before.is_none(), "it must point into the board from an edge")
        })
        .compile(move |to, cells| to.sum(cells, &[], total))
}
