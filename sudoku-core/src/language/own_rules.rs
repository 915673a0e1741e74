//! The words for rules that are drawn with a letter, among them those of one's own.

use super::{Join, Message, Value, and, message, or};
use crate::board::{Rule, Rules, Shape};

/// A rule with no sentence is spelt out up to this many tuples, or characters of its text.
const MOST_TUPLES: usize = 81;
const LONGEST_TEXT: usize = 600;

impl Rules {
    /// What each letter in the drawing stands for.
    pub(super) fn lettered_meanings(&self, shape: Shape) -> Vec<Message> {
        let mut lots: Vec<(&Rule, Message, Vec<String>)> = Vec::new();
        for (rule, letter) in self.lettered(shape) {
            let meaning = rule.meaning(shape);
            match lots.last_mut().filter(|lot| lot.1 == meaning && lot.0.words() == rule.words()) {
                Some((.., letters)) if letters.contains(&letter) => {}
                Some((.., letters)) => letters.push(letter),
                None => lots.push((rule, meaning, vec![letter])),
            }
        }
        let has_order = lots.iter().any(|lot| lot.0.is_ordered());
        let meanings = lots.into_iter().map(|(rule, meaning, letters)| match rule.words() {
            Some([name, _]) => {
                message!("lettered-own", name = name.to_owned(), letters = or(letters), meaning)
            }
            None => message!("lettered", letters = or(letters), meaning),
        });
        meanings.chain(has_order.then(|| message!("lettered-order"))).collect()
    }
}

impl Rule {
    pub(super) fn general_meaning(&self, shape: Shape) -> Message {
        match self {
            Self::Own { sentence, .. } if !sentence.is_empty() => {
                message!("rule-own-meaning", words = sentence.trim_end_matches('.').to_owned())
            }
            Self::Own { rule, .. } => rule.general_meaning(shape),
            Self::Table { table, span, .. } if table.tuples().nth(MOST_TUPLES).is_none() => {
                let tuples = or(table.tuples().map(|tuple| Join::Dashes.of(tuple)));
                message!("rule-table-meaning", span = span.name(), tuples)
            }
            Self::Pattern { automaton, .. } if automaton.is_regex => {
                message!("rule-pattern-meaning", pattern = automaton.to_string())
            }
            Self::Table { .. } | Self::Pattern { .. } => message!("rule-too-long"),
            _ if self.to_string().len() > LONGEST_TEXT => message!("rule-too-long"),
            Self::AnyOf { alternatives } => {
                let each = alternatives.iter().map(|all| and(all.iter().map(|it| it.spelt(shape))));
                message!("rule-any-of-meaning", alternatives = Join::Clauses.of(each))
            }
            _ => message!("rule-own-meaning", words = self.to_string()),
        }
    }

    /// One rule of an alternative, which has no mark of its own in the drawing.
    fn spelt(&self, shape: Shape) -> Value {
        match *self {
            Self::OneOf { cell, digits } => {
                message!("each-is", cells = and([cell]), digits = or(digits)).into()
            }
            Self::Own { .. } => {
                let (cells, meaning) = (and(self.cells(shape)), self.general_meaning(shape));
                message!("rule-in-cells", cells, meaning).into()
            }
            _ => self.to_string().into(),
        }
    }
}
