//! A puzzle's cells, digits, houses and peers, as tables. Every engine but the 9x9 kernels asks here.
//!
//! Cells, digits and houses are plain indices. Cells count in reading order. Houses are numbered in
//! the order in which the rating scale scans them: boxes or regions, columns, rows, and then any
//! others. A *slot* is a cell's place within a house, in reading order, and a *seat* is a house with
//! a slot in it.

pub(crate) mod areas;
mod build;
mod classic;
mod equation;
mod lists;

use std::ops::{Deref, Range};
use std::sync::Arc;

pub(crate) use classic::{CLASSIC_HOUSES, Cells, FIRST_BOX, LEFT_COLUMN, TOP_ROW};
pub(crate) use equation::{Equation, TermGroup};
pub(crate) use lists::CellLists;

use super::{Candidate, Cell, Digit, House, Shape};
use crate::bits::{BitSet, ones};
use crate::lists::place_pairs;

// The kinds of house in which every cell has a *home*. A jigsaw's regions count as boxes.
pub(crate) const BOX: usize = 0;
pub(crate) const COLUMN: usize = 1;
pub(crate) const ROW: usize = 2;

pub(crate) const MAX_SIDE: usize = Shape::MAX_SIDE;
pub(crate) const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;
/// The most houses of a classic board.
pub(crate) const MAX_HOUSES: usize = 3 * MAX_SIDE;

pub(crate) type CellSet = BitSet<{ MAX_CELLS.div_ceil(64) }>;

/// Where a cell lies.
#[derive(Clone, Debug, Default)]
struct Site {
    house_bits: u128,
    /// Its first three seats. The last repeats if it has fewer.
    first_seats: [(u16, u8); 3],
    first_count: u8,
    further_seats: Vec<(u16, u8)>,
    homes: [u16; 3],
    region: Option<u16>,
}

#[derive(Debug)]
pub(crate) struct Geometry {
    pub shape: Shape,
    /// How many digits there are, and so how many cells a house has.
    pub digits: usize,
    /// Whether the houses are the shape's own, and no cells are peers but in those.
    pub is_classic: bool,
    /// The numbers of the boxes, of the columns and of the rows.
    kinds: [Range<usize>; 3],
    names: Vec<House>,
    /// The cells of each house by slot, padded to spare a bounds check.
    cells: Vec<[u16; 32]>,
    house_sets: Vec<CellSet>,
    sites: Vec<Site>,
    /// For two houses, the slots of the first whose cells are in the second too.
    overlaps: Vec<u32>,
    /// For each cell, those that must differ from it.
    pub peer_sets: Vec<CellSet>,
    pub peer_lists: CellLists<u16>,
    far_peers: CellLists<u16>,
}

/// The geometry of a classic shape is built once, and a variant's belongs to its puzzle.
#[derive(Clone, Debug)]
pub(crate) enum SharedGeometry {
    Classic(&'static Geometry),
    Own(Arc<Geometry>),
}

impl Deref for SharedGeometry {
    type Target = Geometry;

    #[inline]
    fn deref(&self) -> &Geometry {
        match self {
            Self::Classic(geometry) => geometry,
            Self::Own(geometry) => geometry,
        }
    }
}

impl Geometry {
    pub fn cell_count(&self) -> usize {
        self.sites.len()
    }

    pub fn houses(&self) -> Range<usize> {
        0..self.names.len()
    }

    pub fn houses_of_kind(&self, kind: usize) -> Range<usize> {
        self.kinds[kind].clone()
    }

    /// The first column and the first row of each grid. Its other lines follow those in order.
    #[inline]
    pub fn grids(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        let ([_, columns, rows], digits) = (self.kinds.clone(), self.digits);
        let firsts =
            (0..).map(move |grid| [columns.start, rows.start].map(|it| it + grid * digits));
        firsts.take_while(move |&[_, row]| row < rows.end)
    }

    /// The houses that lie in the grid whose lines start at `firsts`, in order.
    pub fn houses_in_grid(&self, firsts: [usize; 2]) -> impl Iterator<Item = usize> {
        let [columns, rows] = firsts.map(|first| first..first + self.digits);
        let lines = self.kinds[COLUMN].start..self.kinds[ROW].end;
        self.houses().filter(move |house| match lines.contains(house) {
            true => columns.contains(house) || rows.contains(house),
            false => rows.clone().fold(0, |all, row| all | self.overlap(*house, row)) == self.all(),
        })
    }

    /// Whether no two of `houses` have a cell in common.
    pub fn are_disjoint(&self, houses: &[usize]) -> bool {
        place_pairs(houses.len()).all(|(a, b)| self.overlap(houses[a], houses[b]) == 0)
    }

