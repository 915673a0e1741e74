//! The variants that can be asked for, and the table of what the generator knows of each.

use crate::board::{CellKind, LineKind, Placing, Relation, Rule, Shape};
use crate::generator::Symmetry;
use crate::logic::{Difficulty, Technique};
use crate::names::named_enum;

named_enum! {
    /// A kind of variant for [`Generator::rules`](crate::Generator::rules). They combine.
    #[derive(PartialOrd, Ord)]
    pub enum Variant: "variant" {
        /// Both diagonals are houses.
        Diagonal = "diagonal",
        /// [`Rule::Windoku`].
        Windoku = "windoku",
        /// [`Rule::DisjointGroups`].
        DisjointGroups = "disjoint-groups",
        /// [`Rule::AntiKnight`].
        AntiKnight = "anti-knight",
        /// [`Rule::AntiKing`].
        AntiKing = "anti-king",
        /// [`Rule::NON_CONSECUTIVE`].
        NonConsecutive = "non-consecutive",
        /// Connected cages, mostly of two to five cells, cover the board. There are no givens.
        Killer = "killer",
        /// Compact regions replace the boxes.
        Jigsaw = "jigsaw",
        /// Thermometers.
        Thermo = "thermo",
        /// Arrows.
        Arrow = "arrow",
        /// White and black dots: all of them up to medium, and fewer at each harder level.
        Kropki = "kropki",
        /// X and V marks: all of them up to medium, and fewer at each harder level.
        Xv = "xv",
        /// Sandwich clues for the rows and columns, and fewer at the harder levels.
        Sandwich = "sandwich",
        /// Some cells are marked odd or even.
        OddEven = "odd-even",
        /// Signs between adjacent cells of one box, and fewer at the harder levels.
        GreaterThan = "greater-than",
        /// [`Shape::SAMURAI`](crate::Shape::SAMURAI).
        Samurai = "samurai",
        /// [`Shape::BUTTERFLY`](crate::Shape::BUTTERFLY).
        Butterfly = "butterfly",
        /// [`Shape::SOHEI`](crate::Shape::SOHEI).
        Sohei = "sohei",
        /// [`Shape::WINDMILL`](crate::Shape::WINDMILL).
        Windmill = "windmill",
        /// [`Shape::TWIN`](crate::Shape::TWIN).
        Twin = "twin",
        /// Whisper lines, whose neighbours differ by at least half the side.
        Whisper = "whisper",
        /// Renban lines.
        Renban = "renban",
        /// Palindrome lines.
        Palindrome = "palindrome",
        /// Between lines.
        Between = "between",
        /// Totals of diagonals.
        LittleKiller = "little-killer",
        /// Skyscraper clues on all four sides, and fewer at the harder levels.
        Skyscraper = "skyscraper",
        /// White dots alone, as for [`Kropki`](Self::Kropki).
        Consecutive = "consecutive",
        /// [`Rule::NoBoxes`]: a Latin square.
        NoBoxes = "no-boxes",
    }
}

/// Where the rules of a variant come from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    /// They are the same in every puzzle. Overlapping grids come with the board, and list none.
    Fixed(&'static [Rule]),
    Regions,
    Cages,
    /// Laid out first, with a grid found to suit them.
    Lines,
    /// Read off a solved grid. Harder levels drop some.
    Marks,
}

struct Facts {
    source: Source,
    /// The givens of an easy puzzle, in hundredths of a classic one's. The rules carry the rest.
    givens: usize,
    /// The least side at which it is made medium, hard, expert and extreme. On a smaller board, the
    /// default budget often finds none.
    smallest: [usize; 4],
}

/// [`Facts::smallest`] for classic puzzles. An 8x8 has room for a quad, but hardly ever needs one.
const SMALLEST_CLASSIC: [usize; 4] = [6, 6, 9, 9];

/// Whether a mix of `variants` is made at `level` on a board of this `side`: if any one of them is.
pub(in crate::generator) fn is_offered(
    variants: &[Variant],
    level: Difficulty,
    side: usize,
) -> bool {
    let Some(column) = (level as usize).checked_sub(1) else { return true };
    let sides = variants.iter().map(|it| it.facts().smallest[column]);
    side >= sides.min().unwrap_or(SMALLEST_CLASSIC[column])
}

