//! Reasons for having no solution that can be seen without a search.

use crate::board::{Board, Cell, Digit, DigitSet, House, Puzzle, Rule};
use crate::language::{Message, message};
use crate::lists::sorted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// Cages fill a house, or else the whole board, and have the wrong total for it.
    Total {
        house: Option<House>,
        found: usize,
        wanted: usize,
    },
    NoDigit(Cell),
    NoPlace(Digit, House),
}

impl Cause {
    /// The first that `puzzle` has.
    pub fn find(puzzle: &impl Puzzle) -> Option<Self> {
        let (board, candidates) = (puzzle.clues(), puzzle.starting_candidates());
        let (shape, houses) = (board.shape(), board.houses());
        let digits = |cell| board.get(cell).map_or_else(|| candidates.get(cell), DigitSet::from);
        let no_place = |(house, cells): &(House, Vec<Cell>)| {
            let missing = cells.iter().fold(shape.digits(), |left, &cell| left - digits(cell));
            Some(Self::NoPlace(missing.first()?, *house))
        };
        let of_house =
            |(house, cells): &(House, Vec<Cell>)| wrong_total(board, Some(*house), cells);
        (shape.cells().find(|&cell| digits(cell).is_empty()).map(Self::NoDigit))
            .or_else(|| houses.iter().find_map(no_place))
            .or_else(|| houses.iter().find_map(of_house))
            .or_else(|| Self::of_all_cages(board))
    }

    pub fn of_all_cages(board: &Board) -> Option<Self> {
        let shape = Some(board.shape()).filter(|it| !it.is_overlapping())?;
        wrong_total(board, None, &Vec::from_iter(shape.cells()))
    }

    pub fn message(&self) -> Message {
        match *self {
            Self::Total { house: None, found, wanted } => message!("cause-total", found, wanted),
            Self::Total { house: Some(house), found, wanted } => {
                message!("cause-total-of-house", house, found, wanted)
            }
            Self::NoDigit(cell) => message!("cause-no-digit", cell),
            Self::NoPlace(digit, house) => message!("cause-no-place", digit, house),
        }
    }
}

/// `area` is in reading order, and is made of whole houses.
fn wrong_total(board: &Board, house: Option<House>, area: &[Cell]) -> Option<Cause> {
    let (mut covered, mut found) = (Vec::new(), 0);
    for rule in board.rules() {
        if let Rule::Cage { total: Some(total), cells } | Rule::Sum { total, cells } = rule
            && cells.iter().all(|cell| area.binary_search(cell).is_ok())
        {
            covered.extend_from_slice(cells);
            found += usize::from(*total);
        }
    }
    let wanted = area.len() * (board.shape().side() + 1) / 2;
    let is_filled = covered.len() == area.len() && sorted(covered.into_iter()) == area;
    (is_filled && found != wanted).then_some(Cause::Total { house, found, wanted })
}
