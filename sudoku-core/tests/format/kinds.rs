//! Literals, saved games, variants, and refusals that name their cause.

use sudoku_core::{Cell, Puzzle, ReadErrorKind, ReadWarning, Reader};

use crate::{PUZZLE, assert_refused, join, read, record, rows};

/// The rows of [`PUZZLE`], each made by `row` from its cells, with `between` between them.
fn list(row: impl Fn(&str) -> String, between: &str) -> String {
    rows(PUZZLE, |_, cells| row(cells)).trim_end().replace('\n', between)
}

#[track_caller]
fn assert_variant(text: &str, word: &str) {
    let items: Vec<_> = Reader::new(text.as_bytes()).collect();
    let kinds: Vec<_> = items.iter().map(|item| item.as_ref().map_err(|it| it.kind())).collect();
    let is_named =
        matches!(kinds[..], [Err(ReadErrorKind::Variant { name })] if name.contains(word));
    assert!(is_named, "{text}\n{:?}", read(text));
}

#[test]
fn a_literal_may_be_in_any_language() {
    for blank in ["0", "-1", "None", "null", "NaN", "_", "nil", "'.'", "\"\""] {
        let cells = |row: &str| join(row, blank, ", ");
        let wrapped = |open: &str, close: &str, between| {
            list(|row| format!("{open}{}{close}", cells(row)), between)
        };
        for text in [
            format!("board = [{}]", wrapped("[", "]", ",\n   ")),
            format!("board = [\n{}, # last\n]", wrapped("[", "]", ", # a row\n")),
            format!("grid = np.array([{}], dtype=int)", wrapped("[", "]", ", ")),
            format!(
                "int main() {{\n int g[9][9] = {{\n{} }};\n}}",
                wrapped("{", "}", ", /* 1 */\n")
            ),
            format!("var g = new int[][] {{ {} }};", wrapped("new int[9] {", "}", ",\n")),
            format!("let g: [[u8; 9]; 9] = vec![{}];", wrapped("vec![", "]", ", // row\n")),
            format!("val g = arrayOf(\n{})", wrapped("intArrayOf(", ")", ",\n")),
            format!("problem(1, [{}]).", wrapped("[", "]", ",\n")),
            format!("g = [ {}\n]", wrapped("[", "]", "\n, ")),
            format!("(def g '({}))", wrapped("(", ")", "\n").replace(',', "")),
            format!("#2A({})", wrapped("(", ")", "\n    ").replace(',', "")),
            format!("A = [{}];", list(cells, ";\n").replace(',', "")),
            format!("start = [| {} |];", list(cells, "\n | ")),
            format!("int g[81] = {{{}}};", list(cells, ",\n")),
            format!("g = [{}]", wrapped("[", "]", ", ").replace(", ", ",\n")),
            rows(PUZZLE, |at, row| format!("g[{at}] = [{}];", cells(row))),
        ] {
            assert_eq!(read(&text), [PUZZLE], "\n{text}");
        }
    }
    assert_eq!(read(&format!("g = [{}]", list(|row| format!("'{row}'"), ",\n"))), [PUZZLE]);
    let grid = format!("g = [{}]", list(|row| format!("[{}]", join(row, "0", ",")), ",\n"));
    assert_refused(&grid.replacen('9', "nine", 1), "line 2, column 6: found \"nine\"");
    assert_refused(&grid.replacen("],", "],7,", 1), "found character '7', expected a row");
    assert_refused(&grid[..grid.len() - 1], "never closed");
}

