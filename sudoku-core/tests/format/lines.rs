//! One puzzle a line.

use sudoku_core::{Board, Cell, InputFormat, Position, Puzzle, Reader, Shape};

use crate::{OTHER, PUZZLE, SOLUTION, assert_refused, join, meta, outcomes, read, record, rows};

const SMALL: &str = "..4.3......2.1..";

#[test]
fn text_around_a_puzzle_is_kept_as_meta() {
    let zeros = PUZZLE.replace('.', "0");
    for (text, expected) in [
        (format!("{PUZZLE} ED=7.2/1.2/1.2"), vec![("note", "ED=7.2/1.2/1.2")]),
        (format!("{PUZZLE}#René…"), vec![("note", "René…")]),
        (
            format!("{PUZZLE} 7.2 1.2 1.2 expert x-wing"),
            vec![("note", "7.2 1.2 1.2 expert x-wing")],
        ),
        (format!("0000183b305c {zeros}  1.2"), vec![("id", "0000183b305c"), ("note", "1.2")]),
        (format!("9,8,ann,2026,{PUZZLE},x"), vec![("id", "9,8,ann,2026"), ("note", "x")]),
        (format!("\"{PUZZLE}\""), vec![]),
        (format!("{} 7.2 hard", join(PUZZLE, ".", " ")), vec![("note", "7.2 hard")]),
        (
            format!("123e4567-e89b-12d3-a456-426614174000;{PUZZLE}"),
            vec![("id", "123e4567-e89b-12d3-a456-426614174000")],
        ),
    ] {
        let record = record(&text);
        assert_eq!(record.clues().to_string(), PUZZLE);
        assert_eq!(meta(&record), expected, "{text}");
    }
}

#[test]
fn cells_may_stand_apart_or_in_groups() {
    let groups = rows(PUZZLE, |_, row| row.to_owned());
    for text in [
        join(PUZZLE, "", ","),
        join(PUZZLE, "0", ", "),
        join(PUZZLE, "0", ",") + ",",
        join(PUZZLE, ".", "\t"),
        format!("board = [{}]", join(PUZZLE, "0", ", ")),
        (0..81).map(|at| at.to_string()).collect::<Vec<_>>().join(",")
            + "\n"
            + &join(PUZZLE, "0", ","),
        groups.replace('\n', " "),
        groups.replace('\n', "/"),
        groups.replace('\n', "|").replace('.', "0"),
        format!("Try this: {}", groups.replace('\n', " ")),
        format!("Try this: {} ok?", join(PUZZLE, "0", " ")),
        format!("https://example.invalid/solver/{PUZZLE}"),
    ] {
        assert_eq!(read(&text), [PUZZLE], "{text}");
    }
    let uneven = groups.replacen(".\n", "\n.", 1).replace('\n', " ");
    assert_refused(&uneven, "a group of 8 cells");
}

#[test]
fn a_stored_solution_is_whole_damaged_or_absent() {
    let whole = record(&format!("{PUZZLE}:1:{SOLUTION}"));
    assert_eq!(whole.solution().unwrap().unwrap().to_string(), SOLUTION);
    assert_eq!(meta(&whole), [("note", "1")]);

    let damaged = record(&format!("{PUZZLE},{}", &SOLUTION[1..]));
    let error = damaged.solution().unwrap().unwrap_err();
    assert_eq!(error.to_string(), "line 1: 80 cells, expected 81");
    assert_eq!(meta(&damaged), [("note", &SOLUTION[1..])]);

    assert!(record(&format!("{PUZZLE} 7.2")).solution().is_none());
}

#[test]
fn a_solution_never_stands_in_for_its_puzzle() {
    let groups = rows(PUZZLE, |_, row| row.to_owned()).replace('\n', " ");
    for (puzzle, words) in [
        (&PUZZLE[3..], "78 cells, expected 81"),
        (&PUZZLE[..20], "only a solution"),
        (&PUZZLE[..64], "64 cells, expected 81"),
        ("2.03009E+74", "scientific notation"),
        ("", "only a solution"),
        ("7,", "only a solution"),
        (&groups[1..], "only a solution"),
        (&PUZZLE.replace('.', "O"), "meant to be the digit 0"),
    ] {
        assert_refused(&format!("{puzzle},{SOLUTION}"), words);
    }
    let lost = read(&format!("{PUZZLE},{SOLUTION}\nN/A,{SOLUTION}"));
    assert!(lost[1].contains("only a solution"), "{lost:?}");
    assert_refused("..4.3......2.1.,1243342143122134", "15 cells, expected 16");
    assert_eq!(read(&format!("17,{SOLUTION}")), [SOLUTION]);
}

