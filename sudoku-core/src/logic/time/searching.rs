//! The effort of a variant, or of a board other than 9x9.
//!
//! A player searches the empty cells until a single turns up, so each step costs the empty cells
//! divided by the singles on offer. The weights were fitted to playing times: see
//! `docs/difficulty.md`.

use crate::logic::engine::{CandidateGrid, is_single};
use crate::logic::table::{Difficulty, Rating};

/// A hidden single counts 1 for each house that shows it. Players seldom spot naked ones.
const NAKED_SINGLE: f64 = 0.05;

/// Added to the singles on offer, so that a search for none still ends.
const PERSEVERANCE: f64 = 0.25;

/// With no single on offer, the further cost of each point of the step's rating.
const PENALTY: f64 = 10.0;

/// About how many easy steps through a variant's rules are on offer at a time. Each is as quick to
/// find as a hidden single.
const EASY_RULE_STEPS: u32 = 4;

/// The cost of a step of the given `rating` that is about to be taken in `grid`.
pub(super) fn cost(grid: &CandidateGrid, rating: Rating) -> f64 {
    let hidden: u32 =
        grid.geometry.houses().map(|house| grid.lone_digits(house).count_ones()).sum();
    let naked: u32 = grid.cells().iter().map(|&digits| u32::from(is_single(digits))).sum();
    let (hidden, naked) = match grid.needs_marks() && rating.difficulty() == Difficulty::Easy {
        true => ((hidden + naked).max(EASY_RULE_STEPS), 0),
        false => (hidden, naked),
    };
    let on_offer = f64::from(hidden) + NAKED_SINGLE * f64::from(naked);
    let penalty = if hidden + naked == 0 { PENALTY * f64::from(rating) } else { 0.0 };
    grid.empty_cells() as f64 / (on_offer + PERSEVERANCE) + penalty
}
