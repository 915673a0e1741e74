//! Unique rectangles and loops: cells that all hold a and b, two in each house that they touch.
//!
//! If they came down to a and b alone, the two digits could be swapped all round the loop, and the
//! puzzle would have a second solution. It has only one, so some cell takes an *extra* candidate.

use super::classic::{
    BOX_CORNERS, HOUSES, PEERS, by_count, cells_where, common_peers, planes, shared_houses,
};
use crate::bits::{members, ones};
use crate::board::geometry::{BOX, COLUMN, FIRST_BOX, LEFT_COLUMN, ROW, TOP_ROW};
use crate::logic::engine::{
    CandidateGrid, Cover, Findings, Flow, GO_ON, Reason, Scope, Subset, UniquenessType, count,
    first, is_several, is_single, select,
};
use crate::logic::table::Rating;

pub fn find(grid: &CandidateGrid, _: &mut Scope, out: &mut Findings) -> Flow {
    let planes = planes(grid);
    let [_, bivalue, trivalue, _] = by_count(&planes);
    let mut met = Vec::new();
    for start in members(bivalue) {
        let pair = grid.digits(start);
        let digits = [first(pair), first(pair & (pair - 1))];
        let holders = planes[digits[0]] & planes[digits[1]];
        let plain = holders & bivalue;
        // More than two extra cells must all have one and the same extra digit.
        let free = if plain == 1 << start { plain | holders & trivalue } else { holders };
        let free = with_partners(free);
        if free >> start & 1 == 0 {
            continue;
        }
        let mut search = LoopSearch { grid, start, pair, digits, plain, met: &mut met, out };
        search.extend(Path { free: [free; 2], ..Path::default() }, start, None);
    }
    out.sort();
    GO_ON
}

/// The most of `cells` that each share their row, their column and their box with another of them.
/// No loop within `cells` can leave those, and mostly there are none.
fn with_partners(mut cells: u128) -> u128 {
    // Each bit sums up itself and the two that lie `step` on: whether they have one, and two.
    let gather = |(once, twice): (u128, u128), step: u32| {
        let [a, b, c] = [once, once >> step, once >> (2 * step)];
        (a | b | c, twice | twice >> step | twice >> (2 * step) | a & b | c & (a | b))
    };
    loop {
        // The answer for a house lands in its first cell, and a product spreads it over the rest.
        let in_threes = gather((cells, 0), 1);
        let rows = (gather(in_threes, 3).1 & LEFT_COLUMN) * TOP_ROW;
        let boxes = (gather(in_threes, 9).1 & BOX_CORNERS) * FIRST_BOX;
        let columns = (gather(gather((cells, 0), 9), 27).1 & TOP_ROW) * LEFT_COLUMN;
        let kept = cells & rows & boxes & columns;
        if kept == cells {
            return cells;
        }
        cells = kept;
    }
}

#[derive(Clone, Copy, Default)]
struct Path {
    cells: u128,
    length: usize,
    /// The houses of the cells in even places, and of those in odd places.
    houses: [u32; 2],
    /// The cells that could still take an even place, and an odd one.
    free: [u128; 2],
    extra_cells: usize,
    /// The scale counts the extra digits of cells that were only looked at, and so misses some
    /// loops. Agreement with it means missing the same ones.
    extra_digits_seen: u32,
}

impl Path {
    fn admits_extra_cell(&self) -> bool {
        self.extra_cells < 2 || is_single(self.extra_digits_seen)
    }

    /// Whether each house with one cell of the path has one of `cells` free to be its second.
    fn can_close(&self, cells: u128) -> bool {
        (0..2).all(|parity| {
            let mut open = ones(self.houses[1 - parity] & !self.houses[parity]);
            open.all(|house| HOUSES[house] & self.free[parity] & cells != 0)
        })
    }
}

struct LoopSearch<'a> {
    grid: &'a CandidateGrid,
    start: usize,
    pair: u32,
    digits: [usize; 2],
    /// The cells that hold the pair and nothing else.
    plain: u128,
    /// A loop is met from each of its cells and in both directions, but is examined only once.
    met: &'a mut Vec<(u128, u32)>,
    out: &'a mut Findings,
}

impl LoopSearch<'_> {
    fn extend(&mut self, mut path: Path, cell: usize, arrived_by: Option<usize>) {
        let (grid, geometry) = (self.grid, &*self.grid.geometry);
        path.cells |= 1 << cell;
        path.houses[path.length % 2] |= geometry.house_bits(cell) as u32;
        path.free[path.length % 2] &= !PEERS[cell];
        path.length += 1;
        path.extra_cells += usize::from(grid.digits(cell) != self.pair);
        if !path
            .can_close(!path.cells & if path.admits_extra_cell() { u128::MAX } else { self.plain })
        {
            return;
        }
        for by in [BOX, ROW, COLUMN].into_iter().filter(|&by| Some(by) != arrived_by) {
            let (house, slot) = geometry.seat(cell, by);
            let both = grid.places(house, self.digits[0]) & grid.places(house, self.digits[1]);
            for next in geometry.cells(house, both & !(1 << slot)) {
                if next == self.start && path.length >= 4 && path.houses[0] == path.houses[1] {
                    self.close(path.cells);
                }
                if path.cells >> next & 1 != 0 {
                    continue;
                }
                let extra = grid.digits(next) & !self.pair;
                path.extra_digits_seen |= extra;
                let is_free = path.free[path.length % 2] >> next & 1 != 0;
                if is_free && (extra == 0 || path.admits_extra_cell()) {
                    self.extend(path, next, Some(by));
                }
            }
        }
    }

    fn close(&mut self, cells: u128) {
        let (grid, pair) = (self.grid, self.pair);
        if self.met.contains(&(cells, pair)) {
            return;
        }
        self.met.push((cells, pair));
        let extra_cells = cells & cells_where(grid, |digits| digits != pair);
        let extra_digits = members(cells).fold(0, |all, cell| all | grid.digits(cell)) & !pair;
        Loop { grid, cells, pair, extra_cells, extra_digits }.examine(self.out);
    }
}

