//! Finding where a player has gone wrong.

use std::borrow::Cow;
use std::fmt;

use super::ending::Uniqueness;
use super::settings::Logic;
use crate::board::{Board, Cell, Digit, DigitSet, Position};
use crate::language::{Message, message};
use crate::names::named_enum;
use crate::solver::{Search, SolveError, check_rules};

named_enum! {
    /// The kinds of [`Mistake`].
    #[derive(PartialOrd, Ord)]
    pub enum MistakeKind: "kind of mistake" {
        /// An entry breaks no rule, but is not in the solution.
        WrongEntry = "wrong-entry",
        /// A cell's pencil marks leave out the right digit.
        MissingCandidate = "missing-candidate",
    }
}

/// Something that a player has to undo. Its text does not give the right digit away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// What is wrong.
    pub kind: MistakeKind,
    /// Where.
    pub cell: Cell,
    /// The wrong entry, or the digit that the marks have lost.
    pub digit: Digit,
}

impl Mistake {
    /// What it says, for any [`Language`](crate::Language).
    pub fn message(&self) -> Message {
        match self.kind {
            MistakeKind::WrongEntry => message!("mistake-wrong-entry", cell = self.cell),
            MistakeKind::MissingCandidate => {
                message!("mistake-missing-candidate", cell = self.cell)
            }
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// What the solver makes of a position.
pub(crate) struct Review {
    pub mistakes: Vec<Mistake>,
    pub uniqueness: Uniqueness,
    /// If there is no mistake, one that agrees with all that the player has done.
    pub solution: Option<Board>,
    /// Set if the solver gave up before it could tell whether there is a mistake.
    pub doubt: Option<SolveError>,
}

impl Logic {
    /// The wrong entries, then the cells whose marks have lost the right digit, in reading order.
    ///
    /// If the givens have several solutions, an entry or mark is wrong when no solution agrees
    /// with it and with the right ones before it. If the givens are not known, no filled cell can
    /// be blamed, and marks only when the filled cells have just one solution.
    ///
    /// # Errors
    /// If filled cells conflict, there is no solution and nothing to blame, or the solver gives up.
    pub fn mistakes(&self, position: &Position) -> Result<Vec<Mistake>, SolveError> {
        let review = self.for_one_puzzle().review(&self.trusted(position))?;
        review.doubt.map_or(Ok(review.mistakes), Err)
    }

    /// `position` without its pencil marks, if they are partial.
    pub(crate) fn trusted<'a>(&self, position: &'a Position) -> Cow<'a, Position> {
        let mut position = Cow::Borrowed(position);
        for cell in position.shape().cells().filter(|_| self.partial_marks) {
            position.to_mut().set_marks(cell, None).unwrap_or(());
        }
        position
    }

    pub(crate) fn review(&self, position: &Position) -> Result<Review, SolveError> {
        check_rules(position.board())?;
        let mut search = self.probe(position);
        if position.givens().is_none() && position.has_marks() && is_refuted(&search) {
            search = self.probe(position.board());
            if search.count() > 1 {
                return Err(SolveError::NoSolution);
            }
        }
        let uniqueness = Uniqueness::of(&search)?;
        let mut mistakes = search.solution().map_or_else(Vec::new, |it| departures(position, it));
        let is_borne_out = search.solution().is_some() && mistakes.is_empty();
        if uniqueness != Uniqueness::Unique && !is_borne_out {
            // The player may be on the way to a solution that has not been found yet.
            search = self.solver().search(&position.candidates(), 1);
            mistakes = if is_refuted(&search) { self.blame_in_turn(position)? } else { Vec::new() };
        }
        let solution = search.solution().cloned();
        let doubt = search.error().filter(|_| solution.is_none()).cloned();
        Ok(Review { mistakes, uniqueness, solution, doubt })
    }

    /// Grants the entries and marks one at a time, and blames each that would leave no solution.
    fn blame_in_turn(&self, position: &Position) -> Result<Vec<Mistake>, SolveError> {
        let (solver, shape) = (self.solver(), position.shape());
        let mut granted = position.givens().unwrap_or(position.board()).candidates();
        let mut solution = solver.solve(&granted)?;
        let mut mistakes = Vec::new();
        for (kind, cell, allowed) in commitments(position) {
            let mut trial = granted.clone();
            (shape.digits() - allowed).iter().for_each(|digit| trial.eliminate(cell, digit));
            if let Some(mistake) = departure(kind, cell, allowed, &solution) {
                match solver.solve(&trial) {
                    Ok(other) => solution = other,
                    Err(SolveError::NoSolution) => {
                        mistakes.push(mistake);
                        continue;
                    }
                    Err(error) => return Err(error),
                }
            }
            granted = trial;
        }
        Ok(mistakes)
    }
}

fn is_refuted(search: &Search) -> bool {
    search.count() == 0 && search.error().is_none()
}

/// The digits to which the player has narrowed each cell, and the mistake that this could be.
fn commitments(position: &Position) -> impl Iterator<Item = (MistakeKind, Cell, DigitSet)> {
    let entries =
        position.entries().map(|(cell, digit)| (MistakeKind::WrongEntry, cell, digit.into()));
    let marked = |cell| Some((MistakeKind::MissingCandidate, cell, position.marks(cell)?));
    entries.chain(position.shape().cells().filter_map(marked))
}

/// Where the player has left `solution`.
pub(crate) fn departures(position: &Position, solution: &Board) -> Vec<Mistake> {
    commitments(position)
        .filter_map(|(kind, cell, allowed)| departure(kind, cell, allowed, solution))
        .collect()
}

fn departure(
    kind: MistakeKind,
    cell: Cell,
    allowed: DigitSet,
    solution: &Board,
) -> Option<Mistake> {
    let right = solution.get(cell).filter(|&right| !allowed.contains(right))?;
    let digit = if kind == MistakeKind::WrongEntry { allowed.first()? } else { right };
    Some(Mistake { kind, cell, digit })
}
