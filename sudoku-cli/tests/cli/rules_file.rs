//! `--rules-file`.

use std::fs::{self, File};

use crate::support::*;

const BLANK: &str = "................";

/// Runs a command beside a file `rules.txt` with this `text`.
fn with_file(text: impl AsRef<[u8]>, arguments: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("rules.txt"), text).unwrap();
    run(command(&format!("{arguments} --rules-file rules.txt")).current_dir(&folder), "")
}

#[test]
fn spaces_may_stand_wherever_they_leave_one_meaning() {
    let cases = [
        ("cage: 7: r1c1 r1c2", "cage:7:r1c1r1c2"),
        ("Cage 7 R1C1, R1C2 # a comment", "cage:7:r1c1r1c2"),
        ("cage: 7\tr1c1r1c2 r1c3", "cage:7:r1c1r1c2r1c3"),
        ("cage r1c1 r2c3", "cage:r1c1r2c3"),
        ("\u{feff}# Title\r\n\r\n  anti-king\r\n# a\rdiagonal", "diagonal,anti-king"),
        ("rules=diagonal, cage:7:r1c1r1c2,", "diagonal,cage:7:r1c1r1c2"),
        ("arrow r1c1: r1c2 r1c3", "arrow:r1c1:r1c2r1c3"),
        ("arrow r1c1 r1c2r1c3", "arrow:r1c1:r1c2r1c3"),
        ("greater-than r1c2 r1c1", "greater-than:r1c2:r1c1"),
        ("quadruple 1 2 3 r1c1", "quadruple:123:r1c1"),
        ("groups 14 23 r1c1 r1c2", "groups:14:23:r1c1r1c2"),
        ("jigsaw 1111 2233 2233 4444", "jigsaw:1111223322334444"),
        ("sandwich 5 right 2", "sandwich:5:right:2"),
        ("little-killer 7 r1c2 down-right", "little-killer:7:r1c2:down-right"),
    ];
    for (text, rules) in cases {
        let run = with_file(text, &format!("convert {BLANK}"));
        assert_eq!(run.out, format!("{BLANK} rules={rules}\n"), "{text}: {run:?}");
    }
}

#[test]
fn every_rule_reads_with_spaces_for_its_colons() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/release/0.2.0/files/written");
    for line in fs::read_to_string(format!("{folder}/each-rule.txt")).unwrap().lines() {
        let (cells, rules) = line.split_once(" rules=").unwrap();
        let run = with_file(rules.replace(':', " "), &format!("convert {cells}"));
        assert_eq!(run.lines(), [line], "{run:?}");
    }
}

#[test]
fn a_bad_line_is_named_and_nothing_is_answered() {
    let cases = [
        ("cgae 7 r1c1", "unknown rule"),
        ("cage 1 5 r1c1 r1c2", "expected cells"),
        ("cage 7", "expected cells"),
        ("r1c3 r1c4", "unknown rule"),
        (":", "unknown rule"),
        ("thermo r1c1-r1c4", "expected cells"),
        ("diagonal anti-king", "one rule a line"),
        ("arrow r1c1 r1c2 r1c3", "put a colon"),
        ("clone r1c1 r1c2 r3c1 r3c2", "put a colon"),
        ("groups: 1 4: 2 3: r1c1 r1c2", "without spaces"),
        ("one-of 1 12 r1c1", "expected one cell"),
    ];
    for (line, cause) in cases {
        let run =
            with_file(format!("# Title\ncage 3 r1c1 r1c2\n{line}\n"), &format!("solve {BLANK}"));
        let is_explained = run.err.contains("rules.txt: line 3: ") && run.err.contains(cause);
        assert!(run.code == 2 && run.out.is_empty() && is_explained, "{line}: {run:?}");
    }
    let missing = sudoku("solve --rules-file missing.txt", PUZZLE);
    assert!(missing.code == 2 && missing.err.contains("--rules-file missing.txt"), "{missing:?}");
}

#[test]
fn the_file_adds_to_the_option_in_every_command() {
    for name in ["solve", "validate", "hint", "explain", "rate", "convert"] {
        let arguments = format!("{name} -f json 1.3............. --rules diagonal");
        let record = &with_file("cage 5 r1c2 r2c1", &arguments).json()[0];
        assert_eq!(record["rules"], "diagonal,cage:5:r1c2r2c1", "{name}");
    }
    let unused = with_file("diagonal", "bench");
    assert!(unused.code == 2 && unused.err.contains("add to a puzzle"), "{unused:?}");
}

#[test]
fn generate_takes_kinds_of_rule_and_fixed_rules() {
    let generate = "generate --seed 1 --size 6 -d easy --rules diagonal";
    let made = with_file("# Monday\nkiller\n", generate);
    assert!(made.out.contains("rules=diagonal,cage:"), "{made:?}");
    assert_eq!(made.out, sudoku(&format!("{generate},killer"), "").out);
    let placed = with_file("killer\ncage 3 r1c1 r1c2", generate);
    assert!(placed.out.contains("rules=diagonal,cage:3:r1c1r1c2,cage:"), "{placed:?}");
    assert_eq!(placed.out, sudoku(&format!("{generate},killer,cage:3:r1c1r1c2"), "").out);
    let wrong = with_file("killer\nkiler", generate);
    assert!(wrong.code == 2 && wrong.err.contains("rules.txt: line 2: unknown"), "{wrong:?}");
}

#[test]
fn the_file_is_never_written_to() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rules.svg");
    fs::write(&path, "diagonal\n").unwrap();
    let appending = |arguments: &str| {
        let mut command = command(arguments);
        command.stdout(File::options().append(true).open(&path).unwrap());
        command
    };
    let mut commands = vec![appending("solve 1234341243212143"), appending("generate --seed 1")];
    if cfg!(feature = "print") {
        commands.push(command("print -o rules.svg 1234341243212143"));
    }
    for mut command in commands {
        let output =
            command.args(["--rules-file", "rules.svg"]).current_dir(&folder).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("both an input"), "{output:?}");
        assert_eq!(fs::read_to_string(&path).unwrap(), "diagonal\n");
    }
}

#[test]
fn a_file_is_read_whole_or_refused_in_every_encoding() {
    let solve = format!("solve --count {BLANK}");
    let expected = sudoku(&format!("{solve} --rules diagonal"), "").out;
    for (comments, fits) in [(1000, true), (120_000, false)] {
        let text = "# padding\n".repeat(comments) + "diagonal\n";
        let marked = format!("\u{feff}{text}");
        let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.into_bytes(), marked.into_bytes(), utf16] {
            let run = with_file(bytes, &solve);
            assert_eq!(run.out, if fits { &expected[..] } else { "" }, "{run:?}");
            assert_eq!(run.err.contains("over the limit of 1 MiB"), !fits, "{run:?}");
        }
    }
}
