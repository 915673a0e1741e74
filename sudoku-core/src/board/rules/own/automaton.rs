//! An automaton with its text: a regular expression, or a list of states.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::machine::{Machine, State, check_states};
use super::regex;
use crate::board::rules::error::{RuleError, malformed};
use crate::board::rules::parse::{digit_set, number};
use crate::board::rules::text::symbols;
use crate::board::{Digit, DigitSet};

/// What a [`Rule::Pattern`](crate::Rule::Pattern) asks of its digits. Clones share their data.
///
/// It displays as the regular expression that it came from, or else as a list of its states.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Automaton {
    pub(crate) is_regex: bool,
    pub(crate) compiled: Compiled,
}

/// A machine and the text that stands for it. Only the text is compared.
#[derive(Clone)]
pub(crate) struct Compiled {
    pub text: Arc<str>,
    pub machine: Arc<Machine>,
    /// What it counts against `Rules::MAX_MOVES`, for each cell that it reads.
    pub size: usize,
    /// The digits that the text names one by one, all of which the board must have.
    pub named: DigitSet,
}

impl Automaton {
    /// Reads a regular expression, which all of the digits must match.
    ///
    /// It has the digits `1` to `9` and `A` to `P`, `.`, classes such as `[1-3]` and `[^5]`, `|`,
    /// brackets, and the repeats `?`, `*`, `+`, `{2}`, `{2,}` and `{2,4}`.
    ///
    /// # Errors
    /// If it has anything else, or needs more states than [`Rules`](crate::Rules) allows.
    pub fn from_regex(regex: &str) -> Result<Self, RuleError> {
        Ok(Self { is_regex: true, compiled: regex::compile(regex)? })
    }

    pub(crate) fn new(machine: Machine) -> Result<Self, RuleError> {
        check_states(machine.states.len())?;
        let text = Vec::from_iter(machine.states.iter().map(state_text)).join("/").into();
        let (size, named) = (machine.size(), DigitSet::EMPTY);
        Ok(Self {
            is_regex: false,
            compiled: Compiled { text, machine: machine.into(), size, named },
        })
    }

    /// Reads a list such as `12-1+3-2/*+1-0/.`, which docs/own-rules.md explains.
    pub(in crate::board) fn from_states(text: &str) -> Result<Self, RuleError> {
        let count = text.split('/').count();
        check_states(count)?;
        let read_move = |text: &str| {
            let (digits, next) = text.split_once('-')?;
            let next = number(next).filter(|&next: &u32| (next as usize) < count)?;
            Some((next, digit_set(digits)?.bits()))
        };
        let read_state = |text: &str| {
            let items = text.split('+').filter(|_| text != ".");
            let moves: Option<Vec<_>> =
                items.clone().filter(|&it| it != "*").map(read_move).collect();
            Some(State::new(items.clone().any(|it| it == "*"), moves?))
        };
        let states: Option<_> = text.split('/').map(read_state).collect();
        let expected = "states with moves to one another, such as 12-1+3-0/*+4-0";
        Self::new(Machine { states: states.ok_or_else(|| malformed(text, expected))? })
    }
}

fn state_text(state: &State) -> String {
    let moves = state.moves.iter().map(|&(next, digits)| {
        format!("{}-{next}", symbols(DigitSet::from_bits(digits).iter().map(Digit::get)))
    });
    let items = Vec::from_iter(state.accepts.then(|| "*".to_owned()).into_iter().chain(moves));
    if items.is_empty() { ".".to_owned() } else { items.join("+") }
}

impl fmt::Display for Automaton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.compiled.text)
    }
}

impl fmt::Debug for Compiled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}

impl PartialEq for Compiled {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Compiled {}

impl PartialOrd for Compiled {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Compiled {
    fn cmp(&self, other: &Self) -> Ordering {
        // Thousands of rules may share one long text.
        if Arc::ptr_eq(&self.text, &other.text) {
            Ordering::Equal
        } else {
            self.text.cmp(&other.text)
        }
    }
}

impl Hash for Compiled {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}
