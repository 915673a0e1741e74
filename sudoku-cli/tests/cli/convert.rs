use std::fs;
use std::path::{Path, PathBuf};

use sudoku_core::{Board, Isomorphism, Position, Puzzle};

use crate::support::{EMPTY, PUZZLE, SOLUTION, command, run, sudoku};

const FORMATS: [&str; 7] = ["line", "grid", "json", "csv", "sdk", "pencil-marks", "sukaku"];
const TALL: &str = ".3..545...2......14......4...235..1. box=3x2";

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../sudoku-core/tests/format").join(name)
}

fn sample(name: &str) -> Vec<u8> {
    fs::read(fixture("samples").join(name)).unwrap()
}

fn disguise(text: &str, index: u64) -> Board {
    Isomorphism::random(1, index).apply(&text.parse().unwrap()).unwrap()
}

#[test]
fn every_sample_file_converts_to_its_puzzles_or_names_its_fault() {
    let table = fs::read_to_string(fixture("expected.tsv")).unwrap();
    let rows = table.lines().skip(1).map(|row| row.split_once('\t').unwrap());
    let (bad, good): (Vec<_>, Vec<_>) = rows.partition(|(_, it)| it.starts_with("ERROR"));

    let mut convert = command("convert --format line --alphabet standard");
    let all = run(convert.args(good.iter().map(|(name, _)| fixture("samples").join(name))), "");
    let expected: Vec<_> = good.iter().flat_map(|(_, puzzles)| puzzles.split(' ')).collect();
    assert_eq!((all.lines(), all.code), (expected, 0));

    for (name, _) in bad {
        let refused = run(command("convert").arg(fixture("samples").join(name)), "");
        assert!(refused.code == 2 && refused.err.contains(name), "{refused:?}");
    }
}

#[test]
fn every_format_reads_back_and_keeps_bad_records_in_place() {
    let input = format!("{PUZZLE}\n{}\n!unsolvable\n{SOLUTION}\n", &PUZZLE[1..]);
    for format in FORMATS {
        let written = sudoku(&format!("convert --format {format}"), &input);
        assert_eq!(written.code, 2);
        let solved = sudoku("solve", written.out);
        assert_eq!(solved.lines(), [SOLUTION, "!unreadable", "!unsolvable", SOLUTION], "{format}");
    }
}

#[test]
fn boxes_and_alphabets_survive_every_format_but_sukaku() {
    let hex = String::from_utf8(sample("size16-hex-0toF.txt")).unwrap();
    let numbers = sudoku("convert", sample("size16-numbers.txt")).out;
    assert!(numbers.starts_with(". . 7 . 15 2 "), "{numbers}");
    let input = format!("{TALL}\n{hex}{numbers}");
    for format in ["line", "grid", "json", "csv", "sdk"] {
        let written = sudoku(&format!("convert --format {format}"), &input);
        assert_eq!(sudoku("convert", written.out).out, input, "{format}");
    }
    let refused = sudoku("convert --format sukaku", TALL);
    assert_eq!((refused.lines(), refused.code), (vec!["!unreadable"], 2));
    assert!(refused.err.contains("9x9 only"), "{refused:?}");
}

#[test]
fn json_and_csv_keep_a_game_a_sukaku_a_solution_and_meta() {
    for name in [
        "progress.sdx",
        "progress.ss",
        "export-v2.opensudoku",
        "sukaku-729.txt",
        "ml-question-answer.csv",
    ] {
        let direct = sudoku("convert --format json", sample(name));
        for format in ["json", "csv"] {
            let written = sudoku(&format!("convert --format {format}"), sample(name));
            assert_eq!(written.err, "");
            assert_eq!(
                sudoku("convert --format json", written.out).json(),
                direct.json(),
                "{name}"
            );
        }
    }
    let record = &sudoku("convert --format json", sample("ml-question-answer.csv")).json()[0];
    assert_eq!(record["solution"], SOLUTION);
    assert_eq!(record["meta"], serde_json::json!({ "source": "own_set_0", "rating": "0" }));
}

#[test]
fn meta_that_the_first_record_lacks_survives_csv() {
    let input = format!("{PUZZLE}\n7 {PUZZLE} hard\n");
    let table = sudoku("convert --format csv", &input).out;
    assert_eq!(sudoku("convert -f json", table).json(), sudoku("convert -f json", input).json());
}

#[test]
fn a_format_that_drops_something_says_so() {
    let warnings =
        |format| sudoku(&format!("convert --format {format}"), sample("progress.sdx")).err;
    assert!(warnings("line").contains("drops the player's entries of 1 puzzle"));
    assert!(warnings("grid").contains("drops the pencil marks"));
    assert!(warnings("sdk").contains("pencil marks") && !warnings("sdk").contains("entries"));
    assert!(warnings("sukaku").contains("entries from the givens"));
    for format in FORMATS {
        assert_eq!(sudoku(&format!("convert --format {format}"), EMPTY).err, "");
    }
    let last_blank = SOLUTION.replacen('7', ".", 1);
    for format in FORMATS {
        let err = sudoku(&format!("convert --format {format}"), &last_blank).err;
        let warns = err.contains("blanks with one candidate from the clues of 1 puzzle");
        assert_eq!(warns, ["sukaku", "pencil-marks"].contains(&format), "{format}: {err}");
    }
}

