//! The steps that look at one constraint: a cage, a line, an innie or a set of leftovers.

use super::constraints::Constraints;
use crate::bits::ones;
use crate::logic::engine::{Basis, CandidateGrid, Findings, Flow, GO_ON, Reason, first, is_single};
use crate::logic::table::Technique;

/// One technique's look through the constraints.
pub struct RuleScan<'a> {
    pub grid: &'a CandidateGrid,
    pub constraints: &'a Constraints,
    pub technique: Technique,
    pub out: &'a mut Findings,
    /// For each constraint, a hash of what its cells could hold when it last gave nothing.
    pub fruitless: &'a mut Vec<u64>,
    /// Room for the candidates of one constraint.
    pub masks: &'a mut Vec<u32>,
    /// The work done so far, in rough nanoseconds.
    pub work: usize,
}

impl RuleScan<'_> {
    /// Narrows the constraint at `at` into `masks`, and gives `look` the digits that it must hold.
    /// It is skipped if it gave nothing when its cells were last as they are.
    #[inline]
    fn look_at(&mut self, at: usize, look: impl FnOnce(&mut Self, u32) -> Flow) -> Flow {
        let (constraint, grid) = (&self.constraints.list[at], self.grid);
        self.fruitless.resize(self.constraints.list.len(), 0);
        let mix = |hash: u64, cell| {
            let state = u64::from(grid.digits(cell)) << 32 | u64::from(grid.held(cell));
            (hash.rotate_left(29) ^ state).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let (state, found) = (constraint.cells().fold(1, mix), self.out.list().len());
        if state == self.fruitless[at] {
            return GO_ON;
        }
        if let Some(certain) = constraint.narrow(|it| grid.held(it), self.masks, &mut self.work) {
            look(self, certain)?;
        }
        if self.out.list().len() == found {
            self.fruitless[at] = state;
        }
        GO_ON
    }
}

/// A candidate that no way to meet a constraint uses is false.
pub fn unusable_candidates(scan: &mut RuleScan<'_>) -> Flow {
    let (constraints, grid) = (scan.constraints, scan.grid);
    for at in constraints.with(scan.technique) {
        let constraint = &constraints.list[at];
        let blanks = constraint.blanks(grid);
        if blanks == 0 || constraint.rating_in_tenths(blanks) > scan.out.base.tenths() {
            continue;
        }
        scan.look_at(at, |scan, _| {
            let reason = Reason::Variant(Basis::Constraint(at));
            for (cell, &usable) in constraint.cells().zip(&*scan.masks) {
                let unusable = grid.digits(cell) & !usable;
                if blanks == 1 && unusable != 0 && is_single(usable) {
                    return scan.out.place(cell, first(usable), reason);
                }
                scan.out.note(cell, unusable);
            }
            scan.out.eliminate(reason)
        })?;
    }
    GO_ON
}

/// A digit that a cage or a renban line must hold leaves each cell that sees all its places there.
pub fn certain_digits(scan: &mut RuleScan<'_>) -> Flow {
    let (constraints, grid) = (scan.constraints, scan.grid);
    let kinds = [Technique::CageCombination, Technique::RuleLimit];
    for at in kinds.into_iter().flat_map(|it| constraints.with(it)) {
        let constraint = &constraints.list[at];
        let open = constraint.cells().fold(0, |all, cell| all | grid.digits(cell));
        if open == 0 || !constraint.has_distinct_digits() {
            continue;
        }
        scan.look_at(at, |scan, certain| {
            for digit in ones(certain & open) {
                let victims = grid.geometry.common_peers(constraint.places(grid, digit));
                scan.out.remove(grid, victims.iter(), 1 << digit);
                scan.out.eliminate(Reason::Variant(Basis::Certain { constraint: at, digit }))?;
            }
            GO_ON
        })?;
    }
    GO_ON
}
