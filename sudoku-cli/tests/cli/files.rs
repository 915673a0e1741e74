//! Which arguments are files, and which files may be written.

use std::fs::{self, File};
use std::path::Path;
use std::process::Stdio;

use crate::support::*;

fn append(path: &Path) -> File {
    File::options().append(true).open(path).unwrap()
}

#[test]
fn no_command_appends_to_its_own_input() {
    let folder = tempfile::tempdir().unwrap();
    let (path, link) = (folder.path().join("a"), folder.path().join("link"));
    fs::write(&path, format!("{PUZZLE}\n")).unwrap();
    fs::hard_link(&path, &link).unwrap();
    for name in ["solve", "validate", "hint", "explain", "rate", "convert", "bench"] {
        for input in [&path, &link, Path::new("-")] {
            let mut command = command(name);
            command.arg(input).stdin(File::open(&path).unwrap()).stdout(append(&path));
            let output = command.output().unwrap();
            let message = String::from_utf8(output.stderr).unwrap();
            assert_eq!(output.status.code(), Some(2), "{name} {input:?}");
            assert!(message.contains("both an input and the output"), "{message}");
            assert_eq!(fs::read_to_string(&path).unwrap(), format!("{PUZZLE}\n"));
        }
    }
}

#[test]
fn another_file_or_a_device_may_take_the_output() {
    let folder = tempfile::tempdir().unwrap();
    let (input, output) = (folder.path().join("a"), folder.path().join("b"));
    fs::write(&input, PUZZLE).unwrap();
    command("solve").arg(&input).stdout(File::create(&output).unwrap()).output().unwrap();
    assert_eq!(fs::read_to_string(&output).unwrap().trim(), SOLUTION);

    let run = command("solve").stdin(Stdio::null()).stdout(Stdio::null()).output().unwrap();
    assert!(String::from_utf8(run.stderr).unwrap().contains("the input is empty"));
}

#[test]
fn print_does_not_replace_its_own_input() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzle.svg");
    fs::write(&path, PUZZLE).unwrap();
    for input in [&path, Path::new("-")] {
        let mut command = command("print -o");
        let output =
            command.args([&path, input]).stdin(File::open(&path).unwrap()).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert_eq!(fs::read_to_string(&path).unwrap(), PUZZLE);
    }
}

/// Windows finds such a folder everywhere, as it drops the trailing dots of a name.
#[test]
fn an_empty_grid_is_a_puzzle_though_a_folder_has_its_name() {
    let (folder, dots) = (tempfile::tempdir().unwrap(), ".".repeat(16));
    fs::create_dir_all(folder.path().join(&dots)).unwrap();
    let run = run(command(&format!("solve --count {dots}")).current_dir(folder.path()), "");
    assert_eq!((run.lines(), run.code), (vec!["288"], 0));
}

#[test]
fn a_closed_pipe_keeps_the_status_that_was_earned() {
    let into_closed_pipe = |arguments: &str| {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command(arguments).stdout(writer).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
    };
    let damaged = &PUZZLE[1..];
    for name in ["solve", "validate", "hint", "explain", "rate", "convert"] {
        assert_eq!(into_closed_pipe(&format!("{name} {PUZZLE}")), (0, String::new()), "{name}");
        let (code, message) = into_closed_pipe(&format!("{name} {damaged} {PUZZLE}"));
        assert!(code == 2 && message.contains("80 cells"), "{name}: {code} {message}");
    }
    let mut cases = vec![
        (format!("validate {EMPTY}"), 1),
        (format!("solve {CONFLICT}"), 1),
        (format!("rate --budget 0 {}", crate::rate::EXPERT), 3),
        (format!("bench --strategy bands {damaged} {PUZZLE}"), 2),
        ("generate --seed 1 -d extreme --budget 0".into(), 3),
        ("generate --seed 1 -n 1000000000 -d easy".into(), 0),
        ("man".into(), 0),
    ];
    if cfg!(feature = "print") {
        cases.push((format!("print -o - -f pdf {PUZZLE} {CONFLICT}"), 1));
    }
    for (arguments, code) in cases {
        assert_eq!(into_closed_pipe(&arguments).0, code, "{arguments}");
    }
}
