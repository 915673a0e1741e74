//! A rule on a board that is turned or reflected.

use super::kinds::marks::CellKind;
use super::kinds::outside::{Direction, Edge};
use super::rule::Rule;
use super::set::Rules;
use crate::board::{Shape, Turn};

impl Rule {
    /// The rule as it is after a `turn` of the whole board; `None` if it would then say something else.
    /// Whether the houses lie as they did is for the caller to see.
    pub(crate) fn turned(&self, turn: Turn, shape: Shape) -> Option<Self> {
        let image = |cell| turn.of(cell, shape).filter(|&it| shape.contains(it));
        let keeps_rows = matches!(turn, Turn::Same | Turn::Mirrored);
        let keeps_columns = matches!(turn, Turn::Same | Turn::UpsideDown);
        let step = |way| turn.of_step(way);
        Some(match *self {
            _ if turn == Turn::Same => self.clone(),
            Self::FallingDiagonal | Self::RisingDiagonal => {
                let (down, right) = step((1, if *self == Self::FallingDiagonal { 1 } else { -1 }));
                if down == right { Self::FallingDiagonal } else { Self::RisingDiagonal }
            }
            Self::Jigsaw { ref regions } => {
                let mut moved = regions.clone();
                for (cell, &region) in shape.cells().zip(regions) {
                    moved[shape.index_of(image(cell)?)?] = region;
                }
                Self::Jigsaw { regions: moved }
            }
            Self::LittleKiller { total, first, direction } => {
                let mut ways = Direction::ALL.iter().copied();
                let direction = ways.find(|it| it.step() == step(direction.step()))?;
                Self::LittleKiller { total, first: image(first)?, direction }
            }
            Self::Outside { kind, value, edge, .. } => {
                let edge = *Edge::ALL.iter().find(|it| it.inwards() == step(edge.inwards()))?;
                let first = image(self.cells(shape)[0])?;
                let index = if edge.inwards().0 == 0 { first.row() } else { first.column() };
                Self::Outside { kind, value, edge, index: index as u8 }
            }
            Self::AnyOf { ref alternatives } => {
                let each = |all: &Rules| all.iter().map(|it| it.turned(turn, shape)).collect();
                Self::AnyOf { alternatives: alternatives.iter().map(each).collect::<Option<_>>()? }
            }
            // A pill is read from the left or from the top.
            Self::Arrow { ref bulb, .. }
                if bulb.is_sorted() != bulb.is_sorted_by_key(|&it| image(it)) =>
            {
                return None;
            }
            Self::DutchFlatmates | Self::Cells { kind: CellKind::RowIndex, .. } if !keeps_rows => {
                return None;
            }
            Self::Cells { kind: CellKind::ColumnIndex, .. } if !keeps_columns => return None,
            // A setter's own words may speak of places.
            Self::Cells { kind: CellKind::BoxIndex, .. } | Self::Own { .. } => return None,
            _ => self.moved(&image)?,
        })
    }
}
