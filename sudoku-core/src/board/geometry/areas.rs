//! What an *area*, some houses with no cell in common, implies. The solver and the hints both list
//! it from here, and differ in the areas that they look at and in how many cells they take on.
//!
//! An area holds each digit once for each house. So its total is known, and taking away the sums
//! that lie in it leaves a sum of the cells that they miss (*innies*), less the cells by which they
//! stick out (*outies*). And two areas of as many houses hold the same digits, so what only the one
//! has is the same as what only the other has (*leftovers*).

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{BOX, CellSet, Equation, Geometry};

/// The houses of an area.
pub(crate) type Area = Vec<usize>;

/// Two areas that nearly coincide.
pub(crate) struct Leftovers {
    /// The houses of the first area, and then those of the second.
    pub houses: Vec<usize>,
    /// The cells that only the first has, and then as many that only the second has.
    pub cells: Vec<u16>,
}

impl Geometry {
    /// Every run of neighbouring rows, or columns, that has one of `lengths`, in their order.
    pub fn runs(&self, lengths: impl Iterator<Item = usize>) -> impl Iterator<Item = Area> {
        lengths.flat_map(move |length| {
            let firsts = self.grids().flat_map(|[column, row]| [row, column]);
            let starts = firsts.flat_map(move |first| first..=first + self.digits - length);
            starts.map(move |start| (start..start + length).collect())
        })
    }

    /// The leftovers of each run of lines and as many regions, if each has from one to `most`.
    pub fn leftovers_of_regions(&self, most: usize) -> Vec<Leftovers> {
        let (mut found, mut seen) = (Vec::new(), BTreeSet::new());
        let mut regions = Vec::from_iter(self.houses_of_kind(BOX).map(|region| (0, region)));
        for lines in self.runs(1..=regions.len().min(self.digits - 1)) {
            for (shared, region) in &mut regions {
                let slots: u32 = lines.iter().map(|&line| self.overlap(*region, line)).sum();
                *shared = slots.count_ones() as usize;
            }
            regions.sort_unstable_by_key(|&(shared, region)| (Reverse(shared), region));
            let closest = &regions[..lines.len()];
            let shared: usize = closest.iter().map(|region| region.0).sum();
            if (1..=most).contains(&(lines.len() * self.digits - shared)) {
                let block = Vec::from_iter(BTreeSet::from_iter(closest.iter().map(|it| it.1)));
                let leftovers = self.leftovers(&lines, &block);
                let is_new = seen.insert(CellSet::from_iter(leftovers.cells.iter().copied()));
                found.extend(is_new.then_some(leftovers));
            }
        }
        found
    }

    pub fn leftovers(&self, first: &[usize], second: &[usize]) -> Leftovers {
        let [a, b] = [first, second].map(|area| {
            area.iter().fold(CellSet::NONE, |all, &house| all | self.house_sets[house])
        });
        let cells = (a - b).iter().chain((b - a).iter()).map(|cell| cell as u16).collect();
        Leftovers { houses: [first, second].concat(), cells }
    }
}

/// Which sums are taken away from an area, by how many of their cells are inside.
#[derive(Clone, Copy)]
pub(crate) enum Taking {
    All,
    Most,
    Any,
}

/// Takes sums away from one area after another.
pub(crate) struct Subtraction<'a> {
    geometry: &'a Geometry,
    /// Every weight is 1 or -1.
    sums: Vec<&'a Equation>,
    /// For each cell the sum that it is in, if no cell is in two and every weight is 1, as with the
    /// cages of a killer. A remainder's size can then be told without working it out.
    owners: Option<Vec<Option<usize>>>,
    /// How many cells of each sum the area has, if there are owners.
    inside: Vec<usize>,
    pub area: Area,
    /// Each cell's weight in the remainder at hand, kept to spare an allocation.
    weights: Vec<i16>,
}

impl<'a> Subtraction<'a> {
    pub fn new(geometry: &'a Geometry, sums: Vec<&'a Equation>) -> Self {
        let mut owners = vec![None; geometry.cell_count()];
        let mut claims = |at, cell: u16| owners[usize::from(cell)].replace(at).is_none();
        let are_cages = (sums.iter().enumerate())
            .all(|(at, sum)| sum.terms.iter().all(|&(cell, it)| it == 1 && claims(at, cell)));
        let (inside, weights) = (vec![0; sums.len()], vec![0; geometry.cell_count()]);
        let owners = are_cages.then_some(owners);
        Self { geometry, sums, owners, inside, area: Area::new(), weights }
    }

    /// Makes `area` the one whose remainders are asked for.
    pub fn look_at(&mut self, area: Area) {
        if let Some(owners) = &self.owners {
            self.inside.fill(0);
            for &cell in area.iter().flat_map(|&house| self.geometry.house(house)) {
                if let Some(sum) = owners[usize::from(cell)] {
                    self.inside[sum] += 1;
                }
            }
        }
        self.area = area;
    }

    /// The sum that is left of the area, and how many sums were taken from it. Innies have a positive
    /// weight, and outies a negative one. `None` if no sum is taken, or if `is_short` refuses the
    /// numbers of innies and of outies.
    #[inline(always)]
    pub fn remainder(
        &mut self,
        taking: Taking,
        is_short: impl Fn(usize, usize) -> bool,
    ) -> Option<(Equation, usize)> {
        let is_taken = |inside: i32, count: usize| match taking {
            Taking::All => inside.unsigned_abs() as usize >= count,
            Taking::Most => 2 * inside.unsigned_abs() as usize > count,
            Taking::Any => inside > 0,
        };
        if self.owners.is_some() {
            let (mut innies, mut outies) = (self.area.len() * self.geometry.digits, 0);
            for (sum, &inside) in self.sums.iter().zip(&self.inside) {
                let taken = usize::from(is_taken(inside as i32, sum.terms.len()));
                innies -= taken * inside;
                outies += taken * (sum.terms.len() - inside);
            }
            if !is_short(innies, outies) {
                return None;
            }
        }

        let weights = &mut self.weights[..];
        weights.fill(0);
        for &cell in self.area.iter().flat_map(|&house| self.geometry.house(house)) {
            weights[usize::from(cell)] = 1;
        }
        let (mut total, mut taken) = (self.area.len() as i32 * self.geometry.house_total(), 0);
        for (at, Equation { terms, total: own_total }) in self.sums.iter().enumerate() {
            let shared = |&(cell, it): &(u16, i32)| i32::from(weights[usize::from(cell)]) * it;
            let inside = match self.owners {
                Some(_) => self.inside[at] as i32,
                None => terms.iter().map(shared).sum(),
            };
            if is_taken(inside, terms.len()) {
                for &(cell, weight) in terms {
                    weights[usize::from(cell)] -= (inside.signum() * weight) as i16;
                }
                (total, taken) = (total - inside.signum() * own_total, taken + 1);
            }
        }
        let [innies, outies] =
            [1, -1].map(|it| weights.iter().filter(|w| w.signum() == it).count());
        (taken > 0 && innies + outies > 0 && is_short(innies, outies)).then(|| {
            let terms = (0..).zip(weights.iter().map(|&it| i32::from(it))).filter(|it| it.1 != 0);
            (Equation { terms: terms.collect(), total }, taken)
        })
    }
}
