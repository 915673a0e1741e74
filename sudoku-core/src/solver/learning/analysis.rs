//! Learning a clause from a dead end.

use std::slice;

use super::clauses::Clauses;
use super::literal::Literal;
use super::model::GroupModel;
use super::trail::{Antecedent, FalseLiteral, LiteralTrail};

/// How far back to look for proof that a literal is redundant. This bounds the recursion.
const MAX_DEPTH: usize = 64;

/// What was concluded from what.
#[derive(Clone, Copy)]
pub(super) struct Implications<'a> {
    pub(super) trail: &'a LiteralTrail,
    pub(super) model: &'a GroupModel,
    pub(super) clauses: &'a Clauses,
}

impl<'a> Implications<'a> {
    /// The false literals behind `reason`, perhaps with the literal that it makes true.
    #[inline(always)]
    fn causes(self, reason: &'a Antecedent) -> &'a [Literal] {
        match reason {
            Antecedent::Assumed => &[],
            Antecedent::Rival(literal) => slice::from_ref(literal),
            Antecedent::LastInGroup(group) => self.model.members(usize::from(*group)),
            Antecedent::Clause(id) => self.clauses.literals(*id),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// Not in the clause, but the cause of one literal that is.
    CauseOfOne,
    /// In the clause, or false whenever the clause is.
    Covered,
    /// Found not to be covered.
    Independent,
}

/// What one dead end teaches.
#[derive(Default)]
pub(super) struct LearntClause {
    /// All false. The first alone is of the latest level, and the second is of the next latest.
    pub(super) clause: Vec<Literal>,
    /// How many levels the clause spans.
    pub(super) glue: usize,
    /// The literals and the reasons that led to the dead end.
    pub(super) culprits: Vec<Literal>,
    pub(super) reasons: Vec<Antecedent>,
}

pub(super) struct ClauseAnalysis {
    lesson: LearntClause,
    /// By variable.
    marks: Box<[Mark]>,
    marked: Vec<Literal>,
    /// How many literals of the clause each level has.
    in_level: Vec<u16>,
}

impl ClauseAnalysis {
    pub(super) fn new(variables: usize) -> Self {
        let marks = vec![Mark::Unseen; variables].into();
        Self { lesson: LearntClause::default(), marks, marked: Vec::new(), in_level: Vec::new() }
    }

    /// The lesson of the latest dead end.
    pub(super) fn lesson(&self) -> &LearntClause {
        &self.lesson
    }

    /// Studies a dead end that came after a guess.
    pub(super) fn study(&mut self, dead_end: FalseLiteral, graph: Implications<'_>) {
        self.trace_back(dead_end, graph);
        self.lesson.culprits.clone_from(&self.marked);
        self.add_shared_causes(graph.trail);
        self.drop_redundant(graph);
        for literal in self.marked.drain(..) {
            self.marks[literal.variable()] = Mark::Unseen;
        }
        let clause = &mut self.lesson.clause;
        if let Some(latest) = (1..clause.len()).max_by_key(|&at| graph.trail.level_of(clause[at])) {
            clause.swap(1, latest);
        }
    }

    /// Replaces literals of the latest level by their causes until one is left: the first unique
    /// implication point.
    fn trace_back(&mut self, dead_end: FalseLiteral, graph: Implications<'_>) {
        let trail = graph.trail;
        self.lesson.reasons.clear();
        self.lesson.clause.clear();
        self.lesson.clause.push(dead_end.literal);
        let mut pending = self.cover(&[dead_end.literal], trail);
        pending += self.cover_causes(dead_end.reason, graph);
        for &literal in trail.literals().iter().rev() {
            if self.marks[literal.variable()] == Mark::Covered {
                if pending == 1 {
                    self.lesson.clause[0] = !literal;
                    return;
                }
                pending += self.cover_causes(trail.reason_for(literal), graph);
                pending -= 1;
            }
        }
    }

    fn cover_causes(&mut self, reason: Antecedent, graph: Implications<'_>) -> usize {
        self.lesson.reasons.push(reason);
        self.cover(graph.causes(&reason), graph.trail)
    }

    /// Adds the new `literals` of earlier levels to the clause, and counts those of the latest.
    #[inline]
    fn cover(&mut self, literals: &[Literal], trail: &LiteralTrail) -> usize {
        let mut of_latest_level = 0;
        for &literal in literals {
            let level = trail.level_of(literal);
            if self.marks[literal.variable()] == Mark::Unseen && level > 0 {
                self.mark(literal, Mark::Covered);
                if level == trail.level() {
                    of_latest_level += 1;
                } else {
                    self.lesson.clause.push(literal);
                }
            }
        }
        of_latest_level
    }

    /// Where one placement ruled out several of the literals, adds it, which makes them redundant.
    fn add_shared_causes(&mut self, trail: &LiteralTrail) {
        for at in 1..self.lesson.clause.len() {
            let Antecedent::Rival(cause) = trail.reason_for(self.lesson.clause[at]) else {
                continue;
            };
            match self.marks[cause.variable()] {
                Mark::Unseen => self.mark(cause, Mark::CauseOfOne),
                Mark::CauseOfOne => {
                    self.marks[cause.variable()] = Mark::Covered;
                    self.lesson.clause.push(cause);
                }
                Mark::Covered | Mark::Independent => {}
            }
        }
    }

    fn drop_redundant(&mut self, graph: Implications<'_>) {
        self.in_level.clear();
        self.in_level.resize(graph.trail.level() + 1, 0);
        let mut clause = std::mem::take(&mut self.lesson.clause);
        for &literal in &clause {
            self.in_level[graph.trail.level_of(literal)] += 1;
        }
        self.lesson.glue = self.in_level.iter().filter(|&&count| count > 0).count();
        clause.retain(|&literal| {
            self.in_level[graph.trail.level_of(literal)] == 1 || !self.follows(literal, 0, graph)
        });
        self.lesson.clause = clause;
    }

    /// Whether every cause of `literal` being false is covered.
    fn follows(&mut self, literal: Literal, depth: usize, graph: Implications<'_>) -> bool {
        let reason = graph.trail.reason_for(literal);
        if reason == Antecedent::Assumed || depth == MAX_DEPTH {
            return false;
        }
        graph.causes(&reason).iter().all(|&cause| {
            let level = graph.trail.level_of(cause);
            match self.marks[cause.variable()] {
                Mark::Covered => true,
                Mark::Independent => false,
                _ if level == 0 || cause == !literal => true,
                _ => {
                    let follows = self.in_level[level] > 0 && self.follows(cause, depth + 1, graph);
                    self.mark(cause, if follows { Mark::Covered } else { Mark::Independent });
                    follows
                }
            }
        })
    }

    fn mark(&mut self, literal: Literal, mark: Mark) {
        self.marks[literal.variable()] = mark;
        self.marked.push(literal);
    }
}
