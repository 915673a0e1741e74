use std::io::{BufRead, BufReader, Read, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use serde_json::json;
use sudoku_core::{Backend, Board, Isomorphism, Strategy};

use crate::support::*;

#[test]
fn a_pipe_gets_only_the_solution() {
    let run = sudoku("solve", PUZZLE);
    assert_eq!((run.lines(), &*run.err, run.code), (vec![SOLUTION], "", 0));
}

#[test]
fn every_strategy_and_back_end_gives_the_solution() {
    let strategies = Strategy::ALL.iter().map(|it| format!("--strategy {it}"));
    let backends = Backend::available().map(|it| format!("--strategy lanes --backend {it}"));
    for option in strategies.chain(backends) {
        assert_eq!(sudoku(&format!("solve {option}"), PUZZLE).lines(), [SOLUTION], "{option}");
    }
    let run = sudoku("solve --backend mmx", PUZZLE);
    assert!(run.code == 2 && run.err.contains(Backend::default().name()), "{run:?}");
}

#[test]
fn input_is_a_file_standard_input_or_an_argument() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("{PUZZLE}\r\n")).unwrap();
    let dashed = PUZZLE.replace('.', "-");
    let run = run(command("solve").arg(file.path()).args(["-", PUZZLE, &dashed]), PUZZLE);
    assert_eq!((run.lines(), run.code), (vec![SOLUTION; 4], 0));
}

#[test]
fn a_missing_file_and_a_damaged_argument_are_told_apart() {
    let run = sudoku(&format!("solve missing.txt {} {PUZZLE}", &PUZZLE[1..]), "");
    assert_eq!((run.lines(), run.code), (vec!["!unreadable", SOLUTION], 2));
    assert!(run.err.contains("missing.txt: ") && run.err.contains("80 cells"), "{run:?}");
}

#[test]
fn bad_records_keep_their_rows_through_a_pipeline() {
    let input = [PUZZLE, CONFLICT, &PUZZLE[1..], UNSOLVABLE, PUZZLE].join("\n");
    let expected = vec![SOLUTION, "!conflict", "!unreadable", "!unsolvable", SOLUTION];
    let first = sudoku("solve", input);
    assert_eq!((first.lines(), first.code), (expected.clone(), 2));
    assert!(first.err.contains("line 2: 1 repeats in row 1, at r1c1 and r1c2"), "{first:?}");
    assert!(first.err.contains("line 3: 80 cells, expected 81"), "{first:?}");
    assert_eq!(sudoku("solve", &first.out).lines(), expected);
}

#[test]
fn the_gravest_outcome_is_the_exit_status() {
    let code = |records: &[&str]| sudoku("solve --budget 0", records.join("\n")).code;
    assert_eq!(code(&[CONFLICT]), 1);
    assert_eq!(code(&[CONFLICT, PUZZLE]), 3);
    assert_eq!(code(&[CONFLICT, PUZZLE, &PUZZLE[1..]]), 2);
    assert_eq!(code(&[]), 2);
    assert_eq!(sudoku("solve --budget 0", PUZZLE).lines(), ["!gave-up"]);
}

#[test]
fn several_solutions_give_one_and_a_warning() {
    let run = sudoku("solve", EMPTY);
    assert!(run.out.parse::<Board>().unwrap().is_solved());
    assert!(run.code == 0 && run.err.contains("several solutions"), "{run:?}");
    assert_eq!(sudoku("solve --first", EMPTY).err, "");
}

#[test]
fn counts_say_when_they_reach_the_limit() {
    let input = [&EMPTY[..16], PUZZLE, UNSOLVABLE].join("\n");
    let run = sudoku("solve --count", &input);
    assert_eq!((run.lines(), run.code), (vec!["288", "1", "0"], 1));

    let run = sudoku("solve --count --limit 5 --format json", EMPTY);
    assert_eq!((&run.json()[0]["count"], &run.json()[0]["exact"]), (&json!(5), &json!(false)));
    assert!(run.code == 0 && run.err.contains("limit of 5"), "{run:?}");
}

