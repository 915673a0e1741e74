//! The parts of a step, each with its role.

use crate::board::{Candidate, Cell, Digit, DigitSet, House, Rule};
use crate::names::named_enum;

named_enum! {
    /// What a [`Group`] does in its step.
    #[derive(PartialOrd, Ord)]
    pub enum Role: "role" {
        /// A digit's places in a house, which has to hold it. Fins are listed apart.
        Base = "base",
        /// A house in which candidates of the bases lie.
        Cover = "cover",
        /// Candidates of a fish's bases that its covers do not account for.
        Fin = "fin",
        /// Where the cases part: a wing's pivot, a stem, an intersection, an assumption, or the
        /// circle that an arrow adds up to.
        Pivot = "pivot",
        /// A cell that a pivot sees.
        Wing = "wing",
        /// Cells that share a few digits: a subset, an almost locked set, a rectangle or loop.
        /// Also those of a cage or another rule.
        Set = "set",
        /// Candidates that are all true or all false. Colours come in opposite pairs.
        Colour = "colour",
        /// The candidates that keep a pattern from having two solutions.
        Extra = "extra",
        /// Candidates that a chain takes to be false.
        Off = "off",
        /// Candidates that a chain takes to be true; in an alternating chain, one of them is.
        On = "on",
        /// Cells in some houses that the cages or regions within them leave over.
        Innie = "innie",
        /// Cells by which cages or regions stick out of some houses.
        Outie = "outie",
    }
}

/// One part of a [`Step`](crate::Step).
///
/// An alternating chain has an [`Off`](Role::Off) and an [`On`](Role::On) group for each strong
/// link, in order, after a [`Set`](Role::Set) if the link is within an almost locked set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// What it does.
    pub role: Role,
    /// The house in which it does that, if one matters.
    pub house: Option<House>,
    /// In an alternating chain, the variant rule by which it follows from the group before, if no
    /// cell, house or peer is the reason.
    pub rule: Option<Rule>,
    /// Its cells, in reading order.
    pub cells: Vec<Cell>,
    /// Its candidates, in reading order. The filled corners of an avoidable rectangle have none,
    /// and a filled cell of a variant's rule has its digit.
    pub candidates: Vec<Candidate>,
}

impl Group {
    pub(crate) fn digits(&self) -> DigitSet {
        self.candidates.iter().map(|it| it.digit).collect()
    }

    /// For a group that has only one.
    pub(crate) fn digit(&self) -> Digit {
        self.candidates[0].digit
    }
}
