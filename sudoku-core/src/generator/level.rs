//! What a puzzle of each level is like.

use std::ops::RangeInclusive;

use crate::board::Shape;
use crate::logic::{Difficulty, Rating};
use crate::names::named_enum;

named_enum! {
    /// What to ask a [`Generator`](crate::Generator) for: a [`Difficulty`], or one of two levels
    /// that no rating gives. The clue counts are for 9x9, and scale with the board.
    pub enum Level: "level" {
        /// Two blank cells, for trying the end of a game. It rates as easy.
        Debug = "debug",
        /// Rated easy, with 36 to 40 clues.
        Easy = "easy",
        /// Rated medium, with 30 to 35 clues.
        Medium = "medium",
        /// Rated hard, with at most 29 clues.
        Hard = "hard",
        /// Rated expert, with at most 29 clues.
        Expert = "expert",
        /// Rated extreme, with at most 29 clues.
        Extreme = "extreme",
        /// Whatever comes, with as few clues as the dig reaches.
        Any = "any",
    }
}

impl From<Difficulty> for Level {
    fn from(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self::Easy,
            Difficulty::Medium => Self::Medium,
            Difficulty::Hard => Self::Hard,
            Difficulty::Expert => Self::Expert,
            Difficulty::Extreme => Self::Extreme,
        }
    }
}

impl Level {
    pub(super) const fn ratings(self) -> RangeInclusive<Rating> {
        match self {
            Self::Debug | Self::Easy => Difficulty::Easy.ratings(),
            Self::Medium => Difficulty::Medium.ratings(),
            Self::Hard => Difficulty::Hard.ratings(),
            Self::Expert => Difficulty::Expert.ratings(),
            Self::Extreme => Difficulty::Extreme.ratings(),
            Self::Any => Rating::MIN..=Rating::MAX,
        }
    }

    /// The clue counts at which to stop digging; none to dig as far as can be.
    pub(super) fn stops(self, shape: Shape) -> Option<RangeInclusive<usize>> {
        match self {
            Self::Debug => Some(shape.cell_count() - 2..=shape.cell_count() - 2),
            Self::Easy => Some(scaled(36, shape)..=scaled(40, shape)),
            // With any clues to spare, a small board hardly ever needs more than hidden singles.
            Self::Medium if shape.side() >= 8 => Some(scaled(30, shape)..=scaled(35, shape)),
            _ => None,
        }
    }

    /// The clue counts that a puzzle must have. Off 9x9 a dig may end short of its stop, since how
    /// far it can go depends much on the shape of the boxes.
    pub(super) fn clues(self, shape: Shape) -> RangeInclusive<usize> {
        match self.stops(shape) {
            Some(stops) if shape == Shape::CLASSIC || self == Self::Debug => stops,
            None if shape == Shape::CLASSIC && self != Self::Any => 0..=29,
            _ => 0..=shape.cell_count() - 1,
        }
    }
}

/// The clue count that is as far toward a minimal puzzle as `classic` is on 9x9.
fn scaled(classic: usize, shape: Shape) -> usize {
    // Of each 10,000 cells, about this many are blank in a minimal puzzle: 70% on 9x9, 55% on 25x25.
    let most_blank = |side: usize| 7750 - 88 * side;
    let blanks = (81 - classic) * most_blank(shape.side()) * shape.cell_count() / most_blank(9);
    shape.cell_count() - (blanks + 40) / 81
}
