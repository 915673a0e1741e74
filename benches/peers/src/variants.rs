//! Generating variants, beside Debian's `sgt-puzzles`.

use sudoku_core::{Board, Difficulty, Logic, Solver};

use crate::Result;
use crate::programs::{Programs, SOLO, is_installed, words};
use crate::sets::Set;
use crate::table::{heading, print_row};
use crate::timing::race_checking_each;

const COUNT: usize = 100;

pub fn generate(programs: &Programs, _: &[Set]) -> Result<()> {
    if !is_installed(SOLO) {
        return Ok(());
    }
    heading("Generating variants, ms a puzzle", &["kind", "Solo", "ours"]);
    for (rules, level, kind) in [
        ("killer", Difficulty::Medium, "3x3kdi"),
        ("killer", Difficulty::Hard, "3x3kda"),
        ("jigsaw", Difficulty::Hard, "9jda"),
        ("diagonal", Difficulty::Hard, "3x3xda"),
    ] {
        let solo = words(SOLO, &format!("--generate {COUNT} {kind}"));
        let ours = programs
            .ours
            .sudoku(&format!("generate -n {COUNT} --seed 1 -d {level} --rules {rules}"));
        let seconds = race_checking_each(&[solo, ours], &[], |command, lines| {
            // Solo's levels are its own.
            let is_right = |puzzle: Board| match command[0] == SOLO {
                true => Solver::new().solve_unique(&puzzle).is_ok(),
                false => Logic::new()
                    .rate(&puzzle)
                    .is_ok_and(|it| it.is_exact() && it.difficulty == level),
            };
            lines.len() == COUNT && lines.iter().all(|line| line.parse().is_ok_and(is_right))
        })?;
        print_row(&format!("{level} {rules}, {kind}"), &seconds, 1e3 / COUNT as f64);
    }
    Ok(())
}
