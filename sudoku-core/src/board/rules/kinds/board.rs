//! Rules of the whole board. Those with no conditions only change its houses, in `structure.rs`.

use crate::board::rules::definition::{Definition, FitCheck, ensure_between, ensure_boxes};
use crate::board::{Cell, Shape};

pub fn no_boxes() -> Definition<'static> {
    Definition::new("no-boxes")
}

pub fn jigsaw(regions: &[u8]) -> Definition<'_> {
    Definition::new("jigsaw").fit(|shape| check_regions(regions, shape)).compile(|to, _| {
        cells_by_region(regions, to.shape).iter().for_each(|cells| to.region(cells))
    })
}

pub fn diagonal(name: &'static str) -> Definition<'static> {
    Definition::new(name)
}

pub fn windoku() -> Definition<'static> {
    Definition::new("windoku").fit(ensure_boxes)
}

pub fn disjoint_groups() -> Definition<'static> {
    Definition::new("disjoint-groups").fit(ensure_boxes)
}

pub fn anti_knight() -> Definition<'static> {
    Definition::new("anti-knight")
        .compile(|to, _| to.pairs(to.apart(&[(1, -2), (1, 2), (2, -1), (2, 1)]), |a, b| a != b))
}

pub fn anti_king() -> Definition<'static> {
    Definition::new("anti-king")
        .compile(|to, _| to.pairs(to.apart(&[(1, -1), (1, 1)]), |a, b| a != b))
}

pub fn cells_by_region(regions: &[u8], shape: Shape) -> Vec<Vec<Cell>> {
    let mut cells = vec![Vec::new(); shape.side()];
    for (cell, &region) in shape.cells().zip(regions).filter(|(_, region)| **region != 0) {
        cells[usize::from(region) - 1].push(cell);
    }
    cells
}

fn check_regions(regions: &[u8], shape: Shape) -> FitCheck {
    if regions.len() != shape.cell_count() {
        return Err(format!("it has {} cells, not {}", regions.len(), shape.cell_count()));
    }
    let mut sizes = [0; 256];
    regions.iter().for_each(|&region| sizes[usize::from(region)] += 1);
    let count = sizes[1..].iter().filter(|&&size| size > 0).count();
    ensure_between(1, shape.side(), "the number of its regions", count)?;
    let size = |at: usize| sizes[usize::from(regions[at])];
    match (0..regions.len()).find(|&at| regions[at] != 0 && size(at) > shape.side()) {
        Some(at) => Err(format!("the region at {} has {} cells", shape.cell_at(at), size(at))),
        None => Ok(()),
    }
}
