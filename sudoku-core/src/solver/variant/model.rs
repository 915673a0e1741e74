//! A board's houses and conditions, as the constraints that propagation runs.

use super::cage::{Cage, CageGoal};
use super::houses::Chute;
use super::pairs::PairTables;
use super::sum::SumBounds;
use super::{combinations, innies, tightness};
use crate::bits::ones;
use crate::board::geometry::{CellLists, CellSet, Equation, Geometry};
use crate::board::{Board, PairTable, Sequence, Tally, Test};

/// With more digits than this, it takes too long to list the sets that a cage may hold.
const MOST_DIGITS_LISTED: usize = 12;

/// Something to look at again whenever one of its cells changes.
pub(super) enum Narrower {
    House(Vec<u16>),
    /// The pairs that this cell is in.
    Pairs(u16),
    Cage(Cage),
    Sum(SumBounds),
    Chute(Chute),
    /// The first half of the cells hold the same digits as the second.
    SameDigits(Vec<u16>),
    Sequence(Vec<u16>, Sequence),
}

impl Narrower {
    pub fn is_of_houses(&self) -> bool {
        matches!(self, Self::House(_) | Self::Chute(_) | Self::SameDigits(_))
    }

    /// Whether it is looked at before the houses are. A long automaton takes too long for that.
    pub fn is_urgent(&self) -> bool {
        !self.is_of_houses()
            && !matches!(self, Self::Sequence(cells, Sequence::Accepted(_)) if cells.len() > 16)
    }

    #[inline(always)]
    pub fn cells(&self) -> &[u16] {
        match self {
            Self::Pairs(cell) => std::slice::from_ref(cell),
            Self::House(cells)
            | Self::Cage(Cage { cells, .. })
            | Self::Sum(SumBounds { cells, .. })
            | Self::Chute(Chute { cells, .. })
            | Self::SameDigits(cells)
            | Self::Sequence(cells, _) => cells,
        }
    }
}

pub(super) struct RuleModel {
    /// Every digit.
    pub all: u32,
    /// For each cell, those that must differ from it.
    pub peers: CellLists<u16>,
    pub peer_sets: Vec<CellSet>,
    pub pairs: PairTables,
    /// The houses come first. The limits on rules keep their number within a `u16`.
    pub constraints: Vec<Narrower>,
}

impl RuleModel {
    /// Also narrows `masks` by the conditions on single cells.
    pub fn new(board: &Board, masks: &mut [u32]) -> Self {
        let (shape, rules) = (board.shape(), board.rules());
        let all = shape.digits().bits();
        let when_equal = |table: &PairTable| ones(all).map(|it| table[it] & 1 << it).sum::<u32>();

        let conditions = rules.conditions(shape);
        let (mut pairs, mut equations) = (Vec::new(), Vec::new());
        let (mut listed, mut sequences) = (Vec::new(), Vec::new());
        // A search takes for peers all the cells that cannot be equal, whether or not a rule says so.
        let mut distinct = Vec::new();
        for condition in &conditions {
            match (&condition.test, &condition.cells[..]) {
                (Test::OneOf(digits), cells) => masks[usize::from(cells[0])] &= digits.bits(),
                (Test::Pair(table), &[a, b]) if a == b => {
                    masks[usize::from(a)] &= when_equal(table)
                }
                (Test::Pair(table), cells) => {
                    if when_equal(table) == 0 {
                        distinct.push(cells);
                    }
                    if !condition.is_redundant {
                        pairs.push(([cells[0], cells[1]], &**table));
                    }
                }
                (Test::Distinct, cells) => distinct.push(cells),
                (Test::Run, cells) => {
                    distinct.push(cells);
                    listed.push((cells, combinations::runs(cells.len(), shape.side())));
                }
                (Test::Sum { weights, total }, cells) => {
                    let terms = cells.iter().copied().zip(weights.iter().copied());
                    equations.push(Equation::new(terms, *total));
                }
                (&Test::Sequence(Sequence::Tally(Tally::Avoids(total))), cells)
                    if shape.side() <= MOST_DIGITS_LISTED =>
                {
                    listed.push((cells, combinations::avoiding(total, cells.len(), shape.side())));
                }
                (Test::Sequence(sequence), cells) => {
                    sequences.push(Narrower::Sequence(cells.to_vec(), sequence.clone()));
                }
            }
        }
        let geometry = Geometry::with_peers(rules, shape, &distinct);
        let merged = tightness::merged(&equations, &geometry);
        equations.extend(innies::implied(&equations, &geometry, masks).into_iter().chain(merged));
        let pairs = PairTables::new(pairs, &geometry.peer_sets, all);

        // A cage with every digit is as good as a house.
        let full_cages = distinct.into_iter().filter(|cells| cells.len() == geometry.digits);
        let houses = geometry.houses().map(|house| geometry.house(house)).chain(full_cages);
        let mut constraints: Vec<_> = houses.map(|it| Narrower::House(it.to_vec())).collect();
        let paired = (0..masks.len() as u16).filter(|&cell| pairs.count_from(cell) > 0);
        constraints.extend(paired.map(Narrower::Pairs));
        constraints.extend(listed.into_iter().map(|(cells, sets)| {
            Narrower::Cage(Cage::new(cells.to_vec(), CageGoal::OneOf(sets), &geometry.peer_sets))
        }));
        constraints.extend(equations.iter().map(|equation| sum_or_cage(equation, &geometry)));
        if rules.has_boxes() {
            constraints.extend(Chute::all(&geometry).map(Narrower::Chute));
        }
        let leftovers = innies::leftovers(&geometry, rules.has_boxes());
        constraints.extend(leftovers.into_iter().map(Narrower::SameDigits));
        constraints.append(&mut sequences);
        Self { all, peers: geometry.peer_lists, peer_sets: geometry.peer_sets, pairs, constraints }
    }

    pub fn cell_count(&self) -> usize {
        self.peer_sets.len()
    }
}

fn sum_or_cage(equation: &Equation, geometry: &Geometry) -> Narrower {
    match &mut equation.groups(geometry)[..] {
        [(weight @ (1 | -1), cells)] => {
            let goal = CageGoal::Total(*weight * equation.total);
            Narrower::Cage(Cage::new(std::mem::take(cells), goal, &geometry.peer_sets))
        }
        groups => Narrower::Sum(SumBounds::new(groups, equation.total, geometry.digits)),
    }
}
