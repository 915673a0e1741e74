//! The rules as plain data, and the table of their definitions.

use std::sync::Arc;

use super::definition::Definition;
use super::kinds::lines::LineKind;
use super::kinds::marks::{self, CellKind};
use super::kinds::outside::{self, Direction, Edge, OutsideKind};
use super::kinds::sets::{self, GroupKind, SetKind};
use super::kinds::{board, cages, dots, general};
use super::own::{Automaton, Span, Table};
use super::relation::{Lifting, Relation};
use super::set::Rules;
use crate::board::{Cell, Digit, DigitSet, Shape};

/// One rule beyond those of classic Sudoku, for [`Board::with_rules`](crate::Board::with_rules).
///
/// *Adjacent* cells share a side. Digits may repeat within a rule unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// The boxes are not houses.
    NoBoxes,
    /// Regions of distinct digits replace the boxes.
    Jigsaw {
        /// For each cell in reading order, the number of its region, or 0 if it is in none.
        regions: Vec<u8>,
    },
    /// The diagonal from the top left corner is a house.
    FallingDiagonal,
    /// The diagonal from the bottom left corner is a house.
    RisingDiagonal,
    /// Box-sized windows, one cell apart and one cell in from the top and the left, are houses.
    Windoku,
    /// The cells at one place in every box are a house.
    DisjointGroups,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells a king's move apart differ.
    AntiKing,
    /// No two adjacent cells are in this relation.
    Negative {
        /// What is barred.
        relation: Relation,
        /// Which dots exempt their two cells.
        lifted_by: Lifting,
    },
    /// Distinct digits. With a cell for every digit, it is a house.
    ExtraRegion {
        /// Its cells.
        cells: Vec<Cell>,
    },
    /// A killer cage: distinct digits.
    Cage {
        /// What they add up to, if that is given.
        total: Option<u16>,
        /// Its cells. One that is listed twice counts twice in the total.
        cells: Vec<Cell>,
    },
    /// Digits with a total.
    Sum {
        /// What they add up to.
        total: u16,
        /// The cells. One that is listed twice counts twice.
        cells: Vec<Cell>,
    },
    /// The shaft adds up to the bulb. Each shaft of a bulb is a rule of its own.
    Arrow {
        /// A circle, or the cells of a pill, which are read in this order as a decimal number.
        bulb: Vec<Cell>,
        /// The cells from the one after the bulb to the tip.
        shaft: Vec<Cell>,
    },
    /// A line through cells.
    Line {
        /// What it asks of them.
        kind: LineKind,
        /// The cells in order. A loop ends with its first cell again.
        cells: Vec<Cell>,
    },
    /// A Kropki dot, an X or a V.
    Dot {
        /// What holds between the two digits.
        relation: Relation,
        /// Two adjacent cells.
        cells: [Cell; 2],
    },
    /// An inequality sign.
    GreaterThan {
        /// The cell with the higher digit.
        high: Cell,
        /// An adjacent cell.
        low: Cell,
    },
    /// Two lists of cells hold the same digits in the same order.
    Clone {
        /// One list.
        cells: Vec<Cell>,
        /// The other, of the same length.
        copy: Vec<Cell>,
    },
    /// The four cells around a corner hold each listed digit, at least as often as it is listed.
    Quadruple {
        /// The top left of the four.
        top_left: Cell,
        /// One to four digits.
        digits: Vec<Digit>,
    },
    /// Cells that carry one mark.
    Cells {
        /// What it asks of each.
        kind: CellKind,
        /// The marked cells.
        cells: Vec<Cell>,
    },
    /// Candidates that are given.
    OneOf {
        /// The cell.
        cell: Cell,
        /// The digits that it may hold.
        digits: DigitSet,
    },
    /// A diagonal has a total.
    LittleKiller {
        /// What it adds up to.
        total: u16,
        /// The cell at the edge of the board where it starts.
        first: Cell,
        /// The way that it runs from there, to the far edge.
        direction: Direction,
    },
    /// A clue outside a row or column.
    Outside {
        /// What it tells.
        kind: OutsideKind,
        /// The clue.
        value: u16,
        /// The edge where it stands, and from which the cells are read.
        edge: Edge,
        /// The row or column, counted from 0.
        index: u8,
    },
    /// No digit comes again as many steps away as it says, each step being to an adjacent cell.
    AntiTaxicab,
    /// Every 2x2 square has a low, a middle and a high digit.
    GlobalEntropy,
    /// Every 2x2 square has a digit of each remainder by 3.
    GlobalMod,
    /// Every 5 has a 1 just above it or a 9 just below it.
    DutchFlatmates,
    /// Some cells, whose order does not matter.
    Set {
        /// What it asks of them.
        kind: SetKind,
        /// The cells, each once. One that counts the others comes first.
        cells: Vec<Cell>,
    },
    /// Groups of cells that are alike in some way.
    Groups {
        /// What they have in common.
        kind: GroupKind,
        /// Two or more groups. A cell that is listed twice counts twice.
        groups: Vec<Vec<Cell>>,
    },
    /// The digits are one of some tuples. [`predicate`](Self::predicate) makes one from a closure.
    Table {
        /// The tuples.
        table: Table,
        /// Which cells make a tuple.
        span: Span,
        /// The cells in order.
        cells: Vec<Cell>,
    },
    /// The digits match a pattern. [`stepping`](Self::stepping) makes one from a closure.
    Pattern {
        /// What reads the digits.
        automaton: Automaton,
        /// The cells in order.
        cells: Vec<Cell>,
    },
    /// All the rules of at least one alternative hold.
    AnyOf {
        /// None of their rules may be of the whole board.
        alternatives: Vec<Rules>,
    },
    /// A rule with words of its own, from [`named`](Self::named).
    Own {
        /// What hints call it, in up to 60 characters.
        name: Arc<str>,
        /// What it asks, in up to 500. If this is empty, the rule is spelt out.
        sentence: Arc<str>,
        /// Any rule that is not of the whole board.
        rule: Box<Rule>,
    },
    /// Several grids overlap. A board has it by its [shape](Shape::with_grids). The other rules of
    /// the whole board then hold in each grid.
    Grids {
        /// The top left cell of each.
        corners: Vec<Cell>,
    },
}

