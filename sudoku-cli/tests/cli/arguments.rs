//! Puzzles that are typed as arguments, and how they are told from the names of files.

use crate::support::*;

fn solve(arguments: &[&str]) -> Run {
    run(command("solve").args(arguments), "")
}

#[test]
fn a_damaged_puzzle_gets_its_true_cause() {
    let cases = [
        (&PUZZLE[1..], "80 cells"),
        ("12..3", "5 cells"),
        (&format!("{}abc", &PUZZLE[..78]), "'a'"),
        (&PUZZLE[21..].replace('.', "x"), "60 cells"),
        (&PUZZLE[1..].replace('.', "-"), "80 cells"),
        (&format!("{}/{}", &PUZZLE[..40], &PUZZLE[41..]), "line 1"),
        (&"ABCDEFGHIJKLMNO..".repeat(15), "255 cells"),
        (&format!("{PUZZLE} rules=diagnal"), "unknown rule"),
        ("................ rules=cage: 3: r1c1 r1c2", "in the rule"),
        (".Cage~3~R1C1~Q", "expected a cell"),
        (".Cgae~3~R1C1~R1C2", "Cgae"),
        ("sudokupad.app/abc123", "short link"),
        ("www.sudokuwiki.org/sudoku.htm?bd=123", "3 cells"),
        ("N4Igabc/def", "damaged"),
        (r#"{"puzzle":"123"}"#, "3 cells"),
        (r#"{"puzzle":"#, "invalid JSON"),
        ("[[1,2],[3]]", "2 cells"),
    ];
    for (text, cause) in cases {
        let run = solve(&[text]);
        let is_explained = run.err.contains("<argument>") && run.err.contains(cause);
        assert!(run.code == 2 && is_explained, "{text}: {run:?}");
    }
}

#[test]
fn a_link_needs_no_scheme() {
    let link = sudoku("convert -f f-puzzles", PUZZLE).out;
    assert_eq!(solve(&[link.trim().strip_prefix("https://").unwrap()]).lines(), [SOLUTION]);
}

#[test]
fn a_puzzle_that_the_shell_has_split_gets_no_answer() {
    let pieces = |text: &str, size| {
        let chunks = text.as_bytes().chunks(size).map(|it| str::from_utf8(it).unwrap());
        chunks.collect::<Vec<_>>().join(" ")
    };
    let cases = [
        (format!("{PUZZLE} rules=diagonal"), "in quotes with its puzzle"),
        (format!("{PUZZLE} box=3x3"), "use --box"),
        (format!("{PUZZLE} diagonal"), "--rules diagonal"),
        (pieces(PUZZLE, 9), "in quotes"),
        (pieces(&PUZZLE[9..], 9), "in quotes"),
        (pieces(PUZZLE, 1), "in quotes"),
        (pieces(PUZZLE, 41), "in quotes"),
        (format!("{{puzzle: {PUZZLE}}}"), "in quotes"),
        (".Shape~4x4 .Cage~3~R1C1~R1C2".into(), "in quotes"),
    ];
    for (arguments, advice) in cases {
        let run = sudoku(&format!("solve {arguments}"), "");
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(advice), "{run:?}");
    }
}

#[test]
fn several_puzzles_stay_several() {
    let run = solve(&[PUZZLE, &PUZZLE[1..], &PUZZLE[2..], &PUZZLE[3..], "missing.txt"]);
    assert_eq!(run.lines(), [SOLUTION, "!unreadable", "!unreadable", "!unreadable"]);
    assert_eq!(solve(&["..4.3......2.1.."; 16]).lines(), ["1243342143122134"; 16]);
}

#[test]
fn a_mistyped_name_is_a_missing_file() {
    let missing = std::fs::File::open("puzzles.txt").unwrap_err();
    let names = "puzzles.txt puzzle top1465 17 ./x .Puzzles .notes~ [a].txt rules=x.txt hard..txt
        20240101-120000.txt run_2024-01-01_12-00-00";
    for name in names.split_whitespace() {
        assert_eq!(solve(&[name]).err, format!("sudoku: {name}: {missing}\n"));
    }
    for name in ["data/puzzle", "my.dir/puzzle", "example.com/a.txt", "2024/01/01/12345678"] {
        assert!(solve(&[name]).err.starts_with(&format!("sudoku: {name}: ")), "{name}");
    }
}
