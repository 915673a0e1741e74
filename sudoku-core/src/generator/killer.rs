//! Making a killer solvable. It has no clues to dig, so its cages are cut again where logic sticks.

use super::plan::Plan;
use super::variant::Cages;
use crate::board::Board;
use crate::budget::{GaveUp, Meter};
use crate::logic::{Difficulty, Filling};
use crate::random::Random;

/// A try makes one more cut for so many stuck cells, since each try costs a new model of the rules.
const STUCK_CELLS_A_CUT: usize = 30;
/// So many stuck cells are drawn, and the largest of their cages is cut.
const LOOKS: usize = 4;

/// Cages, and how far the plan's techniques get with them.
pub(super) struct Killer {
    pub cages: Cages,
    pub puzzle: Board,
    pub solution: Board,
    pub engine: Filling,
    open_candidates: u32,
}

impl Killer {
    /// Cuts `cages` again until the plan's techniques solve them, with the clues of `givens`. When
    /// as many tries as the board has rows bring no gain, a stuck cell gets a cage of its own.
    /// `None` if too many cells need that.
    pub fn settle(
        cages: Cages,
        givens: &Board,
        plan: &Plan,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<Option<Self>, GaveUp> {
        let side = givens.shape().side();
        let (mut best, mut fruitless) = (Self::tried(cages, givens, plan, meter)?, 0);
        while best.cages.lone_cells() < side / 4 + plan.request.symmetry.turns().len() {
            let open = best.engine.candidates();
            let stuck = (0..open.len()).filter(|&cell| open[cell] != 0);
            let Some(any) = random.choose(stuck.clone()) else { return Ok(Some(best)) };
            let (mut cages, gives_in) = (best.cages.clone(), fruitless >= side);
            if gives_in {
                cages.isolate(any, random);
            }
            for _ in (0..=stuck.clone().count() / STUCK_CELLS_A_CUT).filter(|_| !gives_in) {
                let tried = (0..LOOKS).filter_map(|_| random.choose(stuck.clone()));
                let in_largest = tried.max_by_key(|&cell| cages.size_at(cell)).unwrap_or(any);
                cages.recut(in_largest, Difficulty::Easy, random);
            }
            fruitless += 1;
            if gives_in || cages.lone_cells() <= best.cages.lone_cells() {
                let next = Self::tried(cages, givens, plan, meter)?;
                if gives_in || next.open_candidates < best.open_candidates {
                    (best, fruitless) = (next, 0);
                }
            }
        }
        Ok(None)
    }

    fn tried(cages: Cages, givens: &Board, plan: &Plan, meter: &mut Meter) -> Result<Self, GaveUp> {
        let solution = cages.solution();
        let mut puzzle = solution.clone();
        puzzle.values_mut().copy_from_slice(givens.values());
        let mut engine = plan.digging_engine(&puzzle, meter)?;
        engine.fills(&puzzle, None, meter)?;
        let open_candidates = engine.candidates().iter().map(|it| it.count_ones()).sum();
        Ok(Self { cages, puzzle, solution, engine, open_candidates })
    }
}
