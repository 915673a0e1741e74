//! What the page can tell a player about the puzzle, besides its picture.

use serde::Serialize;

use super::refusal::GameRefusal;
use super::state::{Game, cell_at};
use crate::board::{Cell, DigitSet, HouseKind, Rule, Shape};
use crate::budget::Budget;
use crate::language::{Join, Language, message};
use crate::logic::{Logic, Minutes};
use crate::solver::combinations;

/// The page's cells are indices.
#[derive(Debug, Serialize)]
pub struct About {
    /// How long it takes a typical player, if that is known soon.
    minutes: Option<Minutes>,
    houses: Vec<Vec<usize>>,
    /// The first cell of each jigsaw region, in the order of their numbers.
    regions: Vec<usize>,
    /// Whether there are cages whose combinations can be listed.
    #[serde(rename = "hasCages")]
    has_cages: bool,
}

pub fn about(game: &Game, budget: &Budget) -> Result<About, GameRefusal> {
    let givens = game.givens()?;
    let houses = givens.houses();
    let regions = houses.iter().filter(|it| it.0.kind() == HouseKind::Region);
    // A move may be waiting behind this, so the very hardest puzzles go without a time.
    let rate = || Logic::new().budget(budget.part(0.003, 0.0)).rate(&givens).ok()?.minutes;
    Ok(About {
        minutes: (givens.shape() == Shape::CLASSIC && !givens.is_variant()).then(rate).flatten(),
        houses: houses
            .iter()
            .map(|it| it.1.iter().map(|&cell| game.index(cell)).collect())
            .collect(),
        regions: regions.map(|it| game.index(it.1[0])).collect(),
        has_cages: givens.shape().side() <= 16
            && givens.rules().iter().any(|it| matches!(it, Rule::Cage { total: Some(_), .. })),
    })
}

/// The ways to fill each cage of the cell with this `index`, given only the digits that it has.
pub fn cage_combinations(
    game: &Game,
    index: usize,
    language: &Language,
) -> Result<String, GameRefusal> {
    let position = game.position()?;
    let (board, shape) = (position.board(), position.shape());
    let cell = cell_at(shape, index)?;
    let sentences = board.rules().iter().filter_map(|rule| {
        let Rule::Cage { total: Some(total), cells } = rule else { return None };
        let mask = |&it: &Cell| board.get(it).map_or(shape.digits(), DigitSet::from).bits();
        let masks = cells.contains(&cell).then(|| Vec::from_iter(cells.iter().map(mask)))?;
        let total = i32::from(*total);
        let mut sets =
            Vec::from_iter(combinations(&masks, total).into_iter().map(DigitSet::from_bits));
        sets.sort_by_key(|it| Vec::from_iter(it.iter()));
        let sets = sets.into_iter().map(|it| Join::Plus.of(it));
        Some(message!("game-combinations", total, sets = Join::Commas.of(sets)))
    });
    let said = sentences.map(|it| language.say_on(&it, shape, game.alphabet));
    Ok(Vec::from_iter(said).join(" "))
}
