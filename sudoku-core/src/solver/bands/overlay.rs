//! Counting many solutions, a digit at a time.
//!
//! A *placing* is nine cells that could be all of one digit's: one in each row, column and box. A
//! solution is a placing for each digit, with no cell in two. The first few digits are placed one
//! by one, until no other has more than 256 placings. Then a set of placings is a few words, to
//! choose a placing is an AND, and the last digit's are counted all at once.

use std::array::from_fn;
use std::ops::ControlFlow::{self, Break, Continue};

use arrayvec::ArrayVec;
use fearless_simd::{Level, dispatch};

use super::layout::{self, Stored};
use super::propagate::Propagated;
use super::propagated;
use crate::bits::{BitSet, members, ones};
use crate::board::geometry::{CLASSIC_HOUSES, Cells};
use crate::budget::{GaveUp, Meter};
use crate::solver::Statistics;

/// Some placings of one digit, a bit for each.
type Placings = BitSet<4>;
const MOST_PLACINGS: usize = 256;

/// Breaks at the limit, or with the reason for giving up.
type Counted = ControlFlow<Option<GaveUp>>;

pub(super) struct Overlay<'a> {
    level: Level,
    has_marks: bool,
    count: u64,
    limit: u64,
    meter: &'a mut Meter,
    statistics: &'a mut Statistics,
    /// By digit and placing: the placings of each digit that share no cell with it.
    fits: [Vec<[Placings; 9]>; 8],
}

impl<'a> Overlay<'a> {
    pub fn new(
        level: Level,
        has_marks: bool,
        limit: u64,
        meter: &'a mut Meter,
        statistics: &'a mut Statistics,
    ) -> Self {
        Self { level, has_marks, count: 0, limit, meter, statistics, fits: Default::default() }
    }

    /// How many solutions `grid` has, and why that may not be all.
    pub fn run(mut self, grid: &Stored) -> (u64, Option<GaveUp>) {
        let counted = self.count_in(grid);
        (self.count.min(self.limit), counted.break_value().flatten())
    }

    fn count_in(&mut self, grid: &Stored) -> Counted {
        let (verdict, grid) = propagated(self.level, grid);
        if verdict != Propagated::Stalled {
            self.count += u64::from(verdict == Propagated::Solved);
            return self.spend(1);
        }
        let cells = layout::cells_by_digit(&grid);
        let mut digits: [usize; 9] = from_fn(|digit| digit);
        digits.sort_by_key(|&digit| cells[digit].count_ones());
        let placed = cells.iter().filter(|cells| cells.count_ones() == 9).count();
        // Without pencil marks, the cells that eight digits leave always suit the ninth.
        let digits = &digits[placed.min(6)..8 + usize::from(self.has_marks)];

        let mut lists: [_; 9] = from_fn(|_| ArrayVec::<Cells, MOST_PLACINGS>::new());
        for (list, &digit) in lists.iter_mut().zip(digits.iter().rev()) {
            let mut add = |placing| list.try_push(placing).map_or(Break(()), Continue);
            let is_short = each_placing(cells[digit], 0, &mut add).is_continue();
            self.spend(list.len() as u64)?;
            if !is_short {
                return self.place(&grid, digits[0], cells[digits[0]]);
            }
        }
        let mut lists: ArrayVec<&[Cells], 9> =
            lists[..digits.len()].iter().map(|it| &it[..]).collect();
        lists.sort_by_key(|list| list.len());
        let all = self.tabulate(&lists);
        self.choose(0, lists.len() - 1, &all)
    }

    /// Counts with each placing of `digit` within `cells` in turn.
    fn place(&mut self, grid: &Stored, digit: usize, cells: Cells) -> Counted {
        each_placing(cells, 0, &mut |placing| {
            let mut grid = *grid;
            for cell in members(placing) {
                let (vector, lane) = layout::locate(cell / 9, cell % 9);
                grid[vector][lane] = 1 << digit;
            }
            self.count_in(&grid)
        })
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
            // The dispatch is for the instruction that counts bits.
            self.count += dispatch!(self.level, _ => self.triples(digit, open));
        } else {
            for at in open[digit].iter() {
                let (fits, mut left) = (&self.fits[digit][at], [Placings::NONE; 9]);
                let mut is_open = true;
                for later in digit + 1..=last {
                    left[later] = open[later] & fits[later];
                    is_open &= left[later].any();
                }
                if is_open {
                    self.choose(digit + 1, last, &left)?;
                }
            }
        }
        let choices = open[digit].count();
        self.statistics.guesses += choices;
        self.spend(choices)
    }

    /// The ways to choose `open` placings for `digit` and the two after it.
    #[inline(always)]
    fn triples(&self, digit: usize, open: &[Placings; 9]) -> u64 {
        let (second, third, mut count) = (digit + 1, digit + 2, 0);
        for at in open[digit].iter() {
            let fits = &self.fits[digit][at];
            count += self.pairs(second, open[second] & fits[second], open[third] & fits[third]);
        }
        count
    }

    /// How many of the `firsts` of `digit` and the `seconds` of the next go together.
    #[inline(always)]
    fn pairs(&self, digit: usize, firsts: Placings, seconds: Placings) -> u64 {
        let (fits, mut count) = (&self.fits[digit], 0);
        for at in firsts.iter() {
            count += (fits[at][digit + 1] & seconds).count();
        }
        count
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
