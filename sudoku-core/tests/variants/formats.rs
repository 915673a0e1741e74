//! Reading variants from plain text: `rules=`, ISS, Solo, killer strings and SudokuWiki.

use sudoku_core::*;

use crate::{assert_refused, board, is_unexpected, is_unfit, is_variant, read, record};

#[test]
fn the_tag_follows_the_cells_and_is_strict() {
    let cells = "1...............";
    let noted = record(&format!("{cells} rules=anti-king,cage:3:r1c1r1c2 unique # fine"));
    assert_eq!(noted.clues(), &board(4, "1", "anti-king,cage:3:r1c1r1c2"));
    assert_eq!(Vec::from_iter(noted.meta()), [("note", "unique # fine")]);
    assert_eq!(read(&format!("{cells} rules=classic")), board(4, "1", ""));

    assert_refused(&format!("{cells} rules=miracle"), is_unfit, "unknown rule \"miracle\"");
    assert_refused(&format!("{cells} rules=cage:3:r1c1r5c5"), is_unfit, "r5c5 is off the board");
    assert_refused("rules=diagonal", is_unexpected, "rules with no puzzle");
}

#[test]
fn a_line_with_a_prime_side_is_a_board_only_with_rules() {
    let line = format!("{:.<49} rules=falling-diagonal,no-boxes", "12");
    let two: Vec<_> =
        Reader::new(format!("{line}\n{line}\n").as_bytes()).map(Result::unwrap).collect();
    assert_eq!([two[0].clues(), two[1].clues()], [&board(7, "12", "falling-diagonal"); 2]);
    assert!(matches!(
        line[..49].parse::<Board>().unwrap_err().kind(),
        ReadErrorKind::CellCount { .. }
    ));
}

#[test]
fn iss_items_have_their_meaning() {
    for (items, rules) in [
        (".AntiKnight.AntiConsecutive", "anti-knight,non-consecutive"),
        (".Cage~5~R1C1~R1C2~R1C2", "cage:r1c1r1c2,sum:5:r1c1r1c2r1c2"),
        (".Diagonal~1", "rising-diagonal"),
        (".Cage~0~r1c1~R1C2.Sum~7~R2C1~R3C1", "cage:r1c1r1c2,sum:7:r2c1r3c1"),
        (".Whisper~R1C1~R1C2.Whisper~4~R2C1~R2C2", "whisper:5:r1c1r1c2,whisper:4:r2c1r2c2"),
        (".PillArrow~2~R1C2~R1C1~R2C1~R3C1", "arrow:r1c1r1c2:r2c1r3c1"),
        (".GreaterThan~R1C2~R1C1~R2C2", "greater-than:r1c2:r1c1,greater-than:r1c2:r2c2"),
        (".X~R1C1~R1C2.StrictXV", "xv:10:r1c1r1c2,no-xv:5:unless-marked,no-xv:10:unless-marked"),
        (".Sandwich~8~C1.XSum~R2~~9", "sandwich:8:top:1,x-sum:9:right:2"),
        (
            ".LittleKiller~9~R1C9.LittleKiller~5~R9C7",
            "little-killer:9:r1c9:down-left,little-killer:5:r9c7:up-right",
        ),
        (".~R1C1_2_4.Quad~R1C1~1~4", "one-of:24:r1c1,quadruple:14:r1c1"),
    ] {
        assert_eq!(read(items), board(9, "", rules), "{items}");
    }
    assert_eq!(
        read(".Shape~16x16.~R1C1_16~R1C2_1.Thermo~RaC1~RgC2"),
        board(16, "g1", "thermo:r10c1r16c2")
    );

    let regions = "Jigsaw~aaabaccbdccbdddb";
    assert_eq!(
        read(&format!(".Shape~4x4.{regions}.NoBoxes")),
        board(4, "", "jigsaw:1112133243324442")
    );
    assert_eq!(read(&format!(".Shape~4x4.{regions}")).houses().len(), 16);
}

