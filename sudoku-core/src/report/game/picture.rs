//! A variant's board as the page shows it, behind the digits.

use serde::Serialize;

use super::refusal::GameRefusal;
use super::state::Game;
use crate::board::Board;
use crate::draw::Diagram;
use crate::language::Language;

/// The units of a cell, which give the lines about the weight of a classic board's.
const CELL: f32 = 56.0;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Picture {
    /// The grid and its rules, with no digit.
    svg: String,
    /// The picture's side, and where the board's top left corner lies in it, in cells.
    span: f32,
    corner: [f32; 2],
    /// Whether pencil marks have to leave room for totals.
    has_totals: bool,
    statement: Vec<String>,
}

pub fn picture(game: &Game, language: &Language) -> Result<Picture, GameRefusal> {
    let givens = game.givens()?;
    let (shape, rules) = (givens.shape(), givens.rules());
    let empty = Board::empty(shape).with_rules(rules).map_err(GameRefusal::malformed)?;
    let diagram = Diagram::new(&empty).alphabet(game.alphabet);
    let statement = rules.messages(shape).into_iter().chain(game.alphabet.messages());
    Ok(Picture {
        svg: diagram.draw_sized(CELL * diagram.span()).svg(""),
        span: diagram.span(),
        corner: [diagram.corner().x, diagram.corner().y],
        has_totals: rules.has_totals(),
        statement: statement.map(|it| language.say(&it)).collect(),
    })
}
