//! Which sets of distinct digits some cells can hold.

use std::sync::OnceLock;

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::digits::{Extremes, up_to};
use crate::bits::ones;
use crate::board::{Shape, part_totals};
use crate::solver::backend::shared_kernel;

/// A mask for each of some cells with distinct digits.
pub(super) type Masks = [u32; Shape::MAX_SIDE];

/// Sets of digits are tried eight at a time. The empty set is padding, and never fits.
pub(super) type Sets = [[u32; 8]];

/// Every set of some digits, sorted by size and then by total.
struct DigitSets {
    sets: Vec<[u32; 8]>,
    /// Where those of each size and total start.
    starts: Vec<u32>,
}

/// One more than the total of the digits up to 16.
const TOTALS: usize = 137;

impl DigitSets {
    fn new(digits: usize) -> Self {
        let mut lists = vec![Vec::new(); (digits + 1) * TOTALS];
        for set in 1..1_u32 << digits {
            let total: usize = ones(set).map(|bit| bit + 1).sum();
            lists[set.count_ones() as usize * TOTALS + total].push(set);
        }
        let (mut sets, mut starts) = (Vec::new(), vec![0]);
        for list in lists {
            sets.extend(in_eights(&list));
            starts.push(sets.len() as u32);
        }
        Self { sets, starts }
    }

    /// The smaller table that has all `digits`. Past 16 there are too many sets to list.
    #[inline(always)]
    fn covering(digits: u32) -> Option<&'static Self> {
        static SMALL: OnceLock<DigitSets> = OnceLock::new();
        static LARGE: OnceLock<DigitSets> = OnceLock::new();
        match digits {
            ..0x200 => Some(SMALL.get_or_init(|| Self::new(9))),
            0x200..0x1_0000 => Some(LARGE.get_or_init(|| Self::new(16))),
            _ => None,
        }
    }

    #[inline(always)]
    fn sets(&self, size: usize, total: i32) -> &Sets {
        let key = size * TOTALS + (total as usize).min(TOTALS);
        match self.starts.get(key..key + 2) {
            Some(&[start, end]) => &self.sets[start as usize..end as usize],
            _ => &[],
        }
    }
}

fn in_eights(sets: &[u32]) -> impl Iterator<Item = [u32; 8]> {
    sets.chunks(8).map(|sets| std::array::from_fn(|at| sets.get(at).map_or(0, |&set| set)))
}

/// Every run of `length` of the digits up to `side`.
pub(super) fn runs(length: usize, side: usize) -> Vec<[u32; 8]> {
    let runs: Vec<_> = (0..=side - length).map(|start| up_to(length as i32) << start).collect();
    in_eights(&runs).collect()
}

/// Every set of `size` of the digits up to `side` of which no part adds up to `total`.
pub(super) fn avoiding(total: u8, size: usize, side: usize) -> Vec<[u32; 8]> {
    let avoids = |&set: &u32| part_totals(ones(set).map(|it| it + 1)) >> total & 1 == 0;
    let sets = (0..1_u32 << side).filter(|set| set.count_ones() as usize == size).filter(avoids);
    in_eights(&Vec::from_iter(sets)).collect()
}

/// [`fit_one_of`] the sets that add up to `total`. There must be a cell.
#[inline(always)]
pub(super) fn add_up_to<S: Simd>(
    simd: S,
    masks: &mut [u32],
    total: i32,
    work: &mut usize,
) -> Option<u32> {
    match sets_with_total(masks, total) {
        Some(sets) => fit_one_of(simd, masks, sets, work),
        None => within_bounds(masks, total).then_some(0),
    }
}

/// The sets with a digit for each cell that add up to `total`, unless there are too many to list.
#[inline(always)]
pub(super) fn sets_with_total(masks: &[u32], total: i32) -> Option<&'static Sets> {
    let mut union = 0;
    for mask in masks {
        union |= mask;
    }
    DigitSets::covering(union).map(|table| table.sets(masks.len(), total))
}

/// Narrows until the bounds say no more, so that cells which it fixes do have the total.
fn within_bounds(masks: &mut [u32], total: i32) -> bool {
    loop {
        let (mut extremes, mut rise, mut fall) = (Extremes::default(), total, -total);
        for &mask in masks.iter() {
            let [least, most] = extremes.add(mask);
            (rise, fall) = (rise - least, fall + most);
        }
        let mut removed = 0;
        for mask in masks.iter_mut() {
            let kept = extremes.within_rise(*mask, rise) & extremes.within_fall(*mask, fall);
            (removed, *mask) = (removed | *mask & !kept, *mask & kept);
        }
        let fits = rise >= 0 && fall >= 0 && !masks.contains(&0);
        if !fits || removed == 0 {
            return fits;
        }
    }
}

/// Narrows cells with distinct digits to those with which they can make one of `sets`.
/// Gives the digits that they then hold in any case, or `None` if no set fits.
#[inline(always)]
pub(super) fn fit_one_of<S: Simd>(
    simd: S,
    masks: &mut [u32],
    sets: &Sets,
    work: &mut usize,
) -> Option<u32> {
    shared_kernel!(simd, try_sets(simd, masks, sets, work))
}

/// Each set is in a lane, where it gets one round of naked and hidden singles.
#[inline(always)]
fn try_sets<S: Simd>(simd: S, masks: &mut [u32], sets: &Sets, work: &mut usize) -> Option<u32> {
    let (mut once, mut twice) = (0, 0);
    for &mask in masks.iter() {
        twice |= once & mask;
        once |= mask;
    }
    *work += 10 + 6 * sets.len() * masks.len();
    let none = u32x8::splat(simd, 0);
    let (mut usable, mut optional, mut any_fits) = (Masks::default(), none, false);
    for sets in sets {
        let set = u32x8::from_slice(simd, sets);
        let hidden = set & (once & !twice);
        let (mut faults, mut taken) = (set & !once, none);
        for &mask in masks.iter() {
            let (own, single) = share(set, hidden, mask);
            faults |= taken & single
                | without_lowest(own & hidden)
                | own.simd_eq(none).select(!none, none);
            taken |= single;
        }
        let fits = faults.simd_eq(none);
        if fits.any_true() {
            any_fits = true;
            optional |= fits.select(!set, none);
            for (usable, &mask) in usable.iter_mut().zip(masks.iter()) {
                let (own, single) = share(set, hidden, mask);
                *usable |= union_of_lanes(fits.select(own & !taken | single, none));
            }
        }
    }
    for (mask, usable) in masks.iter_mut().zip(&usable) {
        *mask = *usable;
    }
    any_fits.then_some(!union_of_lanes(optional))
}

/// What a cell can take of each set, and that again where it is one digit.
#[inline(always)]
fn share<S: Simd>(set: u32x8<S>, hidden: u32x8<S>, mask: u32) -> (u32x8<S>, u32x8<S>) {
    let none = u32x8::splat(set.simd, 0);
    let own = (hidden & mask).simd_eq(none).select(set, hidden) & mask;
    (own, without_lowest(own).simd_eq(none).select(own, none))
}

#[inline(always)]
fn without_lowest<S: Simd>(digits: u32x8<S>) -> u32x8<S> {
    digits & (digits - 1)
}

#[inline(always)]
pub(super) fn union_of_lanes<S: Simd>(lanes: u32x8<S>) -> u32 {
    let (low, high) = lanes.split();
    let four = low | high;
    let two = four | four.slide::<2>(four);
    (two | two.slide::<1>(two))[0]
}
