//! What holds, or may not hold, between two digits.

use std::mem::discriminant;

/// How two digits are related.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Relation {
    /// They differ by this much. A white dot is 1.
    Difference(u8),
    /// One is this many times the other. A black dot is 2.
    Ratio(u8),
    /// They add up to this. X is 10 and V is 5.
    Sum(u8),
}

/// The dots that exempt their cells from a [`Rule::Negative`](crate::Rule::Negative).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Lifting {
    /// None does.
    Nothing,
    /// Those with the same kind of relation, whatever their number.
    SameKind,
    /// Differences and ratios alike.
    Kropki,
}

impl Relation {
    pub(crate) fn holds(self, a: u8, b: u8) -> bool {
        match self {
            Self::Difference(gap) => a.abs_diff(b) == gap,
            Self::Ratio(ratio) => a.min(b).checked_mul(ratio) == Some(a.max(b)),
            Self::Sum(total) => a + b == total,
        }
    }
}

impl Lifting {
    /// Whether a `dot` exempts its cells from the rule that bars `barred`.
    pub(crate) fn exempts(self, dot: Relation, barred: Relation) -> bool {
        match self {
            Self::Nothing => false,
            Self::SameKind => discriminant(&dot) == discriminant(&barred),
            Self::Kropki => matches!(dot, Relation::Difference(_) | Relation::Ratio(_)),
        }
    }
}
