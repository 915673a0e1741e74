//! What the solve path of a puzzle came to.

use crate::logic::table::{Pattern, Patterns, Rating, Technique, Techniques};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub(crate) rating: Rating,
    pub(crate) techniques: Techniques,
    /// Empty unless patterns were asked for.
    pub(crate) patterns: Patterns,
    /// On a classic board, 0 unless it was asked for.
    pub(crate) effort: u32,
    /// Whether the steps that were allowed ran out. The rest is then of the path so far.
    pub(crate) is_stuck: bool,
}

impl Default for Summary {
    fn default() -> Self {
        let (techniques, patterns) = Default::default();
        Self { rating: Rating::MIN, techniques, patterns, effort: 0, is_stuck: false }
    }
}

impl Summary {
    pub(crate) fn note(&mut self, technique: Technique, pattern: Option<Pattern>, rating: Rating) {
        self.rating = self.rating.max(rating);
        self.techniques.insert(technique);
        pattern.into_iter().for_each(|pattern| self.patterns.insert(pattern));
    }
}