#[test]
fn a_programs_sheet_may_have_floats_words_and_a_header() {
    let floats =
        |row: &str, zeros: &str, separator| join(row, "0", &format!("{zeros}{separator}")) + zeros;
    for text in [
        rows(PUZZLE, |_, row| floats(row, ".000000000000000000e+00", " ")),
        rows(PUZZLE, |_, row| floats(row, ",0", ";")),
        rows(PUZZLE, |_, row| join(row, "NaN", ",")),
        rows(PUZZLE, |_, row| join(row, "-1", " ")),
        rows(PUZZLE, |_, row| join(row, "", "\t") + "\t"),
        rows(PUZZLE, |at, row| format!("{at},{}", join(row, "0", ","))),
        format!("0,1,2,3,4,5,6,7,8\n{}", rows(PUZZLE, |_, row| join(row, "", ","))),
        format!("1;2;3;4;5;6;7;8;9\n{}", rows(PUZZLE, |_, row| join(row, "", ";"))),
        format!(
            "   0  1  2  3  4  5  6  7  8\n{}",
            rows(PUZZLE, |at, row| format!("{at}  {}", join(row, "0", "  ")))
        ),
        format!("| {} |\n|:-:|:-:|:-:|\n", join("ABCDEFGHI", "", " | "))
            + &rows(PUZZLE, |_, row| format!("| {} |", join(row, " ", " | "))),
        format!("| {} |\n|---|---|\n", join("123456789", "", " | "))
            + &rows(PUZZLE, |_, row| format!("| {} |", join(row, " ", " | "))),
        format!("## Monday\n\nA hard one\n\n|{}\n|{}\n", "   |".repeat(9), ":-:|".repeat(9))
            + &rows(PUZZLE, |_, row| format!("| {} |", join(row, " ", " | "))),
        format!("Monday\n|{}\n|{}\n", " |".repeat(9), " :-: |".repeat(9))
            + &rows(PUZZLE, |_, row| format!("|{}|", join(row, " ", "|"))),
        format!("**Monday**\n\n|{}\n|{}\n", "|".repeat(9), ":-:|".repeat(9))
            + &rows(PUZZLE, |_, row| format!("|{}|", join(row, ".", "|"))),
        format!("9 9\n{}", rows(PUZZLE, |_, row| join(row, "-", " "))),
        join(PUZZLE, "-1", ","),
        rows(PUZZLE, |_, row| floats(row, "E+00", ",")),
        format!(
            "Title,,,,,,,,\n,,,,,,,,\n0,1,2,3,4,5,6,7,8,\n{}",
            rows(PUZZLE, |_, row| join(row, "0", ",") + ",")
        ),
    ] {
        assert_eq!(read(&text), [PUZZLE], "\n{text}");
    }
    assert_refused(
        &rows(PUZZLE, |_, row| floats(row, ".0", ",")).replacen("9.0", "9.5", 1),
        "\"9.5\"",
    );
}

#[test]
fn a_refusal_gives_the_true_cause() {
    for at in [16, 17, 36, 40, 64] {
        let text = format!("{},{}", &PUZZLE[..at], &PUZZLE[at + 1..]);
        assert_refused(&text, &format!("column {}: found character ','", at + 1));
    }
    for link in ["https://tinyurl.com/2p8vx3ab", "tinyurl.com/abc", "sudokupad.app/abc123"] {
        assert_refused(link, "a short link");
    }
    assert_refused("<!DOCTYPE html>\n<html><body>Not found</body></html>", "an HTML page");
    assert_eq!(read(&format!("<!DOCTYPE html>\n<pre>{PUZZLE}</pre>")), [PUZZLE]);
    assert_refused(&(rows(PUZZLE, |_, row| row.to_owned()) + "..9...5.."), "grid has 10 rows");
}

#[test]
fn a_headerless_row_that_looks_like_a_comment_gets_a_warning() {
    let text = format!("#1,{PUZZLE}\n# see {PUZZLE}\n2,{PUZZLE}\n");
    let mut reader = Reader::new(text.as_bytes());
    assert_eq!(reader.by_ref().flatten().count(), 1);
    assert_eq!(reader.take_warnings(), [ReadWarning::CommentedRow { line: 1 }]);
}

#[test]
fn packed_strings_are_read_bare_and_in_a_sentence() {
    let pairs = format!("0{}", join(PUZZLE, "0", "0"));
    for text in [
        format!("S9B{pairs}"),
        format!("Try s9b{pairs}."),
        format!("See https://www.sudokuwiki.org/sudoku.htm?bd=S9B{pairs}."),
        format!("See https://www.sudokuwiki.org/sudoku.htm?bd={}.", PUZZLE.replace('.', "0")),
        format!("3x3:{PUZZLE}"),
    ] {
        assert_eq!(read(&text), [PUZZLE], "{text}");
    }
    assert_eq!(read("2x2:b4a3f2a1b"), ["..4.3......2.1.."]);
    assert_eq!(record("3x2:1zi").position().shape().box_rows(), 3);
    assert_refused("2x2:b4a3f2a1a", "15 cells, expected 16");
}

