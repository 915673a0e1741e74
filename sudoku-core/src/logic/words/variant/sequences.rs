//! The witnesses of rules that read their cells in order: the cases that are left, or the count or
//! total that a digit would give.

use std::ops::Range;

use super::facts::{MOST_LISTED, Totals, highest, lowest, options, spans, ways};
use crate::bits::ones;
use crate::board::{Digit, Rule, Sequence, Shape};
use crate::language::{Join, Message, Value, and, message, or};
use crate::logic::variant::{Goal, RuleUse};
use crate::logic::words::phrases::gathered;
use crate::solver::{combinations, fit_sequence};

impl RuleUse {
    pub(super) fn sequence(
        &self,
        sequence: &Sequence,
        rule: &Rule,
        shape: Shape,
    ) -> Option<Message> {
        let subject = rule.subject();
        Some(match *sequence {
            Sequence::Sandwich(total) => {
                let total = i32::from(total);
                let lengths = self.lengths(total);
                let (low, high) = (Digit::from_index(0), Digit::from_index(shape.side() - 1));
                let longest = lengths.last().copied().unwrap_or(0);
                message!(
                    "sandwich",
                    rule = subject,
                    low,
                    high,
                    total,
                    lengths = or(lengths),
                    longest
                )
            }
            Sequence::XSum(total) => {
                message!("x-sum", rule = subject, cell = self.cells[0], total = i32::from(total))
            }
            Sequence::Skyscraper(number) => {
                message!("skyscraper", rule = subject, number = i32::from(number))
            }
            Sequence::Holds(ref digits) => {
                message!("quadruple", rule = subject, digits = and(digits.iter().copied()))
            }
            Sequence::Between | Sequence::Lockout(_) => {
                let (meaning, ends) = (rule.meaning(shape), and(&self.cells[..2]));
                message!("line-with-ends", meaning, ends)
            }
            _ if rule.is_lettered() => return None,
            _ if matches!(rule, Rule::Outside { .. }) => super::says(rule, shape),
            Sequence::Accepted(_) | Sequence::Tally(_) | Sequence::AnyOf(_) => {
                message!("sentence", clause = rule.meaning(shape))
            }
        })
    }

    pub(super) fn sequence_witness(&self, sequence: &Sequence) -> Vec<Message> {
        let (known, cases) = match sequence {
            Sequence::Holds(digits) => return self.places_for(digits),
            &Sequence::Sandwich(total) => match self.missing_ends(total.into()) {
                Some(said) => return said,
                None => (self.premises(), self.sandwich(total.into())),
            },
            &Sequence::XSum(total) => (self.premises(), self.x_sum(total.into())),
            Sequence::Skyscraper(_) => (self.premises(), self.skyscraper()),
            Sequence::Between | Sequence::Lockout(_) => {
                (self.facts(self.slots()), self.ends(sequence))
            }
            Sequence::Accepted(machine) => {
                (self.premises(), self.fillings().unwrap_or_else(|| self.dead_ends(machine)))
            }
            Sequence::AnyOf(alternatives) => {
                (self.facts(self.slots()), self.alternatives(alternatives))
            }
            Sequence::Tally(tally) => (self.premises(), self.tally(tally)),
        };
        known.into_iter().chain(cases).collect()
    }

    /// The given candidates, with those of some slots narrowed.
    pub(super) fn with(&self, limits: impl IntoIterator<Item = (usize, u32)>) -> Vec<u32> {
        let mut masks = self.given.clone();
        limits.into_iter().for_each(|(slot, digits)| masks[slot] &= digits);
        masks
    }

    /// Each of `cases`, with the combinations of its `total` if all of those are few.
    fn with_fillings(&self, cases: Vec<(Value, Vec<u32>, Range<usize>, i32)>) -> Value {
        let sets =
            |(_, masks, slots, total): &(Value, Vec<u32>, Range<usize>, i32)| match slots.len() {
                0 => Vec::new(),
                _ => combinations(&masks[slots.clone()], *total),
            };
        let are_few = cases.iter().map(|case| sets(case).len()).sum::<usize>() <= 2 * MOST_LISTED;
        Join::Clauses.of(cases.into_iter().map(|case| match sets(&case)[..] {
            [] => case.0,
            ref sets if are_few => message!("case-with", case = case.0, ways = ways(sets)).into(),
            _ => message!("case-with", case = case.0, ways = case.3).into(),
        }))
    }

    /// How many cells can lie between a sandwich's two ends, by its total alone.
    fn lengths(&self, total: i32) -> Vec<usize> {
        let (side, least) = (self.cells.len(), |length: usize| length * (length + 3) / 2);
        let fits =
            |&it: &usize| (least(it)..=it * (side + 1) - least(it)).contains(&(total as usize));
        (0..side - 1).filter(fits).collect()
    }

