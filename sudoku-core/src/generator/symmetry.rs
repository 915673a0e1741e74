//! Symmetries of the pattern of clues.

use std::collections::BTreeMap;

use crate::board::{Cell, OutsideKind, Rule, Shape, Turn};
use crate::lists::sorted;
use crate::names::named_enum;

named_enum! {
    /// A symmetry of the places of the clues: givens, cages, regions, lines and other marks. Their
    /// digits and totals are not symmetric.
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

    /// For each of its turns, where each cell goes. The board must have the symmetry.
    pub(super) fn images(self, shape: Shape) -> Vec<Vec<usize>> {
        let image =
            |turn: Turn| shape.cells().filter_map(move |it| shape.index_of(turn.of(it, shape)?));
        self.turns().iter().map(|&turn| image(turn).collect()).collect()
    }

    /// `rules` in *lots*: a lot is a rule together with its images under the symmetry. It is `None`
    /// if there is no rule where an image should be.
    pub(super) fn orbits_of_rules(self, rules: &[Rule], shape: Shape) -> Vec<Option<Vec<Rule>>> {
        if self == Self::None {
            return rules.iter().map(|rule| Some(vec![rule.clone()])).collect();
        }
        let mut at_place = BTreeMap::<_, Vec<Rule>>::new();
        for rule in rules {
            at_place.entry(place(rule, Turn::Same, shape)).or_default().push(rule.clone());
        }
        let mut orbits = Vec::new();
        while let Some(rule) = at_place.values().next().map(|rules| rules[0].clone()) {
            let places = sorted(self.turns().iter().map(|&turn| place(&rule, turn, shape)));
            let lots = Vec::from_iter(places.iter().map(|place| at_place.remove(place)));
            orbits.push(lots.into_iter().collect::<Option<Vec<_>>>().map(|it| it.concat()));
        }
        orbits
    }

    /// The turns and reflections that leave such a pattern as it is.
    pub(super) const fn turns(self) -> &'static [Turn] {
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

/// Where `rule` lies after `turn`: its cells, and the first if it matters from which edge they are read.
pub(super) fn place(rule: &Rule, turn: Turn, shape: Shape) -> (Vec<Option<Cell>>, Option<Cell>) {
    let cells = Vec::from_iter(rule.cells(shape).into_iter().map(|cell| turn.of(cell, shape)));
    let is_directed = matches!(rule, Rule::Outside { kind, .. } if *kind != OutsideKind::Sandwich);
    let first = cells.first().copied().flatten().filter(|_| is_directed);
    (sorted(cells.into_iter()), first)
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
