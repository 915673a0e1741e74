//! The orders in which techniques are tried.

use std::sync::LazyLock;

use super::rating::Rating;
use super::row::Finder;
use super::technique::Technique::{self, *};
use crate::names::named_enum;

named_enum! {
    /// How the steps of hints and solve paths are chosen. Ratings always follow the scale.
    #[derive(Default)]
    pub enum Method: "method" {
        /// The first step that Sudoku Explainer's ladder finds. On a variant, the players' patterns
        /// take the place of its chains, and the easiest comes first.
        #[default]
        Scale = "scale",
        /// The patterns that players use. Among steps that are about as easy it takes the one that
        /// opens most, and it leaves out of a path what the solve did not need.
        Players = "players",
    }
}

impl Method {
    /// The techniques that it uses, in the order in which it looks for them on a classic board,
    /// and then those that only variants have.
    pub fn techniques(self) -> impl Iterator<Item = Technique> {
        let mut ladder = match self {
            Self::Scale => SCALE.to_vec(),
            Self::Players => [BASICS, &PATTERNS, LAST_RESORTS].concat(),
        };
        ladder.extend(Technique::ALL.iter().filter(|it| it.is_for_variants()));
        ladder.into_iter()
    }
}

/// The ladder of Sudoku Explainer 1.2.1.
#[rustfmt::skip]
pub(crate) const SCALE: &[Technique] = &[
    LastValue, HiddenSingleBox, HiddenSingleLine, DirectPointing, DirectClaiming, DirectHiddenPair,
    NakedSingle, DirectHiddenTriplet, Pointing, Claiming, NakedPair, XWing, HiddenPair,
    NakedTriplet, Swordfish, HiddenTriplet, XyWing, XyzWing, UniqueLoop, NakedQuad, Jellyfish,
    HiddenQuad, Bug, AlignedPairExclusion, ForcingChain, AlignedTripletExclusion, Nishio,
    MultipleChains, DynamicChains, DynamicPlus, NestedChains, NestedMultipleChains,
    NestedDynamicChains,
];

/// Players take these as they come.
#[rustfmt::skip]
pub(crate) const BASICS: &[Technique] = &[
    LastValue, HiddenSingleBox, HiddenSingleLine, NakedSingle, DirectPointing, DirectClaiming,
    DirectHiddenPair, DirectHiddenTriplet, Pointing, Claiming, NakedPair, HiddenPair, NakedTriplet,
    HiddenTriplet, NakedQuad, HiddenQuad,
];

/// When the basics run out, players choose among these: some of the scale's, and then their own in
/// the order of the table.
pub(crate) static PATTERNS: LazyLock<Vec<Technique>> = LazyLock::new(|| {
    let first = [XWing, Swordfish, XyWing, XyzWing, Rectangle, UniqueLoop, Jellyfish, Bug];
    ladder(&first, Technique::is_the_players_own)
});

/// When the patterns run out too, the first of these that finds anything.
#[rustfmt::skip]
pub(crate) const LAST_RESORTS: &[Technique] = &[
    AlignedPairExclusion, ForcingChain, AlignedTripletExclusion, Nishio, MultipleChains,
    DynamicChains, DynamicPlus, NestedChains, NestedMultipleChains, NestedDynamicChains,
];

/// What a variant adds to the scale, or to the basics. The engine sorts a variant's ladder by rating,
/// so this order only breaks ties.
pub(crate) static OF_RULES: LazyLock<Vec<Technique>> =
    LazyLock::new(|| ladder(&[Innies], |it| matches!(it.row().finder, Finder::Rules(_))));

/// The techniques that come `first`, and then the others that belong, in the order of the table.
fn ladder(first: &[Technique], belongs: fn(Technique) -> bool) -> Vec<Technique> {
    let others = Technique::ALL.iter().filter(|&it| belongs(*it) && !first.contains(it));
    first.iter().chain(others).copied().collect()
}

impl Technique {
    pub(crate) fn is_single(self) -> bool {
        matches!(self, LastValue | HiddenSingleBox | HiddenSingleLine | NakedSingle)
    }

    /// Whether it is a single, or pencils in what one rule allows.
    pub(crate) fn is_routine(self) -> bool {
        self.is_single() || matches!(self, CageCombination | RuleLimit)
    }

    pub(crate) fn is_last_resort(self) -> bool {
        self == RuleChain || LAST_RESORTS.contains(&self)
    }

    /// The rating of each rung that it has on a variant's ladder. A player who `keeps_marks` anyway
    /// finds some steps sooner, and a sum gets harder with each blank cell.
    pub(crate) fn rungs_on_a_variant(self, keeps_marks: bool) -> impl Iterator<Item = Rating> {
        let tenths: &[u8] = match (self, keeps_marks) {
            (NakedSingle, true) => &[15],
            (Pointing, true) => &[22],
            (Claiming, true) => &[23],
            (NakedPair, true) => &[25],
            (Innies, _) => &[15, 20, 32, 46],
            (Outies, _) => &[20, 34, 48],
            (CageSplit, _) => &[24, 36],
            _ => std::slice::from_ref(&self.row().ratings.0),
        };
        tenths.iter().map(|&tenths| Rating::from_tenths(tenths))
    }
}
