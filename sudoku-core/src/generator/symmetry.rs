//! Symmetries of the pattern of clues.

use crate::board::{Shape, Turn};
use crate::lists::sorted;
use crate::names::named_enum;

named_enum! {
    /// A symmetry of the places of the clues. The digits are not symmetric.
    #[derive(Default)]
    pub enum Symmetry: "symmetry" {
        /// No symmetry.
        #[default]
        None = "none",
        /// The same after a half turn.
        Rotational = "rotational" | "180",
        /// The same after a quarter turn.
        Quarter = "quarter" | "90",
        /// Mirrored about the horizontal axis: the top half and the bottom.
        Horizontal = "horizontal",
        /// Mirrored about the vertical axis: the left half and the right.
        Vertical = "vertical",
        /// Mirrored about the diagonal from the top left.
        Diagonal = "diagonal",
        /// Mirrored about the diagonal from the top right.
        AntiDiagonal = "anti-diagonal",
        /// All of these at once.
        Full = "full",
    }
}

/// Cells that are clues together or not at all, as places in reading order.
pub(super) type Orbit = Vec<usize>;

impl Symmetry {
    /// `None` if the board's own outline lacks the symmetry.
    pub(super) fn orbits(self, shape: Shape) -> Option<Vec<Orbit>> {
        let mut orbits = Vec::new();
        for (index, cell) in shape.cells().enumerate() {
            let images = self.turns().iter().map(|turn| shape.index_of(turn.of(cell, shape)?));
            let orbit = sorted(images.collect::<Option<Vec<_>>>()?.into_iter());
            orbits.extend((orbit[0] == index).then_some(orbit));
        }
        Some(orbits)
    }

    /// The turns and reflections that leave such a pattern as it is.
    pub(crate) const fn turns(self) -> &'static [Turn] {
        use Turn::*;
        match self {
            Self::None => &[Same],
            Self::Rotational => &[Same, Half],
            Self::Quarter => &[Same, Right, Half, Left],
            Self::Horizontal => &[Same, UpsideDown],
            Self::Vertical => &[Same, Mirrored],
            Self::Diagonal => &[Same, Transposed],
            Self::AntiDiagonal => &[Same, AntiTransposed],
            Self::Full => &Turn::ALL,
        }
    }
}

/// For each number of clues, whether whole orbits can add up to it.
pub(super) fn possible_counts(orbits: &[Orbit]) -> Vec<bool> {
    let mut possible = vec![true];
    for size in orbits.iter().map(Vec::len) {
        possible.resize(possible.len() + size, false);
        for count in (size..possible.len()).rev() {
            possible[count] |= possible[count - size];
        }
    }
    possible
}