    /// The witness, if each victim is an end of the sandwich with no other end at the right distance.
    fn missing_ends(&self, total: i32) -> Option<Vec<Message>> {
        let (last, lengths, mut missing) = (self.cells.len() - 1, self.lengths(total), Vec::new());
        for (slot, victims) in self.victims().into_iter().enumerate() {
            let others = self
                .slots()
                .filter(|it| lengths.iter().any(|&length| it.abs_diff(slot) == length + 1));
            for digit in ones(victims) {
                let is_missing = others.clone().all(|it| self.given[it] >> (last - digit) & 1 == 0);
                (is_missing && [0, last].contains(&digit)).then_some(())?;
                missing.push((others.clone().collect::<Vec<_>>(), (slot, digit)));
            }
        }
        let (roomless, others): (Vec<_>, Vec<_>) =
            missing.into_iter().partition(|it| it.0.is_empty());
        let roomless = self.cells_at(roomless.into_iter().map(|it| it.1.0));
        let roomless =
            (!roomless.is_empty()).then(|| message!("sandwich-no-room", cells = or(roomless)));
        let others = others.into_iter().map(|(others, (slot, digit))| {
            let [digits, partners] = [digit, last - digit].map(Digit::from_index);
            message!(
                "pair-missing",
                digits,
                cell = self.cells[slot],
                partners,
                other = or(self.cells_at(others))
            )
        });
        Some(Vec::from_iter(roomless.into_iter().chain(others))).filter(|said| !said.is_empty())
    }

    fn sandwich(&self, total: i32) -> Vec<Message> {
        let (last, mut cases) = (self.cells.len() - 1, Vec::new());
        let (ends, mut always_ends) = (1 | 1 << last, u32::MAX);
        for (a, b) in (0..last).flat_map(|a| (a + 1..=last).map(move |b| (a, b))) {
            let limits = self.slots().map(|it| (it, if it == a || it == b { ends } else { !ends }));
            if let Some(masks) = self.narrowed(self.with(limits)) {
                always_ends &= 1 << a | 1 << b;
                cases.push((
                    Join::Slashes.of([self.cells[a], self.cells[b]]),
                    masks,
                    a + 1..b,
                    total,
                ));
            }
        }
        let mut inner = self.victims();
        for (slot, victims) in inner.iter_mut().enumerate() {
            *victims &= if always_ends >> slot & 1 == 0 { !ends } else { 0 };
        }
        if cases.is_empty() {
            vec![message!("sandwich-no-ends")]
        } else if inner.iter().all(|&victims| victims == 0) {
            vec![message!("sandwich-ends", cases = or(cases.into_iter().map(|case| case.0)))]
        } else {
            let cases = message!("sandwich-cases", cases = self.with_fillings(cases));
            vec![cases, message!("nothing-else")]
        }
    }

    fn x_sum(&self, total: i32) -> Vec<Message> {
        let (mut victims, side) = (self.victims(), self.cells.len() as u16);
        let firsts =
            if self.goal == Goal::Fail { self.given[0] } else { std::mem::take(&mut victims[0]) };
        let reach = |digit: usize| {
            self.clues(self.with([(0, 1 << digit)]), side * (side + 1) / 2, Sequence::XSum)
        };
        // Digits that give too little go together, and those that give too much.
        let bound = |totals: &Totals| {
            (totals.first().map(|&it| it > total), totals.last().map(|&it| it > total))
        };
        let lots = gathered(ones(firsts).map(|digit| (bound(&reach(digit)), digit)));
        let mut said = Vec::from_iter(lots.into_iter().map(|(_, digits)| {
            let totals = digits.iter().flat_map(|&digit| reach(digit)).collect();
            self.would_give(
                message!("x-sum-would"),
                0,
                digits.iter().map(|it| 1 << it).sum(),
                &totals,
            )
        }));
        if victims.iter().any(|&victims| victims != 0) {
            let cases = ones(self.given[0]).filter_map(|digit| {
                let masks = self.narrowed(self.with([(0, 1 << digit)]))?;
                Some((
                    Digit::from_index(digit).into(),
                    masks,
                    1..digit + 1,
                    total - 1 - digit as i32,
                ))
            });
            let cases = self.with_fillings(cases.collect());
            said.push(message!("x-sum-cases", cell = self.cells[0], cases));
            said.push(message!("nothing-else"));
        }
        said
    }

