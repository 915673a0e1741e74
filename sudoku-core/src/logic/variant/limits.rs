//! The steps that look at one constraint: a cage, a line, an innie or a set of leftovers.

use super::constraint::Demand;
use super::scan::VariantScan;
use crate::bits::ones;
use crate::logic::finding::{Flow, GO_ON};
use crate::logic::masks::{first, is_single};
use crate::logic::reason::{Basis, Reason};
use crate::logic::technique::Technique;

/// A candidate that no way to meet a constraint uses is false.
pub fn unusable(scan: &mut VariantScan<'_>) -> Flow {
    let (model, grid) = (scan.model, scan.grid);
    for at in model.constraints_of(scan.technique) {
        let constraint = &model.constraints[at];
        let blanks = grid.open_in(&constraint.cells).filter(|&open| open != 0).count();
        if constraint.tenths(blanks) > scan.out.base.tenths() {
            continue;
        }
        scan.if_changed(at, &constraint.cells, |scan| {
            if constraint.narrow(|it| grid.digits(it), scan.masks, &mut scan.work).is_none() {
                return GO_ON;
            }
            let reason = Reason::Variant(Basis::Constraint(at));
            for (&cell, &usable) in constraint.cells.iter().zip(&*scan.masks) {
                let (cell, open) = (cell.into(), grid.open[usize::from(cell)]);
                if blanks == 1 && open & !usable != 0 && is_single(usable) {
                    return scan.out.place(cell, first(usable), reason);
                }
                scan.out.note(cell, open & !usable);
            }
            scan.out.eliminate(reason)
        })?;
    }
    GO_ON
}

/// A digit that a cage or a renban line must hold leaves each cell that sees all its places there.
pub fn certain_digits(scan: &mut VariantScan<'_>) -> Flow {
    let (model, grid) = (scan.model, scan.grid);
    let kinds = [Technique::CageCombination, Technique::RuleLimit];
    for at in kinds.into_iter().flat_map(|it| model.constraints_of(it)) {
        let constraint = &model.constraints[at];
        match &constraint.demand {
            Demand::Sum(sum) if sum.is_plain() => {}
            Demand::Run(_) => {}
            _ => continue,
        }
        scan.if_changed(at, &constraint.cells, |scan| {
            let certain =
                constraint.narrow(|it| grid.digits(it), scan.masks, &mut scan.work).unwrap_or(0);
            let open = grid.open_in(&constraint.cells).fold(0, |all, open| all | open);
            for digit in ones(certain & open) {
                scan.remove_seen_by(grid.places(&constraint.cells, digit), digit);
                scan.out.eliminate(Reason::Variant(Basis::Certain { constraint: at, digit }))?;
            }
            GO_ON
        })?;
    }
    GO_ON
}