    /// The box, the column and the row of `cell`. If it has no box, its row stands in. Where grids
    /// overlap, they are those of the last grid that has it.
    #[inline]
    pub fn homes(&self, cell: usize) -> [usize; 3] {
        let [a, b, c] = self.sites[cell].homes;
        [a.into(), b.into(), c.into()]
    }

    /// The number of the box or the jigsaw's region that holds `cell`, even if that is too small to
    /// be a house.
    pub fn region_of(&self, cell: Cell) -> Option<usize> {
        self.sites[self.shape.index_of(cell)?].region.map(usize::from)
    }

    /// The houses of `cell`, each as the bit of its number modulo 128.
    pub fn house_bits(&self, cell: usize) -> u128 {
        self.sites[cell].house_bits
    }

    /// Each house of `cell` in order, with the cell's slot in it.
    pub fn seats(&self, cell: usize) -> impl DoubleEndedIterator<Item = (usize, usize)> + Clone {
        self.sites[cell].seats().map(|(house, slot)| (house.into(), slot.into()))
    }

    /// Visits the [`seats`](Self::seats) of a cell, one perhaps twice.
    /// The three houses that most cells have take no branch.
    #[inline(always)]
    pub fn visit_seats(&self, cell: usize, mut visit: impl FnMut(usize, usize)) {
        let Site { first_seats, further_seats, .. } = &self.sites[cell];
        for &(house, slot) in first_seats {
            visit(house.into(), slot.into());
        }
        for &(house, slot) in further_seats {
            visit(house.into(), slot.into());
        }
    }

    /// On a classic board, the home of `cell` of some `kind`, with the cell's slot in it.
    #[inline]
    pub fn seat(&self, cell: usize, kind: usize) -> (usize, usize) {
        let (house, slot) = self.sites[cell].first_seats[kind];
        (house.into(), slot.into())
    }

    pub fn houses_of(&self, cell: usize) -> impl DoubleEndedIterator<Item = usize> + Clone {
        self.seats(cell).map(|seat| seat.0)
    }

    /// The houses that hold all of `cells`; none if there are none.
    pub fn shared_houses(
        &self,
        cells: impl IntoIterator<Item = usize, IntoIter: Clone>,
    ) -> impl DoubleEndedIterator<Item = usize> + Clone {
        let mut cells = cells.into_iter();
        let of_first = cells.next().into_iter().flat_map(|first| self.houses_of(first));
        of_first.filter(move |&house| cells.clone().all(|cell| self.house_sets[house].has(cell)))
    }

    pub fn cell(&self, house: usize, slot: usize) -> usize {
        self.cells[house][slot % 32].into()
    }

    /// The cells in the given `slots` of `house`.
    #[inline]
    pub fn cells(&self, house: usize, slots: u32) -> impl Iterator<Item = usize> + Clone {
        let cells = &self.cells[house];
        ones(slots).map(move |slot| cells[slot % 32].into())
    }

    /// All the cells of `house`.
    pub fn house(&self, house: usize) -> &[u16] {
        &self.cells[house][..self.digits]
    }

    /// The slots of `house` whose cells are also in `other`.
    pub fn overlap(&self, house: usize, other: usize) -> u32 {
        self.overlaps[house * self.names.len() + other]
    }

    /// Every digit, or every slot of a house.
    pub fn all(&self) -> u32 {
        (1 << self.digits) - 1
    }

    /// What the digits of a house add up to.
    pub fn house_total(&self) -> i32 {
        (self.digits * (self.digits + 1) / 2) as i32
    }

    pub fn sees(&self, cell: usize, other: usize) -> bool {
        self.peer_sets[cell].has(other)
    }

    /// The cells that `cell` sees, in reading order.
    pub fn peers(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        self.peer_lists[cell].iter().map(|&peer| peer.into())
    }

    /// The cells that `cell` sees, but with which it shares no house.
    pub fn far_peers(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.far_peers[cell].iter().map(|&peer| peer.into())
    }

    /// The cells that see all of `cells`; none if there are none.
    #[inline]
    pub fn common_peers(&self, cells: impl IntoIterator<Item = usize>) -> CellSet {
        let sets = cells.into_iter().map(|cell| self.peer_sets[cell]);
        sets.reduce(|common, peers| common & peers).unwrap_or_default()
    }

    pub fn public_house(&self, house: usize) -> House {
        self.names[house]
    }

    pub fn public_candidate(&self, cell: usize, digit: usize) -> Candidate {
        Candidate { cell: self.shape.cell_at(cell), digit: Digit::from_index(digit) }
    }
}
