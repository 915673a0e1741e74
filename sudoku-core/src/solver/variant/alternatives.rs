//! Narrowing cells to the digits that at least one of some alternatives leaves them.

use super::digits::{highest, is_fixed, keep_in_open, lowest, union, up_to};
use super::fitting::{fit_run, fit_sequence, fit_total};
use crate::bits::ones;
use crate::board::{Condition, Sequence, Test};

/// The conditions of an alternative are gone through at most this often.
const ROUNDS: usize = 3;

pub(super) fn narrow(alternatives: &[Vec<Condition>], masks: &mut [u32], work: &mut usize) {
    let (mut usable, mut case) = (vec![0; masks.len()], masks.to_vec());
    for conditions in alternatives {
        case.copy_from_slice(masks);
        if fit_alternative(conditions, &mut case, work).is_some() {
            usable.iter_mut().zip(&case).for_each(|(usable, mask)| *usable |= mask);
            if usable == masks {
                return;
            }
        }
    }
    masks.copy_from_slice(&usable);
}

/// Narrows `masks` as if all of `conditions` held. `None` if they cannot.
pub(crate) fn fit_alternative(
    conditions: &[Condition],
    masks: &mut [u32],
    work: &mut usize,
) -> Option<()> {
    let mut own = Vec::with_capacity(masks.len());
    *work += 30 + masks.len();
    for round in 0..ROUNDS {
        let mut has_changed = false;
        // Going through nested alternatives again would take time exponential in their depth.
        let is_due =
            |it: &&Condition| round == 0 || !matches!(it.test, Test::Sequence(Sequence::AnyOf(_)));
        for condition in conditions.iter().filter(is_due) {
            own.clear();
            own.extend(condition.cells.iter().map(|&slot| masks[usize::from(slot)]));
            *work += 10 + 8 * own.len();
            fit(condition, conditions, &mut own, work)?;
            for (&slot, &left) in condition.cells.iter().zip(&own) {
                let mask = &mut masks[usize::from(slot)];
                has_changed |= *mask & !left != 0;
                *mask = Some(*mask & left).filter(|&it| it != 0)?;
            }
        }
        if !has_changed || conditions.len() == 1 {
            break;
        }
    }
    Some(())
}

/// `masks` are those of the condition's own cells.
fn fit(
    condition: &Condition,
    all: &[Condition],
    masks: &mut [u32],
    work: &mut usize,
) -> Option<()> {
    match &condition.test {
        Test::OneOf(digits) => masks[0] &= digits.bits(),
        Test::Pair(table) => {
            let firsts = ones(masks[0]).filter(|&digit| table[digit] & masks[1] != 0);
            let both = firsts.fold([0, 0], |[a, b], digit| [a | 1 << digit, b | table[digit]]);
            masks.copy_from_slice(&both);
        }
        Test::Distinct => {
            let mut taken = 0;
            for &mask in masks.iter().filter(|&&mask| is_fixed(mask)) {
                taken |= Some(mask).filter(|mask| mask & taken == 0)?;
            }
            keep_in_open(masks, !taken);
        }
        Test::Run => {
            let side = highest(union(masks)) as usize;
            (side >= masks.len()).then_some(())?;
            fit_run(masks, side, work)?;
        }
        Test::Sum { weights, total } if is_cage(condition, weights, all, work) => {
            fit_total(masks, *total, work)?;
        }
        Test::Sum { weights, total } => fit_bounds(masks, weights, *total)?,
        Test::Sequence(sequence) => fit_sequence(sequence, masks, work)?,
    }
    Some(())
}

/// Whether `sum` has each of its cells once, and one of `all` says that they are distinct.
fn is_cage(sum: &Condition, weights: &[i32], all: &[Condition], work: &mut usize) -> bool {
    let covers = |other: &Condition| {
        other.test == Test::Distinct
            && other.cells.iter().filter(|cell| sum.cells.contains(cell)).count() == weights.len()
    };
    *work += 2 * all.len();
    weights.iter().all(|&weight| weight == 1) && all.iter().any(covers)
}

/// Keeps the digits that leave `total` between the least and the most of the other terms.
fn fit_bounds(masks: &mut [u32], weights: &[i32], total: i32) -> Option<()> {
    // How far the sum may rise from its least, and fall from its most.
    let (mut rise, mut fall) = (total, -total);
    for (&mask, weight) in masks.iter().zip(weights) {
        let [a, b] = [lowest(mask), highest(mask)].map(|digit| digit * weight);
        (rise, fall) = (rise - a.min(b), fall + a.max(b));
    }
    (rise >= 0 && fall >= 0).then_some(())?;
    for (mask, weight) in masks.iter_mut().zip(weights) {
        let (up, down) = if *weight > 0 { (rise, fall) } else { (fall, rise) };
        let (low, high) = (highest(*mask) - down / weight.abs(), lowest(*mask) + up / weight.abs());
        *mask &= up_to(high) & !up_to(low - 1);
    }
    Some(())
}
