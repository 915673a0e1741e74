//! `--symbols` and `--word`, and overlapping grids, through the commands.

use crate::support::{PUZZLE, SOLUTION, sudoku};

fn spelt(digits: &str) -> String {
    let letter = |it: char| "BLUMENTOP".chars().nth(it.to_digit(10)? as usize - 1);
    digits.chars().map(|it| letter(it).unwrap_or(it)).collect()
}

#[test]
fn symbols_are_read_and_written() {
    let [puzzle, solution] = [PUZZLE, SOLUTION].map(spelt);
    assert_eq!(sudoku("solve --symbols BLUMENTOP", &puzzle).lines(), [&solution]);
    assert_eq!(sudoku(&format!("solve --symbols BLUMENTOP {puzzle}"), "").lines(), [&solution]);
    assert_eq!(sudoku("solve --symbols WORD ..D.R......O.W..", "").lines(), ["WODRRDOWDRWOOWRD"]);
    assert_eq!(sudoku("convert --symbols BLUMENTOP", PUZZLE).lines(), [&puzzle]);
    let table = format!("id,puzzle,solution\nTOP,{puzzle},{solution}\n");
    let checked = sudoku("validate --check-solution --symbols BLUMENTOP -f json", table);
    assert_eq!((checked.code, &checked.json()[0]["meta"]["id"]), (0, &"TOP".into()), "{checked:?}");
    let conflict = sudoku("validate --symbols WORD", "WW..............");
    assert!(conflict.out.contains("W repeats"), "{conflict:?}");
}

#[test]
fn a_word_and_overlapping_grids_survive_every_format() {
    for order in [
        "--word BLUMENTOP",
        "--word PLANET --rules diagonal",
        "--rules samurai",
        "--rules butterfly",
    ] {
        let line = sudoku(&format!("generate --seed 1 -d easy {order}"), "").out;
        for format in ["json", "csv", "grid", "sdk"] {
            let stored = sudoku(&format!("convert -f {format}"), &line);
            assert_eq!(sudoku("convert", &stored.out).out, line, "{stored:?}");
        }
        for format in ["json", "csv"] {
            let stored = sudoku(&format!("generate --seed 1 -d easy {order} -f {format}"), "");
            assert_eq!(sudoku("validate --check-solution", &stored.out).code, 0, "{stored:?}");
            let marked = sudoku(&format!("hint --candidates -f {format}"), &stored.out);
            assert_eq!(sudoku("solve", &marked.out).out, sudoku("solve", &line).out, "{marked:?}");
        }
    }
}

#[test]
fn a_word_with_a_repeated_letter_is_refused() {
    let run = sudoku("generate --word BLUMENTEE", "");
    assert!(run.code == 2 && run.err.contains("'E' comes twice"), "{run:?}");
}

#[test]
fn other_programs_formats_refuse_overlapping_grids() {
    let line = sudoku("generate --seed 1 -d easy --rules twin", "").out;
    for option in ["-f iss", "-f f-puzzles", "-f sukaku", "--canonical"] {
        let run = sudoku(&format!("convert {option}"), &line);
        assert!(run.code == 2 && run.err.contains("twin"), "{run:?}");
    }
}
