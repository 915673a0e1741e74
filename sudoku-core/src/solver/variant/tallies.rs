//! Narrowing cells by how often their digits must come.
//!
//! Each function concludes only from the candidates that it was given, and never from its own
//! changes, so that a hint can give the reason in one sentence.

use super::combinations::Masks;
use super::digits::{highest, is_fixed, keep_in_open, lowest, union, up_to};
use crate::bits::ones;
use crate::board::{Quota, Tally, part_totals};

pub(super) fn narrow(tally: &Tally, masks: &mut [u32], work: &mut usize) -> Option<()> {
    let given = &masks.to_vec()[..];
    *work += 30 + masks.len() * if let Tally::Quotas(all) = tally { 3 * all.len() } else { 30 };
    match tally {
        Tally::Quotas(quotas) => meet_quotas(quotas, given, masks),
        Tally::Same => {
            let ((a, b), (first, second)) =
                (given.split_at(given.len() / 2), masks.split_at_mut(given.len() / 2));
            for digits in ones(union(given)).map(|digit| 1 << digit) {
                let [in_a, in_b] = [a, b].map(|side| count(side, digits));
                let quota =
                    Quota { digits, least: in_a[0].max(in_b[0]), most: in_a[1].min(in_b[1]) };
                meet(quota, a, first).and(meet(quota, b, second))?;
            }
            Some(())
        }
        Tally::Circles(houses) => circles(houses, given, masks),
        Tally::Variety => count_variety(given, masks),
        &Tally::Avoids(total) => {
            let fixed = given.iter().filter(|&&mask| is_fixed(mask));
            let totals = part_totals(fixed.map(|&mask| lowest(mask) as usize));
            // Bit `d` is set if the digit `d` would complete the total, and bit 0 if it is complete.
            let completing = (totals.reverse_bits() >> (127 - total)) as u32;
            keep_in_open(masks, !(completing >> 1));
            (completing & 1 == 0).then_some(())
        }
    }
}

fn fixed_digits(masks: &[u32]) -> u32 {
    masks.iter().filter(|&&mask| is_fixed(mask)).fold(0, |all, mask| all | mask)
}

/// How many of the cells must hold one of `digits`, and how many can.
fn count(masks: &[u32], digits: u32) -> [usize; 2] {
    masks.iter().fold([0, 0], |[must, can], mask| {
        [must + usize::from(mask & !digits == 0), can + usize::from(mask & digits != 0)]
    })
}

/// Gives how many more cells must take one of the quota's digits.
fn meet(Quota { digits, least, most }: Quota, given: &[u32], masks: &mut [u32]) -> Option<usize> {
    let [must, can] = count(given, digits);
    (must <= most && can >= least && least <= most).then_some(())?;
    let kept = match () {
        _ if must == most => !digits,
        _ if can == least => digits,
        _ => u32::MAX,
    };
    for (mask, given) in masks.iter_mut().zip(given) {
        *mask &= if given & digits != 0 && given & !digits != 0 { kept } else { u32::MAX };
    }
    Some(least.saturating_sub(must))
}

fn meet_quotas(quotas: &[Quota], given: &[u32], masks: &mut [u32]) -> Option<()> {
    let (mut lacking, mut wanted) = (0, 0);
    for &quota in quotas {
        let more = meet(quota, given, masks)?;
        (lacking, wanted) = (lacking + more, wanted | if more > 0 { quota.digits } else { 0 });
    }
    // If just enough cells are left for all that is lacking, each of them is needed for that.
    let is_free =
        |&mask: &u32| mask & wanted != 0 && quotas.iter().all(|it| mask & !it.digits != 0);
    let spare = given.iter().filter(|mask| is_free(mask)).count().checked_sub(lacking)?;
    for (mask, given) in masks.iter_mut().zip(given) {
        *mask &= if spare == 0 && is_free(given) { wanted } else { u32::MAX };
    }
    Some(())
}

