//! Small sets as bit masks, and the search for `n` of them that hold `n` members between them.

use std::ops::ControlFlow;

use crate::bits::ones;
use crate::board::geometry::Geometry;

/// The lowest member.
pub(crate) fn first(mask: u32) -> usize {
    mask.trailing_zeros() as usize
}

pub(crate) fn count(mask: u32) -> usize {
    mask.count_ones() as usize
}

#[inline]
pub(crate) fn is_single(mask: u32) -> bool {
    // One comparison, where `is_power_of_two` may branch or count.
    let below = mask.wrapping_sub(1);
    mask ^ below > below
}

pub(crate) fn is_several(mask: u32) -> bool {
    mask & mask.wrapping_sub(1) != 0
}

pub(crate) fn is_pair(mask: u32) -> bool {
    is_single(mask & mask.wrapping_sub(1))
}

/// For a small `limit`, this beats counting on processors that have no instruction for that.
pub(crate) fn at_most(mask: u32, limit: usize) -> bool {
    (0..limit).fold(mask, |rest, _| rest & rest.wrapping_sub(1)) == 0
}

/// The indices of the `masks` that pass `test`.
pub(crate) fn select(masks: &[u32], test: impl Fn(u32) -> bool) -> u32 {
    masks.iter().rev().fold(0, |passed, &mask| passed << 1 | u32::from(test(mask)))
}

/// A search for some of `masks` whose union has exactly `size` members.
pub(crate) struct Cover<'a> {
    pub masks: &'a [u32],
    pub size: usize,
}

impl Cover<'_> {
    /// Visits each choice of `size` masks, of two or more members each, with its union.
    #[inline]
    pub fn locked_sets(
        &self,
        mut visit: impl FnMut(u32, u32) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let pool = select(self.masks, |mask| is_several(mask) & at_most(mask, self.size));
        if at_most(pool, self.size - 1) {
            return ControlFlow::Continue(());
        }
        self.choose(self.size, pool, (0, 0), &mut visit)
    }

    /// Visits each way to add `more` indices from `pool` to those `chosen`, whose masks have
    /// `union`. Choices come in increasing order of their own bit mask.
    pub fn choose(
        &self,
        more: usize,
        pool: u32,
        (chosen, union): (u32, u32),
        visit: &mut impl FnMut(u32, u32) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if more == 0 {
            return if count(union) == self.size {
                visit(chosen, union)
            } else {
                ControlFlow::Continue(())
            };
        }
        let mut lower = 0;
        for index in ones(pool) {
            let union = union | self.masks[index];
            if at_most(union, self.size) {
                if more == 1 || !at_most(lower, more - 2) {
                    self.choose(more - 1, lower, (chosen | 1 << index, union), visit)?;
                }
                lower |= 1 << index;
            }
        }
        ControlFlow::Continue(())
    }
}

/// Each choice of one to `most` of the `masks` in `pool`, with its union, if that has no more than
/// `widest` members. Smaller choices come first.
pub(crate) fn subsets(masks: &[u32], pool: u32, most: usize, widest: usize) -> Vec<(u32, u32)> {
    let mut found = vec![(0u32, 0)];
    let mut next = 0;
    while let Some(&(chosen, union)) = found.get(next).filter(|it| count(it.0) < most) {
        next += 1;
        let higher = ones(pool & u32::MAX << (u32::BITS - chosen.leading_zeros()));
        let larger = higher.map(|index| (chosen | 1 << index, union | masks[index]));
        found.extend(larger.filter(|it| count(it.1) <= widest));
    }
    found.split_off(1)
}

/// The slots of `house` that hold the cells in some `slots` of `other`.
pub(crate) fn slots_in(geometry: &Geometry, house: usize, other: usize, slots: u32) -> u32 {
    // Every house lists its cells in reading order.
    let shared = ones(geometry.overlap(other, house)).zip(ones(geometry.overlap(house, other)));
    shared.map(|(from, to)| (slots >> from & 1) << to).sum()
}
