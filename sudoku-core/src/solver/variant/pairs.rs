//! Conditions on two cells, as tables from the candidates of one to those of the other.

use std::collections::BTreeMap;

use super::trail::{Culprit, NarrowingTrail};
use crate::bits::ones;
use crate::board::PairTable;
use crate::board::geometry::{CellLists, CellSet};

/// A mask is looked up this many digits at a time.
const CHUNK: usize = 5;

/// For each chunk of one cell's mask, the digits of the other that go with any of them.
type Supports = [[u32; 1 << CHUNK]; 5];

pub(super) struct PairTables {
    /// For each cell, the cells that it narrows, and by which table.
    arcs: CellLists<(u16, u32)>,
    /// Tables come in twos, one for each direction.
    tables: Vec<Supports>,
}

impl PairTables {
    /// `pairs` are of two different cells.
    pub fn new(mut pairs: Vec<([u16; 2], &PairTable)>, peers: &[CellSet], all: u32) -> Self {
        let key = |&([a, b], _): &([u16; 2], &PairTable)| (a.min(b), a.max(b));
        pairs.sort_by_key(key);
        let (mut arcs, mut tables, mut known) = (Vec::new(), Vec::new(), BTreeMap::new());
        for same_cells in pairs.chunk_by(|a, b| key(a) == key(b)) {
            let ([a, b], mut table) = (same_cells[0].0, *same_cells[0].1);
            for &([first, _], other) in &same_cells[1..] {
                let other = if first == a { *other } else { transposed(other) };
                table.iter_mut().zip(other).for_each(|(row, other)| *row &= other);
            }
            if peers[usize::from(a)].has(b) {
                ones(all).for_each(|digit| table[digit] &= !(1 << digit));
            }
            // Peers need no table to differ.
            if ones(all).all(|digit| table[digit] == all & !(1 << digit)) {
                continue;
            }
            let id = *known.entry(table).or_insert_with(|| {
                tables.extend([supports(&table, all), supports(&transposed(&table), all)]);
                tables.len() as u32 - 2
            });
            arcs.extend([(a, b, id), (b, a, id + 1)]);
        }
        arcs.sort();
        let mut rest = &arcs[..];
        let arcs = CellLists::new((0..peers.len() as u16).map(|cell| {
            let (own, later) = rest.split_at(rest.iter().take_while(|arc| arc.0 == cell).count());
            rest = later;
            own.iter().map(|&(_, to, table)| (to, table))
        }));
        Self { arcs, tables }
    }

    pub fn count_from(&self, cell: u16) -> usize {
        self.arcs[cell].len()
    }

    /// Narrows the cells that are paired with `cell`.
    #[inline(always)]
    pub fn narrow_from(&self, cell: u16, trail: &mut NarrowingTrail) {
        let digits = trail.grid[cell];
        trail.work += 5 * self.arcs[cell].len();
        for &(other, table) in &self.arcs[cell] {
            trail.keep(other, self.look_up(table, digits), Culprit::Pair(cell));
        }
    }

    /// The digits of `other` that go with any of the `digits` of `cell`.
    pub fn partners(&self, cell: u16, digits: u32, other: u16) -> u32 {
        let arc = self.arcs[cell].iter().find(|arc| arc.0 == other);
        arc.map_or(u32::MAX, |&(_, table)| self.look_up(table, digits))
    }

    #[inline(always)]
    fn look_up(&self, table: u32, digits: u32) -> u32 {
        let table = &self.tables[table as usize];
        let chunk = |at: usize| table[at][(digits as usize >> (at * CHUNK)) % (1 << CHUNK)];
        let low = chunk(0) | chunk(1);
        if digits >> (2 * CHUNK) == 0 { low } else { low | chunk(2) | chunk(3) | chunk(4) }
    }
}

fn transposed(table: &PairTable) -> PairTable {
    let mut turned = PairTable::default();
    for (first, &row) in table.iter().enumerate() {
        ones(row).for_each(|second| turned[second] |= 1 << first);
    }
    turned
}

fn supports(table: &PairTable, all: u32) -> Supports {
    let mut supports = Supports::default();
    let used = (all.count_ones() as usize).div_ceil(CHUNK);
    for (chunk, rows) in supports.iter_mut().zip(table.chunks(CHUNK)).take(used) {
        for mask in 1..chunk.len() {
            chunk[mask] = chunk[mask & (mask - 1)] | rows[mask.trailing_zeros() as usize];
        }
    }
    supports
}
