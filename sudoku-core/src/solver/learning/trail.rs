//! What is assumed and what follows from it, in order.

use std::hint::select_unpredictable;

use super::literal::Literal;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ClauseId(pub(super) u16);

/// Why a literal is true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Antecedent {
    /// It is a guess, the opposite of a guess that has been searched to its end, or a plain fact.
    Assumed,
    /// A rival of its negation is true. This is that rival, negated.
    Rival(Literal),
    /// Every other member of this group is false.
    LastInGroup(u16),
    /// Every other literal of this clause is false.
    Clause(ClauseId),
}

/// A false literal, and a reason why it must be true.
#[derive(Clone, Copy)]
pub(super) struct FalseLiteral {
    pub(super) literal: Literal,
    pub(super) reason: Antecedent,
}

#[derive(Clone, Copy)]
#[repr(align(8))]
struct Origin {
    reason: Antecedent,
    level: u16,
}

/// The true literals, in levels. Each level but level 0 starts with a guess.
pub(super) struct LiteralTrail {
    /// This and `origins` have a spare last entry, which takes the writes that change nothing.
    literals: Box<[Literal]>,
    len: usize,
    level_starts: Vec<usize>,
    /// By literal.
    holds: Box<[bool]>,
    /// By variable, and stale while it is open.
    origins: Box<[Origin]>,
}

impl LiteralTrail {
    pub(super) fn new(variables: usize) -> Self {
        Self {
            literals: vec![Literal::default(); variables + 1].into(),
            len: 0,
            level_starts: Vec::new(),
            holds: vec![false; 2 * variables].into(),
            origins: vec![Origin { reason: Antecedent::Assumed, level: 0 }; variables + 1].into(),
        }
    }

    pub(super) fn literals(&self) -> &[Literal] {
        &self.literals[..self.len]
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn is_complete(&self) -> bool {
        self.len == self.literals.len() - 1
    }

    pub(super) fn is_true(&self, literal: Literal) -> bool {
        self.holds[literal.index()]
    }

    pub(super) fn is_false(&self, literal: Literal) -> bool {
        self.is_true(!literal)
    }

    pub(super) fn level(&self) -> usize {
        self.level_starts.len()
    }

    pub(super) fn level_of(&self, literal: Literal) -> usize {
        self.origins[literal.variable()].level.into()
    }

    pub(super) fn reason_for(&self, literal: Literal) -> Antecedent {
        self.origins[literal.variable()].reason
    }

    pub(super) fn set_reason(&mut self, literal: Literal, reason: Antecedent) {
        self.origins[literal.variable()].reason = reason;
    }

    /// The literals that came before the latest guess.
    pub(super) fn before_last_guess(&self) -> &[Literal] {
        &self.literals[..self.level_starts.last().map_or(0, |&start| start)]
    }

    pub(super) fn last_guess(&self) -> Option<Literal> {
        self.level_starts.last().map(|&start| self.literals[start])
    }

    pub(super) fn guess(&mut self, literal: Literal) {
        self.level_starts.push(self.len);
        self.push(literal, Antecedent::Assumed);
    }

    /// Makes `literal` true, unless it is false.
    #[inline(always)]
    pub(super) fn conclude(
        &mut self,
        literal: Literal,
        reason: Antecedent,
    ) -> Result<(), FalseLiteral> {
        if self.is_false(literal) {
            return Err(FalseLiteral { literal, reason });
        }
        self.push(literal, reason);
        Ok(())
    }

    /// Makes true a literal that is not false. Whether it is news is too erratic to branch on.
    #[inline(always)]
    pub(super) fn push(&mut self, literal: Literal, reason: Antecedent) {
        let is_new = !std::mem::replace(&mut self.holds[literal.index()], true);
        let slot = select_unpredictable(is_new, literal.variable(), self.origins.len() - 1);
        self.origins[slot] = Origin { reason, level: self.level() as u16 };
        self.literals[self.len] = literal;
        self.len += usize::from(is_new);
    }

    /// Drops the levels above `level`, of which there must be some.
    pub(super) fn truncate(&mut self, level: usize) {
        let start = self.level_starts[level];
        for literal in &self.literals[start..self.len] {
            self.holds[literal.index()] = false;
        }
        self.level_starts.truncate(level);
        self.len = start;
    }
}
