//! JSON and XML.

#[cfg(feature = "json")]
mod json {
    use sudoku_core::{Alphabet, Board, Cell, Digit, Position, Reader, SukakuText};

    use crate::{OTHER, PUZZLE, SOLUTION, assert_refused, join, meta, read, record, rows};

    fn nested(puzzle: &str, blank: &str) -> String {
        let rows = rows(puzzle, |_, row| format!("[{}]", join(row, blank, ",")));
        format!("[{}]", rows.trim_end().replace('\n', ",\n"))
    }

    #[test]
    fn a_grid_has_many_forms() {
        let strings = rows(PUZZLE, |_, row| format!("\"{row}\"")).trim_end().replace('\n', ",");
        for grid in [
            nested(PUZZLE, "null"),
            nested(PUZZLE, "-1"),
            nested(PUZZLE, "\"\""),
            nested(PUZZLE, "0").replace('\n', ""),
            format!("[{}]", join(PUZZLE, "null", ", ")),
            format!("[{}]", join(PUZZLE, "0", ",")),
            format!("[{strings}]"),
            format!("\"{PUZZLE}\""),
        ] {
            assert_eq!(read(&grid), [PUZZLE], "{grid}");
            assert_eq!(read(&format!("[{grid},\n{grid}]")), [PUZZLE; 2], "{grid}");
            assert_eq!(read(&format!("{{\"Board\": {grid}}}")), [PUZZLE], "{grid}");
            let wrapped = format!(
                "{{\"tags\": [\"a\"], \"new\": {{\"all\": [{{\"solution\": \"{SOLUTION}\", \"value\": {grid}}}]}}}}"
            );
            assert_eq!(read(&wrapped), [PUZZLE], "{grid}");
            assert_eq!(read(&format!("{{\"puzzles\": [{grid}, {grid}]}}")), [PUZZLE; 2], "{grid}");
            assert_eq!(read(&format!("{{\"a\": {grid}, \"b\": {grid}}}")), [PUZZLE; 2], "{grid}");
        }
        assert_eq!(read("[\"..4.3......2.1..\", \"..4.3......2.1..\"]"), ["..4.3......2.1.."; 2]);
        assert_eq!(read("[[0,0,4,0],[3,0,0,0],[0,0,0,2],[0,1,0,0]]"), ["..4.3......2.1.."]);
    }

    #[test]
    fn other_members_are_meta_in_their_order() {
        let text = format!(
            r#"{{"z": 12345678901234567890123, "puzzle": "{PUZZLE}", "a": "\u00e9", "tags": [1, 2], "solution": {SOLUTION}}}"#
        );
        let record = record(&text);
        assert_eq!(
            meta(&record),
            [("z", "12345678901234567890123"), ("a", "é"), ("tags", "[1, 2]")]
        );
        assert_eq!(record.solution().unwrap().unwrap().to_string(), SOLUTION);
    }

    #[test]
    fn faults_are_placed() {
        assert_refused(
            &nested(PUZZLE, "0").replacen("0,0,9", "0,9", 1),
            "line 2, column 1: row has 8",
        );
        assert_refused(
            &nested(PUZZLE, "0").replacen('9', "19", 1),
            "line 2, column 6: found \"19\"",
        );
        assert_refused(&nested(PUZZLE, "null").replacen('2', "0", 1), "both 0 and null");
        assert_refused(&format!("[{},0]", join(PUZZLE, "0", ",")), "82 cells");
        assert_refused(&format!("{{\"solution\": \"{SOLUTION}\"}}"), "an object with no puzzle");
        assert_refused(
            &format!("{{\"puzzle\": \"\", \"solution\": \"{SOLUTION}\"}}"),
            "found nothing",
        );
        assert_refused(
            &format!("{{\n\"puzzle\": \"{PUZZLE},\n\"solution\": \"{SOLUTION}\"\n}}"),
            "invalid JSON",
        );
        assert_refused("[]", "no puzzle");
        let list = read(&format!("[\n\"{PUZZLE}\",\n\"{}\",\nnull,\n\"{OTHER}\"]", &PUZZLE[1..]));
        let null = "line 4, column 1: found \"null\", expected a puzzle";
        assert_eq!(list, [PUZZLE, "line 3: 80 cells, expected 81", null, OTHER]);
    }

