//! Which cells lie in which houses, as tables that are built once for each shape. Every engine
//! but the 9x9 kernels asks here.
//!
//! Cells, digits and houses are plain indices. Houses are numbered in the order in which the rating
//! scale scans them: boxes, columns, rows. A *slot* is a cell's place within a house.

use std::ops::Range;
use std::sync::OnceLock;

use super::{Candidate, Digit, House, HouseKind, Shape};

pub(crate) const BOX: usize = 0;
pub(crate) const COLUMN: usize = 1;
pub(crate) const ROW: usize = 2;

pub(crate) const MAX_SIDE: usize = Shape::MAX_SIDE;
pub(crate) const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;
pub(crate) const MAX_HOUSES: usize = 3 * MAX_SIDE;

const KINDS: [HouseKind; 3] = [HouseKind::Box, HouseKind::Column, HouseKind::Row];

/// Where a cell lies. The arrays are indexed by kind of house.
#[derive(Clone, Copy, Default)]
struct Site {
    house_set: u128,
    houses: [u8; 3],
    slots: [u8; 3],
}

pub(crate) struct Geometry {
    pub shape: Shape,
    pub side: usize,
    sites: [Site; MAX_CELLS],
    cells: [[u16; MAX_SIDE]; MAX_HOUSES],
    /// For two houses, the slots of the first whose cells are in the second too.
    overlaps: [[u32; MAX_HOUSES]; MAX_HOUSES],
    peers: Vec<Vec<u16>>,
}

impl Geometry {
    pub fn of(shape: Shape) -> &'static Self {
        const HEIGHTS: usize = MAX_SIDE / 2 + 1;
        static BUILT: [[OnceLock<Box<Geometry>>; MAX_SIDE]; HEIGHTS] =
            [const { [const { OnceLock::new() }; _] }; _];
        BUILT[shape.box_rows()][shape.box_columns()].get_or_init(|| Self::build(shape))
    }

    fn build(shape: Shape) -> Box<Self> {
        let side = shape.side();
        let mut geometry = Box::new(Self {
            shape,
            side,
            sites: [Site::default(); _],
            cells: [[0; _]; _],
            overlaps: [[0; _]; _],
            peers: Vec::new(),
        });
        for house in 0..3 * side {
            for (slot, cell) in shape.cells_in(geometry.public_house(house)).enumerate() {
                let cell = cell.row() * side + cell.column();
                let site = &mut geometry.sites[cell];
                site.house_set |= 1 << house;
                site.houses[house / side] = house as u8;
                site.slots[house / side] = slot as u8;
                geometry.cells[house][slot] = cell as u16;
            }
        }
        for cell in 0..side * side {
            for (house, slot) in geometry.seats(cell) {
                for other in geometry.houses_of(cell) {
                    geometry.overlaps[house][other] |= 1 << slot;
                }
            }
            let peers = (0..side * side).filter(|&other| geometry.sees(cell, other));
            let peers = peers.map(|peer| peer as u16).collect();
            geometry.peers.push(peers);
        }
        geometry
    }

    pub fn cell_count(&self) -> usize {
        self.side * self.side
    }

    pub fn houses(&self) -> Range<usize> {
        0..3 * self.side
    }

    pub fn houses_of_kind(&self, kind: usize) -> Range<usize> {
        kind * self.side..(kind + 1) * self.side
    }

    /// The box, the column and the row of `cell`.
    #[inline]
    pub fn houses_of(&self, cell: usize) -> [usize; 3] {
        let [a, b, c] = self.sites[cell].houses;
        [a.into(), b.into(), c.into()]
    }

    /// The houses of `cell`, a bit for each.
    #[inline]
    pub fn house_set(&self, cell: usize) -> u128 {
        self.sites[cell].house_set
    }

    /// Each house of `cell`, with the cell's slot in it.
    #[inline]
    pub fn seats(&self, cell: usize) -> [(usize, usize); 3] {
        let Site { houses, slots, .. } = self.sites[cell];
        std::array::from_fn(|kind| (houses[kind].into(), slots[kind].into()))
    }

    #[inline]
    pub fn cell(&self, house: usize, slot: usize) -> usize {
        self.cells[house][slot].into()
    }

    /// The cells in the given `slots` of `house`.
    #[inline]
    pub fn cells(&self, house: usize, slots: u32) -> impl Iterator<Item = usize> + Clone {
        crate::bits::ones(slots).map(move |slot| self.cell(house, slot))
    }

    /// The slots of `house` whose cells are also in `other`.
    #[inline]
    pub fn overlap(&self, house: usize, other: usize) -> u32 {
        self.overlaps[house][other]
    }

    /// Every digit, or every slot of a house.
    pub fn all(&self) -> u32 {
        (1 << self.side) - 1
    }

    #[inline]
    pub fn sees(&self, cell: usize, other: usize) -> bool {
        cell != other && self.house_set(cell) & self.house_set(other) != 0
    }

    /// The cells that `cell` sees, in reading order.
    pub fn peers(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        self.peers[cell].iter().map(|&peer| peer.into())
    }

    /// For each house, the digits among `values` that it holds, with bit 0 for digit 1.
    #[inline]
    pub fn digits_by_house(&self, values: &[u8]) -> [u32; MAX_HOUSES] {
        let mut held = [0; _];
        for (site, &value) in self.sites.iter().zip(values) {
            for house in site.houses {
                held[usize::from(house)] |= 1 << value >> 1;
            }
        }
        held
    }

    pub fn public_house(&self, house: usize) -> House {
        House::new(KINDS[house / self.side], house % self.side)
    }

    pub fn public_candidate(&self, cell: usize, digit: usize) -> Candidate {
        Candidate { cell: self.shape.cell_at(cell), digit: Digit::from_index(digit) }
    }
}

/// Some cells of the 9x9 board, a bit for each in reading order.
pub(crate) type Cells = u128;

/// The row, the column and the box of each cell of the 9x9 board.
pub(crate) static CLASSIC_HOUSES: [[Cells; 3]; 81] = {
    const ROW: Cells = 0o777;
    const COLUMN: Cells = 0o001_001_001_001_001_001_001_001_001;
    const BOX: Cells = 0o007_007_007;
    let (mut houses, mut index) = ([[0; 3]; 81], 0);
    while index < 81 {
        let (row, column) = (index / 9, index % 9);
        houses[index] =
            [ROW << (9 * row), COLUMN << column, BOX << (row / 3 * 27 + column / 3 * 3)];
        index += 1;
    }
    houses
};
