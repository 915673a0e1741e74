//! Highlights in a drawing.

use std::fmt;

/// How one cell or candidate of a drawing stands out. The default is not at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Decoration<'a> {
    pub(super) marker: Option<char>,
    before: &'a str,
    after: &'a str,
}

impl<'a> Decoration<'a> {
    /// No decoration.
    pub const NONE: Self = Self { marker: None, before: "", after: "" };

    /// Adds a character beside the symbol, which shows without colour. A drawing whose markers
    /// are among `* ! ? # @ ^ ~ < >` can still be read back.
    #[must_use]
    pub const fn marker(self, marker: char) -> Self {
        Self { marker: Some(marker), ..self }
    }

    /// Adds text of no width, such as colour escapes, around the symbol and its marker.
    #[must_use]
    pub const fn around(self, before: &'a str, after: &'a str) -> Self {
        Self { before, after, ..self }
    }

    pub(super) fn wrap(self, text: impl fmt::Display) -> impl fmt::Display {
        fmt::from_fn(move |f| write!(f, "{}{text}{}", self.before, self.after))
    }

    /// The marker, or a space in its place.
    pub(super) fn marker_or_space(self) -> char {
        self.marker.unwrap_or(' ')
    }
}

/// A caller's choice of decoration for each `T`.
pub(super) struct Decorator<'a, T>(Option<Box<dyn Fn(T) -> Decoration<'a> + 'a>>);

impl<'a, T> Decorator<'a, T> {
    pub const NONE: Self = Self(None);

    pub fn new(choose: impl Fn(T) -> Decoration<'a> + 'a) -> Self {
        Self(Some(Box::new(choose)))
    }

    pub fn of(&self, subject: T) -> Decoration<'a> {
        self.0.as_ref().map_or(Decoration::NONE, |choose| choose(subject))
    }
}

impl<T> fmt::Debug for Decorator<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.0.is_some() { "Some(..)" } else { "None" })
    }
}