    #[test]
    fn a_broken_line_of_json_lines_is_one_bad_record() {
        let line = format!("{{\"id\": 1, \"puzzle\": \"{PUZZLE}\"}}");
        for length in [9, 30, line.len() - 1] {
            let cut = &line[..length];
            for (text, bad) in
                [(format!("{cut}\n{line}\n{line}"), 0), (format!("{line}\n{cut}\n{line}"), 1)]
            {
                let mut outcomes = read(&text);
                assert!(outcomes.remove(bad).contains("invalid JSON"), "{text}");
                assert_eq!(outcomes, [PUZZLE; 2], "{text}");
            }
        }
    }

    #[test]
    fn the_programs_own_records_read_back() {
        let mut game = Position::from_givens(PUZZLE.parse::<Board>().unwrap());
        game.enter(Cell::new(0, 0), Digit::new(8).unwrap()).unwrap();
        game.set_marks(Cell::new(0, 1), Digit::new(4).map(Into::into)).unwrap();
        let (state, candidates) = (game.board(), game.candidates());
        let marks = SukakuText::new(&candidates, Alphabet::Standard);
        let text = format!(
            r#"{{"record":1,"puzzle":"{PUZZLE}","status":"unique","position":"{state}","candidates":"{marks}","meta":{{"id":"7"}},"rating":1.5,"steps":[]}}
               {{"record":2,"puzzle":null,"status":"unreadable","line":2}}"#
        );
        let items: Vec<_> = Reader::new(text.as_bytes()).collect();
        let record = items[0].as_ref().unwrap();
        assert_eq!(record.position().givens(), game.givens());
        assert_eq!(record.position().candidates(), candidates);
        assert_eq!(meta(record), [("id", "7"), ("rating", "1.5")]);
        assert_eq!(items[1].as_ref().unwrap_err().status(), Some("unreadable"));
    }
}

#[cfg(feature = "xml")]
mod xml {
    use sudoku_core::Cell;

    use crate::{PUZZLE, assert_refused, meta, read, record};

    fn game(data: &str) -> String {
        format!(
            "<opensudoku>\n<folder name='A &amp; B'>\n<game time='5' data='{data}'/></folder></opensudoku>"
        )
    }

    #[test]
    fn each_version_of_a_game_keeps_its_notes() {
        for (version, notes, none, end) in
            [(1, "1,3,", "-", "|"), (2, "5", "0", "||"), (3, "5", "0", "|")]
        {
            let rest = format!("0|{none}|1{end}").repeat(78);
            let data =
                format!("version: {version}\n9|{none}|0{end}8|{none}|1{end}0|{notes}|1{end}{rest}");
            let record = record(&game(&data));
            let position = record.position();
            assert_eq!(
                (position.givens().unwrap().clue_count(), position.entries().count()),
                (1, 1)
            );
            assert_eq!(format!("{:?}", position.marks(Cell::new(0, 2)).unwrap()), "{1, 3}");
            assert_eq!(position.marks(Cell::new(0, 3)), None);
            assert_eq!(
                (record.line(), meta(&record)),
                (3, vec![("folder", "A & B"), ("time", "5")])
            );
        }
    }

    #[test]
    fn faults_are_named() {
        assert_refused(&game(&PUZZLE[1..]), "line 3: 80 cells");
        assert_refused(&game("version: 4\n0|0|0|1|"), "4 for each of 81 cells");
        assert_refused(&game("version: 5\n0|0|0|1|"), "after version 4");
        assert_refused("<?xml version='1.0'?><map/>", "root is \"map\"");
        assert_refused(&format!("<opensudoku>{}", "<a>".repeat(100)), "nesting");
        let cut = read(game(PUZZLE).strip_suffix("</opensudoku>").unwrap());
        assert!(cut[0] == PUZZLE && cut[1].contains("invalid XML"), "{cut:?}");
    }
}
