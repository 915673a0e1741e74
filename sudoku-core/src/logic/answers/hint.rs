//! What to tell a player who asks for help.

use super::ending::{Ending, Uniqueness};
use super::mistake::Mistake;
use super::settings::{HINT_ALLOWANCE, Logic};
use crate::board::geometry::Geometry;
use crate::board::{AsPuzzle, Candidate, Cell, Conflict, Position, Violation};
use crate::budget::{GaveUp, Meter};
use crate::lists::sorted;
use crate::logic::engine::{Stepper, needed_steps};
use crate::logic::steps::{Described, Step};
use crate::logic::table::{Class, Method, Technique};
use crate::solver::SolveError;

/// The answer to a player who asks for help.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// What to do next.
    pub advice: Advice,
    /// Whether the puzzle has just one solution.
    pub uniqueness: Uniqueness,
    /// The cells whose pencil marks the steps rely on, because the player has ruled out a digit
    /// there that the filled cells allow. In reading order.
    pub marks_used: Vec<Cell>,
}

/// What a player should do next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// Nothing: the board is full and right.
    Solved,
    /// Digits repeat in a house. Nothing else is looked at until they do not.
    Conflicts(Vec<Conflict>),
    /// Put these right. Marks are blamed only when no entry is wrong.
    Fix(Vec<Mistake>),
    /// Take these steps. The last needs the others. It places a digit, removes a pencil mark, or has
    /// [`marks`](Step::marks) to write down.
    Steps(Vec<Step>),
    /// No step was found, so here is a digit from a solution.
    #[non_exhaustive]
    Reveal {
        /// The cell and its digit.
        placement: Candidate,
        /// Why no step was found.
        ending: Ending,
        /// Whether there are steps after all, which lead to no digit. Only
        /// [partial marks](Logic::partial_marks) can keep a hint from giving those.
        has_steps: bool,
    },
    /// Any one of these steps can be taken now. The easiest come first.
    Choices(Vec<Step>),
    /// No digit repeats in a house, but variant rules are broken.
    Violations(Vec<Violation>),
}

impl Logic {
    /// The player's mistakes if there are any, and otherwise the way to something that the player
    /// can write down, so that asking again always moves on.
    ///
    /// # Errors
    /// If there is no solution and nothing to blame. Also if the call is cancelled, or finds no step
    /// on a board so large that the solver has given up too.
    pub fn hint(&self, position: &Position) -> Result<Hint, SolveError> {
        let is_marked =
            |it: &Candidate| position.marks(it.cell).is_some_and(|marks| marks.contains(it.digit));
        self.advise(position, |stepper, meter| {
            let (taken, ending) =
                steps_until(stepper, meter, |it| it.eliminations.iter().any(is_marked));
            let geometry = &stepper.engine.grid.geometry;
            match ending {
                None => Ok((needed_steps(geometry, taken), Advice::Steps)),
                Some(ending) => self.first_that_matters(position, geometry, taken, ending),
            }
        })
    }

    /// Like [`hint`](Self::hint), but it stops at the first step that matters. That is the last of the
    /// [`Advice::Steps`], and those before it are the [routine](Step::is_routine) that it needs. It
    /// places a digit, or has [`marks`](Step::marks) to write down.
    ///
    /// Partial marks cannot hold what a step finds, so with those this is just [`hint`](Self::hint).
    ///
    /// # Errors
    /// As for [`hint`](Self::hint).
    pub fn hint_next(&self, position: &Position) -> Result<Hint, SolveError> {
        if self.partial_marks {
            return self.hint(position);
        }
        self.advise(position, |stepper, meter| {
            stepper.engine.prefer(Technique::is_routine);
            // Looking on to a digit or to a hard step tells which of the easy ones lead somewhere.
            let is_hard = |step: &Step| step.technique.row().class != Class::Basic;
            let (taken, ending) = steps_until(stepper, meter, is_hard);
            let geometry = &stepper.engine.grid.geometry;
            let taken = if ending.is_none() { needed_steps(geometry, taken) } else { taken };
            self.first_that_matters(position, geometry, taken, ending.unwrap_or(Ending::Stuck))
        })
    }

    /// Cuts `steps` down to the first that is not routine, or else the last, and the earlier ones that
    /// it needs. If there is none to give, `ending` is the reason.
    fn first_that_matters(
        &self,
        position: &Position,
        geometry: &Geometry,
        mut steps: Vec<Described>,
        ending: Ending,
    ) -> Result<Offered, NoStep> {
        if steps.is_empty() || self.partial_marks || ending == Ending::GaveUp(GaveUp::Cancelled) {
            return Err(NoStep { ending, has_steps: !steps.is_empty() });
        }
        steps.truncate(
            steps.iter().position(|it| !it.step.is_routine()).map_or(usize::MAX, |at| at + 1),
        );
        let (mut steps, mut candidates) = (needed_steps(geometry, steps), position.candidates());
        steps.iter().for_each(|it| it.step.apply(&mut candidates));
        if let Some(Described { step, placement: None, .. }) = steps.last_mut() {
            let cells = sorted(step.eliminations.iter().map(|it| it.cell));
            let left = |cell| (cell, candidates.get(cell) & step.allowed_by_rule(cell));
            step.marks = cells.into_iter().map(left).collect();
        }
        Ok((steps, Advice::Steps))
    }

