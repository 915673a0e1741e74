//! Drawing a step: where it looks, what it rests on, and what it does.

use super::drawing::{Figure, Point};
use super::pen::{Pen, center, round, toward};
use super::style::Color;
use crate::board::{Board, Candidate};
use crate::logic::Step;

const HOUSE: Color = Color([254, 247, 214]);
const CELL: Color = Color([253, 230, 160]);
/// For the parts of the pattern, in turn.
const PARTS: [Color; 3] = [Color([170, 208, 250]), Color([222, 196, 250]), Color([160, 224, 218])];
const PLACED: Color = Color([21, 115, 58]);
const REMOVED: Color = Color([185, 28, 28]);
const LINK: Color = Color([109, 40, 217]);

impl Pen {
    /// What lies under the rules' marks.
    pub(super) fn step_area(&mut self, step: &Step, board: &Board) {
        // By name, since a house that was read back does not know the number of its grid.
        let names = Vec::from_iter(step.houses.iter().map(ToString::to_string));
        let houses = board.houses().into_iter().filter(|it| names.contains(&it.0.to_string()));
        houses.flat_map(|it| it.1).for_each(|cell| self.shade(cell, HOUSE));
        step.cells.iter().for_each(|&cell| self.shade(cell, CELL));
    }

    /// What lies just under the digits.
    pub(super) fn step_marks(&mut self, step: &Step, board: &Board) {
        let reach = 0.55 * self.mark_size();
        for ((_, part), color) in step.legend().into_iter().zip(PARTS.into_iter().cycle()) {
            for candidate in part.into_iter().filter(|it| board.get(it.cell).is_none()) {
                self.circle(self.spot(candidate), reach, color, None);
            }
        }
        for link in step.chains.iter().flat_map(|chain| &chain.links) {
            for from in &link.from {
                let [from, to] = [from, &link.to].map(|it| self.spot(it.candidate));
                let (from, tip) = (toward(from, to, reach, 0.0), toward(to, from, reach, 0.0));
                let stroke = round(if link.to.holds { 0.035 } else { 0.015 }, LINK);
                self.drawing.line([from, tip], stroke);
                self.chevron(from, tip, 0.05, stroke);
            }
        }
        for &candidate in &step.eliminations {
            let at: Point = self.spot(candidate);
            for slope in [reach, -reach] {
                self.drawing.line(
                    [at.moved(-reach, -slope), at.moved(reach, slope)],
                    round(0.025, REMOVED),
                );
            }
        }
        for &placed @ Candidate { cell, .. } in &step.placements {
            for (center, radius) in [(center(cell), 0.46), (self.spot(placed), reach)] {
                let stroke = Some(round(0.03, PLACED));
                self.drawing.figures.push(Figure::Circle { center, radius, fill: None, stroke });
            }
        }
    }
}
