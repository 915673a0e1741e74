//! Rules of the whole board. Those with no conditions only change its houses, in `structure.rs`.

use crate::board::rules::definition::{
    Definition, FitCheck, ensure, ensure_between, ensure_boxes, ensure_thirds,
};
use crate::board::rules::tally::{Quota, Tally};
use crate::board::{Cell, Placing, Shape};

pub fn no_boxes() -> Definition<'static> {
    Definition::new("no-boxes")
}

pub fn jigsaw(regions: &[u8]) -> Definition<'_> {
    Definition::new("jigsaw").fit(|shape| check_regions(regions, shape)).compile(|to, _| {
        cells_by_region(regions, to.shape).iter().for_each(|cells| to.region(cells))
    })
}

pub fn grids(corners: &[Cell]) -> Definition<'_> {
    let name = Placing::new(corners.iter().copied()).ok().and_then(Placing::name);
    Definition::new(name.unwrap_or("grids")).fit(|shape| {
        let own = shape.with_grids(corners.iter().copied());
        ensure(corners.len() > 1, "it needs two grids or more")?;
        match own {
            Ok(own) if own == shape => Ok(()),
            _ if shape.is_overlapping() => Err("that has other grids".to_owned()),
            _ if shape.side() > 9 => Err("that is one grid, and it needs several".to_owned()),
            Ok(own) => Err(format!("it needs {} cells", own.cell_count())),
            Err(error) => Err(error.to_string()),
        }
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

pub fn anti_taxicab() -> Definition<'static> {
    Definition::new("anti-taxicab").compile(|to, _| {
        let shape = to.shape;
        for (cell, digit) in
            shape.cells().flat_map(|it| shape.digits().iter().map(move |d| (it, d)))
        {
            // Cells in one row or column differ anyway.
            let (digit, far) = (digit.get(), isize::from(digit.get()));
            let steps = (1..far).flat_map(|down| [(down, down - far), (down, far - down)]);
            let pairs = steps.filter_map(|step| Some([cell, shape.step(cell, step)?]));
            to.pairs(pairs, |a, b| a != digit || b != digit);
        }
    })
}

pub fn global_entropy() -> Definition<'static> {
    every_square("global-entropy", |digit, side| (digit - 1) / (side / 3)).fit(ensure_thirds)
}

pub fn global_mod() -> Definition<'static> {
    every_square("global-mod", |digit, _| (digit - 1) % 3)
}

/// Every 2x2 square has a digit of each of three groups. `group_of` takes a digit and the side.
fn every_square(name: &'static str, group_of: fn(u8, u8) -> u8) -> Definition<'static> {
    Definition::new(name).compile(move |to, _| {
        let side = to.shape.side() as u8;
        let groups =
            [0, 1, 2].map(|group| to.digits_where(|it| group_of(it, side) == group).bits());
        let quotas = groups.map(|digits| Quota { digits, least: 1, most: 4 });
        for [first, last] in to.apart(&[(1, 1)]) {
            let across =
                [Cell::new(first.row(), last.column()), Cell::new(last.row(), first.column())];
            to.tally(&[first, across[0], across[1], last], Tally::Quotas(quotas.into()));
        }
    })
}

pub fn dutch_flatmates() -> Definition<'static> {
    Definition::new("dutch-flatmates")
        .fit(|shape| ensure(shape.side() == 9, "it needs the digits 1 to 9"))
        .compile(|to, _| {
            for cell in to.shape.cells() {
                let mates = [((-1, 0), 1), ((1, 0), 9)].into_iter();
                let mates =
                    Vec::from_iter(mates.filter_map(|it| Some((to.shape.step(cell, it.0)?, it.1))));
                let cases = mates.into_iter().map(|(mate, digit)| (mate, digit, true));
                to.any_of(&[cell], cases.chain([(cell, 5, false)]), |to, (cell, digit, holds)| {
                    to.one_of(cell, |it| (it == digit) == holds);
                });
            }
        })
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
