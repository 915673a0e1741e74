//! Hiding a word: the digits are renamed so that one line of the solution has them in order.

use super::Generator;
use crate::board::{Alphabet, Board, Cell, HouseKind};
use crate::random::Random;

/// The lines that may spell the word.
fn lines(board: &Board) -> Vec<Vec<Cell>> {
    let houses = board.houses();
    let of_kind = |kind, most| {
        let own = houses.iter().filter(|(house, _)| house.kind() == kind && house.index() < most);
        Vec::from_iter(own.map(|(_, cells)| cells.clone()))
    };
    let falling = of_kind(HouseKind::Diagonal, 1);
    if falling.is_empty() { of_kind(HouseKind::Row, usize::MAX) } else { falling }
}

/// Renames the digits of `solution`, and of any `puzzle` of it, if `request` asks for a word.
pub(super) fn hide(
    request: &Generator,
    solution: &mut Board,
    puzzle: Option<&mut Board>,
    random: &mut Random,
) {
    if !request.spells_words {
        return;
    }
    let (mut names, lines) = ([0; 256], lines(solution));
    for (&cell, name) in lines[random.below(lines.len())].iter().zip(1..) {
        names[usize::from(solution.get(cell).map_or(0, u8::from))] = name;
    }
    for board in [solution].into_iter().chain(puzzle) {
        board.values_mut().iter_mut().for_each(|value| *value = names[usize::from(*value)]);
    }
}

/// The alphabet of puzzle `index`, which has this `solution`.
pub(super) fn alphabet(request: &Generator, solution: &Board, index: u64) -> Alphabet {
    let turn = index.checked_rem(request.symbols.len() as u64);
    let Some(symbols) = turn.map(|at| request.symbols[at as usize]) else {
        return Alphabet::Standard;
    };
    let is_in_order = |line: &Vec<Cell>| line.is_sorted_by_key(|&cell| solution.get(cell));
    let word = request.spells_words.then(|| lines(solution).into_iter().find(is_in_order));
    word.flatten().map_or(symbols, |it| symbols.spelt_between([it[0], it[it.len() - 1]])).into()
}
