//! A short cut for a board in which no row or column has a digit twice.
//!
//! There the digits that a row is the first to show take rising labels in whatever order they come,
//! so they can all count as one value, above the known labels. The least order of a row is then
//! found by sorting: the free columns within each stack, and then the free stacks. Only the rows
//! that turn out least are written, once for each order of their new digits.

use super::arrangement::{Arrangement, UNLABELLED};
use super::isomorphism::Isomorphism;
use super::orientation::Orientation;
use crate::bits::ones;

/// An isomorphism that turns the board into its least isomorph, given the `starts` that tie for
/// the least first `rows_done` rows.
pub(super) fn least(
    views: &[Orientation; 2],
    starts: &[Arrangement],
    rows_done: usize,
) -> Isomorphism {
    let (mut parents, mut children) = (Vec::with_capacity(24), Vec::with_capacity(24));
    let mut best_rows = Vec::with_capacity(64);
    parents.extend_from_slice(starts);
    for depth in rows_done..9 {
        // Arrangements that tie have their free columns in the same places.
        let pins = Pins::of(&parents[0]);
        let least = find_best_rows(views, &parents, depth, &pins, &mut best_rows);
        children.clear();
        for &(parent, row) in &best_rows {
            let mut child = parents[parent];
            let view = &views[usize::from(child.transposed)];
            if child.free_columns & view.filled[row] != 0 {
                child.columns = pins.least_order(&child, &view.rows[row]);
            }
            child.add_row(view, row, depth);
            children.push(child);
        }
        least.add_equal_orders(&mut children);
        for place in ones(least.places_of_new_digits()) {
            for child in &mut children {
                let values = &views[usize::from(child.transposed)].rows[child.row(depth)];
                child.label(values[usize::from(child.columns[place] % 16)]);
            }
        }
        std::mem::swap(&mut parents, &mut children);
    }
    parents[0].into_isomorphism()
}

/// Lists in `best` each parent's index with each row that gives it the least next row.
fn find_best_rows(
    views: &[Orientation; 2],
    parents: &[Arrangement],
    depth: usize,
    pins: &Pins,
    best: &mut Vec<(usize, usize)>,
) -> SortedRow {
    let (mut least, mut count) = (SortedRow(u128::MAX), 0);
    best.resize(9 * parents.len(), (0, 0));
    for (index, parent) in parents.iter().enumerate() {
        let view = &views[usize::from(parent.transposed)];
        for row in ones(parent.next_rows(view, depth)) {
            let sorted = pins.sorted_row(parent, &view.rows[row]);
            // No branches, as the processor could not predict them.
            count *= usize::from(sorted >= least);
            least = least.min(sorted);
            best[count] = (index, row);
            count += usize::from(sorted == least);
        }
    }
    best.truncate(count);
    least
}

/// High bits for the keys of a sort, which keep what is not free in its place. They are 0 for what
/// is free, which comes first, and rise with the place for the rest.
struct Pins {
    cells: [[u32; 3]; 3],
    stacks: [u32; 3],
}

impl Pins {
    fn of(arrangement: &Arrangement) -> Self {
        let mut pins = Self { cells: [[0; 3]; 3], stacks: [0; 3] };
        for stack in 0..3 {
            for place in 0..3 {
                let column = arrangement.columns[3 * stack + place];
                let is_fixed = u32::from(!arrangement.free_columns >> column & 1);
                pins.cells[stack][place] = (is_fixed * (place as u32 + 1)) << 4;
            }
            let is_fixed = u32::from(pins.cells[stack][2] != 0);
            pins.stacks[stack] = (is_fixed * (stack as u32 + 1)) << 24;
        }
        pins
    }

    /// The keys of the three cells of a row that `parent` has in `stack`.
    #[inline(always)]
    fn keys(&self, parent: &Arrangement, values: &[u8; 16], stack: usize) -> [u32; 3] {
        let mut keys = self.cells[stack];
        for (key, column) in keys.iter_mut().zip(&parent.columns[3 * stack..]) {
            *key |= u32::from(parent.label_so_far(values[usize::from(column % 16)]));
        }
        keys
    }

