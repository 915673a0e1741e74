//! Variant rules in words. A rule's name `NAME` has the messages `rule-NAME`, which is what one is
//! called, and `rule-NAME-meaning`.

use super::{Message, Value, and, message};
use crate::board::{Board, Lifting, LineKind, OutsideKind, Relation, Rule, Rules, SetKind, Shape};
use crate::lists::distinct;

impl Board {
    /// All its rules in words, for any [`Language`](crate::Language): the basic one, and then those
    /// of [`Rules::messages`].
    pub fn statement(&self) -> Vec<Message> {
        let basic =
            basic_rule(self.shape().side(), self.rules().has_boxes(), self.shape().side() <= 9);
        [vec![basic], self.rules().messages(self.shape())].concat()
    }
}

impl Rules {
    /// A sentence for each kind of rule, to go with a drawing of a board of `shape`.
    pub fn statement(&self, shape: Shape) -> Vec<String> {
        self.messages(shape).iter().map(Message::to_string).collect()
    }

    /// Those sentences, for any [`Language`](crate::Language).
    pub fn messages(&self, shape: Shape) -> Vec<Message> {
        let mut rules = Vec::from_iter(self.iter().filter(|it| !it.is_lettered()));
        // The grids come first, and what a missing mark means comes after what the marks do.
        rules.sort_by_key(|rule| match rule {
            Rule::Grids { .. } => 0,
            Rule::Negative { .. } => 2,
            _ => 1,
        });
        let mut meanings = distinct(rules.iter().map(|rule| rule.meaning(shape)));
        meanings.extend(self.lettered_meanings(shape));
        meanings.into_iter().map(|clause| message!("statement", clause)).collect()
    }
}

impl Rule {
    /// What one of its kind is called: "thermometer".
    pub(crate) fn noun(&self) -> Message {
        let noun = Message::new(format!("rule-{}", self.stem()));
        match self.words() {
            Some([name, _]) => noun.with("name", name.to_owned()),
            None => noun,
        }
    }

    /// What every rule of its kind asks, as a clause that names it by how it is drawn, unless that is
    /// by a letter.
    pub(crate) fn meaning(&self, shape: Shape) -> Message {
        let meaning = Message::new(format!("rule-{}-meaning", self.stem()));
        let numbered = |meaning: Message| match self.definition(shape).number {
            Some(number) => meaning.with("number", i32::from(number)),
            None => meaning,
        };
        match self {
            Self::FallingDiagonal | Self::RisingDiagonal => message!("rule-diagonal-meaning"),
            _ if *self == Self::NON_CONSECUTIVE => meaning,
            Self::Negative { lifted_by: Lifting::Nothing, .. } => {
                numbered(meaning).with("unless", "nothing")
            }
            Self::Negative { lifted_by: Lifting::Kropki, .. } => {
                numbered(meaning).with("unless", "dot")
            }
            Self::Negative { .. } => numbered(meaning).with("unless", "own"),
            Self::Grids { corners } => meaning
                .with("layout", self.name())
                .with("number", corners.len())
                .with("side", shape.side()),
            Self::Arrow { bulb, .. } => {
                meaning.with("bulb", if bulb.len() > 1 { "pill" } else { "circle" })
            }
            Self::Outside { kind: OutsideKind::Sandwich, .. } => meaning.with("side", shape.side()),
            Self::Line { kind: LineKind::Groups(groups), .. } => {
                let digits = groups.iter().map(|group| {
                    Vec::from_iter(group.iter().map(|digit| digit.to_string())).join(" ")
                });
                meaning
                    .with("number", groups.len())
                    .with("groups", Vec::from_iter(digits).join(" / "))
            }
            Self::Set { kind: SetKind::Contains(digits), .. } => {
                meaning.with("digits", and(digits.iter().copied())).with("how", "at-least")
            }
            Self::Set { kind: SetKind::ContainsExactly(digits), .. } => {
                meaning.with("digits", and(digits.iter().copied())).with("how", "exactly")
            }
            _ if self.is_general() => self.general_meaning(shape),
            Self::Line { .. } | Self::Set { .. } | Self::Dot { .. } => numbered(meaning),
            _ => meaning,
        }
    }

    /// How a sentence names it: "the cage at r1c1".
    pub(crate) fn subject(&self) -> Message {
        match (self.innermost(), self.anchor()) {
            (&Self::Outside { edge, index, .. }, _) => message!(
                "rule-outside",
                rule = self.noun(),
                edge = edge.name(),
                number = usize::from(index) + 1
            ),
            (Self::Jigsaw { .. }, _) => message!("rule-in-jigsaw"),
            (_, None) => message!("rule-everywhere", rule = self.noun()),
            (_, Some(cell)) => message!("rule-at", rule = self.noun(), cell),
        }
    }

    /// The `NAME` in the keys of its messages.
    fn stem(&self) -> &'static str {
        match self {
            Self::Dot { relation: Relation::Sum(10), .. } => "x",
            Self::Dot { relation: Relation::Sum(5), .. } => "v",
            Self::Pattern { .. } => "pattern",
            Self::Grids { .. } => "grids",
            _ => self.name(),
        }
    }
}

/// The sentence that comes before those of any variant rules.
pub(crate) fn basic_rule(side: usize, has_boxes: bool, has_digits: bool) -> Message {
    let what = if has_digits { "digits" } else { "symbols" };
    message!("book-basic-rule", side, what, houses = if has_boxes { "boxes" } else { "lines" })
}

/// Names `rules`, with those of a kind together: "the cages at r1c1 and r2c3 and the arrow at r5c5".
pub(crate) fn subjects<'a>(rules: impl IntoIterator<Item = &'a Rule>) -> Value {
    let mut kinds: Vec<Vec<&Rule>> = Vec::new();
    for rule in rules {
        let is_alike = |it: &Rule| {
            let is_one_kind = it.stem() == rule.stem() && it.words() == rule.words();
            it == rule || is_one_kind && it.anchor().and(rule.anchor()).is_some()
        };
        match kinds.iter_mut().find(|kind| is_alike(kind[0])) {
            Some(kind) if kind.contains(&rule) => {}
            Some(kind) => kind.push(rule),
            None => kinds.push(vec![rule]),
        }
    }
    let names = kinds.into_iter().map(|kind| match kind[..] {
        [only] => only.subject(),
        _ => {
            let cells = and(kind.iter().filter_map(|rule| rule.anchor()));
            message!("rules-at", rule = kind[0].noun(), cells)
        }
    });
    // Two negative rules have one name.
    let mut names = Vec::from_iter(names);
    names.dedup();
    and(names)
}

#[cfg(test)]
mod tests {
    use crate::board::{CellKind, Edge, GroupKind, LineKind, OutsideKind, Rule, Shape};
    use crate::language::Language;

    /// A message that is missing, or that asks for an argument which it is not given, is said as its key.
    #[test]
    fn every_kind_in_a_table_has_its_words() {
        let lines = LineKind::all().map(|kind| Rule::Line { kind, cells: Vec::new() });
        let marks = CellKind::ALL.iter().map(|&kind| Rule::Cells { kind, cells: Vec::new() });
        let groups = GroupKind::ALL.iter().map(|&kind| Rule::Groups { kind, groups: Vec::new() });
        let clue = |&kind| Rule::Outside { kind, value: 1, edge: Edge::Top, index: 0 };
        for rule in lines.chain(marks).chain(groups).chain(OutsideKind::ALL.iter().map(clue)) {
            for message in [rule.noun(), rule.meaning(Shape::CLASSIC)] {
                assert_ne!(Language::ENGLISH.say(&message), message.key());
            }
        }
    }
}
