//! The candidates of any board, indexed both by cell and by house.

use std::sync::Arc;

use super::masks::is_single;
use crate::bits::ones;
use crate::board::PuzzleRef;
use crate::board::geometry::{Geometry, MAX_SIDE, SharedGeometry};
use crate::logic::table::Rating;
use crate::logic::variant::{Constraint, Constraints};

/// Some houses and some digits, a bit for each. Past 128 houses, several share a bit.
#[derive(Clone, Copy, Default)]
pub(crate) struct Scope {
    pub houses: u128,
    pub digits: u32,
}

impl Scope {
    pub fn everything(geometry: &Geometry) -> Self {
        let houses = u128::MAX >> 128_usize.saturating_sub(geometry.houses().end);
        Self { houses, digits: geometry.all() }
    }

    pub fn widen(&mut self, other: Self) {
        self.houses |= other.houses;
        self.digits |= other.digits;
    }
}

/// The state of a solve. Placing a digit removes it from the cell's peers. Whatever else a rule
/// forbids stays a candidate until a step removes it.
#[derive(Clone)]
pub(crate) struct CandidateGrid {
    pub geometry: SharedGeometry,
    /// None on a classic board, and under rules that ask nothing more than the classic ones.
    pub variant: Option<Arc<Constraints>>,
    state: State,
}

#[derive(Clone, Default)]
struct State {
    /// The candidates of each cell; none in a filled one.
    digits: Vec<u32>,
    /// The digit in each cell, as a set.
    entries: Vec<u32>,
    houses: Vec<HouseState>,
    empty_cells: usize,
    changed: Scope,
}

#[derive(Clone, Copy, Default)]
struct HouseState {
    /// The digits that have exactly one place.
    lone: u32,
    /// The slots of its empty cells.
    vacant: u32,
    /// For each digit, the slots where it is a candidate.
    places: [u32; MAX_SIDE],
}

impl CandidateGrid {
    /// It may leave out constraints that only steps above `cap` use.
    pub fn new(puzzle: PuzzleRef<'_>, cap: Rating) -> Self {
        match Constraints::of(puzzle.clues, cap) {
            Some((geometry, variant)) => {
                Self::on(SharedGeometry::Own(geometry.into()), Some(variant.into()), puzzle)
            }
            None => Self::on(SharedGeometry::Classic(Geometry::of(puzzle.shape())), None, puzzle),
        }
    }

    fn on(
        geometry: SharedGeometry,
        variant: Option<Arc<Constraints>>,
        puzzle: PuzzleRef<'_>,
    ) -> Self {
        let mut grid = Self { geometry, variant, state: State::default() };
        grid.reset(puzzle);
        grid
    }

    /// Starts again from another `puzzle` with the same rules.
    pub fn reset(&mut self, puzzle: PuzzleRef<'_>) {
        let (geometry, values) = (&*self.geometry, puzzle.clues.values());
        let State { digits, entries, houses, empty_cells, changed } = &mut self.state;
        entries.clear();
        entries.extend(values.iter().map(|&value| 1 << value >> 1));
        houses.clear();
        houses.resize(geometry.houses().end, HouseState::default());
        // Until the last loop, `lone` has the digits that the house holds.
        for (house, state) in houses.iter_mut().enumerate() {
            let cells = geometry.house(house).iter();
            state.lone = cells.fold(0, |held, &cell| held | entries[usize::from(cell)]);
        }
        digits.clear();
        digits.resize(values.len(), 0);
        (*empty_cells, *changed) = (0, Scope::everything(geometry));
        for cell in (0..values.len()).filter(|&cell| values[cell] == 0) {
            let mut seen = geometry.far_peers(cell).fold(0, |seen, peer| seen | entries[peer]);
            geometry.visit_seats(cell, |house, slot| {
                seen |= houses[house].lone;
                houses[house].vacant |= 1 << slot;
            });
            let allowed = puzzle.allowed.map_or(u32::MAX, |sets| sets[cell].bits());
            digits[cell] = allowed & geometry.all() & !seen;
            *empty_cells += 1;
            for digit in ones(digits[cell]) {
                geometry.visit_seats(cell, |house, slot| houses[house].places[digit] |= 1 << slot);
            }
        }
        for (house, state) in houses.iter_mut().enumerate() {
            let cells = geometry.cells(house, state.vacant).map(|cell| digits[cell]);
            let (once, twice) = cells.fold((0, 0), |(once, twice), d| (once | d, twice | once & d));
            state.lone = once & !twice;
        }
    }

    /// Takes on the candidates of `other`, which has the same rules.
    pub fn copy_from(&mut self, other: &Self) {
        let (own, other) = (&mut self.state, &other.state);
        own.digits.copy_from_slice(&other.digits);
        own.entries.copy_from_slice(&other.entries);
        own.houses.copy_from_slice(&other.houses);
        (own.empty_cells, own.changed) = (other.empty_cells, other.changed);
    }