impl Variant {
    #[rustfmt::skip]
    const fn facts(self) -> Facts {
        use Source::*;
        const DIAGONALS: &[Rule] = &[Rule::FallingDiagonal, Rule::RisingDiagonal];
        const APART: &[Rule] = &[Rule::NON_CONSECUTIVE];
        let (source, givens, smallest) = match self {
            Self::Diagonal =>       (Fixed(DIAGONALS),               80, [6, 6, 6, 8]),
            Self::Windoku =>        (Fixed(&[Rule::Windoku]),        80, [6, 6, 6, 8]),
            Self::DisjointGroups => (Fixed(&[Rule::DisjointGroups]), 80, [6, 6, 6, 8]),
            Self::AntiKnight =>     (Fixed(&[Rule::AntiKnight]),     80, [6, 6, 8, 8]),
            Self::AntiKing =>       (Fixed(&[Rule::AntiKing]),       80, [6, 6, 6, 8]),
            Self::NonConsecutive => (Fixed(APART),                   35, [6, 6, 6, 8]),
            Self::NoBoxes =>        (Fixed(&[Rule::NoBoxes]),       115, [6, 6, 6, 8]),
            Self::Killer =>         (Cages,                           0, [4, 6, 6, 8]),
            Self::Jigsaw =>         (Regions,                        80, [5, 5, 5, 8]),
            Self::Thermo =>         (Lines,                          35, [4, 6, 6, 8]),
            Self::Arrow =>          (Lines,                          35, [4, 6, 6, 6]),
            Self::Whisper =>        (Lines,                          55, [4, 4, 4, 6]),
            Self::Renban =>         (Lines,                          55, [4, 6, 6, 8]),
            Self::Palindrome =>     (Lines,                          75, [6, 6, 6, 8]),
            Self::Between =>        (Lines,                          65, [4, 4, 4, 6]),
            Self::Kropki =>         (Marks,                          15, [4, 4, 4, 8]),
            Self::Consecutive =>    (Marks,                          25, [6, 6, 6, 6]),
            Self::Xv =>             (Marks,                          35, [6, 6, 6, 8]),
            Self::GreaterThan =>    (Marks,                          15, [6, 6, 6, 8]),
            Self::OddEven =>        (Marks,                          65, [6, 6, 6, 8]),
            Self::Sandwich =>       (Marks,                          35, [6, 6, 6, 8]),
            Self::Skyscraper =>     (Marks,                          45, [6, 6, 6, 8]),
            Self::LittleKiller =>   (Marks,                          60, [4, 4, 4, 6]),
            Self::Samurai | Self::Butterfly | Self::Sohei | Self::Windmill | Self::Twin =>
                                    (Fixed(&[]),                    100, [9, 9, 9, 9]),
        };
        Facts { source, givens, smallest }
    }

    /// The variant that has such rules on a board of `shape`, if one does.
    pub(crate) fn of(rule: &Rule, shape: Shape) -> Option<Self> {
        use Relation::{Difference, Ratio, Sum};
        Some(match *rule {
            _ if *rule == Rule::NON_CONSECUTIVE => Self::NonConsecutive,
            Rule::FallingDiagonal | Rule::RisingDiagonal => Self::Diagonal,
            Rule::Cage { total: Some(_), .. } => Self::Killer,
            Rule::Dot { relation, .. } | Rule::Negative { relation, .. } => match relation {
                Difference(1) => Self::Consecutive,
                Ratio(2) => Self::Kropki,
                Sum(5 | 10) => Self::Xv,
                _ => return None,
            },
            Rule::Cells { kind: CellKind::Odd | CellKind::Even, .. } => Self::OddEven,
            Rule::Line { kind: ref kind @ LineKind::Whisper(_), .. } if *kind != whisper(shape) => {
                return None;
            }
            _ => rule.name().parse().ok()?,
        })
    }

    /// Where its grids lie, if it has several.
    pub(crate) fn placing(self) -> Option<Placing> {
        Placing::named(self.name())
    }

    pub(super) const fn source(self) -> Source {
        self.facts().source
    }

    /// Its rules that are the same in every puzzle.
    pub(in crate::generator) const fn fixed_rules(self) -> &'static [Rule] {
        if let Source::Fixed(rules) = self.source() { rules } else { &[] }
    }

    /// The givens of an easy puzzle, in hundredths of a classic one's.
    pub(in crate::generator) const fn share_of_givens(self) -> usize {
        self.facts().givens
    }

    /// Whether its layout can be made with `symmetry`.
    pub(in crate::generator) fn can_have(self, symmetry: Symmetry, shape: Shape) -> bool {
        let transposes = symmetry.turns().iter().any(|turn| turn.transposes());
        // Regions start as the boxes, which must have the symmetry themselves.
        self != Self::Jigsaw || !transposes || shape.box_rows() == shape.box_columns()
    }

    /// Whether swapping two digits all over a solution can break its rules.
    pub(in crate::generator) fn tells_digits_apart(self) -> bool {
        match self.source() {
            Source::Fixed(rules) => !rules.iter().all(Rule::ignores_values),
            source => source != Source::Regions && self != Self::Palindrome,
        }
    }

    /// Whether a solve path of such a puzzle can have `technique`.
    pub(in crate::generator) fn uses(self, technique: Technique) -> bool {
        match technique {
            Technique::Leftovers => self == Self::Jigsaw,
            Technique::HighAndLow => self == Self::Whisper,
            Technique::RuleLimit if self == Self::Palindrome => true,
            Technique::RuleLimit => self.tells_digits_apart() && self != Self::Killer,
            Technique::RuleChain | Technique::LastValue => true,
            // A rule could tell the two solutions apart, or a player keeps pencil marks anyway.
            _ if technique.assumes_uniqueness() || technique.long_way().is_some() => {
                technique.suits_variants() && !self.tells_digits_apart() && self != Self::AntiKnight
            }
            _ if technique.is_for_variants() => self == Self::Killer,
            _ => technique.suits_variants(),
        }
    }
}

/// German whispers on 9x9, and their like at other sizes.
pub(super) fn whisper(shape: Shape) -> LineKind {
    LineKind::Whisper(shape.side().div_ceil(2) as u8)
}
