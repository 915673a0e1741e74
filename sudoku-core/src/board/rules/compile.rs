//! Collecting the conditions that rules come down to.

use std::sync::Arc;

use super::condition::{Condition, PairTable, Test};
use super::relation::Relation;
use super::rule::Rule;
use super::sequence::Sequence;
use super::tally::Tally;
use crate::board::{Cell, Digit, DigitSet, Shape};
use crate::lists::{place_pairs, sorted};

/// Takes the conditions of one rule after another. A definition calls it `to`.
pub(super) struct Compiler {
    pub shape: Shape,
    /// Each cell's box or jigsaw region, in reading order.
    pub regions: Vec<Option<usize>>,
    /// Every dot of the puzzle, since a dot may exempt its cells from a negative rule.
    pub dots: Vec<(Relation, [Cell; 2])>,
    /// The place of the rule at hand.
    pub rule: usize,
    pub conditions: Vec<Condition>,
}

impl Compiler {
    pub fn region_of(&self, cell: Cell) -> Option<usize> {
        self.regions[self.shape.index_of(cell)?]
    }

    /// The digit of `pointer` is the place in `house` of the digit `target`.
    pub fn index(&mut self, pointer: Cell, house: impl IntoIterator<Item = Cell>, target: usize) {
        for (place, cell) in (1..).zip(house) {
            self.pairs([[pointer, cell]], |a, b| (a == place) == (usize::from(b) == target));
        }
    }

    pub fn equal_sums(&mut self, mut pieces: Vec<Vec<Cell>>) {
        // The shortest piece says the most about the common total.
        pieces.sort_by_key(Vec::len);
        if let Some((shortest, others)) = pieces.split_first() {
            others.iter().for_each(|piece| self.sum(piece, shortest, 0));
        }
    }

    /// `cells` add up to `total` more than `others` do.
    pub fn sum(&mut self, cells: &[Cell], others: &[Cell], total: u16) {
        let weights = cells.iter().map(|_| 1).chain(others.iter().map(|_| -1)).collect();
        self.add(&[cells, others].concat(), Test::Sum { weights, total: total.into() });
    }

    /// A region that is too small to be a house still has distinct digits.
    pub fn region(&mut self, cells: &[Cell]) {
        if (2..self.shape.side()).contains(&cells.len()) {
            self.add(cells, Test::Distinct);
        }
    }

    /// Every two cells that are one of `steps` apart.
    pub fn apart<'a>(
        &self,
        steps: &'a [(isize, isize)],
    ) -> impl Iterator<Item = [Cell; 2]> + use<'a> {
        let shape = self.shape;
        let from =
            move |cell| steps.iter().filter_map(move |&by| Some([cell, shape.step(cell, by)?]));
        shape.cells().flat_map(from)
    }

    /// The digits of each of `pairs`, in its order, `fit`.
    pub fn pairs(
        &mut self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        fit: impl Fn(u8, u8) -> bool,
    ) {
        let mut table = PairTable::default();
        for first in self.shape.digits() {
            table[first.index()] = self.digits_where(|second| fit(first.get(), second)).bits();
        }
        let table = Arc::new(table);
        for pair in pairs {
            self.add(&pair, Test::Pair(table.clone()));
        }
    }

    /// Each of `cells` with every later one.
    pub fn every_pair(&mut self, cells: &[Cell], fit: impl Fn(u8, u8) -> bool) {
        self.pairs(place_pairs(cells.len()).map(|(a, b)| [cells[a], cells[b]]), fit);
    }

    pub fn one_of(&mut self, cell: Cell, fits: impl Fn(u8) -> bool) {
        self.add(&[cell], Test::OneOf(self.digits_where(fits)));
    }

    pub fn digits_where(&self, fits: impl Fn(u8) -> bool) -> DigitSet {
        self.shape.digits().iter().filter(|&digit| fits(Digit::get(digit))).collect()
    }

    /// The digits of `cells`, in their order, make this `sequence`.
    pub fn read(&mut self, cells: &[Cell], sequence: Sequence) {
        self.add(cells, Test::Sequence(sequence));
    }

    pub fn tally(&mut self, cells: &[Cell], tally: Tally) {
        self.read(cells, Sequence::Tally(tally));
    }

    /// The conditions of a rule that stands within another, and so makes no house.
    pub fn inner_rule(&mut self, rule: &Rule) {
        match rule {
            Rule::ExtraRegion { cells } => self.add(&once_each(cells), Test::Distinct),
            _ => (rule.definition(self.shape).compile)(self, &rule.cells(self.shape)),
        }
    }

    /// At least one of `cases` holds among `cells`. `compile` adds the conditions of a case.
    pub fn any_of<T>(
        &mut self,
        cells: &[Cell],
        cases: impl IntoIterator<Item = T>,
        compile: impl Fn(&mut Self, T),
    ) {
        let start = self.conditions.len();
        let mut alternatives = Vec::from_iter(cases.into_iter().map(|case| {
            compile(self, case);
            self.conditions.split_off(start)
        }));
        if let [only] = &mut alternatives[..] {
            return self.conditions.append(only);
        }
        // Cells that differ in every case are peers, and a search learns much from that.
        let distinct = alternatives.iter().take(1).flatten().filter(|it| it.test == Test::Distinct);
        let common = distinct.filter(|it| alternatives.iter().all(|other| other.contains(it)));
        self.conditions.extend(common.cloned());

        // A rule such as `maximum` also binds cells that it does not list.
        let mut places = Vec::from_iter(cells.iter().map(|cell| self.place(cell)));
        let mut slots = vec![None; self.shape.cell_count()];
        (0..).zip(&places).for_each(|(slot, &cell)| slots[usize::from(cell)] = Some(slot));
        for cell in alternatives.iter_mut().flatten().flat_map(|it| &mut it.cells) {
            *cell = *slots[usize::from(*cell)].get_or_insert_with(|| {
                places.push(*cell);
                places.len() as u16 - 1
            });
        }
        self.add_at(places, Test::Sequence(Sequence::AnyOf(alternatives.into())));
    }

    pub fn add(&mut self, cells: &[Cell], test: Test) {
        self.add_at(cells.iter().map(|cell| self.place(cell)).collect(), test);
    }

    fn place(&self, cell: &Cell) -> u16 {
        self.shape.index_of(*cell).expect("rules that fit name only cells of the board") as u16
    }

    fn add_at(&mut self, cells: Vec<u16>, test: Test) {
        self.conditions.push(Condition { rule: self.rule, cells, test, is_redundant: false });
    }
}

/// The cells in reading order, however often each is listed.
pub(super) fn once_each(cells: &[Cell]) -> Vec<Cell> {
    sorted(cells.iter().copied())
}

/// Every two cells that are `gap` apart along the line.
pub(super) fn spaced(cells: &[Cell], gap: usize) -> impl Iterator<Item = [Cell; 2]> {
    cells.windows(gap + 1).map(move |run| [run[0], run[gap]])
}
