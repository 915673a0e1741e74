//! Every rule, alone and mixed: what is written reads back with the same meaning.

use sudoku_core::*;

use crate::agreement::draw;
use crate::meaning::{Square, latin_squares};
use crate::random::{Dice, KINDS};
use crate::read;

/// Puzzles with each kind of rule, alone and with two others.
fn puzzles(shape: Shape, blanks: usize) -> impl Iterator<Item = Board> {
    (0..2 * KINDS).map(move |at| {
        let mut dice = Dice::new(at as u8, shape);
        let kinds = [at % KINDS, dice.between(0, KINDS - 1), dice.between(0, KINDS - 1)];
        let (grid, rules) = draw(&mut dice, &kinds[..if at < KINDS { 1 } else { 3 }]);
        dice.blanked(&grid, blanks).with_rules(rules).unwrap()
    })
}

#[test]
fn our_own_formats_keep_the_rules() {
    let shapes = [Shape::with_box(3, 2), Shape::with_any_side(5), Shape::with_side(9)];
    for puzzle in shapes.into_iter().flat_map(|shape| puzzles(shape.unwrap(), 15)) {
        let (position, alphabet) = (Position::from_filled(puzzle.clone()), Alphabet::Standard);
        let sdk = SdkText::new(&position, alphabet);
        for text in [puzzle.to_string(), format!("{puzzle:#}"), sdk.to_string()] {
            assert_eq!(read(&text), puzzle, "{text}");
        }
        #[cfg(all(feature = "json", feature = "serde"))]
        for json in [serde_json::json!(ReadReport::new(&puzzle)), serde_json::json!(position)] {
            assert_eq!(read(&json.to_string()), puzzle, "{json}");
        }
    }
}

/// Another program's format may say a rule in other words, so the solutions are compared.
fn assert_exports_keep_the_solutions(
    write: fn(&Board) -> Result<String, ExportError>,
    least: usize,
) {
    let solutions = |board: &Board, squares: &[Vec<u8>]| -> Vec<bool> {
        let keeps = |values: &Vec<u8>| {
            let has_clues = board.values().iter().zip(values).all(|(&a, &b)| a == 0 || a == b);
            has_clues && Square { shape: board.shape(), values }.keeps_all(board.rules().as_slice())
        };
        squares.iter().map(keeps).collect()
    };
    let mut written = 0;
    for (shape, blanks) in
        [(Shape::with_side(4), 16), (Shape::with_side(6), 22), (Shape::with_box(3, 2), 22)]
    {
        for puzzle in puzzles(shape.unwrap(), blanks) {
            match write(&puzzle) {
                Ok(text) => {
                    let squares = latin_squares(&puzzle);
                    assert!(
                        solutions(&read(&text), &squares) == solutions(&puzzle, &squares),
                        "{puzzle} as {text}"
                    );
                    written += 1;
                }
                Err(ExportError::Rule { rule, .. } | ExportError::Hidden { rule, .. }) => {
                    assert!(puzzle.rules().as_slice().contains(&rule))
                }
                Err(error) => panic!("{error}"),
            }
        }
    }
    assert!(written >= least, "only {written} could be written");
}

#[test]
fn iss_text_keeps_the_solutions() {
    assert_exports_keep_the_solutions(Board::to_iss_text, 150);
}

/// Each count is what ISS itself finds for the text.
#[test]
fn iss_gets_our_count_from_the_text_that_we_write() {
    for (rules, items, count) in [
        ("renban:r1c1r1c2r2c2r1c1", ".Renban~R1C1~R1C2~R2C2", 144),
        ("region-sum:r1c4r1c2r1c3r1c4", ".RegionSumLine~R1C2~R1C3~R1C4", 48),
        (
            "jigsaw:11221122........,region-sum:r2c1r2c2r3c2r2c3",
            ".NoBoxes.Jigsaw~1122112200000000.RegionSumLine~R2C1~R2C2~R2C3",
            48,
        ),
        ("quadruple:3:r2c1,quadruple:4:r2c1", ".Quad~R2C1~3~4", 160),
        ("quadruple:13:r2c1,quadruple:33:r2c1", ".Quad~R2C1~1~3~3", 32),
        ("between:r1c1r1c2", "", 288),
        (
            "little-killer:5:r1c2:down-left,little-killer:4:r2c1:up-right",
            ".LittleKiller~4~R1C2.Sum~5~R1C2~R2C1",
            0,
        ),
    ] {
        let puzzle = crate::board(4, "", rules);
        assert_eq!(puzzle.to_iss_text().unwrap(), format!(".Shape~4x4{items}"));
        assert_eq!(Solver::new().search(&puzzle, 1000).count(), count, "{rules}");
    }
    let large = crate::board(10, "", "sandwich:0:left:10,x-sum:10:bottom:10");
    assert_eq!(large.to_iss_text().unwrap(), ".Shape~10x10.Sandwich~0~R10.XSum~C10~~10");
}