#[test]
fn text_from_a_file_cannot_become_a_formula_or_an_escape() {
    let input = format!("puzzle,=name\x1b,b\n{PUZZLE},=1+1,\"\x1b[2J\u{9b}\"\n\x1b]0;x\x07,@a,\n");
    for format in FORMATS {
        let written = sudoku(&format!("convert --format {format}"), &input);
        let is_safe = |c: char| c == '\n' || !c.is_control();
        assert!(written.out.chars().chain(written.err.chars()).all(is_safe), "{written:?}");
    }
    let table = sudoku("convert --format csv", &input).out;
    assert!(table.contains(",'=1+1,") && !table.contains(",="), "{table}");
    assert_eq!(sudoku("convert -f json", table).json()[0]["meta"]["=name\\u{1b}"], "=1+1");
}

#[test]
fn disguises_share_a_canonical_form() {
    let input = format!("{PUZZLE},{SOLUTION}\n{},{}\n", disguise(PUZZLE, 0), disguise(SOLUTION, 0));
    let records = sudoku("convert --canonical --format json", input).json();
    let expected = PUZZLE.parse::<Board>().unwrap().canonical().unwrap();
    for record in records {
        assert_eq!(record["puzzle"], expected.to_string());
        assert!(record["solution"].as_str().unwrap().parse::<Board>().unwrap().solves(&expected));
    }
    let refused = sudoku("convert --canonical", TALL);
    assert!(refused.code == 2 && refused.err.contains("6x6"), "{refused:?}");
}

#[test]
fn a_game_moves_to_the_canonical_form_whole() {
    let before: Position = str::from_utf8(&sample("progress.ss")).unwrap().parse().unwrap();
    let after = sudoku("convert --canonical --format json", sample("progress.ss")).out;
    let after: Position = after.parse().unwrap();
    assert_eq!(after.clues(), &before.clues().canonical().unwrap());
    let count = |it: &Position| it.candidates().sets().iter().map(|set| set.len()).sum::<usize>();
    assert_eq!(
        (after.entries().count(), count(&after)),
        (before.entries().count(), count(&before))
    );
}

#[test]
fn dedupe_keeps_the_first_of_each_set_as_it_came() {
    let other = PUZZLE.replacen('2', ".", 1);
    let disguises =
        (0..300).map(|index| format!("{}\n", disguise([PUZZLE, &other][index % 2], index as u64)));
    let input: String = disguises.collect();
    let kept = sudoku("convert --dedupe --threads 4", &input);
    assert_eq!(kept.lines(), input.lines().take(2).collect::<Vec<_>>());
    assert_eq!((&*kept.err, kept.code), ("sudoku: left out 298 puzzles that had come before\n", 0));
}

#[test]
fn dedupe_tells_sukakus_with_the_same_clues_apart() {
    let (first, second) = ("12345678.".repeat(81), "1234567..".repeat(81));
    let kept = sudoku("convert --dedupe --format sukaku", format!("{first}\n{second}\n{first}\n"));
    assert_eq!(kept.lines(), [first, second]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_or_an_unreadable_file_is_an_error() {
    let full = fs::File::create("/dev/full").unwrap();
    let written = run(command("convert").stdout(full), PUZZLE);
    assert!(written.code == 2 && written.err.contains("cannot write"), "{written:?}");

    let folder = run(command("convert").arg(fixture("samples")).arg(PUZZLE), "");
    assert_eq!((folder.lines(), folder.code), (vec![PUZZLE], 2));
}

#[test]
fn a_users_own_columns_and_line_ends_survive_csv() {
    let input = format!("record,puzzle,status,note\n7,{PUZZLE},done,\"two\nlines\"\n");
    let csv = sudoku("convert --format csv", input).out;
    let meta = sudoku("convert --format json", csv).json().remove(0)["meta"].take();
    assert_eq!(meta, serde_json::json!({ "record": "7", "status": "done", "note": "two\nlines" }));
}

#[test]
fn a_format_that_drops_columns_says_so() {
    let table = format!("id,puzzle,solution\n7,{PUZZLE},{SOLUTION}\n8,{PUZZLE},\n");
    for format in sudoku_core::TextFormat::ALL {
        let run = sudoku(&format!("convert -f {format}"), &table);
        assert_eq!(run.code, 0);
        for loss in ["other columns of 2 puzzles;", "stored solution of 1 puzzle;"] {
            let is_kept = format.name() == "f-puzzles" && loss.contains("solution");
            assert_eq!(run.err.contains(loss), !is_kept, "{format}: {run:?}");
        }
    }
    for (format, input) in [("json", &*table), ("csv", &table), ("line", PUZZLE)] {
        assert_eq!(sudoku(&format!("convert -f {format}"), input).err, "", "{format}");
    }
}