    fn skyscraper(&self) -> Vec<Message> {
        let seen = |masks| self.clues(masks, self.cells.len() as u16, Sequence::Skyscraper);
        if self.goal == Goal::Fail {
            let totals = seen(self.given.clone());
            let clash =
                (!totals.is_empty()).then(|| message!("skyscraper-sees", totals = spans(&totals)));
            return vec![clash.unwrap_or_else(|| message!("no-case"))];
        }
        let victims = self.victims().into_iter().enumerate().filter(|it| it.1 != 0);
        let each = victims.map(|(slot, digits)| {
            self.would_give(
                message!("skyscraper-would"),
                slot,
                digits,
                &seen(self.with([(slot, digits)])),
            )
        });
        each.collect()
    }

    /// The clues up to `most` that cells with `masks` could have.
    fn clues(&self, masks: Vec<u32>, most: u16, rule: fn(u16) -> Sequence) -> Totals {
        let fits = |&clue: &u16| fit_sequence(&rule(clue), &mut masks.clone(), &mut 0).is_some();
        (1..=most).filter(fits).map(i32::from).collect()
    }

    fn would_give(&self, message: Message, slot: usize, digits: u32, totals: &Totals) -> Message {
        let message = if totals.is_empty() {
            message!("would-not-fit")
        } else {
            message.with("totals", spans(totals))
        };
        message.with("digits", options(digits)).with("cell", self.cells[slot])
    }

    /// For a between line or a lockout line, what its two ends can be.
    fn ends(&self, sequence: &Sequence) -> Vec<Message> {
        let second =
            |digit: usize| Some((self.narrowed(self.with([(0, 1 << digit)]))?[1], 1 << digit));
        let lots = gathered(ones(self.given[0]).filter_map(second));
        let lots =
            Vec::from_iter(lots.into_iter().map(|(second, firsts)| [firsts.iter().sum(), second]));
        let (any, victims) =
            (lots.iter().flatten().fold(0, |all, it: &u32| all | it), self.victims());
        if lots.is_empty() {
            return vec![message!("ends-none")];
        }
        let inside = |victims: &u32| {
            ones(*victims).any(|it| (lowest(any)..highest(any) - 1).contains(&(it as i32)))
        };
        if *sequence == Sequence::Between && victims[..2] == [0, 0] && !victims.iter().any(inside) {
            let [low, high] =
                [lowest(any), highest(any)].map(|it| Digit::from_index(it as usize - 1));
            return vec![message!("ends-range", low, high)];
        }
        if let Some(said) = self.missing_pairs(&victims) {
            return said;
        }
        let cases = lots
            .iter()
            .map(|lot| message!("case-with", case = options(lot[0]), ways = options(lot[1])));
        vec![message!(
            "ends-cases",
            first = self.cells[0],
            second = self.cells[1],
            cases = Join::Clauses.of(cases)
        )]
    }

    /// The witness, if each of `victims` lies between the ends, and goes with only a few pairs of them,
    /// none of which they can hold.
    fn missing_pairs(&self, victims: &[u32]) -> Option<Vec<Message>> {
        (victims[..2] == [0, 0]).then_some(())?;
        let all = ones(self.all)
            .flat_map(|low| ones(self.all >> low << low).map(move |high| [low, high]));
        let each = ones(victims.iter().fold(0, |all, it| all | it)).map(|digit| {
            let fits = |ends: &[usize; 2]| {
                let masks = self.slots().map(|slot| 1 << ends.get(slot).unwrap_or(&digit));
                self.narrowed(masks.collect()).is_some()
            };
            let pairs = Vec::from_iter(all.clone().filter(fits));
            let can_hold = |a: usize, b: usize| self.given[0] >> a & self.given[1] >> b & 1 != 0;
            let are_missing = pairs.iter().all(|&[a, b]| !can_hold(a, b) && !can_hold(b, a));
            (are_missing && (1..=MOST_LISTED).contains(&pairs.len())).then(|| {
                let pairs =
                    or(pairs.iter().map(|pair| Join::Slashes.of(pair.map(Digit::from_index))));
                message!("ends-needed", digit = Digit::from_index(digit), pairs)
            })
        });
        each.collect()
    }

    /// Where a quadruple's digits can go.
    fn places_for(&self, digits: &[Digit]) -> Vec<Message> {
        let places = |digit: Digit| {
            self.cells_at(self.slots().filter(|&it| self.given[it] >> digit.index() & 1 != 0))
        };
        let lots = gathered(digits.iter().map(|&digit| (places(digit), digit)));
        if let Some((_, digits)) = lots.iter().find(|lot| lot.0.is_empty()) {
            return vec![message!("quadruple-no-place", digit = digits[0])];
        }
        let lots = lots
            .into_iter()
            .map(|(cells, digits)| message!("digits-in", digits = and(digits), place = or(cells)));
        let outcome = if self.goal == Goal::Fail {
            message!("quadruple-unmet")
        } else {
            message!("quadruple-room")
        };
        vec![message!("quadruple-places", places = Join::Clauses.of(lots)), outcome]
    }
}
