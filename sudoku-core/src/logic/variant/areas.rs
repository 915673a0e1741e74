//! What an area of whole houses implies: the rule of 45, and a jigsaw's law of leftovers.

use std::cmp::Reverse;

use super::constraint::{Constraint, Demand};
use super::sum::Sum;
use crate::lists::{Order, insert_new, sorted};
use crate::logic::rating::Rating;
use crate::logic::technique::Technique;
use crate::solver::{CellSet, Equation, Layout};

/// The most cells that a person sums up: inside one house, and otherwise.
const MOST_INNIES_OF_A_HOUSE: usize = 7;
const MOST_CELLS: usize = 5;
const MOST_IN_A_DIFFERENCE: usize = 3;
/// The most rows or columns that a person sums up.
const MOST_LINES: usize = 4;
/// The most cells on each side of a set of leftovers.
const MOST_LEFTOVERS: usize = 6;

/// The sums that `given` cages leave over in each area, by fewest houses.
pub(super) fn innies_and_outies(
    given: &[Constraint],
    layout: &Layout,
    cap: Rating,
) -> Vec<Constraint> {
    let mut finder = Finder::new(given, layout);
    if finder.cages.is_empty() {
        return Vec::new();
    }
    // These come first, as they are the easiest way to see their cells.
    (0..layout.names.len()).for_each(|house| finder.look_at(&[house], Side::Inside));
    if cap >= Technique::Outies.base() {
        let singly = (0..layout.names.len()).map(|house| vec![house]);
        let mut areas: Vec<_> =
            singly.chain(runs(layout, MOST_LINES)).chain(blocks(layout)).collect();
        areas.order_by_key(Vec::len);
        areas.iter().for_each(|area| finder.look_at(area, Side::Either));
    }
    finder.found
}

/// Where some lines and as many regions nearly coincide, what only the lines have is the same as
/// what only the regions have.
pub(super) fn leftovers(layout: &Layout) -> Vec<Constraint> {
    let mut lines: Vec<_> = (0..2 * layout.side).map(|line| vec![line]).collect();
    lines.extend(runs(layout, layout.side));
    lines.order_by_key(Vec::len);
    let (mut seen, mut regions) = (Vec::new(), Vec::from_iter(layout.regions.clone()));
    let compare = |mut houses: Vec<usize>| {
        let run = cells_of(&houses, layout);
        regions.order_by_key(|&it| (Reverse((layout.house_sets[it] & run).len()), it));
        let closest = regions.get(..houses.len())?;
        let block = cells_of(closest, layout);
        let (only_lines, only_regions) = (run - block, block - run);
        houses.extend(sorted(closest.iter().copied()));
        let is_short = (1..=MOST_LEFTOVERS).contains(&only_lines.len());
        (is_short && insert_new(&mut seen, only_lines | only_regions)).then(|| Constraint {
            cells: only_lines.iter().chain(only_regions.iter()).collect(),
            demand: Demand::SameDigits,
            technique: Technique::Leftovers,
            rule: None,
            houses,
        })
    };
    lines.into_iter().filter_map(compare).collect()
}

fn cells_of(houses: &[usize], layout: &Layout) -> CellSet {
    houses.iter().fold(CellSet::default(), |cells, &house| cells | layout.house_sets[house])
}

/// From two to `most` neighbouring rows, or columns, short of all.
fn runs(layout: &Layout, most: usize) -> impl Iterator<Item = Vec<usize>> {
    let side = layout.side;
    let starts = move |length| (0..=side - length).flat_map(move |at| [at, side + at]);
    (2..side.min(most + 1))
        .flat_map(move |length| starts(length).map(move |at| (at..at + length).collect()))
}

/// Two or three boxes or regions that hang together.
fn blocks(layout: &Layout) -> Vec<Vec<usize>> {
    let (side, mut touching) = (layout.side, Vec::new());
    let region = |cell: usize| usize::from(layout.homes[cell][2]);
    for cell in 0..side * side {
        let right = (cell % side + 1 < side).then_some(cell + 1);
        for next in right.into_iter().chain((cell + side < side * side).then_some(cell + side)) {
            let (a, b) = (region(cell), region(next));
            if a != b && layout.regions.contains(&a) && layout.regions.contains(&b) {
                insert_new(&mut touching, (a, b));
                insert_new(&mut touching, (b, a));
            }
        }
    }
    let mut blocks = Vec::new();
    for (at, &(middle, a)) in touching.iter().enumerate() {
        for &(_, b) in touching[at..].iter().take_while(|it| it.0 == middle) {
            let mut block = if a == b { vec![middle, a] } else { vec![middle, a, b] };
            block.order();
            insert_new(&mut blocks, block);
        }
    }
    blocks
}

