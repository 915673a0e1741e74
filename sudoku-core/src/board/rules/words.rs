//! Rules in sentences.

use super::kinds::outside::Edge;
use super::rule::Rule;
use super::set::Rules;
use crate::board::Shape;

impl Rules {
    /// A sentence for each kind of rule, to go with a drawing of a board of `shape`.
    pub fn statement(&self, shape: Shape) -> Vec<String> {
        let mut sentences = Vec::new();
        // What a missing mark means comes after what the marks do.
        let (negative, others): (Vec<_>, Vec<_>) =
            self.iter().partition(|it| matches!(it, Rule::Negative { .. }));
        for meaning in others.iter().chain(&negative).map(|rule| rule.definition(shape).meaning) {
            let sentence = format!("{}{}.", meaning[..1].to_uppercase(), &meaning[1..]);
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        sentences
    }
}

impl Rule {
    /// Whether two faults of it are two things to put right.
    pub(crate) fn applies_in_many_places(&self) -> bool {
        self.listed()[0].is_empty() && !matches!(self, Self::Outside { .. })
            || matches!(self, Self::Cells { .. } | Self::Clone { .. })
    }

    /// How a sentence names it: "the cage at r1c1".
    pub(crate) fn subject(&self) -> String {
        let noun = self.noun();
        match (self, self.listed()[0].first()) {
            (Self::Outside { edge, index, .. }, _) => {
                let place = match edge {
                    Edge::Top => "above column",
                    Edge::Bottom => "below column",
                    Edge::Left => "left of row",
                    Edge::Right => "right of row",
                };
                format!("the {noun} {place} {}", index + 1)
            }
            (Self::Jigsaw { .. }, _) => "a jigsaw region".to_owned(),
            (Self::Cells { .. }, _) | (_, None) => format!("the {noun}"),
            (_, Some(cell)) => format!("the {noun} at {cell}"),
        }
    }

    /// What one of its kind is called: "thermometer".
    pub(crate) fn noun(&self) -> String {
        self.definition(Shape::CLASSIC).noun.concat()
    }

    /// How a sentence about its total starts: "the cage at r1c1 adds up to".
    pub(in crate::board) fn total_words(&self) -> String {
        self.definition(Shape::CLASSIC).total.join(&self.subject())
    }
}
