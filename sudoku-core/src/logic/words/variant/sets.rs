//! The cases that are left for cells with distinct digits: a cage's combinations, a renban's runs.

use super::facts::{MOST_LISTED, digit_span, options, ways};
use super::sums::Side;
use crate::bits::ones;
use crate::board::Digit;
use crate::language::{Join, Message, and, message, or};
use crate::logic::engine::count;
use crate::logic::variant::{Goal, RuleUse};
use crate::logic::words::phrases::{digits, gathered};
use crate::solver::combinations;

/// How many subsets of digits are tried, in the search for the smallest that has too few places.
const MOST_LOTS: usize = 1 << 16;

impl Side<'_> {
    /// The candidates of the blank cells alone, and the sets with which those can make the total.
    fn sets(&self) -> (Vec<u32>, Vec<u32>) {
        let all = self.masks();
        let masks = Vec::from_iter(self.blanks.iter().map(|&slot| all[slot]));
        let sets = self.wanted.iter().flat_map(|&total| combinations(&masks, total)).collect();
        (masks, sets)
    }

    /// The combinations that are left, if they are few. If some of `victims` are in them, their orders
    /// have to be listed too, so it gives `None` when the caller has a bound that says it in less.
    pub fn cases(&self, victims: &[u32], has_bound: bool) -> Option<Vec<Message>> {
        let (masks, sets) = self.sets();
        (1..=MOST_LISTED).contains(&sets.len()).then_some(())?;
        let cells = Distinct { usage: self.usage, slots: &self.blanks, masks: &masks, sets: &sets };
        let only = message!("only-ways", ways = ways(&sets));
        let within = cells.within(&Vec::from_iter(self.blanks.iter().map(|&slot| victims[slot])));
        match within {
            None => Some(vec![only]),
            Some(_) if has_bound => None,
            Some(victims) => Some(cells.orders(only, &victims, Join::Plus)),
        }
    }

    /// Why the cells hold `digit`.
    pub fn required(&self, digit: usize) -> Vec<Message> {
        let (sets, without) =
            (self.sets().1, Vec::from_iter(self.masks().iter().map(|it| it & !(1 << digit))));
        let digit = Digit::from_index(digit);
        let why = match sets.len() {
            1..=MOST_LISTED => message!("required-in-ways", ways = ways(&sets), digit),
            _ => message!("required-for-total", digit, fact = self.reach(&without)),
        };
        self.usage.premises().into_iter().chain([why]).collect()
    }
}

impl RuleUse {
    pub(super) fn run_witness(&self) -> Vec<Message> {
        let (length, mut said) = (self.cells.len(), Vec::from_iter(self.facts(self.slots())));
        let fits =
            |run: &u32| self.narrowed(self.given.iter().map(|mask| mask & run).collect()).is_some();
        let all = (0..=count(self.all) - length).map(|start| ((1 << length) - 1) << start);
        let runs = Vec::from_iter(all.filter(fits));
        let listed = or(runs.iter().map(|&it| digit_span(it)));
        match self.goal {
            Goal::Fail => said.push(message!("run-none")),
            Goal::Hold(digit) => {
                said.push(message!(
                    "required-in-ways",
                    ways = listed,
                    digit = Digit::from_index(digit)
                ));
            }
            Goal::Remove(_) => {
                let (slots, only) =
                    (Vec::from_iter(self.slots()), message!("only-ways", ways = listed));
                let cells =
                    Distinct { usage: self, slots: &slots, masks: &self.given, sets: &runs };
                match cells.within(&self.victims()) {
                    None => said.push(only),
                    Some(victims) => said.extend(cells.orders(only, &victims, Join::Dashes)),
                }
            }
        }
        said
    }
}

/// Cells with distinct digits, which make one of some sets. The lists have an item for each cell.
struct Distinct<'a> {
    usage: &'a RuleUse,
    slots: &'a [usize],
    masks: &'a [u32],
    sets: &'a [u32],
}

impl Distinct<'_> {
    /// Those of `victims` that are in some set, if any are.
    fn within(&self, victims: &[u32]) -> Option<Vec<u32>> {
        let used = self.sets.iter().fold(0, |all, set| all | set);
        victims
            .iter()
            .any(|it| it & used != 0)
            .then(|| victims.iter().map(|it| it & used).collect())
    }

    /// Why no order of the `listed` sets has `victims`: all the orders if they are few, and otherwise
    /// what each victim would leave short.
    fn orders(&self, listed: Message, victims: &[u32], join: Join) -> Vec<Message> {
        if let Some(fillings) = self.fillings(join) {
            return vec![fillings];
        }
        let each = victims.iter().enumerate().flat_map(|(at, &digits)| {
            let lots =
                gathered(ones(digits).map(|digit| (self.shortages(at, digit), 1_u32 << digit)));
            lots.into_iter()
                .map(move |(short, digits)| ((short, digits.iter().sum::<u32>()), self.slots[at]))
        });
        let blocked = gathered(each).into_iter().map(|((short, digits), slots)| {
            let cells = or(self.usage.cells_at(slots));
            message!("would-leave", digits = options(digits), cells, shortage = or(short))
        });
        [listed].into_iter().chain(blocked).collect()
    }

    /// What each set with `digit` runs short of, when the cell `at` has it.
    fn shortages(&self, at: usize, digit: usize) -> Vec<Message> {
        let others = || (0..self.masks.len()).filter(move |&other| other != at);
        let shortage = |rest: u32| {
            if let Some(empty) = others().find(|&other| self.masks[other] & rest == 0) {
                return message!("nothing-for", cell = self.usage.cells[self.slots[empty]]);
            }
            // By Hall's theorem, some of the digits have fewer places than they are.
            let lots =
                std::iter::successors(Some(rest), |&lot| lot.checked_sub(1).map(|it| it & rest));
            let is_short =
                |&lot: &u32| others().filter(|&it| self.masks[it] & lot != 0).count() < count(lot);
            let lot =
                lots.take(MOST_LOTS).filter(is_short).min_by_key(|&lot| count(lot)).unwrap_or(rest);
            message!("too-few-places", digits = and(digits(lot)))
        };
        let sets = self.sets.iter().filter(|&set| set >> digit & 1 != 0);
        gathered(sets.map(|set| (shortage(set & !(1 << digit)), ())))
            .into_iter()
            .map(|it| it.0)
            .collect()
    }

    /// Every way to fill the cells, if there are few.
    fn fillings(&self, join: Join) -> Option<Message> {
        let mut cells =
            Vec::from_iter(self.slots.iter().map(|&it| self.usage.cells[it]).zip(self.masks));
        cells.sort();
        // Each partial filling, with the digits of its set that are still to be placed.
        let mut partial = Vec::from_iter(self.sets.iter().map(|&set| (Vec::new(), set)));
        for &(_, &mask) in &cells {
            let longer = partial.iter().flat_map(|(so_far, left): &(Vec<Digit>, u32)| {
                ones(mask & left).map(move |it| {
                    ([so_far, &[Digit::from_index(it)][..]].concat(), left & !(1 << it))
                })
            });
            partial = longer.collect();
            // With so many partial fillings, the full ones are unlikely to be few.
            (partial.len() <= 50 * MOST_LISTED).then_some(())?;
        }
        partial.sort();
        (1..=MOST_LISTED).contains(&partial.len()).then(|| {
            let ways = or(partial.into_iter().map(|it| join.of(it.0)));
            message!("only-fillings", cells = join.of(cells.iter().map(|it| it.0)), ways)
        })
    }
}