#[derive(PartialEq)]
enum Side {
    Inside,
    Either,
}

/// Which cages are taken away from an area, by how many of their cells are inside.
#[derive(Clone, Copy)]
enum Taking {
    All,
    Any,
    Most,
}

struct Cage<'a> {
    cells: &'a [u16],
    set: CellSet,
    total: i32,
    rule: Option<usize>,
    /// How many of its cells the area at hand has.
    inside: usize,
}

struct Finder<'a> {
    layout: &'a Layout,
    /// The given totals, less any that overlaps an earlier one.
    cages: Vec<Cage<'a>>,
    /// For each cell, the place of its cage.
    owners: Vec<Option<usize>>,
    /// In order.
    seen: Vec<Equation>,
    found: Vec<Constraint>,
}

impl<'a> Finder<'a> {
    fn new(given: &'a [Constraint], layout: &'a Layout) -> Self {
        let (mut cages, mut owners) = (Vec::new(), vec![None; layout.side * layout.side]);
        for Constraint { cells, demand, rule, .. } in given {
            if let Demand::Sum(Sum { groups, total }) = demand
                && groups.iter().all(|group| group.0 == 1)
                && cells.iter().all(|&cell| owners[usize::from(cell)].is_none())
            {
                cells.iter().for_each(|&cell| owners[usize::from(cell)] = Some(cages.len()));
                cages.push(Cage {
                    cells,
                    set: CellSet::of(cells),
                    total: *total,
                    rule: *rule,
                    inside: 0,
                });
            }
        }
        Self { layout, cages, owners, seen: Vec::new(), found: Vec::new() }
    }

    fn look_at(&mut self, houses: &[usize], side: Side) {
        self.cages.iter_mut().for_each(|cage| cage.inside = 0);
        for &cell in houses.iter().flat_map(|&house| &self.layout.houses[house]) {
            self.owners[usize::from(cell)].inspect(|&cage| self.cages[cage].inside += 1);
        }
        if side == Side::Inside || houses.len() > 1 {
            self.subtract(houses, Taking::All);
        }
        if side == Side::Either {
            self.subtract(houses, Taking::Any);
            self.subtract(houses, Taking::Most);
        }
    }

    /// Takes some cages away from the area, and keeps the sum that is left if it is short.
    #[inline(always)]
    fn subtract(&mut self, houses: &[usize], taking: Taking) {
        let is_taken = |cage: &Cage<'_>| match taking {
            Taking::All => cage.inside == cage.cells.len(),
            Taking::Any => cage.inside > 0,
            Taking::Most => 2 * cage.inside > cage.cells.len(),
        };
        let area = houses.len() * self.layout.side;
        let (mut innies, mut outies) = (area, 0);
        for cage in &self.cages {
            let taken = usize::from(is_taken(cage));
            innies -= taken * cage.inside;
            outies += taken * (cage.cells.len() - cage.inside);
        }
        let most = match (innies, outies) {
            (1.., 1..) => MOST_IN_A_DIFFERENCE,
            (_, 0) if houses.len() == 1 => MOST_INNIES_OF_A_HOUSE,
            _ => MOST_CELLS,
        };
        if innies == area || !(1..=most).contains(&(innies + outies)) {
            return;
        }
        let (mut covered, mut total) =
            (CellSet::default(), (area * (self.layout.side + 1) / 2) as i32);
        for cage in self.cages.iter().filter(|cage| is_taken(cage)) {
            (covered, total) = (covered | cage.set, total - cage.total);
        }
        let area = cells_of(houses, self.layout);
        let sign = if innies == 0 { -1 } else { 1 };
        let inside = (area - covered).iter().map(|cell| (cell, sign));
        let outside = (covered - area).iter().map(|cell| (cell, -sign));
        let equation = Equation::new(inside.chain(outside), sign * total);
        if !insert_new(&mut self.seen, equation.clone()) {
            return;
        }
        let (cells, sum) = Sum::new(&equation, self.layout);
        let owner = |cell: &u16| self.owners[usize::from(*cell)];
        let is_split =
            innies == 0 && outies > 1 && cells.iter().all(|it| owner(it) == owner(&cells[0]));
        let (technique, rule) = match owner(&cells[0]) {
            Some(cage) if is_split => (Technique::CageSplit, self.cages[cage].rule),
            _ if outies == 0 => (Technique::Innies, None),
            _ => (Technique::Outies, None),
        };
        let (demand, houses) = (Demand::Sum(sum), houses.to_vec());
        self.found.push(Constraint { cells, demand, technique, rule, houses });
    }
}
