//! Looking into JSON text that is known to be valid, without building a tree of it.
//!
//! A value stays a slice of the document, so it keeps its place, and a number keeps its digits.

use std::borrow::Cow;

use serde::de::IgnoredAny;
use serde_json::Deserializer;

use crate::Record;
use crate::format::limits::MAX_FIELDS;
use crate::format::options::Options;
use crate::format::read::fault::Fault;
use crate::format::read::fields::Value;
use crate::format::read::fields::puzzle::read_text;

/// The text of one JSON value.
#[derive(Clone, Copy, Debug)]
pub struct Json<'t>(pub &'t str);

impl<'t> Json<'t> {
    /// The first value in `text`, after any comma or colon, and the text after it.
    pub fn first_in(text: &'t str) -> Option<(Self, &'t str)> {
        let text = text.trim_start_matches([' ', '\t', '\n', ',', ':']);
        let mut values = Deserializer::from_str(text).into_iter::<IgnoredAny>();
        values.next()?.ok()?;
        let (value, rest) = text.split_at_checked(values.byte_offset())?;
        Some((Self(value), rest))
    }

    pub fn is_array(self) -> bool {
        self.0.starts_with('[')
    }

    pub fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    pub fn is_string(self) -> bool {
        self.0.starts_with('"')
    }

    pub fn is_compound(self) -> bool {
        self.is_array() || self.is_object()
    }

    /// The text between the brackets of an array or an object; otherwise nothing.
    pub fn inside(self) -> &'t str {
        if self.is_compound() { &self.0[1..self.0.len() - 1] } else { &self.0[..0] }
    }

    /// An array's elements, or an object's names and values in turn.
    pub fn parts(self) -> impl Iterator<Item = Self> + Clone {
        let mut rest = self.inside();
        std::iter::from_fn(move || {
            let part;
            (part, rest) = Self::first_in(rest)?;
            Some(part)
        })
    }

    /// An object's names and values.
    pub fn members(self) -> impl Iterator<Item = (Cow<'t, str>, Self)> {
        let mut parts = self.parts();
        std::iter::from_fn(move || Some((parts.next()?.text(), parts.next()?)))
    }

    /// A string's content, nothing for null, and any other value as it is written.
    pub fn text(self) -> Cow<'t, str> {
        match self.0.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(plain) if !plain.contains('\\') => plain.into(),
            Some(escaped) => serde_json::from_str(self.0).map_or(escaped.into(), Cow::Owned),
            None if self.0 == "null" => self.0[..0].into(),
            None => self.0.into(),
        }
    }
}

/// The value of an object's member.
pub struct Member<'t> {
    pub json: Json<'t>,
    text: Cow<'t, str>,
}

impl<'t> From<Json<'t>> for Member<'t> {
    fn from(json: Json<'t>) -> Self {
        Self { json, text: json.text() }
    }
}

impl Value for Member<'_> {
    fn text(&self) -> &str {
        &self.text
    }

    fn read(&self, options: &Options) -> Result<Record, Fault<'_>> {
        match self.json.is_array() {
            true => super::array::read(self.json, options),
            false => read_text(&self.text, options),
        }
    }

    fn is_compound(&self) -> bool {
        self.json.is_compound()
    }

    fn pairs(&self) -> Option<Vec<(String, String)>> {
        pairs(self.json.0)
    }
}

/// The names and texts of `text`, if it is a JSON object.
pub fn pairs(text: &str) -> Option<Vec<(String, String)>> {
    let (object, _) =
        Json::first_in(text).filter(|(json, rest)| json.is_object() && rest.is_empty())?;
    let members = object.members().take(MAX_FIELDS + 1);
    Some(members.map(|(name, value)| (name.into(), value.text().into())).collect())
}
