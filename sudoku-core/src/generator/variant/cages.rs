//! Cutting a solved grid into killer cages, and cutting a part of it again. Under a symmetry, all
//! that is done to a cage is done to its images too.

use std::sync::Arc;

use super::{adjacent, ruled};
use crate::board::{Board, Rule};
use crate::generator::Symmetry;
use crate::lists::sorted;
use crate::logic::Difficulty;
use crate::random::Random;

const LARGEST: usize = 6;

#[derive(Clone)]
pub(in crate::generator) struct Cages {
    /// Has the other rules.
    solution: Board,
    /// Each is connected, with distinct digits. Together they cover the board.
    cages: Vec<Vec<usize>>,
    /// Where each turn of the symmetry takes each cell.
    images: Arc<[Vec<usize>]>,
}

/// The sizes to aim for, each as often as it is listed.
const fn sizes(level: Difficulty) -> &'static [usize] {
    match level {
        Difficulty::Easy => &[2, 2, 2, 3, 3],
        Difficulty::Medium => &[2, 2, 2, 2, 3, 3, 3, 4],
        Difficulty::Hard => &[2, 2, 2, 3, 3, 3, 4, 4, 5],
        _ => &[2, 2, 3, 3, 3, 4, 4, 4, 5, 5],
    }
}

impl Cages {
    pub fn new(
        solution: Board,
        level: Difficulty,
        symmetry: Symmetry,
        random: &mut Random,
    ) -> Self {
        let all = (0..solution.values().len()).collect();
        let images = symmetry.images(solution.shape()).into();
        let mut cages = Self { solution, cages: Vec::new(), images };
        cages.cut(all, level, random);
        cages
    }

    /// The solution, under the cages and the other rules.
    pub fn solution(&self) -> Board {
        let (shape, values) = (self.solution.shape(), self.solution.values());
        let cage = |cells: &Vec<usize>| Rule::Cage {
            total: Some(cells.iter().map(|&cell| u16::from(values[cell])).sum()),
            cells: cells.iter().map(|&cell| shape.cell_at(cell)).collect(),
        };
        let others = self.solution.rules().iter().cloned();
        ruled(&self.solution, others.chain(self.cages.iter().map(cage)).collect())
    }

    /// How many cages have one cell, and so are givens in all but name.
    pub fn lone_cells(&self) -> usize {
        self.cages.iter().filter(|cage| cage.len() == 1).count()
    }

    /// How many cells the cage of `cell` has.
    pub fn size_at(&self, cell: usize) -> usize {
        self.cages.iter().find(|cage| cage.contains(&cell)).map_or(0, Vec::len)
    }

    /// Cuts the cage of `cell` and a neighbour of it anew, to the sizes of `level`.
    pub fn recut(&mut self, cell: usize, level: Difficulty, random: &mut Random) {
        let mut cells = self.take(cell);
        let around = cells.iter().flat_map(|&it| adjacent(self.solution.shape(), it));
        let neighbour = random.choose(around.filter(|it| !cells.contains(it)));
        cells.extend(neighbour.map(|it| self.take(it)).unwrap_or_default());
        self.cut(cells, level, random);
    }

    /// Makes `cell` a cage of its own.
    pub fn isolate(&mut self, cell: usize, random: &mut Random) {
        let (mut rest, lone) = (self.take(cell), self.with_images(&[cell]));
        rest.retain(|&it| !lone.contains(&vec![it]));
        self.cut(rest, Difficulty::Easy, random);
        self.cages.extend(lone);
    }

    /// Removes the cage of `cell` and its images, and gives their cells.
    fn take(&mut self, cell: usize) -> Vec<usize> {
        let images = self.images.iter().map(|image| image[cell]);
        let has_one = |cage: &mut Vec<usize>| images.clone().any(|it| cage.contains(&it));
        self.cages.extract_if(.., has_one).flatten().collect()
    }

    fn with_images(&self, cage: &[usize]) -> Vec<Vec<usize>> {
        sorted(self.images.iter().map(|image| sorted(cage.iter().map(|&it| image[it]))))
    }

    /// `cage` with `cell`, and with any image that it then overlaps. `None` if that is too large, or it
    /// or an image repeats a digit.
    fn grown(&self, cage: &[usize], cell: usize) -> Option<Vec<usize>> {
        let (mut cage, values) = ([cage, &[cell]].concat(), self.solution.values());
        let is_distinct = |cage: &[usize], image: &[usize]| {
            let digits = cage.iter().fold(0_u32, |all, &it| all | 1 << values[image[it]]);
            digits.count_ones() as usize == cage.len()
        };
        while cage.len() <= LARGEST && self.images.iter().all(|it| is_distinct(&cage, it)) {
            let overlapping =
                self.images.iter().filter(|it| cage.iter().any(|&at| cage.contains(&it[at])));
            let mut cells = overlapping.flat_map(|image| cage.iter().map(|&at| image[at]));
            let Some(more) = cells.find(|it| !cage.contains(it)) else { return Some(cage) };
            cage.push(more);
        }
        None
    }

    /// Each cage starts from the free cell that is most hemmed in, so that few are left alone. Cells
    /// on an axis of the symmetry have the least choice, and go first.
    fn cut(&mut self, mut cells: Vec<usize>, level: Difficulty, random: &mut Random) {
        let shape = self.solution.shape();
        let mut is_free = vec![false; shape.cell_count()];
        cells.iter().for_each(|&cell| is_free[cell] = true);
        random.shuffle(&mut cells);
        while let Some(&first) = cells.iter().min_by_key(|&&cell| {
            let moves = self.images.iter().filter(|image| image[cell] != cell).count();
            (moves, adjacent(shape, cell).filter(|&it| is_free[it]).count())
        }) {
            let (size, mut cage) = (sizes(level)[random.below(sizes(level).len())], vec![first]);
            while cage.len() < size {
                let around = cage.iter().flat_map(|&it| adjacent(shape, it));
                let mut around =
                    Vec::from_iter(around.filter(|it| is_free[*it] && !cage.contains(it)));
                random.shuffle(&mut around);
                let Some(grown) = around.iter().find_map(|&it| self.grown(&cage, it)) else {
                    break;
                };
                cage = grown;
            }
            if cage.len() == 1
                && let Some(joined) = self.joined_to_a_neighbour(first)
            {
                joined.iter().for_each(|&cell| _ = self.take(cell));
                cage = joined;
            }
            let lot = self.with_images(&cage);
            lot.iter().flatten().for_each(|&cell| is_free[cell] = false);
            cells.retain(|&cell| is_free[cell]);
            self.cages.extend(lot);
        }
    }

    /// The smallest cage that `cell` makes with one beside it.
    fn joined_to_a_neighbour(&self, cell: usize) -> Option<Vec<usize>> {
        let around = adjacent(self.solution.shape(), cell);
        let is_host = |it: &&Vec<usize>| it.len() > 1 && around.clone().any(|at| it.contains(&at));
        self.cages.iter().filter(is_host).filter_map(|it| self.grown(it, cell)).min_by_key(Vec::len)
    }
}