struct Loop<'a> {
    grid: &'a CandidateGrid,
    cells: u128,
    pair: u32,
    extra_cells: u128,
    extra_digits: u32,
}

impl Loop<'_> {
    fn examine(&self, out: &mut Findings) {
        let extra_count = self.extra_cells.count_ones();
        if extra_count == 1 {
            out.remove(self.grid, members(self.extra_cells), self.pair);
            return self.report(UniquenessType::OneCell, 0, out);
        }
        if is_single(self.extra_digits) {
            out.remove(self.grid, members(common_peers(self.extra_cells)), self.extra_digits);
            self.report(UniquenessType::OneDigit, 0, out);
        } else if extra_count == 2 {
            // A larger set would need more empty cells than a house has.
            for size in count(self.extra_digits)..=4 {
                for (house, own) in shared_houses(&self.grid.geometry, self.extra_cells) {
                    let _ = self.naked_sets(house, own, size, out);
                    let _ = self.hidden_sets(house, own, size, out);
                }
            }
        }
        if extra_count == 2 {
            self.locked_digit(out);
        }
    }

    /// The two extra cells, in slots `own`, act as one cell that holds the extra digits.
    fn naked_sets(&self, house: usize, own: u32, size: usize, out: &mut Findings) -> Flow {
        let grid = self.grid;
        if count(grid.vacant(house)) < 2 * size {
            return GO_ON;
        }
        let masks = &grid.digits_in(house)[..9];
        let in_both = ones(own).fold(self.extra_digits, |common, slot| common & masks[slot]);
        let pool = select(masks, is_several) & !own;
        let start = (0, self.extra_digits);
        Cover { masks, size }.choose(size - 1, pool, start, &mut |slots, digits| {
            if ones(slots).fold(in_both, |all, slot| all | masks[slot]) == digits {
                let rest = grid.vacant(house) & !slots & !own;
                out.remove(grid, grid.geometry.cells(house, rest), digits);
                self.report(UniquenessType::Naked(Subset { house, slots, digits }), size - 1, out);
            }
            GO_ON
        })
    }

    /// The two extra cells act as one place, since at most one of them takes a or b.
    fn hidden_sets(&self, house: usize, own: u32, size: usize, out: &mut Findings) -> Flow {
        let grid = self.grid;
        if count(grid.vacant(house)) <= 2 * size {
            return GO_ON;
        }
        let masks = grid.places_in(house);
        let pool = select(masks, |places| places != 0) & !self.pair & !self.extra_digits;
        let start = (self.pair, ones(self.pair).fold(0, |all, digit| all | masks[digit]));
        Cover { masks, size: size + 1 }.choose(size - 2, pool, start, &mut |digits, slots| {
            let slots = slots & !own;
            out.remove(grid, grid.geometry.cells(house, slots), !digits);
            self.report(UniquenessType::Hidden(Subset { house, slots, digits }), size - 2, out);
            GO_ON
        })
    }

    fn locked_digit(&self, out: &mut Findings) {
        for digit in ones(self.pair) {
            let mut houses = shared_houses(&self.grid.geometry, self.extra_cells);
            if let Some((house, _)) =
                houses.find(|&(house, own)| self.grid.places(house, digit) == own)
            {
                out.remove(self.grid, members(self.extra_cells), self.pair & !(1 << digit));
                return self.report(UniquenessType::Locked { house, digit }, 0, out);
            }
        }
    }

    fn report(&self, kind: UniquenessType, surcharge: usize, out: &mut Findings) {
        let Self { cells, pair, extra_cells, extra_digits, .. } = *self;
        let base = match cells.count_ones() {
            4 => 45,
            6 => 46,
            8 => 47,
            _ => 50,
        };
        let rating = Rating::from_tenths(base).plus(surcharge);
        let type_number = match kind {
            // The scale adds binary fractions, in which 4.6 + 0.1 is just under 4.7.
            _ if (base, surcharge) == (46, 1) => 0,
            UniquenessType::OneCell => 1,
            UniquenessType::OneDigit => 2,
            UniquenessType::Naked(_) | UniquenessType::Hidden(_) => 3,
            UniquenessType::Locked { .. } => 4,
        };
        let order = u64::from(rating.tenths()) << 8 | type_number;
        let reason = Reason::Loop { cells, pair, extra_cells, extra_digits, kind };
        out.report(reason, rating, order, None);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn cells_with_partners_are_what_dropping_lone_cells_leaves() {
        let mut random = Random::new(1, 0);
        for size in (0..1000).map(|round| round % 40) {
            let cells = (0..size).fold(0, |cells, _| cells | 1 << random.below(81));
            let mut plain: u128 = cells;
            while let Some(house) = HOUSES.iter().find(|&house| (house & plain).is_power_of_two()) {
                plain &= !house;
            }
            assert_eq!(with_partners(cells), plain);
        }
    }
}
