//! Symmetries of the pattern of clues.

use crate::board::{Cell, Shape};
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
    pub(super) fn orbits(self, shape: Shape) -> Vec<Orbit> {
        let last = shape.side() - 1;
        let orbit_led_by = |cell: Cell| {
            let (r, c) = (cell.row(), cell.column());
            let turns = [(r, c), (c, last - r), (last - r, last - c), (last - c, r)];
            let mirrors = [(last - r, c), (r, last - c), (c, r), (last - c, last - r)];
            let images = match self {
                Self::None => vec![(r, c)],
                Self::Rotational => vec![(r, c), turns[2]],
                Self::Quarter => turns.into(),
                Self::Horizontal => vec![(r, c), mirrors[0]],
                Self::Vertical => vec![(r, c), mirrors[1]],
                Self::Diagonal => vec![(r, c), mirrors[2]],
                Self::AntiDiagonal => vec![(r, c), mirrors[3]],
                Self::Full => [turns, mirrors].concat(),
            };
            let mut orbit: Orbit = images.iter().map(|(r, c)| r * shape.side() + c).collect();
            orbit.sort();
            orbit.dedup();
            (shape.cell_at(orbit[0]) == cell).then_some(orbit)
        };
        shape.cells().filter_map(orbit_led_by).collect()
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
