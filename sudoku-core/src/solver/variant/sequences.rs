//! Narrowing the cells of a sequence, such as a sandwich.
//!
//! Each function sees only a copy of its cells' candidates, in order, and leaves some cell with
//! none if they cannot be filled. When every cell is fixed, it is exact.

use std::ops::Range;

use fearless_simd::Simd;

use super::combinations::{Masks, add_up_to};
use super::digits::{above_lowest, below_highest, only, up_to};
use super::{alternatives, automata, tallies};
use crate::bits::ones;
use crate::board::{Digit, Sequence, Shape};

#[inline(always)]
pub(super) fn narrow<S: Simd>(
    simd: S,
    sequence: &Sequence,
    masks: &mut [u32],
    work: &mut usize,
) -> Option<()> {
    let mut add_up = |masks: &mut [u32], total| match masks {
        [] => (total == 0).then_some(0),
        _ => simd.vectorize(
            #[inline(always)]
            || add_up_to(simd, masks, total, work),
        ),
    };
    match sequence {
        Sequence::Sandwich(total) => sandwich(masks, (*total).into(), &mut add_up),
        Sequence::XSum(total) => x_sum(masks, (*total).into(), &mut add_up),
        // The tables are cleared in each call, so a common board gets small ones.
        Sequence::Skyscraper(count) if masks.len() <= 9 => skyscraper::<10>(masks, (*count).into()),
        Sequence::Skyscraper(count) => {
            skyscraper::<{ Shape::MAX_SIDE + 1 }>(masks, (*count).into())
        }
        Sequence::Between => between(masks),
        Sequence::Lockout(gap) => lockout(masks, (*gap).into()),
        Sequence::Holds(digits) => holds(masks, digits),
        Sequence::Accepted(machine) => automata::narrow(simd, machine, masks, work),
        Sequence::Tally(tally) => tallies::narrow(tally, masks, work)?,
        Sequence::AnyOf(cases) => alternatives::narrow(cases, masks, work),
    }
    (!masks.contains(&0)).then_some(())
}

/// [`add_up_to`], for any number of cells.
type AddUp<'a> = &'a mut dyn FnMut(&mut [u32], i32) -> Option<u32>;

/// Adds to `usable` the candidates of one case, in which the cells at `summed` add up to `total`.
fn allow_case(
    usable: &mut Masks,
    mut case: Masks,
    count: usize,
    summed: Range<usize>,
    total: i32,
    add_up: AddUp<'_>,
) {
    if case[..count].contains(&0) {
        return;
    }
    let Some(certain) = add_up(&mut case[summed.clone()], total) else { return };
    for (at, usable) in usable[..count].iter_mut().enumerate() {
        *usable |= if summed.contains(&at) { case[at] } else { case[at] & !certain };
    }
}

fn sandwich(masks: &mut [u32], total: i32, add_up: AddUp<'_>) {
    let (count, mut usable) = (masks.len(), Masks::default());
    let (low, high) = (only(1), only(count as i32));
    let mut fillings = Masks::default();
    fillings.iter_mut().zip(&*masks).for_each(|(filling, mask)| *filling = mask & !low & !high);
    for length in 0..count as i32 - 1 {
        // The totals of so many digits from 2 up, and from the second highest down.
        let least = length * (length + 3) / 2;
        if !(least..=length * (count as i32 + 1) - least).contains(&total) {
            continue;
        }
        for (first, last) in (0..).zip(length as usize + 1..count) {
            let opposite = |mask: u32| ((mask & low) * high) | ((mask & high) / high);
            let mut case = fillings;
            case[first] = masks[first] & opposite(masks[last]);
            case[last] = opposite(case[first]);
            allow_case(&mut usable, case, count, first + 1..last, total, add_up);
        }
    }
    masks.copy_from_slice(&usable[..count]);
}

fn x_sum(masks: &mut [u32], total: i32, add_up: AddUp<'_>) {
    let (count, mut usable) = (masks.len(), Masks::default());
    for first in ones(masks[0]) {
        let mut case = Masks::default();
        case.iter_mut().zip(&*masks).for_each(|(case, mask)| *case = mask & !(1 << first));
        case[0] = 1 << first;
        allow_case(&mut usable, case, count, 1..first + 1, total - 1 - first as i32, add_up);
    }
    masks.copy_from_slice(&usable[..count]);
}

