//! Sue de Coq: some cells where two houses cross, and some more in each house, have as many digits
//! as cells, and the two outer sets have no digit in common.
//!
//! No digit fits twice, so each is used once, and leaves the rest of the house that it lies in.

use super::search::{PatternSearch, Searched};
use crate::board::DigitSet;
use crate::language::{Message, and, message};
use crate::logic::engine::{Argument, Part, Wording, count, is_several, slots_in, subsets};
use crate::logic::steps::{Group, Role, Step};

/// The most cells of one of the three sets.
const LARGEST: usize = 4;

pub fn find(search: &mut PatternSearch<'_, '_>) -> Searched {
    let (grid, geometry) = (search.grid, &*search.grid.geometry);
    let all_sets =
        |house| subsets(&grid.digits_in(house), grid.vacant(house), LARGEST, 2 * LARGEST);
    let sets: Vec<_> = geometry.houses().map(all_sets).collect();
    for (a, b) in geometry.houses().flat_map(|b| (0..b).map(move |a| (a, b))) {
        let crossing = geometry.overlap(a, b);
        if !is_several(crossing & grid.vacant(a)) {
            continue;
        }
        for &(core, digits) in sets[a].iter().filter(|set| set.0 & !crossing == 0) {
            search.meter.spend(1 + sets[a].len() as u64 / 2)?;
            if !is_several(core) || count(digits) < count(core) + 2 {
                continue;
            }
            // How many more cells a set has than digits that the intersection lacks.
            let surplus =
                |(slots, own): (u32, u32)| count(slots).saturating_sub(count(own & !digits));
            let outer = |house: usize, core: u32| {
                let helps = |&set: &(u32, u32)| set.0 & core == 0 && surplus(set) > 0;
                sets[house].iter().copied().filter(helps).collect::<Vec<_>>()
            };
            let (in_a, in_b) = (outer(a, core), outer(b, slots_in(geometry, b, a, core)));
            search.meter.spend((in_a.len() * in_b.len()) as u64 / 8)?;
            for (x, y) in in_a.iter().flat_map(|&x| in_b.iter().map(move |&y| (x, y))) {
                if x.1 & y.1 == 0 && count(core) + surplus(x) + surplus(y) == count(digits) {
                    let pivot = Part::new(Role::Pivot, grid, geometry.cells(a, core), digits);
                    report(search, pivot, digits | x.1 | y.1, [(a, x), (b, y)]);
                }
            }
        }
    }
    Ok(())
}

/// Each of the `sides` is a house, with the slots and the digits of its set.
fn report(
    search: &mut PatternSearch<'_, '_>,
    pivot: Part,
    all: u32,
    sides: [(usize, (u32, u32)); 2],
) {
    let (grid, geometry) = (search.grid, &*search.grid.geometry);
    let sets = sides.map(|(house, (slots, _))| Part::within(Role::Set, grid, house, slots, all));
    let parts = [&[pivot][..], &sets].concat();
    let is_outside = |&cell: &usize| !parts.iter().flat_map(|it| &it.marks).any(|it| it.0 == cell);
    let mut lost = vec![0; geometry.cell_count()];
    for ((house, _), (_, (_, in_other))) in [(sides[0], sides[1]), (sides[1], sides[0])] {
        for cell in geometry.cells(house, grid.vacant(house)).filter(is_outside) {
            lost[cell] |= grid.digits(cell) & all & !in_other;
        }
    }
    let removals = lost.into_iter().enumerate().filter(|it| it.1 != 0).collect();
    search.report((None, 68 + count(all)), Argument::Own(Wording(words)), removals, || parts);
}

fn words(Step { groups, .. }: &Step) -> Message {
    let all = groups.iter().fold(DigitSet::EMPTY, |all, group| all | group.digits());
    let only_in = |own: &Group, other: &Group| {
        message!("digits-in", digits = and(all - other.digits()), place = and(own.house))
    };
    let (first, second) = (only_in(&groups[1], &groups[2]), only_in(&groups[2], &groups[1]));
    let cells = and(groups.iter().flat_map(|it| &it.cells));
    message!("sue-de-coq", cells, digits = and(all), first, second)
}
