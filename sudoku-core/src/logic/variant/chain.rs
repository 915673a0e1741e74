//! Chains through the rules: suppose a candidate, follow singles and constraints, and meet a dead end.

use std::collections::VecDeque;

use super::constraint::Constraint;
use crate::bits::ones;
use crate::board::geometry::Geometry;
use crate::budget::{GaveUp, Meter};
use crate::logic::engine::{Basis, CandidateGrid, DeadEnd, Findings, Reason, first, is_single};
use crate::logic::table::Technique;

/// The most blank cells in a sum of innies or outies that a chain may use.
const MOST_BLANKS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Because {
    Assumed,
    LastCandidate,
    LastPlace {
        house: usize,
    },
    /// The change with this number placed the digit in a peer.
    Peer {
        change: usize,
    },
    /// `since` is the number of the first change that this use of the constraint made.
    Constraint {
        at: usize,
        since: usize,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Consequence {
    pub cell: usize,
    /// The digit that fills the cell, if one does.
    pub placed: Option<usize>,
    pub lost: u32,
    pub cause: Because,
}

/// Follows assumptions from one grid.
pub(super) struct Trial<'a> {
    pub start: &'a CandidateGrid,
    geometry: &'a Geometry,
    constraints: &'a [Constraint],
    /// The candidates of each cell, and its digit as a set. The grid itself is too slow to copy.
    open: Vec<u32>,
    entries: Vec<u32>,
    /// For each cell, the indices of the constraints on it that may be used.
    watching: Vec<Vec<usize>>,
    pending: VecDeque<usize>,
    masks: Vec<u32>,
    work: usize,
    pub changes: Vec<Consequence>,
}

/// Reports each candidate with a short enough refutation, the shortest first. Each step of it adds
/// a tenth to the rating.
pub fn rule_chains(
    grid: &CandidateGrid,
    out: &mut Findings,
    meter: &mut Meter,
) -> Result<(), GaveUp> {
    let mut trial = Trial::new(grid);
    let (least, greatest) = Technique::RuleChain.ratings().into_inner();
    for (cell, digit) in
        (0..grid.cells().len()).flat_map(|at| ones(grid.digits(at)).map(move |it| (at, it)))
    {
        let dead_end = trial.suppose(cell, digit).err();
        meter.spend((std::mem::take(&mut trial.work) / 10 + 20 * trial.changes.len()) as u64)?;
        let Some(dead_end) = dead_end else { continue };
        let length = trial.length(&trial.needed(dead_end));
        if length <= usize::from(greatest.tenths() - least.tenths()) {
            out.note(cell, 1 << digit);
            let reason = Reason::Variant(Basis::Chain(dead_end));
            out.report(reason, least.plus(length), length as u64, None);
        }
    }
    out.sort();
    Ok(())
}

impl<'a> Trial<'a> {
    pub fn new(start: &'a CandidateGrid) -> Self {
        let (geometry, constraints) = (&*start.geometry, start.constraints());
        let mut watching = vec![Vec::new(); geometry.cell_count()];
        for (at, constraint) in constraints.iter().enumerate() {
            if constraint.houses.is_empty() || constraint.blanks(start) <= MOST_BLANKS {
                constraint.cells().for_each(|cell| watching[cell].push(at));
            }
        }
        let (open, entries, pending, masks, changes) = Default::default();
        let work = 0;
        Self {
            start,
            geometry,
            constraints,
            open,
            entries,
            watching,
            pending,
            masks,
            work,
            changes,
        }
    }

    /// Singles are followed before constraints, and each breadth first, to keep chains short.
    pub fn suppose(&mut self, cell: usize, digit: usize) -> Result<(), DeadEnd> {
        self.start.cells().clone_into(&mut self.open);
        self.start.entries().clone_into(&mut self.entries);
        self.changes.clear();
        self.pending.clear();
        self.place(cell, digit, Because::Assumed)?;
        let mut followed = 0;
        loop {
            if followed < self.changes.len() {
                self.follow(followed)?;
                followed += 1;
            } else if let Some(constraint) = self.pending.pop_front() {
                self.narrow(constraint)?;
            } else {
                return Ok(());
            }
        }
    }

    fn place(&mut self, cell: usize, digit: usize, cause: Because) -> Result<(), DeadEnd> {
        let (lost, change) = (self.open[cell] & !(1 << digit), self.changes.len());
        (self.open[cell], self.entries[cell]) = (0, 1 << digit);
        self.changes.push(Consequence { cell, placed: Some(digit), lost, cause });
        self.geometry
            .peers(cell)
            .try_for_each(|it| self.remove(it, 1 << digit, Because::Peer { change }))
    }

    fn remove(&mut self, cell: usize, digits: u32, cause: Because) -> Result<(), DeadEnd> {
        let lost = (self.open[cell] | self.entries[cell]) & digits;
        if lost != 0 {
            self.open[cell] &= !lost;
            self.changes.push(Consequence { cell, placed: None, lost, cause });
            if self.open[cell] == 0 {
                return Err(DeadEnd::Cell(cell));
            }
        }
        Ok(())
    }

    fn follow(&mut self, change: usize) -> Result<(), DeadEnd> {
        let Consequence { cell, lost, .. } = self.changes[change];
        if is_single(self.open[cell]) {
            self.place(cell, first(self.open[cell]), Because::LastCandidate)?;
        }
        for house in self.geometry.houses_of(cell) {
            let cells = self.geometry.house(house).iter().map(|&cell| usize::from(cell));
            let (mut held, mut once, mut twice) = (0, 0, 0);
            for cell in cells.clone() {
                twice |= once & self.open[cell];
                once |= self.open[cell];
                held |= self.open[cell] | self.entries[cell];
            }
            if let Some(digit) = ones(lost & !held).next() {
                return Err(DeadEnd::House { house, digit });
            }
            for digit in ones(lost & once & !twice) {
                let only = cells.clone().find(|&cell| self.open[cell] >> digit & 1 != 0);
                only.map_or(Ok(()), |it| self.place(it, digit, Because::LastPlace { house }))?;
            }
        }
        for constraint in &self.watching[cell] {
            if !self.pending.contains(constraint) {
                self.pending.push_back(*constraint);
            }
        }
        Ok(())
    }

    fn narrow(&mut self, at: usize) -> Result<(), DeadEnd> {
        let (constraint, since) = (&self.constraints[at], self.changes.len());
        let held = |cell: usize| self.open[cell] | self.entries[cell];
        if constraint.narrow(held, &mut self.masks, &mut self.work).is_none() {
            return Err(DeadEnd::Constraint(at));
        }
        for (slot, &cell) in constraint.cells.iter().enumerate() {
            self.remove(cell.into(), !self.masks[slot], Because::Constraint { at, since })?;
        }
        Ok(())
    }

    /// For each change, the digits of it on which `dead_end` may rest: all of them, for a placement.
    /// This is quick, as it takes a constraint to need all that its cells have lost.
    fn needed(&self, dead_end: DeadEnd) -> Vec<u32> {
        let mut needed = vec![0; self.changes.len()];
        self.grounds_of_end(dead_end, |change, digits| needed[change] |= digits);
        for change in (0..self.changes.len()).rev() {
            if needed[change] != 0 {
                self.grounds(change, |earlier, digits| needed[earlier] |= digits);
            }
        }
        needed
    }

    /// How many placements and uses of a constraint are needed, the assumption aside.
    fn length(&self, needed: &[u32]) -> usize {
        let changes = self.changes.iter().zip(needed).filter(|it| *it.1 != 0).map(|it| it.0);
        let mut steps: Vec<_> =
            changes.filter(|it| !matches!(it.cause, Because::Peer { .. })).collect();
        steps.dedup_by(|a, b| a.placed.is_none() && a.cause == b.cause);
        steps.len().saturating_sub(1)
    }

    /// Visits the earlier changes from which `change` follows, each with the digits that matter.
    pub fn grounds(&self, change: usize, mut visit: impl FnMut(usize, u32)) {
        let Consequence { cell, placed, cause, .. } = self.changes[change];
        match cause {
            Because::Assumed => {}
            Because::Peer { change } => visit(change, u32::MAX),
            Because::LastCandidate => self.losses(change, &[cell as u16], u32::MAX, visit),
            Because::LastPlace { house } => {
                self.losses(change, self.geometry.house(house), 1 << placed.unwrap_or(0), visit);
            }
            Because::Constraint { at, since } => {
                self.losses(since, &self.constraints[at].cells, u32::MAX, visit);
            }
        }
    }

    pub fn grounds_of_end(&self, dead_end: DeadEnd, visit: impl FnMut(usize, u32)) {
        let (cells, digits) = match dead_end {
            DeadEnd::Cell(cell) => (&[cell as u16][..], u32::MAX),
            DeadEnd::House { house, digit } => (self.geometry.house(house), 1 << digit),
            DeadEnd::Constraint(at) => (&self.constraints[at].cells[..], u32::MAX),
        };
        self.losses(self.changes.len(), cells, digits, visit);
    }

    /// Visits the changes before `end` by which `cells` lost any of `digits`, or were filled.
    fn losses(&self, end: usize, cells: &[u16], digits: u32, mut visit: impl FnMut(usize, u32)) {
        for (at, change) in self.changes[..end].iter().enumerate() {
            let is_placement = change.placed.is_some();
            let matters = change.lost & digits != 0 || is_placement && digits == u32::MAX;
            if matters && cells.contains(&(change.cell as u16)) {
                visit(at, if is_placement { u32::MAX } else { change.lost & digits });
            }
        }
    }
}