#[test]
fn a_variant_whose_rules_cannot_be_read_is_refused_by_name() {
    let grid = rows(PUZZLE, |_, row| row.to_owned());
    let regions = "111222333".repeat(3) + &"444555666".repeat(3) + &"777888999".repeat(3);
    for (text, word) in [
        (format!("{PUZZLE} variant=diagonal"), "diagonal"),
        (format!("variant: killer\n{grid}"), "killer"),
        (format!("thermos = [[0, 1]]\n{grid}"), "thermos"),
        (format!("#Cvariant=anti-king\n{grid}"), "anti-king"),
        (format!("1 {PUZZLE} {regions} hard"), "jigsaw"),
        (format!("https://www.sudokuwiki.org/jigsaw.aspx?shape=1&bd={PUZZLE}"), "jigsaw"),
        (format!("https://example.invalid/killer/{PUZZLE}"), "killer"),
        (format!("p = {{grid: [{}], cages: [[0, 1]]}}", join(PUZZLE, "0", ",")), "cages"),
        (
            format!(
                r#"ipuz({{"kind": ["http://ipuz.org/sudoku/killersudoku#1"], "puzzle": [{}]}})"#,
                join(PUZZLE, "0", ",")
            ),
            "killer",
        ),
        (format!("X9B{}", "00".repeat(81)), "Sudoku X"),
    ] {
        assert_variant(&text, word);
    }
    let after = Reader::new(format!("{grid}cages = [(3, [0, 1])]\n").as_bytes()).last().unwrap();
    assert!(matches!(after.unwrap_err().kind(), ReadErrorKind::Variant { .. }));
    assert_eq!(read(&format!("Rules: fill the grid.\nType: Killer\n{grid}")), [PUZZLE]);
    assert_eq!(read(&format!("{PUZZLE} type=easy symmetry=diagonal killer")), [PUZZLE]);
}

#[test]
fn a_tag_that_changes_the_puzzle_is_never_only_a_note() {
    let six = ".3..545...2......14......4...235..1.";
    for (text, words) in [
        (format!("{PUZZLE} rules=diagonal rules=anti-king"), "only one rules= tag"),
        (format!("{PUZZLE} rules=diagonal thermos=r1c1r1c2r1c3"), "thermos"),
        ("2x2:b4a3f2a1b rules=diagonal".to_owned(), "only after plain cells"),
        (format!("{six} rules=diagonal box=3x2"), "right after the cells"),
        (format!("{six} easy box=3x2"), "right after the cells"),
    ] {
        assert_refused(&text, words);
    }
    let line = format!("{six} box=3x2 rules=diagonal");
    for note in [&*line, "# rules=anti-king box=2x3", "seed=7 box=5 variant=diagonal"] {
        assert_eq!(read(&format!("{line} {note}")), [&*line]);
    }
}

#[test]
fn every_header_of_rules_counts() {
    let grid = rows(PUZZLE, |_, row| row.to_owned());
    let both = format!("#Crules=diagonal\n#Crules=anti-king\n{grid}");
    assert_eq!(read(&both), [format!("{PUZZLE} rules=diagonal,anti-king")]);
    assert_refused(&format!("#Crules=nonsense\n#Crules=anti-king\n{grid}"), "nonsense");
}

#[test]
fn a_text_of_interactive_sudoku_solver_ends_where_its_writer_meant() {
    let thermo = "................ rules=thermo:r1c1r1c2";
    for text in [
        ".Shape~4x4\n# a note. With ~ and dots\n.Thermo~R1C1~R1C2 # another\n",
        ".Shape~4x4\n\n# thermos\n\n.Thermo~R1C1~\nR1C2\n",
    ] {
        assert_eq!(read(text), [thermo]);
        assert_eq!(read(&text.repeat(2)), [thermo; 2]);
    }
    let either = read(".Or\n.~R1C1_1\n.~R1C1_2\n.End\n");
    assert!(
        matches!(&either[..], [only] if only.ends_with("any-of:(one-of:1:r1c1):(one-of:2:r1c1)"))
    );
    assert_eq!(read("  .AntiKing.~R1C1_1\n  .Or.~R1C2_2.~R1C2_3.End\n").len(), 1);
    let lines = ".AntiKing.~R1C1_1\n.AntiKnight.~R1C2_1\n";
    assert_refused(lines, "--input-format line");
    assert_eq!(Reader::of_text(lines).format(sudoku_core::InputFormat::Line).flatten().count(), 2);
    assert_eq!(read(&lines.replace('\n', "\n\n")).len(), 2);
    assert_eq!(read(&format!(".Shape~9x9\n{lines}")).len(), 1);
}

