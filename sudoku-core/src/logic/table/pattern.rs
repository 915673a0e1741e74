//! The names that players give to steps.

use std::ops::RangeInclusive;

use super::name_set::name_set;
use super::rating::Rating;
use crate::language::Message;
use crate::names::named_enum;

macro_rules! patterns {
    ($(
        $(#[$doc:meta])*
        $variant:ident = $name:literal, $least:literal..=$greatest:literal;
    )+) => {
        named_enum! {
            /// What players call a step, where that is more exact than its
            /// [`Technique`](crate::Technique).
            #[derive(PartialOrd, Ord)]
            pub enum Pattern: "pattern" {
                $($(#[$doc])* $variant = $name,)+
            }
        }

        const TABLE: &[(&str, u8, u8)] = &[$((concat!("pattern-", $name), $least, $greatest)),+];
    };
}

// Variant = name, ratings in tenths.
patterns! {
    /// A unique loop of four cells.
    UniqueRectangle = "unique-rectangle", 45..=48;
    /// A digit has two places in each of two parallel lines, and one end of each lines up.
    Skyscraper = "skyscraper", 66..=66;
    /// A digit has two places in a row and two in a column, and one end of each shares a box.
    TwoStringKite = "two-string-kite", 66..=66;
    /// Any other chain through five cells on one digit.
    TurbotFish = "turbot-fish", 66..=66;
    /// Two cells with the same two candidates, bridged by the two places of one of those.
    WWing = "w-wing", 71..=71;
    /// A chain of four or more cells with the same two candidates.
    RemotePair = "remote-pair", 66..=76;
    /// A longer chain on one digit.
    XChain = "x-chain", 66..=75;
    /// A chain of cells with two candidates each.
    XyChain = "xy-chain", 70..=85;
    /// A cycle on one digit.
    XCycle = "x-cycle", 65..=74;
    /// A cycle of cells with two candidates each.
    XyCycle = "xy-cycle", 65..=76;
    /// A cycle with links of both sorts.
    NiceLoop = "nice-loop", 70..=85;
    /// An X-wing but for some fins, which its victims see.
    FinnedXWing = "finned-x-wing", 66..=66;
    /// A swordfish but for some fins, which its victims see.
    FinnedSwordfish = "finned-swordfish", 70..=70;
    /// A jellyfish but for some fins, which its victims see.
    FinnedJellyfish = "finned-jellyfish", 74..=74;
    /// A finned X-wing in which a base has only one place besides its fins.
    SashimiXWing = "sashimi-x-wing", 67..=67;
    /// A finned swordfish in which a base has only one place besides its fins.
    SashimiSwordfish = "sashimi-swordfish", 71..=71;
    /// A finned jellyfish in which a base has only one place besides its fins.
    SashimiJellyfish = "sashimi-jellyfish", 75..=75;
    /// An X-wing with a box among its houses, finned or not.
    FrankenXWing = "franken-x-wing", 73..=73;
    /// A swordfish with a box among its houses, finned or not.
    FrankenSwordfish = "franken-swordfish", 77..=77;
    /// A jellyfish with a box among its houses, finned or not.
    FrankenJellyfish = "franken-jellyfish", 81..=81;
    /// A rectangle in which only one corner has extra candidates.
    UniqueRectangle1 = "unique-rectangle-1", 45..=45;
    /// A rectangle in which two corners of a side have the same one extra candidate.
    UniqueRectangle2 = "unique-rectangle-2", 45..=45;
    /// A rectangle in which two corners' extra candidates make a naked set with other cells.
    UniqueRectangle3 = "unique-rectangle-3", 46..=48;
    /// A rectangle in which the two corners with extras are the only places for one digit.
    UniqueRectangle4 = "unique-rectangle-4", 45..=45;
    /// A rectangle in which opposite corners have the same one extra candidate.
    UniqueRectangle5 = "unique-rectangle-5", 46..=46;
    /// A rectangle in which one digit makes an X-wing, and opposite corners have extras.
    UniqueRectangle6 = "unique-rectangle-6", 47..=47;
    /// A rectangle in which one digit has no other place in a corner's row and column.
    HiddenRectangle = "hidden-rectangle", 48..=48;
    /// A rectangle with some corners that the player has filled.
    AvoidableRectangle = "avoidable-rectangle", 47..=47;
    /// A digit's places in a box lie on a row and a column, and it has two places in a line.
    EmptyRectangle = "empty-rectangle", 67..=67;
    /// Any other chain on one digit in which a node is a group of cells.
    GroupedXChain = "grouped-x-chain", 68..=80;
    /// One cluster of two colours.
    SimpleColouring = "simple-colouring", 67..=70;
    /// Two clusters of two colours each.
    MultiColouring = "multi-colouring", 69..=73;
    /// A nice loop in which a node is a group of cells.
    GroupedLoop = "grouped-loop", 71..=90;
    /// An ALS-XZ of four cells and four digits.
    WxyzWing = "wxyz-wing", 73..=73;
    /// Two almost locked sets, linked by one digit or two.
    AlsXz = "als-xz", 73..=90;
    /// Three almost locked sets, each linked to the next.
    AlsXyWing = "als-xy-wing", 73..=90;
    /// Four or more almost locked sets, each linked to the next.
    AlsChain = "als-chain", 74..=90;
    /// A loop with both almost locked sets and other links.
    AlsLoop = "als-loop", 73..=90;
}

impl Pattern {
    /// Bounds on the rating of its steps.
    pub const fn ratings(self) -> RangeInclusive<Rating> {
        let (_, least, greatest) = TABLE[self as usize];
        Rating::from_tenths(least)..=Rating::from_tenths(greatest)
    }

    /// The name as it is written in a sentence, such as `two-string kite`.
    pub fn title(self) -> String {
        self.message().to_string()
    }

    /// That name, for any [`Language`](crate::Language).
    pub fn message(self) -> Message {
        Message::new(TABLE[self as usize].0)
    }
}

name_set!(Patterns of Pattern);
