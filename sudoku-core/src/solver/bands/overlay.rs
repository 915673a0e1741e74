//! Counting many solutions, a digit at a time.
//!
//! A *placing* is nine cells that could be all of one digit's: one in each row, column and box. A
//! solution is a placing for each digit, with no cell in two. The first few digits are placed one
//! by one, until no other has more than 256 placings. Then a set of placings is a few words, to
//! choose a placing is an AND, and the last digit's are counted all at once.

use std::array::from_fn;
use std::ops::ControlFlow::{self, Break, Continue};

use arrayvec::ArrayVec;

use crate::bits::{BitSet, ones};
use crate::board::geometry::{CLASSIC_HOUSES, Cells};
use crate::budget::{GaveUp, Meter};
use crate::lists::Order;
use crate::solver::Statistics;

/// Some placings of one digit, a bit for each.
type Placings = BitSet<4>;
const MOST_PLACINGS: usize = 256;

/// Breaks at the limit, or with the reason for giving up.
type Counted = ControlFlow<Option<GaveUp>>;

pub(super) struct Overlay<'a> {
    count: u64,
    limit: u64,
    meter: &'a mut Meter,
    statistics: &'a mut Statistics,
    /// By digit and placing: the placings of each digit that share no cell with it.
    fits: [Vec<[Placings; 9]>; 8],
}

impl<'a> Overlay<'a> {
    pub fn new(limit: u64, meter: &'a mut Meter, statistics: &'a mut Statistics) -> Self {
        Self { count: 0, limit, meter, statistics, fits: Default::default() }
    }

    /// How many solutions keep each digit to its `candidates`, and why that may not be all.
    pub fn run(mut self, mut candidates: [Cells; 9], has_marks: bool) -> (u64, Option<GaveUp>) {
        candidates.order_by_key(|cells| cells.count_ones());
        // Without pencil marks, the cells that eight digits leave always suit the ninth.
        let counted = self.place(&candidates[..8 + usize::from(has_marks)], 0);
        (self.count.min(self.limit), counted.break_value().flatten())
    }

    /// Counts the ways to place `digits` outside the `taken` cells.
    fn place(&mut self, digits: &[Cells], taken: Cells) -> Counted {
        let mut lists = ArrayVec::<ArrayVec<Cells, MOST_PLACINGS>, 9>::new();
        for &cells in digits.iter().rev() {
            let mut list = ArrayVec::new();
            let mut add = |placing| list.try_push(placing).map_or(Break(()), Continue);
            let is_short = each_placing(cells & !taken, 0, &mut add).is_continue();
            self.spend(list.len() as u64)?;
            if !is_short {
                let mut go_on = |placing| self.place(&digits[1..], taken | placing);
                return each_placing(digits[0] & !taken, 0, &mut go_on);
            }
            lists.push(list);
        }
        let mut lists: ArrayVec<&[Cells], 9> = lists.iter().map(|list| &list[..]).collect();
        lists.order_by_key(|list| list.len());
        let all = self.tabulate(&lists);
        self.choose(0, lists.len() - 1, &all)
    }

    /// Fills `fits`, and gives all the placings of each digit.
    fn tabulate(&mut self, lists: &[&[Cells]]) -> [Placings; 9] {
        let (mut all, mut through) = ([Placings::NONE; 9], [[Placings::NONE; 9]; 81]);
        for (digit, list) in lists.iter().enumerate() {
            for (at, &placing) in list.iter().enumerate() {
                all[digit].insert(at);
                cells_of(placing).into_iter().for_each(|cell| through[cell][digit].insert(at));
            }
        }
        let fitting = |&placing: &Cells| {
            let (cells, mut fitting) = (cells_of(placing), all);
            for (digit, set) in fitting.iter_mut().enumerate().take(lists.len()).skip(1) {
                *set = cells.iter().fold(*set, |set, &cell| set & !through[cell][digit]);
            }
            fitting
        };
        for (fits, list) in self.fits.iter_mut().zip(&lists[..lists.len() - 1]) {
            fits.clear();
            fits.extend(list.iter().map(fitting));
        }
        all
    }

    /// Counts the ways to choose an `open` placing for each of the digits from `digit` to `last`.
    fn choose(&mut self, digit: usize, last: usize, open: &[Placings; 9]) -> Counted {
        if digit + 1 == last {
            self.count += self.pairs(digit, open[digit], open[last]);
        } else if digit + 2 == last {
            for at in open[digit].iter() {
                let fits = &self.fits[digit][at];
                let [firsts, seconds] = [digit + 1, last].map(|it| open[it] & fits[it]);
                self.count += self.pairs(digit + 1, firsts, seconds);
            }
        } else {
            for at in open[digit].iter() {
                let mut left = self.fits[digit][at];
                left.iter_mut().zip(open).for_each(|(left, &open)| *left = *left & open);
                self.choose(digit + 1, last, &left)?;
            }
        }
        let choices = open[digit].count();
        self.statistics.guesses += choices;
        self.spend(choices)
    }

    /// How many of the `firsts` of `digit` and the `seconds` of the next go together.
    #[inline(always)]
    fn pairs(&self, digit: usize, firsts: Placings, seconds: Placings) -> u64 {
        let fits = &self.fits[digit];
        firsts.iter().map(|at| (fits[at][digit + 1] & seconds).count()).sum()
    }

    #[inline]
    fn spend(&mut self, placings: u64) -> Counted {
        self.statistics.nodes += placings;
        match self.meter.spend(placings) {
            _ if self.count >= self.limit => Break(None),
            Ok(()) => Continue(()),
            Err(reason) => Break(Some(reason)),
        }
    }
}

#[inline(always)]
fn cells_of(placing: Cells) -> [usize; 9] {
    from_fn(|row| 9 * row + ((placing >> (9 * row)) as u32).trailing_zeros() as usize)
}

/// Visits the placings within `cells`, where each row above `row` has only its chosen cell left.
fn each_placing<B>(
    cells: Cells,
    row: usize,
    visit: &mut impl FnMut(Cells) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for cell in ones((cells >> (9 * row)) as u32 & 0o777).map(|column| 9 * row + column) {
        let [a, b, c] = CLASSIC_HOUSES[cell];
        let left = cells & !(a | b | c) | 1 << cell;
        if row == 8 { visit(left)? } else { each_placing(left, row + 1, visit)? }
    }
    Continue(())
}
