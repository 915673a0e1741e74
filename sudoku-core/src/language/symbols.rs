//! What a player needs to be told of symbols.

use super::{Message, and, message};
use crate::board::Alphabet;

impl Alphabet {
    /// The sentences that go with a drawing in symbols of one's own; none in any other alphabet.
    pub fn messages(&self) -> Vec<Message> {
        let Some(symbols) = self.symbols() else { return Vec::new() };
        let (mut listed, has_word) = (symbols.characters().to_vec(), symbols.word().is_some());
        // In their own order they would give the word away.
        listed.sort_by_key(|symbol| has_word.then(|| symbol.to_lowercase().next()));
        let symbols = message!("symbols-used", symbols = and(listed.iter().map(char::to_string)));
        let clauses = [symbols].into_iter().chain(has_word.then(|| message!("symbols-word")));
        clauses.map(|clause| message!("statement", clause)).collect()
    }
}
