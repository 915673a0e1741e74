//! `--language`, `hint --next` and `explain --brief`.

use std::fs;

use serde_json::{Value, json};

use crate::support::*;

const ROW: &str = "123.............";

fn killer() -> String {
    sudoku("generate --rules killer --difficulty hard --seed 1", "").out
}

#[test]
fn the_words_follow_the_option_and_never_the_locale() {
    let mut hint = command("hint");
    hint.env("LANG", "de_DE.UTF-8").env("LC_ALL", "de_DE.UTF-8");
    assert!(run(&mut hint, ROW).out.starts_with("Last value"));
    assert!(sudoku("hint --language de", ROW).out.starts_with("Letzte Ziffer"));
    assert!(sudoku("explain --language es-MX", "..4.3......2.1..").out.contains("Resuelto: 1243"));
    let checked = sudoku("validate --language de", "11..............").out;
    assert!(
        checked.contains(" conflict # 1 steht mehrfach in Zeile 1, in r1c1 und r1c2"),
        "{checked}"
    );
}

#[test]
fn a_file_is_read_however_it_was_saved_and_its_faults_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let hint = |bytes: &[u8]| {
        fs::write(folder.path().join("own.ftl"), bytes).unwrap();
        run(command("hint --language own.ftl").current_dir(&folder), ROW)
    };
    let text = "\u{feff}technique-last-value = ostatnia wartość\r\nlast-valeu = x\r\n";
    let wide = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for outcome in [text.as_bytes(), &wide].map(hint) {
        assert!(outcome.out.starts_with("Ostatnia wartość: row 1 has"), "{}", outcome.out);
        assert!(outcome.err.contains("own.ftl: warning: there is no message last-valeu"));
    }
    let broken = hint(b"step = { $title");
    assert!(broken.code == 2 && broken.err.contains("own.ftl: line 1"), "{}", broken.err);
    let whole = hint(sudoku("explain --list-messages", "").out.as_bytes());
    assert!(whole.out.starts_with("Last value") && !whole.err.contains("own.ftl"));
    let unknown = sudoku("hint --language fr", ROW);
    assert!(unknown.code == 2 && unknown.err.contains("en, de, es, or the name of a file"));
}

#[test]
fn json_has_the_message_of_a_step_with_typed_arguments() {
    let hint: Value = serde_json::from_str(&sudoku("hint -f json --language de", ROW).out).unwrap();
    let step = &hint["steps"][0];
    assert!(step["explanation"].as_str().unwrap().starts_with("Letzte Ziffer"));
    let argument = json!({"sentences": [
        {"key": "last-value", "args": {"house": {"house": "row 1"}, "digit": {"digit": 4}}},
        {"key": "result-place", "args": {"cell": {"cell": "r1c4"}, "digit": {"digit": 4}}},
    ]});
    let title = json!({"key": "technique-last-value"});
    assert_eq!(
        step["message"],
        json!({"key": "step", "args": {"title": title, "argument": argument}})
    );
}

#[test]
fn a_walkthrough_in_json_places_every_digit() {
    let puzzle = killer();
    let brief: Value =
        serde_json::from_str(&sudoku("explain --brief -f json", &puzzle).out).unwrap();
    let steps = brief["steps"].as_array().unwrap();
    assert_eq!(
        steps.iter().map(|it| it["placements"].as_array().unwrap().len()).sum::<usize>(),
        81
    );
    assert_eq!(steps.iter().filter(|it| it["break-in"] == true).count(), 1);
    assert_eq!(steps[steps.len() - 1]["technique"], "routine");
    let words = |line| sudoku(line, &puzzle).out.split_whitespace().count();
    assert!(2 * words("explain --brief") < words("explain"));
}

#[test]
fn the_next_step_ends_with_the_marks_to_write_down() {
    let hint =
        sudoku("hint --next --techniques cage-digit --rules cage:3:r1c1r1c2", "................");
    assert!(
        hint.out.ends_with("Write down: r1c3 (2/3/4), r1c4 (2/3/4), r2c1 (2/3/4), r2c2 (2/3/4).\n"),
        "{}",
        hint.out
    );
    for other in ["--all", "--partial-marks"] {
        assert_eq!(sudoku(&format!("hint --next {other}"), ROW).code, 2);
    }
}

#[cfg(feature = "print")]
#[test]
fn a_picture_speaks_the_language_but_for_the_words_of_its_settings() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("own.json"), r#"{"words": {"hard": "knifflig"}}"#).unwrap();
    let draw = |more: &str| {
        let line = format!("print -o - --title T --language de {more}");
        run(command(line.trim_end()).current_dir(&folder), killer()).out
    };
    assert!(draw("").contains(">schwer<") && draw("").contains("Käfig"));
    assert!(draw("--settings own.json").contains(">knifflig<"));
}
