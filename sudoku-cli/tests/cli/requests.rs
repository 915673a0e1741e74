//! Options that the library reads for every front end. The packages' tests use the same cases.

use serde_json::{Map, Value, json};

use crate::support::*;

const JIGSAW: &str = "jigsaw:1122211132433324355544455";

#[test]
fn a_bad_request_is_refused_with_the_cause_that_the_packages_give() {
    let cases: Vec<(String, Map<String, Value>, String)> =
        serde_json::from_str(include_str!("../../../bindings/refusals.json")).unwrap();
    for (name, options, cause) in cases {
        let flag = |(name, value): (&String, &Value)| match value {
            Value::Bool(_) => format!(" --{}", name.replace('_', "-")),
            _ => format!(" --{}={}", name.replace('_', "-"), value.as_str().unwrap()),
        };
        let run = sudoku(&format!("{name}{}", String::from_iter(options.iter().map(flag))), PUZZLE);
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(&cause), "{run:?}");
    }
}

#[test]
fn each_spelling_of_a_value_asks_for_the_same_puzzle() {
    for spellings in [
        ["--symmetry rotational", "--symmetry 180"],
        ["--symmetry quarter", "--symmetry 90"],
        ["-d easy", "-d Easy"],
        ["--size 6", "--size 6x6"],
        ["--clues 40-45", "--clues 40,45"],
        ["--budget none", "--budget inf --timeout inf"],
        ["--require naked-single --require last-value", "--require naked-single,last-value"],
    ] {
        let [first, second] = spellings.map(|it| sudoku(&format!("generate --seed 1 {it}"), ""));
        assert_eq!((first.code, second.code), (0, 0), "{first:?} {second:?}");
        assert_eq!(first.out, second.out, "{spellings:?}");
    }
}

#[test]
fn rules_from_the_option_allow_a_prime_side_in_any_layout() {
    for side in [5, 7] {
        let order = format!("generate --seed 1 -d easy --size {side} --rules jigsaw -f json");
        let made = sudoku(&order, "").json().remove(0);
        let [cells, rules, solution] =
            ["puzzle", "rules", "solution"].map(|name| made[name].as_str().unwrap());
        let values: Vec<_> = cells.chars().map(|it| it.to_digit(10).unwrap_or(0)).collect();
        let rows: Vec<_> = (0..side).map(|row| &cells[row * side..][..side]).collect();
        let layouts = [
            cells.to_owned(),
            format!("first {cells} # a note"),
            rows.join("\n"),
            json!([cells]).to_string(),
            json!(values).to_string(),
            json!(Vec::from_iter(values.chunks(side))).to_string(),
            format!("puzzle,solution\n{cells},{solution}"),
        ];
        let expected = format!("{solution} rules={rules}\n");
        for layout in layouts {
            let run = sudoku(&format!("solve --rules {rules}"), &layout);
            assert_eq!(run.out, expected, "{layout}: {run:?}");
        }
        assert_eq!(sudoku(&format!("solve --size {side}"), made.to_string()).out, expected);
    }
}

#[test]
fn lines_of_25_cells_are_one_grid_unless_the_side_is_known_to_be_5() {
    let lines = format!("{:.<25}\n", "").repeat(25);
    for (options, puzzles) in [
        (&*format!("--rules {JIGSAW}"), 25),
        ("--rules no-boxes --size 5", 25),
        ("--rules no-boxes", 1),
    ] {
        let run = sudoku(&format!("convert {options}"), &lines);
        assert_eq!((run.lines().len(), run.code), (puzzles, 0), "{run:?}");
    }
    let lone = format!("{:.<25}", "1");
    assert_eq!(sudoku("convert --rules no-boxes", &lone).out, format!("{lone} rules=no-boxes\n"));
}

#[test]
fn a_prime_side_with_no_rules_is_refused_for_its_lack_of_boxes() {
    let run = sudoku("solve --size 5", format!("{:.<25}", "1"));
    assert!(run.code == 2 && run.err.contains("5x5 board cannot be divided into boxes"), "{run:?}");
}
