//! Why a deduction holds, in compact form.

use super::candidate_grid::CandidateGrid;
use super::sketch::Sketch;
use crate::bits::{members, ones};
use crate::language::Message;
use crate::logic::steps::Step;
use crate::logic::table::Pattern;

/// Some cells of one house, and some digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Subset {
    pub house: usize,
    pub slots: u32,
    pub digits: u32,
}

/// Some parallel lines: the first of their grid, and a bit for each from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ParallelLines(pub usize, pub u32);

impl ParallelLines {
    pub fn houses(self) -> impl Iterator<Item = usize> + Clone {
        ones(self.1).map(move |line| self.0 + line)
    }
}

/// The numbered types of a unique loop or a BUG, which differ in where the extra candidates are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UniquenessType {
    /// Type 1: only one cell has extra candidates.
    OneCell,
    /// Type 2: there is only one extra digit.
    OneDigit,
    /// Type 3: the extra digits make a naked set with these other cells.
    Naked(Subset),
    /// Type 3: the pattern's digits make a hidden set with these other cells.
    Hidden(Subset),
    /// Type 4: in `house`, `digit` fits only the two cells with extra candidates.
    Locked { house: usize, digit: usize },
}

/// The pattern behind a finding. A `u128` is a set of cells of a 9x9 board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    LastValue {
        house: usize,
    },
    HiddenSingle {
        house: usize,
    },
    NakedSingle,
    /// In `base`, `digit` lies within `cover`. A direct one leaves a single in `target`.
    Intersection {
        digit: usize,
        base: usize,
        cover: usize,
        target: Option<usize>,
    },
    NakedSet(Subset),
    HiddenSet(Subset),
    Fish {
        digit: usize,
        bases: ParallelLines,
        covers: ParallelLines,
    },
    Wing {
        pivot: usize,
        wings: [usize; 2],
        digit: usize,
    },
    Loop {
        cells: u128,
        pair: u32,
        extra_cells: u128,
        extra_digits: u32,
        kind: UniquenessType,
    },
    Bug {
        extra_cells: u128,
        extra_digits: u32,
        kind: UniquenessType,
    },
    Exclusion {
        bases: u128,
        excluders: u128,
    },
    Chain(Sketch),
    /// A players' pattern, whose parts are listed beside it.
    Players(Argument),
    Variant(Basis),
}

/// What a step that only variants have rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    /// The victims see every place for `digit` in `house`.
    Seen { house: usize, digit: usize },
    /// No way to meet the constraint uses the victims.
    Constraint(usize),
    /// Every way to meet the constraint has `digit`, and the victims see all its places there.
    Certain { constraint: usize, digit: usize },
    /// On a whisper line, the victims between pair `first` and the next have only one partner.
    OnePartner { constraint: usize, first: usize },
    /// The cells of one `parity` on a whisper line would give `house` too many digits of one `half`.
    Crowd { constraint: usize, house: usize, parity: usize, half: usize },
    /// The victim leads to this.
    Chain(DeadEnd),
}

/// What is left with no way to be filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DeadEnd {
    Cell(usize),
    House { house: usize, digit: usize },
    Constraint(usize),
}

/// How the parts of a players' pattern make their point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    Fish,
    /// The victims see two colours, of which one is true.
    ColourTrap,
    /// The first colour is false.
    ColourWrap,
    Rectangle {
        pair: u32,
    },
    Chain,
    Ring,
    Blossom,
    /// One that a single technique makes, and words in its own file.
    Own(Wording),
}

/// Says why a step holds, from its groups. The step's title and its result are added to that.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Wording(pub fn(&Step) -> Message);

impl PartialEq for Wording {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::fn_addr_eq(self.0, other.0)
    }
}

impl Reason {
    /// The name that players give it, if that can be told without retracing a chain.
    pub fn pattern(self) -> Option<Pattern> {
        matches!(self, Self::Loop { cells, .. } if cells.count_ones() == 4)
            .then_some(Pattern::UniqueRectangle)
    }

    /// Visits the cells and digits that have to be absent for the pattern to hold, and to make
    /// its `placement` if it has one.
    ///
    /// A chain's premises come from retracing it, a players' pattern's from its parts, and a
    /// variant's from laying it out.
    pub fn premises(
        self,
        grid: &CandidateGrid,
        placement: Option<(usize, usize)>,
        mut absent: impl FnMut(usize, u32),
    ) {
        let geometry = &*grid.geometry;
        let mut confined = |house: usize, slots: u32, digits: u32| {
            geometry.cells(house, geometry.all() & !slots).for_each(|cell| absent(cell, digits));
        };
        let (cell, digit) = placement.unwrap_or_default();
        let mut complete = Vec::new();
        match self {
            Reason::Chain(_) | Reason::Players(_) | Reason::Variant(_) => {}
            Reason::LastValue { house } | Reason::HiddenSingle { house } => {
                confined(house, 0, 1 << digit)
            }
            Reason::NakedSingle => complete.push(cell),
            Reason::Intersection { digit, base, cover, target } => {
                for house in std::iter::once(base).chain(target) {
                    confined(house, geometry.overlap(house, cover), 1 << digit);
                }
            }
            Reason::HiddenSet(Subset { house, slots, digits }) => {
                confined(house, slots, digits | placement.map_or(0, |_| 1 << digit));
            }
            Reason::NakedSet(Subset { house, slots, digits }) => {
                confined(house, !slots, geometry.all() & !digits);
            }
            Reason::Fish { digit, bases, covers } => {
                for base in bases.houses() {
                    let slots = covers.houses().map(|cover| geometry.overlap(base, cover));
                    confined(base, slots.sum(), 1 << digit);
                }
            }
            Reason::Wing { pivot, wings, .. } => complete.extend([pivot, wings[0], wings[1]]),
            Reason::Loop { cells, kind, .. } => {
                complete.extend(members(cells));
                match kind {
                    UniquenessType::OneCell | UniquenessType::OneDigit => {}
                    UniquenessType::Naked(set) => confined(set.house, !set.slots, !set.digits),
                    UniquenessType::Hidden(set) => confined(set.house, set.slots, set.digits),
                    UniquenessType::Locked { house, digit } => confined(house, 0, 1 << digit),
                }
            }
            Reason::Bug { .. } => complete.extend(0..geometry.cell_count()),
            Reason::Exclusion { bases, excluders } => complete.extend(members(bases | excluders)),
        }
        complete.into_iter().for_each(|cell| absent(cell, !grid.digits(cell)));
    }
}
