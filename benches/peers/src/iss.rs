//! Solving variants, beside Interactive Sudoku Solver (ISS) from the checkout that `ISS` names.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use sudoku_core::Board;

use crate::Result;
use crate::programs::{Programs, is_installed};
use crate::sets::Set;
use crate::table::{heading, print_row};
use crate::timing::{InputFile, rounds};

const DRIVER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/iss/race.js");

/// With no sets, the puzzles are generated.
pub fn solve(programs: &Programs, sets: &[Set]) -> Result<()> {
    let Some(checkout) = std::env::var_os("ISS") else {
        println!("\nSkipped: set ISS to the folder of a checkout of Interactive Sudoku Solver.");
        return Ok(());
    };
    if !is_installed("node") {
        return Ok(());
    }
    let mut iss = IssProcess::start(checkout.as_ref())?;
    let generated = if sets.is_empty() { Set::generated_variants()? } else { Vec::new() };
    heading("Variants with uniqueness proved, ms a set", &["set", "puzzles", "ISS", "ours"]);
    for set in sets.iter().chain(&generated) {
        let (ours, theirs) = in_both_notations(programs, set)?;
        let puzzles = match set.lines.len() - ours.len() {
            0 => ours.len().to_string(),
            left_out => format!("{}, without {left_out} that ISS's text cannot hold", ours.len()),
        };
        if ours.is_empty() {
            println!("| {} | {puzzles} | | |", set.name);
            continue;
        }
        let input = InputFile::new(&ours)?;
        check(programs, &input, &mut iss, &theirs).map_err(|why| format!("{}: {why}", set.name))?;
        let seconds = race(programs, &input, &mut iss, &theirs)?;
        print_row(&format!("{} | {puzzles}", set.name), &seconds, 1e3);
    }
    Ok(())
}

/// The puzzles that ISS's text can hold: as our lines, and as that text.
fn in_both_notations(programs: &Programs, set: &Set) -> Result<(Vec<String>, Vec<String>)> {
    let convert = programs.ours.sudoku("convert --format iss");
    let converted = InputFile::new(&set.lines)?.answers(&convert)?;
    Ok(set.lines.iter().cloned().zip(converted).filter(|(_, text)| !text.starts_with('!')).unzip())
}

/// The two programs must count alike, and agree on each unique solution.
fn check(
    programs: &Programs,
    input: &InputFile,
    iss: &mut IssProcess,
    puzzles: &[String],
) -> Result<()> {
    let counts = input.answers(&programs.ours.sudoku("solve --budget none --count --limit 2"))?;
    let solutions = input.answers(&programs.ours.sudoku("solve --budget none"))?;
    if counts.len() != puzzles.len() || solutions.len() != puzzles.len() {
        return Err("we did not answer every puzzle".into());
    }
    for (puzzle, (our_count, our_solution)) in puzzles.iter().zip(counts.iter().zip(solutions)) {
        let reply = iss.ask("answer", puzzle)?;
        let numbers = reply.split(' ').map(|it| Ok(it.parse()?)).collect::<Result<Vec<u8>>>()?;
        let (count, digits) = (numbers[0], &numbers[1..]);
        // Where the clues break a rule, we print a status in place of 0.
        let is_same_count = our_count.parse().unwrap_or(0) == count;
        if !is_same_count || count == 1 && our_solution.parse::<Board>()?.values() != digits {
            return Err(format!("ISS's answer differs from ours for {puzzle}").into());
        }
    }
    Ok(())
}

/// ISS's seconds, which are the sum of each puzzle's least, and the least of our whole process.
fn race(
    programs: &Programs,
    input: &InputFile,
    iss: &mut IssProcess,
    puzzles: &[String],
) -> Result<[f64; 2]> {
    let solve = programs.ours.sudoku("solve --budget none");
    let (mut theirs, mut ours) = (vec![f64::INFINITY; puzzles.len()], f64::INFINITY);
    let mut round = || -> Result<[f64; 2]> {
        for (least, puzzle) in theirs.iter_mut().zip(puzzles) {
            *least = least.min(iss.ask("time", puzzle)?.parse()?);
        }
        ours = ours.min(input.time(&solve, Stdio::null())?);
        Ok([theirs.iter().sum(), ours])
    };
    let mut least = round()?;
    for _ in 1..rounds(&least) {
        least = round()?;
    }
    Ok(least)
}

/// Node running our driver, which answers each line with a line.
struct IssProcess {
    node: Child,
    replies: BufReader<ChildStdout>,
}

impl IssProcess {
    fn start(checkout: &Path) -> Result<Self> {
        if !checkout.join("js/solver/sudoku_builder.js").is_file() {
            let folder = checkout.display();
            return Err(format!("ISS={folder} is no checkout of Interactive Sudoku Solver").into());
        }
        let mut command = Command::new("node");
        command.arg(DRIVER).arg(checkout).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut node = command.spawn()?;
        let replies = BufReader::new(node.stdout.take().ok_or("no pipe from node")?);
        Ok(Self { node, replies })
    }

    fn ask(&mut self, job: &str, puzzle: &str) -> Result<String> {
        writeln!(self.node.stdin.as_mut().ok_or("no pipe to node")?, "{job} {puzzle}")?;
        let reply = (&mut self.replies).lines().next();
        Ok(reply.ok_or_else(|| format!("ISS stopped at {puzzle}"))??)
    }
}

impl Drop for IssProcess {
    fn drop(&mut self) {
        // Waiting closes its input, at which the driver ends.
        let _ = self.node.wait();
    }
}
