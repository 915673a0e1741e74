use sudoku_core::Strategy;

use crate::support::*;

#[test]
fn every_strategy_is_measured_and_checked() {
    let run = sudoku("bench - --format json", [PUZZLE, UNSOLVABLE, CONFLICT].join("\n"));
    assert_eq!((run.json().len(), run.code), (Strategy::ALL.len(), 0));
    for (record, strategy) in run.json().iter().zip(Strategy::ALL) {
        assert!(record["solver"] == strategy.name() && record["outcome"] == "right", "{record}");
        let in_batches = matches!(strategy, Strategy::Auto | Strategy::Lanes);
        assert_eq!(record["median-seconds"].is_null(), in_batches);
    }
}

#[test]
fn only_the_strategies_that_take_a_set_are_run() {
    let (small, variant) = (".".repeat(16), ".".repeat(81) + " rules=diagonal");
    let run = sudoku("bench - --first --format json", &variant);
    let solvers: Vec<_> = run.json().iter().map(|record| record["solver"].clone()).collect();
    assert_eq!(solvers, ["auto", "mrv", "learning"]);
    for (puzzle, kind) in [(small, "4x4 boards"), (variant, "variants")] {
        let run = sudoku("bench - --strategy bands", puzzle);
        assert!(run.code == 2 && run.err.contains(&format!("cannot solve the {kind}")), "{run:?}");
    }
}

#[test]
fn the_built_in_sets_get_a_table_each() {
    let run = sudoku("bench --strategy lanes", "");
    assert!(run.code == 0 && run.out.contains("extreme: 4,000 puzzles"), "{run:?}");
    assert_eq!(run.lines().iter().filter(|it| it.contains("lanes") && it.contains('█')).count(), 3);
}

#[test]
fn a_strategy_out_of_budget_is_unfinished() {
    let run = sudoku("bench - --strategy naive --budget 1e-9 --format csv", PUZZLE);
    assert!(run.lines()[1].starts_with("<stdin>,naive,unfinished,1,0,"), "{run:?}");
}

#[cfg(unix)]
#[test]
fn external_solvers_are_checked_too() {
    let outcome = |external: &str, limit: &str| {
        let mut bench = command(&format!("bench - --strategy bands -f json --time-limit {limit}"));
        let run = run(bench.args(["--external", external]), [PUZZLE, UNSOLVABLE].join("\n"));
        (run.json()[1]["outcome"].as_str().unwrap().to_owned(), run.code)
    };
    let ourselves = format!("'{}' solve", env!("CARGO_BIN_EXE_sudoku"));
    assert_eq!(outcome(&ourselves, "60"), ("right".into(), 0));
    assert_eq!(outcome("cat", "60"), ("wrong".into(), 1));
    assert_eq!(outcome(&format!("echo {SOLUTION}"), "60"), ("wrong".into(), 1));
    assert_eq!(outcome("exec sleep 60", "0.1"), ("unfinished".into(), 0));
}

