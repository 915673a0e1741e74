//! Boards over 9x9, beside Debian's `cadical` and `sgt-puzzles`.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;

use sudoku_core::{Board, Candidate, Solver};

use crate::Result;
use crate::checks::solves_large;
use crate::programs::{Programs, SOLO, is_installed, words};
use crate::sets::Set;
use crate::table::{heading, print_row};
use crate::timing::race;

pub fn solve(programs: &Programs, sets: &[Set]) -> Result<()> {
    if sets.is_empty() || !is_installed("cadical") {
        return Ok(());
    }
    heading("First solution, ms a puzzle", &["set", "CaDiCaL", "ours"]);
    for set in sets {
        let puzzles =
            set.lines.iter().map(|line| Ok(line.parse()?)).collect::<Result<Vec<Board>>>()?;
        let (scratch, mut cadical) = (tempfile::tempdir()?, words("sh", "-c"));
        cadical.extend([r#"for file; do cadical -q "$file"; done"#.into(), "sh".into()]);
        for (number, puzzle) in puzzles.iter().enumerate() {
            let file = scratch.path().join(format!("{number}.cnf"));
            fs::write(&file, encode(puzzle)?)?;
            cadical.push(file.display().to_string());
        }
        let check = |lines: &[&str]| {
            let answers: Vec<_> = match lines.join("\n").strip_prefix("s SATISFIABLE") {
                Some(models) => {
                    puzzles.iter().zip(models.split("s SATISFIABLE")).map(decode).collect()
                }
                None => lines.iter().map(|line| line.parse().ok()).collect(),
            };
            solves_large(&puzzles, answers.into_iter())
        };
        let seconds = race(&[cadical, programs.ours.sudoku("solve --first")], &set.lines, check)?;
        print_row(&set.name, &seconds, 1e3 / puzzles.len() as f64);
    }
    Ok(())
}

pub fn generate(programs: &Programs, _: &[Set]) -> Result<()> {
    if !is_installed(SOLO) {
        return Ok(());
    }
    heading("Generating easy puzzles, ms a puzzle", &["size", "Solo", "ours"]);
    for (size, kind, count) in [("16x16", "4x4db", 100), ("25x25", "5x5db", 5)] {
        let solo = words(SOLO, &format!("--generate {count} {kind}"));
        let ours =
            programs.ours.sudoku(&format!("generate -n {count} --seed 1 -d easy --size {size}"));
        // Solo prints its own game ids, which are only counted.
        let is_puzzle = |line: &&str| {
            line.contains(':')
                || line.parse::<Board>().is_ok_and(|it| Solver::new().solve_unique(&it).is_ok())
        };
        let seconds =
            race(&[solo, ours], &[], |lines| lines.len() == count && lines.iter().all(is_puzzle))?;
        print_row(size, &seconds, 1e3 / count as f64);
    }
    Ok(())
}

/// A variable for each candidate that the clues leave. They count from 1.
fn variables(puzzle: &Board) -> Vec<Candidate> {
    let candidates = puzzle.candidates();
    let blanks = puzzle.shape().cells().filter(|&cell| puzzle.get(cell).is_none());
    blanks
        .flat_map(|cell| candidates.get(cell).iter().map(move |digit| Candidate { cell, digit }))
        .collect()
}

/// Exactly one variable is true for each blank cell, and for each digit that a house lacks.
fn encode(puzzle: &Board) -> Result<String> {
    let variables = variables(puzzle);
    let mut groups = BTreeMap::<_, Vec<i32>>::new();
    for (variable, &Candidate { cell, digit }) in (1..).zip(&variables) {
        let in_houses = puzzle.shape().houses_of(cell).map(|house| Ok((house, digit)));
        for group in in_houses.chain([Err(cell)]) {
            groups.entry(group).or_default().push(variable);
        }
    }
    let mut clauses = Vec::new();
    for group in groups.into_values() {
        for (at, first) in group.iter().enumerate() {
            clauses.extend(group[at + 1..].iter().map(|second| vec![-first, -second]));
        }
        clauses.push(group);
    }
    clauses.sort();
    clauses.dedup();

    let mut text = format!("p cnf {} {}\n", variables.len(), clauses.len());
    for clause in clauses {
        clause.iter().try_for_each(|literal| write!(text, "{literal} "))?;
        text.push_str("0\n");
    }
    Ok(text)
}

fn decode((puzzle, model): (&Board, &str)) -> Option<Board> {
    let (variables, mut board) = (variables(puzzle), puzzle.clone());
    let true_ones =
        model.split_whitespace().filter_map(|word| word.parse::<usize>().ok()?.checked_sub(1));
    for index in true_ones {
        let Candidate { cell, digit } = *variables.get(index)?;
        board.set(cell, digit).ok()?;
    }
    Some(board)
}
