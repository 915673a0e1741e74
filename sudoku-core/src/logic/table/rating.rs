//! Numbers on the Sudoku Explainer scale, and the levels made of them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use thiserror::Error;

use crate::language::Message;
use crate::names::named_enum;

/// A difficulty on the Sudoku Explainer scale, in whole tenths from 0.0 to 20.0.
///
/// ```
/// use sudoku_core::{Difficulty, Rating};
///
/// let rating: Rating = "6.6".parse()?;
/// assert_eq!(rating.tenths(), 66);
/// assert_eq!(rating.difficulty(), Difficulty::Expert);
/// # Ok::<(), sudoku_core::ParseRatingError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

/// Text that is not a [`Rating`].
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{found:?} is not a rating; expected 0 to 20 with at most one decimal, such as 6.6")]
#[non_exhaustive]
pub struct ParseRatingError {
    /// The text that was given.
    pub found: String,
}

impl Rating {
    /// 0.0, the rating of a full grid.
    pub const MIN: Self = Self(0);

    /// 20.0, which the scale gives when none of its techniques applies.
    pub const MAX: Self = Self(200);

    /// `tenths` divided by ten, or [`MAX`](Self::MAX) if that is less.
    pub const fn from_tenths(tenths: u8) -> Self {
        if tenths > Self::MAX.0 { Self::MAX } else { Self(tenths) }
    }

    /// Ten times the rating.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// The level whose band holds this rating.
    pub fn difficulty(self) -> Difficulty {
        let level = Difficulty::ALL.iter().find(|level| level.ratings().contains(&self));
        level.copied().unwrap_or(Difficulty::Extreme)
    }

    pub(crate) const fn plus(self, tenths: usize) -> Self {
        Self::from_tenths(self.0 + tenths as u8)
    }
}

impl From<Rating> for f64 {
    fn from(rating: Rating) -> Self {
        Self::from(rating.0) / 10.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

impl fmt::Debug for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Rating {
    type Err = ParseRatingError;

    fn from_str(text: &str) -> Result<Self, ParseRatingError> {
        let (whole, tenth) = text.split_once('.').unwrap_or((text, "0"));
        let digits = format!("{whole}{tenth}");
        let plain = !whole.is_empty() && tenth.len() == 1 && !digits.starts_with('+');
        match digits.parse() {
            Ok(tenths) if plain && tenths <= Self::MAX.0 => Ok(Self(tenths)),
            _ => Err(ParseRatingError { found: text.to_owned() }),
        }
    }
}

named_enum! {
    /// A band of [`Rating`]s.
    #[derive(PartialOrd, Ord)]
    pub enum Difficulty: "difficulty" {
        /// Up to 1.5: hidden singles.
        Easy = "easy",
        /// Up to 2.5: naked singles, and patterns that place a digit at once.
        Medium = "medium",
        /// Up to 4.4: pencil marks, for intersections, subsets, fish and wings.
        Hard = "hard",
        /// Up to 7.5: uniqueness patterns, quads and chains.
        Expert = "expert",
        /// From 7.6: multiple and dynamic chains.
        Extreme = "extreme",
    }
}

impl Difficulty {
    /// Its name for a player, for any [`Language`](crate::Language).
    pub fn message(self) -> Message {
        Message::new(format!("level-{self}"))
    }

    /// The level's band. The bands leave no gaps.
    pub const fn ratings(self) -> RangeInclusive<Rating> {
        match self {
            Self::Easy => Rating::MIN..=Rating(15),
            Self::Medium => Rating(16)..=Rating(25),
            Self::Hard => Rating(26)..=Rating(44),
            Self::Expert => Rating(45)..=Rating(75),
            Self::Extreme => Rating(76)..=Rating::MAX,
        }
    }
}
