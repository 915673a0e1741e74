//! Lines that loop or cross themselves, and region sums: programs read these in different ways.

use std::collections::BTreeSet;

use crate::board::{Board, Cell, LineKind, Rule};

/// The cells in their order, each only where it first appears.
pub fn without_repeats(cells: &[Cell]) -> Vec<Cell> {
    let mut seen = BTreeSet::new();
    cells.iter().copied().filter(|&cell| seen.insert(cell)).collect()
}

pub fn has_repeats(cells: &[Cell]) -> bool {
    without_repeats(cells).len() < cells.len()
}

/// Whether the line ends with its first cell again, which is how we close a loop.
pub fn is_loop(cells: &[Cell]) -> bool {
    cells.len() > 2 && cells.first() == cells.last()
}

/// The cells to list for our line, or `None` if no list means the same to another program. Unlike
/// us, it counts a cell again if it is listed twice, and does not skip cells that are in no region.
pub fn exported_line(kind: &LineKind, cells: &[Cell], board: &Board) -> Option<Vec<Cell>> {
    match kind {
        LineKind::Renban | LineKind::Nabner => Some(without_repeats(cells)),
        LineKind::RegionSum => {
            let pieces = board.rules().region_sum_pieces(board.shape(), cells);
            let geometry = board.geometry();
            let region = |piece: &[Cell]| geometry.region_of(piece[0]);
            let stay_apart = pieces.windows(2).all(|pair| region(&pair[0]) != region(&pair[1]));
            Some(pieces.concat()).filter(|line| stay_apart && !line.is_empty() && !is_loop(line))
        }
        _ => Some(cells.to_vec()),
    }
}

/// Says that two pieces, each within a region of its own, have one sum.
pub fn equal_pieces(first: &[Cell], second: &[Cell]) -> Rule {
    Rule::Line { kind: LineKind::RegionSum, cells: [first, second].concat() }
}
