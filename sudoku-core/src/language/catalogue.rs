//! The catalogues: those that are built in, and a user's own.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, PatternElement};
use thiserror::Error;

use super::speaker::capitalise;
use crate::names::UnknownName;

pub(super) struct Catalogue {
    pub bundle: FluentBundle<Arc<FluentResource>>,
    /// The same messages, which a bundle cannot list.
    pub resource: Arc<FluentResource>,
}

/// The message by which a catalogue names its language, and so its rules for plurals.
const TAG: &str = "language-tag";

/// Fluent's parser recurses, so this keeps a file from using up the stack.
const DEEPEST_NESTING: usize = 50;

/// The language in which hints, mistakes and rules are put into words. It is cheap to clone.
///
/// ```
/// use sudoku_core::{Board, Language};
///
/// let conflict = "11..............".parse::<Board>()?.conflicts()[0].message();
/// let own = Language::from_fluent("house-row = line { $number }")?;
/// assert_eq!(own.say(&conflict), "1 repeats in line 1, at r1c1 and r1c2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Language(Source);

#[derive(Clone)]
enum Source {
    BuiltIn(&'static BuiltIn),
    Own(Arc<SharedCatalogue>),
}

/// A bundle only caches its plural rules, so a panic elsewhere cannot leave it half changed.
type SharedCatalogue = AssertUnwindSafe<Catalogue>;

struct BuiltIn {
    text: &'static str,
    catalogue: OnceLock<SharedCatalogue>,
}

/// The files of one folder of `languages`, as one text.
macro_rules! catalogue_text {
    ($folder:literal) => {
        catalogue_text!($folder: "common" "rules" "steps" "variants" "book" "page")
    };
    ($folder:literal: $($file:literal)+) => {
        concat!($(include_str!(concat!("../../languages/", $folder, "/", $file, ".ftl")), "\n"),+)
    };
}

/// Declares a constant for each folder of `languages`, and the list of them.
macro_rules! built_in {
    ($($(#[$doc:meta])* $constant:ident = $name:literal,)+) => {
        $(static $constant: BuiltIn =
            BuiltIn { text: catalogue_text!($name), catalogue: OnceLock::new() };)+

        impl Language {
            $($(#[$doc])* pub const $constant: Self = Self(Source::BuiltIn(&$constant));)+

            /// Those that are built in.
            pub const ALL: &[Self] = &[$(Self::$constant),+];
            const NAMES: &[&str] = &[$($name),+];
        }
    };
}

built_in! {
    /// The default, in which anything that another language lacks is said.
    ENGLISH = "en",
    /// Model-translated.
    GERMAN = "de",
    /// Model-translated.
    SPANISH = "es",
}

/// Why a catalogue cannot be used.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{0}")]
pub struct LanguageError(String);

impl Language {
    /// Reads a catalogue in [Fluent](https://projectfluent.org). It may have any part of the
    /// messages; [`doubts`](Self::doubts) lists those that will never be used.
    ///
    /// # Errors
    /// If the text is not Fluent, has no message, or has one twice.
    pub fn from_fluent(text: &str) -> Result<Self, LanguageError> {
        let mut depth = 0_usize;
        for character in text.bytes() {
            depth += usize::from(matches!(character, b'{' | b'('));
            depth = depth.saturating_sub(matches!(character, b'}' | b')').into());
            if depth > DEEPEST_NESTING {
                return Err(LanguageError(format!("brackets nest over {DEEPEST_NESTING} deep")));
            }
        }
        Ok(Self(Source::Own(Arc::new(AssertUnwindSafe(parse(text)?)))))
    }

    /// The first built-in language in a browser's list of `tags`, such as `fr,de-AT;q=0.8`, or else
    /// English.
    #[doc(hidden)]
    pub fn preferred(tags: &str) -> Self {
        tags.split([',', ';']).find_map(|tag| tag.trim().parse().ok()).unwrap_or_default()
    }

    /// The tag that its catalogue gives in `language-tag`, such as `de`; otherwise `en`.
    pub fn tag(&self) -> String {
        self.catalogue().bundle.locales[0].to_string()
    }

    /// The English catalogue, from which to start another.
    pub fn template() -> &'static str {
        ENGLISH.text
    }

    pub(super) const fn is_built_in(&self) -> bool {
        matches!(self.0, Source::BuiltIn(_))
    }

    pub(super) fn catalogue(&self) -> &Catalogue {
        match self.0 {
            Source::Own(ref catalogue) => catalogue,
            Source::BuiltIn(BuiltIn { text, catalogue }) => catalogue.get_or_init(|| {
                AssertUnwindSafe(parse(text).expect("a built-in catalogue is sound"))
            }),
        }
    }
}

fn parse(text: &str) -> Result<Catalogue, LanguageError> {
    let resource = FluentResource::try_new(text.to_owned()).map_err(|(_, errors)| {
        // The parser may notice a fault only some lines on, so the entry's start says more.
        let start = errors[0].slice.as_ref().unwrap_or(&errors[0].pos).start;
        let line = 1 + text.bytes().take(start).filter(|&byte| byte == b'\n').count();
        LanguageError(format!("line {line}: {}", errors[0].kind.to_string().escape_debug()))
    })?;
    let tag = plain_text(&resource, TAG).unwrap_or("en");
    let tag = tag.parse().map_err(|_| LanguageError(format!("{TAG}: {tag:?} is no language")))?;
    if resource.entries().next().is_none() {
        return Err(LanguageError("it has no message".into()));
    }
    let (mut bundle, resource) = (FluentBundle::new_concurrent(vec![tag]), Arc::new(resource));
    // Marks of writing direction would show as boxes in many terminals and fonts.
    bundle.set_use_isolating(false);
    let capital = bundle.add_function("CAPITAL", |values, _| match values {
        [FluentValue::String(words)] => {
            let mut words = words.to_string();
            capitalise(&mut words, 0);
            words.into()
        }
        _ => FluentValue::Error,
    });
    capital.expect("the bundle is new");
    bundle.add_resource(resource.clone()).map_err(|errors| LanguageError(errors[0].to_string()))?;
    Ok(Catalogue { bundle, resource })
}

/// How the message of `key` starts, unless that is with a placeable.
fn plain_text<'a>(resource: &'a FluentResource, key: &str) -> Option<&'a str> {
    resource.entries().find_map(|entry| match entry {
        Entry::Message(it) if it.id.name == key => match it.value.as_ref()?.elements.first()? {
            PatternElement::TextElement { value } => Some(*value),
            PatternElement::Placeable { .. } => None,
        },
        _ => None,
    })
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl FromStr for Language {
    type Err = UnknownName;

    /// Reads the tag of a built-in language, with or without a region, as in `de-AT`.
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let is_region =
            |it: &str| it.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        let name = text.split_once(['-', '_']).filter(|it| is_region(it.1)).map_or(text, |it| it.0);
        let at = Self::NAMES.iter().position(|it| it.eq_ignore_ascii_case(name));
        at.map(|at| Self::ALL[at].clone()).ok_or_else(|| UnknownName {
            kind: "language",
            found: text.to_owned(),
            expected: Self::NAMES.to_vec(),
        })
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Language").field(&self.tag()).finish()
    }
}
