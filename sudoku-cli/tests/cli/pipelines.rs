//! What commands have in common: each reads what the others write, and they agree on statuses.

use crate::rate::EXPERT;
use crate::support::*;

const COMMANDS: [&str; 4] = ["solve", "validate", "rate", "convert"];

#[track_caller]
fn output(arguments: &str, input: &str) -> String {
    let run = sudoku(arguments, input);
    let is_about_columns =
        |line: &str| line.contains("columns") || line.contains("stored solution");
    assert!(
        run.code == 0 && run.err.lines().all(is_about_columns),
        "{arguments} on\n{input}{run:?}"
    );
    run.out
}

/// Pipes each command into a second, and that into `convert`.
fn assert_puzzles_come_back(board: &str) {
    let generate = format!("generate --seed 1 --count 2 --difficulty easy {board}");
    let puzzles = output(&generate, "");
    let solutions = output("solve", &puzzles);
    assert_eq!(puzzles.lines().count(), 2);
    for format in ["line", "json", "csv"] {
        let generated = output(&format!("{generate} --format {format}"), "");
        assert_eq!(output("convert", &generated), puzzles);
        for (at, first) in COMMANDS.into_iter().enumerate() {
            let second = COMMANDS[(at + 1) % COMMANDS.len()];
            let text = output(&format!("{first} --format {format}"), &generated);
            let text = output(&format!("{second} --format {format}"), &text);
            let is_solved = format == "line" && [first, second].contains(&"solve");
            let expected = if is_solved { &solutions } else { &puzzles };
            assert_eq!(&output("convert", &text), expected, "{first} | {second} in {format}");
        }
    }
}

#[test]
fn classic_puzzles_come_back() {
    assert_puzzles_come_back("");
}

#[test]
fn puzzles_with_tall_boxes_come_back() {
    assert_puzzles_come_back("--box 3x2");
}

#[test]
fn large_puzzles_come_back_in_each_alphabet() {
    for alphabet in ["standard", "hex", "letters", "numbers"] {
        assert_puzzles_come_back(&format!("--size 16 --alphabet {alphabet}"));
    }
}

#[test]
fn a_short_line_keeps_its_row() {
    let run = sudoku("solve", format!("{PUZZLE}\n12345\n{PUZZLE}\n"));
    assert_eq!((run.lines(), run.code), (vec![SOLUTION, "!unreadable", SOLUTION], 2));
}

#[test]
fn a_full_grid_is_complete() {
    for command in ["solve", "validate", "rate", "explain"] {
        let record = &sudoku(&format!("{command} --format json"), SOLUTION).json()[0];
        assert_eq!(record["status"], "complete", "{command}");
    }
}

#[test]
fn a_record_with_no_answer_says_why() {
    for command in ["validate", "rate", "explain"] {
        for (options, puzzle, why) in
            [("--budget 0", EXPERT, "budget"), ("", UNSOLVABLE, "no solution")]
        {
            let record = &sudoku(&format!("{command} --format json {options}"), puzzle).json()[0];
            assert!(
                record["error"].as_str().is_some_and(|it| it.contains(why)),
                "{command}: {record}"
            );
        }
        let table = sudoku(&format!("{command} --format csv"), CONFLICT).out;
        assert!(table.contains("1 repeats in row 1"), "{command}: {table}");
    }
}
