//! Learning a nogood from a dead end.
//!
//! It starts from the missing candidates that make the dead end and walks the trail backwards,
//! replacing those of the latest level by their causes until they are all in one cell.

use super::model::{Narrower, RuleModel};
use super::nogoods::{CellLiteral, Nogoods};
use super::propagate::Contradiction;
use super::trail::{Culprit, Grid, Narrowing, NarrowingTrail};
use crate::board::geometry::CellSet;

/// Explains each change on the trail by the earlier changes that caused it.
#[derive(Clone, Copy)]
pub(super) struct Causes<'a> {
    pub trail: &'a NarrowingTrail,
    pub model: &'a RuleModel,
    pub nogoods: &'a Nogoods,
}

impl Causes<'_> {
    /// Calls `lacks` with cells and digits that they lacked in `grid`, from which it followed by
    /// `reason` that the cell of `lost` could not hold those digits.
    #[inline(always)]
    fn explain(
        self,
        reason: Culprit,
        lost: CellLiteral,
        grid: &Grid,
        mut lacks: impl FnMut(u16, u32),
    ) {
        let constraint = |id: u16| &self.model.constraints[usize::from(id)];
        let (cells, digits) = match reason {
            Culprit::Assumed => return,
            Culprit::Peer(cell) => return lacks(cell, !lost.digits),
            Culprit::Pair(cell) => {
                return lacks(cell, self.model.pairs.partners(lost.cell, lost.digits, cell));
            }
            Culprit::Nogood(id) => {
                let others = self.nogoods.literals(id).iter().filter(|it| it.cell != lost.cell);
                return others.for_each(|it| lacks(it.cell, it.digits));
            }
            Culprit::TooMuch(id) | Culprit::TooLittle(id) => {
                let Narrower::Sum(sum) = constraint(id) else {
                    unreachable!("only sums have bounds")
                };
                return sum.explain_bound(reason == Culprit::TooMuch(id), grid, lacks);
            }
            Culprit::OnlyPlace { house, digit } => (constraint(house).cells(), 1 << digit),
            Culprit::Locked(id) => match constraint(id) {
                Narrower::SameDigits(cells) => {
                    let (left, right) = cells.split_at(cells.len() / 2);
                    (if left.contains(&lost.cell) { right } else { left }, lost.digits)
                }
                house => (house.cells(), lost.digits),
            },
            Culprit::Constraint(id) => (constraint(id).cells(), u32::MAX),
        };
        for &cell in cells {
            lacks(cell, digits & !grid[cell]);
        }
    }
}

/// What one dead end teaches.
#[derive(Clone, Default)]
pub(super) struct LearntNogood {
    /// All false. The first alone is of the latest level, and the second is of the next latest.
    pub nogood: Vec<CellLiteral>,
    /// The level of the second literal, and how many levels they all span.
    pub back_level: usize,
    pub glue: usize,
    /// The cells and the nogoods that led to the dead end.
    pub cells_involved: CellSet,
    pub used: Vec<u16>,
    /// Roughly the nanoseconds that it took.
    pub work: usize,
}

#[derive(Clone)]
pub(super) struct NogoodAnalysis {
    /// The grid as it was at the point that the walk has reached, and before any guess.
    grid: Grid,
    root: Grid,
    /// For each cell, the digits whose absence is part of the dead end.
    blamed: Grid,
    pub lesson: LearntNogood,
}

impl NogoodAnalysis {
    pub fn new() -> Self {
        let [grid, root, blamed] = [(); 3].map(|()| Grid::new(&[]));
        Self { grid, root, blamed, lesson: LearntNogood::default() }
    }

    /// Learns a lesson, unless the dead end owes nothing to the levels above `floor`.
    pub fn study(&mut self, dead_end: Contradiction, floor: usize, causes: Causes<'_>) -> bool {
        let (trail, count) = (causes.trail, causes.model.cell_count());
        self.grid.load(trail.masks());
        self.root.load(trail.masks_at(0));
        self.blamed.clear(count);
        self.lesson.used.clear();
        self.lesson.cells_involved = CellSet::default();
        self.lesson.work = 4 * count + 2 * (trail.changes().len() - trail.end_of(0));

        let mut end = self.start(dead_end, causes);
        for level in (floor + 1..=trail.level()).rev() {
            if let Some(first) = self.trace_back(level, end, causes) {
                self.finish(first, level, causes);
                return true;
            }
            // Propagation can miss a fault, and find it only after more guesses.
            end = trail.end_of(level - 1);
        }
        false
    }

