//! The 9x9 comparisons, beside the `sudoku` crate and qqwing. Each prints a table.

use sudoku_core::{Backend, Isomorphism};

use crate::Result;
use crate::checks::{are_counts_to_two, are_puzzles, are_solutions};
use crate::programs::{Programs, Words, is_installed, words};
use crate::sets::Set;
use crate::table::{heading, print_row};
use crate::timing::{race, race_checking_each};

/// Prints microseconds a puzzle for each command.
fn time_solving(name: &str, commands: &[Words], puzzles: &[String]) -> Result<()> {
    let seconds = race(commands, puzzles, |answers| are_solutions(puzzles, answers))?;
    print_row(name, &seconds, 1e6 / puzzles.len() as f64);
    Ok(())
}

pub fn solve(programs: &Programs, sets: &[Set]) -> Result<()> {
    let jobs = [
        ("First solution", "first", "--first", ""),
        ("Uniqueness proved", "unique", "", "--unique"),
    ];
    for (title, peer_job, our_flag, example_flag) in jobs {
        let ours = [
            ("batch", programs.ours.sudoku(&format!("solve {our_flag}"))),
            ("one a call", programs.ours.one_a_call(example_flag)),
        ];
        let (names, commands) = programs.beside_peers(peer_job, &ours);
        heading(&format!("{title}, µs a puzzle"), &["set", &names.join(" | ")]);
        for Set { name, lines, .. } in sets {
            let check = |command: &Words, answers: &[&str]| {
                are_solutions(lines, answers)
                    || command[1..] == ["unique"] && are_counts_to_two(lines, answers)
            };
            let seconds = race_checking_each(&commands, lines, check)?;
            print_row(name, &seconds, 1e6 / lines.len() as f64);
        }
    }
    Ok(())
}

pub fn backends(programs: &Programs, sets: &[Set]) -> Result<()> {
    let names: Vec<_> = Backend::available().map(Backend::name).collect();
    heading(
        "First solution by back end, µs a puzzle",
        &[&["set", "`sudoku` crate"], &names[..]].concat(),
    );
    let ours =
        names.iter().map(|name| programs.ours.sudoku(&format!("solve --first --backend {name}")));
    let commands: Vec<_> = [programs.peer("first")].into_iter().chain(ours).collect();
    for set in sets {
        time_solving(&set.name, &commands, &set.lines)?;
    }
    Ok(())
}

pub fn qqwing(programs: &Programs, sets: &[Set]) -> Result<()> {
    if !is_installed("qqwing") {
        return Ok(());
    }
    heading("First solution of the first 1,000, µs a puzzle", &["set", "qqwing", "ours"]);
    let commands = [words("qqwing", "--solve --one-line"), programs.ours.sudoku("solve --first")];
    for set in sets {
        time_solving(&set.name, &commands, &set.lines[..set.lines.len().min(1000)])?;
    }
    Ok(())
}

pub fn count(programs: &Programs, sets: &[Set]) -> Result<()> {
    const PUZZLES: usize = 3;
    let (names, commands) =
        programs.beside_peers("count", &[("ours", programs.ours.sudoku("solve --count"))]);
    heading("Counting to a million, ms a puzzle", &["first 12 clues of", &names.join(" | ")]);
    for set in sets {
        let sparse = set.with_few_clues(12, PUZZLES);
        let seconds = race(&commands, &sparse, |counts| counts == ["1000000"; PUZZLES])?;
        print_row(&set.name, &seconds, 1e3 / PUZZLES as f64);
    }
    Ok(())
}

pub fn generate(programs: &Programs, _: &[Set]) -> Result<()> {
    heading("Generating, ms a puzzle", &["ours against", "peer", "ours"]);
    let qqwing = |level, count| {
        words("qqwing", &format!("--generate {count} --one-line --difficulty {level}"))
    };
    let contests = [
        ("minimal, the `sudoku` crate", 2000, programs.peer("generate 2000"), "any --minimal"),
        ("hard, qqwing's intermediate", 50, qqwing("intermediate", 50), "hard"),
        ("expert, qqwing's expert", 50, qqwing("expert", 50), "expert"),
    ];
    for (name, count, peer, level) in contests {
        if peer[0] != "qqwing" || is_installed("qqwing") {
            let ours =
                programs.ours.sudoku(&format!("generate -n {count} --seed 1 --difficulty {level}"));
            let seconds = race(&[peer, ours], &[], |lines| are_puzzles(count, lines))?;
            print_row(name, &seconds, 1e3 / count as f64);
        }
    }
    Ok(())
}

pub fn canonical(programs: &Programs, sets: &[Set]) -> Result<()> {
    heading("Canonical form, µs a puzzle", &["set", "`sudoku` crate", "ours"]);
    for set in sets {
        // The two define their forms differently, so each must map a pair of isomorphs to one line.
        let mut pairs = Vec::new();
        for (index, line) in (0..5000).zip(&set.lines) {
            pairs.extend([
                line.clone(),
                Isomorphism::random(2, index).apply(&line.parse()?)?.to_string(),
            ]);
        }
        let commands = [programs.peer("canonical"), programs.ours.sudoku("convert --canonical")];
        // The crate parts a rare pair: one in 5,000 of the hardest puzzles. Ours may part none.
        let check = |command: &Words, forms: &[&str]| {
            let allowed = if *command == commands[0] { pairs.len() / 1000 } else { 0 };
            let parted = forms.chunks_exact(2).filter(|it| it[0] != it[1]).count();
            forms.len() == pairs.len() && parted <= allowed
        };
        let seconds = race_checking_each(&commands, &pairs, check)?;
        print_row(&set.name, &seconds, 1e6 / pairs.len() as f64);
    }
    Ok(())
}