#[test]
fn a_puzzle_that_was_cut_short_is_never_prose() {
    for puzzle in [OTHER.to_owned(), PUZZLE.replace('.', "0")] {
        for length in 18..81 {
            let cut = &puzzle[..length];
            for line in [cut.to_owned(), format!("{cut} hard"), format!("seven,{cut}")] {
                let text = format!("{PUZZLE}\n{line}\n{PUZZLE}\n");
                let items: Vec<_> = Reader::new(text.as_bytes()).map(|item| item.is_ok()).collect();
                assert_eq!(items, [true, false, true], "{line}");
            }
        }
    }
    assert_eq!(read(&format!("{PUZZLE}\n.1...4"))[1], "line 2: grid has 1 row, expected 6");
    assert_eq!(read(&format!("Stuck on 3... or 2026.........\n....\n{PUZZLE}")), [PUZZLE]);
}

#[test]
fn a_puzzle_in_a_comment_is_not_the_solution() {
    assert!(record(&format!("{PUZZLE} multiple # one is {SOLUTION}")).solution().is_none());
}

#[test]
fn columns_count_the_characters_that_came() {
    let text = format!("é…\u{200B} {}", PUZZLE.replacen('9', "§", 1));
    assert_refused(&text, "line 1, column 16: found character '§', expected 1 to 9 or a blank");
    assert_refused(&PUZZLE.replacen('9', "x", 1), "column 12: found character 'x'");
    assert_refused(&PUZZLE.replacen('9', "\x1b", 1), r"found character '\u{1b}'");
}

#[test]
fn a_status_line_is_a_bad_record_with_that_status() {
    let text = format!("{PUZZLE}\n!gave-up\n!!! what a puzzle\n{OTHER}\n");
    let items: Vec<_> = Reader::new(text.as_bytes()).collect();
    let statuses: Vec<_> = items.iter().map(|item| item.as_ref().err()?.status()).collect();
    assert_eq!(statuses, [None, Some("gave-up"), None]);
}