#[test]
fn an_external_command_keeps_its_quotes() {
    let ourselves = format!(r#""{}" solve --format "line""#, env!("CARGO_BIN_EXE_sudoku"));
    let mut bench = command("bench - --strategy bands -f json --time-limit 60");
    let run = run(bench.args(["--external", &ourselves]), PUZZLE);
    assert_eq!(run.json()[1]["outcome"], "right", "{run:?}");
}

#[test]
fn nodes_are_counted() {
    // `mrv` visits a node for each blank of a row of singles, and `bands` needs no search.
    let singles = ".".repeat(9) + &SOLUTION[9..];
    let run = sudoku("bench - --first --strategy mrv,bands -f json", singles);
    assert_eq!(run.json().iter().map(|it| &it["nodes-per-puzzle"]).collect::<Vec<_>>(), [9.0, 1.0]);
}

#[test]
fn each_puzzle_gets_a_record_for_each_strategy() {
    let singles = ".".repeat(9) + &SOLUTION[9..];
    let input = [PUZZLE, "12345", &singles, UNSOLVABLE].join("\n");
    let run = sudoku("bench - --each --format json", &input);
    let records = run.json();
    assert_eq!((records.len(), run.code), (3 * Strategy::ALL.len(), 2), "{run:?}");
    for (records, strategy) in records.chunks(3).zip(Strategy::ALL) {
        let solved = sudoku(&format!("solve --stats -f json --strategy {strategy}"), &input).json();
        for (record, number) in records.iter().zip([1, 3, 4]) {
            assert!(record["solver"] == strategy.name() && record["record"] == number, "{record}");
            assert!(record["outcome"] == "right" && record["seconds"].is_f64(), "{record}");
            for figure in ["nodes", "guesses"] {
                assert_eq!(record[figure], solved[number - 1][figure], "{record}");
            }
        }
    }
}

#[test]
fn each_puzzle_gets_a_row_in_the_table_and_in_csv() {
    let input = [&(".".repeat(9) + &SOLUTION[9..]), PUZZLE].join("\n");
    // The budget is enough for a row of singles, and no more.
    let bench = "bench - --each --first --strategy mrv --budget 5e-8";
    let cells_but_time = |line: &str, separator: char, time: usize| {
        let mut cells: Vec<_> = line.split(separator).filter(|it| !it.is_empty()).collect();
        cells.remove(time);
        cells.join(" ")
    };
    let csv = sudoku(&format!("{bench} --format csv"), &input);
    assert_eq!(csv.lines()[0], "set,solver,record,outcome,seconds,nodes,guesses");
    assert_eq!(cells_but_time(csv.lines()[1], ',', 4), "<stdin> mrv 1 right 9 0");
    assert!(csv.lines()[2].starts_with("<stdin>,mrv,2,unfinished,"), "{csv:?}");
    for format in ["line", "grid"] {
        let table = sudoku(&format!("{bench} --format {format}"), &input);
        assert_eq!(cells_but_time(table.lines()[2], ' ', 2), "mrv 1 9 0 right");
        assert!(table.lines()[3].ends_with("unfinished") && table.code == 0, "{table:?}");
    }
}

#[test]
fn a_puzzle_that_the_time_limit_leaves_out_has_a_row_with_no_figures() {
    // A search in reading order never fills the first.
    let input = [&".".repeat(625), PUZZLE].join("\n");
    let run =
        sudoku("bench - --each --strategy naive --budget none --time-limit 0.1 -f csv", input);
    assert_eq!(run.lines()[2], "<stdin>,naive,2,unfinished,,,");
}

#[cfg(unix)]
#[test]
fn each_line_of_an_external_solver_is_judged_on_its_own() {
    let mut bench = command("bench - --each --strategy bands -f csv --time-limit 60");
    let external = format!("echo {SOLUTION} nodes=7 seconds=0.5; echo none");
    let run = run(bench.args(["--external", &external]), [PUZZLE; 3].join("\n"));
    let rows = ["1,right,0.5,7,", "2,wrong,,,", "3,wrong,,,"];
    assert_eq!(run.lines()[4..], rows.map(|row| format!("<stdin>,{external},{row}")));
    assert_eq!(run.code, 1);
}

#[cfg(unix)]
#[test]
fn an_external_solver_may_report_its_own_figures() {
    let race = |first: &str, second: &str| {
        let mut bench = command("bench - --strategy bands -f json --time-limit 60");
        let external = format!("echo {SOLUTION} {first}; echo none {second}");
        run(bench.args(["--external", &external]), [PUZZLE, UNSOLVABLE].join("\n"))
    };
    let full = race("nodes=10 guesses=1 seconds=0.5", "seconds=15e-1 guesses=2 nodes=20").json();
    let names = ["nodes-per-puzzle", "guesses-per-puzzle", "seconds", "worst-seconds"];
    assert_eq!(names.map(|name| &full[1][name]), [15.0, 1.5, 2.0, 1.5]);
    assert!(full[1]["outcome"] == "right" && full[1]["process-seconds"].is_f64(), "{full:?}");

    let partial = race("seconds=1000", "").json();
    assert!(partial[1]["seconds"].as_f64().unwrap() < 100.0, "{partial:?}");
    assert!(partial[1]["worst-seconds"].is_null() && partial[1]["nodes-per-puzzle"].is_null());

    for figure in ["nodes=many", "guesses=-1", "seconds=3ms", "seconds=nan"] {
        let run = race("", figure);
        assert!(run.code == 2 && run.err.contains("line 2 from"), "{run:?}");
        assert!(run.err.contains(&format!("\"{figure}\" does not give")), "{run:?}");
    }
}

/// A solver that outlived `bench` would hold its standard error open, and then write to it.
#[cfg(unix)]
#[test]
fn no_process_of_an_external_solver_outlives_the_bench() {
    for (limit, ending) in [("0.2", "wait"), ("60", "kill -s KILL $PPID; wait")] {
        let mut bench = command(&format!("bench - --strategy bands --time-limit {limit}"));
        let external = format!("(sleep 20; echo survived >&2) & {ending}");
        assert_eq!(run(bench.args(["--external", &external]), PUZZLE).err, "");
    }
}

#[test]
fn the_longest_timeout_is_no_limit() {
    let run =
        sudoku("bench - --strategy auto --timeout 1e30 --format json", [PUZZLE; 2].join("\n"));
    assert!(run.code == 0 && run.json()[0]["outcome"] == "right", "{run:?}");
}

#[test]
fn the_built_in_sets_take_no_input_options() {
    for option in ["--size 16", "--box 2x3", "--input-alphabet standard", "--typed-rules-only"] {
        let run = sudoku(&format!("bench {option}"), "");
        assert!(run.code == 2 && run.err.contains("how to read a puzzle"), "{run:?}");
    }
}
