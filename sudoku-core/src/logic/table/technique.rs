//! The table of techniques.
//!
//! A new one takes a row at the end, whatever its sort, because each keeps its number. Its finder
//! decides which ladders it joins. Its title is `technique-NAME` in the catalogues.

use std::ops::RangeInclusive;

use super::name_set::name_set;
use super::pattern::Pattern;
use super::rating::Rating;
use super::row::Boards::{Classic, FromSide, Variants};
use super::row::Finder::{Chains, Lookup, Players, RuleChains, Rules, Scan};
use super::row::{Class, TechniqueRow, techniques};
use crate::board::Shape;
use crate::language::Message;
use crate::logic::engine::CandidateGrid;
use crate::logic::engine::ChainKind::{self, Dynamic, Linear, Multiple};
use crate::logic::players;
use crate::logic::players::alternating::{
    self, BIVALUE, EVERY_LINK, GROUPED, MIXED, ONLY_SETS, SINGLE_DIGIT,
};
use crate::logic::techniques::{
    bug, exclusion, fish, intersections, loops, singles, subsets, wings,
};
use crate::logic::variant;
use crate::names::named_enum;

// Variant = name, ratings in tenths, class, boards, finder, patterns.
techniques! {
    /// A house has one empty cell.
    LastValue = "last-value", 10..=10,
        Basic, FromSide(4), Lookup(singles::last_values);
    /// A digit has one place in a box.
    HiddenSingleBox = "hidden-single-box", 12..=12,
        Basic, FromSide(4), Lookup(singles::hidden_in_boxes);
    /// A digit has one place in a row or column.
    HiddenSingleLine = "hidden-single-line", 15..=15,
        Basic, FromSide(4), Lookup(singles::hidden_in_lines);
    /// Pointing that leaves a digit one place in another box.
    DirectPointing = "direct-pointing", 17..=17,
        Basic, FromSide(4), Scan(intersections::direct_pointing);
    /// Claiming that leaves a digit one place in another line.
    DirectClaiming = "direct-claiming", 19..=19,
        Basic, FromSide(4), Scan(intersections::direct_claiming);
    /// A hidden pair that leaves another digit one place in its house.
    DirectHiddenPair = "direct-hidden-pair", 20..=20,
        Basic, FromSide(4), Scan(subsets::direct::<2>);
    /// A cell has one candidate.
    NakedSingle = "naked-single", 23..=23,
        Basic, FromSide(4), Scan(singles::naked);
    /// A hidden triplet that leaves another digit one place in its house.
    DirectHiddenTriplet = "direct-hidden-triplet", 25..=25,
        Basic, FromSide(4), Scan(subsets::direct::<3>);
    /// A digit's places in a box lie on one line.
    Pointing = "pointing", 26..=26,
        Basic, FromSide(4), Scan(intersections::pointing);
    /// A digit's places in a line lie in one box.
    Claiming = "claiming", 28..=28,
        Basic, FromSide(4), Scan(intersections::claiming);
    /// Two cells of a house hold only two digits.
    NakedPair = "naked-pair", 30..=30,
        Basic, FromSide(4), Scan(subsets::naked::<2>);
    /// A digit's places in two lines lie on two crossing lines.
    XWing = "x-wing", 32..=32,
        Advanced, FromSide(4), Scan(fish::find::<2>);
    /// Two digits fit only two cells of a house.
    HiddenPair = "hidden-pair", 34..=34,
        Basic, FromSide(5), Scan(subsets::hidden::<2>);
    /// Three cells of a house hold only three digits.
    NakedTriplet = "naked-triplet", 36..=36,
        Basic, FromSide(6), Scan(subsets::naked::<3>);
    /// A digit's places in three lines lie on three crossing lines.
    Swordfish = "swordfish", 38..=38,
        Advanced, FromSide(6), Scan(fish::find::<3>);
    /// Three digits fit only three cells of a house.
    HiddenTriplet = "hidden-triplet", 40..=40,
        Basic, FromSide(7), Scan(subsets::hidden::<3>);
    /// Either digit of a cell forces the same third digit into one of two others.
    XyWing = "xy-wing", 42..=42,
        Advanced, FromSide(4), Scan(wings::find::<2>);
    /// An XY-wing whose pivot may hold the third digit too.
    XyzWing = "xyz-wing", 44..=44,
        Advanced, FromSide(4), Scan(wings::find::<3>);
    /// A rectangle or longer loop of cells must not come down to two digits that could swap.
    UniqueLoop = "unique-loop", 45..=53,
        Uniqueness, Classic, Scan(loops::find), [UniqueRectangle];
    /// Four cells of a house hold only four digits.
    NakedQuad = "naked-quad", 50..=50,
        Basic, FromSide(8), Scan(subsets::naked::<4>);
    /// A digit's places in four lines lie on four crossing lines.
    Jellyfish = "jellyfish", 52..=52,
        Advanced, FromSide(8), Scan(fish::find::<4>);
    /// Four digits fit only four cells of a house.
    HiddenQuad = "hidden-quad", 54..=54,
        Basic, FromSide(9), Scan(subsets::hidden::<4>);
    /// The grid must not come down to a bivalue universal grave, where all comes in twos.
    Bug = "bug", 56..=62,
        Uniqueness, Classic, Scan(bug::find);
    /// No way to fill two cells uses a certain candidate.
    AlignedPairExclusion = "aligned-pair-exclusion", 62..=62,
        Advanced, Classic, Scan(exclusion::pairs);
    /// One line of consequences refutes its own assumption, or closes into a cycle.
    ForcingChain = "forcing-chain", 65..=85,
        Advanced, Classic, Chains(&[Linear]),
        [Skyscraper, TwoStringKite, TurbotFish, WWing, RemotePair, XChain, XyChain, XCycle,
         XyCycle, NiceLoop];
    /// No way to fill three cells uses a certain candidate.
    AlignedTripletExclusion = "aligned-triplet-exclusion", 75..=75,
        Advanced, Classic, Scan(exclusion::triplets);
    /// Following one digit from an assumption ends in a contradiction.
    Nishio = "nishio", 75..=86,
        Forcing, Classic, Chains(&[ChainKind::Nishio]);
    /// Every candidate of a cell, or every place for a digit, has the same consequence.
    MultipleChains = "multiple-chains", 80..=105,
        Forcing, Classic, Chains(&[Multiple]);
    /// Chains whose links may rest on several earlier consequences.
    DynamicChains = "dynamic-chains", 85..=110,
        Forcing, Classic, Chains(&[Dynamic(0)]);
    /// Dynamic chains that also use intersections, pairs and X-wings.
    DynamicPlus = "dynamic-plus", 90..=115,
        Nested, Classic, Chains(&[Dynamic(1)]);
    /// Dynamic chains that also use forcing chains.
    NestedChains = "nested-chains", 95..=120,
        Nested, Classic, Chains(&[Dynamic(2)]);
    /// Dynamic chains that also use multiple chains.
    NestedMultipleChains = "nested-multiple-chains", 100..=125,
        Nested, Classic, Chains(&[Dynamic(3)]);
    /// Dynamic chains that also use dynamic chains.
    NestedDynamicChains = "nested-dynamic-chains", 105..=130,
        Nested, Classic, Chains(&[Dynamic(4), Dynamic(5), Dynamic(6), Dynamic(7)]);

    // The scale ends here. The ratings below are ours, and only place a step among the scale's.

    /// Four cells must not end up with two digits that could swap.
    Rectangle = "rectangle", 45..=48,
        Uniqueness, FromSide(4), Players(players::rectangles::find),
        [UniqueRectangle1, UniqueRectangle2, UniqueRectangle3, UniqueRectangle4, UniqueRectangle5,
         UniqueRectangle6, HiddenRectangle, AvoidableRectangle];
    /// An alternating chain on one digit.
    SingleDigitChain = "single-digit-chain", 66..=80,
        Advanced, FromSide(4), Players(|it| alternating::find(SINGLE_DIGIT, it)),
        [Skyscraper, TwoStringKite, TurbotFish, EmptyRectangle, XChain, GroupedXChain, XCycle];
    /// A fish but for some fins, which its victims see.
    FinnedFish = "finned-fish", 66..=75,
        Advanced, FromSide(4), Players(players::fish::finned),
        [FinnedXWing, SashimiXWing, FinnedSwordfish, SashimiSwordfish, FinnedJellyfish,
         SashimiJellyfish];
    /// An alternating chain of cells with two candidates each.
    BivalueChain = "bivalue-chain", 66..=85,
        Advanced, FromSide(4), Players(|it| alternating::find(BIVALUE, it)),
        [RemotePair, XyChain, XyCycle];
    /// A digit's places take opposite colours wherever a house has just two.
    Colouring = "colouring", 67..=73,
        Advanced, FromSide(4), Players(players::colouring::find), [SimpleColouring, MultiColouring];
    /// An alternating inference chain with links in both cells and houses.
    Aic = "aic", 70..=85,
        Advanced, FromSide(4), Players(|it| alternating::find(MIXED, it)), [WWing, NiceLoop];
    /// An AIC in which a node is a group of cells.
    GroupedAic = "grouped-aic", 71..=90,
        Advanced, FromSide(4), Players(|it| alternating::find(GROUPED, it)), [GroupedLoop];
    /// A chain of sets of cells that each have one digit more than cells.
    AlmostLockedSets = "almost-locked-sets", 73..=90,
        Advanced, FromSide(4), Players(|it| alternating::find(ONLY_SETS, it)),
        [WxyzWing, AlsXz, AlsXyWing, AlsChain];
    /// Cells in two crossing houses have as many digits as cells, and no digit fits twice.
    SueDeCoq = "sue-de-coq", 73..=76,
        Advanced, FromSide(4), Players(players::sue_de_coq::find);
    /// An AIC with both almost locked sets and other links.
    AlsAic = "als-aic", 73..=90,
        Advanced, FromSide(4), Players(|it| alternating::find(EVERY_LINK, it)), [AlsLoop];
    /// A fish with a box among its houses.
    FrankenFish = "franken-fish", 73..=81,
        Advanced, FromSide(4), Players(players::fish::franken),
        [FrankenXWing, FrankenSwordfish, FrankenJellyfish];
    /// Each candidate of a cell locks a set, and all the sets rule out the same candidate.
    DeathBlossom = "death-blossom", 75..=90,
        Advanced, FromSide(4), Players(players::blossom::find);
    /// A cage can be filled in only some ways.
    CageCombination = "cage-combination", 15..=15,
        Basic, Variants, Rules(variant::unusable_candidates);
    /// A line, dot, mark or outside clue rules something out by itself.
    RuleLimit = "rule-limit", 15..=15,
        Basic, Variants, Rules(variant::unusable_candidates);
    /// The cells that the cages within some houses leave over have a known total.
    Innies = "innies", 15..=46,
        Basic, Variants, Rules(variant::unusable_candidates);
    /// The cells by which the cages over some houses stick out have a known total.
    Outies = "outies", 20..=48,
        Basic, Variants, Rules(variant::unusable_candidates);
    /// A cage or a renban line must hold a digit, which leaves the cells that see all its places.
    CageDigit = "cage-digit", 21..=21,
        Basic, Variants, Rules(variant::certain_digits);
    /// Outies lie in one cage, and so part it into two with known totals.
    CageSplit = "cage-split", 24..=36,
        Basic, Variants, Rules(variant::unusable_candidates);
    /// Where lines and as many jigsaw regions nearly coincide, the odd cells hold the same digits.
    Leftovers = "leftovers", 33..=33,
        Basic, Variants, Rules(variant::unusable_candidates);
    /// Following singles and rules from an assumption ends in a contradiction.
    RuleChain = "rule-chain", 67..=97,
        Forcing, Variants, RuleChains;
    /// On a whisper line, a digit needs two partners, or a house has no room for so many high or low digits.
    HighAndLow = "high-and-low", 28..=28,
        Basic, Variants, Rules(variant::high_and_low);
}

