//! The witnesses of rules on how often digits come: where those are already, and where they can go.

use std::collections::BTreeMap;

use super::facts::{highest, options};
use crate::bits::ones;
use crate::board::{Digit, Quota, Tally};
use crate::language::{Join, Message, and, message, or};
use crate::logic::engine::is_single;
use crate::logic::variant::{Goal, RuleUse};
use crate::solver::{room_in_circles, variety};

impl RuleUse {
    pub(super) fn tally(&self, tally: &Tally) -> Vec<Message> {
        match tally {
            Tally::Quotas(quotas) => self.quotas(quotas),
            Tally::Same => self.same_digits(),
            Tally::Circles(houses) => self.circles(houses),
            Tally::Variety => self.variety(),
            &Tally::Avoids(total) => self.avoided(total.into()),
        }
    }

    /// Those of `slots` that must hold one of `digits`, and those that can.
    fn places(&self, slots: impl Iterator<Item = usize>, digits: u32) -> [Vec<usize>; 2] {
        let can = Vec::from_iter(slots.filter(|&slot| self.given[slot] & digits != 0));
        [can.iter().copied().filter(|&slot| self.given[slot] & !digits == 0).collect(), can]
    }

    /// Whether what is removed, or else the failure, can have to do with where `digits` go.
    fn concerns(&self, digits: u32) -> bool {
        self.goal == Goal::Fail || self.victims().iter().any(|victims| victims & digits != 0)
    }

    fn quotas(&self, quotas: &[Quota]) -> Vec<Message> {
        let (mut said, mut lacking, mut full) = (Vec::new(), Vec::new(), 0);
        for &Quota { digits, least, most } in quotas {
            let [must, can] = self.places(self.slots(), digits);
            if must.len() >= most && self.concerns(digits) {
                let cells = and(self.cells_at(must));
                said.push(message!("tally-full", digits = options(digits), cells, number = most));
                full |= digits;
            } else if can.is_empty() {
                return vec![message!("tally-no-place", digits = options(digits))];
            } else if must.len() < least {
                let (digits, cells) = (options(digits), or(self.cells_at(can)));
                lacking.push(message!("tally-needs", digits, number = least, cells));
            }
        }
        if !lacking.is_empty() && (full == 0 || self.concerns(!full)) {
            said.push(message!("sentence", clause = Join::Clauses.of(lacking)));
        }
        said
    }

    fn same_digits(&self) -> Vec<Message> {
        let (half, victims) = (self.cells.len() / 2, self.victims());
        let (mut said, halves) = (Vec::new(), [0..half, half..2 * half]);
        for (own, other) in [(&halves[0], &halves[1]), (&halves[1], &halves[0])] {
            let mut absent = 0;
            for digit in ones(self.all) {
                let ([must, _], [_, can]) =
                    (self.places(own.clone(), 1 << digit), self.places(other.clone(), 1 << digit));
                let is_used = must.len() > can.len()
                    || own.clone().any(|slot| victims[slot] >> digit & 1 != 0)
                    || can.iter().any(|&slot| victims[slot] != 0);
                if is_used && can.is_empty() {
                    absent |= 1 << digit;
                } else if is_used && must.len() >= can.len() {
                    let (cells, places) = (and(self.cells_at(must)), and(self.cells_at(can)));
                    said.push(message!(
                        "same-places",
                        digit = Digit::from_index(digit),
                        cells,
                        places
                    ));
                }
            }
            let cells = or(self.cells_at(other.clone()));
            said.extend(
                (absent != 0)
                    .then(|| message!("leftovers-absent", digits = options(absent), cells)),
            );
        }
        said
    }

    fn circles(&self, houses: &[[u32; 3]]) -> Vec<Message> {
        let (mut said, mut present, mut cramped, mut full) = (Vec::new(), 0, 0, 0);
        for digit in ones(self.all) {
            let [must, _] = self.places(self.slots(), 1 << digit);
            present |= u32::from(!must.is_empty()) << digit;
            cramped |= u32::from(room_in_circles(houses, &self.given, digit) <= digit) << digit;
            if must.len() > digit && self.concerns(1 << digit) {
                let (digits, cells) = (options(1 << digit), and(self.cells_at(must)));
                said.push(message!("tally-full", digits, cells, number = digit + 1));
                full |= 1 << digit;
            }
        }
        if cramped != 0 && self.concerns(!full) {
            said.push(message!("circles-cramped", digits = options(cramped)));
        }
        if self.concerns(!full & !cramped) {
            let is_tight =
                |&digit: &usize| room_in_circles(houses, &self.given, digit) == digit + 1;
            let tight = ones(self.all & !full).filter(is_tight).map(Digit::from_index);
            said.extend(
                tight.clone().next().map(|_| message!("circles-tight", digits = or(tight))),
            );
            said.push(message!("circles-total", number = self.cells.len()));
            let digits = and(ones(present).map(Digit::from_index));
            said.extend((present != 0).then(|| message!("circles-present", digits)));
        }
        said
    }

    fn variety(&self) -> Vec<Message> {
        let (cell, victims, [least, most]) =
            (self.cells[0], self.victims(), variety(&self.given[1..]));
        let seen = self.given[1..].iter().filter(|&&it| is_single(it)).fold(0, |all, it| all | it);
        let digits = and(ones(seen).map(Digit::from_index));
        let others = match victims[1..].iter().fold(0, |all, it| all | it) {
            0 => None,
            lost if lost & seen == 0 => Some(message!("variety-reached", cell, digits)),
            _ => Some(message!("variety-all-new", cell, digits)),
        };
        let count =
            (victims[0] != 0 || others.is_none()).then(|| message!("variety", cell, least, most));
        count.into_iter().chain(others).collect()
    }

    /// The filled digits that make `total` already, or else with which each victim would.
    fn avoided(&self, total: i32) -> Vec<Message> {
        let (filled, open): (Vec<u32>, Vec<u32>) =
            self.given.iter().partition(|&&it| is_single(it));
        let filled = Vec::from_iter(filled.into_iter().map(highest));
        // It also fails when it takes all the candidates of a cell.
        let lost = if self.goal == Goal::Fail { open } else { self.victims() };
        let sums = ones(lost.into_iter().fold(0, |all, digits| all | digits)).filter_map(|digit| {
            let others = subset_with_total(&filled, total - 1 - digit as i32)?;
            Some([vec![digit as i32 + 1], others].concat())
        });
        let sums =
            subset_with_total(&filled, total).map_or_else(|| sums.collect(), |made| vec![made]);
        vec![message!("would-make", ways = or(sums.into_iter().map(|it| Join::Plus.of(it))), total)]
    }
}

fn subset_with_total(numbers: &[i32], total: i32) -> Option<Vec<i32>> {
    let mut subsets = BTreeMap::from([(0, Vec::new())]);
    for &number in numbers {
        for (sum, subset) in subsets.clone() {
            subsets.entry(sum + number).or_insert_with(|| [subset, vec![number]].concat());
        }
    }
    subsets.remove(&total)
}