    /// The least that a row of `values` can read after the rows of `parent`.
    #[inline(always)]
    fn sorted_row(&self, parent: &Arrangement, values: &[u8; 16]) -> SortedRow {
        let mut stacks = self.stacks;
        for (stack, key) in stacks.iter_mut().enumerate() {
            let [a, b, c] = sorted(self.keys(parent, values, stack));
            *key |= a << 16 | b << 8 | c;
        }
        let [a, b, c] = sorted(stacks).map(u128::from);
        SortedRow(a << 64 | b << 32 | c)
    }

    /// An order of the columns in which it reads so. The same sorts give it, with the columns
    /// riding along below the keys.
    fn least_order(&self, parent: &Arrangement, values: &[u8; 16]) -> [u8; 9] {
        let mut stacks = [0; 3];
        for (stack, entry) in stacks.iter_mut().enumerate() {
            let mut cells = self.keys(parent, values, stack);
            for (cell, &column) in cells.iter_mut().zip(&parent.columns[3 * stack..]) {
                *cell = *cell << 8 | u32::from(column);
            }
            let [a, b, c] = sorted(cells);
            let key = self.stacks[stack] | a >> 8 << 16 | b >> 8 << 8 | c >> 8;
            let columns = u32::from_le_bytes([a as u8, b as u8, c as u8, 0]);
            *entry = u64::from(key) << 32 | u64::from(columns);
        }
        let mut order = [0; 9];
        for (columns, entry) in order.chunks_exact_mut(3).zip(sorted(stacks)) {
            columns.copy_from_slice(&entry.to_le_bytes()[..3]);
        }
        order
    }
}

#[inline(always)]
fn sorted<T: Ord + Copy>([a, b, c]: [T; 3]) -> [T; 3] {
    let (low, high) = (a.min(b), a.max(b));
    [low.min(c), low.max(c).min(high), high.max(c)]
}

/// The keys of a row in their least order, packed so that rows compare as numbers. Each stack has
/// four bytes: its pin, and then each cell's pin and label.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SortedRow(u128);

impl SortedRow {
    fn stack(self, stack: usize) -> u32 {
        (self.0 >> (64 - 32 * stack)) as u32
    }

    fn cell(self, place: usize) -> u8 {
        self.stack(place / 3).to_be_bytes()[1 + place % 3]
    }

    fn places_of_new_digits(self) -> u16 {
        (0..9).map(|place| u16::from(self.cell(place) % 16 == UNLABELLED) << place).sum()
    }

    /// Adds to `children` every other column order in which their last row reads the same. Equal
    /// keys belong to free columns or stacks, and blank ones stay free.
    fn add_equal_orders(self, children: &mut Vec<Arrangement>) {
        let is_new_and_free = |place| self.cell(place) == UNLABELLED;
        for start in [0, 3, 6] {
            for later in start + 1..start + 3 {
                let known = children.len();
                for earlier in start..later {
                    if is_new_and_free(earlier) & is_new_and_free(later) {
                        add_swapped::<1>(children, known, earlier, later);
                    }
                }
            }
        }
        for later in 1..3 {
            let known = children.len();
            for earlier in 0..later {
                if (self.stack(earlier) == self.stack(later)) & (self.stack(later) != 0) {
                    add_swapped::<3>(children, known, 3 * earlier, 3 * later);
                }
            }
        }
    }
}

/// Adds a copy of the first `count` children, with the `WIDTH` columns at two places swapped.
fn add_swapped<const WIDTH: usize>(
    children: &mut Vec<Arrangement>,
    count: usize,
    earlier: usize,
    later: usize,
) {
    for index in 0..count {
        let mut child = children[index];
        (0..WIDTH).for_each(|offset| child.columns.swap(earlier + offset, later + offset));
        children.push(child);
    }
}