    /// Like [`hint`](Self::hint), but it gives as [`Advice::Choices`] every step that can be taken
    /// from where the player is, as [`all_steps`](Self::all_steps) does from a puzzle.
    ///
    /// # Errors
    /// As for [`hint`](Self::hint).
    pub fn hint_all(&self, position: &Position) -> Result<Hint, SolveError> {
        self.advise(position, |stepper, meter| {
            match stepper.all(meter).map_err(Ending::GaveUp)? {
                _ if stepper.engine.is_solved() => Err(Ending::Solved.into()),
                steps if steps.is_empty() => Err(Ending::Stuck.into()),
                steps => Ok((steps, Advice::Choices)),
            }
        })
    }

    /// Looks for mistakes, then has `find` look for steps, and failing that reveals a digit.
    fn advise(
        &self,
        position: &Position,
        find: impl FnOnce(&mut Stepper, &mut Meter) -> Result<Offered, NoStep>,
    ) -> Result<Hint, SolveError> {
        let logic = self.for_one_puzzle();
        let position = &*self.trusted(position);
        let broken =
            |advice| Ok(Hint { advice, uniqueness: Uniqueness::Unknown, marks_used: Vec::new() });
        let mut review = match logic.review(position) {
            Err(SolveError::Conflict { conflicts }) => return broken(Advice::Conflicts(conflicts)),
            Err(SolveError::Violation { violations }) => {
                return broken(Advice::Violations(violations));
            }
            review => review?,
        };
        let uniqueness = review.uniqueness;
        let answer = |advice| Ok(Hint { advice, uniqueness, marks_used: Vec::new() });
        if let Some(&Mistake { kind, .. }) = review.mistakes.first() {
            review.mistakes.retain(|mistake| mistake.kind == kind);
            return answer(Advice::Fix(review.mistakes));
        }

        let candidates = position.candidates();
        // Rectangles rest on what the puzzle allowed as it was set. Where that is not known, marks
        // may be the puzzle's own limits, unless the filled cells alone have only one solution.
        let marks_are_notes = self.method == Method::Players
            && position.givens().is_none()
            && position.has_marks()
            && Uniqueness::of(&logic.probe(position.board())) == Ok(Uniqueness::Unique);
        let start =
            if marks_are_notes { position.board().as_puzzle() } else { position.as_puzzle() };
        let mut stepper = self.stepper(start, position.as_played(), uniqueness);
        let NoStep { ending, has_steps } =
            match find(&mut stepper, &mut logic.budget.meter(HINT_ALLOWANCE)) {
                Ok((steps, advice)) => {
                    let marks_used = marks_used(position, &steps);
                    let advice = advice(steps.into_iter().map(|it| it.step).collect());
                    return Ok(Hint { advice, uniqueness, marks_used });
                }
                Err(none) => none,
            };

        // The cell with the fewest candidates gives the least away.
        let blanks = position.board().iter().filter(|(_, digit)| digit.is_none());
        let cell = blanks.map(|(cell, _)| cell).min_by_key(|&cell| candidates.get(cell).len());
        let revealed =
            cell.and_then(|cell| Some(Candidate { cell, digit: review.solution?.get(cell)? }));
        match (ending, revealed) {
            (Ending::Solved, _) => answer(Advice::Solved),
            (Ending::GaveUp(GaveUp::Cancelled), _) => Err(GaveUp::Cancelled.into()),
            (_, Some(placement)) => answer(Advice::Reveal { placement, ending, has_steps }),
            (_, None) => Err(review.doubt.unwrap_or(GaveUp::OutOfBudget.into())),
        }
    }
}

/// Takes steps up to one that places a digit or `is_last`. If none comes, it also gives the ending.
fn steps_until(
    stepper: &mut Stepper,
    meter: &mut Meter,
    is_last: impl Fn(&Step) -> bool,
) -> (Vec<Described>, Option<Ending>) {
    let mut taken: Vec<Described> = Vec::new();
    stepper.hurry();
    while !taken.last().is_some_and(|it| it.placement.is_some() || is_last(&it.step)) {
        match stepper.step(meter) {
            Ok(next) => taken.push(next),
            Err(ending) => return (taken, Some(ending)),
        }
    }
    (taken, None)
}

/// Why there is no step to give.
struct NoStep {
    ending: Ending,
    has_steps: bool,
}

impl From<Ending> for NoStep {
    fn from(ending: Ending) -> Self {
        Self { ending, has_steps: false }
    }
}

/// Some steps, and the advice that they make.
type Offered = (Vec<Described>, fn(Vec<Step>) -> Advice);

/// The cells whose marks lack a digit that the filled cells allow and one of `steps` needs gone.
fn marks_used(position: &Position, steps: &[Described]) -> Vec<Cell> {
    let allowed = position.board().candidates();
    let premises = steps.iter().flat_map(|it| &it.step.premises);
    let used = premises.filter_map(|&(index, digits)| {
        let cell = position.shape().cell_at(index);
        ((allowed.get(cell) - position.marks(cell)?).bits() & digits != 0).then_some(cell)
    });
    sorted(used)
}
