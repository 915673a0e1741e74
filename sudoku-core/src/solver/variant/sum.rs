//! Weighted sums: arrows, little killers, and the totals that houses imply.

use fearless_simd::Simd;

use super::combinations::{Masks, add_up_to};
use super::digits::{Extremes, highest, is_fixed, lowest, only, plus, taken_from, up_to};
use super::trail::{Culprit, Grid, NarrowingTrail};
use crate::bits::ones;
use crate::board::geometry::{CellSet, TermGroup};

#[derive(Clone, Copy, Default)]
struct Term {
    cell: u16,
    /// The terms of a group stand together, have one weight, and hold distinct digits.
    group: u16,
    weight: i32,
}

pub(super) struct SumBounds {
    pub cells: Vec<u16>,
    terms: Vec<Term>,
    total: i32,
    /// The most by which one cell can change the sum.
    swing: i32,
}

/// A term whose cell is not yet fixed.
#[derive(Clone, Copy, Default)]
pub(super) struct Open {
    term: Term,
    digits: u32,
    /// The extremes of its group's terms, up to and including this one.
    extremes: Extremes,
}

impl SumBounds {
    pub fn new(groups: &[TermGroup], total: i32, side: usize) -> Self {
        let mut terms = Vec::new();
        for (group, &(weight, ref cells)) in (0..).zip(groups) {
            terms.extend(cells.iter().map(|&cell| Term { cell, group, weight }));
        }
        let heaviest = groups.iter().map(|group| group.0.abs()).max().unwrap_or(0);
        let cells = terms.iter().map(|term| term.cell).collect();
        Self { cells, terms, total, swing: heaviest * (side as i32 - 1) }
    }

    /// `open` is room for every term.
    #[inline(always)]
    pub fn narrow<S: Simd>(
        &self,
        simd: S,
        id: u16,
        trail: &mut NarrowingTrail,
        peers: &[CellSet],
        open: &mut [Open],
    ) -> Result<(), Culprit> {
        let (mut rest, mut count) = (self.total, 0);
        for &term in &self.terms {
            let digits = trail.grid[term.cell];
            (open[count].term, open[count].digits) = (term, digits);
            count += usize::from(!is_fixed(digits));
            rest -= i32::from(is_fixed(digits)) * term.weight * lowest(digits);
        }
        trail.work += 3 * self.terms.len() + 10 * count;
        let reason = Culprit::Constraint(id);
        let differ = |a: &Open, b: &Open| peers[usize::from(a.term.cell)].has(b.term.cell);
        match &mut open[..count] {
            [] if rest == 0 => {}
            [] => return Err(if rest < 0 { Culprit::TooMuch(id) } else { Culprit::TooLittle(id) }),
            [a] => trail.keep(a.term.cell, quotient(rest, a.term.weight), reason),
            [a, b] => {
                let weights = [a.term.weight, b.term.weight];
                let [for_a, for_b] = pair([a.digits, b.digits], weights, rest, differ(a, b));
                trail.keep(a.term.cell, for_a, reason);
                trail.keep(b.term.cell, for_b, reason);
            }
            [first, .., last]
                if first.term.group == last.term.group && first.term.weight.abs() == 1 =>
            {
                let (total, mut masks) = (rest * first.term.weight, Masks::default());
                for (mask, it) in masks.iter_mut().zip(&open[..count]) {
                    *mask = it.digits;
                }
                add_up_to(simd, &mut masks[..count], total, &mut trail.work).ok_or(reason)?;
                for (it, &mask) in open[..count].iter().zip(&masks) {
                    trail.keep(it.term.cell, mask, reason);
                }
            }
            [a, b, c] => {
                let (mut usable, weights) = ([0; 3], [b.term.weight, c.term.weight]);
                let differs = [differ(a, b), differ(a, c), differ(b, c)];
                for digit in ones(a.digits) {
                    let without = |it: &Open, differs| it.digits & !(u32::from(differs) << digit);
                    let digits = [without(b, differs[0]), without(c, differs[1])];
                    let rest = rest - a.term.weight * (digit as i32 + 1);
                    let [for_b, for_c] = pair(digits, weights, rest, differs[2]);
                    usable = [
                        usable[0] | u32::from(for_b != 0) << digit,
                        usable[1] | for_b,
                        usable[2] | for_c,
                    ];
                    trail.work += 6;
                }
                trail.keep(a.term.cell, usable[0], reason);
                trail.keep(b.term.cell, usable[1], reason);
                trail.keep(c.term.cell, usable[2], reason);
            }
            open => self.narrow_by_bounds(id, open, rest, trail)?,
        }
        Ok(())
    }

