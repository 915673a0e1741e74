//! Finned, sashimi and Franken fish: a digit's places in `n` houses (the bases) lie in `n` others
//! (the covers), but for some *fins*.
//!
//! Either a fin is true, or the bases use up the digit for the covers. So it leaves the rest of
//! the covers wherever they see every fin. A place in two bases has to count as a fin, since it
//! would serve both.

use super::places::Places;
use super::search::{PatternSearch, Searched};
use crate::bits::members;
use crate::board::geometry::{COLUMN, ROW};
use crate::logic::engine::Argument;
use crate::logic::steps::Role;
use crate::logic::table::Pattern::{self, *};

/// A set of houses is one word, so later houses are left out.
const MOST_HOUSES: usize = 128;

/// Bases are parallel lines, and covers the lines that cross them.
pub fn finned(search: &mut PatternSearch<'_, '_>) -> Searched {
    let names = [
        [FinnedXWing, SashimiXWing],
        [FinnedSwordfish, SashimiSwordfish],
        [FinnedJellyfish, SashimiJellyfish],
    ];
    find(search, names, 0)
}

/// Bases and covers may also be houses that are not lines, and at least one is.
pub fn franken(search: &mut PatternSearch<'_, '_>) -> Searched {
    let all: u128 = search.grid.geometry.houses().take(MOST_HOUSES).map(|it| 1 << it).sum();
    let boxes = all & !lines(search, ROW) & !lines(search, COLUMN);
    find(search, [FrankenXWing, FrankenSwordfish, FrankenJellyfish].map(|it| [it; 2]), boxes)
}

fn lines(search: &PatternSearch<'_, '_>, kind: usize) -> u128 {
    search.grid.geometry.houses_of_kind(kind).filter(|&it| it < MOST_HOUSES).map(|it| 1 << it).sum()
}

fn find(search: &mut PatternSearch<'_, '_>, names: [[Pattern; 2]; 3], boxes: u128) -> Searched {
    for places in search.places()?.iter() {
        let mut victims = places.impossible;
        let has_choice = |&house: &usize| places.houses[house].count_ones() >= 2;
        let open: u128 =
            (0..places.houses.len().min(MOST_HOUSES)).filter(has_choice).map(|it| 1 << it).sum();
        for (names, size) in names.into_iter().zip(2..) {
            if !names.iter().any(|&name| search.wants(Some(name))) {
                continue;
            }
            let [rows, columns] = [ROW, COLUMN].map(|kind| lines(search, kind) | boxes);
            let mut fishing = FishSearch { search, places, names, size, boxes, caught: 0 };
            for (bases, coverable) in [(rows, columns), (columns, rows)] {
                fishing.add_bases(Fish { coverable, victims, ..Fish::default() }, bases & open)?;
            }
            // A larger fish with the same victims is the smaller one in disguise.
            victims &= !fishing.caught;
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
    /// For a finned fish, and for a sashimi.
    names: [Pattern; 2],
    size: u32,
    boxes: u128,
    caught: u128,
}

impl FishSearch<'_, '_, '_> {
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
            let places = self.places.houses[base];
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
            let houses = self.search.grid.geometry.house_bits(self.places.cells[place]);
            for cover in members(if is_full { 0 } else { houses & fish.coverable }) {
                let places = self.places.houses[cover];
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
        let places = self.places;
        // A place of the body that two covers share would leave too few for the other bases.
        let victims = fish.victims & (fish.covered & !body | fish.covered_twice);
        let unfinned = |house: usize| places.houses[house] & body & !fins;
        let thinnest = members(bases).map(|base| unfinned(base).count_ones()).min();
        let is_new = if self.boxes == 0 { fins != 0 } else { (bases | covers) & self.boxes != 0 };
        if !is_new || thinnest == Some(0) {
            return;
        }
        let parts = || {
            let of = |role, houses| {
                members(houses).map(move |house| places.part(role, Some(house), unfinned(house)))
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
