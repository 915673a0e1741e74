//! Drawing the clues around the board. Each kind on an edge has a lane of its own.

use std::collections::BTreeSet;

use super::drawing::Point;
use super::pen::{BLACK, Pen, WHITE, center, diamond, round, square, toward};
use super::style::Color;
use crate::board::{Edge, OutsideKind, Rule, Rules, Shape};

/// The depth of a lane, in cells.
const LANE: f32 = 0.8;
const CLUE: f32 = 0.42;

/// The kinds of clue on each edge, from the board outwards. `None` is the little killers'.
pub(super) struct Margins(BTreeSet<(Edge, Option<OutsideKind>)>);

impl Margins {
    pub fn new(rules: &Rules, shape: Shape) -> Self {
        let (mut lanes, side) = (BTreeSet::new(), shape.side() as f32);
        for rule in rules {
            if let Rule::Outside { kind, edge, .. } = *rule {
                lanes.insert((edge, Some(kind)));
            } else if let Some((_, Point { x, y })) = little_killer(rule) {
                let edges = [
                    (Edge::Left, x < 0.0),
                    (Edge::Right, x > side),
                    (Edge::Top, y < 0.0),
                    (Edge::Bottom, y > side),
                ];
                lanes.extend(edges.into_iter().filter(|it| it.1).map(|it| (it.0, None)));
            }
        }
        Self(lanes)
    }

    /// How far they reach out from `edge`, in cells.
    pub fn depth(&self, edge: Edge) -> f32 {
        LANE * self.0.iter().filter(|lane| lane.0 == edge).count() as f32
    }

    /// The distance from `edge` to the middle of a kind's lane.
    fn distance(&self, edge: Edge, kind: OutsideKind) -> f32 {
        LANE * (self.0.range((edge, None)..(edge, Some(kind))).count() as f32 + 0.55)
    }
}

/// The middle of a little killer's first cell, and of the cell before that, which is off the board.
fn little_killer(rule: &Rule) -> Option<(Point, Point)> {
    let Rule::LittleKiller { first, direction, .. } = *rule else { return None };
    let (down, right) = direction.step();
    Some((center(first), center(first).moved(-right as f32, -down as f32)))
}

impl Pen {
    pub(super) fn outside_clues(&mut self, rules: &Rules, margins: &Margins) {
        let (side, stroke) = (self.shape.side() as f32, round(0.025, BLACK));
        for rule in rules {
            if let (Rule::LittleKiller { total, .. }, Some((first, before))) =
                (rule, little_killer(rule))
            {
                let [start, tip] = [0.36, 0.62].map(|ahead| toward(before, first, ahead, 0.0));
                self.drawing.line([start, tip], stroke);
                self.chevron(start, tip, 0.08, stroke);
                self.label(total.to_string(), toward(before, first, 0.05, 0.0), 0.36, BLACK);
            }
            let Rule::Outside { kind, value, edge, index } = *rule else { continue };
            let (along, out) = (f32::from(index) + 0.5, margins.distance(edge, kind));
            let at = match edge {
                Edge::Top => Point::new(along, -out),
                Edge::Bottom => Point::new(along, side + out),
                Edge::Left => Point::new(-out, along),
                Edge::Right => Point::new(side + out, along),
            };
            match kind {
                OutsideKind::Sandwich => {}
                OutsideKind::XSum => self.circle(at, 0.33, WHITE, Some(stroke)),
                OutsideKind::Skyscraper => self.frame(square(at, 0.28), stroke),
                OutsideKind::NumberedRoom => self.frame(diamond(at, 0.35), stroke),
                OutsideKind::HiddenSkyscraper => self.fill(square(at, 0.3), Color::gray(205)),
            }
            self.label(value.to_string(), at, CLUE, BLACK);
        }
    }
}
