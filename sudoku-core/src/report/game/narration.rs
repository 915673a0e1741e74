//! Why a textbook search made its latest move, in words. All of it follows from the board.

use serde::Serialize;

use super::refusal::GameRefusal;
use super::state::{Game, blanks, candidate_at, open_candidates};
use super::watch::{Move, MoveKind};
use crate::board::{Candidate, Cell, DigitSet};
use crate::language::{Join, Language, message, or};
use crate::solver::Strategy;

#[derive(Debug, Serialize)]
pub struct Scene {
    candidates: Vec<DigitSet>,
    words: String,
    /// The cell that has run out of candidates, or had before a digit was taken back.
    exhausted: Option<Cell>,
}

/// The entries of `game` are the solver's, after its `latest` move.
pub fn narrate(
    game: &Game,
    strategy: Strategy,
    latest: Option<Move>,
    language: &Language,
) -> Result<Scene, GameRefusal> {
    let position = game.position()?;
    let (shape, candidates) = (position.shape(), open_candidates(&position.candidates()));
    let Some((kind, index, digit)) = latest else {
        let words = language.say(&message!("watch-start"));
        return Ok(Scene { candidates, words, exhausted: None });
    };
    let Candidate { cell, digit } = candidate_at(shape, index, digit)?;
    let (mut before, mut after) = (position.clone(), position);
    before.erase(cell)?;
    before.set_marks(cell, game.limit(cell))?;
    after.enter(cell, digit)?;
    let (before, after) = (before.candidates(), after.candidates());
    let exhausted = blanks(after.board()).find(|&it| after.get(it).is_empty());
    let is_mrv = strategy == Strategy::Mrv;
    let is_noticed = is_mrv || exhausted == blanks(after.board()).next();

    let options = before.get(cell);
    let said = match kind {
        MoveKind::Place => {
            let (is_fresh, digits) = (options.first() == Some(digit), or(options));
            let choice = match (is_fresh, is_mrv) {
                (false, _) => message!("watch-back", cell, digits),
                (true, true) => message!("watch-fewest", cell, digits),
                (true, false) => message!("watch-next", cell, digits),
            };
            let decision = match options.iter().last() == Some(digit) {
                true if is_fresh => message!("watch-forced", digit),
                true => message!("watch-last", digit),
                false => message!("watch-guess", digit),
            };
            let outcome = exhausted.map(|cell| match is_noticed {
                true => message!("watch-dead-end", cell),
                false => message!("watch-unnoticed", cell),
            });
            message!(
                "verbatim",
                text = Join::Sentences.of([choice, decision].into_iter().chain(outcome))
            )
        }
        MoveKind::Backtrack => match exhausted.filter(|_| is_noticed) {
            Some(exhausted) => message!("watch-ran-out", exhausted, digit, cell),
            None => message!("watch-failed", digit, cell),
        },
    };
    let words = language.say_on(&said, shape, game.alphabet);
    let exhausted = exhausted.filter(|_| kind == MoveKind::Place || is_noticed);
    Ok(Scene { candidates, words, exhausted })
}