    /// What the rules ask beyond houses and peers.
    pub fn constraints(&self) -> &[Constraint] {
        self.variant.as_ref().map_or(&[], |variant| &variant.list)
    }

    /// Whether a rule narrows blank cells, so that a player keeps pencil marks from the start.
    pub fn needs_marks(&self) -> bool {
        self.variant.as_ref().is_some_and(|variant| variant.needs_marks)
    }

    pub fn digits(&self, cell: usize) -> u32 {
        self.state.digits[cell]
    }

    /// The digit that fills each cell, as a set.
    pub fn entries(&self) -> &[u32] {
        &self.state.entries
    }

    /// What `cell` can hold, or does.
    pub fn held(&self, cell: usize) -> u32 {
        self.state.digits[cell] | self.state.entries[cell]
    }

    /// Those of `cells` that have any of `digits`, each with the ones that it has.
    pub fn marks(&self, cells: impl IntoIterator<Item = usize>, digits: u32) -> Vec<(usize, u32)> {
        let marks = cells.into_iter().map(|cell| (cell, self.digits(cell) & digits));
        marks.filter(|mark| mark.1 != 0).collect()
    }

    pub fn candidate_count(&self) -> usize {
        self.cells().iter().map(|digits| digits.count_ones() as usize).sum()
    }

    /// The candidates of every cell, in reading order.
    pub fn cells(&self) -> &[u32] {
        &self.state.digits
    }

    /// The candidates of each slot of `house`, padded with empty sets.
    #[inline]
    pub fn digits_in(&self, house: usize) -> [u32; MAX_SIDE] {
        let mut digits = [0; _];
        for (digits, &cell) in digits.iter_mut().zip(self.geometry.house(house)) {
            *digits = self.digits(cell.into());
        }
        digits
    }

    pub fn places(&self, house: usize, digit: usize) -> u32 {
        self.state.houses[house].places[digit]
    }

    /// The places of each digit in `house`.
    pub fn places_in(&self, house: usize) -> &[u32] {
        &self.state.houses[house].places[..self.geometry.digits]
    }

    pub fn lone_digits(&self, house: usize) -> u32 {
        self.state.houses[house].lone
    }

    pub fn vacant(&self, house: usize) -> u32 {
        self.state.houses[house].vacant
    }

    pub fn empty_cells(&self) -> usize {
        self.state.empty_cells
    }

    /// What has changed since the last call.
    pub fn take_changes(&mut self) -> Scope {
        std::mem::take(&mut self.state.changed)
    }

    /// Takes some digits out of some cells, and then fills a cell if it still has the digit.
    #[inline]
    pub fn apply(&mut self, removals: &[(usize, u32)], placement: Option<(usize, usize)>) {
        let (geometry, state) = (&*self.geometry, &mut self.state);
        for &(cell, digits) in removals {
            state.remove(geometry, cell, digits);
        }
        if let Some((cell, digit)) = placement {
            state.place(geometry, cell, digit);
        }
    }

    /// Overwrites the candidates, given both by cell and by house. It does not update the lone
    /// digits, so singles cannot be looked for afterwards.
    pub fn suppose(&mut self, cells: &[u16], places: &[[u16; 9]]) {
        let widen = |wide: &mut [u32], narrow: &[u16]| {
            wide.iter_mut().zip(narrow).for_each(|(wide, &narrow)| *wide = narrow.into());
        };
        widen(&mut self.state.digits, cells);
        let houses = self.state.houses.iter_mut().zip(places);
        houses.for_each(|(wide, narrow)| widen(&mut wide.places, narrow));
    }
}

impl State {
    /// Takes out of `cell` those of `digits` that it still has.
    #[inline]
    fn remove(&mut self, geometry: &Geometry, cell: usize, digits: u32) {
        let gone = self.digits[cell] & digits;
        self.digits[cell] ^= gone;
        self.changed.widen(Scope { houses: geometry.house_bits(cell), digits: gone });
        for digit in ones(gone) {
            geometry.visit_seats(cell, |house, slot| {
                let HouseState { lone, places, .. } = &mut self.houses[house];
                places[digit] &= !(1 << slot);
                *lone = *lone & !(1 << digit) | u32::from(is_single(places[digit])) << digit;
            });
        }
    }

    fn place(&mut self, geometry: &Geometry, cell: usize, digit: usize) {
        if self.digits[cell] & 1 << digit == 0 {
            return;
        }
        self.remove(geometry, cell, u32::MAX);
        self.empty_cells -= 1;
        self.entries[cell] = 1 << digit;
        geometry.visit_seats(cell, |house, slot| self.houses[house].vacant &= !(1 << slot));
        for house in geometry.houses_of(cell) {
            for peer in geometry.cells(house, self.houses[house].places[digit]) {
                self.remove(geometry, peer, 1 << digit);
            }
        }
        for peer in geometry.far_peers(cell) {
            self.remove(geometry, peer, 1 << digit);
        }
    }
}
