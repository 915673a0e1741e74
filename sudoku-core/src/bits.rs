//! Walking the set bits of a word, and of rows of words.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Sub};

/// The positions of the set bits of `word`, lowest first.
#[inline(always)]
pub(crate) fn ones(word: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut rest = word.into();
    std::iter::from_fn(move || {
        let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize);
        rest &= rest.wrapping_sub(1);
        lowest
    })
}

/// The members of a 128-bit set, lowest first.
#[inline]
pub(crate) fn members(mut set: u128) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// A set of numbers below `64 * W`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct BitSet<const W: usize>([u64; W]);

impl<const W: usize> BitSet<W> {
    pub const NONE: Self = Self([0; W]);

    #[inline]
    pub fn only(member: usize) -> Self {
        let mut set = Self::NONE;
        set.insert(member);
        set
    }

    /// The places of the flags that are set.
    #[inline]
    pub fn from_flags(flags: impl Iterator<Item = bool>) -> Self {
        let mut set = Self::NONE;
        flags.enumerate().for_each(|(at, flag)| set.0[at / 64] |= u64::from(flag) << (at % 64));
        set
    }

    #[inline]
    pub fn insert(&mut self, member: impl Into<usize>) {
        let member = member.into();
        self.0[member / 64 % W] |= 1 << (member % 64);
    }

    pub fn remove(&mut self, member: usize) {
        self.0[member / 64] &= !(1 << (member % 64));
    }

    #[inline]
    pub fn count(self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    #[inline]
    pub fn has(&self, member: impl Into<usize>) -> bool {
        let member = member.into();
        self.0[member / 64] >> (member % 64) & 1 != 0
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        (0..W).flat_map(move |word| ones(self.0[word]).map(move |bit| 64 * word + bit))
    }

    #[inline]
    pub fn any(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) != 0
    }
}

impl<const W: usize> Default for BitSet<W> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<T: Into<usize>, const W: usize> FromIterator<T> for BitSet<W> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        let mut set = Self::NONE;
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}

impl<const W: usize> Sub for BitSet<W> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self & !other
    }
}

impl<const W: usize> BitOr for BitSet<W> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> BitOrAssign for BitSet<W> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const W: usize> BitAnd for BitSet<W> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> Not for BitSet<W> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

/// Rows of bits, whose length is known only at run time.
#[derive(Clone)]
pub(crate) struct Matrix {
    /// The words in a row.
    width: usize,
    words: Vec<u64>,
}

impl Matrix {
    pub fn new(rows: usize, columns: usize) -> Self {
        let width = columns.div_ceil(64);
        Self { width, words: vec![0; rows * width] }
    }

    /// The positions of the set bits of `row`, lowest first.
    pub fn ones(row: &[u64]) -> impl Iterator<Item = usize> {
        row.iter().enumerate().flat_map(|(at, &word)| ones(word).map(move |bit| 64 * at + bit))
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.width..][..self.width]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.words[row * self.width..][..self.width]
    }

    pub fn push(&mut self, row: &[u64]) {
        self.words.extend_from_slice(row);
    }

    pub fn members(&self, row: usize) -> impl Iterator<Item = usize> {
        Self::ones(self.row(row))
    }

    #[inline]
    pub fn contains(&self, row: usize, column: usize) -> bool {
        self.row(row)[column / 64] >> (column % 64) & 1 != 0
    }

    #[inline]
    pub fn insert(&mut self, row: usize, column: usize) {
        self.row_mut(row)[column / 64] |= 1 << (column % 64);
    }

    /// Whether two rows have a bit in common.
    #[inline]
    pub fn meet(&self, a: usize, b: usize) -> bool {
        self.row(a).iter().zip(self.row(b)).any(|(a, b)| a & b != 0)
    }

    /// The bits that all of `rows` have.
    pub fn common(&self, rows: impl IntoIterator<Item = usize>) -> Vec<u64> {
        let mut common = vec![u64::MAX; self.width];
        for row in rows {
            common.iter_mut().zip(self.row(row)).for_each(|(all, word)| *all &= word);
        }
        common
    }
}
