//! Budgets and timeouts, and answers that must not wait for a slow record.
//!
//! Nothing here is timed. The slow records would never finish, so a test that ends has passed.

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use crate::support::*;

const ENDLESS_COUNT: &str = "solve --count --limit 18000000000000000000 --budget none";

/// A search in reading order never fills it.
fn large_empty() -> String {
    ".".repeat(625)
}

#[test]
fn a_timeout_ends_each_slow_record_and_no_other() {
    // Enough of them to be searched together.
    let quick = format!("{PUZZLE}\n").repeat(700);
    let input = format!("{quick}{EMPTY}\n{quick}{EMPTY}\n{PUZZLE}\n");
    for threads in [1, 3] {
        let run = sudoku(&format!("{ENDLESS_COUNT} --timeout 0.3 --threads {threads}"), &input);
        let expected = input.lines().map(|line| if line == EMPTY { "!gave-up" } else { "1" });
        assert_eq!((run.lines(), run.code), (expected.collect(), 3));
        assert_eq!(run.err.matches("the time ran out").count(), 2, "{}", run.err);
    }
}

#[test]
fn every_command_gives_up_with_no_time() {
    for command in
        ["solve", "solve --all", "validate", "validate --minimal", "hint", "explain", "rate"]
    {
        let run = sudoku(&format!("{command} --timeout 0 --format json"), PUZZLE);
        let record = &run.json()[0];
        assert_eq!((record["status"].as_str(), run.code), (Some("gave-up"), 3), "{command}");
        assert!(record["error"].as_str().unwrap().contains("the time ran out"), "{record}");
    }
    let run = sudoku("generate --seed 1 -n 3 --rating 11.5 --budget none --timeout 0.1", "");
    assert_eq!((&*run.out, run.code), ("", 3));
    assert!(run.err.contains("the time ran out") && run.err.contains("--timeout"), "{}", run.err);
}

#[test]
fn a_timeout_that_is_not_reached_changes_nothing() {
    let generate = "generate --seed 5 -n 20 --format csv";
    assert_eq!(sudoku(&format!("{generate} --timeout 600"), "").out, sudoku(generate, "").out);
}

#[test]
fn finished_answers_come_out_while_a_later_record_is_at_work() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles.txt");
    let first_solution = "solve --first --strategy naive --budget none";
    for (arguments, slow) in [(ENDLESS_COUNT, EMPTY), (first_solution, &large_empty())] {
        for (quick, threads) in [(1, 1), (1000, 1), (1000, 2)] {
            let text = format!("{PUZZLE}\n").repeat(quick) + &format!("{slow}\n").repeat(50);
            fs::write(&path, text).unwrap();
            let mut command = command(&format!("{arguments} --threads {threads}"));
            assert_eq!(lines_before_kill(command.arg(&path), "", quick), quick, "{arguments}");
        }
    }
}

#[test]
fn a_pipe_is_answered_up_to_its_slow_record() {
    let input = format!("{PUZZLE}\n{PUZZLE}\n{PUZZLE}\n{EMPTY}\n");
    assert_eq!(lines_before_kill(&mut command(ENDLESS_COUNT), &input, 3), 3);
}

#[cfg(target_os = "linux")]
#[test]
fn threads_start_only_once_a_second_record_comes() {
    let mut child = command("solve --threads 3").spawn().unwrap();
    let (mut input, tasks) = (child.stdin.take().unwrap(), format!("/proc/{}/task", child.id()));
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut threads_after_a_puzzle = || {
        input.write_all(format!("{PUZZLE}\n").as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), SOLUTION);
        fs::read_dir(&tasks).unwrap().count()
    };
    assert_eq!(threads_after_a_puzzle(), 1);
    assert!(threads_after_a_puzzle() >= 3);
    drop(input);
    assert!(child.wait().unwrap().success());
}

/// Reads up to `wanted` lines from a command that never ends.
fn lines_before_kill(command: &mut std::process::Command, input: &str, wanted: usize) -> usize {
    let mut child = command.spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    let (lines, (sender, receiver)) =
        (BufReader::new(child.stdout.take().unwrap()).lines(), mpsc::channel());
    thread::spawn(move || { lines }.try_for_each(|line| sender.send(line)));
    // Only so that a failure is a failure, and not a hang.
    let next = || receiver.recv_timeout(Duration::from_secs(120)).ok();
    let count = std::iter::from_fn(next).take(wanted).count();
    assert!(child.try_wait().unwrap().is_none(), "the slow record was finished");
    child.kill().unwrap();
    child.wait().unwrap();
    count
}

#[test]
fn a_batch_that_is_shared_out_again_keeps_its_order_and_its_bad_records() {
    let lines = (0..60).map(|at| match at % 20 {
        9 | 10 | 12 => (EMPTY, "gave-up"),
        11 | 13 => ("12345", "unreadable"),
        _ => (PUZZLE, "unique"),
    });
    let input: String = lines.clone().map(|(line, _)| format!("{line}\n")).collect();
    let run = sudoku(&format!("{ENDLESS_COUNT} --timeout 0.3 --threads 3 --format json"), input);
    let found: Vec<_> =
        run.json().iter().map(|it| format!("{} {}", it["record"], it["status"])).collect();
    let expected = (1..).zip(lines).map(|(number, (_, status))| format!("{number} \"{status}\""));
    assert_eq!(found, expected.collect::<Vec<_>>());
}

#[test]
fn a_grid_in_a_pipe_is_answered_once_an_empty_line_ends_it() {
    let rows = Vec::from_iter((0..9).map(|row| &PUZZLE[9 * row..][..9]));
    let grids = (rows.join("\n") + "\n\n").repeat(2);
    assert_eq!(lines_before_kill(&mut command("solve"), &grids, 2), 2);
}
