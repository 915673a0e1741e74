//! The candidates of every cell, and each change to them in order.

use crate::board::geometry::MAX_CELLS;

/// A mask for each cell. The length is a power of two, so that indexing needs no check.
#[derive(Clone)]
pub(super) struct Grid(Box<[u32; GRID_LENGTH]>);

const GRID_LENGTH: usize = MAX_CELLS.next_power_of_two();

impl Grid {
    pub fn new(masks: &[u32]) -> Self {
        let mut grid = Self(Box::new([0; _]));
        grid.load(masks);
        grid
    }

    pub fn masks(&self) -> &[u32] {
        &self.0[..]
    }

    pub fn clear(&mut self, cell_count: usize) {
        self.0[..cell_count].fill(0);
    }

    pub fn load(&mut self, masks: &[u32]) {
        self.0[..masks.len()].copy_from_slice(masks);
    }
}

impl std::ops::Index<u16> for Grid {
    type Output = u32;

    #[inline(always)]
    fn index(&self, cell: u16) -> &u32 {
        &self.0[usize::from(cell) % GRID_LENGTH]
    }
}

impl std::ops::IndexMut<u16> for Grid {
    #[inline(always)]
    fn index_mut(&mut self, cell: u16) -> &mut u32 {
        &mut self.0[usize::from(cell) % GRID_LENGTH]
    }
}

/// Why a cell lost candidates, or why there is no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Culprit {
    /// It is a guess, the opposite of a guess that has been searched to its end, or a plain fact.
    Assumed,
    /// This peer holds the digit.
    Peer(u16),
    /// No digit of this cell, which is paired with it, goes with them.
    Pair(u16),
    /// The house has no other place for this digit.
    OnlyPlace {
        house: u16,
        digit: u8,
    },
    /// This house has the digits only in peers of the cell, or the other half of these
    /// `SameDigits` lacks them.
    Locked(u16),
    /// The other cells of this sum leave no room for so much, or need more.
    TooMuch(u16),
    TooLittle(u16),
    /// It follows from the candidates of this constraint's cells.
    Constraint(u16),
    Nogood(u16),
}

#[derive(Clone, Copy)]
pub(super) struct Narrowing {
    pub cell: u16,
    pub removed: u32,
    pub left: u32,
    pub reason: Culprit,
}

/// The changes are in levels. Each level but level 0 starts with a guess.
#[derive(Clone)]
pub(super) struct NarrowingTrail {
    pub grid: Grid,
    cell_count: usize,
    /// It has a spare last entry, which takes the writes that change nothing.
    changes: Box<[Narrowing]>,
    len: usize,
    /// Roughly the nanoseconds spent on it and not yet paid for.
    pub work: usize,
    level_starts: Vec<usize>,
    /// The grid before each guess. Copying it back is quicker than undoing.
    saved: Vec<u32>,
}

impl NarrowingTrail {
    pub fn new(cell_count: usize, all: u32) -> Self {
        let blank = Narrowing { cell: 0, removed: 0, left: 0, reason: Culprit::Assumed };
        let changes = vec![blank; cell_count * all.count_ones() as usize + 1].into();
        let grid = Grid::new(&vec![all; cell_count]);
        Self {
            grid,
            cell_count,
            changes,
            len: 0,
            work: 0,
            level_starts: Vec::new(),
            saved: Vec::new(),
        }
    }

    pub fn masks(&self) -> &[u32] {
        &self.grid.0[..self.cell_count]
    }

    pub fn changes(&self) -> &[Narrowing] {
        &self.changes[..self.len]
    }

    pub fn reasons_mut(&mut self) -> impl Iterator<Item = &mut Culprit> {
        self.changes[..self.len].iter_mut().map(|change| &mut change.reason)
    }

    pub fn level(&self) -> usize {
        self.level_starts.len()
    }

    /// Where the changes after `level` start.
    pub fn end_of(&self, level: usize) -> usize {
        self.level_starts.get(level).map_or(self.len, |&start| start)
    }

    /// The grid at the end of a `level` before the latest.
    pub fn masks_at(&self, level: usize) -> &[u32] {
        &self.saved[level * self.cell_count..][..self.cell_count]
    }

    /// Keeps only `digits` in `cell`. A cell left with none is noticed when the change is read.
    #[inline(always)]
    pub fn keep(&mut self, cell: u16, digits: u32, reason: Culprit) {
        let (removed, left) = (self.grid[cell] & !digits, self.grid[cell] & digits);
        self.grid[cell] = left;
        // No branch here, as the processor could not predict whether anything changes.
        self.changes[self.len] = Narrowing { cell, removed, left, reason };
        self.len += usize::from(removed != 0);
    }

    /// [`keep`](Self::keep) for each of `cells`.
    #[inline(always)]
    pub fn keep_in_all(&mut self, cells: &[u16], digits: u32, reason: Culprit) {
        // Locals stay in registers, where fields would be read again after each write.
        let (grid, changes, mut len) = (&mut *self.grid.0, &mut *self.changes, self.len);
        for &cell in cells {
            let mask = &mut grid[usize::from(cell) % GRID_LENGTH];
            let (removed, left) = (*mask & !digits, *mask & digits);
            *mask = left;
            changes[len] = Narrowing { cell, removed, left, reason };
            len += usize::from(removed != 0);
        }
        self.len = len;
    }

    pub fn guess(&mut self, cell: u16, digits: u32) {
        self.level_starts.push(self.len);
        self.saved.extend_from_slice(&self.grid.0[..self.cell_count]);
        self.keep(cell, digits, Culprit::Assumed);
    }

    pub fn last_guess(&self) -> Option<Narrowing> {
        self.level_starts.last().map(|&start| self.changes[start])
    }

    /// Drops the levels above `level`.
    pub fn back_to(&mut self, level: usize) {
        if level < self.level() {
            let start = level * self.cell_count;
            self.grid.load(&self.saved[start..][..self.cell_count]);
            self.saved.truncate(start);
            self.len = self.level_starts[level];
            self.level_starts.truncate(level);
        }
    }
}