/// How many circles can hold `digit`, counted from 0, with no two in one row, column or box.
pub(crate) fn room_in_circles(houses: &[[u32; 3]], masks: &[u32], digit: usize) -> usize {
    let (mut used, mut houseless) = ([0; 3], [0; 3]);
    for (own, _) in houses.iter().zip(masks).filter(|(_, mask)| *mask >> digit & 1 != 0) {
        used = [0, 1, 2].map(|kind| used[kind] | own[kind]);
        houseless = [0, 1, 2].map(|kind| houseless[kind] + u32::from(own[kind] == 0));
    }
    let [rows, columns, boxes] = [0, 1, 2].map(|kind| used[kind].count_ones() + houseless[kind]);
    rows.min(columns).min(boxes) as usize
}

/// The digits that come at all add up to the number of circles.
fn circles(houses: &[[u32; 3]], given: &[u32], masks: &mut [u32]) -> Option<()> {
    let (certain, roomy) =
        (fixed_digits(given), |&it: &usize| room_in_circles(houses, given, it) > it);
    let possible: u32 = ones(union(given)).filter(roomy).map(|digit| 1 << digit).sum();
    let can_add_up = |certain: u32, possible: u32| {
        let rest = given.len().checked_sub(ones(certain).map(|digit| digit + 1).sum());
        let totals = part_totals(ones(possible & !certain).map(|it| it + 1));
        certain & !possible == 0 && rest.is_some_and(|rest| totals >> rest & 1 != 0)
    };
    can_add_up(certain, possible).then_some(())?;
    let mut needed = 0;
    for digit in ones(union(given)) {
        let digits = 1 << digit;
        let least = if can_add_up(certain, possible & !digits) { 0 } else { digit + 1 };
        let most = if can_add_up(certain | digits, possible) { digit + 1 } else { 0 };
        meet(Quota { digits, least, most }, given, masks)?;
        needed |= if least > 0 { digits } else { 0 };
    }
    (0..3).try_for_each(|kind| {
        for (house, wanted) in houses_wanting(houses, kind, given, needed).into_iter().enumerate() {
            let slots =
                (0..given.len()).filter(|&slot| wanted != 0 && houses[slot][kind] == 1 << house);
            let places =
                |digit: usize| slots.clone().filter(move |&it| given[it] >> digit & 1 != 0);
            let able = slots.clone().filter(|&slot| given[slot] & wanted != 0);
            if able.clone().count().checked_sub(wanted.count_ones() as usize)? == 0 {
                able.for_each(|slot| masks[slot] &= wanted);
            }
            for digit in ones(wanted).filter(|&digit| places(digit).count() == 1) {
                places(digit).for_each(|slot| masks[slot] &= 1 << digit);
            }
        }
        Some(())
    })
}

/// For each row, column or box, by their `kind`, those of the `needed` digits that its circles must hold,
/// because just enough such houses have a place for them.
fn houses_wanting(houses: &[[u32; 3]], kind: usize, masks: &[u32], needed: u32) -> Masks {
    let mut wanted = Masks::default();
    for digit in ones(needed) {
        let places = houses.iter().zip(masks).filter(|(_, mask)| *mask >> digit & 1 != 0);
        // A circle in no box could take the digit in place of any box.
        let able = places
            .fold(0, |able, (own, _)| able | if own[kind] == 0 { u32::MAX } else { own[kind] });
        if able.count_ones() as usize == digit + 1 {
            ones(able).for_each(|house| wanted[house] |= 1 << digit);
        }
    }
    wanted
}

/// The fewest different digits that the cells can have, and the most.
pub(crate) fn variety(masks: &[u32]) -> [i32; 2] {
    let seen = fixed_digits(masks);
    let new = masks.iter().filter(|&mask| mask & !seen != 0).count() as u32;
    let least = seen.count_ones() + u32::from(masks.iter().any(|mask| mask & seen == 0));
    [least as i32, (seen.count_ones() + new).min(union(masks).count_ones()) as i32]
}

fn count_variety(given: &[u32], masks: &mut [u32]) -> Option<()> {
    let ([least, most], seen) = (variety(&given[1..]), fixed_digits(&given[1..]));
    masks[0] &= up_to(most) & !up_to(least - 1);
    if highest(given[0]) == seen.count_ones() as i32 {
        keep_in_open(&mut masks[1..], seen);
    }
    let open = given[1..].iter().filter(|&&mask| !is_fixed(mask)).count();
    if lowest(given[0]) == seen.count_ones() as i32 + open as i32 {
        keep_in_open(&mut masks[1..], !seen);
    }
    (masks[0] != 0).then_some(())
}
