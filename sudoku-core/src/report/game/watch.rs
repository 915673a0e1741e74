//! The moves of a textbook search, for the page to play.
//!
//! A move writes a digit or takes one back. Digits that a search only looks at are left out, since
//! `mrv` looks at them too, in counting candidates, and would seem to do less for not saying so.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::refusal::GameRefusal;
use super::state::Game;
use crate::board::{Digit, Position};
use crate::budget::Budget;
use crate::language::message;
use crate::report::status::Status;
use crate::solver::{Event, SolveError, Solver, Strategy};

/// No search is followed further than this, and on a board over 9x9 less, as its moves cost more.
const MOST_MOVES: usize = 2_000_000;
const MOVES_PER_ANSWER: usize = 25_000;

/// What is done, the index of the cell, and the digit.
pub type Move = (MoveKind, usize, Digit);

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum MoveKind {
    Place,
    Backtrack,
}

#[derive(Debug, Serialize)]
pub struct Excerpt {
    moves: Vec<Move>,
    /// `solved` or `stopped`, if these moves are the last.
    ending: Option<&'static str>,
}

/// How many digits a strategy writes and takes back on its way to the solution.
#[derive(Debug, Serialize)]
pub struct Totals {
    strategy: Strategy,
    placements: u32,
    backtracks: u32,
    solved: bool,
}

/// The moves after the first `from`, which the page has. The search is run again up to there.
pub fn trace(
    game: &Game,
    strategy: Strategy,
    from: usize,
    budget: &Budget,
) -> Result<Excerpt, GameRefusal> {
    let (until, mut moves) = (from.saturating_add(MOVES_PER_ANSWER), Vec::new());
    let is_solved = follow(game, strategy, until, budget, |index, next| {
        moves.extend((index >= from).then_some(next));
    })?;
    let ending = match is_solved {
        true => Some("solved"),
        false => (moves.len() < MOVES_PER_ANSWER).then_some("stopped"),
    };
    Ok(Excerpt { moves, ending })
}

pub fn compare(game: &Game, budget: &Budget) -> Result<Vec<Totals>, GameRefusal> {
    let totals = |&strategy: &Strategy| {
        let (mut placements, mut backtracks) = (0, 0);
        let solved = follow(game, strategy, usize::MAX, budget, |_, (kind, ..)| match kind {
            MoveKind::Place => placements += 1,
            MoveKind::Backtrack => backtracks += 1,
        })?;
        Ok(Totals { strategy, placements, backtracks, solved })
    };
    let is_classic = !game.givens()?.is_variant();
    let can_follow = |it: &&Strategy| it.is_textbook() && (is_classic || it.supports_variants());
    Strategy::ALL.iter().filter(can_follow).map(totals).collect()
}

/// Shows `see` the first moves, with their indices, and says whether they solved the puzzle.
fn follow(
    game: &Game,
    strategy: Strategy,
    most: usize,
    budget: &Budget,
    mut see: impl FnMut(usize, Move),
) -> Result<bool, GameRefusal> {
    let puzzle = whole_puzzle(game, budget)?;
    let limit = MOST_MOVES / puzzle.shape().cell_count().div_ceil(81);
    let mut indices = 0..most.min(limit);
    let solver = Solver::new().strategy(strategy).budget(budget.clone());
    let search = solver.trace(&puzzle, 1, |event| {
        let (kind, it) = match event {
            Event::Place(it) => (MoveKind::Place, it),
            Event::Backtrack(it) => (MoveKind::Backtrack, it),
            Event::Try(_) | Event::Reject(_) => return ControlFlow::Continue(()),
        };
        let Some(index) = indices.next() else { return ControlFlow::Break(()) };
        see(index, (kind, game.index(it.cell), it.digit));
        ControlFlow::Continue(())
    });
    match search.into_solution() {
        Ok(_) => Ok(true),
        Err(SolveError::GaveUp { .. }) => Ok(false),
        Err(error) => Err(GameRefusal::unsolved(&error, game.alphabet)),
    }
}

/// A Sukaku that an earlier version saved has lost its clues among the player's marks. A search of
/// its givens alone would end in the solution of some other puzzle.
fn whole_puzzle(game: &Game, budget: &Budget) -> Result<Position, GameRefusal> {
    let puzzle = game.puzzle()?;
    if Solver::new().budget(budget.clone()).search(&puzzle, 2).count() < 2 {
        return Ok(puzzle);
    }
    Err(GameRefusal::new(Status::Multiple, message!("game-clues-lost")))
}
