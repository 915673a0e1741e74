//! What the rules say about a game.

use serde::Serialize;

use super::refusal::GameRefusal;
use super::state::{Game, open_candidates};
use crate::board::{Cell, Conflict, DigitSet};
use crate::language::{Language, message};

#[derive(Debug, Serialize)]
pub struct Verdict {
    conflicts: Vec<Conflict>,
    violations: Vec<Breach>,
    /// The digits that the filled cells leave possible.
    candidates: Vec<DigitSet>,
    /// The digits that have all been placed.
    finished: DigitSet,
    solved: bool,
}

/// A broken rule of a variant, or a Sukaku's broken clue.
#[derive(Debug, Serialize)]
struct Breach {
    cells: Vec<Cell>,
    message: String,
}

pub fn check(game: &Game, language: &Language) -> Result<Verdict, GameRefusal> {
    let position = game.position()?;
    let board = position.board();
    let say = |message| language.say_on(&message, board.shape(), game.alphabet);
    let of_rules = board
        .violations()
        .into_iter()
        .map(|it| Breach { message: say(it.message()), cells: it.cells });
    let off_limits = position
        .entries()
        .filter(|&(cell, digit)| game.limit(cell).is_some_and(|limit| !limit.contains(digit)));
    let of_limits = off_limits.map(|(cell, digit)| Breach {
        cells: vec![cell],
        message: say(message!("game-off-limits", digit, cell)),
    });
    let violations: Vec<_> = of_rules.chain(of_limits).collect();
    let (candidates, solved) =
        (open_candidates(&position.candidates()), board.is_solved() && violations.is_empty());
    let houses = board.houses();
    let is_in = |digit, cells: &[Cell]| cells.iter().any(|&it| board.get(it) == Some(digit));
    let finished =
        board.shape().digits().iter().filter(|&it| houses.iter().all(|house| is_in(it, &house.1)));
    Ok(Verdict {
        conflicts: board.conflicts(),
        violations,
        candidates,
        finished: finished.collect(),
        solved,
    })
}
