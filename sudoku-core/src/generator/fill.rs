//! Drawing a solved grid: seed a few cells, solve, and start again if that fails.
//!
//! A solver's fixed order would favour some digits in some cells. So a 9x9 grid is disguised at
//! random afterwards, and other sizes have a search of their own, which tries digits in random order.

use fearless_simd::{Level, dispatch};

use crate::bits::ones;
use crate::board::geometry::{BOX, COLUMN, Geometry, ROW};
use crate::board::{Board, Shape};
use crate::budget::{GaveUp, Meter};
use crate::canonical::Isomorphism;
use crate::random::Random;
use crate::solver::quick_search;

/// A cell's place in reading order, and those of its three houses in [`PartialGrid::held`].
#[derive(Clone, Copy, Debug)]
struct CellHouses {
    index: u16,
    houses: [u8; 3],
}

/// Sized so that a `u8` needs no bounds check.
type HouseSets = [u32; 256];

pub(super) fn fill(shape: Shape, random: &mut Random, meter: &mut Meter) -> Result<Board, GaveUp> {
    if shape == Shape::CLASSIC {
        return fill_classic(random, meter);
    }
    let (geometry, cells) = (Geometry::of(shape), shape.cell_count());
    let blank = |at| CellHouses { index: at as u16, houses: geometry.homes(at).map(|it| it as u8) };
    loop {
        meter.spend((cells * cells / 16) as u64)?;
        let mut attempt = PartialGrid {
            level: Level::new(),
            board: Board::empty(shape),
            digits: geometry.all(),
            blanks: (0..cells).map(blank).collect(),
            held: [0; _],
            // A bad start can take very long to refute, and a new one is cheap.
            moves_left: 2 * cells,
            random,
        };
        if (0..cells * 10 / 81).all(|_| attempt.seed()) && attempt.solve() {
            return Ok(attempt.board);
        }
    }
}

/// The three boxes on the diagonal do not see each other, and can be completed whatever they hold.
fn fill_classic(random: &mut Random, meter: &mut Meter) -> Result<Board, GaveUp> {
    meter.spend(100)?;
    let (mut seeds, mut digits) = ([0; 81], [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    for corner in [0, 30, 60] {
        random.shuffle(&mut digits);
        for (at, digit) in digits.into_iter().enumerate() {
            seeds[corner + at / 3 * 9 + at % 3] = digit;
        }
    }
    let grid = quick_search(&Board::classic(seeds), 1, meter)?.into_solution().ok();
    let disguised = grid.and_then(|grid| Isomorphism::draw(random).apply(&grid).ok());
    Ok(disguised.expect("three boxes on the diagonal always have a completion"))
}

struct PartialGrid<'a> {
    level: Level,
    board: Board,
    digits: u32,
    blanks: Vec<CellHouses>,
    /// The digits that each row, column and box holds.
    held: HouseSets,
    moves_left: usize,
    random: &'a mut Random,
}

impl PartialGrid<'_> {
    /// Gives a random cell a random digit that does not conflict.
    fn seed(&mut self) -> bool {
        let site = self.blanks.swap_remove(self.random.below(self.blanks.len()));
        let candidates = self.candidates(site);
        if candidates != 0 {
            let digit = self.draw(candidates);
            self.toggle(site, digit);
        }
        candidates != 0
    }

    fn solve(&mut self) -> bool {
        let Some((at, mut untried)) = self.tightest() else { return true };
        let site = self.blanks.swap_remove(at);
        while untried != 0 && self.moves_left > 0 {
            self.moves_left -= 1;
            let digit = self.draw(untried);
            untried ^= digit;
            self.toggle(site, digit);
            if self.solve() {
                return true;
            }
            self.toggle(site, digit);
        }
        self.blanks.push(site);
        false
    }

    /// The blank with the fewest digits to try, and those digits.
    fn tightest(&self) -> Option<(usize, u32)> {
        // The dispatch is for the instruction that counts bits.
        let (count, at) = dispatch!(self.level, _ => {
            let mut least = u32::MAX;
            for (at, &site) in (0..).zip(&self.blanks) {
                least = least.min(self.candidates(site).count_ones() << 16 | at);
                if least >> 16 <= 1 {
                    break;
                }
            }
            (least >> 16, usize::from(least as u16))
        });
        let best = Some((at, self.candidates(*self.blanks.get(at)?)));
        // A small board is filled sooner without this; a large one is hardly ever filled.
        if count > 1 && self.board.shape().side() > 9 {
            self.hidden_single().or(best)
        } else {
            best
        }
    }

    /// A digit's last place in a house; or a blank with nothing to try, if a digit has no place.
    fn hidden_single(&self) -> Option<(usize, u32)> {
        let (mut once, mut twice): (HouseSets, HouseSets) = ([0; _], [0; _]);
        for &site in &self.blanks {
            let candidates = self.candidates(site);
            for house in site.houses.map(usize::from) {
                twice[house] |= once[house] & candidates;
                once[house] |= candidates;
            }
        }
        let geometry = Geometry::of(self.board.shape());
        let mut houses = [ROW, COLUMN, BOX].into_iter().flat_map(|it| geometry.houses_of_kind(it));
        let house = houses.find(|&house| twice[house] | self.held[house] != self.digits)?;
        if once[house] | self.held[house] != self.digits {
            return Some((0, 0));
        }
        let alone = once[house] & !twice[house];
        let digit = alone & alone.wrapping_neg();
        let takes_it = |&site: &CellHouses| {
            site.houses.contains(&(house as u8)) && self.candidates(site) & digit != 0
        };
        Some((self.blanks.iter().position(takes_it)?, digit))
    }

    #[inline(always)]
    fn candidates(&self, site: CellHouses) -> u32 {
        let [square, column, row] = site.houses.map(|house| self.held[usize::from(house)]);
        self.digits & !(row | column | square)
    }

    /// One bit of `digits`, at random.
    fn draw(&mut self, digits: u32) -> u32 {
        if digits.is_power_of_two() {
            return digits;
        }
        let choice = self.random.below(digits.count_ones() as usize);
        ones(digits).nth(choice).map_or(0, |bit| 1 << bit)
    }

    /// Writes `digit`, or takes it back by freeing it in the cell's houses.
    fn toggle(&mut self, site: CellHouses, digit: u32) {
        self.board.values_mut()[usize::from(site.index)] = digit.trailing_zeros() as u8 + 1;
        for house in site.houses {
            self.held[usize::from(house)] ^= digit;
        }
    }
}
