//! The time of a classic 9x9 puzzle: a product of powers of a few measures.
//!
//! `libm` gives the same bits on every CPU, which the standard library does not promise.

use super::openings::openings;
use super::rounds::{ClassicMarks, Habit, Player, Round};
use super::{Minutes, Watch};
use crate::logic::table::Difficulty;

/// For each formula, the log of its factor and the power of each of its measures. `cargo bench
/// --bench times` fits them.
const WEIGHTS: [&[f64]; 3] = [
    &[0.449, 0.233, 0.115, 0.142],
    &[1.209, 0.135, 0.226, -0.074, 0.076, 0.076],
    &[1.62, 0.125, 0.28, -0.067, 0.073, -0.059],
];

/// How readily a player sees a hidden single in a box, one in a line, and a naked single.
const VISIBILITY: [f64; 3] = [1.0, 0.5, 0.3];
/// Added to the singles on offer, so that a search for none still ends.
const PERSEVERANCE: f64 = 0.3;

/// What the time of a puzzle is worked out from.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct TimeMeasures {
    /// 0 for easy and medium puzzles, 1 for hard ones, and 2 for the rest.
    pub formula: usize,
    /// The name and the log of each measure.
    pub logs: Vec<(&'static str, f64)>,
}

impl TimeMeasures {
    pub(super) fn new(watch: &Watch, solution: &ClassicMarks) -> Self {
        let mut player = Player::new(&watch.start, solution);
        let mut thorough = player.clone();
        let waiting = ("waiting", thorough.by_ref().map(|it| it.blanks).sum::<u32>().into());
        let stuck = thorough.first_stuck();
        let blanks = ("blanks", 5.0 + stuck.iter().filter(|&&it| it != 0).count() as f64);
        let of_hard = |last| {
            let before_subsets =
                ("before subsets", 20.0 + watch.before_subsets.unwrap_or(0) as f64);
            vec![
                waiting,
                blanks,
                ("openings", 0.5 + openings(&stuck, solution)),
                before_subsets,
                last,
            ]
        };
        let (formula, mut logs) = match watch.hardest.difficulty() {
            Difficulty::Easy | Difficulty::Medium => {
                player.habit = Habit::BoxesFirst;
                (0, vec![waiting, blanks, ("looking", player.map(looking).sum())])
            }
            Difficulty::Hard => {
                (1, of_hard(("before wings", 20.0 + watch.before_wings.unwrap_or(0) as f64)))
            }
            _ => (2, of_hard(("pairs", 2.0 + watch.pairs as f64))),
        };
        logs.iter_mut().for_each(|(_, value)| *value = libm::log(*value));
        Self { formula, logs }
    }

    pub(super) fn effort(&self) -> u32 {
        let weights = WEIGHTS[self.formula];
        let terms = self.logs.iter().zip(&weights[1..]).map(|((_, log), power)| log * power);
        Minutes::effort_of_log(weights[0] + terms.sum::<f64>())
    }
}

/// Each digit takes a search of the blanks, which is the shorter the more singles there are.
fn looking(round: Round) -> f64 {
    let seen = round.singles.iter().zip(VISIBILITY).map(|(&count, it)| f64::from(count) * it);
    f64::from(round.filled.max(1) * round.blanks) / (seen.sum::<f64>() + PERSEVERANCE)
}
