//! Chains through the rules: suppose a candidate, follow singles and constraints, and meet a dead end.

use std::collections::VecDeque;

use super::grid::VariantGrid;
use super::model::Model;
use crate::bits::ones;
use crate::budget::{GaveUp, Meter};
use crate::logic::finding::Findings;
use crate::logic::masks::{first, is_single};
use crate::logic::reason::{Basis, DeadEnd, Reason};
use crate::logic::technique::Technique;

/// The most blank cells in a sum of innies or outies that a chain may use.
const MOST_BLANKS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Assumed,
    LastCandidate,
    LastPlace {
        house: usize,
    },
    /// The event with this number placed the digit in a peer.
    Peer {
        event: usize,
    },
    /// `since` is the number of the first event that it caused at that time.
    Constraint {
        at: usize,
        since: usize,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Event {
    pub cell: usize,
    /// The digit that fills the cell, if one does.
    pub placed: Option<usize>,
    pub lost: u32,
    pub cause: Cause,
}

/// Follows assumptions from one grid.
pub(super) struct Trial<'a> {
    model: &'a Model,
    start: &'a VariantGrid,
    grid: VariantGrid,
    /// For each cell, its houses and the constraints that may be used.
    houses: Vec<Vec<usize>>,
    constraints: Vec<Vec<usize>>,
    pending: VecDeque<usize>,
    masks: Vec<u32>,
    work: usize,
    pub events: Vec<Event>,
}

