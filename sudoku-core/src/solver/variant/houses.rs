//! What follows from a house holding every digit.

use super::digits::is_fixed;
use super::trail::{Culprit, NarrowingTrail};
use crate::board::Shape;
use crate::board::geometry::{BOX, Geometry};

/// Fixes each cell that is the only place for a digit.
#[inline(always)]
pub(super) fn hidden_singles(
    house: u16,
    cells: &[u16],
    all: u32,
    trail: &mut NarrowingTrail,
) -> Result<(), Culprit> {
    trail.work += 2 * cells.len();
    let (mut once, mut twice, mut open) = (0, 0, 0);
    for &cell in cells {
        let digits = trail.grid[cell];
        twice |= once & digits;
        once |= digits;
        open |= if is_fixed(digits) { 0 } else { digits };
    }
    let because = |digits: u32| Culprit::OnlyPlace { house, digit: digits.trailing_zeros() as u8 };
    if once != all {
        return Err(because(all & !once));
    }
    let hidden = open & !twice;
    if hidden != 0 {
        for &cell in cells {
            let own = trail.grid[cell] & hidden;
            if own != 0 {
                trail.keep(cell, own & own.wrapping_neg(), because(own));
            }
        }
    }
    Ok(())
}

/// A band or a stack: some lines, and the boxes that they run through.
pub(super) struct Chute {
    /// Line by line. The cells that a line shares with a box are a *segment*.
    pub cells: Vec<u16>,
    /// The numbers of the houses.
    lines: Vec<u16>,
    boxes: Vec<u16>,
}

impl Chute {
    /// Every chute of a board whose regions are the usual boxes.
    pub fn all(geometry: &Geometry) -> impl Iterator<Item = Self> {
        let (height, width) = (geometry.shape.box_rows(), geometry.shape.box_columns());
        let chute = move |first_line: usize, count: usize, length: usize| {
            let box_at = |&corner: &u16| {
                let starts_there = |&house: &usize| geometry.house(house)[0] == corner;
                let boxes = geometry.houses_of(corner.into());
                boxes.filter(|it| geometry.houses_of_kind(BOX).contains(it)).find(starts_there)
            };
            let boxes = geometry.house(first_line).iter().step_by(length).filter_map(box_at);
            let lines = first_line..first_line + count;
            Self {
                cells: lines.clone().flat_map(|it| geometry.house(it)).copied().collect(),
                lines: lines.map(|line| line as u16).collect(),
                boxes: boxes.map(|house| house as u16).collect(),
            }
        };
        geometry.grids().flat_map(move |[columns, rows]| {
            let bands = (0..width).map(move |at| chute(rows + at * height, height, width));
            bands.chain((0..height).map(move |at| chute(columns + at * width, width, height)))
        })
    }

    /// Locked candidates: a digit that a line has in only one segment leaves the rest of that box,
    /// and the other way round.
    #[inline(always)]
    pub fn narrow(&self, trail: &mut NarrowingTrail) {
        trail.work += 2 * self.cells.len();
        match (self.lines.len(), self.cells.len()) {
            // With constants, the loops are unrolled.
            (3, 27) => self.narrow_sized::<3>(3, 3, trail),
            (count, cells) => {
                self.narrow_sized::<{ Shape::MAX_SIDE / 2 }>(count, cells / count / count, trail)
            }
        }
    }

    #[inline(always)]
    fn narrow_sized<const MOST: usize>(
        &self,
        count: usize,
        length: usize,
        trail: &mut NarrowingTrail,
    ) {
        let cells = &self.cells[..count * count * length];
        let segment =
            |line: usize, square: usize| &cells[(line * count + square) * length..][..length];
        let mut held = [[0; MOST]; MOST];
        let (mut by_line, mut by_box) = ([(0, 0); MOST], [(0, 0); MOST]);
        for line in 0..count {
            for square in 0..count {
                let digits =
                    segment(line, square).iter().fold(0, |all, &cell| all | trail.grid[cell]);
                held[line][square] = digits;
                for (once, twice) in [&mut by_line[line], &mut by_box[square]] {
                    *twice |= *once & digits;
                    *once |= digits;
                }
            }
        }
        let mut locked = 0;
        for line in 0..count {
            for square in 0..count {
                locked |= held[line][square] & (by_line[line].1 ^ by_box[square].1);
            }
        }
        if locked == 0 {
            return;
        }
        for line in 0..count {
            for square in 0..count {
                let (in_line, in_box) = (by_line[line].1, by_box[square].1);
                let mut clear = |digits: u32, house: u16, cells: &[u16]| {
                    cells
                        .iter()
                        .for_each(|&cell| trail.keep(cell, !digits, Culprit::Locked(house)));
                };
                let (claimed, pointing) = (
                    held[line][square] & in_box & !in_line,
                    held[line][square] & in_line & !in_box,
                );
                if claimed != 0 {
                    (0..count)
                        .filter(|&it| it != line)
                        .for_each(|it| clear(claimed, self.lines[line], segment(it, square)));
                }
                if pointing != 0 {
                    (0..count)
                        .filter(|&it| it != square)
                        .for_each(|it| clear(pointing, self.boxes[square], segment(line, it)));
                }
            }
        }
    }
}

/// The first half of `cells` hold the same digits as the second.
#[inline(always)]
pub(super) fn same_digits(id: u16, cells: &[u16], trail: &mut NarrowingTrail) {
    trail.work += 2 * cells.len();
    let halves = cells.split_at(cells.len() / 2);
    let union = |cells: &[u16]| cells.iter().fold(0, |all, &cell| all | trail.grid[cell]);
    let (left, right) = (union(halves.0), union(halves.1));
    if left != right {
        cells.iter().for_each(|&cell| trail.keep(cell, left & right, Culprit::Locked(id)));
    }
}
