//! Drawing a jigsaw's regions: start from the boxes, and let neighbours trade cells.

use super::adjacent;
use crate::board::Shape;
use crate::generator::Symmetry;
use crate::random::Random;

/// How many trades are tried, for each cell.
const TRADES: usize = 6;

/// Rows take a few rounds of trades to become compact, and a region can get stuck for good.
const ROUNDS: usize = 8;

/// For each cell, the number of its region. Each is connected and compact, and some are no boxes.
/// `None` if the trades do not come to that.
pub(super) fn draw(shape: Shape, symmetry: Symmetry, random: &mut Random) -> Option<Vec<u8>> {
    let boxes: Vec<u8> = shape.cells().map(|cell| shape.box_of(cell) as u8 + 1).collect();
    let mut layout = RegionMap { shape, owners: boxes.clone(), images: symmetry.images(shape) };
    for _ in 0..ROUNDS {
        (0..TRADES * shape.cell_count()).for_each(|_| layout.trade(random));
        let is_compact = (1..=shape.side() as u8).all(|region| layout.sprawl(region) == Some(0));
        if is_compact && layout.owners != boxes {
            return Some(layout.owners);
        }
    }
    None
}

struct RegionMap {
    shape: Shape,
    owners: Vec<u8>,
    /// Where each turn of the symmetry takes each cell. It takes a region to a region.
    images: Vec<Vec<usize>>,
}

impl RegionMap {
    /// Gives a cell to a neighbouring region and takes one back, unless either is the worse for it.
    fn trade(&mut self, random: &mut Random) {
        let given = random.below(self.owners.len());
        let giver = self.owners[given];
        let others =
            adjacent(self.shape, given).map(|it| self.owners[it]).filter(|&it| it != giver);
        let Some(taker) = random.choose(others) else { return };
        let touches = |&cell: &usize| {
            adjacent(self.shape, cell).any(|it| it != given && self.owners[it] == giver)
        };
        let Some(returned) = random.choose(self.cells(taker).filter(touches)) else { return };
        let sprawl = |layout: &Self| Some(layout.sprawl(giver)? + layout.sprawl(taker)?);
        let (before, owners) = (sprawl(self), self.owners.clone());
        for image in &self.images {
            let (given, returned) = (image[given], image[returned]);
            (self.owners[given], self.owners[returned]) = (owners[returned], owners[given]);
        }
        if !self.is_even() || sprawl(self).is_none_or(|after| Some(after) > before) {
            self.owners = owners;
        }
    }

    /// Whether the regions have one size and lie symmetrically, which trades that overlap can spoil.
    fn is_even(&self) -> bool {
        let side = self.shape.side();
        self.images[1..].iter().all(|image| {
            (1..=side as u8).all(|region| {
                let mut owners = self.cells(region).map(|cell| self.owners[image[cell]]);
                let first = owners.next();
                owners.clone().count() == side - 1 && owners.all(|it| Some(it) == first)
            })
        })
    }

    fn cells(&self, region: u8) -> impl Iterator<Item = usize> + Clone {
        (0..self.owners.len()).filter(move |&cell| self.owners[cell] == region)
    }

    /// How far a region is from compact: too long, or too thin. `None` if it is in pieces.
    fn sprawl(&self, region: u8) -> Option<usize> {
        let side = self.shape.side();
        let (mut reached, mut joints) = (Vec::with_capacity(side), 0);
        reached.extend(self.cells(region).next());
        for next in 0..side {
            for cell in
                adjacent(self.shape, *reached.get(next)?).filter(|&it| self.owners[it] == region)
            {
                joints += 1;
                if !reached.contains(&cell) {
                    reached.push(cell);
                }
            }
        }
        let extent = |place: fn(usize, usize) -> usize| {
            reached.iter().fold(0_u32, |all, &cell| all | 1 << place(cell, side)).count_ones()
                as usize
        };
        let longest = extent(|cell, side| cell / side).max(extent(|cell, side| cell % side));
        // A snake has one joint fewer than cells, and each square of four adds one.
        let wanted_joints = side - 1 + (side - 3) / 4;
        Some(longest.saturating_sub(side / 3 + 2) + wanted_joints.saturating_sub(joints / 2))
    }
}
