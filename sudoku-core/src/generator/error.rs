//! Why no puzzle was made.

use std::fmt::Display;
use std::ops::RangeInclusive;

use thiserror::Error;

use super::checks::{LARGEST_VARIANT, LONGEST, SHORTEST};
use super::{Level, Requirement, Symmetry, Variant};
use crate::board::{RuleError, Shape};
use crate::budget::GaveUp;
use crate::lists::and;
use crate::logic::{Difficulty, Minutes, Rating};

/// Why no puzzle was made. All but [`GaveUp`](Self::GaveUp) mean that none could be.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerateError {
    /// No puzzle has so few clues, or so many.
    #[error(
        "no {shape} puzzle has {} clues: one with a single solution has {}",
        span(asked),
        span(possible)
    )]
    ClueCount {
        /// The counts that were asked for.
        asked: RangeInclusive<usize>,
        /// The counts that are not ruled out.
        possible: RangeInclusive<usize>,
        /// The board.
        shape: Shape,
    },
    /// So full a grid cannot be minimal, or as hard as was asked.
    #[error(
        "no puzzle with {} clues is known to meet the rest of the request; the most is {most}",
        span(asked)
    )]
    TooManyClues {
        /// The counts that were asked for.
        asked: RangeInclusive<usize>,
        /// The highest count that is not ruled out.
        most: usize,
    },
    /// The symmetry's groups of cells cannot add up to the number of clues.
    #[error("{symmetry} symmetry does not allow {} clues on a {shape} board", span(asked))]
    SymmetryForbids {
        /// The counts that were asked for.
        asked: RangeInclusive<usize>,
        /// The symmetry.
        symmetry: Symmetry,
        /// The board.
        shape: Shape,
    },
    /// The board has no room for the techniques of the level.
    #[error("a {shape} puzzle cannot be {level}: no technique of that level applies at this size")]
    NoSuchLevel {
        /// The level.
        level: Level,
        /// The board.
        shape: Shape,
    },
    /// A rating was asked for on a board that has none.
    #[error("ratings are defined for 9x9 only; ask for a level on a {shape} board")]
    NotRated {
        /// The board.
        shape: Shape,
    },
    /// The scale has a gap there, no puzzle so hard is known, or the rating lies outside the level.
    #[error("no known {} is rated {}", puzzle_of(*level), span(asked))]
    NoSuchRating {
        /// The ratings that were asked for.
        asked: RangeInclusive<Rating>,
        /// The level.
        level: Level,
    },
    /// No solve path on this board ever uses the technique.
    #[error("the solve path of a {shape} puzzle never uses {requirement}")]
    NeverUsed {
        /// What was required.
        requirement: Requirement,
        /// The board.
        shape: Shape,
    },
    /// The technique is harder than the level or rating allows.
    #[error(
        "{requirement} is rated at least {}, but the puzzle may be at most {ceiling}",
        requirement.ratings().start()
    )]
    TooHard {
        /// What was required.
        requirement: Requirement,
        /// The highest rating that was allowed.
        ceiling: Rating,
    },
    /// The search stopped early.
    #[error("gave up on puzzle {index}: {reason}")]
    GaveUp {
        /// Which puzzle of the seed.
        index: u64,
        /// What stopped it.
        reason: GaveUp,
    },
    /// Only a jigsaw can have this shape.
    #[error("a {shape} board has no boxes, so only a jigsaw or no-boxes can be made on it")]
    NoBoxes {
        /// The board.
        shape: Shape,
    },
    /// The variant is laid out by the boxes, which the board or a jigsaw does without.
    #[error("{variant} needs boxes, and this puzzle has none")]
    NeedsBoxes {
        /// The variant.
        variant: Variant,
    },
    /// Variants are not made at this size.
    #[error("variants are made up to {LARGEST_VARIANT}x{LARGEST_VARIANT}, and not at {shape}")]
    VariantTooLarge {
        /// The board.
        shape: Shape,
    },
    /// The variants contradict each other, or need more room.
    #[error("no {shape} grid obeys {}", and(variants))]
    NoGrid {
        /// The variants.
        variants: Vec<Variant>,
        /// The board.
        shape: Shape,
    },
    /// A rating was asked of a variant.
    #[error("ratings are defined for classic puzzles only; ask a variant for a level or an effort")]
    VariantNotRated,
    /// No solve path of these variants ever uses the technique.
    #[error("the solve path of such a variant never uses {requirement}")]
    NotOfVariant {
        /// What was required.
        requirement: Requirement,
    },
    /// None of the allowed techniques is a single.
    #[error("the techniques must include a single, such as hidden-single-box, to place the digits")]
    NoSingles,
    /// The allowed techniques are all below the level or rating.
    #[error("the techniques are all too easy for a puzzle that is rated as {level}")]
    TechniquesTooEasy {
        /// The level of the lowest rating that was asked for.
        level: Difficulty,
    },
    /// Something is required that is not allowed.
    #[error("{requirement} is required, but is not among the techniques")]
    NotAllowed {
        /// What was required.
        requirement: Requirement,
    },
    /// No puzzle has its clues on the mask, or the rest of the request rules that out.
    #[error("the mask cannot work: {reason}")]
    #[non_exhaustive]
    BadMask {
        /// Why, in words.
        reason: String,
    },
    /// The fixed rules do not fit the board, or the variants.
    #[error(transparent)]
    Rules(#[from] RuleError),
    /// The fixed rules contradict each other, or the variants.
    #[error("no {shape} grid obeys these rules")]
    #[non_exhaustive]
    NoGridForRules {
        /// The board.
        shape: Shape,
    },
    /// The overlapping grids do not fit a canvas, or the rest of the request.
    #[error("the grids cannot overlap so: {reason}")]
    #[non_exhaustive]
    BadGrids {
        /// Why, in words.
        reason: String,
    },
    /// The board's own outline lacks the symmetry.
    #[error("a {shape} board does not have {symmetry} symmetry")]
    #[non_exhaustive]
    NotSymmetric {
        /// The symmetry.
        symmetry: Symmetry,
        /// The board.
        shape: Shape,
    },
    /// There are more symbols than digits, or fewer.
    #[error("{symbols} has {} symbols, and a {shape} board has {}", symbols.chars().count(), shape.side())]
    #[non_exhaustive]
    WrongSymbols {
        /// The symbols.
        symbols: String,
        /// The board.
        shape: Shape,
    },
    /// The board is too small for such a puzzle to need the techniques of the level.
    #[error(
        "a {shape} {} is not made {level}: so small a board hardly ever needs such steps",
        kind_of(variants)
    )]
    #[non_exhaustive]
    NotOffered {
        /// The level.
        level: Level,
        /// The variants.
        variants: Vec<Variant>,
        /// The board.
        shape: Shape,
    },
    /// The variant's cages, regions or lines are not laid out with the symmetry.
    #[error("{variant} is not made with {symmetry} symmetry at {shape}")]
    #[non_exhaustive]
    NoSymmetricLayout {
        /// The variant.
        variant: Variant,
        /// The symmetry.
        symmetry: Symmetry,
        /// The board.
        shape: Shape,
    },
    /// A time was asked of a puzzle for which none is known.
    #[error("minutes are known for classic 9x9 puzzles only; ask others for a level or an effort")]
    NotTimed,
    /// No puzzle is so quick, or so slow.
    #[error(
        "no puzzle is made that takes {} minutes; they take {SHORTEST} to {LONGEST}",
        span(asked)
    )]
    #[non_exhaustive]
    NoSuchTime {
        /// The times that were asked for.
        asked: RangeInclusive<Minutes>,
    },
    /// A position for practice was asked for, and no step was required.
    #[error("practice needs a technique or a pattern that is required")]
    NothingToPractise,
    /// A word was asked for under rules that need the digits' values.
    #[error("a word's letters have no values, and these rules need them")]
    NoWord,
}

/// Why the search for a puzzle ended without one.
pub(super) enum Stop {
    GaveUp(GaveUp),
    NoGrid,
}

impl From<GaveUp> for Stop {
    fn from(reason: GaveUp) -> Self {
        Self::GaveUp(reason)
    }
}

fn kind_of(variants: &[Variant]) -> String {
    format!("{} puzzle", and(variants)).trim_start().to_owned()
}

fn puzzle_of(level: Level) -> String {
    if level == Level::Any { "puzzle".into() } else { format!("{level} puzzle") }
}

fn span<T: Display + PartialEq>(range: &RangeInclusive<T>) -> String {
    match (range.start(), range.end()) {
        (start, end) if start == end => start.to_string(),
        (start, end) => format!("{start} to {end}"),
    }
}
