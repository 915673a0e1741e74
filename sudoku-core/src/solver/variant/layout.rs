//! A variant's houses, and which cells must differ.

use std::cmp::Reverse;
use std::ops::Range;

use super::cells::CellSet;
use crate::board::{Board, Cell, House, HouseKind};
use crate::lists::{Order, insert_new};

/// Stands for the region of a cell that is in none.
pub(super) const NO_HOUSE: u8 = u8::MAX;

/// Two sets of cells with the same digits say little if they are larger than this.
const MOST_LEFTOVERS: usize = 12;
/// Houses that share fewer cells seldom lock a digit in them.
const LEAST_OVERLAP: usize = 3;

pub(crate) struct Layout {
    pub side: usize,
    /// The rows, the columns, the regions, and then the rest.
    pub houses: Vec<Vec<u16>>,
    /// What the first of them are called. Any after those are cages with every digit.
    pub names: Vec<House>,
    pub house_sets: Vec<CellSet>,
    /// The places among them of the boxes or the jigsaw's regions, which share no cell.
    pub regions: Range<usize>,
    pub has_boxes: bool,
    /// For each cell, its row, its column and its region.
    pub homes: Vec<[u8; 3]>,
    /// For each cell, those that must differ from it.
    pub peers: Vec<CellSet>,
}

/// Some houses with no cell in common.
#[derive(Clone, Copy, Default)]
pub(crate) struct Area {
    pub cells: CellSet,
    pub houses: usize,
}

impl Area {
    pub fn with(self, house: &CellSet) -> Self {
        Self { cells: self.cells | *house, houses: self.houses + 1 }
    }
}

impl Layout {
    pub fn new(board: &Board) -> Self {
        let (side, count) = (board.shape().side(), board.shape().cell_count());
        let mut layout = Self {
            side,
            houses: Vec::new(),
            names: Vec::new(),
            house_sets: Vec::new(),
            regions: 2 * side..2 * side,
            has_boxes: board.rules().has_boxes(),
            homes: vec![[NO_HOUSE; 3]; count],
            peers: vec![CellSet::default(); count],
        };
        for (at, (house, cells)) in board.houses().into_iter().enumerate() {
            let index = |cell: &Cell| (cell.row() * side + cell.column()) as u16;
            let cells: Vec<_> = cells.iter().map(index).collect();
            if house.kind() <= HouseKind::Region {
                layout.regions.end = layout.regions.end.max(at + 1);
                cells
                    .iter()
                    .for_each(|&cell| layout.homes[usize::from(cell)][at / side] = at as u8);
            }
            layout.names.push(house);
            layout.set_apart(&cells);
        }
        layout
    }

    /// Notes that `cells` hold distinct digits. If there is one for every digit, they are a house.
    pub fn set_apart(&mut self, cells: &[u16]) {
        let set = CellSet::of(cells);
        for &cell in cells {
            let peers = &mut self.peers[usize::from(cell)];
            *peers = *peers | set;
            peers.remove(cell);
        }
        if cells.len() == self.side {
            self.houses.push(cells.to_vec());
            self.house_sets.push(set);
        }
    }

    /// Every run of neighbouring rows, and of columns.
    pub fn runs(&self) -> impl Iterator<Item = Area> {
        let lines = self.house_sets.chunks(self.side).take(2);
        lines.flat_map(|lines| (0..lines.len()).map(|first| &lines[first..])).flat_map(|lines| {
            lines.iter().scan(Area::default(), |run, line| {
                *run = run.with(line);
                Some(*run)
            })
        })
    }

    /// Pairs of sets of cells that hold the same digits, other than those that lines and boxes make.
    ///
    /// Two areas of as many houses hold the same digits, so what only the one has is the same as
    /// what only the other has. For a run of lines and some regions, that is the law of leftovers.
    pub fn leftovers(&self) -> Vec<[CellSet; 2]> {
        let mut found = Vec::new();
        let mut compare = |a: CellSet, b: CellSet, most: usize| {
            if (1..=most).contains(&(a - b).len()) {
                insert_new(&mut found, [(a - b).min(b - a), (a - b).max(b - a)]);
            }
        };
        let classic = if self.has_boxes { self.regions.end } else { self.regions.start };
        for (at, &house) in self.house_sets.iter().enumerate().take(6 * self.side).skip(classic) {
            self.house_sets[..at]
                .iter()
                .for_each(|&it| compare(house, it, self.side - LEAST_OVERLAP));
        }
        let mut regions = self.house_sets[classic..self.regions.end].to_vec();
        for run in self.runs().take(if regions.is_empty() { 0 } else { usize::MAX }) {
            regions.order_by_key(|&region| Reverse((region & run.cells).len()));
            if let Some(closest) = regions.get(..run.houses) {
                compare(
                    run.cells,
                    closest.iter().fold(Area::default(), Area::with).cells,
                    MOST_LEFTOVERS,
                );
            }
        }
        found
    }
}
