//! The moves of a textbook search, for the page to play.

use std::ops::ControlFlow;

use serde::Deserialize;
use serde_json::json;
use sudoku_core::{Budget, Event, Position, SolveError, Solver, Strategy};

use super::game::Game;
use super::{Answer, Refusal};

/// No search is followed further than this, and on a board over 9x9 less, as its moves cost more.
const MOST_MOVES: usize = 10_000_000;
const MOVES_PER_ANSWER: usize = 25_000;

#[derive(Deserialize)]
pub struct Excerpt {
    game: Game,
    strategy: String,
    /// How many moves the page already has. The search is run again up to there.
    from: usize,
}

/// The next moves as `[name, cell index, digit]`, and the `ending` if they are the last.
pub fn trace(excerpt: &Excerpt, budget: &Budget) -> Answer {
    let position = excerpt.game.position()?;
    let strategy = excerpt.strategy.parse().map_err(Refusal::malformed)?;
    let until = excerpt.from.saturating_add(MOVES_PER_ANSWER);
    let (side, mut moves) = (position.shape().side(), Vec::new());
    let is_solved = follow(&position, strategy, until, budget, |index, event| {
        if index >= excerpt.from {
            let (cell, digit) = (event.candidate().cell, event.candidate().digit);
            moves.push((event.name(), cell.row() * side + cell.column(), digit.get()));
        }
    })?;
    let ending = match is_solved {
        true => Some("solved"),
        false => (moves.len() < MOVES_PER_ANSWER).then_some("stopped"),
    };
    Ok(json!({ "moves": moves, "ending": ending }))
}

/// How many digits each textbook strategy tries and takes back on its way to the solution.
pub fn compare(game: &Game, budget: &Budget) -> Answer {
    let position = game.position()?;
    let totals = |&strategy: &Strategy| {
        let (mut tries, mut backtracks) = (0, 0);
        let is_solved = follow(&position, strategy, usize::MAX, budget, |_, event| {
            tries += u32::from(matches!(event, Event::Try(_)));
            backtracks += u32::from(matches!(event, Event::Backtrack(_)));
        })?;
        let strategy = strategy.name();
        Ok(
            json!({ "strategy": strategy, "tries": tries, "backtracks": backtracks, "solved": is_solved }),
        )
    };
    Strategy::ALL.iter().filter(|strategy| strategy.is_textbook()).map(totals).collect()
}

/// Shows `see` the first moves, with their indices, and says whether they solved the puzzle.
fn follow(
    position: &Position,
    strategy: Strategy,
    most: usize,
    budget: &Budget,
    mut see: impl FnMut(usize, Event),
) -> Result<bool, SolveError> {
    let limit = MOST_MOVES / position.shape().cell_count().div_ceil(81);
    let mut indices = 0..most.min(limit);
    let solver = Solver::new().strategy(strategy).budget(budget.clone());
    let search = solver.trace(position, 1, |event| match indices.next() {
        Some(index) => {
            see(index, event);
            ControlFlow::Continue(())
        }
        None => ControlFlow::Break(()),
    });
    match search.into_solution() {
        Ok(_) => Ok(true),
        Err(SolveError::GaveUp { .. }) => Ok(false),
        Err(error) => Err(error),
    }
}