/// The counts are those of ISS itself.
#[test]
fn iss_text_has_the_solutions_that_iss_finds() {
    for (items, count) in [
        // A later clue replaces an earlier one in its place.
        (".Quad~R1C2~1~1.Quad~R1C2~2", 216),
        (".LittleKiller~3~R1C2.LittleKiller~5~R1C2", 96),
        (".XSum~R1~3~10.XSum~R1~1", 24),
        (".Sandwich~5~C2.Sandwich~0~C2", 144),
        // A cell that is listed again binds no new pair.
        (".GreaterThan~R4C4~R3C4~R4C4", 144),
        // A line that ends where it started is no loop.
        (".RegionSumLine~R1C2~R1C3~R2C3~R1C2", 24),
        (".RegionSumLine~R1C4~R1C2~R1C3~R1C4", 0),
        (".RegionSumLine~R1C2~R2C1~R3C1~R1C2.NoBoxes.Jigsaw~1123112223443344", 0),
        (".NoBoxes.Jigsaw~##aa##aabbccbbcc", 288),
    ] {
        let puzzle = read(&format!(".Shape~4x4{items}"));
        assert_eq!(Solver::new().search(&puzzle, 1000).count(), count, "{items}");
    }
}

/// The counts are those of ISS itself.
#[test]
fn iss_text_over_9x9_has_the_solutions_that_iss_finds() {
    let given = |at: usize| {
        let (row, column) = (at / 10, at % 10);
        format!(".~R{:x}C{:x}_{}", row + 1, column + 1, (5 * (row % 2) + row / 2 + column) % 10 + 1)
    };
    let eight_rows = String::from_iter((0..80).map(given));
    let pill = ".PillArrow~2~R1C1~R1C2~R3C3~R4C4~R5C5.~R1C1_1";
    for (items, more, count) in [
        (".Sandwich~0~R10", &*eight_rows, 16),
        (".XSum~R10~~10", &eight_rows, 2),
        (".Skyscraper~C10~~2", &eight_rows, 16),
        (pill, ".~R1C2_10", 0),
    ] {
        let puzzle = read(&format!(".Shape~10x10{items}{more}"));
        assert_eq!(Solver::new().search(&puzzle, 1000).count(), count, "{items}");
    }
    assert!(Solver::new().solve(&read(&format!(".Shape~10x10{pill}.~R1C2_9"))).is_ok());
    // Version 0.2.0 wrote a row as a cell's name has it.
    assert_eq!(read(".Shape~10x10.Sandwich~0~Ra"), board(10, "", "sandwich:0:left:10"));
}

#[test]
fn iss_text_runs_over_lines_until_a_gap_or_a_second_shape() {
    let text = "  .Shape~4x4\n  .Thermo~R1C1~\n  R1C2\n.Shape~4x4.AntiKing\n\n.AntiKnight\n";
    let boards = Vec::from_iter(Reader::new(text.as_bytes()).map(|it| it.unwrap().clues().clone()));
    let expected = [(4, "thermo:r1c1r1c2"), (4, "anti-king"), (9, "anti-knight")];
    assert_eq!(boards, expected.map(|(side, rules)| board(side, "", rules)));

    let one_a_line = Reader::new(&b".AntiKing\n.AntiKnight\n"[..]).format(InputFormat::Line);
    assert_eq!(one_a_line.map(Result::unwrap).count(), 2);
}

#[test]
fn what_iss_has_and_we_lack_is_refused_by_name() {
    for (text, words) in [
        (".Thermo~R1C1~R1C2.ChaosArrow~R2C1~R2C2", "ChaosArrow"),
        (".Shape~6x9", "6x9"),
        (".Shape~9x9~0-8", "range of digits"),
        (".Renban~R1C1~R1C2~R2C2~R1C1", "lists a cell twice"),
        (
            ".Shape~4x4.NoBoxes.Jigsaw~aabbaabbzzzzzzzz.RegionSumLine~R2C1~R3C1",
            "r3c1, which is in no region",
        ),
    ] {
        assert_refused(text, is_variant, words);
    }
    assert_refused(".WhiteDot~R1C1~R5C5", is_unexpected, "adjacent");
    assert_refused(".Lockout~0~R1C1~R2C2", is_unexpected, "at least 1");
    assert_refused(".Sandwich~5~R10", is_unfit, "from 1 to 9, not 10");
    assert_refused(".Thermo~R1C1~R1", is_unexpected, "a cell");
    assert_refused(&".Thermo~R1C1~R1C2".repeat(5000), is_unfit, "at most 4096 rules");
}

