//! The tuples of digits that some cells may hold.

use std::collections::BTreeMap;
use std::fmt;

use super::automaton::Compiled;
use super::machine::{Machine, State, check_states};
use crate::board::rules::error::{RuleError, at_most, malformed};
use crate::board::rules::parse::digits;
use crate::board::rules::text::symbols;
use crate::board::{Digit, Rules};
use crate::lists::sorted;
use crate::names::named_enum;

const WIDEST: usize = 81;

/// The tuples of a [`Rule::Table`](crate::Rule::Table), in order. Clones share their data.
///
/// It displays as its text, such as `12/21`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Table(pub(crate) Compiled);

named_enum! {
    /// Which of its cells a [`Rule::Table`](crate::Rule::Table) applies to.
    #[derive(PartialOrd, Ord)]
    pub enum Span: "span of a table" {
        /// All of them at once.
        All = "all",
        /// Every run of as many cells as a tuple has digits.
        Neighbours = "neighbours",
        /// Every two of them, the earlier one first.
        EveryPair = "every-pair",
    }
}

impl Table {
    /// The table of these tuples, in any order.
    ///
    /// # Errors
    /// If there is none, if they differ in length, or past a limit of [`Rules`].
    pub fn new(tuples: impl IntoIterator<Item: Into<Vec<Digit>>>) -> Result<Self, RuleError> {
        let tuples = Vec::from_iter(tuples.into_iter().map(Into::into).take(Rules::MAX_TUPLES + 1));
        at_most(Rules::MAX_TUPLES, "tuples in one table", tuples.len())?;
        let (width, tuples) = (tuples.first().map_or(0, Vec::len), sorted(tuples.into_iter()));
        at_most(WIDEST, "digits in one tuple", width)?;
        if width == 0 || tuples.iter().any(|tuple| tuple.len() != width) {
            return Err(malformed("table", "one or more tuples, all of the same length"));
        }
        let text = tuples.iter().map(|tuple| symbols(tuple.iter().map(|digit| digit.get())));
        let (text, machine) = (Vec::from_iter(text).join("/"), machine(&tuples)?);
        let size = machine.size().max(tuples.len());
        let named = tuples.iter().flatten().copied().collect();
        Ok(Self(Compiled { text: text.into(), machine: machine.into(), size, named }))
    }

    pub(in crate::board) fn from_text(text: &str) -> Result<Self, RuleError> {
        let tuples: Option<Vec<_>> =
            text.split('/').take(Rules::MAX_TUPLES + 1).map(digits).collect();
        Self::new(tuples.ok_or_else(|| malformed(text, "tuples of digits, such as 12/21"))?)
    }

    /// Its tuples.
    pub fn tuples(&self) -> impl Iterator<Item = Vec<Digit>> {
        self.0.text.split('/').filter_map(digits)
    }

    /// How many digits each tuple has.
    pub fn width(&self) -> usize {
        self.0.text.find('/').unwrap_or(self.0.text.len())
    }

    /// Whether it has the tuple of these digits.
    pub(crate) fn has(&self, digits: &[u8]) -> bool {
        let follow = |state: u32, &digit: &u8| {
            let moves = &self.0.machine.states[state as usize].moves;
            moves.iter().find(|it| it.1 >> (digit - 1) & 1 != 0).map(|it| it.0)
        };
        digits.iter().try_fold(0, follow).is_some()
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.text)
    }
}

/// The smallest machine that accepts just `tuples`, which are in order.
fn machine(tuples: &[Vec<Digit>]) -> Result<Machine, RuleError> {
    let mut known = BTreeMap::new();
    let start = state_after(tuples, 0, &mut known)?;
    let mut states = vec![start];
    states.resize_with(known.len() + 1, State::default);
    known.into_iter().for_each(|(state, number)| states[number as usize] = state);
    Ok(Machine { states })
}

/// The state that reads the rest of `tuples`, whose first `read` digits are alike. Equal states
/// get one number in `known`.
fn state_after(
    tuples: &[Vec<Digit>],
    read: usize,
    known: &mut BTreeMap<State, u32>,
) -> Result<State, RuleError> {
    if read == tuples[0].len() {
        return Ok(State::new(true, []));
    }
    let mut moves = Vec::new();
    for alike in tuples.chunk_by(|a, b| a[read] == b[read]) {
        let next = state_after(alike, read + 1, known)?;
        let number = known.len() as u32 + 1;
        moves.push((*known.entry(next).or_insert(number), 1 << alike[0][read].index()));
        check_states(known.len() + 1)?;
    }
    Ok(State::new(false, moves))
}