#[test]
fn all_lists_each_solution_once() {
    let run = sudoku("solve --all --limit 288", &EMPTY[..16]);
    let distinct: std::collections::HashSet<_> = run.lines().into_iter().collect();
    assert!(distinct.iter().all(|line| line.parse::<Board>().unwrap().is_solved()));
    assert_eq!((distinct.len(), run.lines().len(), &*run.err), (288, 288, ""));

    let run = sudoku("solve --all", EMPTY);
    assert!(run.lines().len() == 100 && run.err.contains("limit of 100"), "{run:?}");
}

#[test]
fn json_and_csv_have_the_promised_fields() {
    let input = [PUZZLE, SOLUTION, &PUZZLE[1..]].join("\n");
    let records = sudoku("solve --format json", &input).json();
    let expected = [
        json!({"record": 1, "puzzle": PUZZLE, "status": "unique", "solution": SOLUTION}),
        json!({"record": 2, "puzzle": SOLUTION, "status": "complete", "solution": SOLUTION}),
        json!({"record": 3, "puzzle": null, "status": "unreadable", "file": "<stdin>", "line": 3,
               "error": "80 cells, expected 81"}),
    ];
    assert_eq!(records, expected);

    let run = sudoku("solve --first --format csv", PUZZLE);
    assert!(run.lines()[0].starts_with("record,puzzle,box,status,solution,"), "{run:?}");
    assert!(run.lines()[1].starts_with(&format!("1,{PUZZLE},,solvable,{SOLUTION},")), "{run:?}");
}

#[test]
fn a_trace_comes_before_the_solution() {
    let run = sudoku("solve --trace --first --strategy naive", "12343412214343..");
    let moves = "try r4c3 1,reject r4c3 1,try r4c3 2,place r4c3 2,try r4c4 1,place r4c4 1";
    assert_eq!(run.lines().join(","), format!("{moves},1234341221434321"));
    assert_eq!(sudoku("solve --trace --strategy lanes", PUZZLE).code, 2);
}

#[test]
fn output_is_in_order_on_any_number_of_threads() {
    let disguise = |line: &str| -> String {
        let board = line.parse().unwrap();
        (0..9000)
            .map(|at| format!("{}\n", Isomorphism::random(1, at).apply(&board).unwrap()))
            .collect()
    };
    let (puzzles, solutions) = (disguise(PUZZLE), disguise(SOLUTION));
    for threads in [1, 2, 7] {
        assert!(sudoku(&format!("solve --threads {threads}"), &puzzles).out == solutions);
    }
}

#[test]
fn it_answers_line_by_line_as_a_co_process() {
    for threads in [1, 4] {
        let mut child = command(&format!("solve --threads {threads}")).spawn().unwrap();
        let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (send, answers) = mpsc::channel();
        thread::spawn(move || BufReader::new(stdout).lines().try_for_each(|line| send.send(line)));

        let commented = format!("{PUZZLE}\n\n# more to come");
        let rows: Vec<_> = (0..81).step_by(9).map(|start| &PUZZLE[start..][..9]).collect();
        // A record of several lines may go on with its rules, until a blank line ends it.
        let grid = rows.join("\n") + "\n";
        let literal = format!("board = ['{}']\n", rows.join("',\n'"));
        let table = format!("id,puzzle\n#1,{PUZZLE}");
        let json = format!("{{\"puzzle\":\n\"{PUZZLE}\"}}");
        let talk = [PUZZLE, &commented, &grid, &literal, &json, &table].map(|it| (it, SOLUTION));
        for (question, answer) in
            talk.into_iter().chain([(UNSOLVABLE, "!unsolvable"), (&PUZZLE[1..], "!unreadable")])
        {
            writeln!(stdin, "{question}").unwrap();
            // The limit only turns a hang into a failure.
            assert_eq!(answers.recv_timeout(Duration::from_secs(60)).unwrap().unwrap(), answer);
        }
        drop(stdin);
        assert_eq!(child.wait().unwrap().code(), Some(2));
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = command(&format!("solve --all --limit 99999999 {EMPTY}")).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 82]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let run = run(command("solve").stdout(full), PUZZLE);
    assert!(run.code == 2 && run.err.contains("cannot write"), "{run:?}");
}
