//! The columns of the table of techniques, and the macro that declares it.

use super::pattern::Pattern;
use crate::logic::engine::{CandidateGrid, ChainKind, Findings, Flow, Scan};
use crate::logic::players::search::{PatternSearch, Searched};
use crate::logic::variant::RuleScan;

/// All that is known of one technique.
pub(crate) struct TechniqueRow {
    /// The key of its title in the catalogues.
    pub key: &'static str,
    /// The least and the greatest, in tenths.
    pub ratings: (u8, u8),
    pub class: Class,
    pub boards: Boards,
    pub finder: Finder,
    /// The more exact names that its steps can have.
    pub patterns: &'static [Pattern],
}

/// The sorts of technique that are treated differently.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Class {
    /// A single, an intersection or a subset.
    Basic,
    /// Any other pattern, or a single line of links.
    Advanced,
    /// A pattern that is sound only on a puzzle with one solution.
    Uniqueness,
    /// Chains that branch. They would refute nearly every candidate of an easy puzzle.
    Forcing,
    /// Chains with patterns or chains inside them. They are slow to find that nothing follows.
    Nested,
}

/// The boards on which a technique is looked for.
pub(crate) enum Boards {
    /// Those with at least so many digits. With fewer, an easier technique does the same.
    FromSide(usize),
    /// The 9x9 with no variant rule. The technique needs three houses a cell, or that no rule tells
    /// two solutions apart.
    Classic,
    /// Only those with variant rules.
    Variants,
}

/// How a technique is looked for.
#[derive(Clone, Copy)]
pub(crate) enum Finder {
    /// Reads off what the grid keeps count of, at next to no cost.
    Lookup(fn(&CandidateGrid, &mut Findings) -> Flow),
    /// Searches for a fixed pattern, where the grid has changed since its last search.
    Scan(Scan),
    /// The scale's chains of each kind in turn, until one finds anything.
    Chains(&'static [ChainKind]),
    /// Reports every instance, for the players' method to choose from.
    Players(fn(&mut PatternSearch<'_, '_>) -> Searched),
    /// Looks at one of a variant's constraints at a time.
    Rules(fn(&mut RuleScan<'_>) -> Flow),
    /// Follows assumptions through a variant's constraints.
    RuleChains,
}

/// Declares `Technique` and its `TABLE`, from a variant, a name and the fields of a [`TechniqueRow`].
macro_rules! techniques {
    ($(
        $(#[$doc:meta])*
        $variant:ident = $name:literal, $least:literal..=$greatest:literal,
            $class:ident, $boards:expr, $finder:expr $(, [$($pattern:ident),+])?;
    )+) => {
        named_enum! {
            /// A way to make progress. Those of the scale sort in the order in which it tries them.
            #[derive(PartialOrd, Ord)]
            pub enum Technique: "technique" {
                $($(#[$doc])* $variant = $name,)+
            }
        }

        const TABLE: &[TechniqueRow] = &[$(TechniqueRow {
            key: concat!("technique-", $name),
            ratings: ($least, $greatest),
            class: Class::$class,
            boards: $boards,
            finder: $finder,
            patterns: &[$($(Pattern::$pattern),+)?],
        }),+];
    };
}

pub(crate) use techniques;
