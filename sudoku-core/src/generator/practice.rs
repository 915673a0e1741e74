//! The position at which a required step comes next.

use super::Requirement;
use crate::board::{Board, Position};
use crate::budget::{Budget, GaveUp};
use crate::logic::{Advice, Logic, Step};
use crate::solver::SolveError;

impl Requirement {
    /// Follows the hints for `puzzle`, with all its marks filled in, until one starts with such a step.
    pub(super) fn practice(
        self,
        puzzle: &Board,
        budget: &Budget,
    ) -> Result<Option<Position>, GaveUp> {
        let logic = Logic::new().method(self.method()).budget(budget.clone());
        let mut game = Position::from_givens(puzzle.clone());
        loop {
            game.fill_marks();
            let steps = match logic.hint(&game).map(|hint| hint.advice) {
                Ok(Advice::Steps(steps)) => steps,
                Err(SolveError::GaveUp { reason }) => return Err(reason),
                _ => return Ok(None),
            };
            let before = game.clone();
            if steps.first().is_some_and(|it| self.is_met_by_step(it)) {
                return Ok(Some(game));
            }
            // A variant's marks already lack what some steps remove.
            if !steps.iter().any(|it| it.play(&mut game).is_ok() && game != before) {
                return Ok(None);
            }
        }
    }

    fn is_met_by_step(self, step: &Step) -> bool {
        self == step.technique.into() || step.pattern.is_some_and(|it| self == it.into())
    }
}
