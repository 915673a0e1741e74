//! One use of a constraint, cut down to the candidates that it rests on.

use std::cmp::Reverse;

use super::constraint::Demand;
use crate::board::{Cell, House, Rule};
use crate::logic::engine::{CandidateGrid, Marks, count, is_several};

/// All that the words for one use of a constraint need. Its lists have an item for each slot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RuleUse {
    pub demand: Demand,
    pub rule: Option<Rule>,
    /// For innies, outies or leftovers, the houses, and the cages that are added up with their totals.
    pub houses: Vec<House>,
    pub cages: Vec<(Rule, i32)>,
    pub cells: Vec<Cell>,
    /// What each cell is taken to hold: `all` the digits, where its candidates do not matter.
    pub given: Vec<u32>,
    pub all: u32,
    pub goal: Goal,
    /// In a chain, the index of the first link that it gives.
    pub link: usize,
}

/// What a use of a constraint shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// No way to meet it has these digits in each slot.
    Remove(Vec<u32>),
    /// Every way to meet it has this digit.
    Hold(usize),
    /// There is no way to meet it.
    Fail,
}

impl Goal {
    /// Whether it is reached when the cells of `demand` can hold `masks`.
    pub(super) fn follows(&self, demand: &Demand, masks: &[u32]) -> bool {
        let mut left = masks.to_vec();
        demand.narrow(&mut left, &mut 0).is_none_or(|certain| match self {
            Self::Remove(victims) => left.iter().zip(victims).all(|(left, gone)| left & gone == 0),
            Self::Hold(digit) => certain >> digit & 1 != 0,
            Self::Fail => false,
        })
    }
}

impl RuleUse {
    /// The use of constraint `at` of `grid`, whose cells can hold `masks`. It notes the
    /// `premises` in the grid that `goal` rests on.
    pub(super) fn new(
        grid: &CandidateGrid,
        at: usize,
        mut masks: Vec<u32>,
        goal: Goal,
        premises: &mut Marks,
    ) -> Self {
        let (constraint, geometry) = (&grid.constraints()[at], &*grid.geometry);
        // Cells with few candidates are the quickest to name, so the others are dropped first.
        let mut blanks = Vec::from_iter((0..masks.len()).filter(|&slot| is_several(masks[slot])));
        blanks.sort_by_key(|&slot| Reverse(count(masks[slot])));
        for slot in blanks {
            let own = std::mem::replace(&mut masks[slot], geometry.all());
            if own != geometry.all() && !goal.follows(&constraint.demand, &masks) {
                masks[slot] = own;
            }
        }
        premises.extend(constraint.cells().zip(&masks).map(|(cell, given)| (cell, !given)));
        let variant = grid.variant.as_ref();
        Self {
            demand: constraint.demand.clone(),
            rule: variant.and_then(|it| it.rule_of(at)),
            houses: constraint.houses.iter().map(|&house| geometry.public_house(house)).collect(),
            cages: variant.map_or_else(Vec::new, |it| it.cages_of(at, geometry)),
            cells: constraint.cells().map(|cell| geometry.shape.cell_at(cell)).collect(),
            given: masks,
            all: geometry.all(),
            goal,
            link: 0,
        }
    }

    /// The digits that it removes from each slot.
    pub fn victims(&self) -> Vec<u32> {
        match &self.goal {
            Goal::Remove(victims) => victims.iter().zip(&self.given).map(|(a, b)| a & b).collect(),
            Goal::Hold(_) | Goal::Fail => vec![0; self.given.len()],
        }
    }

    /// What its cells can hold of `masks`, if they can be filled.
    pub fn narrowed(&self, mut masks: Vec<u32>) -> Option<Vec<u32>> {
        self.demand.narrow(&mut masks, &mut 0).map(|_| masks)
    }
}
