//! Tables with a header.
#![cfg(feature = "csv")]

use sudoku_core::{Puzzle, Reader};

use crate::{OTHER, PUZZLE, SOLUTION, assert_refused, meta, read, record, rows};

#[test]
fn the_named_column_is_the_puzzle_and_the_rest_is_meta() {
    let comma = format!("id,Solution,PUZZLE,level\n7,{SOLUTION},{PUZZLE},easy\n");
    for text in [
        comma.replace(',', ";"),
        comma.replace(',', "\t"),
        comma.replace('\n', ",,\n"),
        comma.replace("easy", "easy,"),
        format!("Club puzzles,,,\n,,,\n\n{comma},,,\n\nThat is all\n"),
        format!("sep=,\n{comma}"),
        comma.replace('\n', "\n,,,\n"),
        comma.lines().map(|line| format!("\"{}\"\n", line.replace(',', "\",\""))).collect(),
        comma,
    ] {
        let record = record(&text);
        assert_eq!(record.clues().to_string(), PUZZLE);
        assert_eq!(record.solution().unwrap().unwrap().to_string(), SOLUTION);
        assert_eq!(meta(&record), [("id", "7"), ("level", "easy")], "{text}");
    }
}

#[test]
fn without_a_known_name_the_first_field_of_a_grids_size_is_the_puzzle() {
    let text =
        format!("Game No.,Full solution,Start,D\n124,{SOLUTION},{PUZZLE},0.65\n5,{SOLUTION},,1\n");
    let expected = "line 3, column 85: found nothing, expected a puzzle in \"Start\"";
    assert_eq!(read(&text), [PUZZLE, expected]);
    assert_eq!(meta(&record(&format!("a,b,c,d\n,,,\n1,{PUZZLE},2,3")))[0], ("a", "1"));
    assert_eq!(read(&format!("puzzle,digits\n12,{PUZZLE}")), [PUZZLE]);
    assert_eq!(read(&format!("puzzle\n{PUZZLE}\n\"{OTHER}\"")), [PUZZLE, OTHER]);
}

#[test]
fn quotes_hold_separators_and_line_ends() {
    let grid = rows(OTHER, |_, row| row.to_owned());
    let text =
        format!("note,puzzle\n\"a, \"\"b\"\"\n\n# c\",{PUZZLE}\nd,\"{grid}\"\ne,'{PUZZLE}\n");
    let records: Vec<_> = Reader::new(text.as_bytes()).map(Result::unwrap).collect();
    assert_eq!(meta(&records[0]), [("note", "a, \"b\"\n\n# c")]);
    assert_eq!(records.iter().map(|record| record.line()).collect::<Vec<_>>(), [2, 5, 15]);
    assert_eq!(read(&text), [PUZZLE, OTHER, PUZZLE]);
    assert_refused(&format!("note,puzzle\n\"a,{PUZZLE}\nb,{PUZZLE}"), "line 2: invalid CSV");
}

#[test]
fn a_damaged_field_is_reported_and_never_replaced() {
    let table = |row: &str| format!("id,puzzle,solution\n{row}\n");
    let stray = PUZZLE.replacen('9', "O", 1);
    assert_refused(&table(&format!("1,{stray},{SOLUTION}")), "line 2, column 14");
    assert_refused(&table(&format!("1,\"{stray}\",{SOLUTION}")), "line 2, column 15");
    assert_refused(&table(&format!("1,,{SOLUTION}")), "found nothing");
    assert_refused(&table(&format!("1,N/A,{SOLUTION}")), "line 2");
    assert_refused(&table(&format!("{PUZZLE},{SOLUTION}")), "2 fields");
    assert_refused(&format!("id;puzzle;solution\n1;2,03009E+74;{SOLUTION}"), "scientific");
    assert_refused("id,puzzle,solution\n", "no puzzle");

    let damaged = record(&table(&format!("1,{PUZZLE},7.48156E+80")));
    assert!(damaged.solution().unwrap().is_err());
    assert_eq!(meta(&damaged), [("id", "1"), ("solution", "7.48156E+80")]);
    assert!(record(&table(&format!("1,{PUZZLE},"))).solution().is_none());
}

#[test]
fn tables_may_follow_each_other() {
    let text = format!("id,puzzle\n1,{PUZZLE}\nquizzes,solutions\n{OTHER},{SOLUTION}\n{PUZZLE}\n");
    assert_eq!(read(&text), [PUZZLE, OTHER, PUZZLE]);
}

#[test]
fn the_programs_own_columns_read_back() {
    let state = format!("7{}", &PUZZLE[1..]);
    let text = format!(
        "record,puzzle,box,status,position,error,meta.id\n\
         1,,,unreadable,,80 cells,\n\
         2,{PUZZLE},,valid,{state},,'=1+1\n\
         3,.3..545...2......14......4...235..1.,3x2,valid,,,\n"
    );
    let items: Vec<_> = Reader::new(text.as_bytes()).collect();
    assert_eq!(items[0].as_ref().unwrap_err().status(), Some("unreadable"));
    let game = items[1].as_ref().unwrap();
    assert_eq!(game.position().entries().count(), 1);
    assert_eq!(meta(game), [("id", "=1+1")]);
    assert_eq!(items[2].as_ref().unwrap().position().shape().box_rows(), 3);
}

#[test]
fn a_header_of_any_length_is_a_header() {
    for stem in ["meta.column", "meta.col", "c", "Rated by", "time_taken."] {
        for count in [4, 10, 16, 30, 81, 300] {
            let names: String = (0..count).map(|at| format!(",{stem}{at}")).collect();
            let text = format!("puzzle{names}\n{PUZZLE}{}\n", ",a".repeat(count));
            assert_eq!(read(&text), [PUZZLE], "{text}");
        }
    }
}
