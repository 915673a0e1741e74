//! What dead ends have taught. A *nogood* is a list of literals of which one must be true, and is
//! watched at its first two.

use std::mem;

use super::trail::{Culprit, Grid, NarrowingTrail};

/// Few are kept, since each slows propagation.
const FIRST_CAPACITY: usize = 400;
const CAPACITY_STEP: usize = 10;
/// This bounds memory. It also leaves room in a `u16` for a reason for every change.
const LAST_CAPACITY: usize = 4000;
/// Those with this little glue are the last to be forgotten.
const LASTING_GLUE: u16 = 3;

/// "The cell holds one of these digits." It is false once the cell has lost them all.
#[derive(Clone, Copy)]
pub(super) struct CellLiteral {
    pub cell: u16,
    pub digits: u32,
}

#[derive(Clone, Copy)]
struct Nogood {
    start: u32,
    len: u16,
    /// How many levels it spanned when it was learned. Few is a sign of a useful one.
    glue: u16,
    /// When it last took part in a dead end.
    last_used: u64,
}

#[derive(Clone, Copy)]
struct NogoodWatch {
    /// The digits of the watched literal.
    digits: u32,
    nogood: u16,
    /// Another of its literals. While that is true the nogood need not be read.
    blocker: CellLiteral,
}

#[derive(Clone, Default)]
pub(super) struct Nogoods {
    nogoods: Vec<Nogood>,
    literals: Vec<CellLiteral>,
    /// By cell. Empty until the first nogood, which an easy board never needs.
    watches: Vec<Vec<NogoodWatch>>,
    /// Room for the places of the watches that a change sets off.
    alerted: Vec<u16>,
    learned: u64,
    growth: usize,
}

impl Nogoods {
    pub fn is_empty(&self) -> bool {
        self.nogoods.is_empty()
    }

    pub fn literals(&self, id: u16) -> &[CellLiteral] {
        let Nogood { start, len, .. } = self.nogoods[usize::from(id)];
        &self.literals[start as usize..][..len.into()]
    }

    pub fn note_use(&mut self, id: u16) {
        self.nogoods[usize::from(id)].last_used = self.learned;
    }

    /// Adds a nogood of two literals or more.
    pub fn add(&mut self, literals: &[CellLiteral], glue: usize, cell_count: usize) -> u16 {
        self.watches.resize_with(cell_count, Vec::new);
        self.alerted.resize(self.nogoods.len() + 1, 0);
        self.learned += 1;
        let (len, glue) = (literals.len() as u16, glue as u16);
        self.store(Nogood { start: 0, len, glue, last_used: self.learned }, literals)
    }

    fn store(&mut self, nogood: Nogood, literals: &[CellLiteral]) -> u16 {
        let id = self.nogoods.len() as u16;
        self.nogoods.push(Nogood { start: self.literals.len() as u32, ..nogood });
        self.literals.extend(literals);
        for [CellLiteral { cell, digits }, blocker] in
            [[literals[0], literals[1]], [literals[1], literals[0]]]
        {
            self.watches[usize::from(cell)].push(NogoodWatch { digits, nogood: id, blocker });
        }
        id
    }

    /// Adds to `trail` what the nogoods conclude from the candidates of `cell`.
    #[inline(always)]
    pub fn narrow_from(&mut self, cell: u16, trail: &mut NarrowingTrail) {
        let Some(list) = self.watches.get(usize::from(cell)) else { return };
        let count = find_alerted(list, trail.grid[cell], &trail.grid, &mut self.alerted);
        trail.work += list.len() + 20 * count;
        // Backwards, so that taking a watch out moves none that is still to come.
        for at in self.alerted[..count].iter().rev().map(|&at| usize::from(at)) {
            let list = &mut self.watches[usize::from(cell)];
            let id = list[at].nogood;
            let Nogood { start, len, .. } = self.nogoods[usize::from(id)];
            let [first, second, rest @ ..] = &mut self.literals[start as usize..][..len.into()]
            else {
                continue;
            };
            if first.cell == cell {
                mem::swap(first, second);
            }
            if trail.grid[first.cell] & !first.digits == 0 {
                list[at].blocker = *first;
            } else if let Some(spare) =
                rest.iter_mut().find(|it| trail.grid[it.cell] & it.digits != 0)
            {
                mem::swap(second, spare);
                list.swap_remove(at);
                let watch = NogoodWatch { digits: second.digits, nogood: id, blocker: *first };
                self.watches[usize::from(second.cell)].push(watch);
            } else {
                trail.keep(first.cell, first.digits, Culprit::Nogood(id));
            }
        }
    }

    /// When there are too many, forgets the less useful half, but none that is a reason on `trail`.
    pub fn thin_out(&mut self, trail: &mut NarrowingTrail) {
        if self.nogoods.len() < (FIRST_CAPACITY + self.growth).min(LAST_CAPACITY) {
            return;
        }
        self.growth += CAPACITY_STEP;
        let worth = |nogood: &Nogood| (nogood.glue <= LASTING_GLUE, nogood.last_used);
        let mut worths: Vec<_> = self.nogoods.iter().map(worth).collect();
        let median = *worths.select_nth_unstable(self.nogoods.len() / 2).1;

        let (nogoods, literals) = (mem::take(&mut self.nogoods), mem::take(&mut self.literals));
        trail.work += literals.len();
        self.watches.iter_mut().for_each(Vec::clear);
        let mut new_ids = vec![None; nogoods.len()];
        let mut keep = |id: usize| {
            let nogood @ Nogood { start, len, .. } = nogoods[id];
            let literals = &literals[start as usize..][..len.into()];
            *new_ids[id].get_or_insert_with(|| self.store(nogood, literals))
        };
        for reason in trail.reasons_mut() {
            if let Culprit::Nogood(id) = reason {
                *id = keep(usize::from(*id));
            }
        }
        (0..nogoods.len()).filter(|&id| worth(&nogoods[id]) > median).for_each(|id| _ = keep(id));
    }
}

/// Writes down the places of the `watches` that a cell with these `digits` sets off, and says how
/// many there are. Inlined in the search, this loop would not keep its values in registers.
#[inline(never)]
fn find_alerted(watches: &[NogoodWatch], digits: u32, grid: &Grid, places: &mut [u16]) -> usize {
    let mut count = 0;
    // No branch here, as the processor could not predict which watches are set off.
    for (at, NogoodWatch { digits: watched, blocker, .. }) in (0..).zip(watches) {
        places[count] = at;
        count += usize::from((watched & digits == 0) & (grid[blocker.cell] & !blocker.digits != 0));
    }
    count
}
