//! The plain check of a board's rules, one cell at a time.

use super::condition::{Condition, Test};
use super::set::Rules;
use crate::board::geometry::Geometry;
use crate::board::{Digit, DigitSet, Shape};

/// Says which digits a blank can take without breaking a rule then and there.
#[derive(Debug)]
pub(crate) struct Referee {
    geometry: Geometry,
    conditions: Vec<Condition>,
    /// For each cell, the places of the conditions that involve it.
    involving: Vec<Vec<usize>>,
    costs: Vec<usize>,
}

impl Referee {
    pub fn new(rules: &Rules, shape: Shape) -> Self {
        let conditions = rules.conditions(shape);
        let geometry = Geometry::under(rules, shape, &conditions);
        let mut involving = vec![Vec::new(); shape.cell_count()];
        for (at, condition) in conditions.iter().enumerate() {
            condition.cells.iter().for_each(|&cell| involving[usize::from(cell)].push(at));
        }
        involving.iter_mut().for_each(Vec::dedup);
        let cost = |(cell, involving): (usize, &Vec<usize>)| {
            let listed: usize = involving.iter().map(|&at| conditions[at].cells.len()).sum();
            (geometry.peer_lists[cell].len() + listed * shape.side()) / 2
        };
        let costs = involving.iter().enumerate().map(cost).collect();
        Self { geometry, conditions, involving, costs }
    }

    /// Those of `digits` that can go in the blank at `index`. It leaves `values` as they were.
    pub fn fitting(&self, values: &mut [u8], index: usize, digits: DigitSet) -> DigitSet {
        let seen = self.geometry.peers(index).filter_map(|peer| Digit::new(values[peer]));
        let mut fitting = digits - seen.collect();
        for condition in self.involving[index].iter().map(|&at| &self.conditions[at]) {
            let is_blank = |&cell: &u16| values[usize::from(cell)] == 0;
            // Most conditions are pairs, which two blanks cannot break.
            if let (Test::Pair(_), [a, b]) = (&condition.test, &condition.cells[..])
                && a != b
                && is_blank(a)
                && is_blank(b)
            {
                continue;
            }
            for digit in fitting {
                values[index] = digit.get();
                if condition.fault(values, self.geometry.digits as u8).is_some() {
                    fitting.remove(digit);
                }
            }
            values[index] = 0;
        }
        fitting
    }

    /// About how many nanoseconds `fitting` takes for `index`.
    pub fn cost(&self, index: usize) -> usize {
        self.costs[index]
    }
}
