//! Finned, sashimi and Franken fish: a digit's places in `n` houses (the bases) lie in `n` others
//! (the covers), but for some *fins*.
//!
//! Either a fin is true, or the bases use up the digit for the covers. So it leaves the rest of
//! the covers wherever they see every fin. A place in two bases has to count as a fin, since it
//! would serve both.

use super::places::Places;
use super::search::{PatternSearch, Searched};
use crate::bits::members;
use crate::board::geometry::{COLUMN, Geometry, ROW};
use crate::logic::engine::Argument;
use crate::logic::steps::Role;
use crate::logic::table::Pattern::{self, *};

/// A set of houses is one word, so any later houses of a grid are left out.
const MOST_HOUSES: usize = 128;

/// Bases are parallel lines, and covers the lines that cross them.
pub fn finned(search: &mut PatternSearch<'_, '_>) -> Searched {
    let names = [
        [FinnedXWing, SashimiXWing],
        [FinnedSwordfish, SashimiSwordfish],
        [FinnedJellyfish, SashimiJellyfish],
    ];
    find(search, names, false)
}

/// Bases and covers may also be houses that are not lines, and at least one is.
pub fn franken(search: &mut PatternSearch<'_, '_>) -> Searched {
    find(search, [FrankenXWing, FrankenSwordfish, FrankenJellyfish].map(|it| [it; 2]), true)
}

/// The houses of one grid, in which a fish stays. A set of them has a bit for each.
struct Pond {
    houses: Vec<usize>,
    /// For each cell, the set of its houses.
    of_cell: Vec<u128>,
    rows: u128,
    columns: u128,
    /// Those that are not lines, if the fish may have them.
    boxes: u128,
}

impl Pond {
    fn new(geometry: &Geometry, grid: [usize; 2], has_boxes: bool) -> Self {
        let houses = Vec::from_iter(geometry.houses_in_grid(grid).take(MOST_HOUSES));
        let (mut of_cell, [mut rows, mut columns, mut boxes]) =
            (vec![0; geometry.cell_count()], [0; 3]);
        for (at, house) in houses.iter().enumerate() {
            geometry.house(*house).iter().for_each(|&cell| of_cell[usize::from(cell)] |= 1 << at);
            match () {
                _ if geometry.houses_of_kind(ROW).contains(house) => rows |= 1 << at,
                _ if geometry.houses_of_kind(COLUMN).contains(house) => columns |= 1 << at,
                _ => boxes |= u128::from(has_boxes) << at,
            }
        }
        Self { houses, of_cell, rows, columns, boxes }
    }
}

fn find(search: &mut PatternSearch<'_, '_>, names: [[Pattern; 2]; 3], has_boxes: bool) -> Searched {
    let geometry = &*search.grid.geometry;
    let ponds = Vec::from_iter(geometry.grids().map(|grid| Pond::new(geometry, grid, has_boxes)));
    for places in search.places()?.iter() {
        let mut victims = places.impossible;
        for (names, size) in names.into_iter().zip(2..) {
            if !names.iter().any(|&name| search.wants(Some(name))) {
                continue;
            }
            for pond in &ponds {
                let has_choice = |&at: &usize| places.houses[pond.houses[at]].count_ones() >= 2;
                let open: u128 = (0..pond.houses.len()).filter(has_choice).map(|it| 1 << it).sum();
                let [rows, columns] = [pond.rows, pond.columns].map(|lines| lines | pond.boxes);
                let mut fishing = FishSearch { search, places, pond, names, size, caught: 0 };
                for (bases, coverable) in [(rows, columns), (columns, rows)] {
                    fishing
                        .add_bases(Fish { coverable, victims, ..Fish::default() }, bases & open)?;
                }
                // A larger fish with the same victims is the smaller one in disguise.
                victims &= !fishing.caught;
            }
        }
    }
    Ok(())
}

/// A fish while it is put together: three sets of houses, then sets of places.
#[derive(Clone, Copy, Default)]
struct Fish {
    bases: u128,
    covers: u128,
    /// The houses that may still become covers.
    coverable: u128,
    body: u128,
    fins: u128,
    covered: u128,
    covered_twice: u128,
    /// The places that it may still remove.
    victims: u128,
}

struct FishSearch<'a, 'b, 'g> {
    search: &'a mut PatternSearch<'b, 'g>,
    places: &'a Places,
    pond: &'a Pond,
    /// For a finned fish, and for a sashimi.
    names: [Pattern; 2],
    size: u32,
    caught: u128,
}

impl FishSearch<'_, '_, '_> {
    fn places_in(&self, house: usize) -> u128 {
        self.places.houses[self.pond.houses[house]]
    }

    fn with_fins(&self, fish: Fish, fins: u128) -> Fish {
        let victims = fish.victims & self.places.seen_by_all(fins);
        Fish { fins: fish.fins | fins, victims, ..fish }
    }

    fn add_bases(&mut self, fish: Fish, pool: u128) -> Searched {
        if fish.victims == 0 {
            return Ok(());
        }
        if fish.bases.count_ones() == self.size {
            return self.add_covers(Fish { coverable: fish.coverable & !fish.bases, ..fish });
        }
        for base in members(pool) {
            let places = self.places_in(base);
            let larger = Fish { bases: fish.bases | 1 << base, body: fish.body | places, ..fish };
            self.add_bases(self.with_fins(larger, fish.body & places), pool & !0 << base << 1)?;
        }
        Ok(())
    }

    /// Each place of the body in turn either gets a cover or becomes a fin.
    fn add_covers(&mut self, mut fish: Fish) -> Searched {
        self.search.meter.spend(2)?;
        let is_full = fish.covers.count_ones() == self.size;
        for place in members(fish.body & !fish.covered & !fish.fins) {
            let houses = self.pond.of_cell[self.places.cells[place]];
            for cover in members(if is_full { 0 } else { houses & fish.coverable }) {
                let places = self.places_in(cover);
                fish.coverable &= !(1 << cover);
                self.add_covers(Fish {
                    covers: fish.covers | 1 << cover,
                    covered: fish.covered | places,
                    covered_twice: fish.covered_twice | fish.covered & places,
                    ..fish
                })?;
            }
            fish = self.with_fins(fish, 1 << place);
            if fish.victims == 0 {
                return Ok(());
            }
        }
        if is_full {
            self.report(fish);
        }
        Ok(())
    }

    fn report(&mut self, fish: Fish) {
        let Fish { bases, covers, body, fins, .. } = fish;
        let (places, Pond { houses: numbers, boxes, .. }) = (self.places, self.pond);
        // A place of the body that two covers share would leave too few for the other bases.
        let victims = fish.victims & (fish.covered & !body | fish.covered_twice);
        let unfinned = |house: usize| places.houses[numbers[house]] & body & !fins;
        let thinnest = members(bases).map(|base| unfinned(base).count_ones()).min();
        let is_new = if *boxes == 0 { fins != 0 } else { (bases | covers) & boxes != 0 };
        if !is_new || thinnest == Some(0) {
            return;
        }
        let parts = || {
            let of = |role, houses| {
                members(houses)
                    .map(move |house| places.part(role, Some(numbers[house]), unfinned(house)))
            };
            let fins = (fins != 0).then(|| places.part(Role::Fin, None, fins));
            of(Role::Base, bases).chain(of(Role::Cover, covers)).chain(fins).collect()
        };
        let name = Some(self.names[usize::from(thinnest == Some(1))]);
        if self.search.report((name, 0), Argument::Fish, places.marks(victims), parts).is_some() {
            self.caught |= victims;
        }
    }
}
