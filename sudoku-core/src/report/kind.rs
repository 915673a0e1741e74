//! What kind a puzzle is, for the sections of a book.

use crate::board::{Alphabet, Board, Rule, Shape};
use crate::budget::Budget;
use crate::generator::{Generated, Generator, Level, Variant};
use crate::language::{Language, Message, basic_rule, message};
use crate::lists::{distinct, sorted};

/// A seed that a book's own puzzles are unlikely to have come from.
const EXAMPLE_SEED: u64 = 0x5EC7_10E5;

/// What the puzzles of one section share: their shape, their kinds of rule, and digits or letters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KindLabel {
    shape: Shape,
    variants: Vec<Variant>,
    /// The names of the rules that belong to none of those.
    others: Vec<Message>,
    has_boxes: bool,
    spelling: Spelling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Spelling {
    Digits,
    Symbols,
    Word,
}

impl KindLabel {
    /// The kind of `puzzle`, which is written in `alphabet`.
    pub fn new(puzzle: &Board, alphabet: Alphabet) -> Self {
        let (shape, rules) = (puzzle.shape(), puzzle.rules());
        let others = rules.iter().filter(|it| Variant::of(it, shape).is_none());
        let others = distinct(others.map(Rule::noun));
        let spelling = match alphabet.on(shape).symbols() {
            None => Spelling::Digits,
            Some(symbols) if symbols.word().is_some() => Spelling::Word,
            Some(_) => Spelling::Symbols,
        };
        let mut variants = sorted(rules.iter().filter_map(|it| Variant::of(it, shape)));
        if variants.contains(&Variant::Kropki) {
            variants.retain(|&it| it != Variant::Consecutive);
        }
        Self { shape, variants, others, has_boxes: rules.has_boxes(), spelling }
    }

    /// The parts of its name, such as "Killer" and "6x6".
    pub fn names(&self) -> Vec<Message> {
        let spelling = match self.spelling {
            Spelling::Digits => None,
            Spelling::Symbols => Some(message!("book-kind-symbols")),
            Spelling::Word => Some(message!("book-kind-word")),
        };
        let variants = self.variants.iter().map(|it| Message::new(format!("page-kind-{it}")));
        let side = self.shape.side();
        let size = (side != 9).then(|| message!("book-kind-size", side));
        let names = spelling.into_iter().chain(variants).chain(self.others.clone()).chain(size);
        let names = Vec::from_iter(names);
        if names.is_empty() { vec![message!("page-kind-classic")] } else { names }
    }

    /// The sentence that comes before those of any variant rules.
    pub fn basic_rule(&self) -> Message {
        let is_plain = self.spelling == Spelling::Digits && self.shape.side() <= 9;
        basic_rule(self.shape.side(), self.has_boxes, is_plain)
    }

    /// An easy puzzle of this kind, if one is found within `budget`. It is like `model`, which is
    /// written in `alphabet`, but gives nothing of it away. Each `index` has another.
    pub fn example(
        &self,
        (model, alphabet): (&Board, Alphabet),
        index: u64,
        language: &Language,
        budget: Budget,
    ) -> Option<Generated> {
        let generator = Generator::new(EXAMPLE_SEED).difficulty(Level::Easy).budget(budget);
        let generator = match self.others.is_empty() {
            true => generator.rules(self.variants.clone()),
            false => generator.fixed_rules(one_of_each_kind(model)),
        };
        if self.spelling == Spelling::Word {
            let word = language.say(&message!("book-example-word")).parse().ok()?;
            return generator.words([word]).generate_at(index).ok();
        }
        Some(Generated { alphabet, ..generator.shape(self.shape).generate_at(index).ok()? })
    }
}

/// Enough of the rules of `board` to show what they ask. A negative rule would need all its dots.
fn one_of_each_kind(board: &Board) -> Vec<Rule> {
    let mut kept: Vec<Rule> = Vec::new();
    for rule in board.rules().iter().filter(|it| !matches!(it, Rule::Negative { .. })) {
        if !kept.iter().any(|it| it.noun() == rule.noun()) {
            kept.push(rule.clone());
        }
    }
    kept
}