#[test]
fn simple_sudokus_clipboard_is_one_game_on_request() {
    let text = include_str!("reported/simple-sudoku-clipboard.txt");
    assert_eq!(read(text).len(), 3);
    let twice = text.repeat(2);
    let games: Vec<_> =
        Reader::new(twice.as_bytes()).join_clipboard_grids().map(Result::unwrap).collect();
    assert_eq!(games.len(), 2);
    for game in games {
        assert_eq!(game.clues().to_string(), read(text)[0]);
        assert_eq!(game.position().board().to_string(), read(text)[1]);
        assert_eq!(format!("{:?}", game.position().marks(Cell::new(2, 2)).unwrap()), "{8}");
    }
}

#[cfg(feature = "json")]
mod json {
    use super::*;
    use crate::{SOLUTION, meta};

    fn with(members: &str) -> String {
        format!("{{\"puzzle\": \"{PUZZLE}\", {members}}}")
    }

    fn marks(text: &str, cell: Cell) -> String {
        format!("{:?}", record(text).position().marks(cell).unwrap())
    }

    #[test]
    fn our_own_saved_games_are_whole() {
        let page = include_str!("reported/saved-by-page.json");
        assert_eq!(record(page).position().board().to_string(), format!("7{}", &PUZZLE[1..]));
        assert_eq!(marks(page, Cell::new(0, 1)), "{1, 4, 8}");
        assert!(record(page).solution().is_none());

        let saved = include_str!("reported/saved-by-serde.json");
        assert_eq!(record(saved).position().entries().count(), 1);
        assert_eq!(marks(saved, Cell::new(8, 6)), "{8}");
        let filled = format!(r#"{{"givens": null, "board": "{PUZZLE}", "marks": {{}}}}"#);
        assert_eq!((record(&filled).position().givens(), meta(&record(&filled))), (None, vec![]));
    }

    #[test]
    fn candidates_are_read_or_refused_whatever_their_shape() {
        let row = format!("[{}]", ["[7, 8]"; 9].join(","));
        for candidates in [
            format!("[{}]", ["[7, 8]"; 81].join(",")),
            format!("[{}]", ["\"78\""; 81].join(",")),
            format!("[{}]", [&*row; 9].join(",")),
            r#"{"r1c1": [7, 8]}"#.to_owned(),
        ] {
            let text = with(&format!("\"candidates\": {candidates}"));
            assert_eq!(marks(&text, Cell::new(0, 0)), "{7, 8}");
        }
        assert_refused(&with("\"candidates\": [[7, 8]]"), "a list for each cell");
    }

    #[test]
    fn an_answer_never_stands_in_for_its_puzzle() {
        let grid = rows(PUZZLE, |_, row| join(row, "_", " ")).replace('\n', "\\n");
        for text in [
            format!(r#"{{"prompt": "Solve this:\n{grid}Thanks", "completion": "{SOLUTION}"}}"#),
            format!(r#"{{"prompt": "{PUZZLE} ->", "completion": " {SOLUTION}"}}"#),
            format!(r#"{{"y": "{SOLUTION}", "x": "{PUZZLE}"}}"#),
            format!(
                r#"{{"input": [{{"role": "system", "content": "Be brief"}}, {{"role": "user", "content": "Solve this: {PUZZLE}"}}], "ideal": "{SOLUTION}"}}"#
            ),
        ] {
            assert_eq!(read(&text), [PUZZLE], "{text}");
        }
        assert_refused(&format!(r#"{{"prompt": "Go on", "ideal": "{SOLUTION}"}}"#), "no puzzle");
    }

    #[test]
    fn a_field_that_changes_the_rules_is_never_only_meta() {
        for (members, word) in [
            (r#""cages": [{"sum": 3, "cells": [0, 1]}]"#, "cages"),
            (r#""isAntiKnight": true"#, "AntiKnight"),
            (r#""isX": true"#, "isX"),
            (r#""layout": "1112133243324442""#, "regions"),
            (r#""regions": [[0, 1]]"#, "regions"),
            (r#""variant": "miracle""#, "miracle"),
            (r#""type": "Sudoku X""#, "Sudoku X"),
            (r#""Type": "XV""#, "XV"),
            (r#""puzzle_type": "Greater Than""#, "Greater"),
            (r#""boxindexer": [{"cells": ["R1C1"]}]"#, "boxindexer"),
            (r#""thermo_paths": [[0, 1]]"#, "thermo_paths"),
            (r#""rules": "diagonal", "cages": [[3, 0, 1]]"#, "cages"),
            (r#""rules": "Knights differ""#, "Knights"),
            (r#""meta": {"windoku": 1}"#, "windoku"),
            (r#""kind": ["http://ipuz.org/latinsquare#1"]"#, "latinsquare"),
        ] {
            assert_variant(&with(members), word);
        }
        assert_variant(&format!(r#"{{"variant": "killer", "puzzles": ["{PUZZLE}"]}}"#), "killer");
        assert_variant(&format!(r#"{{"rules": "windoku", "puzzles": ["{PUZZLE}"]}}"#), "windoku");
        let classic = r#""cages": [], "diagonal": false, "region": "EU", "variant": "Classic",
            "ruleset": "Normal sudoku rules apply.", "kind": ["http://ipuz.org/sudoku#1"]"#;
        assert_eq!(read(&with(classic)), [PUZZLE]);
        let harmless = r#""comparisons": 1234, "constraints": 324, "mode": "narrow", "sum": 45,
            "type": "X-Wing", "hyperlink": "a", "row_index": 3, "symmetry_type": "diagonal",
            "region": "North America, east coast", "role": "assistant""#;
        assert_eq!(read(&with(harmless)), [PUZZLE]);
    }

    #[test]
    fn a_label_never_refuses_a_record_that_has_its_rules() {
        let (line, grid) = (format!("{PUZZLE} rules=windoku"), rows(PUZZLE, |_, it| it.to_owned()));
        for text in [
            with(r#""kind": "windoku", "Rules": "windoku", "variant": "hyper", "isHyper": true"#),
            format!(r#"{{"type": "windoku", "puzzle": "{line}"}}"#),
            format!(r#"{{"variant": "windoku", "puzzles": ["{line}"]}}"#),
            format!("variant: windoku\n{grid}rules=windoku"),
        ] {
            assert_eq!(read(&text), [&*line], "{text}");
        }
        let labelled = with(r#""type": "windoku""#);
        let reader = Reader::of_text(&labelled).rules("windoku".parse().unwrap());
        assert_eq!(crate::outcomes(reader), [line]);
    }

    #[test]
    fn a_chat_has_the_users_puzzle_or_else_the_assistants() {
        let chat = |user: &str, assistant: &str| {
            read(&format!(
                r#"[{{"role": "user", "content": "Please, {user}"}},
                    {{"role": "assistant", "content": "Here it is: {assistant}"}}]"#
            ))
        };
        assert_eq!(chat(PUZZLE, SOLUTION), [PUZZLE]);
        assert_eq!(chat("make one", PUZZLE), [PUZZLE]);
    }
}

#[cfg(feature = "csv")]
#[test]
fn a_tables_ids_and_columns_are_the_users_own() {
    let text = format!(
        "record,status,puzzle\n%1,valid,{PUZZLE}\n# a \"remark, too\n//2,new,{PUZZLE}\n#3,lost,\n"
    );
    let items: Vec<_> = Reader::new(text.as_bytes()).collect();
    assert_eq!(crate::meta(items[0].as_ref().unwrap()), [("record", "%1"), ("status", "valid")]);
    assert_eq!(items.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, true, false]);

    let own = record(&format!("record,puzzle,status\n1,{PUZZLE},valid"));
    assert_eq!(crate::meta(&own), [("record", "1"), ("status", "valid")]);
    let units = read(&format!("id,puzzle,level,time\n,,-,-\n1,{PUZZLE},2,3"));
    assert!(units[0].contains("found nothing") && units[1] == PUZZLE, "{units:?}");
    assert_variant(&format!("puzzle,variant\n{PUZZLE},anti-knight"), "anti-knight");
}