impl Technique {
    /// Bounds on the rating of its steps. Long chains come nowhere near the upper one in practice.
    pub const fn ratings(self) -> RangeInclusive<Rating> {
        let (least, greatest) = self.row().ratings;
        Rating::from_tenths(least)..=Rating::from_tenths(greatest)
    }

    /// Whether it is sound only on a puzzle with exactly one solution.
    pub const fn assumes_uniqueness(self) -> bool {
        matches!(self.row().class, Class::Uniqueness)
    }

    /// Whether only boards with variant rules have it.
    pub const fn is_for_variants(self) -> bool {
        matches!(self.row().boards, Variants)
    }

    /// Whether it is looked for on classic boards of `shape`.
    ///
    /// Singles, intersections, subsets, fish, wings and the players' own techniques work on any
    /// board with room for them. The rest are for 9x9.
    pub fn exists_on(self, shape: Shape) -> bool {
        match self.row().boards {
            FromSide(least) => shape.side() >= least,
            Classic => shape == Shape::CLASSIC,
            Variants => false,
        }
    }

    /// Whether it is looked for in `grid`.
    pub(crate) fn exists_in(self, grid: &CandidateGrid) -> bool {
        match (&self.row().boards, &grid.variant) {
            (FromSide(least), _) => grid.geometry.digits >= *least,
            (Classic, constraints) => {
                constraints.is_none() && grid.geometry.shape == Shape::CLASSIC
            }
            (Variants, constraints) => constraints.as_ref().is_some_and(|it| it.allow(self)),
        }
    }

