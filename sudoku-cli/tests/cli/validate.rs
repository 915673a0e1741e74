use serde_json::json;

use crate::support::*;

/// The 3s and 4s of r1c3, r1c4, r3c3 and r3c4 can be swapped.
const TWO_SOLUTIONS: &str = "12..341221..4321";

#[test]
fn each_outcome_has_its_status_and_exit() {
    let cases = [
        (PUZZLE, "unique", 0),
        (SOLUTION, "complete", 0),
        (TWO_SOLUTIONS, "multiple", 1),
        (UNSOLVABLE, "unsolvable", 1),
        (CONFLICT, "conflict", 1),
    ];
    for (puzzle, status, code) in cases {
        let run = sudoku("validate", puzzle);
        assert!(run.out.starts_with(&format!("{puzzle} {status}")) && run.code == code, "{run:?}");
    }
}

#[test]
fn conflicts_name_every_cell_and_are_marked() {
    let expected = json!([
        {"digit": 1, "house": "row 1", "cells": ["r1c1", "r1c2"]},
        {"digit": 1, "house": "box 1", "cells": ["r1c1", "r1c2"]},
    ]);
    assert_eq!(sudoku("validate --format json", CONFLICT).json()[0]["conflicts"], expected);
    assert_eq!(sudoku("validate --format grid", CONFLICT).out.matches("1!").count(), 2);
}

#[test]
fn two_solutions_are_shown_with_where_they_differ() {
    let out = sudoku("validate", TWO_SOLUTIONS).out;
    for fact in ["r1c3, r1c4, r3c3, r3c4", "1234341221434321", "1243341221344321"] {
        assert!(out.contains(fact), "{out}");
    }
    assert_eq!(sudoku("validate --format grid", TWO_SOLUTIONS).out.matches('*').count(), 8);
}

#[test]
fn rules_only_does_not_search() {
    let run = sudoku("validate --rules-only", UNSOLVABLE);
    assert_eq!((run.out, run.code), (format!("{UNSOLVABLE} valid\n"), 0));
    assert_eq!(sudoku("validate --rules-only", CONFLICT).code, 1);
}

#[test]
fn minimal_names_a_spare_clue() {
    // Four clues are the fewest that a 4x4 can have.
    let run = sudoku("validate --minimal --format json", "..4.3......2.1..");
    assert_eq!((&run.json()[0]["minimal"], run.code), (&json!(true), 0));
    let run = sudoku("validate --minimal", "1.4.3......2.1..");
    assert!(run.code == 1 && run.out.contains("not minimal: any one of r1c1"), "{run:?}");
}

#[test]
fn colour_follows_the_option() {
    assert!(!sudoku("validate --format grid", CONFLICT).out.contains('\x1b'));
    assert!(sudoku("validate --format grid --color always", CONFLICT).out.contains('\x1b'));
}

#[test]
fn a_drawing_of_two_solutions_reads_back_as_the_puzzle() {
    for puzzle in [TWO_SOLUTIONS, EMPTY] {
        let run = sudoku("convert", sudoku("validate --format grid", puzzle).out);
        assert_eq!((run.lines(), &*run.err), (vec![puzzle], ""));
    }
}