    /// Keeps the digits that leave `total` between the least and the most of the other terms.
    #[inline(always)]
    fn narrow_by_bounds(
        &self,
        id: u16,
        open: &mut [Open],
        total: i32,
        trail: &mut NarrowingTrail,
    ) -> Result<(), Culprit> {
        // How far the sum may rise from its least, and fall from its most.
        let (mut rise, mut fall) = (total, -total);
        let (mut group, mut extremes) = (u16::MAX, Extremes::default());
        for it in open.iter_mut() {
            extremes.clear_if(it.term.group != group);
            let [least, most] = extremes.add(it.digits);
            let (least, most) = (it.term.weight * least, it.term.weight * most);
            rise -= if it.term.weight > 0 { least } else { most };
            fall += if it.term.weight > 0 { most } else { least };
            (group, it.extremes) = (it.term.group, extremes);
        }
        let reasons = [Culprit::TooMuch(id), Culprit::TooLittle(id)];
        if rise < 0 || fall < 0 {
            return Err(reasons[usize::from(rise >= 0)]);
        }
        if rise.min(fall) >= self.swing {
            return Ok(());
        }
        trail.work += 6 * open.len();
        for it in open.iter().rev() {
            let Term { cell, weight, .. } = it.term;
            extremes =
                std::hint::select_unpredictable(it.term.group == group, extremes, it.extremes);
            group = it.term.group;
            let (up, down) = if weight > 0 { (rise, fall) } else { (fall, rise) };
            let (up, down) = if weight.abs() == 1 {
                (up, down)
            } else {
                (up / weight.abs(), down / weight.abs())
            };
            let (low, high) =
                (extremes.within_rise(it.digits, up), extremes.within_fall(it.digits, down));
            if it.digits & !(low & high) != 0 {
                trail.keep(cell, low, reasons[usize::from(weight < 0)]);
                trail.keep(cell, high, reasons[usize::from(weight > 0)]);
            }
        }
        Ok(())
    }

    /// For each cell, the digits that it must lack for the sum to be as high as `grid` makes it,
    /// or as low.
    #[inline(always)]
    pub fn explain_bound(&self, is_too_much: bool, grid: &Grid, mut lacks: impl FnMut(u16, u32)) {
        for term in &self.terms {
            let digits = grid[term.cell];
            let lacking = match is_too_much == (term.weight > 0) {
                // Naming the one digit lets the nogood drop what that digit implies.
                _ if is_fixed(digits) => !digits,
                true => up_to(lowest(digits) - 1),
                false => !up_to(highest(digits)),
            };
            lacks(term.cell, lacking);
        }
    }
}

/// The digit that makes `total` when multiplied by `weight`, if there is one.
#[inline(always)]
fn quotient(total: i32, weight: i32) -> u32 {
    match weight {
        1 | -1 => only(total * weight),
        _ if total % weight == 0 => only(total / weight),
        _ => 0,
    }
}

/// The digits with which two terms can make `total`.
#[inline(always)]
fn pair([a, b]: [u32; 2], [of_a, of_b]: [i32; 2], total: i32, differ: bool) -> [u32; 2] {
    if of_a.abs() != 1 || of_b.abs() != 1 {
        return ones(a).fold([0, 0], |[for_a, for_b], digit| {
            let others = b & !(u32::from(differ) << digit);
            let partner = others & quotient(total - of_a * (digit as i32 + 1), of_b);
            [for_a | u32::from(partner != 0) << digit, for_b | partner]
        });
    }
    let total = total * of_a;
    if of_a == of_b {
        let half = if differ && total % 2 == 0 { only(total / 2) } else { 0 };
        let for_a = a & taken_from(total, b) & !half;
        [for_a, taken_from(total, for_a)]
    } else {
        let for_a = if differ && total == 0 { 0 } else { a & plus(b, total) };
        [for_a, plus(for_a, -total)]
    }
}
