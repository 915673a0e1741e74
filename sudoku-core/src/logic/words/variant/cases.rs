//! The witnesses of tables, patterns and alternatives: the cases that are left, or how far along the
//! cells a digit gets.

use super::facts::{MOST_LISTED, options};
use crate::bits::ones;
use crate::board::{Condition, Digit, Machine};
use crate::language::{Join, Message, and, message, or};
use crate::logic::engine::is_several;
use crate::logic::variant::{Goal, RuleUse};
use crate::logic::words::phrases::gathered;
use crate::solver::fit_alternative;

/// How many digits may be tried in listing the ways to fill some cells.
const MOST_TRIED: usize = 400;

impl RuleUse {
    /// Every way to fill the blank cells, or else those from the first victim to the last, or else the
    /// victims alone: the first of these that makes a short list.
    pub(super) fn fillings(&self) -> Option<Vec<Message>> {
        let victims = self.victims();
        let hit = Vec::from_iter(self.slots().filter(|&slot| victims[slot] != 0));
        let blanks = Vec::from_iter(self.slots().filter(|&slot| is_several(self.given[slot])));
        let (first, last) = (*hit.first()?, *hit.last()?);
        let near = |reach| {
            let is_near = |slot: &usize| (first..=last + 2 * reach).contains(&(slot + reach));
            Vec::from_iter(blanks.iter().copied().filter(is_near))
        };
        [blanks.clone(), near(1), near(0), hit.clone()].into_iter().find_map(|slots| {
            (2..=MOST_LISTED).contains(&slots.len()).then_some(())?;
            let (mut found, mut tries) = (Vec::new(), MOST_TRIED);
            self.fill(self.given.clone(), &slots, &mut found, &mut tries)?;
            let ways = found.iter().map(|masks| {
                Join::Dashes.of(slots.iter().flat_map(|&it| ones(masks[it]).map(Digit::from_index)))
            });
            let cells = and(slots.iter().map(|&slot| self.cells[slot]));
            (!found.is_empty()).then(|| vec![message!("only-fillings", cells, ways = or(ways))])
        })
    }

    /// Adds each way to settle `slots` to `found`. `None` if there are too many to list or to try.
    fn fill(
        &self,
        masks: Vec<u32>,
        slots: &[usize],
        found: &mut Vec<Vec<u32>>,
        tries: &mut usize,
    ) -> Option<()> {
        *tries = tries.checked_sub(1)?;
        let Some(masks) = self.narrowed(masks) else { return Some(()) };
        let Some((&slot, rest)) = slots.split_first() else {
            found.push(masks);
            return (found.len() <= MOST_LISTED).then_some(());
        };
        ones(masks[slot]).try_for_each(|digit| {
            let mut case = masks.clone();
            case[slot] = 1 << digit;
            self.fill(case, rest, found, tries)
        })
    }

    /// For each victim of an automaton, the cell at which the reading gets stuck.
    pub(super) fn dead_ends(&self, machine: &Machine) -> Vec<Message> {
        let stuck = |masks: Vec<u32>| {
            machine.stuck_at(masks.into_iter()).map(|it| self.cells[it.min(self.cells.len() - 1)])
        };
        if self.goal == Goal::Fail {
            let cell = stuck(self.given.clone());
            return vec![cell.map_or(message!("no-case"), |cell| message!("stuck-at", cell))];
        }
        let victims = self.victims().into_iter().enumerate().filter(|it| it.1 != 0);
        let lots = gathered(victims.map(|(slot, digits)| {
            let end = stuck(self.with([(slot, digits)])).filter(|&end| end != self.cells[slot]);
            ((digits, end), slot)
        }));
        let each = lots.into_iter().map(|((digits, end), slots)| {
            let (digits, cells) = (options(digits), or(self.cells_at(slots)));
            match end {
                Some(end) => message!("would-be-stuck", digits, cells, end),
                None => message!("cannot-follow", digits, cells),
            }
        });
        each.collect()
    }

    /// What each alternative that can still hold leaves in the cells that it narrows.
    pub(super) fn alternatives(&self, alternatives: &[Vec<Condition>]) -> Vec<Message> {
        let victims = self.victims();
        let mut cases = Vec::from_iter(alternatives.iter().filter_map(|conditions| {
            let mut masks = self.given.clone();
            fit_alternative(conditions, &mut masks, &mut 0)?;
            let slots = self.slots().filter(|&it| victims[it] != 0 || !is_several(masks[it]));
            let narrowed = slots.filter(|&slot| masks[slot] != self.given[slot]);
            let lots = gathered(narrowed.map(|slot| (masks[slot], slot)));
            Some(Join::Commas.of(lots.into_iter().map(|it| self.fact(&self.cells_at(it.1), it.0))))
        }));
        cases.dedup();
        match cases.len() {
            0 => vec![message!("no-alternative")],
            number => self.fillings().unwrap_or_else(|| {
                vec![message!("alternatives-left", number, cases = Join::Clauses.of(cases))]
            }),
        }
    }
}
