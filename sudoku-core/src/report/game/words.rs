//! The words that the page puts up by itself, even while the engine is away.

use std::collections::BTreeMap;

use crate::language::{Language, Message};

pub type PageWords = BTreeMap<&'static str, String>;

/// How the keys of those messages start.
const PREFIXES: [&str; 6] = ["page-", "level-", "house-", "part-", "technique-", "pattern-"];

/// Each argument is left as its name in braces, for the page to fill in.
pub fn page_words(language: &Language) -> PageWords {
    static ENGLISH: Language = Language::ENGLISH;
    let keys = ENGLISH.keys().into_iter();
    let keys = keys.filter(|(key, _)| PREFIXES.iter().any(|prefix| key.starts_with(prefix)));
    let words = keys.map(|(key, names)| {
        let blank = |message: Message, name| message.with(name, format!("{{{name}}}"));
        (key, language.say(&names.into_iter().fold(Message::new(key), blank)))
    });
    words.collect()
}
