//! The tools for setters and for data sets, through the commands.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::*;

fn field(records: &[Value], name: &str) -> Vec<String> {
    records.iter().map(|record| record[name].as_str().unwrap().to_owned()).collect()
}

#[test]
fn disguises_carry_their_solution_and_marks_and_repeat_by_seed() {
    let marked = sudoku("hint --candidates -f json", PUZZLE).json().remove(0)["candidates"].clone();
    let input = serde_json::json!({ "puzzle": PUZZLE, "solution": SOLUTION, "candidates": marked, "id": 7 });
    let input = format!("{input}\n{input}\n");
    let run = sudoku("convert --shuffle 3 --seed 1 -f json", &input);
    assert_eq!(sudoku("convert --shuffle 3 --seed 1 -f json --threads 1", &input).out, run.out);
    assert_eq!(BTreeSet::from_iter(field(&run.json(), "puzzle")).len(), 6);
    assert_eq!(BTreeSet::from_iter(field(&run.json(), "candidates")).len(), 6);
    assert_eq!(sudoku("validate --check-solution", &run.out).code, 0);
    assert_eq!(
        sudoku("convert --canonical", &run.out).out,
        sudoku("convert --canonical", PUZZLE).out.repeat(6)
    );
    assert!(sudoku("convert --shuffle 1", PUZZLE).err.contains("seed "));
}

#[test]
fn one_puzzle_is_kept_for_each_solution_whatever_the_threads() {
    let firsts = sudoku("generate --seed 1 -n 400 -d easy", "").out;
    let others = sudoku("convert --minimize --shuffle 2 --seed 1", &firsts).out;
    let input = format!("{firsts}{EMPTY}\n{others}");
    for threads in [1, 4] {
        let run = sudoku(&format!("convert --dedupe-by solution --threads {threads}"), &input);
        assert_eq!((&run.out, run.code), (&format!("{firsts}!multiple\n"), 1));
        assert!(run.err.contains("left out 800 puzzles"), "{}", run.err);
        assert_eq!(
            sudoku(&format!("convert --dedupe --threads {threads}"), &input).lines().len(),
            801
        );
    }
}

#[test]
fn clues_are_added_from_a_stored_solution_and_then_thinned() {
    let run = sudoku(
        "convert --make-unique --minimize -f json",
        format!("puzzle,solution\n{EMPTY},{SOLUTION}\n"),
    );
    let verdict = &sudoku("validate --minimal --check-solution -f json", &run.out).json()[0];
    assert!(
        verdict["status"] == "unique"
            && verdict["minimal"] == true
            && verdict["solution"] == SOLUTION
    );
    for (options, input, line, code) in [
        ("--minimize", EMPTY, "!multiple\n", 1),
        ("--make-unique", UNSOLVABLE, "!unsolvable\n", 1),
        ("--minimize --symmetry 180", PUZZLE, "!unreadable\n", 2),
        ("--make-unique --budget 0", EMPTY, "!gave-up\n", 3),
    ] {
        let run = sudoku(&format!("convert {options}"), input);
        assert_eq!((&*run.out, run.code), (line, code), "{options}");
    }
}

#[test]
fn true_candidates_leave_out_what_no_solution_has() {
    // Its two solutions differ only in a rectangle of 3s and 4s.
    let record = &sudoku("solve --candidates -f json", "12...4.221..4321").json()[0];
    assert_eq!(record["status"], "multiple");
    assert_eq!(
        record["candidates"],
        "1....2....34..34..3....41....2...2..1.....34..34...4..3..2..1..."
    );
    assert_eq!(sudoku("convert", sudoku("solve --candidates", PUZZLE).out).out.trim(), SOLUTION);
    assert_eq!(sudoku("solve --candidates", UNSOLVABLE).out, "!unsolvable\n");
}

#[test]
fn a_trace_without_prose_keeps_its_data() {
    let [full, bare] = ["", "--no-prose"]
        .map(|it| sudoku(&format!("explain -f json {it}"), PUZZLE).json().remove(0));
    let mut steps = full["steps"].as_array().unwrap().clone();
    for step in steps.iter_mut().filter_map(Value::as_object_mut) {
        step.retain(|name, _| !["explanation", "message", "notation", "groups"].contains(&&**name));
    }
    assert!(full["steps"][0]["explanation"].is_string());
    assert_eq!(bare["steps"], Value::from(steps.clone()));

    let table = sudoku("explain -f csv --no-prose", PUZZLE).out;
    let mut reader = csv::Reader::from_reader(table.as_bytes());
    let rows =
        reader.deserialize::<std::collections::BTreeMap<String, String>>().map(Result::unwrap);
    for (row, step) in rows.zip(&steps) {
        assert_eq!(row["explanation"], "");
        for name in ["placements", "eliminations"] {
            assert_eq!(serde_json::from_str::<Value>(&row[name]).unwrap(), step[name]);
        }
    }
}