/// Reports each candidate with a short enough refutation, the shortest first. Each step of it adds
/// a tenth to the rating.
pub(super) fn find(
    model: &Model,
    grid: &VariantGrid,
    out: &mut Findings,
    meter: &mut Meter,
) -> Result<(), GaveUp> {
    let mut trial = Trial::new(model, grid);
    let (least, greatest) = Technique::RuleChain.ratings().into_inner();
    for (cell, digit) in
        (0..grid.open.len()).flat_map(|at| ones(grid.open[at]).map(move |it| (at, it)))
    {
        let dead_end = trial.suppose(cell, digit).err();
        meter.spend((std::mem::take(&mut trial.work) / 10 + 20 * trial.events.len()) as u64)?;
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
    pub fn new(model: &'a Model, start: &'a VariantGrid) -> Self {
        let mut houses = vec![Vec::new(); start.open.len()];
        let mut constraints = houses.clone();
        for (house, cells) in model.houses().iter().enumerate() {
            cells.iter().for_each(|&cell| houses[usize::from(cell)].push(house));
        }
        for (at, constraint) in model.constraints.iter().enumerate() {
            let blanks = start.open_in(&constraint.cells).filter(|&open| open != 0).count();
            if constraint.houses.is_empty() || blanks <= MOST_BLANKS {
                constraint.cells.iter().for_each(|&cell| constraints[usize::from(cell)].push(at));
            }
        }
        let (grid, pending, masks, events) = Default::default();
        Self { model, start, grid, houses, constraints, pending, masks, work: 0, events }
    }

    /// Singles are followed before constraints, and each breadth first, to keep chains short.
    pub fn suppose(&mut self, cell: usize, digit: usize) -> Result<(), DeadEnd> {
        self.grid.clone_from(self.start);
        self.events.clear();
        self.pending.clear();
        self.place(cell, digit, Cause::Assumed)?;
        let mut followed = 0;
        loop {
            if followed < self.events.len() {
                self.follow(followed)?;
                followed += 1;
            } else if let Some(constraint) = self.pending.pop_front() {
                self.narrow(constraint)?;
            } else {
                return Ok(());
            }
        }
    }

    fn place(&mut self, cell: usize, digit: usize, cause: Cause) -> Result<(), DeadEnd> {
        let (lost, event) = (self.grid.open[cell] & !(1 << digit), self.events.len());
        self.grid.fill(cell, digit);
        self.events.push(Event { cell, placed: Some(digit), lost, cause });
        self.model.peers(cell).try_for_each(|it| self.remove(it, 1 << digit, Cause::Peer { event }))
    }

    fn remove(&mut self, cell: usize, digits: u32, cause: Cause) -> Result<(), DeadEnd> {
        let lost = self.grid.digits(cell) & digits;
        if lost != 0 {
            self.grid.open[cell] &= !lost;
            self.events.push(Event { cell, placed: None, lost, cause });
            if self.grid.open[cell] == 0 {
                return Err(DeadEnd::Cell(cell));
            }
        }
        Ok(())
    }

    fn follow(&mut self, event: usize) -> Result<(), DeadEnd> {
        let Event { cell, lost, .. } = self.events[event];
        if is_single(self.grid.open[cell]) {
            self.place(cell, first(self.grid.open[cell]), Cause::LastCandidate)?;
        }
        for at in 0..self.houses[cell].len() {
            let house = self.houses[cell][at];
            let cells = &self.model.houses()[house];
            let held = cells.iter().fold(0, |all, &it| all | self.grid.digits(it.into()));
            if let Some(digit) = ones(lost & !held).next() {
                return Err(DeadEnd::House { house, digit });
            }
            for digit in ones(lost & self.grid.lone_digits(cells)) {
                let only = self.grid.places(cells, digit).next();
                only.map_or(Ok(()), |it| self.place(it, digit, Cause::LastPlace { house }))?;
            }
        }
        for constraint in &self.constraints[cell] {
            if !self.pending.contains(constraint) {
                self.pending.push_back(*constraint);
            }
        }
        Ok(())
    }

    fn narrow(&mut self, at: usize) -> Result<(), DeadEnd> {
        let (constraint, since) = (&self.model.constraints[at], self.events.len());
        if constraint.narrow(|it| self.grid.digits(it), &mut self.masks, &mut self.work).is_none() {
            return Err(DeadEnd::Constraint(at));
        }
        for (slot, &cell) in constraint.cells.iter().enumerate() {
            self.remove(cell.into(), !self.masks[slot], Cause::Constraint { at, since })?;
        }
        Ok(())
    }

    /// For each event, the digits of it on which `dead_end` rests: all of them, for a placement.
    pub fn needed(&self, dead_end: DeadEnd) -> Vec<u32> {
        let mut needed = vec![0; self.events.len()];
        self.grounds_of_end(dead_end, |event, digits| needed[event] |= digits);
        for event in (0..self.events.len()).rev() {
            if needed[event] != 0 {
                self.grounds(event, |earlier, digits| needed[earlier] |= digits);
            }
        }
        needed
    }

    /// How many placements and uses of a constraint are needed, the assumption aside.
    fn length(&self, needed: &[u32]) -> usize {
        let events = self.events.iter().zip(needed).filter(|it| *it.1 != 0).map(|it| it.0);
        let mut steps: Vec<_> =
            events.filter(|it| !matches!(it.cause, Cause::Peer { .. })).collect();
        steps.dedup_by(|a, b| a.placed.is_none() && a.cause == b.cause);
        steps.len().saturating_sub(1)
    }

    /// Visits the earlier events from which `event` follows, each with the digits that matter.
    pub fn grounds(&self, event: usize, mut visit: impl FnMut(usize, u32)) {
        let Event { cell, placed, cause, .. } = self.events[event];
        match cause {
            Cause::Assumed => {}
            Cause::Peer { event } => visit(event, u32::MAX),
            Cause::LastCandidate => self.losses(event, &[cell as u16], u32::MAX, visit),
            Cause::LastPlace { house } => {
                self.losses(event, &self.model.houses()[house], 1 << placed.unwrap_or(0), visit);
            }
            Cause::Constraint { at, since } => {
                self.losses(since, &self.model.constraints[at].cells, u32::MAX, visit);
            }
        }
    }

    fn grounds_of_end(&self, dead_end: DeadEnd, visit: impl FnMut(usize, u32)) {
        let (cells, digits) = match dead_end {
            DeadEnd::Cell(cell) => (&[cell as u16][..], u32::MAX),
            DeadEnd::House { house, digit } => (&self.model.houses()[house][..], 1 << digit),
            DeadEnd::Constraint(at) => (&self.model.constraints[at].cells[..], u32::MAX),
        };
        self.losses(self.events.len(), cells, digits, visit);
    }

    /// Visits the events before `end` by which `cells` lost any of `digits`, or were filled.
    fn losses(&self, end: usize, cells: &[u16], digits: u32, mut visit: impl FnMut(usize, u32)) {
        for (at, event) in self.events[..end].iter().enumerate() {
            let is_placement = event.placed.is_some();
            let matters = event.lost & digits != 0 || is_placement && digits == u32::MAX;
            if matters && cells.contains(&(event.cell as u16)) {
                visit(at, if is_placement { u32::MAX } else { event.lost & digits });
            }
        }
    }
}
