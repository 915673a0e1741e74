//! A Sudoku as an exact cover problem.
//!
//! There is an item for each cell, "it holds a digit", and one for each digit in each house, "the
//! house holds this digit". An option writes one digit in one cell, and so covers four items:
//!
//! ```text
//!              r1c1   r1c2   box 1   box 1   column 1   column 2   row 1   row 1
//!              full   full   has 5   has 6    has 5      has 5     has 5   has 6  ...
//! 5 in r1c1     x              x                x                    x
//! 5 in r1c2            x       x                           x         x
//! ```
//!
//! An empty 9x9 board has 324 items and 729 options.

use super::links::DancingLinks;
use crate::board::geometry::Geometry;
use crate::board::{Digit, PuzzleRef};

/// What an option stands for: `digit` goes in the cell with this place in reading order.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub cell: usize,
    pub digit: Digit,
}

/// An option for each candidate of each blank cell, with the clues' items already covered.
pub(super) fn exact_cover(puzzle: PuzzleRef<'_>) -> DancingLinks<Placement> {
    let (geometry, candidates) = (Geometry::of(puzzle.shape()), puzzle.candidates());
    let (cells, digits) = (geometry.cell_count(), geometry.digits);
    let items_of = |Placement { cell, digit }| {
        let in_house = |house| cells + house * digits + usize::from(digit.get() - 1);
        let [in_box, in_column, in_row] = geometry.homes(cell).map(in_house);
        [cell, in_box, in_column, in_row]
    };

    let mut links = DancingLinks::new(cells + geometry.houses().len() * digits);
    let mut given = Vec::new();
    for (cell, (_, clue)) in puzzle.clues.iter().enumerate() {
        if let Some(digit) = clue {
            given.extend(items_of(Placement { cell, digit }));
            continue;
        }
        for digit in candidates.sets()[cell].iter() {
            let placement = Placement { cell, digit };
            links.add_option(placement, items_of(placement));
        }
    }
    given.into_iter().for_each(|item| links.cover(item));
    links
}
