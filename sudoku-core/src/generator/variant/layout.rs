//! Laying rules on a board, each with its symmetric images, and only if some grid keeps them all.
//!
//! Lines that were fitted to a solved grid would wander. Here a line is drawn first, and then a grid
//! is sought for it.

use std::collections::BTreeSet;

use super::{grid, ruled};
use crate::board::{Board, Cell, Rule, Turn};
use crate::budget::{GaveUp, Meter};
use crate::generator::Symmetry;
use crate::generator::symmetry::place;
use crate::lists::sorted;
use crate::random::Random;

/// How many rules are thought of for each cell that is to be covered, and for how many of them a
/// grid is sought.
const IDEAS: usize = 30;
const SEARCHES: usize = 2;

pub(super) struct Layout {
    /// Keeps every rule so far, and has them.
    pub solution: Board,
    pub symmetry: Symmetry,
    /// What lines and dots cover. A cell's row and column are doubled here, so that an edge or a corner
    /// between two cells has whole numbers too.
    taken: BTreeSet<(usize, usize)>,
}

impl Layout {
    pub fn new(solution: Board, symmetry: Symmetry) -> Self {
        let taken = solution.rules().iter().flat_map(points).collect();
        Self { solution, symmetry, taken }
    }

    /// Whether no line covers `cell`.
    pub fn is_free(&self, cell: Cell) -> bool {
        !self.taken.contains(&midway(&[cell, cell]))
    }

    /// Adds rules from `idea`, with their images, until they have `cells` cells or no more fit. Tells
    /// whether any did.
    pub fn cover(
        &mut self,
        cells: usize,
        idea: impl Fn(&mut Random) -> Option<Rule>,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<bool, GaveUp> {
        let (shape, mut covered, mut searches) = (self.solution.shape(), 0, SEARCHES * cells);
        for _ in 0..IDEAS * cells {
            if covered >= cells || searches == 0 {
                break;
            }
            meter.spend(50)?;
            let Some(lot) = idea(random).and_then(|it| self.with_images(&it)) else { continue };
            let size: usize = lot.iter().map(|it| it.cells(shape).len()).sum();
            searches -= 1;
            if self.add(lot, random, meter)? {
                covered += size;
            }
        }
        Ok(covered > 0)
    }

    /// `None` if they would touch each other, or anything else.
    fn with_images(&self, rule: &Rule) -> Option<Vec<Rule>> {
        if points(rule).iter().any(|it| self.taken.contains(it)) {
            return None;
        }
        let lot = images(rule, self.symmetry, &self.solution)?;
        let all = Vec::from_iter(lot.iter().flat_map(points));
        let are_apart = sorted(all.iter()).len() == all.len();
        (are_apart && !all.iter().any(|it| self.taken.contains(it))).then_some(lot)
    }

    fn add(
        &mut self,
        lot: Vec<Rule>,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<bool, GaveUp> {
        let shape = self.solution.shape();
        let mut board = ruled(&self.solution, [self.solution.rules().as_slice(), &lot].concat());
        // A few digits stay, or the solver's liking for low ones would show.
        let seeds = Vec::from_iter(
            (0..shape.side() / 2 * shape.grids().len()).map(|_| random.below(shape.cell_count())),
        );
        let own = Vec::from_iter(lot.iter().flat_map(|it| it.cells(shape)));
        for (at, value) in board.values_mut().iter_mut().enumerate() {
            if !seeds.contains(&at) || own.contains(&shape.cell_at(at)) {
                *value = 0;
            }
        }
        let Some(solution) = grid::solve_soon(&board, meter)? else { return Ok(false) };
        self.solution = solution;
        self.taken.extend(lot.iter().flat_map(points));
        Ok(true)
    }
}

/// `rule` in each place to which `symmetry` takes it; `None` if one is off the board.
pub(super) fn images(rule: &Rule, symmetry: Symmetry, board: &Board) -> Option<Vec<Rule>> {
    let (shape, mut lot) = (board.shape(), Vec::<Rule>::new());
    let place_of = |rule: &Rule| place(rule, Turn::Same, shape);
    for &turn in symmetry.turns() {
        let image = rule.turned(turn, shape)?;
        match lot.iter().find(|it| place_of(it) == place_of(&image)) {
            // A bulb would lie on a tip.
            Some(same) if same.cells(shape) != image.cells(shape) && has_a_bulb(rule) => {
                return None;
            }
            Some(_) => {}
            None => lot.push(image),
        }
    }
    Some(lot)
}

fn has_a_bulb(rule: &Rule) -> bool {
    matches!(rule, Rule::Arrow { .. })
        || matches!(rule, Rule::Line { kind, .. } if kind.is_directed())
}

/// The cells, edges and corners that `rule` covers, in the coordinates of [`Layout::taken`].
fn points(rule: &Rule) -> Vec<(usize, usize)> {
    let line = match rule {
        Rule::Dot { cells, .. } => return vec![midway(cells)],
        Rule::Line { cells, .. } => cells.clone(),
        Rule::Arrow { bulb, shaft } => [&bulb[..], shaft].concat(),
        _ => Vec::new(),
    };
    line.iter().map(|&cell| midway(&[cell, cell])).chain(line.windows(2).map(midway)).collect()
}

fn midway(two: &[Cell]) -> (usize, usize) {
    (two[0].row() + two[1].row(), two[0].column() + two[1].column())
}