impl Rule {
    /// Adjacent cells never differ by 1.
    pub const NON_CONSECUTIVE: Self =
        Self::Negative { relation: Relation::Difference(1), lifted_by: Lifting::Nothing };

    /// The rules whose text is just a name.
    pub(super) const PLAIN: &[Self] = &[
        Self::NoBoxes,
        Self::FallingDiagonal,
        Self::RisingDiagonal,
        Self::Windoku,
        Self::DisjointGroups,
        Self::AntiKnight,
        Self::AntiKing,
        Self::NON_CONSECUTIVE,
        Self::AntiTaxicab,
        Self::GlobalEntropy,
        Self::GlobalMod,
        Self::DutchFlatmates,
    ];

    /// Only the limits of an outside clue depend on `shape`.
    pub(crate) fn definition(&self, shape: Shape) -> Definition<'_> {
        match self {
            Self::NoBoxes => board::no_boxes(),
            Self::Jigsaw { regions } => board::jigsaw(regions),
            Self::FallingDiagonal => board::diagonal("falling-diagonal"),
            Self::RisingDiagonal => board::diagonal("rising-diagonal"),
            Self::Windoku => board::windoku(),
            Self::DisjointGroups => board::disjoint_groups(),
            Self::AntiKnight => board::anti_knight(),
            Self::AntiKing => board::anti_king(),
            Self::Negative { relation, lifted_by } => dots::negative(*relation, *lifted_by),
            Self::ExtraRegion { cells } => cages::extra_region(cells),
            Self::Cage { total, cells } => cages::cage(*total, cells),
            Self::Sum { total, cells } => cages::sum(*total, cells),
            Self::Arrow { bulb, shaft } => cages::arrow(bulb, shaft),
            Self::Line { kind, cells } => kind.definition(cells),
            Self::Dot { relation, cells } => dots::dot(*relation, *cells),
            Self::GreaterThan { high, low } => dots::greater_than(*high, *low),
            Self::Clone { cells, copy } => cages::clone(cells, copy),
            Self::Quadruple { top_left, digits } => cages::quadruple(*top_left, digits),
            Self::Cells { kind, .. } => marks::mark(*kind),
            Self::OneOf { digits, .. } => cages::one_of(*digits),
            &Self::LittleKiller { total, first, direction } => {
                outside::little_killer(total, first, direction)
            }
            &Self::Outside { kind, value, index, .. } => outside::clue(kind, value, index, shape),
            Self::AntiTaxicab => board::anti_taxicab(),
            Self::GlobalEntropy => board::global_entropy(),
            Self::GlobalMod => board::global_mod(),
            Self::DutchFlatmates => board::dutch_flatmates(),
            Self::Set { kind, cells } => sets::set(kind, cells),
            Self::Groups { kind, groups } => sets::groups(*kind, groups),
            Self::Table { table, span, cells } => general::table(table, *span, cells),
            Self::Pattern { automaton, cells } => general::pattern(automaton, cells),
            Self::AnyOf { alternatives } => general::any_of(alternatives),
            Self::Own { name, sentence, rule } => general::own(name, sentence, rule),
            Self::Grids { corners } => board::grids(corners),
        }
    }

    /// The kebab-case name with which its text starts.
    pub fn name(&self) -> &'static str {
        self.definition(Shape::CLASSIC).name
    }

    /// Whether it asks the same thing in many places, so that each place that breaks it is reported.
    pub(crate) fn applies_in_many_places(&self) -> bool {
        self.is_of_the_board() || matches!(self.unnamed(), Self::Cells { .. } | Self::Clone { .. })
    }

    pub(crate) fn is_of_the_board(&self) -> bool {
        matches!(self, Self::Jigsaw { .. } | Self::Negative { .. } | Self::Grids { .. })
            || Self::PLAIN.contains(self)
    }

    /// Whether it still holds when the digits are renamed.
    pub(crate) fn ignores_values(&self) -> bool {
        use Rule::*;
        matches!(self, NoBoxes | Jigsaw { .. } | FallingDiagonal | RisingDiagonal | Windoku)
            || matches!(self, DisjointGroups | AntiKnight | AntiKing | ExtraRegion { .. })
            || matches!(self, Grids { .. } | Cage { total: None, .. } | Clone { .. })
            || matches!(self, Line { kind: LineKind::Palindrome, .. })
    }

    /// Whether it still holds when the digits are put in the opposite order.
    pub(crate) fn is_reversible(&self) -> bool {
        use LineKind::*;
        match self {
            Self::Dot { relation, .. } | Self::Negative { relation, .. } => {
                matches!(relation, Relation::Difference(_))
            }
            Self::Line { kind: Whisper(_) | Renban | Nabner | Between | Lockout(_), .. } => true,
            _ => self.ignores_values(),
        }
    }

    /// Whether it is one of those from which a setter builds a rule.
    pub(crate) fn is_general(&self) -> bool {
        matches!(
            self,
            Self::Table { .. } | Self::Pattern { .. } | Self::AnyOf { .. } | Self::Own { .. }
        )
    }

    /// The rule itself, or that to which it gives a name.
    pub(crate) fn unnamed(&self) -> &Self {
        if let Self::Own { rule, .. } = self { rule.unnamed() } else { self }
    }

    /// The name and the sentence of a rule of one's own.
    pub(crate) fn words(&self) -> Option<[&str; 2]> {
        if let Self::Own { name, sentence, .. } = self { Some([name, sentence]) } else { None }
    }

    /// The rules that stand just within it.
    pub(crate) fn inner(&self) -> impl Iterator<Item = &Self> {
        let (alternatives, named) = match self {
            Self::AnyOf { alternatives } => (&alternatives[..], None),
            Self::Own { rule, .. } => (&[][..], Some(&**rule)),
            _ => (&[][..], None),
        };
        alternatives.iter().flatten().chain(named)
    }

    /// The rule itself, or else the first within it that has none within.
    pub(crate) fn innermost(&self) -> &Self {
        self.inner().next().map_or(self, Self::innermost)
    }

    pub(crate) fn replaces_boxes(&self) -> bool {
        matches!(self, Self::NoBoxes | Self::Jigsaw { .. })
    }
}
