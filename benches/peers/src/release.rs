//! Today's command line beside the release's. Each function prints a table.

use sudoku_core::Board;

use crate::Result;
use crate::checks::{are_puzzles, are_solutions, solves_large};
use crate::programs::{Programs, Words};
use crate::sets::Set;
use crate::table::{heading, print_row};
use crate::timing::{race, race_agreeing};

const COLUMNS: [&str; 3] = ["job", "release", "today"];

/// The release's command and today's.
fn both(programs: &Programs, arguments: &str) -> [Words; 2] {
    [programs.release.sudoku(arguments), programs.ours.sudoku(arguments)]
}

pub fn solve(programs: &Programs, sets: &[Set]) -> Result<()> {
    heading("Solving plain lines, µs a puzzle", &COLUMNS);
    let jobs = [
        ("first solution", both(programs, "solve --first")),
        ("uniqueness proved", both(programs, "solve")),
        ("one a call", [&programs.release, &programs.ours].map(|it| it.one_a_call("--unique"))),
    ];
    for Set { name, lines, .. } in sets {
        for (job, commands) in &jobs {
            let seconds = race(commands, lines, |answers| are_solutions(lines, answers))?;
            print_row(&format!("{name}, {job}"), &seconds, 1e6 / lines.len() as f64);
        }
    }
    if let Some(Set { lines, .. }) = sets.first() {
        let is_right = |answers: &[&str]| are_solutions(&lines[..1], answers);
        let seconds = race(&both(programs, "solve"), &lines[..1], is_right)?;
        print_row("a process for one puzzle", &seconds, 1e6);
    }
    Ok(())
}

pub fn formats(programs: &Programs, sets: &[Set]) -> Result<()> {
    type Layout = fn(usize, &str) -> String;
    let formats: [(&str, &str, &str, Layout); 4] = [
        ("lines", "line", "", |_, line| line.to_owned()),
        ("CSV in and out", "csv", "id,puzzle\n", |id, line| format!("{id},{line}")),
        ("JSON Lines in and out", "json", "", |id, line| {
            format!(r#"{{"id": {id}, "puzzle": "{line}"}}"#)
        }),
        ("grids in", "line", "", |_, line| {
            (0..9).map(|row| line[9 * row..][..9].to_owned() + "\n").collect()
        }),
    ];
    heading("Solving other formats, µs a puzzle", &[&COLUMNS[..], &["two threads"]].concat());
    for Set { name, lines, .. } in sets {
        for (title, format, header, layout) in formats {
            let mut input: Vec<_> =
                lines.iter().enumerate().map(|(id, it)| layout(id, it)).collect();
            input[0].insert_str(0, header);
            let [release, ours] = both(programs, &format!("solve --format {format}"));
            let in_two = programs.ours.sudoku_on(2, &format!("solve --format {format}"));
            let is_right = |output: &[&str]| {
                let solutions = output
                    .iter()
                    .filter_map(|line| line.split([',', '"']).rfind(|field| field.len() == 81));
                are_solutions(lines, &solutions.collect::<Vec<_>>())
            };
            let seconds = race(&[release, ours, in_two], &input, is_right)?;
            print_row(&format!("{name}, {title}"), &seconds, 1e6 / lines.len() as f64);
        }
    }
    Ok(())
}

pub fn count(programs: &Programs, sets: &[Set]) -> Result<()> {
    heading("Counting to a million, ms a puzzle", &COLUMNS);
    for set in sets {
        for clues in [12, 16] {
            let sparse = set.with_few_clues(clues, 10);
            let seconds = race_agreeing(&both(programs, "solve --count"), &sparse, |all| all)?;
            print_row(&format!("{}, {clues} clues", set.name), &seconds, 1e3 / sparse.len() as f64);
        }
    }
    Ok(())
}

pub fn rate(programs: &Programs, sets: &[Set]) -> Result<()> {
    heading("Rating, µs a puzzle", &COLUMNS);
    for set in sets {
        let lines = &set.lines[..set.originals.min(set.lines.len())];
        // The last field is the effort, which may change between versions.
        let seconds = race_agreeing(&both(programs, "rate"), lines, |line| {
            line.trim_end_matches(|it| it != ' ')
        })?;
        print_row(&set.name, &seconds, 1e6 / lines.len() as f64);
    }
    Ok(())
}

pub fn generate(programs: &Programs, _: &[Set]) -> Result<()> {
    heading("Generating, ms a puzzle", &COLUMNS);
    let requests = [
        ("-d any --minimal", 10_000),
        ("-d easy", 10_000),
        ("-d medium", 2000),
        ("-d hard", 1000),
        ("-d expert", 1000),
        ("-d extreme", 100),
        ("--require swordfish", 20),
    ];
    for (request, count) in requests {
        let commands = both(programs, &format!("generate -n {count} --seed 1 {request}"));
        let seconds = race(&commands, &[], |lines| are_puzzles(count, lines))?;
        print_row(&format!("`{request}`"), &seconds, 1e3 / count as f64);
    }
    Ok(())
}

pub fn large(programs: &Programs, sets: &[Set]) -> Result<()> {
    heading("First solution of a large board, ms a puzzle", &COLUMNS);
    for Set { name, lines, .. } in sets {
        let puzzles = lines.iter().map(|it| Ok(it.parse()?)).collect::<Result<Vec<Board>>>()?;
        let is_right =
            |answers: &[&str]| solves_large(&puzzles, answers.iter().map(|it| it.parse().ok()));
        let seconds = race(&both(programs, "solve --first --budget none"), lines, is_right)?;
        print_row(name, &seconds, 1e3 / lines.len() as f64);
    }
    Ok(())
}
