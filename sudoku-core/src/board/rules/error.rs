//! Why rules are refused.

use thiserror::Error;

use crate::board::Shape;

/// Rules that cannot be read, or cannot stand on a board.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum RuleError {
    /// No rule has this name.
    #[error("unknown rule {found:?}")]
    #[non_exhaustive]
    Unknown {
        /// The name, cut short if it is long.
        found: String,
    },
    /// The text of a rule has the wrong form.
    #[error("in the rule {rule:?}: expected {expected}")]
    #[non_exhaustive]
    Malformed {
        /// The rule's text, cut short if it is long.
        rule: String,
        /// What should have come next.
        expected: &'static str,
    },
    /// The rule makes no sense on this board.
    #[error("the rule {rule:?} does not fit a {shape} board: {reason}")]
    #[non_exhaustive]
    Unfit {
        /// The rule's text, cut short if it is long.
        rule: String,
        /// The board's shape.
        shape: Shape,
        /// What is wrong with it.
        reason: String,
    },
    /// The rules pass one of the limits in [`Rules`](crate::Rules).
    #[error("a puzzle can have at most {limit} {what}")]
    #[non_exhaustive]
    TooMany {
        /// What there is too much of, such as `"rules"`.
        what: &'static str,
        /// The most that there can be.
        limit: usize,
    },
}

/// The start of `text`, for a message.
pub(super) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(48) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// Refuses a `count` of `what` that is over `limit`.
pub(super) fn at_most(limit: usize, what: &'static str, count: usize) -> Result<(), RuleError> {
    if count <= limit { Ok(()) } else { Err(RuleError::TooMany { what, limit }) }
}

pub(super) fn malformed(text: &str, expected: &'static str) -> RuleError {
    RuleError::Malformed { rule: excerpt(text), expected }
}
