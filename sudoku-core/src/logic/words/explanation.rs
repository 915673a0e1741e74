//! A step in words, in as much detail as the player asks for.

use std::fmt::{self, Display};

use super::phrases::{Words, sentences};
use crate::board::Alphabet;
use crate::language::{Language, Message, Value, and, message};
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

/// A [`Step`] in words: one paragraph, and for a long chain a further line for each link.
///
/// The wording may change between versions.
#[derive(Clone, Copy, Debug)]
pub struct Explanation<'a> {
    step: &'a Step,
    detail: Detail,
    alphabet: Alphabet,
    language: &'a Language,
}

impl Step {
    /// The step in words, which are made only when the result is displayed.
    pub fn explain(&self, detail: Detail) -> Explanation<'_> {
        static ENGLISH: Language = Language::ENGLISH;
        Explanation { step: self, detail, alphabet: Alphabet::default(), language: &ENGLISH }
    }

    /// What [`explain`](Self::explain) says, as data.
    pub fn message(&self, detail: Detail) -> Message {
        let words = Words { step: self };
        let recalled = self.recalled.as_ref().map(|it| it.message.clone());
        match (detail, recalled) {
            (Detail::Full, Some(Some(message))) => message,
            (Detail::Location, _) => message!("step-location", place = words.location()),
            (Detail::Technique, _) | (_, Some(_)) => {
                message!("step-technique", title = self.heading(), place = words.location())
            }
            (Detail::Full, None) => {
                message!("step", title = self.heading(), argument = words.argument())
            }
        }
    }
}

impl<'a> Explanation<'a> {
    /// Writes digits with the symbols of `alphabet`, to match the board that the player sees.
    #[must_use]
    pub fn alphabet(self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self }
    }

    /// Chooses the language. The default is English.
    #[must_use]
    pub fn language(self, language: &'a Language) -> Self {
        Self { language, ..self }
    }
}

impl Display for Explanation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = self.step.message(self.detail);
        f.write_str(&self.language.say_on(&message, self.step.shape, self.alphabet))
    }
}

impl Words<'_> {
    fn location(&self) -> Value {
        let Step { houses, cells, chains, groups, .. } = self.step;
        match self.step.reason {
            _ if self.step.recalled.is_some() && houses.is_empty() => and(cells),
            _ if self.step.recalled.is_some() => and(houses),
            Reason::Variant(basis) => self.variant_location(basis),
            Reason::Exclusion { bases, .. } => and(self.cells(bases)),
            Reason::Loop { cells, .. } => and(self.cells(cells)),
            Reason::Bug { .. } => and(cells),
            Reason::Fish { .. } | Reason::Players(Argument::Fish) => and(self.houses(Role::Base)),
            Reason::Players(Argument::Rectangle { .. }) => and(&groups[0].cells),
            Reason::Players(Argument::ColourTrap | Argument::ColourWrap) => {
                message!("place-of-digit", digit = groups[0].digit()).into()
            }
            Reason::Players(Argument::Chain | Argument::Ring) if cells.len() > 8 => {
                message!("place-of-chain", cells = and(&groups[0].cells)).into()
            }
            _ if !houses.is_empty() => and(houses),
            Reason::Chain(_) if cells.len() > 8 => {
                message!("place-of-chain", cells = chains[0].assumption.candidate.cell).into()
            }
            _ => and(cells),
        }
    }

    fn argument(&self) -> Value {
        let mut said = match self.step.reason {
            Reason::Players(argument) => return self.players_argument(argument),
            Reason::Variant(basis) => return self.variant_argument(basis),
            Reason::Chain(sketch) => return self.chain_argument(sketch.form),
            Reason::Loop { .. } | Reason::Bug { .. } => self.uniqueness_argument(),
            _ => self.pattern_argument(),
        };
        said.push(self.result());
        sentences(said)
    }
}
