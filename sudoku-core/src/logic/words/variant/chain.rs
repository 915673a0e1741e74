//! A chain through a variant's rules, with a line for each placement and each use of a rule.

use super::facts::brief_removals;
use crate::bits::ones;
use crate::board::{Candidate, Digit};
use crate::language::{Join, Message, Value, and, message};
use crate::lists::sorted;
use crate::logic::engine::{DeadEnd, is_several};
use crate::logic::steps::{Link, LinkKind};
use crate::logic::variant::{Demand, Goal, RuleUse};
use crate::logic::words::chains::claim;
use crate::logic::words::phrases::{Words, sentences};

impl Words<'_> {
    /// The whole argument. It gives no line to what a placed digit clears from its peers.
    pub(super) fn rule_chain(&self, dead_end: DeadEnd) -> Value {
        let (step, chain) = (self.step, &self.step.chains[0]);
        let (mut lines, mut told) = (Vec::new(), Vec::new());
        for (at, link) in chain.links.iter().enumerate() {
            if let Some(usage) = step.uses.iter().find(|it| it.link == at && it.goal != Goal::Fail)
            {
                let placed = placed_by(usage, &chain.links[at..]);
                told.extend(placed);
                lines.push(self.use_line(usage, placed));
            } else if link.to.holds && !told.contains(&link.to.candidate) {
                lines.push(placement_line(link).into());
            }
        }
        let end = match (dead_end, step.uses.last()) {
            (DeadEnd::Cell(cell), _) => vec![message!("dead-cell", cell = self.cell(cell))],
            (DeadEnd::House { digit, .. }, _) => {
                vec![message!(
                    "dead-house",
                    digit = Digit::from_index(digit),
                    house = and(&step.houses)
                )]
            }
            (DeadEnd::Constraint(_), usage) => {
                usage.map_or_else(Vec::new, |it| self.use_in_words(it))
            }
        };
        let supposed = message!("suppose", claim = claim(&chain.assumption)).into();
        let lines = (!lines.is_empty()).then(|| Join::Indented.of(lines));
        let end = sentences(end.into_iter().chain([self.result()]));
        Join::Lines.of([supposed].into_iter().chain(lines).chain([end]))
    }

    /// The line for one use of a rule. If a player can see it at a glance, the line just names the rule.
    fn use_line(&self, usage: &RuleUse, placed: Option<Candidate>) -> Value {
        let lost = usage.victims().into_iter().zip(&usage.cells).flat_map(|(digits, &cell)| {
            ones(digits).map(move |it| Candidate { cell, digit: Digit::from_index(it) })
        });
        let losses = brief_removals(&sorted(lost));
        let blanks = usage.given.iter().filter(|&&mask| is_several(mask)).count();
        let is_plain = match &usage.demand {
            Demand::OneOf(_) => true,
            Demand::Pairs(_) => usage.witness().len() == 1,
            Demand::Sum(_) => usage.houses.is_empty() && blanks <= 2,
            _ => false,
        };
        match (usage.rule.as_ref().filter(|_| is_plain).map(|rule| usage.subject(rule)), placed) {
            (Some(rule), Some(Candidate { cell, digit })) => {
                message!("by-rule-place", rule, cell, digit).into()
            }
            (Some(rule), None) => message!("by-rule-remove", rule, losses).into(),
            (None, _) => {
                let result = match placed {
                    Some(Candidate { cell, digit }) => message!("result-place", cell, digit),
                    None => message!("result-remove", losses),
                };
                sentences(self.use_in_words(usage).into_iter().chain([result]))
            }
        }
    }

    /// Within a chain, a rule is named where a step of its own would say what it means. An area
    /// that has been worked out once is not worked out again.
    fn use_in_words(&self, usage: &RuleUse) -> Vec<Message> {
        let is_earlier = |it: &RuleUse| {
            it.link < usage.link && it.cells == usage.cells && it.houses == usage.houses
        };
        let opening = match (&usage.demand, &usage.rule) {
            (Demand::Pairs(_) | Demand::OneOf(_), Some(rule)) => {
                message!("look-at-rule", rule = usage.subject(rule))
            }
            (Demand::Sum(sum), _)
                if !usage.houses.is_empty() && self.step.uses.iter().any(is_earlier) =>
            {
                message!("as-before", equation = usage.equation(sum))
            }
            _ => return usage.argument(self.step.shape),
        };
        [opening].into_iter().chain(usage.witness()).collect()
    }
}

/// The digit that `usage` leaves for a cell, if filling that cell is all that `links` want of it.
fn placed_by(usage: &RuleUse, links: &[Link]) -> Option<Candidate> {
    let victims = usage.victims();
    let mut losers = usage.slots().filter(|&slot| victims[slot] != 0);
    let (slot, None) = (losers.next()?, losers.next()) else { return None };
    let left = usage.narrowed(usage.given.clone())?[slot];
    let placed = links
        .iter()
        .find(|it| it.to.holds && it.to.candidate.cell == usage.cells[slot])?
        .to
        .candidate;
    (left == 1 << placed.digit.index()).then_some(placed)
}

fn placement_line(Link { to, kind, .. }: &Link) -> Message {
    match kind {
        LinkKind::House(house) => {
            message!("by-last-place", clause = claim(to), digit = to.candidate.digit, house)
        }
        _ => message!("by-last-candidate", clause = claim(to)),
    }
}
