//! The shapes of lines: straight runs, with a bend or two.

use super::Variant;
use super::kinds::whisper;
use crate::board::{Cell, LineKind, Rule, Shape};
use crate::random::Random;

/// The share of the cells that lines cover, in hundredths.
pub(super) const COVER: usize = 44;

/// Clockwise, so that those at even places run along a row or a column.
const WAYS: [(isize, isize); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

/// A line of this `kind` anywhere on the board; `None` if it ran off.
pub(super) fn idea(kind: Variant, shape: Shape, random: &mut Random) -> Option<Rule> {
    // The lengths are for 9x9, and shrink with the board.
    let mut path = |lengths: &[usize], slants| {
        let length = lengths[random.below(lengths.len())] * (shape.side().min(9) + 3) / 12;
        path(length.max(3), slants, shape, random)
    };
    let (kind, cells) = match kind {
        Variant::Arrow => {
            let mut bulb = path(&[3, 4, 4, 4, 5], 4)?;
            return Some(Rule::Arrow { shaft: bulb.split_off(1), bulb });
        }
        Variant::Whisper => (whisper(shape), path(&[4, 5, 6, 7], 3)?),
        Variant::Renban => (LineKind::Renban, path(&[3, 4, 4, 5, 5], 2)?),
        // Its two halves must not see each other, which is rare along a row or a column.
        Variant::Palindrome => (LineKind::Palindrome, path(&[4, 5, 5, 6, 7], 8)?),
        Variant::Between => (LineKind::Between, path(&[4, 4, 5, 5, 6], 2)?),
        _ => (LineKind::Thermo, path(&[4, 4, 5, 5, 6], 2)?),
    };
    let may_repeat =
        |(&a, &b): (&Cell, &Cell)| a == b || a.row() != b.row() && a.column() != b.column();
    let can_mirror = cells.iter().zip(cells.iter().rev()).all(may_repeat);
    (can_mirror || kind != LineKind::Palindrome).then_some(Rule::Line { kind, cells })
}

/// Of ten, about `slants` start along a diagonal. One of up to five cells has at most one bend.
fn path(length: usize, slants: usize, shape: Shape, random: &mut Random) -> Option<Vec<Cell>> {
    let mut way = 2 * random.below(4) + usize::from(random.below(10) < slants);
    let most_bends = if length > 5 { 2 } else { 1 };
    let bends = Vec::from_iter((0..most_bends).map(|_| 2 + random.below(2 * (length - 2))));
    let mut cells = vec![shape.cell_at(random.below(shape.cell_count()))];
    for next in 1..length {
        if bends.contains(&next) {
            // Mostly a right angle from a row or a column, and half of one from a diagonal.
            let angle = if way.is_multiple_of(2) && random.below(10) >= slants { 2 } else { 1 };
            way = (way + [angle, 8 - angle][random.below(2)]) % 8;
        }
        cells.push(shape.step(cells[next - 1], WAYS[way])?);
    }
    Some(cells)
}