#[test]
fn what_iss_would_take_in_another_sense_is_not_written() {
    for (rules, name) in [
        ("quadruple:123:r1c1,quadruple:44:r1c1", "quadruple"),
        ("sandwich:0:left:1,sandwich:5:right:1", "sandwich"),
        ("lockout:0:r1c1r2c3", "lockout"),
        ("same-digits:r4c3r3c3r1c3:r3c1r4c1r1c3:r3c2r4c3r2c4", "same-digits"),
        ("any-of:(rellik-cage:1:r2c1r4c3):(odd:r1c1)", "any-of"),
        ("between:r1c2r2c3r2c4r2c4r1c4", "between"),
        ("arrow:r1c2r2c1:r3c1r3c2r3c3r3c4", "arrow"),
        // Without the cell in no region, the two pieces would run together.
        ("jigsaw:11221122........,region-sum:r2c1r3c1r2c2", "region-sum"),
    ] {
        let error = crate::board(4, "", rules).to_iss_text().unwrap_err();
        assert!(matches!(error, ExportError::Rule { rule, .. } if rule.name() == name), "{rules}");
    }
}

#[cfg(feature = "links")]
fn unpacked(link: &str) -> serde_json::Value {
    let link = link.replace("%2B", "+").replace("%2F", "/").replace("%3D", "=");
    let data = lz_str::decompress_from_base64(link.split_once("fpuzzles").unwrap().1).unwrap();
    serde_json::from_str(&String::from_utf16(&data).unwrap()).unwrap()
}

#[test]
#[cfg(feature = "links")]
fn a_link_keeps_the_words_and_has_the_statement_and_the_solution() {
    use sudoku_core::{Budget, ReadReport, TextFormat};
    let link_of = |text: &str| {
        let record = crate::record(text);
        ReadReport::new(&record).to_text(TextFormat::FPuzzles, &Budget::default()).unwrap()
    };
    let link = link_of(
        r#"{"puzzle":"1234341221434...","rules":"whisper:2:r1c1r2c1","meta":{"title":"Über","author":"A. Setter","description":"Mind the line."}}"#,
    );
    let puzzle = unpacked(&link);
    assert_eq!((&puzzle["title"], &puzzle["author"]), (&"Über".into(), &"A. Setter".into()));
    assert_eq!(
        puzzle["ruleset"],
        "Mind the line.\n\nFill in the digits 1 to 4, so that none repeats in a row, a column or a box.\n\
         Neighbours on a line marked W2 differ by at least 2."
    );
    assert_eq!(puzzle["text"][0]["value"], "W2");
    assert_eq!(
        puzzle["solution"],
        serde_json::json!([1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1])
    );
    assert_eq!(link_of(&link), link);
    assert!(unpacked(&link_of("1...............")).get("solution").is_none());
}

#[test]
#[cfg(feature = "links")]
fn a_link_refuses_what_a_player_could_not_see() {
    for rules in [
        "sandwich:5:top:1,x-sum:6:top:1",
        "difference:1:r1c1r1c2,ratio:2:r1c1r1c2",
        "cage:5:r1c1r4c4",
        "thermo:r1c1r1c3",
        "lockout:2:r1c1r1c2r1c3,lockout:3:r2c1r2c2r2c3",
    ] {
        let link = crate::board(4, "", rules).to_f_puzzles_link();
        assert!(matches!(link, Err(ExportError::Hidden { .. })), "{rules}");
    }
}

#[test]
#[cfg(feature = "links")]
fn f_puzzles_gets_a_loop_drawn_closed_and_listed_open() {
    let puzzle =
        unpacked(&crate::board(4, "", "renban:r1c1r1c2r2c2r1c1").to_f_puzzles_link().unwrap());
    assert_eq!(puzzle["renban"][0]["lines"], serde_json::json!([["R1C1", "R1C2", "R2C2"]]));
    assert_eq!(puzzle["line"][0]["lines"], serde_json::json!([["R1C1", "R1C2", "R2C2", "R1C1"]]));

    let counted_twice = crate::board(4, "", "cage:5:r1c1r1c2r1c2").to_f_puzzles_link();
    assert!(matches!(counted_twice, Err(ExportError::Rule { .. })));
}

#[test]
#[cfg(feature = "links")]
fn an_f_puzzles_link_keeps_the_solutions() {
    assert_exports_keep_the_solutions(Board::to_f_puzzles_link, 150);
}

#[test]
fn a_format_that_lacks_a_rule_or_a_size_says_so() {
    let nabner = crate::board(9, "", "nabner:r1c1r1c2").to_iss_text().unwrap_err();
    assert!(matches!(nabner, ExportError::Rule { .. }) && nabner.to_string().contains("nabner"));
    let large = Board::empty(Shape::with_side(25).unwrap()).to_iss_text();
    assert!(matches!(large, Err(ExportError::Shape { .. })));
}
