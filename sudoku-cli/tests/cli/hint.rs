use serde_json::json;

use crate::rate::EXPERT;
use crate::support::*;

/// [`PUZZLE`] with a 4 in r1c2 changed to 1, which breaks no rule.
fn wrong_entry() -> String {
    format!(".1{}", &PUZZLE[2..])
}

/// [`EXPERT`], played until the next digit takes more than one step.
fn stalled() -> String {
    let record = &sudoku("explain --max-rating 2.5 --format json", EXPERT).json()[0];
    record["reached"].as_str().unwrap().to_owned()
}

#[test]
fn each_degree_of_detail_gives_more_away() {
    let hint = |detail| sudoku(&format!("hint --detail {detail}"), "1234341221434...").out;
    assert_eq!(hint(1), "Look at box 3.\n");
    assert_eq!(hint(2), "Last value: look at box 3.\n");
    assert!(hint(3).ends_with("So r4c2 is 3.\n"));

    let step = |detail| {
        sudoku(&format!("hint --format json --detail {detail}"), PUZZLE).json()[0]["steps"][0]
            .clone()
    };
    assert!(step(1).get("technique").is_none() && step(2).get("technique").is_some());
    assert!(step(2).get("placements").is_none() && step(3)["placements"][0].is_object());
    assert_eq!(sudoku("hint --detail 4", PUZZLE).code, 2);
}

#[test]
fn digits_alone_get_the_steps_up_to_a_placement() {
    let record = &sudoku("hint --format json", stalled()).json()[0];
    let places = |step: &serde_json::Value| step["placements"] != json!([]);
    let steps = record["steps"].as_array().unwrap();
    assert!(steps.len() > 1 && steps.iter().position(places) == Some(steps.len() - 1));
}

#[test]
fn pencil_marks_get_one_step() {
    let marks =
        sudoku("hint --candidates --format json", stalled()).json()[0]["candidates"].clone();
    let record = &sudoku("hint --format json", marks.as_str().unwrap()).json()[0];
    assert_eq!(record["steps"].as_array().unwrap().len(), 1);
}

#[test]
fn a_drawn_hint_reads_without_colour() {
    let single = sudoku("hint --format grid", PUZZLE).out;
    assert_eq!((single.matches('>').count(), single.contains('\x1b')), (1, false));
    assert!(!sudoku("hint --format grid --detail 2", PUZZLE).out.contains('>'));
    let pattern = sudoku("hint --format grid", stalled()).out;
    assert!(pattern.contains("* pattern   ! remove") && pattern.matches('!').count() > 1);
    assert!(sudoku("hint --format grid --color always", PUZZLE).out.contains('\x1b'));
}

#[test]
fn a_wrong_entry_is_found_only_with_the_givens() {
    let run = sudoku(&format!("hint --givens {PUZZLE} --format json"), wrong_entry());
    let record = &run.json()[0];
    assert_eq!(record["mistakes"], json!([{"cell": "r1c2", "kind": "wrong-entry"}]));
    assert_eq!(
        (&record["status"], &record["puzzle"], run.code),
        (&json!("mistake"), &json!(PUZZLE), 1)
    );

    let run = sudoku("hint", wrong_entry());
    assert!(run.out.starts_with("No solution") && run.out.contains("--givens") && run.code == 1);
}

#[test]
fn givens_that_do_not_fit_are_refused() {
    for givens in [EXPERT, "no-such-file", "1234341221434..."] {
        let run = sudoku(&format!("hint --givens {givens}"), PUZZLE);
        assert!(run.err.contains("--givens") && run.code == 2, "{run:?}");
    }
}

#[test]
fn it_always_answers() {
    let cases = [
        ("", CONFLICT, "Conflict: 1 repeats in row 1", "conflict", 1),
        ("", SOLUTION, "Solved", "complete", 0),
        ("", EMPTY, "Reveal: no technique", "multiple", 0),
        ("--budget 0", PUZZLE, "Reveal: the work budget ran out", "gave-up", 3),
    ];
    for (options, puzzle, start, status, code) in cases {
        let run = sudoku(&format!("hint {options}"), puzzle);
        assert!(run.out.starts_with(start) && run.code == code, "{run:?}");
        assert_eq!(
            sudoku(&format!("hint {options} --format json"), puzzle).json()[0]["status"],
            status
        );
    }
    let step = &sudoku("hint --budget 0 --format json", PUZZLE).json()[0]["steps"][0];
    assert_eq!(step["technique"], "reveal");
}

#[test]
fn simple_sudokus_clipboard_is_one_game() {
    let text =
        include_str!("../../../sudoku-core/tests/format/reported/simple-sudoku-clipboard.txt");
    let records = sudoku("hint --format json", text).json();
    assert_eq!(records.len(), 1);
    assert!(records[0]["puzzle"].as_str().unwrap().starts_with(".7..956.3"));
    assert!(records[0]["position"].as_str().unwrap().starts_with("172895643"));
    assert_eq!(sudoku("convert", text).lines().len(), 3);
}

#[test]
fn a_patterns_name_selects_the_players_method() {
    let puzzle =
        "4..7.2563.73.5.21925..3.874.6.149327.42573.863.7268.4572...543..3..2769..8.3..752";
    let all = sudoku("hint --all --techniques finned-x-wing -f json", puzzle).out;
    let all: serde_json::Value = serde_json::from_str(&all).unwrap();
    let step = &all["steps"][0];
    assert_eq!(step["notation"], "6 r37\\c34 fr3c6 => r2c4<>6");
    assert_eq!(step["groups"][4]["role"], "fin");
    assert_eq!(step["groups"][4]["cells"][0], "r3c6");

    let drawn = sudoku("hint --all --techniques finned-x-wing -f grid --candidates", puzzle).out;
    assert!(drawn.contains("* base   # fin   ! remove"), "{drawn}");
    let refused = sudoku("hint --method scale --techniques finned-x-wing", puzzle);
    assert!(refused.code == 2 && refused.err.contains("use the method players"));
}

#[test]
fn partial_marks_do_not_block_a_hint() {
    // The marks of r1c3 have lost its 4.
    let game = ":0000:x:53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79:413::";
    let strict = sudoku("hint -f line", game);
    assert!(strict.code == 1 && strict.out.contains("--partial-marks"));
    let lenient = sudoku("hint -f line --partial-marks", game);
    assert!(lenient.code == 0 && lenient.out.starts_with("Hidden single"));
}
