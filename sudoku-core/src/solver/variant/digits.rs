//! Arithmetic on a cell's candidates, in which bit 0 stands for digit 1.

/// Whether there is at most one.
#[inline(always)]
pub(super) fn is_fixed(digits: u32) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

#[inline(always)]
pub(super) fn lowest(digits: u32) -> i32 {
    digits.trailing_zeros() as i32 + 1
}

#[inline(always)]
pub(super) fn highest(digits: u32) -> i32 {
    32 - digits.leading_zeros() as i32
}

/// Every digit from 1 to `digit`, which may be any number.
#[inline(always)]
pub(super) fn up_to(digit: i32) -> u32 {
    (1 << digit.clamp(0, 31)) - 1
}

/// Just `digit`, or nothing if it is no digit.
#[inline(always)]
pub(super) fn only(digit: i32) -> u32 {
    up_to(digit) & !up_to(digit - 1)
}

/// Every digit above the lowest of `digits`.
#[inline(always)]
pub(super) fn above_lowest(digits: u32) -> u32 {
    digits ^ digits.wrapping_neg()
}

/// Every digit below the highest of `digits`.
#[inline(always)]
pub(super) fn below_highest(digits: u32) -> u32 {
    up_to(highest(digits) - 1)
}

/// Each digit plus `amount`.
#[inline(always)]
pub(super) fn plus(digits: u32, amount: i32) -> u32 {
    (u64::from(digits) << (amount + 32).clamp(0, 63) >> 32) as u32
}

/// `total` less each digit.
#[inline(always)]
pub(super) fn taken_from(total: i32, digits: u32) -> u32 {
    plus(digits.reverse_bits(), total - 33)
}

/// The digits that any of the cells has.
pub(super) fn union(masks: &[u32]) -> u32 {
    masks.iter().fold(0, |all, mask| all | mask)
}

/// Keeps only `digits` in each cell that is not fixed.
pub(super) fn keep_in_open(masks: &mut [u32], digits: u32) {
    masks.iter_mut().filter(|mask| !is_fixed(**mask)).for_each(|mask| *mask &= digits);
}

/// The lowest distinct digits that some cells can take, and the highest.
#[derive(Clone, Copy, Default)]
pub(super) struct Extremes {
    low: u64,
    /// These count from the top: bit 0 stands for 32.
    high: u64,
}

impl Extremes {
    /// Gives one more cell the first free digit from its lowest up, and from its highest down.
    /// Whatever the order of the cells, these add up to their least total and to their most.
    #[inline(always)]
    pub fn add(&mut self, digits: u32) -> [i32; 2] {
        let low = (self.low + (1 << digits.trailing_zeros())) & !self.low;
        let high = (self.high + (1 << digits.leading_zeros())) & !self.high;
        (self.low, self.high) = (self.low | low, self.high | high);
        [low.trailing_zeros() as i32 + 1, 32 - high.trailing_zeros() as i32]
    }

    #[inline(always)]
    pub fn clear_if(&mut self, clears: bool) {
        let kept = u64::from(clears).wrapping_sub(1);
        (self.low, self.high) = (self.low & kept, self.high & kept);
    }

    /// The digits open to one of the cells, if the total may be `rise` over the least.
    #[inline(always)]
    pub fn within_rise(&self, digits: u32, rise: i32) -> u32 {
        // Without the cell, the run of taken digits that it stands in ends one lower.
        let start = digits.trailing_zeros();
        up_to((start + (self.low >> start).trailing_ones()) as i32 + rise)
    }

    /// The same, if the total may be `fall` under the most.
    #[inline(always)]
    pub fn within_fall(&self, digits: u32, fall: i32) -> u32 {
        let start = digits.leading_zeros();
        !up_to(32 - (start + (self.high >> start).trailing_ones()) as i32 - fall)
    }
}
