//! Variants through the commands.

use serde_json::json;

use crate::support::*;

/// Of the two classic solutions of these cells, the thermometer keeps one.
const CELLS: &str = "12..341221..4321";
const RULES: &str = "thermo:r1c3r1c4";
const SOLVED: &str = "1234341221434321";

#[test]
fn rules_come_from_the_line_or_the_option_and_go_out_with_the_solution() {
    let expected = format!("{SOLVED} rules={RULES}\n");
    assert_eq!(sudoku("solve", format!("{CELLS} rules={RULES}")).out, expected);
    assert_eq!(sudoku(&format!("solve --rules {RULES}"), CELLS).out, expected);
    let record = &sudoku(&format!("solve --format json --rules {RULES}"), CELLS).json()[0];
    let fields = ["puzzle", "rules", "status", "solution"].map(|name| record[name].as_str());
    assert_eq!(fields, [CELLS, RULES, "unique", SOLVED].map(Some));
}

#[test]
fn the_option_reaches_every_line_of_a_large_batch() {
    let run = sudoku("validate --rules diagonal", format!("{SOLUTION}\n").repeat(600));
    assert_eq!((run.out.matches(" conflict # ").count(), run.code), (600, 1));
}

#[test]
fn every_format_carries_the_rules_through_a_pipeline() {
    let jigsaw = format!("{:.<25} rules=jigsaw:1112211222333444334455555,anti-king", "1");
    for line in [format!("{CELLS} rules=cage:7:r1c3r1c4,{RULES}"), jigsaw] {
        let input = format!("{line}\n{line}\n");
        for format in ["line", "grid", "json", "csv", "sdk", "iss", "f-puzzles"] {
            let written = sudoku(&format!("convert --format {format}"), &input).out;
            assert_eq!(sudoku("convert", &written).out, input, "{written}");
        }
        for format in ["line", "json", "csv"] {
            let verdicts = sudoku(&format!("validate --format {format}"), &input).out;
            assert_eq!(sudoku("convert", &verdicts).out, input, "{verdicts}");
        }
    }
}

#[test]
fn a_broken_rule_is_a_conflict_with_its_cells() {
    let message = "the cage at r1c1 adds up to 3, not 4";
    for command in ["solve", "validate", "hint", "rate", "explain"] {
        let run = sudoku(&format!("{command} --rules cage:4:r1c1r1c2 --format json"), CELLS);
        let record = &run.json()[0];
        assert_eq!(
            (&record["status"], &record["error"], run.code),
            (&json!("conflict"), &json!(message), 1)
        );
        assert_eq!(record["violations"][0]["cells"], json!(["r1c1", "r1c2"]));
    }
    let drawn = sudoku("validate --rules cage:4:r1c1r1c2 --format grid", CELLS).out;
    assert!(drawn.contains(message) && drawn.contains("┃ 1!  2!┃"), "{drawn}");
}

#[test]
fn a_stored_solution_is_held_to_the_rules() {
    let table = format!(
        "puzzle,rules,solution\n{CELLS},{RULES},{SOLVED}\n{CELLS},{RULES},1243341221344321\n"
    );
    let records = sudoku("validate --check-solution --format json", table).json();
    assert_eq!([&records[0]["status"], &records[1]["status"]], ["unique", "mistake"]);
}

#[test]
fn what_cannot_take_a_rule_refuses_it_by_name() {
    for command in ["convert --canonical", "convert --format iss", "solve --strategy bands"] {
        let run = sudoku(&format!("{command} --rules nabner:r1c1r1c2"), PUZZLE);
        assert!(run.code == 2 && (run.out + &run.err).contains("nabner"), "{command}");
    }
}

#[test]
fn no_command_answers_a_puzzle_whose_rule_is_in_its_prose() {
    let puzzle =
        json!({ "size": 4, "grid": vec![vec![json!({}); 4]; 4], "ruleset": "Kings differ." });
    let stored = sudoku("convert --typed-rules-only --format csv", puzzle.to_string()).out;
    let commands =
        ["solve --first", "solve --count", "validate", "rate", "convert", "convert --make-unique"];
    for command in commands.into_iter().chain(["hint", "explain"]) {
        for text in [&puzzle.to_string(), &stored] {
            let run = sudoku(&format!("{command} --format line"), text);
            assert!(run.code == 2 && run.err.contains("\"Kings differ.\""), "{command}: {run:?}");
            assert_eq!(run.out.trim(), "!unreadable", "{command}");
        }
    }
    assert_eq!(sudoku("solve --count --typed-rules-only", puzzle.to_string()).out, "288\n");
    assert_eq!(sudoku("convert --budget 0", puzzle.to_string()).code, 3);
}

#[test]
fn a_rule_from_the_prose_can_be_added() {
    let mut grid = vec![vec![json!({}); 4]; 4];
    (0..4).for_each(|at| grid[0][at] = json!({ "value": at + 1, "given": true }));
    let puzzle = json!({ "size": 4, "grid": grid, "ruleset": "Knights differ." }).to_string();
    assert_eq!(sudoku("solve", &puzzle).code, 2);
    assert!(sudoku("solve --rules anti-knight", &puzzle).out.starts_with("1234432134122143 "));
}

#[test]
fn generated_variants_pass_through_every_command() {
    let generate = |options: &str| {
        sudoku(
            &format!("generate --seed 1 --rules killer,jigsaw --size 7 -d easy,hard {options}"),
            "",
        )
        .out
    };
    let lines = generate("-n 4 --threads 1");
    assert_eq!(generate("-n 1") + &generate("-n 3 --start 1 --threads 3"), lines);
    for format in ["grid", "json", "csv"] {
        assert_eq!(sudoku("convert", generate(&format!("-n 4 -f {format}"))).out, lines);
    }
    for (record, level) in
        sudoku("rate -f json", &lines).json().iter().zip(["easy", "hard"].repeat(2))
    {
        assert!(
            record["difficulty"] == level
                && record["effort"].is_u64()
                && record["rating"].is_null()
        );
    }
    let steps = &sudoku("explain -f json", &lines).json()[0]["steps"];
    let cage =
        steps.as_array().unwrap().iter().find(|it| it["technique"] == "cage-combination").unwrap();
    assert!(cage["rule"].as_str().unwrap().starts_with(&format!("cage:{}:", cage["total"])));
    for command in ["hint -f grid", "hint --all", "explain -f grid --candidates", "validate"] {
        assert_eq!(sudoku(command, &lines).code, 0, "{command}");
    }
}

#[test]
fn a_long_count_is_the_same_on_any_number_of_threads() {
    let squares = format!("{} rules=no-boxes\n", ".".repeat(25));
    for threads in [1, 2, 7] {
        let run = sudoku(&format!("solve --count --threads {threads}"), squares.repeat(3));
        assert_eq!((run.code, run.out), (0, "161280\n".repeat(3)));
    }
}
