//! The variants that can be asked for.

use crate::board::{CellKind, Placing, Relation, Rule};
use crate::logic::Technique;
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
        /// Thermometers that do not cross.
        Thermo = "thermo",
        /// Arrows that do not cross.
        Arrow = "arrow",
        /// Every white and black dot is given.
        Kropki = "kropki",
        /// Every X and V is given.
        Xv = "xv",
        /// Every row and column has a sandwich clue.
        Sandwich = "sandwich",
        /// Some cells are marked odd or even.
        OddEven = "odd-even",
        /// Adjacent cells of one box have a sign between them.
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
    }
}

impl Variant {
    /// The variant that has such rules, if one does.
    pub(crate) fn of(rule: &Rule) -> Option<Self> {
        use Relation::{Difference, Ratio, Sum};
        Some(match *rule {
            _ if *rule == Rule::NON_CONSECUTIVE => Self::NonConsecutive,
            Rule::FallingDiagonal | Rule::RisingDiagonal => Self::Diagonal,
            Rule::Cage { total: Some(_), .. } => Self::Killer,
            Rule::Dot { relation, .. } | Rule::Negative { relation, .. } => match relation {
                Difference(1) | Ratio(2) => Self::Kropki,
                Sum(5 | 10) => Self::Xv,
                _ => return None,
            },
            Rule::Cells { kind: CellKind::Odd | CellKind::Even, .. } => Self::OddEven,
            _ => rule.name().parse().ok()?,
        })
    }

    /// Where its grids lie, if it has several.
    pub(crate) fn placing(self) -> Option<Placing> {
        Placing::named(self.name())
    }

    /// Its rules that are the same in every puzzle.
    pub(in crate::generator) const fn fixed_rules(self) -> &'static [Rule] {
        match self {
            Self::Diagonal => &[Rule::FallingDiagonal, Rule::RisingDiagonal],
            Self::Windoku => &[Rule::Windoku],
            Self::DisjointGroups => &[Rule::DisjointGroups],
            Self::AntiKnight => &[Rule::AntiKnight],
            Self::AntiKing => &[Rule::AntiKing],
            Self::NonConsecutive => const { &[Rule::NON_CONSECUTIVE] },
            _ => &[],
        }
    }

    /// The givens of an easy puzzle, in hundredths of a classic one's. The rules carry the rest.
    pub(in crate::generator) const fn share_of_givens(self) -> usize {
        match self {
            Self::Killer => 0,
            Self::Kropki | Self::GreaterThan => 15,
            Self::Thermo | Self::Arrow | Self::Xv | Self::Sandwich | Self::NonConsecutive => 35,
            Self::OddEven => 65,
            Self::Samurai | Self::Butterfly | Self::Sohei | Self::Windmill | Self::Twin => 100,
            _ => 80,
        }
    }

    /// Whether swapping two digits all over a solution can break its rules.
    pub(in crate::generator) fn tells_digits_apart(self) -> bool {
        self >= Self::NonConsecutive && self != Self::Jigsaw && self.placing().is_none()
    }

    /// Whether a solve path of such a puzzle can have `technique`.
    pub(in crate::generator) fn uses(self, technique: Technique) -> bool {
        match technique {
            Technique::Leftovers => self == Self::Jigsaw,
            Technique::RuleLimit => self.tells_digits_apart() && self != Self::Killer,
            Technique::RuleChain => true,
            Technique::LastValue => true,
            // A rule could tell the two solutions apart, or a player keeps pencil marks anyway.
            _ if technique.assumes_uniqueness() || technique.long_way().is_some() => {
                technique.suits_variants() && !self.tells_digits_apart() && self != Self::AntiKnight
            }
            _ if technique.is_for_variants() => self == Self::Killer,
            _ => technique.suits_variants(),
        }
    }
}
