//! The learned clauses, each watched at its first two literals.

use std::mem;

use super::literal::Literal;
use super::trail::{Antecedent, ClauseId, FalseLiteral, LiteralTrail};

/// Few clauses are kept, since each slows propagation.
const FIRST_CAPACITY: usize = 2000;
const CAPACITY_STEP: usize = 100;
/// This bounds memory. It also leaves room in a `ClauseId` for a reason for every variable.
const LAST_CAPACITY: usize = 20_000;
/// Clauses with this little glue are the last to be forgotten.
const LASTING_GLUE: u16 = 3;

#[derive(Clone, Copy)]
struct Clause {
    start: u32,
    len: u16,
    /// How many levels it spanned when it was learned. Few is a sign of a useful clause.
    glue: u16,
    /// When it last took part in a dead end.
    last_used: u64,
}

#[derive(Clone, Copy)]
struct ClauseWatch {
    clause: ClauseId,
    /// Another of its literals. While that is true the clause need not be read.
    blocker: Literal,
}

#[derive(Default)]
pub(super) struct Clauses {
    clauses: Vec<Clause>,
    literals: Vec<Literal>,
    /// By literal. Empty until the first clause, which an easy board never needs.
    watches: Vec<Vec<ClauseWatch>>,
    learned: u64,
    growth: usize,
}

impl Clauses {
    pub(super) fn literals(&self, id: ClauseId) -> &[Literal] {
        let Clause { start, len, .. } = self.clauses[usize::from(id.0)];
        &self.literals[start as usize..][..len.into()]
    }

    pub(super) fn note_use(&mut self, id: ClauseId) {
        self.clauses[usize::from(id.0)].last_used = self.learned;
    }

    /// Adds a clause of two literals or more.
    pub(super) fn add(&mut self, literals: &[Literal], glue: usize, variables: usize) -> ClauseId {
        self.watches.resize_with(2 * variables, Vec::new);
        self.learned += 1;
        let (len, glue) = (literals.len() as u16, glue as u16);
        self.store(Clause { start: 0, len, glue, last_used: self.learned }, literals)
    }

    fn store(&mut self, clause: Clause, literals: &[Literal]) -> ClauseId {
        let id = ClauseId(self.clauses.len() as u16);
        self.clauses.push(Clause { start: self.literals.len() as u32, ..clause });
        self.literals.extend(literals);
        self.watches[literals[0].index()].push(ClauseWatch { clause: id, blocker: literals[1] });
        self.watches[literals[1].index()].push(ClauseWatch { clause: id, blocker: literals[0] });
        id
    }

    /// Adds to `trail` what the clauses conclude from `lost` being false.
    #[inline]
    pub(super) fn propagate(
        &mut self,
        lost: Literal,
        trail: &mut LiteralTrail,
        work: &mut u64,
    ) -> Result<(), FalseLiteral> {
        let Some(list) = self.watches.get_mut(lost.index()).filter(|list| !list.is_empty()) else {
            return Ok(());
        };
        let mut list = mem::take(list);
        *work += list.len() as u64;
        let mut outcome = Ok(());
        list.retain_mut(|watch| {
            if trail.is_true(watch.blocker) || outcome.is_err() {
                return true;
            }
            let Clause { start, len, .. } = self.clauses[usize::from(watch.clause.0)];
            let [first, second, rest @ ..] = &mut self.literals[start as usize..][..len.into()]
            else {
                return true;
            };
            let other = if *first == lost { *second } else { *first };
            watch.blocker = other;
            if trail.is_true(other) {
                return true;
            }
            *first = other;
            if let Some(spare) = rest.iter_mut().find(|literal| !trail.is_false(**literal)) {
                *second = mem::replace(spare, lost);
                self.watches[second.index()].push(*watch);
                return false;
            }
            *second = lost;
            let reason = Antecedent::Clause(watch.clause);
            if trail.is_false(other) {
                outcome = Err(FalseLiteral { literal: other, reason });
            } else {
                trail.push(other, reason);
            }
            true
        });
        self.watches[lost.index()] = list;
        outcome
    }

    /// When there are too many, forgets the less useful half, but none that is a reason on `trail`.
    pub(super) fn thin_out(&mut self, trail: &mut LiteralTrail) {
        if self.clauses.len() < (FIRST_CAPACITY + self.growth).min(LAST_CAPACITY) {
            return;
        }
        self.growth += CAPACITY_STEP;
        let worth = |clause: &Clause| (clause.glue <= LASTING_GLUE, clause.last_used);
        let mut worths: Vec<_> = self.clauses.iter().map(worth).collect();
        let median = *worths.select_nth_unstable(self.clauses.len() / 2).1;

        let (clauses, literals) = (mem::take(&mut self.clauses), mem::take(&mut self.literals));
        self.watches.iter_mut().for_each(Vec::clear);
        for (old_id, clause) in (0..).map(ClauseId).zip(clauses) {
            let literals = &literals[clause.start as usize..][..clause.len.into()];
            let first = literals[0];
            if trail.is_true(first) && trail.reason_for(first) == Antecedent::Clause(old_id) {
                trail.set_reason(first, Antecedent::Clause(self.store(clause, literals)));
            } else if worth(&clause) > median {
                self.store(clause, literals);
            }
        }
    }
}
