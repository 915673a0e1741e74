//! Regions and cages as a label for each cell.

use std::collections::BTreeMap;

use super::import::{Imported, unknown};
use crate::board::{Cell, HouseKind, Shape};

/// The labels as numbers from 1 in the order of their first use, with 0 for none.
pub fn numbered<L: Ord>(labels: impl IntoIterator<Item = Option<L>>) -> Vec<u8> {
    let mut numbers = BTreeMap::new();
    let mut number = |label| {
        let next = u8::try_from(numbers.len() + 1).unwrap_or(u8::MAX);
        *numbers.entry(label).or_insert(next)
    };
    labels.into_iter().map(|label| label.map_or(0, &mut number)).collect()
}

/// For each cell, the number of its box, from 1.
pub fn box_numbers(shape: Shape) -> Vec<u8> {
    let box_of = |cell| shape.houses_of(cell).find(|house| house.kind() == HouseKind::Box);
    numbered(shape.cells().map(box_of))
}

/// Parts the board into *patches* of adjacent cells that `are_joined`, and gives for each cell the
/// index of its patch's first. `are_joined` is asked about two indices, the lower first.
pub fn patches(shape: Shape, are_joined: impl Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut first: Vec<_> = (0..shape.cell_count()).collect();
    for (at, cell) in shape.cells().enumerate() {
        let later = [(0, 1), (1, 0)].into_iter().filter_map(|step| shape.step(cell, step));
        for other in later.filter_map(|it| shape.index_of(it)).filter(|&it| are_joined(at, it)) {
            let (kept, lost) = (first[at].min(first[other]), first[at].max(first[other]));
            first.iter_mut().filter(|it| **it == lost).for_each(|it| *it = kept);
        }
    }
    first
}

/// The regions that cut another program's region-sum lines into pieces.
#[derive(Clone)]
pub struct Regions {
    pub shape: Shape,
    /// Each cell's region in reading order, from 1, or 0 for none.
    pub numbers: Vec<u8>,
}

impl Regions {
    fn number(&self, cell: Cell) -> Option<u8> {
        self.numbers.get(self.shape.index_of(cell)?).copied()
    }

    pub fn are_together(&self, a: Cell, b: Cell) -> bool {
        self.number(a) == self.number(b)
    }

    /// Refuses a line through a cell in no region: we would skip the cell, and others count it.
    pub fn check_line(&self, cells: &[Cell]) -> Imported<()> {
        match cells.iter().find(|&&cell| self.number(cell) == Some(0)) {
            Some(cell) => {
                Err(unknown(format!("a region-sum line through {cell}, which is in no region")))
            }
            None => Ok(()),
        }
    }
}
