//! Building a geometry from houses and from lists of cells that must differ.

use std::sync::{Arc, OnceLock};

use super::{BOX, COLUMN, CellLists, CellSet, Geometry, MAX_SIDE, ROW, SharedGeometry, Site};
use crate::board::{Board, Cell, Condition, House, HouseKind, Rules, Shape};

impl Board {
    /// The houses that `cell` is in, in the order of [`houses`](Self::houses); none if it is off the
    /// board.
    pub fn houses_of(&self, cell: Cell) -> Vec<House> {
        let houses = self.houses().into_iter();
        houses.filter(|(_, cells)| cells.contains(&cell)).map(|(house, _)| house).collect()
    }

    /// The cells that `cell` *sees*, in reading order: those that share a house with it, and those
    /// that a rule says may not repeat its digit, as in its cage or a knight's move away. Those
    /// that differ only as a result, as on a thermometer, do not count. None if it is off the board.
    pub fn peers(&self, cell: Cell) -> Vec<Cell> {
        let (geometry, shape) = (self.geometry(), self.shape());
        let peers = shape.index_of(cell).into_iter().flat_map(|cell| geometry.peers(cell));
        peers.map(|peer| shape.cell_at(peer)).collect()
    }

    pub(crate) fn geometry(&self) -> SharedGeometry {
        let (shape, rules) = (self.shape(), self.rules());
        if !self.is_variant() {
            return SharedGeometry::Classic(Geometry::of(shape));
        }
        SharedGeometry::Own(Arc::new(Geometry::under(rules, shape, &rules.conditions(shape))))
    }
}

impl Geometry {
    /// The geometry of a classic board, built when it is first asked for.
    #[inline]
    pub fn of(shape: Shape) -> &'static Self {
        const HEIGHTS: usize = MAX_SIDE / 2 + 1;
        static BUILT: [[OnceLock<Box<Geometry>>; MAX_SIDE]; HEIGHTS] =
            [const { [const { OnceLock::new() }; _] }; _];
        debug_assert!(!shape.is_overlapping());
        let build = || Box::new(Self::under(&Rules::NONE, shape, &[]));
        BUILT[shape.box_rows()][shape.box_columns()].get_or_init(build)
    }

    /// The geometry of a board whose `rules` have these `conditions`.
    pub fn under(rules: &Rules, shape: Shape, conditions: &[Condition]) -> Self {
        let distinct = conditions.iter().filter(|it| it.says_distinct(shape.digits().bits()));
        Self::with_peers(rules, shape, &Vec::from_iter(distinct.map(|it| &it.cells[..])))
    }

    /// The geometry of a board with the houses of `rules`, on which the cells of each of the
    /// `distinct` lists see one another.
    pub fn with_peers(rules: &Rules, shape: Shape, distinct: &[&[u16]]) -> Self {
        let mut geometry = Self::new(shape, rules.houses(shape), distinct);
        geometry.is_classic &= rules.has_boxes();
        for (site, cell) in geometry.sites.iter_mut().zip(shape.cells()) {
            site.region = rules.region_of(shape, cell).map(|region| region as u16);
        }
        geometry
    }

    /// The `houses` all have as many cells as there are digits. Each grid's rows come together and
    /// in order, as do its columns.
    fn new(shape: Shape, mut houses: Vec<(House, Vec<Cell>)>, distinct: &[&[u16]]) -> Self {
        houses.sort_by_key(|(house, _)| kind_of(*house));
        let start_of = |kind| houses.partition_point(|(house, _)| kind_of(*house) < kind);
        let count = houses.len();
        let mut sites = vec![Site::default(); shape.cell_count()];
        let (mut cells, mut house_sets) = (vec![[0; 32]; count], vec![CellSet::NONE; count]);
        let mut indices = [[0; MAX_SIDE]; MAX_SIDE];
        shape.cells().enumerate().for_each(|(index, it)| indices[it.row()][it.column()] = index);
        for (house, (name, own)) in houses.iter().enumerate() {
            for (slot, cell) in own.iter().map(|it| indices[it.row()][it.column()]).enumerate() {
                cells[house][slot] = cell as u16;
                house_sets[house].insert(cell);
                sites[cell].add_seat(house, slot, kind_of(*name));
            }
        }

        let mut overlaps = vec![0; count * count];
        let mut in_houses = vec![CellSet::NONE; sites.len()];
        for (cell, site) in sites.iter().enumerate() {
            for (house, slot) in site.seats() {
                in_houses[cell] |= house_sets[usize::from(house)];
                let row = &mut overlaps[usize::from(house) * count..];
                site.seats().for_each(|(other, _)| row[usize::from(other)] |= 1 << slot);
            }
            in_houses[cell].remove(cell);
        }
        let mut peer_sets = in_houses.clone();
        for list in distinct {
            let set = CellSet::from_iter(list.iter().copied());
            for cell in list.iter().map(|&cell| usize::from(cell)) {
                peer_sets[cell] |= set;
                peer_sets[cell].remove(cell);
            }
        }

        let list = |set: CellSet| set.iter().map(|cell| cell as u16);
        let far_peers = peer_sets.iter().zip(&in_houses).map(|(&all, &near)| list(all - near));
        Self {
            shape,
            digits: houses[0].1.len(),
            is_classic: count == 3 * shape.side() && peer_sets == in_houses,
            kinds: [BOX, COLUMN, ROW].map(|kind| start_of(kind)..start_of(kind + 1)),
            names: houses.iter().map(|house| house.0).collect(),
            peer_lists: CellLists::new(peer_sets.iter().copied().map(list)),
            far_peers: CellLists::new(far_peers),
            cells,
            house_sets,
            sites,
            overlaps,
            peer_sets,
        }
    }
}

impl Site {
    fn add_seat(&mut self, house: usize, slot: usize, kind: usize) {
        // Houses come in order, so a row that follows only a column has found no box.
        if kind == ROW && self.first_count == 1 {
            self.homes[BOX] = house as u16;
        }
        if let Some(home) = self.homes.get_mut(kind) {
            *home = house as u16;
        }
        self.house_bits |= 1 << (house % 128);
        if self.first_count < 3 {
            self.first_seats[self.first_count.into()..].fill((house as u16, slot as u8));
            self.first_count += 1;
        } else {
            self.further_seats.push((house as u16, slot as u8));
        }
    }

    pub(super) fn seats(&self) -> impl DoubleEndedIterator<Item = (u16, u8)> + Clone {
        self.first_seats[..self.first_count.into()].iter().chain(&self.further_seats).copied()
    }
}

/// Any house that a rule adds comes after the rows.
fn kind_of(house: House) -> usize {
    match house.kind() {
        HouseKind::Box | HouseKind::Region => BOX,
        HouseKind::Column => COLUMN,
        HouseKind::Row => ROW,
        _ => ROW + 1,
    }
}
