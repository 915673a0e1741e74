//! A chain of the scale in brief: enough to rate it, apply it and retrace it.

use crate::logic::table::Rating;

/// A candidate (nine times the cell, plus the digit) together with a state, on or off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Node(u16);

impl Node {
    pub const fn on(candidate: usize) -> Self {
        Self(2 * candidate as u16 + 1)
    }

    pub const fn off(candidate: usize) -> Self {
        Self(2 * candidate as u16)
    }

    pub const fn is_on(self) -> bool {
        self.0 & 1 != 0
    }

    pub const fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn candidate(self) -> usize {
        self.index() / 2
    }

    pub const fn cell(self) -> usize {
        self.candidate() / 9
    }

    pub const fn digit(self) -> usize {
        self.candidate() % 9
    }
}

/// Which groups make links.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Links {
    /// Houses only, so that a chain stays on one digit.
    X,
    /// Any group from on to off, but only cells from off to on.
    Y,
    All,
}

impl Links {
    /// Whether the group in the given one of a candidate's seats leads from on to off.
    #[inline]
    pub fn weak(self, seat: usize) -> bool {
        self != Self::X || seat != 0
    }

    /// Whether it leads from off to on, when it has one other member.
    #[inline]
    pub fn strong(self, seat: usize) -> bool {
        self == Self::All || (self == Self::Y) == (seat == 0)
    }
}

/// How consequences are drawn and combined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChainKind {
    /// Cycles and forcing chains: one line of links.
    Linear,
    /// One digit, with each consequence changing the grid for the next.
    Nishio,
    /// A line of links from each member of a group.
    Multiple,
    /// Each consequence changes the grid for the next. The number says what may be used when the
    /// links run out: see [`Self::inner`].
    Dynamic(u8),
}

impl ChainKind {
    /// The rating of its shortest chains. A linear chain's also depends on its [`Form`].
    fn base(self) -> Rating {
        Rating::from_tenths(match self {
            Self::Linear => 65,
            Self::Nishio => 75,
            Self::Multiple => 80,
            Self::Dynamic(level) => 85 + 5 * level.min(4),
        })
    }

    /// Whether intersections, pairs and X-wings are tried when the links run out.
    pub fn uses_patterns(self) -> bool {
        matches!(self, Self::Dynamic(1..))
    }

    /// The chains that are tried, in turn, when the patterns run out too.
    pub fn inner(self) -> impl Iterator<Item = Self> {
        let kinds = match self {
            Self::Dynamic(2) => [Some(Self::Linear), None],
            Self::Dynamic(3) => [Some(Self::Linear), Some(Self::Multiple)],
            Self::Dynamic(level @ 4..) => [Some(Self::Dynamic(level - 4)), None],
            _ => [None, None],
        };
        kinds.into_iter().flatten()
    }
}

/// The argument that a chain makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// The candidate leads to the conclusion whether it is on or off.
    Double { candidate: u16 },
    /// `start` leads to `last`, which turns `closer` off, which turns `start` on again.
    Cycle { links: Links, start: Node, last: Node, closer: Node },
    /// The opposite of the conclusion leads to the conclusion.
    Line { links: Links },
    /// Each member of the group leads to the conclusion.
    Cases { group: u16 },
    /// The opposite of the conclusion leads to some candidate being both on and off.
    Contradiction,
}

/// Enough about a chain to rate it, apply it and retrace it.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Sketch {
    pub kind: ChainKind,
    pub form: Form,
    pub rating: Rating,
    /// The number of nodes, by the scale's count.
    pub complexity: u32,
    /// For a cycle, the first of its victims.
    pub conclusion: Node,
    /// When the scale's own scan would meet it, among chains of its kind.
    discovery: u32,
    /// A cycle's victims, as a range of the list that the search keeps.
    pub victims: (u32, u32),
}

/// Steps hold sketches, and equal steps may come from different searches.
impl PartialEq for Sketch {
    fn eq(&self, other: &Self) -> bool {
        (self.kind, self.form, self.conclusion) == (other.kind, other.form, other.conclusion)
    }
}

/// The greatest complexity for each tenth that length adds to a rating.
pub(crate) const LENGTHS: [u32; 26] = {
    let mut lengths = [u32::MAX; 26];
    let mut tenths = 0;
    while tenths < 25 {
        lengths[tenths] = 2 + ((4 + 2 * (tenths as u32 % 2)) << (tenths / 2));
        tenths += 1;
    }
    lengths
};

impl Form {
    pub fn base(self, kind: ChainKind) -> Rating {
        match self {
            Self::Cycle { links: Links::X | Links::Y, .. } => Rating::from_tenths(65),
            Self::Line { links: Links::X } => Rating::from_tenths(66),
            Self::Cycle { .. } | Self::Line { .. } => Rating::from_tenths(70),
            _ => kind.base(),
        }
    }

    fn precedence(self) -> u8 {
        match self {
            Self::Double { .. } => 0,
            Self::Cycle { links, .. } | Self::Line { links } => 1 + links as u8,
            Self::Cases { group: ..81 } => 4,
            Self::Cases { .. } => 5,
            Self::Contradiction => 6,
        }
    }
}

impl Sketch {
    pub fn new(
        kind: ChainKind,
        form: Form,
        conclusion: Node,
        complexity: u32,
        discovery: u32,
    ) -> Self {
        let rating =
            form.base(kind).plus(LENGTHS.iter().take_while(|&&most| complexity > most).count());
        Self { kind, form, rating, complexity, conclusion, discovery, victims: (0, 0) }
    }

    pub fn placement(&self) -> Option<Node> {
        self.conclusion.is_on().then_some(self.conclusion)
    }

    pub fn is_cycle(&self) -> bool {
        matches!(self.form, Form::Cycle { .. })
    }

    /// Lower is better.
    pub fn merit(&self) -> (Rating, bool, u32, u8, u32) {
        // The scale adds binary fractions, in which these sums fall just short of their tenth.
        let falls_short = self.form == Form::Line { links: Links::X }
            && matches!(self.rating.tenths(), 67 | 69 | 72 | 74 | 77 | 79);
        (self.rating, !falls_short, self.complexity, self.form.precedence(), self.discovery)
    }
}
