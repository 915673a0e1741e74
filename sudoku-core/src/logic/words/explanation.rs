//! A step in words, in as much detail as the player asks for.

use std::fmt::{self, Display};

use super::phrases::Words;
use crate::board::Alphabet;
use crate::lists::and;
use crate::logic::engine::{Argument, Reason};
use crate::logic::steps::{Role, Step};

/// How much an [`Explanation`] gives away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Detail {
    /// Only where to look.
    Location,
    /// Where to look, and for which technique.
    Technique,
    /// The whole argument and its result.
    #[default]
    Full,
}

/// A [`Step`] in English: one paragraph, and for a chain of the scale a further line for each link.
///
/// The wording may change between versions.
#[derive(Clone, Copy, Debug)]
pub struct Explanation<'a> {
    step: &'a Step,
    detail: Detail,
    alphabet: Alphabet,
}

impl Step {
    /// The step in words, which are made only when the result is displayed.
    pub fn explain(&self, detail: Detail) -> Explanation<'_> {
        Explanation { step: self, detail, alphabet: Alphabet::default() }
    }
}

impl Explanation<'_> {
    /// Writes digits with the symbols of `alphabet`, to match the board that the player sees.
    #[must_use]
    pub fn alphabet(self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self }
    }
}

impl Display for Explanation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = Words::new(self.step, self.alphabet);
        let title = capitalised(&self.step.title());
        match self.detail {
            Detail::Location => write!(f, "Look at {}.", words.location()),
            Detail::Technique => write!(f, "{title}: look at {}.", words.location()),
            Detail::Full => write!(f, "{title}: {}", words.argument()),
        }
    }
}

impl Words<'_> {
    fn location(&self) -> String {
        let Step { houses, cells, chains, groups, .. } = self.step;
        match self.step.reason {
            Reason::Variant(basis) => self.variant_location(basis),
            Reason::Exclusion { bases, .. } => and(self.cells(bases)),
            Reason::Loop { cells, .. } => and(self.cells(cells)),
            Reason::Bug { .. } => and(cells),
            Reason::Fish { .. } | Reason::Players(Argument::Fish) => {
                and(self.groups(Role::Base).filter_map(|it| it.house))
            }
            Reason::Players(Argument::Rectangle { .. }) => and(&groups[0].cells),
            Reason::Players(Argument::ColourTrap | Argument::ColourWrap) => {
                format!("the places for {}", self.digits_of(&groups[0]))
            }
            Reason::Players(Argument::Chain | Argument::Ring) if cells.len() > 8 => {
                format!("what follows from {}", and(&groups[0].cells))
            }
            _ if !houses.is_empty() => and(houses),
            Reason::Chain(_) if cells.len() > 8 => {
                format!("what follows from {}", chains[0].assumption.candidate.cell)
            }
            _ => and(cells),
        }
    }

    fn argument(&self) -> String {
        match self.step.reason {
            Reason::Players(argument) => self.players_argument(argument),
            Reason::Variant(basis) => self.variant_argument(basis),
            Reason::Chain(sketch) => self.chain_argument(sketch.form),
            Reason::Loop { .. } | Reason::Bug { .. } => {
                format!("{} {}", self.uniqueness_argument(), self.result())
            }
            _ => format!("{} {}", self.pattern_argument(), self.result()),
        }
    }
}

fn capitalised(text: &str) -> String {
    let (initial, rest) = text.split_at(text.len().min(1));
    initial.to_uppercase() + rest
}
