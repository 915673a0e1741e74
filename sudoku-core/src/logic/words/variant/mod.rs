//! The arguments that only variants have. Each says what a rule asks, and then gives a witness that
//! a player can check: a bound, a missing partner, or the cases that are left.

mod areas;
mod cases;
mod chain;
mod facts;
mod pairs;
mod sequences;
mod sets;
mod sums;
mod tallies;
mod whisper;

use super::phrases::{Words, sentences};
use crate::board::{Digit, Rule, Shape};
use crate::language::{Message, Value, and, message, or};
use crate::logic::engine::Basis;
use crate::logic::variant::{Demand, RuleUse};

impl Words<'_> {
    pub(super) fn variant_location(&self, basis: Basis) -> Value {
        match (basis, &self.step.rule) {
            (Basis::Chain(_), _) => {
                let cells = self.step.chains[0].assumption.candidate.cell;
                message!("place-of-chain", cells).into()
            }
            _ if !self.step.houses.is_empty() => areas::area(&self.step.houses),
            (_, Some(rule)) if !rule.applies_in_many_places() => rule.subject().into(),
            _ => and(&self.step.cells),
        }
    }

    pub(super) fn variant_argument(&self, basis: Basis) -> Value {
        let step = self.step;
        let mut said = match basis {
            Basis::Chain(dead_end) => return self.rule_chain(dead_end),
            Basis::Seen { digit, .. } => {
                let (house, digit) = (step.houses[0], Digit::from_index(digit));
                vec![message!("seen", house, digit, cells = or(&step.cells))]
            }
            Basis::Constraint(_) => step.uses[0].argument(step.shape),
            Basis::Certain { digit, .. } => {
                let (digit, cells) = (Digit::from_index(digit), or(&step.groups[0].cells));
                let mut said = step.uses[0].argument(step.shape);
                said.push(message!("required-seen", digit, cells));
                said
            }
            Basis::OnePartner { .. } => self.one_partner(),
            Basis::Crowd { half, .. } => self.crowd(half),
        };
        said.push(match step.placements[..] {
            [] if !step.uses.is_empty() => {
                message!("result-remove", losses = facts::brief_removals(&step.eliminations))
            }
            _ => self.result(),
        });
        sentences(said)
    }
}

impl RuleUse {
    /// What the constraint asks, and why that gives the goal.
    fn argument(&self, shape: Shape) -> Vec<Message> {
        // A lettered rule gives its whole meaning, whichever of its conditions is used.
        let lettered =
            self.rule.as_ref().filter(|rule| rule.is_lettered() && self.houses.is_empty());
        let mut said = Vec::from_iter(lettered.map(|rule| says_briefly(rule, shape)));
        said.extend(self.demand_in_words(shape));
        said.extend(self.witness());
        said
    }

    /// Names its rule. Of many marked cells, it says which one is used.
    fn subject(&self, rule: &Rule) -> Message {
        match (rule, &self.demand) {
            (Rule::Cells { .. }, Demand::Pairs(_)) => {
                message!("rule-at", rule = rule.noun(), cell = self.cells[0])
            }
            _ => rule.subject(),
        }
    }

    fn demand_in_words(&self, shape: Shape) -> Option<Message> {
        Some(match (&self.demand, &self.rule) {
            (Demand::SameDigits, _) => self.leftovers(),
            (Demand::Sum(sum), _) if !self.houses.is_empty() => self.rule_of_45(sum),
            (Demand::Sum(sum), Some(rule)) => self.rule_sum(sum, rule),
            (Demand::Run(_), Some(rule)) => {
                message!("run", rule = rule.subject(), number = self.cells.len())
            }
            (Demand::Sequence(sequence), Some(rule)) => self.sequence(sequence, rule, shape)?,
            (_, rule) => {
                let rule = rule.as_ref().filter(|rule| !rule.is_lettered())?;
                message!("sentence", clause = rule.meaning(shape))
            }
        })
    }

    fn witness(&self) -> Vec<Message> {
        match &self.demand {
            Demand::OneOf(allowed) => self.one_of_witness(*allowed),
            Demand::Pairs(pairs) => self.pairs_witness(pairs),
            Demand::Sum(sum) => self.sum_witness(sum),
            Demand::Run(_) => self.run_witness(),
            Demand::Sequence(sequence) => self.sequence_witness(sequence),
            Demand::SameDigits => self.leftovers_witness(),
        }
    }
}

fn says(rule: &Rule, shape: Shape) -> Message {
    message!("rule-says", rule = rule.subject(), meaning = rule.meaning(shape))
}

/// The same, but a step does not repeat a long table: its witness has the tuples that matter.
fn says_briefly(rule: &Rule, shape: Shape) -> Message {
    let is_long = match rule.unnamed() {
        Rule::Table { table, .. } => table.tuples().nth(facts::MOST_LISTED).is_some(),
        inner => inner.name() == "automaton",
    };
    match rule.words() {
        None | Some([_, ""]) if is_long => message!("look-at-rule", rule = rule.subject()),
        _ => says(rule, shape),
    }
}
