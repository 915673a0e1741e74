//! What engines see of a board's rules: its houses, and its conditions.

use super::compile::Compiler;
use super::condition::Condition;
use super::kinds::board::cells_by_region;
use super::kinds::lines::pieces;
use super::rule::Rule;
use super::set::Rules;
use crate::board::{Cell, House, HouseKind, Shape};

impl Rules {
    /// Every house with its cells: rows, columns, boxes or regions, and then those that rules add.
    pub(crate) fn houses(&self, shape: Shape) -> Vec<(House, Vec<Cell>)> {
        let classic = shape.houses().filter(|it| it.kind() != HouseKind::Box || self.has_boxes());
        let mut houses: Vec<_> = classic.map(|it| (it, shape.cells_in(it).collect())).collect();
        let added = self.houses_added_to(shape.one_grid());
        for (grid, corner) in shape.grids().enumerate() {
            houses.extend(added.iter().map(|(house, cells)| {
                let cells = cells.iter().map(|cell| cell.counted_from(corner));
                (house.of_grid(shape.grid_name(grid)), cells.collect())
            }));
        }
        let extra = self.iter().filter_map(|rule| match rule {
            Rule::ExtraRegion { cells } if cells.len() == shape.side() => Some(cells.clone()),
            _ => None,
        });
        houses.extend((0..).map(|index| House::new(HouseKind::ExtraRegion, index)).zip(extra));
        houses
    }

    /// The houses that rules of the whole board give to each grid, which has this `shape`.
    fn houses_added_to(&self, shape: Shape) -> Vec<(House, Vec<Cell>)> {
        let (side, mut houses) = (shape.side(), Vec::new());
        let mut add = |kind, index, cells: Vec<Cell>| {
            if cells.len() == side {
                houses.push((House::new(kind, index), cells));
            }
        };
        for rule in self {
            match rule {
                Rule::Jigsaw { regions } => {
                    for (index, cells) in cells_by_region(regions, shape).into_iter().enumerate() {
                        add(HouseKind::Region, index, cells);
                    }
                }
                Rule::FallingDiagonal => {
                    add(HouseKind::Diagonal, 0, shape.ray(Cell::new(0, 0), (1, 1)).collect());
                }
                Rule::RisingDiagonal => {
                    let corner = Cell::new(0, side - 1);
                    add(HouseKind::Diagonal, 1, shape.ray(corner, (1, -1)).collect());
                }
                Rule::Windoku => {
                    for (index, cells) in windows(shape).enumerate() {
                        add(HouseKind::Window, index, cells);
                    }
                }
                Rule::DisjointGroups => {
                    let boxes = shape.houses().filter(|house| house.kind() == HouseKind::Box);
                    for place in 0..side {
                        let cells = boxes.clone().filter_map(|it| shape.cells_in(it).nth(place));
                        add(HouseKind::DisjointGroup, place, cells.collect());
                    }
                }
                _ => {}
            }
        }
        houses
    }

    /// All that the rules ask beyond their houses, rule by rule. They must fit `shape`.
    pub(crate) fn conditions(&self, shape: Shape) -> Vec<Condition> {
        let regions = shape.cells().map(|cell| self.region_of(shape, cell)).collect();
        let dots = self.iter().filter_map(|rule| match *rule {
            Rule::Dot { relation, cells } => Some((relation, cells)),
            _ => None,
        });
        let mut compiler =
            Compiler { shape, regions, dots: dots.collect(), rule: 0, conditions: Vec::new() };
        for rule in self {
            (rule.definition(shape).compile)(&mut compiler, &rule.cells(shape));
            compiler.rule += 1;
        }
        compiler.conditions
    }

    /// The parts of a region-sum line that must have one sum, in their order along it.
    pub(crate) fn region_sum_pieces(&self, shape: Shape, line: &[Cell]) -> Vec<Vec<Cell>> {
        pieces(line, false, |cell| self.region_of(shape, cell))
    }

    /// The number of the box or jigsaw region that holds `cell`, if one does.
    pub(in crate::board) fn region_of(&self, shape: Shape, cell: Cell) -> Option<usize> {
        match self.iter().next() {
            Some(Rule::NoBoxes) => None,
            Some(Rule::Jigsaw { regions }) => {
                usize::from(regions[shape.index_of(cell)?]).checked_sub(1)
            }
            _ => shape.box_key(cell),
        }
    }
}

fn windows(shape: Shape) -> impl Iterator<Item = Vec<Cell>> {
    let (side, height, width) = (shape.side(), shape.box_rows(), shape.box_columns());
    let starts = move |length: usize| (1..side - length).step_by(length + 1);
    starts(height).flat_map(move |top| {
        starts(width).map(move |left| {
            (0..side).map(|at| Cell::new(top + at / width, left + at % width)).collect()
        })
    })
}