    /// Whether it is looked for on any variant that has room for it.
    pub(crate) const fn suits_variants(self) -> bool {
        !matches!(self.row().boards, Classic)
    }

    /// Whether only the players' method has it, on a classic board.
    pub(crate) const fn is_the_players_own(self) -> bool {
        matches!(self.row().finder, Players(_))
    }

    /// The technique that does its work, together with a hidden single, if it is only a short cut.
    pub(crate) const fn long_way(self) -> Option<Self> {
        Some(match self {
            Self::LastValue => Self::HiddenSingleLine,
            Self::DirectPointing => Self::Pointing,
            Self::DirectClaiming => Self::Claiming,
            Self::DirectHiddenPair => Self::HiddenPair,
            Self::DirectHiddenTriplet => Self::HiddenTriplet,
            _ => return None,
        })
    }

    /// The name as it is written in a sentence, such as `XY-wing`.
    pub fn title(self) -> String {
        self.message().to_string()
    }

    /// That name, for any [`Language`](crate::Language).
    pub fn message(self) -> Message {
        Message::new(self.row().key)
    }

    /// The more exact names that its steps can have.
    pub const fn patterns(self) -> &'static [Pattern] {
        self.row().patterns
    }

    pub(crate) const fn row(self) -> &'static TechniqueRow {
        &TABLE[self as usize]
    }

    pub(crate) const fn base(self) -> Rating {
        *self.ratings().start()
    }
}

impl Pattern {
    /// The technique whose steps can have this pattern; the scale's, if both methods have one.
    pub const fn technique(self) -> Technique {
        let (mut row, mut at) = (0, 0);
        loop {
            match TABLE[row].patterns {
                patterns if at == patterns.len() => (row, at) = (row + 1, 0),
                patterns if patterns[at] as u8 == self as u8 => return Technique::ALL[row],
                _ => at += 1,
            }
        }
    }

    /// Whether its [`technique`](Self::technique) is looked for on boards of `shape`.
    pub fn exists_on(self, shape: Shape) -> bool {
        self.technique().exists_on(shape)
    }
}

name_set!(Techniques of Technique);
