//! Enums whose variants have stable kebab-case names, for flags and stored records.

use thiserror::Error;

/// A name that is none of those on offer.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("unknown {kind} {found:?}; expected one of: {}", expected.join(", "))]
#[non_exhaustive]
pub struct UnknownName {
    /// What was being named, such as `"strategy"`.
    pub kind: &'static str,
    /// The text that was given.
    pub found: String,
    /// The names that exist.
    pub expected: Vec<&'static str>,
}

/// Declares a non-exhaustive enum with `ALL`, `name`, `Display` and `FromStr`. `FromStr` also
/// reads a second name that follows a `|`.
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        pub enum $type:ident: $kind:literal {
            $($(#[$variant_meta:meta])* $variant:ident = $name:literal $(| $alias:literal)?,)+
        }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $(#[$meta])*
        #[non_exhaustive]
        pub enum $type {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $type {
            #[doc = concat!("Every ", $kind, ", in order.")]
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The kebab-case name, which `Display` writes and `FromStr` reads.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $($(if text == $alias { return Ok(Self::$variant); })?)+
                let all = Self::ALL.iter().copied();
                all.clone().find(|it| it.name().eq_ignore_ascii_case(text)).ok_or_else(|| {
                    $crate::UnknownName {
                        kind: $kind,
                        found: text.to_owned(),
                        expected: all.map(Self::name).collect(),
                    }
                })
            }
        }
    };
}

pub(crate) use named_enum;