#[test]
fn a_wrong_count_is_only_a_warning() {
    let warnings = |text: String| {
        let mut reader = Reader::new(text.as_bytes());
        assert!(reader.by_ref().all(|item| item.is_ok()));
        reader.take_warnings().iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    let three = format!("{PUZZLE}\n").repeat(3);
    assert!(warnings(format!("3\n{three}")).is_empty());
    assert!(warnings(format!("2\n{SMALL}\n{SMALL}\n")).is_empty());
    let expected = "line 1: the count says 49151 puzzles, but there are 3";
    assert_eq!(warnings(format!("49151\n{three}")), [expected]);
    let expected = "line 4: read as a 4x4 puzzle, though the one before is 9x9";
    assert_eq!(warnings(format!("{three}{SMALL}\n")), [expected]);
}

#[test]
fn sixteen_characters_are_a_puzzle_or_a_row_by_their_block() {
    assert_eq!(read(&format!("{SMALL}\n").repeat(40)), [SMALL; 40]);
    assert_eq!(read(&format!("{SMALL} 1.2 1.2 1.2 easy\n7 {SMALL}")), [SMALL; 2]);

    let empty = "................\n";
    let large = format!("..4.3......2....\n{}..G...9.........\n", empty.repeat(14));
    assert_eq!(read(&large), [large.replace('\n', "")]);

    let low = format!("{SMALL}\n{}", empty.repeat(15));
    assert_eq!(outcomes(Reader::new(low.as_bytes()).side(16)), [low.replace('\n', "")]);
    let as_grid = Reader::new(low.as_bytes()).format(InputFormat::Grid);
    assert_eq!(outcomes(as_grid), [low.replace('\n', "")]);

    let slip = format!("{SMALL}\n").repeat(15) + "..5.3......2.1..";
    assert_eq!(read(&slip)[..15], [SMALL; 15]);
    assert!(read(&slip)[15].contains("--size 4"));
    // Only a grid has headers.
    let variant = format!("#Crules=diagonal\n{low}");
    assert_eq!(read(&variant), [low.replace('\n', "") + " rules=diagonal"]);
    assert_eq!(outcomes(Reader::new(slip.as_bytes()).side(4))[..15], [SMALL; 15]);
}

#[test]
fn a_tag_or_an_option_gives_the_boxes() {
    let six = ".3..545...2......14......4...235..1.";
    let tall = Shape::with_box(3, 2).unwrap();
    let tagged = record(&format!("{six} box=3x2 1.5 easy"));
    assert_eq!((tagged.position().shape(), meta(&tagged)), (tall, vec![("note", "1.5 easy")]));
    assert_eq!(outcomes(Reader::new(six.as_bytes()).shape(tall)), [format!("{six} box=3x2")]);
    assert_refused(&format!("{six} box=3x3"), "36 cells, expected 81");
    assert_refused(&format!("{six} box=wide"), "such as 2x3");

    let text = format!("{PUZZLE}\n{PUZZLE}\n");
    let expected = ["line 1: 81 cells, expected 36", "line 2: 81 cells, expected 36"];
    assert_eq!(outcomes(Reader::new(text.as_bytes()).side(6)), expected);
}

#[test]
fn links_and_library_lines_name_their_faults() {
    let wiki = "https://www.sudokuwiki.org/sudoku.htm?bd=";
    assert_refused(&format!("{wiki}{}", "g0".repeat(81)), "2023");
    assert_refused(&format!("{wiki}S9B{}", "01".repeat(80)), "160 characters after S9B");
    assert_refused(&format!("{wiki}{}", &PUZZLE[1..]), "80 cells");
    assert_refused("https://sudokuexchange.com/play/?s=0kBZvDw06RcO2rKBQS4qRE5DMV", "expected 81");
    assert_eq!(read(&format!("see [this]({wiki}{PUZZLE}) or <{wiki}{OTHER}>")), [PUZZLE, OTHER]);

    assert_refused(&format!(":0000:x:{}:::", &PUZZLE[1..]), "80 cells");
    assert_refused(&format!(":0000:x:{PUZZLE}:12::"), "a digit, a row and a column");
    assert_refused(&format!(":0000:x:{PUZZLE}:111 1"), "6 or 7 colons");
    let step = record(&format!(":0003-1:8:{PUZZLE}::811:812:"));
    let expected =
        [("code", "0003-1"), ("digits", "8"), ("eliminations", "811"), ("placements", "812")];
    assert_eq!(meta(&step), expected);
    assert!(!step.position().has_marks());
}

#[test]
fn a_sukaku_needs_no_filled_cell_but_each_digit_in_its_place() {
    let open = "123456780".repeat(81);
    let position = record(&open).into_position();
    assert_eq!(position.board().clue_count(), 0);
    assert_eq!(position.starting_candidates().get(Cell::new(8, 8)).len(), 8);
    assert_refused(&open.replacen("12", "21", 1), "column 1: found character '2', expected 1");
    assert_refused(&open[1..], "728 cells, expected 729");
}

#[test]
fn from_str_takes_exactly_one() {
    assert_eq!(PUZZLE.parse::<Board>().unwrap().to_string(), PUZZLE);
    let error = format!("{PUZZLE}\n{OTHER}").parse::<Position>().unwrap_err();
    assert_eq!(error.to_string(), "line 2: a second puzzle, expected exactly one");
    assert!("".parse::<Board>().is_err());

    assert_eq!("R1c12".parse(), Ok(Cell::new(0, 11)));
    for text in ["r0c1", "r1c26", "r+1c1", "r1", ""] {
        assert!(text.parse::<Cell>().is_err(), "{text}");
    }
    let tall = Shape::with_box(3, 2).unwrap();
    assert_eq!(tall.to_string().parse(), Ok(tall));
    assert_eq!("16x16".parse(), Ok(Shape::with_box(4, 4).unwrap()));
    assert_eq!("12".parse(), Ok(Shape::with_box(3, 4).unwrap()));
    for text in ["7", "2x3", "36", "9x9 (2x2 boxes)", ""] {
        assert!(text.parse::<Shape>().is_err(), "{text}");
    }
}

#[test]
fn a_few_cells_among_one_line_puzzles_are_a_bad_record() {
    for (puzzle, expected) in [(PUZZLE, 81), (SMALL, 16)] {
        for cut in ["1", "123", "1234", "12345", "1.3", "..", "1 2", "4.3.21", "1234567"] {
            let error = format!("line 2: {} cell", cut.replace(' ', "").len());
            for (rest, count) in [("", 2), (puzzle, 3)] {
                let items = read(&format!("{puzzle}\n{cut}\n{rest}"));
                assert_eq!(items.len(), count, "{cut}: {items:?}");
                assert!(items[1].starts_with(&error), "{items:?}");
                assert!(items[1].ends_with(&format!("expected {expected}")), "{items:?}");
            }
        }
    }
}

#[test]
fn counts_titles_and_dates_are_not_bad_records() {
    let grid = rows(OTHER, |_, row| row.to_owned());
    for title in ["2", "2.", "2026", "--- 2 ---", "2026-12-25"] {
        let text = format!("3\n{PUZZLE}\n{title}\n{grid}\n{title}\n\n{grid}");
        assert_eq!(read(&text), [PUZZLE, OTHER, OTHER], "{title}");
    }
}