/// There are fewer than `N` cells, and no more of them are in view.
fn skyscraper<const N: usize>(masks: &mut [u32], count: usize) {
    // `tallest[at][seen]`: what the tallest up to cell `at` can be, when `seen` are in view.
    let mut tallest = [[0; N]; N];
    tallest[0][1] = masks[0];
    // With fewer in view at a cell, too few cells follow to make up the count.
    let last = masks.len() - 1;
    let possible = |at: usize| count.saturating_sub(last - at).max(1)..count.min(at + 1) + 1;
    for at in 1..masks.len() {
        for seen in possible(at) {
            let in_view = masks[at] & above_lowest(tallest[at - 1][seen - 1]);
            let hidden = tallest[at - 1][seen] & above_lowest(masks[at]);
            tallest[at][seen] = (in_view | hidden) & !up_to(at as i32);
        }
    }
    // Backwards, keep only what leads to the right count.
    tallest[masks.len() - 1][..count].fill(0);
    for at in (1..masks.len()).rev() {
        let (mut usable, mut before) = (0, [0; N]);
        for seen in possible(at) {
            let in_view = tallest[at][seen] & masks[at] & above_lowest(tallest[at - 1][seen - 1]);
            let hiding = tallest[at][seen] & tallest[at - 1][seen] & above_lowest(masks[at]);
            usable |= in_view | below_highest(hiding);
            before[seen - 1] |= tallest[at - 1][seen - 1] & below_highest(in_view);
            before[seen] |= hiding;
        }
        (masks[at], tallest[at - 1]) = (masks[at] & usable, before);
    }
    masks[0] = tallest[0][1];
}

fn between(masks: &mut [u32]) {
    let [a, b, inner @ ..] = masks else { return };
    if inner.is_empty() {
        return;
    }
    let (under, over) = inner.iter().fold((u32::MAX, u32::MAX), |(under, over), &mask| {
        (under & below_highest(mask), over & above_lowest(mask))
    });
    let (mut usable, mut range) = ([0, 0], 0);
    for (low_end, low, high) in [(0, *a & under, *b & over), (1, *b & under, *a & over)] {
        let inside = above_lowest(low) & below_highest(high);
        if inner.iter().all(|mask| mask & inside != 0) {
            usable[low_end] |= low & below_highest(inside);
            usable[1 - low_end] |= high & above_lowest(inside);
            range |= inside;
        }
    }
    inner.iter_mut().for_each(|mask| *mask &= range);
    [*a, *b] = usable;
}

fn lockout(masks: &mut [u32], gap: i32) {
    let [a, b, inner @ ..] = masks else { return };
    let (mut usable, mut outside) = ([0, 0], 0);
    for (low_end, lows, highs) in [(0, *a, *b), (1, *b, *a)] {
        for low in ones(lows).map(|bit| bit as i32 + 1) {
            // An inner cell with nothing below the low end needs a digit above the high end.
            let stuck = inner.iter().filter(|&mask| mask & up_to(low - 1) == 0);
            let high =
                stuck.fold(highs & !up_to(low + gap - 1), |high, &it| high & below_highest(it));
            if high != 0 {
                usable[low_end] |= only(low);
                usable[1 - low_end] |= high;
                outside |= up_to(low - 1) | above_lowest(high);
            }
        }
    }
    inner.iter_mut().for_each(|mask| *mask &= outside);
    [*a, *b] = usable;
}

/// Tries every way to give each of `digits` a cell of its own.
fn holds(masks: &mut [u32], digits: &[Digit]) {
    fn place(case: [u32; 4], free: u32, digits: &[Digit], usable: &mut [u32; 4]) {
        let Some((digit, rest)) = digits.split_first() else {
            return usable.iter_mut().zip(case).for_each(|(usable, mask)| *usable |= mask);
        };
        for at in ones(free).filter(|&at| case[at] >> digit.index() & 1 != 0) {
            let mut case = case;
            case[at] = 1 << digit.index();
            place(case, free & !(1 << at), rest, usable);
        }
    }
    let mut usable = [0; 4];
    place([masks[0], masks[1], masks[2], masks[3]], 0b1111, digits, &mut usable);
    masks.copy_from_slice(&usable);
}
