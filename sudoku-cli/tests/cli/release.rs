//! Holds this version to what each release printed, as far as `docs/compatibility.md` promises.
//!
//! Each release has a folder in `tests/release`. A transcript there has commands, each with its
//! output and exit status. `…` replaces what was never promised, such as wording. The commands run
//! in `files`, and the release itself wrote `files/written`. Never change those. Change a transcript
//! only to correct a wrong result, or for a break whose upgrade step is in the changelog.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use crate::support::*;

const ANYTHING: &str = "…";

/// Whether `new` says all that `old` did. It may have more fields, and fill those that were empty.
fn keeps(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            old.iter().all(|(name, old)| new.get(name).is_some_and(|new| keeps(old, new)))
        }
        (Value::Array(old), Value::Array(new)) => {
            let is_open_ended = old.last().is_some_and(|last| last == ANYTHING);
            (old.len() == new.len() || is_open_ended && old.len() < new.len())
                && old.iter().zip(new).all(|(old, new)| keeps(old, new))
        }
        _ if old == ANYTHING => !new.is_null() && new != "",
        _ => old == new || old == "",
    }
}

/// The records of some output: objects for JSON and CSV, and for each other line its words.
fn records(arguments: &str, output: &str) -> Vec<Value> {
    if arguments.ends_with("-f json") {
        output.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    } else if arguments.ends_with("-f csv") {
        let mut table = csv::Reader::from_reader(output.as_bytes());
        let names = table.headers().unwrap().clone();
        let named = |row: csv::StringRecord| -> Map<_, _> {
            names.iter().zip(&row).map(|(name, text)| (name.to_owned(), text.into())).collect()
        };
        table.records().map(|row| named(row.unwrap()).into()).collect()
    } else {
        output.lines().map(|line| line.split_whitespace().collect()).collect()
    }
}

/// How this version departs from one command of a transcript, if it does.
fn departure(folder: &Path, recorded: &str) -> Option<String> {
    let (arguments, rest) = recorded.split_once('\n').unwrap();
    let (output, code) = rest.rsplit_once("exit ").unwrap();
    let now = run(command(arguments).current_dir(folder), "");
    let (old, new) = (records(arguments, output), records(arguments, &now.out));

    let may_grow = arguments.contains("--list-techniques");
    let mut unmatched = new.iter();
    let fault = match old.iter().find(|old| !unmatched.any(|new| keeps(old, new))) {
        Some(lost) => format!("lost {lost}"),
        None if old.len() != new.len() && !may_grow => format!("had {} records", old.len()),
        None if code.trim().parse() != Ok(now.code) => format!("exited with {}", code.trim()),
        None => return None,
    };
    Some(format!("$ {arguments}\n{fault}; now:\n{}{}exit {}\n\n", now.out, now.err, now.code))
}

fn folder_of(release: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release").join(release)
}

fn replay(release: &str, name: &str) {
    let folder = folder_of(release);
    let transcript = fs::read_to_string(folder.join(name)).unwrap();
    let commands = transcript.strip_prefix("$ ").unwrap().split("\n$ ");
    let faults: String = commands.filter_map(|it| departure(&folder.join("files"), it)).collect();
    assert!(faults.is_empty(), "{faults}");
}

macro_rules! transcripts {
    ($module:ident, $release:literal: $($name:ident),+) => {
        mod $module {$(
            #[test]
            fn $name() {
                super::replay($release, concat!(stringify!($name), ".txt"));
            }
        )+}
    };
}

transcripts!(first, "0.1.0": solve, validate, hint, explain, rate, generate, convert, stored);
transcripts!(second, "0.2.0": variants, options, stored);

#[cfg(feature = "print")]
#[test]
fn the_settings_of_print_keep_their_meaning() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::copy(folder_of("0.2.0").join("files/settings.json"), path("settings.json")).unwrap();
    fs::write(path("bold.ttf"), notosans::BOLD_ITALIC_TTF).unwrap();
    let print = |name, options: &str, input: &str| {
        let arguments = format!("print --settings settings.json -o {name} {options}");
        let run = run(command(&arguments).current_dir(&folder), input);
        // A word that is no longer printed would get a warning.
        assert!(run.code == 0 && !run.err.contains("--settings"), "{run:?}");
        String::from_utf8_lossy(&fs::read(path(name)).unwrap()).into_owned()
    };

    let svg = print("a.svg", "", "..4.3......2.1..");
    assert!(svg.contains(">Łamigłówki 1<") && svg.contains(">łatwe<"), "{svg}");
    print("a.png", "", PUZZLE);
    let png = png::Decoder::new(std::io::Cursor::new(fs::read(path("a.png")).unwrap()));
    assert_eq!(png.read_info().unwrap().info().width, 100);
    let pdf = print("a.pdf", "", &format!("{PUZZLE}\n").repeat(3));
    assert_eq!(pdf.matches("/Type /Page\n").count(), 1 + 3);
    assert!(print("a.pdf", "--book", PUZZLE).contains("NotoSans-BoldItalic"));
}

#[test]
fn the_comparison_allows_additions_and_nothing_else() {
    let passes = |format: &str, output: &str| {
        let recorded = format!("solve --count ................ -f {format}\n{output}\n");
        departure(Path::new("."), &recorded).is_none()
    };
    assert!(passes("json", "{\"count\":288,\"status\":\"…\"}\nexit 0"));
    assert!(passes("csv", "count,status\n288,\nexit 0"));
    for (format, output) in [
        ("json", "{\"count\":\"288\"}\nexit 0"),
        ("json", "{\"error\":\"…\"}\nexit 0"),
        ("csv", "count,error\n288,…\nexit 0"),
        ("csv", "count,gone\n288,\nexit 0"),
        ("line", "287\nexit 0"),
        ("line", "288\nexit 1"),
        ("line", "exit 0"),
    ] {
        assert!(!passes(format, output), "{output}");
    }
}
