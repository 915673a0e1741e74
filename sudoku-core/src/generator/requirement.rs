//! Something that a puzzle's solve path must use.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::logic::{Logic, Method, Pattern, Rating, Summary, Technique};
use crate::names::UnknownName;

/// A technique or a pattern, for [`Generator::require`](crate::Generator::require). It is written
/// and read as the name of either.
///
/// A name that the scale has must be on the scale's solve path, and any other on that of
/// [`Method::Players`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Requirement {
    /// Some step has this technique.
    Technique(Technique),
    /// Some step has this pattern.
    Pattern(Pattern),
}

impl Requirement {
    /// The method whose path has to meet it: the scale's, if the scale has the name.
    pub fn method(self) -> Method {
        let is_on_scale = Method::Scale.techniques().any(|it| it == self.technique());
        if is_on_scale { Method::Scale } else { Method::Players }
    }

    /// Whether only [`Method::Players`] can be asked to look for it, as for any pattern.
    pub(crate) fn needs_players(self) -> bool {
        matches!(self, Self::Pattern(_)) || self.method() == Method::Players
    }

    /// A [`Logic`] that takes only steps with these names, by the method that looks for them all.
    pub fn logic(names: &[Self]) -> Logic {
        let (mut techniques, mut patterns) = (Vec::new(), Vec::new());
        for &name in names {
            match name {
                Self::Technique(technique) => techniques.push(technique),
                Self::Pattern(pattern) => patterns.push(pattern),
            }
        }
        let is_on_scale = !names.iter().any(|name| name.needs_players());
        let method = if is_on_scale { Method::Scale } else { Method::Players };
        Logic::new().techniques(techniques).patterns(patterns).method(method)
    }

    pub(super) const fn technique(self) -> Technique {
        match self {
            Self::Technique(technique) => technique,
            Self::Pattern(pattern) => pattern.technique(),
        }
    }

    pub(super) const fn ratings(self) -> RangeInclusive<Rating> {
        match self {
            Self::Technique(technique) => technique.ratings(),
            Self::Pattern(pattern) => pattern.ratings(),
        }
    }

    pub(super) const fn is_met_by(self, path: &Summary) -> bool {
        match self {
            Self::Technique(technique) => path.techniques.contains(technique),
            Self::Pattern(pattern) => path.patterns.contains(pattern),
        }
    }
}

impl From<Technique> for Requirement {
    fn from(technique: Technique) -> Self {
        Self::Technique(technique)
    }
}

impl From<Pattern> for Requirement {
    fn from(pattern: Pattern) -> Self {
        Self::Pattern(pattern)
    }
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Technique(technique) => technique.fmt(f),
            Self::Pattern(pattern) => pattern.fmt(f),
        }
    }
}

impl FromStr for Requirement {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        match (text.parse(), text.parse()) {
            (Ok(technique), _) => Ok(Self::Technique(technique)),
            (_, Ok(pattern)) => Ok(Self::Pattern(pattern)),
            (Err(techniques), Err(patterns)) => Err(UnknownName {
                kind: "technique or pattern",
                found: text.to_owned(),
                expected: [techniques.expected, patterns.expected].concat(),
            }),
        }
    }
}
