//! Unique, hidden and avoidable rectangles: four cells, two in each house that they touch.
//!
//! If they ended up with only two digits, those could be swapped, and the puzzle would have a
//! second solution. That holds whenever the puzzle *as it was set* allowed both digits in all four
//! cells, even if some have since been ruled out or filled in. So some *extra* candidate is true.

use super::search::{PatternSearch, Searched};
use crate::bits::ones;
use crate::logic::engine::{
    Argument, CandidateGrid, Cover, Marks, Part, count, is_pair, is_several, is_single, select,
};
use crate::logic::steps::Role;
use crate::logic::table::Pattern::{self, *};

pub fn find(search: &mut PatternSearch<'_, '_>) -> Searched {
    search.grid.geometry.grids().try_for_each(|[_, rows]| find_in_grid(search, rows))
}

/// `rows` is the number of the house that is the grid's first row.
fn find_in_grid(search: &mut PatternSearch<'_, '_>, rows: usize) -> Searched {
    let (grid, geometry) = (search.grid, &*search.grid.geometry);
    let pairs = |mask: u32| ones(mask).flat_map(move |a| ones(mask & !1 << a).map(move |b| (a, b)));
    let unset = |row| {
        let cells = geometry.cells(rows + row, geometry.all()).enumerate();
        cells.map(|(slot, cell)| u32::from(search.start[cell] != 0) << slot).sum()
    };
    let unset: Vec<u32> = (0..geometry.digits).map(unset).collect();
    for (top, bottom) in pairs(geometry.all()) {
        search.meter.spend(geometry.digits as u64)?;
        for (left, right) in pairs(unset[top] & unset[bottom]) {
            let corners = [(top, left), (top, right), (bottom, right), (bottom, left)];
            let corners = corners.map(|(row, column)| geometry.cell(rows + row, column));
            // Each house through a corner must hold exactly two corners, and those must be
            // neighbours round the rectangle. Otherwise a swap would break that house.
            let is_paired = |at: usize| {
                let [own, next, opposite, last] = [0, 1, 2, 3].map(|it| corners[(at + it) % 4]);
                geometry.houses_of(own).all(|house| {
                    let has = |cell| geometry.houses_of(cell).any(|it| it == house);
                    has(next) != has(last) && !has(opposite)
                })
            };
            if !(0..4).all(is_paired) {
                continue;
            }
            let allowed = corners.iter().fold(u32::MAX, |all, &cell| all & search.start[cell]);
            let held = corners.map(|cell| grid.held(cell));
            let entered = corners.iter().fold(0, |all, &cell| all | grid.entries()[cell]);
            for pair in held.into_iter().chain([entered]) {
                // The corners must still be able to take the two digits by turns.
                let fit = |a: u32| held[0] & held[2] & a != 0 && held[1] & held[3] & pair & !a != 0;
                if is_pair(pair) && pair & !allowed == 0 && ones(pair).any(|it| fit(1 << it)) {
                    Rectangle { grid, corners, pair }.examine(search);
                }
            }
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Rectangle<'a> {
    grid: &'a CandidateGrid,
    /// In order round the rectangle.
    corners: [usize; 4],
    pair: u32,
}

impl Rectangle<'_> {
    fn examine(&self, search: &mut PatternSearch<'_, '_>) {
        let (Self { grid, corners, pair }, geometry) = (*self, &*self.grid.geometry);
        let (cells, extras): (Vec<usize>, Vec<u32>) =
            grid.marks(corners, !pair).into_iter().unzip();
        let extra = extras.iter().fold(0, |all, digits| all | digits);
        let is_avoidable = corners.iter().any(|&cell| grid.entries()[cell] != 0);
        let name = |unique| if is_avoidable { AvoidableRectangle } else { unique };
        let shared = Vec::from_iter(geometry.shared_houses(cells.iter().copied()));
        if cells.len() == 1 {
            let removals = grid.marks(cells, pair);
            return self.report(search, name(UniqueRectangle1), removals, Vec::new());
        }
        if is_single(extra) {
            let sees_all = |&other: &usize| cells.iter().all(|&cell| geometry.sees(cell, other));
            let removals = grid.marks(geometry.peers(cells[0]).filter(sees_all), extra);
            let unique = if shared.is_empty() { UniqueRectangle5 } else { UniqueRectangle2 };
            self.report(search, name(unique), removals, Vec::new());
        }
        if is_avoidable || cells.is_empty() {
            return;
        }
        if is_several(extra) {
            shared.iter().copied().for_each(|house| self.naked_sets(search, house, extra));
        }
        for digit in ones(pair) {
            let other = pair & !(1 << digit);
            for base in shared.iter().copied().filter_map(|house| self.confining(house, digit)) {
                self.report(search, UniqueRectangle4, grid.marks(cells.clone(), other), vec![base]);
            }
            for at in (0..4).filter(|&at| grid.digits(corners[at]) & !pair == 0) {
                let side = |from: usize| self.confining_side(at + from, digit);
                let [Some(a), Some(b)] = [1, 2].map(side) else { continue };
                let removals = grid.marks([corners[(at + 2) % 4]], other);
                self.report(search, HiddenRectangle, removals, vec![a, b]);
            }
            for at in (0..2).filter(|_| cells.len() == 2 && shared.is_empty()) {
                let side = |from: usize| self.confining_side(at + from, digit);
                let [Some(a), Some(b)] = [0, 2].map(side) else { continue };
                let removals = grid.marks(cells.clone(), 1 << digit);
                self.report(search, UniqueRectangle6, removals, vec![a, b]);
            }
        }
    }

    /// The corners' slots in `house`.
    fn slots(&self, house: usize) -> u32 {
        let geometry = &*self.grid.geometry;
        let slots =
            (0..geometry.digits).filter(|&it| self.corners.contains(&geometry.cell(house, it)));
        slots.map(|slot| 1 << slot).sum()
    }

    /// The places of `digit` in `house`, if they are its two corners.
    fn confining(&self, house: usize, digit: usize) -> Option<Part> {
        let places = self.grid.places(house, digit);
        (is_pair(places) && places == self.slots(house))
            .then(|| Part::within(Role::Base, self.grid, house, places, 1 << digit))
    }

    /// [`Self::confining`] for any house of the side that starts at corner `at`.
    fn confining_side(&self, at: usize, digit: usize) -> Option<Part> {
        let houses = self.grid.geometry.shared_houses([at, at + 1].map(|it| self.corners[it % 4]));
        // Lines come after boxes, and are what players look along.
        houses.rev().find_map(|house| self.confining(house, digit))
    }

    /// The two corners in `house` act as one cell that holds the `extra` digits.
    fn naked_sets(&self, search: &mut PatternSearch<'_, '_>, house: usize, extra: u32) {
        let (grid, own) = (self.grid, self.slots(house));
        let masks = &grid.digits_in(house)[..grid.geometry.digits];
        let pool = select(masks, is_several) & !own;
        for size in count(extra)..=4 {
            let _ =
                Cover { masks, size }.choose(size - 1, pool, (0, extra), &mut |slots, digits| {
                    let rest = grid.geometry.cells(house, grid.vacant(house) & !slots & !own);
                    let set = Part::within(Role::Set, grid, house, slots, digits);
                    self.report(search, UniqueRectangle3, grid.marks(rest, digits), vec![set]);
                    std::ops::ControlFlow::Continue(())
                });
        }
    }

    fn report(
        &self,
        search: &mut PatternSearch<'_, '_>,
        name: Pattern,
        gone: Marks,
        more: Vec<Part>,
    ) {
        let Self { grid, corners, pair } = *self;
        let set = more.iter().find(|part| part.role == Role::Set);
        let tenths = 45 + set.map_or(0, |set| set.marks.len());
        search.report((Some(name), tenths), Argument::Rectangle { pair }, gone, || {
            let marks = corners.map(|cell| (cell, grid.digits(cell) & pair)).into();
            let extra = Part::new(Role::Extra, grid, corners, !pair);
            [vec![Part { marks, ..Part::empty(Role::Set) }, extra], more].concat()
        });
    }
}
