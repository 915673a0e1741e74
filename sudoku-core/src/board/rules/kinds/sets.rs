//! Rules on which digits some cells hold, in whatever order.

use crate::board::rules::compile::{Compiler, once_each, spaced};
use crate::board::rules::condition::Test;
use crate::board::rules::definition::{
    Definition, ensure, ensure_between, ensure_digits, ensure_no_repeat, ensure_room,
};
use crate::board::rules::tally::{Quota, Tally};
use crate::board::{Cell, Digit};
use crate::names::named_enum;

/// A set of totals up to this fits the bits of a `u128`.
const HIGHEST_TOTAL: usize = 127;

/// What a [`Rule::Set`](crate::Rule::Set) asks of its cells.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum SetKind {
    /// They hold each of these digits at least as often as it is listed.
    Contains(Vec<Digit>),
    /// They hold each of these digits exactly as often as it is listed.
    ContainsExactly(Vec<Digit>),
    /// Each digit says how many of the cells hold it.
    CountingCircles,
    /// The first cell counts the different digits of the others.
    CountDistinct,
    /// Distinct digits, as many odd as even, and as many low as high. A middle digit is barred.
    Equality,
    /// Distinct digits, of which no one or more add up to this.
    Rellik(u8),
}

named_enum! {
    /// What the groups of a [`Rule::Groups`](crate::Rule::Groups) have in common.
    #[derive(PartialOrd, Ord)]
    pub enum GroupKind: "rule on groups of cells" {
        /// Their total.
        EqualSums = "equal-sums",
        /// Their digits, each as often, in any order.
        SameDigits = "same-digits",
    }
}

pub fn set<'a>(kind: &'a SetKind, cells: &'a [Cell]) -> Definition<'a> {
    match *kind {
        SetKind::Contains(ref digits) => contains(digits, false, cells),
        SetKind::ContainsExactly(ref digits) => contains(digits, true, cells),
        SetKind::CountingCircles => counting_circles(cells),
        SetKind::CountDistinct => Definition::new("count-distinct")
            .fit(|_| ensure(cells.len() >= 2, "it needs a cell that counts, and others"))
            .compile(|to, cells| to.tally(cells, Tally::Variety)),
        SetKind::Equality => equality(cells),
        SetKind::Rellik(total) => Definition::new("rellik-cage")
            .number(total)
            .fit(move |shape| {
                ensure_between(1, HIGHEST_TOTAL, "its clue", total.into())?;
                ensure_no_repeat(cells).and(ensure_room(cells.len(), shape))
            })
            .compile(move |to, cells| {
                to.add(cells, Test::Distinct);
                to.tally(cells, Tally::Avoids(total));
            }),
    }
}

fn contains<'a>(digits: &'a [Digit], is_exact: bool, cells: &'a [Cell]) -> Definition<'a> {
    Definition::new("contains")
        .fit(|shape| {
            ensure(digits.len() <= cells.len(), "it lists more digits than cells")?;
            ensure_digits(digits.iter().copied().collect(), shape).and(ensure_no_repeat(cells))
        })
        .compile(move |to, cells| {
            let quotas = digits.chunk_by(|a, b| a == b).map(|alike| {
                let most = if is_exact { alike.len() } else { cells.len() };
                Quota { digits: 1 << alike[0].index(), least: alike.len(), most }
            });
            to.tally(cells, Tally::Quotas(quotas.collect()));
        })
}

fn counting_circles(cells: &[Cell]) -> Definition<'_> {
    Definition::new("counting-circles")
        .fit(|_| {
            ensure_between(1, HIGHEST_TOTAL, "the number of its cells", cells.len())?;
            ensure_no_repeat(cells)
        })
        .compile(|to, cells| {
            let houses = houses_in_one_grid(to, cells).unwrap_or_else(|| vec![[0; 3]; cells.len()]);
            to.tally(cells, Tally::Circles(houses));
        })
}

/// A bit for the row, the column and the box of each cell, if one grid has them all. Cells of two
/// grids can lie in one row of the canvas and still hold the same digit.
fn houses_in_one_grid(to: &Compiler, cells: &[Cell]) -> Option<Vec<[u32; 3]>> {
    let shape = to.shape;
    let houses = |cell: Cell, corner| {
        let cell = cell.within(corner, shape.side())?;
        let region =
            if shape.is_overlapping() { Some(shape.box_of(cell)) } else { to.region_of(cell) };
        Some([1 << cell.row(), 1 << cell.column(), region.map_or(0, |it| 1 << it)])
    };
    shape.grids().find_map(|corner| cells.iter().map(|&cell| houses(cell, corner)).collect())
}

fn equality(cells: &[Cell]) -> Definition<'_> {
    Definition::new("equality-cage")
        .fit(|shape| {
            ensure(cells.len().is_multiple_of(2), "it needs an even number of cells")?;
            ensure_no_repeat(cells).and(ensure_room(cells.len(), shape))
        })
        .compile(|to, cells| {
            let (side, half) = (to.shape.side() as u8, cells.len() / 2);
            let halves = |to: &mut Compiler, sorts: [&dyn Fn(u8) -> bool; 2]| {
                let digits = sorts.map(|is_in| to.digits_where(is_in).bits());
                let quotas = digits.map(|digits| Quota { digits, least: half, most: half });
                to.tally(cells, Tally::Quotas(quotas.into()));
            };
            to.add(cells, Test::Distinct);
            halves(to, [&|it| it % 2 == 1, &|it| it % 2 == 0]);
            halves(to, [&|it| it <= side / 2, &|it| it > side.div_ceil(2)]);
        })
}

pub fn groups(kind: GroupKind, groups: &[Vec<Cell>]) -> Definition<'_> {
    Definition::new(kind.name())
        .fit(move |_| {
            ensure(groups.len() >= 2, "it needs two or more groups of cells")?;
            ensure(!groups.iter().any(Vec::is_empty), "a group has no cell")?;
            let are_alike = groups.iter().all(|it| it.len() == groups[0].len());
            ensure(are_alike || kind == GroupKind::EqualSums, "its groups differ in size")
        })
        .compile(move |to, _| {
            if kind == GroupKind::SameDigits {
                if groups[0].len() == 1 {
                    return to.pairs(spaced(&once_each(&groups.concat()), 1), |a, b| a == b);
                }
                groups.windows(2).for_each(|two| to.tally(&two.concat(), Tally::Same));
            }
            to.equal_sums(groups.to_vec());
        })
}
