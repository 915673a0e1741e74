//! High and low on a whisper line: what its cells' houses add to the gap between neighbours.

use super::constraint::{Constraint, Demand, Pair};
use super::scan::RuleScan;
use crate::bits::ones;
use crate::board::{LineKind, Rule};
use crate::logic::engine::{Basis, CandidateGrid, Flow, GO_ON, Reason, count, is_single};
use crate::logic::table::Technique;

pub fn gap_of(rule: &Rule) -> Option<usize> {
    match rule {
        &Rule::Line { kind: LineKind::Whisper(gap), .. } => Some(gap.into()),
        _ => None,
    }
}

/// The low digits and the high ones, which take turns along a whisper line with a wide enough gap.
#[derive(Clone, Copy)]
pub(crate) struct Halves(pub [u32; 2]);

impl Halves {
    pub fn of(rule: &Rule, all: u32) -> Option<Self> {
        let gap = gap_of(rule).filter(|&gap| (gap + 1..=2 * gap).contains(&count(all)))?;
        Some(Self([all >> gap, all >> gap << gap]))
    }

    /// The half, 0 or 1, that has all of `digits`.
    pub fn half_with(self, digits: u32) -> Option<usize> {
        self.0.iter().position(|half| digits & !half == 0)
    }
}

/// For each slot of a line, whether it is an odd number of steps from the first.
pub(super) fn parities(pairs: &[Pair]) -> Vec<usize> {
    let mut parities = vec![0];
    for &Pair { slots: [a, b], .. } in pairs {
        if b == parities.len() {
            parities.push(1 - parities[a]);
        }
    }
    parities
}

/// The digits of the cell between two `pairs` that would need one same digit on both sides.
pub(super) fn with_one_partner(grid: &CandidateGrid, line: &Constraint, pairs: &[Pair]) -> u32 {
    let ([before, own], [_, after]) = (pairs[0].slots, pairs[1].slots);
    let [before, own, after] = [before, own, after].map(|slot| usize::from(line.cells[slot]));
    let beside = grid.held(before) | grid.held(after);
    let has_one = |&digit: &usize| is_single(pairs[1].table[digit] & beside);
    let digits =
        if before != after && grid.geometry.sees(before, after) { grid.digits(own) } else { 0 };
    ones(digits).filter(has_one).map(|digit| 1 << digit).sum()
}

/// The cells of `house` that would be in one `half` if the line's cells of one `parity` were: those
/// of the line, and then the others.
pub(super) fn crowd(
    grid: &CandidateGrid,
    (line, parities): (&Constraint, &[usize]),
    house: usize,
    parity: usize,
    half: u32,
) -> [Vec<usize>; 2] {
    let mut lots = [Vec::new(), Vec::new()];
    for &cell in grid.geometry.house(house) {
        match line.cells.iter().position(|&it| it == cell) {
            Some(slot) if parities[slot] == parity => lots[0].push(cell.into()),
            None if grid.held(cell.into()) & !half == 0 => lots[1].push(cell.into()),
            _ => {}
        }
    }
    lots
}

/// A digit with one partner cannot stand between two cells that see each other. And every other
/// cell of a line cannot be high, or low, if a house would then have too many such digits.
pub fn high_and_low(scan: &mut RuleScan<'_>) -> Flow {
    let (constraints, grid) = (scan.constraints, scan.grid);
    for at in constraints.with(Technique::RuleLimit) {
        let line = &constraints.list[at];
        let rule = line.rule.map(|it| &constraints.rules.as_slice()[it]);
        let (Demand::Pairs(pairs), Some(rule)) =
            (&line.demand, rule.filter(|it| gap_of(it).is_some()))
        else {
            continue;
        };
        scan.work += 50 * pairs.len();
        for (first, two) in pairs.windows(2).enumerate() {
            scan.out.note(line.cells[two[0].slots[1]].into(), with_one_partner(grid, line, two));
            scan.out.eliminate(Reason::Variant(Basis::OnePartner { constraint: at, first }))?;
        }
        if let Some(halves) = Halves::of(rule, grid.geometry.all()) {
            crowded_houses(scan, at, &parities(pairs), halves)?;
        }
    }
    GO_ON
}

fn crowded_houses(scan: &mut RuleScan<'_>, at: usize, parities: &[usize], halves: Halves) -> Flow {
    let (grid, line) = (scan.grid, &scan.constraints.list[at]);
    if line.cells().any(|cell| halves.half_with(grid.held(cell)).is_some()) {
        return GO_ON;
    }
    for house in grid.geometry.houses() {
        scan.work += 200;
        for (parity, half) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let [own, others] = crowd(grid, (line, parities), house, parity, halves.0[half]);
            if !own.is_empty() && own.len() + others.len() > count(halves.0[half]) {
                scan.out.remove(grid, own, halves.0[half]);
                scan.out.eliminate(Reason::Variant(Basis::Crowd {
                    constraint: at,
                    house,
                    parity,
                    half,
                }))?;
            }
        }
    }
    GO_ON
}
