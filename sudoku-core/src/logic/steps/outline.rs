//! The parts of the scale's fixed patterns, by role.

use super::group::Role::{Base, Cover, Extra, Pivot, Set, Wing};
use crate::bits::members;
use crate::logic::engine::{CandidateGrid, ParallelLines, Part, Reason, Subset, UniquenessType};
use crate::logic::techniques::bug::extra_candidates;

const ALL: u32 = u32::MAX;

/// The parts of the pattern, and perhaps a sequel: the places of a digit in the house where the
/// argument ends. A sequel is a group of the step, but adds nothing to its cells or candidates.
pub(crate) fn outline(
    grid: &CandidateGrid,
    reason: Reason,
    placement: Option<(usize, usize)>,
) -> (Vec<Part>, Option<Part>) {
    let geometry = &*grid.geometry;
    let places = |house, digit: usize| Part::within(Base, grid, house, ALL, 1 << digit);
    let cover = |house, bases: ParallelLines, digit: usize| {
        let slots = bases.houses().fold(0, |all, base| all | geometry.overlap(house, base));
        Part::within(Cover, grid, house, slots, 1 << digit)
    };
    let set = |Subset { house, slots, digits }| Part::within(Set, grid, house, slots, digits);
    let (cell, placed) = placement.unwrap_or_default();
    let mut parts = match reason {
        Reason::LastValue { house } | Reason::HiddenSingle { house } => vec![places(house, placed)],
        Reason::NakedSingle => vec![Part::new(Set, grid, [cell], ALL)],
        Reason::Intersection { digit, base, cover: house, .. } => {
            vec![places(base, digit), cover(house, ParallelLines(base, 1), digit)]
        }
        Reason::NakedSet(subset) | Reason::HiddenSet(subset) => vec![set(subset)],
        Reason::Fish { digit, bases, covers } => {
            let covers = covers.houses().map(|house| cover(house, bases, digit));
            bases.houses().map(|base| places(base, digit)).chain(covers).collect()
        }
        Reason::Wing { pivot, wings: [a, b], .. } => [(Pivot, pivot), (Wing, a), (Wing, b)]
            .map(|it| Part::new(it.0, grid, [it.1], ALL))
            .into(),
        Reason::Loop { cells, pair, .. } => [(Set, pair), (Extra, !pair)]
            .map(|it| Part::new(it.0, grid, members(cells), it.1))
            .into(),
        Reason::Bug { .. } => {
            let extra = extra_candidates(grid).into_iter().flatten().enumerate();
            vec![Part { marks: extra.filter(|it| it.1 != 0).collect(), ..Part::empty(Extra) }]
        }
        Reason::Exclusion { bases, excluders } => {
            let wings = members(excluders).map(|cell| Part::new(Wing, grid, [cell], ALL));
            [Part::new(Pivot, grid, members(bases), ALL)].into_iter().chain(wings).collect()
        }
        Reason::Chain(_) | Reason::Players(_) | Reason::Variant(_) => Vec::new(),
    };
    let sequel = match reason {
        Reason::Intersection { target, .. } => target.map(|house| places(house, placed)),
        Reason::Loop { kind, .. } | Reason::Bug { kind, .. } => match kind {
            UniquenessType::OneCell | UniquenessType::OneDigit => None,
            UniquenessType::Locked { house, digit } => Some(places(house, digit)),
            UniquenessType::Naked(subset) | UniquenessType::Hidden(subset) => {
                parts.push(set(subset));
                None
            }
        },
        _ => None,
    };
    (parts, sequel)
}
