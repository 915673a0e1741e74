//! Collecting the conditions that rules come down to.

use std::sync::Arc;

use super::condition::{Condition, PairTable, Test};
use super::relation::Relation;
use super::sequence::Sequence;
use crate::board::{Cell, Digit, DigitSet, Shape};

pub(super) const ADJACENT: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

pub(super) struct Compiler {
    pub shape: Shape,
    /// Each cell's box or jigsaw region, in reading order.
    pub regions: Vec<Option<usize>>,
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

    pub fn one_of(&mut self, cell: Cell, fits: impl Fn(u8) -> bool) {
        self.add(&[cell], Test::OneOf(self.digits_where(fits)));
    }

    fn digits_where(&self, fits: impl Fn(u8) -> bool) -> DigitSet {
        self.shape.digits().iter().filter(|&digit| fits(Digit::get(digit))).collect()
    }

    pub fn read(&mut self, cells: &[Cell], sequence: Sequence) {
        self.add(cells, Test::Sequence(sequence));
    }

    pub fn add(&mut self, cells: &[Cell], test: Test) {
        let index = |cell: &Cell| (cell.row() * self.shape.side() + cell.column()) as u16;
        let cells = cells.iter().map(index).collect();
        self.conditions.push(Condition { rule: self.rule, cells, test, is_redundant: false });
    }
}

/// The cells in reading order, however often each is listed.
pub(super) fn once_each(cells: &[Cell]) -> Vec<Cell> {
    let mut cells = cells.to_vec();
    cells.sort();
    cells.dedup();
    cells
}