#[test]
fn solo_ids_have_their_known_solutions() {
    let records = Vec::from_iter(Reader::new(&include_bytes!("solo.txt")[..]).map(Result::unwrap));
    assert_eq!(records.len(), 5);
    for record in records {
        let solution = Solver::new().solve_unique(&record).unwrap();
        let found = LineText::new(&solution, Alphabet::Standard).without_box().to_string();
        assert_eq!(Vec::from_iter(record.meta()), [("note", &*found)]);
    }
    assert_refused("4j:p,___", is_unexpected, "walls for 2 edges");
    assert_refused("2x2k:p", is_unexpected, "the cages' walls");
}

/// Each row is one cage.
fn rows() -> Board {
    let cage =
        |row| Rule::Cage { total: Some(45), cells: (0..9).map(|it| Cell::new(row, it)).collect() };
    Board::empty(Shape::CLASSIC).with_rules(Vec::from_iter((0..9).map(cage))).unwrap()
}

#[test]
fn killer_strings_give_their_cages() {
    let numbers: String = (0..81).map(|at| format!("{}:", 45 * 256 + at / 9)).collect();
    assert_eq!(read(&format!("3x3::k:{numbers}")), rows());
    let two_cells = format!("3x3:d:k:769:769:{}", "2:".repeat(79));
    assert_eq!(read(&two_cells), board(9, "", "diagonal,cage:3:r1c1r1c2"));

    let arrows = format!("R<<<<<<<<^^^^^^^'`{}", ">>j<<<<<<".repeat(7));
    assert_refused(&arrows, is_unfit, "cells must be from 1 to 9");
    let arrows = format!("3>A<<>>>Z^,^^`'^^.{}", ">>j<<<<<<".repeat(7));
    assert_refused(&arrows, is_unexpected, "arrows from r2c9");
    let arrows = format!("3>A<<>>>Z^'^7<<'^`{}", ">>j<<<<<<".repeat(7)).replace('`', "^");
    let rules = read(&arrows).rules().to_string();
    assert!(
        rules.contains("cage:3:r1c1r2c1,") && rules.contains("cage:10:r1c2r1c3r1c4r1c5r2c2r2c3,"),
        "{rules}"
    );
}

#[test]
fn sudokuwiki_pages_give_their_rules() {
    let (site, givens) = ("https://www.sudokuwiki.org", format!("{:0<81}", "12"));
    assert_eq!(read(&format!("{site}/SudokuX.aspx?bd={givens}")), board(9, "12", "diagonal"));

    let by_row = String::from_iter((0..81).map(|at| char::from(b'1' + at / 9)));
    let jigsaw = board(9, "12", &format!("jigsaw:{by_row}"));
    assert_eq!(read(&format!("{site}/jigsaw.aspx?shape=33&bd={givens}&jigmap={by_row}")), jigsaw);
    assert_eq!(read(&format!("{givens} {by_row}")), jigsaw);
    assert_refused(&format!("{site}/jigsaw.aspx?shape=4&bd={givens}"), is_variant, "only numbered");

    let colours = String::from_iter((0..81).map(|at| char::from(b'1' + at / 9 % 2)));
    let totals = format!("{:0<18}", "45").repeat(9);
    assert_eq!(read(&format!("{site}/killersudoku.htm?bd={colours},{totals}")), rows());
}

#[test]
fn labels_alone_are_a_jigsaw_only_if_they_cannot_be_digits() {
    assert_eq!(read("aaabaccbdccbdddb"), board(4, "", "jigsaw:1112133243324442"));
    assert!(!read("1112133243324442").is_variant());
}
