//! Sets of cells of the 9x9 board, a bit for each.

use std::array::from_fn;
use std::sync::LazyLock;

use crate::bits::members;
use crate::board::Shape;
use crate::board::geometry::{BOX, COLUMN, Geometry, ROW};
use crate::logic::engine::{CandidateGrid, Scope};

/// The top left cell of each box.
pub const BOX_CORNERS: u128 = 0o111_000_000_111_000_000_111;

/// The cells of each house.
pub static HOUSES: LazyLock<[u128; 27]> = LazyLock::new(|| {
    let geometry = Geometry::of(Shape::CLASSIC);
    from_fn(|house| geometry.cells(house, geometry.all()).map(|cell| 1 << cell).sum())
});

/// The cells that each cell sees.
pub static PEERS: LazyLock<[u128; 81]> = LazyLock::new(|| {
    from_fn(|cell| Geometry::of(Shape::CLASSIC).peers(cell).map(|peer| 1 << peer).sum())
});

/// Whether `grid` is a 9x9 one with just the classic houses and peers.
pub fn is_nine_by_nine(grid: &CandidateGrid) -> bool {
    grid.geometry.is_classic && grid.geometry.shape == Shape::CLASSIC
}

/// The cells that may have changed: those with all three of their houses in `scope`.
pub fn cells_in(scope: &Scope) -> u128 {
    let mut by_kind = [0; 3];
    members(scope.houses).for_each(|house| by_kind[house / 9] |= HOUSES[house]);
    by_kind[0] & by_kind[1] & by_kind[2]
}

/// The cells that are in exactly one of the `planes`, those in two, and those in three; and last,
/// those in more.
pub fn by_count(planes: &[u128; 9]) -> [u128; 4] {
    let [one, two, three, more] = planes.iter().fold([0; 4], |[one, two, three, more], plane| {
        [one | plane, two | one & plane, three | two & plane, more | three & plane]
    });
    [one ^ two, two ^ three, three ^ more, more]
}

/// The cells whose candidates pass `test`.
#[inline]
pub fn cells_where(grid: &CandidateGrid, test: impl Fn(u32) -> bool) -> u128 {
    grid.cells().iter().rev().fold(0, |cells, &digits| cells << 1 | u128::from(test(digits)))
}

/// For each digit, the cells that have it as a candidate.
pub fn planes(grid: &CandidateGrid) -> [u128; 9] {
    let rows = || grid.geometry.houses_of_kind(ROW).rev();
    from_fn(|digit| rows().fold(0, |cells, row| cells << 9 | u128::from(grid.places(row, digit))))
}

/// The cells that see all of `cells`.
pub fn common_peers(cells: u128) -> u128 {
    members(cells).fold(u128::MAX, |common, cell| common & PEERS[cell])
}

/// Each house that holds all of `cells`, with their slots in it: box, row, column.
pub fn shared_houses(geometry: &Geometry, cells: u128) -> impl Iterator<Item = (usize, u32)> {
    [BOX, ROW, COLUMN].into_iter().filter_map(move |kind| {
        let mut seats = members(cells).map(|cell| geometry.seat(cell, kind));
        let (house, slot) = seats.next()?;
        let slots =
            seats.try_fold(1 << slot, |all, (of, slot)| (of == house).then_some(all | 1 << slot));
        Some((house, slots?))
    })
}
