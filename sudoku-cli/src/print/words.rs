//! The printed words. They come from a catalogue, and the settings can replace any of them, which
//! they name by its English text.

use std::collections::BTreeMap;

use serde::Deserialize;
use sudoku_core::{Difficulty, Language, Message, Status, Value};

use super::item::{Item, Label};

pub const PUZZLE: &str = "book-puzzle";
pub const ANSWERS: &str = "book-answers";
pub const ANSWER_PAGE: &str = "book-answer-page";
pub const NO_PUZZLE: &str = "book-no-puzzle";
pub const NO_ANSWER: &str = "book-no-answer";
pub const CONTENTS: &str = "book-contents";
pub const HOW_TO_PLAY: &str = "book-how-to-play";
pub const INSTRUCTIONS: [&str; 3] = ["book-how-goal", "book-how-logic", "book-how-start"];
pub const OF_VARIANTS: &str = "book-how-variants";
pub const EXAMPLE: &str = "book-example";
pub const BOLD_GIVENS: &str = "book-example-givens";

const FAULTS: [(Status, &str); 6] = [
    (Status::Multiple, "book-multiple"),
    (Status::Unsolvable, "book-unsolvable"),
    (Status::Conflict, "book-conflict"),
    (Status::GaveUp, "book-gave-up"),
    (Status::Mistake, "book-mistake"),
    (Status::Unreadable, "book-unreadable"),
];

/// The messages that have an argument: the key, its name, and what stands for it in the settings.
const BLANKS: [(&str, &str, &str); 3] =
    [(PUZZLE, "number", "{n}"), (ANSWER_PAGE, "number", "{n}"), (AT_LEAST, "level", "{level}")];
const AT_LEAST: &str = "level-or-above";

#[derive(Default, Deserialize)]
#[serde(transparent)]
pub struct Words {
    replacements: BTreeMap<String, String>,
    #[serde(skip)]
    pub language: Language,
}

impl Words {
    pub fn get(&self, key: &'static str) -> String {
        self.say(&Message::new(key))
    }

    pub fn say(&self, message: &Message) -> String {
        let replacement = self.replacements.get(&message.to_string());
        replacement.cloned().unwrap_or_else(|| self.language.say(message))
    }

    pub fn numbered(&self, key: &'static str, number: usize) -> String {
        self.filled_in(key, number.into(), &number.to_string())
    }

    /// The message of `key` with its one argument: `value` for the catalogue, or `text` for a
    /// replacement from the settings.
    fn filled_in(&self, key: &'static str, value: Value, text: &str) -> String {
        let &(_, name, blank) = BLANKS.iter().find(|it| it.0 == key).expect("it has an argument");
        match self.replacements.get(&Message::new(key).with(name, blank).to_string()) {
            Some(replacement) => replacement.replace(blank, text),
            None => self.language.say(&Message::new(key).with(name, value)),
        }
    }

    pub fn label(&self, label: &Label) -> String {
        match label {
            Label::Level(level) if level.is_exact => self.say(&level.difficulty.message()),
            Label::Level(level) => {
                let name = self.say(&level.difficulty.message());
                self.filled_in(AT_LEAST, name.clone().into(), &name)
            }
            Label::Kind(kind) => {
                Vec::from_iter(kind.names().iter().map(|name| self.say(name))).join(", ")
            }
            // A record's own level is often one of ours.
            Label::Own(text) => match Difficulty::ALL.iter().find(|it| it.name() == text) {
                Some(level) => self.say(&level.message()),
                None => self.replacements.get(text).unwrap_or(text).clone(),
            },
            Label::Fault(status) => FAULTS
                .iter()
                .find(|it| it.0 == *status)
                .map_or(status.to_string(), |it| self.get(it.1)),
        }
    }

    /// The rules of a variant, as one paragraph.
    pub fn statement(&self, item: &Item) -> String {
        self.sentences(item).join(" ")
    }

    pub fn sentences(&self, item: &Item) -> Vec<String> {
        item.statement().iter().map(|sentence| self.say(sentence)).collect()
    }

    /// The English texts that are replaced but could not be printed for `items`: likely misspelt.
    pub fn unknown(&self, items: &[Item]) -> Vec<&str> {
        let mut unknown = Vec::from_iter(self.replacements.keys().map(String::as_str));
        if unknown.is_empty() {
            return unknown;
        }
        let plain = [ANSWERS, NO_PUZZLE, NO_ANSWER, CONTENTS, HOW_TO_PLAY, OF_VARIANTS, EXAMPLE];
        let plain =
            plain.into_iter().chain(INSTRUCTIONS).chain([BOLD_GIVENS]).chain(FAULTS.map(|it| it.1));
        let with_blanks = BLANKS.map(|(key, name, blank)| Message::new(key).with(name, blank));
        let levels = Difficulty::ALL.iter().map(|level| level.message());
        let kinds = items.iter().filter_map(Item::kind);
        let kinds = kinds.flat_map(|kind| kind.names().into_iter().chain([kind.basic_rule()]));
        let statements = items.iter().flat_map(Item::statement).chain(kinds);
        for message in plain.map(Message::new).chain(with_blanks).chain(levels).chain(statements) {
            unknown.retain(|&it| it != message.to_string());
        }
        let labels = || items.iter().flat_map(|item| [&item.caption, &item.section]);
        unknown.retain(|&it| !labels().any(|label| *label == Label::Own(it.into())));
        unknown
    }
}
