use sudoku_core::{Backend, Board};

use crate::support::*;

#[test]
fn a_random_seed_is_reported_and_repeats_the_run() {
    let first = sudoku("generate -n 3", "");
    let seed = first.err.trim().rsplit(' ').next().unwrap();
    let again = sudoku(&format!("generate -n 3 --seed {seed}"), "");
    assert_eq!((first.lines().len(), &first.out, &*again.err), (3, &again.out, ""));
    assert_ne!(sudoku("generate -n 3", "").out, first.out);
}

#[test]
fn threads_back_ends_and_slices_give_the_same_bytes() {
    let run =
        |options: &str| sudoku(&format!("generate --seed 5 -d hard -f json {options}"), "").out;
    let whole = run("-n 60 --threads 1");
    assert_eq!(whole.lines().count(), 60);
    assert_eq!(run("-n 60 --threads 5"), whole);
    assert_eq!(run("-n 25") + &run("-n 35 --start 25"), whole);
    for backend in Backend::available() {
        assert_eq!(run(&format!("-n 60 --backend {backend}")), whole);
    }
}

#[test]
fn records_agree_with_solve_and_rate() {
    let made = sudoku("generate -n 5 -d expert --seed 18446744073709551615 --start 7 -f json", "");
    let (solved, rated) = (sudoku("solve -f json", &made.out), sudoku("rate -f json", &made.out));
    for (at, record) in made.json().iter().enumerate() {
        let puzzle: Board = record["puzzle"].as_str().unwrap().parse().unwrap();
        assert_eq!(record["solution"], solved.json()[at]["solution"]);
        assert_eq!(record["rating"], rated.json()[at]["rating"]);
        assert!(record["difficulty"] == "expert" && record["clues"] == puzzle.clue_count());
        assert!(record["seed"] == "18446744073709551615" && record["index"] == 7 + at);
    }
}

#[test]
fn every_format_and_shape_reads_back() {
    for shape in ["--size 4", "--box 3x2", "--size 9", "--size 12", "--size 16x16 --alphabet hex"] {
        let generate =
            |format| sudoku(&format!("generate --seed 1 -n 2 {shape} -f {format}"), "").out;
        let expected = sudoku("validate", generate("line"));
        assert_eq!(expected.out.matches(" unique").count(), 2, "{expected:?}");
        for format in ["grid", "json", "csv"] {
            assert_eq!(sudoku("validate", generate(format)).out, expected.out, "{shape} {format}");
        }
    }
}

#[test]
fn a_request_that_cannot_be_met_exits_2() {
    let cases = [
        ("--clues 16", "17 to 80"),
        ("--clues 26-22", "lower end"),
        ("-d easy --require x-wing", "x-wing"),
        ("--require z-wing", "swordfish"),
        ("--symmetry 90 --clues 23", "quarter"),
        ("--mask no-such-file.txt", "no file has this name"),
        ("--rules anti-king --size 4", "no 4x4 grid obeys anti-king"),
        ("--rules killer --rating 4.2", "classic puzzles only"),
        ("--size 36", "36x36"),
        ("--size 7", "7x7"),
        ("--size 9 --box 2x3", "boxes of 2x3 make a 6x6 board, but the size is 9x9"),
        ("-n 2 --start 18446744073709551615", "--start"),
    ];
    for (options, reason) in cases {
        let run = sudoku(&format!("generate {options}"), "");
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(reason), "{run:?}");
    }
}

#[test]
fn running_out_of_budget_keeps_what_was_made_and_says_what_to_relax() {
    let all = sudoku("generate --seed 2 -n 200 --clues 23", "");
    let cut = sudoku("generate --seed 2 -n 200 --clues 23 --budget 0.00002", "");
    assert!(cut.code == 3 && cut.err.contains("widen --clues"), "{cut:?}");
    assert!(!cut.out.is_empty() && cut.out.len() < all.out.len() && all.out.starts_with(&cut.out));
}

#[test]
fn a_run_that_repeats_says_how_often() {
    let run = sudoku("generate --seed 1 --size 4 --symmetry full -n 2000", "");
    let repeats = 2000 - std::collections::BTreeSet::from_iter(run.lines()).len();
    assert!(
        run.code == 0 && run.err.contains(&format!(" {repeats} of its 2000 puzzles")),
        "{}",
        run.err
    );
}

#[test]
fn a_mask_comes_from_a_line_or_a_drawing_in_a_file() {
    let (folder, line) =
        (tempfile::tempdir().unwrap(), sudoku("generate --seed 1 -d hard", "").out);
    let drawing = format!("\u{feff}{}", sudoku("convert -f grid", &line).out.replace('\n', "\r\n"));
    std::fs::write(folder.path().join("mask.txt"), drawing).unwrap();
    let places = |line: &str| line.replace(|it: char| it.is_ascii_digit(), "x");
    for mask in ["mask.txt", line.trim()] {
        let made =
            run(command(&format!("generate --seed 2 --mask {mask}")).current_dir(&folder), "").out;
        assert!(places(&made) == places(&line) && made != line, "{made}");
    }
}