    /// Blames the immediate causes, and gives the length of the trail that led to them.
    fn start(&mut self, dead_end: Contradiction, causes: Causes<'_>) -> usize {
        let changes = causes.trail.changes();
        let (end, reason, lost) = match dead_end {
            Contradiction::Broken(reason) => {
                (changes.len(), reason, CellLiteral { cell: 0, digits: 0 })
            }
            Contradiction::Emptied(at) => {
                changes[at..].iter().for_each(|it| self.grid[it.cell] |= it.removed);
                let Narrowing { cell, removed, reason, .. } = changes[at];
                self.blamed[cell] = self.root[cell] & !removed;
                (at, reason, CellLiteral { cell, digits: removed })
            }
        };
        if lost.digits != 0 {
            self.lesson.note(lost.cell, reason);
        }
        causes.explain(reason, lost, &self.grid, |cell, it| {
            self.blamed[cell] |= it & self.root[cell]
        });
        end
    }

    /// Walks `level` back from `end`, until only one cell is blamed for what it lost in that level:
    /// the first unique implication point.
    fn trace_back(&mut self, level: usize, end: usize, causes: Causes<'_>) -> Option<u16> {
        let (before, blamed) = (causes.trail.masks_at(level - 1), &mut self.blamed);
        let is_recent = |(&blamed, &before): (&u32, &u32)| u32::from(blamed & before != 0);
        let mut recent: u32 = blamed.masks().iter().zip(before).map(is_recent).sum();
        let changes = &causes.trail.changes()[causes.trail.end_of(level - 1)..end];
        for &Narrowing { cell, removed, reason, .. } in changes.iter().rev() {
            let lost = CellLiteral { cell, digits: blamed[cell] & removed };
            self.grid[cell] |= removed;
            if lost.digits == 0 {
                continue;
            } else if recent == 1 {
                return Some(cell);
            }
            blamed[cell] &= !removed;
            recent -= u32::from(blamed[cell] & before[usize::from(cell)] == 0);
            self.lesson.note(cell, reason);
            causes.explain(reason, lost, &self.grid, |cell, digits| {
                let (old, before) = (blamed[cell], before[usize::from(cell)]);
                blamed[cell] = old | digits & self.root[cell];
                recent += u32::from((old & before == 0) & (digits & before != 0));
            });
        }
        None
    }

    /// Drops from the levels below `level` what the rest imply, and writes out what is left.
    fn finish(&mut self, first: u16, level: usize, causes: Causes<'_>) {
        let (trail, lesson, blamed) = (causes.trail, &mut self.lesson, &mut self.blamed);
        let cells = 0..causes.model.cell_count() as u16;
        let involved = CellSet::from_flags(cells.map(|cell| blamed[cell] != 0));
        lesson.cells_involved |= involved;
        self.grid.load(trail.masks_at(level - 1));
        let mut second = None;
        lesson.glue = 1;
        for level in (1..level).rev() {
            let mut is_needed = false;
            let changes = &trail.changes()[trail.end_of(level - 1)..trail.end_of(level)];
            for &Narrowing { cell, removed, reason, .. } in changes.iter().rev() {
                let lost = CellLiteral { cell, digits: blamed[cell] & removed };
                self.grid[cell] |= removed;
                if lost.digits == 0 || cell == first {
                    continue;
                }
                let mut unblamed = u32::from(reason == Culprit::Assumed);
                causes.explain(reason, lost, &self.grid, |cell, digits| {
                    unblamed |= digits & self.root[cell] & !blamed[cell];
                });
                lesson.work += 35;
                if unblamed == 0 {
                    blamed[cell] &= !removed;
                } else {
                    is_needed = true;
                    second.get_or_insert((cell, level));
                }
            }
            lesson.glue += usize::from(is_needed);
        }
        let (second, back_level) = second.unwrap_or((first, 0));
        let literal = |cell| CellLiteral { cell, digits: blamed[cell] };
        let involved = involved.iter().map(|cell| cell as u16);
        let rest = involved.filter(|&it| blamed[it] != 0 && it != first && it != second);
        lesson.back_level = back_level;
        lesson.nogood.clear();
        lesson.nogood.push(literal(first));
        lesson.nogood.extend((second != first).then(|| literal(second)));
        rest.for_each(|cell| lesson.nogood.push(literal(cell)));
    }
}

impl LearntNogood {
    /// Notes a step on the way to the dead end.
    fn note(&mut self, cell: u16, reason: Culprit) {
        self.cells_involved.insert(cell);
        self.work += 50;
        if let Culprit::Nogood(id) = reason {
            self.used.push(id);
        }
    }
}
