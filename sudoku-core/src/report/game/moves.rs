//! The player's moves that take a rule to work out.

use serde::Deserialize;

use super::refusal::GameRefusal;
use super::state::{Change, Game, blanks, candidate_at, cell_at};
use crate::board::{Cell, Digit, Shape};

#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Action {
    /// A digit of 0 erases.
    Enter(Keypress),
    Mark(Keypress),
    /// Marks each blank with all that it can hold. What was rubbed out of filled marks stays out.
    Fill,
    /// Rubs out the marks that the digits rule out.
    Tidy,
}

/// A digit for the active cell, and for any `more` that are selected.
#[derive(Clone, Debug, Deserialize)]
pub struct Keypress {
    cell: usize,
    #[serde(default)]
    more: Vec<usize>,
    digit: u8,
}

impl Keypress {
    fn on(&self, shape: Shape) -> Result<(Vec<Cell>, Option<Digit>), GameRefusal> {
        let cells = self.more.iter().chain([&self.cell]).map(|&index| cell_at(shape, index));
        let checked = Digit::new(self.digit).map(|digit| candidate_at(shape, self.cell, digit));
        Ok((cells.collect::<Result<_, _>>()?, checked.transpose()?.map(|it| it.digit)))
    }
}

pub fn act(game: &Game, action: &Action) -> Result<Vec<Change>, GameRefusal> {
    let (position, mut after) = (game.trusted_position()?, game.clone());
    match action {
        Action::Enter(keypress) => {
            let (cells, digit) = keypress.on(position.shape())?;
            after.enter(&cells, digit)?;
        }
        Action::Mark(keypress) => {
            let (cells, digit) = keypress.on(position.shape())?;
            if let Some(digit) = digit {
                after.toggle_mark(&cells, digit);
            }
        }
        Action::Fill => {
            let candidates = position.candidates();
            blanks(position.board()).for_each(|cell| after.fill_in(cell, candidates.get(cell)));
        }
        Action::Tidy => after.rub_out_stale_marks()?,
    }
    Ok(game.changes_to(&after))
}
