//! Grids that come with a map of regions or cages, and grids that overlap.

use sudoku_core::{Board, Puzzle, ReadErrorKind, Reader};

use crate::{OTHER, PUZZLE, assert_refused, join, read, record, rows};

const MAP: &str =
    "111123333112222333111222233445556666444455766844555766849957776889999977888889977";

fn grid(cells: &str, blank: &str, separator: &str) -> String {
    rows(cells, |_, row| join(row, blank, separator))
}

fn jigsaw() -> Board {
    format!("{PUZZLE} rules=jigsaw:{MAP}").parse().unwrap()
}

#[test]
fn givens_and_a_map_are_one_jigsaw() {
    let shifted =
        |first: u8| String::from_iter(MAP.bytes().map(|it| char::from(it - b'1' + first)));
    for map in [MAP.to_owned(), shifted(b'0'), shifted(b'A'), shifted(b'a')] {
        for (blank, separator) in [(".", ""), ("0", " "), ("-", " "), ("", ","), ("0", "\t")] {
            let (givens, labels) = (grid(PUZZLE, blank, separator), grid(&map, "", separator));
            for text in [
                format!("{givens}{labels}"),
                format!("9 9\n{givens}{labels}"),
                format!("9 9\n{givens}\n{labels}"),
                format!("{givens}Regions:\n{labels}"),
                format!("{labels}\n{givens}"),
            ] {
                assert_eq!(record(&text).clues(), &jigsaw(), "\n{text}");
                assert_eq!(read(&text.repeat(12)), vec![jigsaw().to_string(); 12], "\n{text}");
            }
        }
        let beside = rows(PUZZLE, |at, row| format!("{row}  {}", &map[9 * at..][..9]));
        assert_eq!(record(&beside).clues(), &jigsaw());
    }
    let prime = "1....\n.....\n.....\n.....\n....2\n11122\n13122\n33342\n53444\n55554\n";
    assert_eq!(record(prime).clues().rules().to_string(), "jigsaw:1112213122333425344455554");
}

#[test]
fn a_jigsaw_among_many_classic_grids_keeps_its_map() {
    let classic = grid(OTHER, ".", "").repeat(9);
    let read = read(&format!("{classic}{}{}{classic}", grid(PUZZLE, ".", ""), grid(MAP, "", "")));
    assert_eq!((read.len(), &read[9]), (19, &jigsaw().to_string()));
}

#[test]
fn a_map_that_is_astray_or_damaged_is_named() {
    let (givens, map) = (grid(PUZZLE, ".", ""), grid(MAP, "", ""));
    assert!(read(&format!("{givens}\n{map}"))[1].contains("a map of a jigsaw's regions"));
    assert_refused(&format!("{givens}{}", map.replacen("12", "11", 1)), "has 10 cells");
}

#[cfg(feature = "json")]
#[test]
fn a_field_of_regions_is_a_map() {
    let nested = grid(MAP, "", ",").trim().replace('\n', "],[");
    for map in [format!("\"{MAP}\""), format!("[{}]", join(MAP, "", ",")), format!("[[{nested}]]")]
    {
        let text = format!(r#"{{"type": "jigsaw", "puzzle": "{PUZZLE}", "regions": {map}}}"#);
        assert_eq!(record(&text).clues(), &jigsaw());
    }
}

#[test]
fn totals_and_a_map_are_one_killer() {
    let (totals, map) =
        ("3 - 7 -\n7 - 3 -\n6 4 - 10\n- - - -\n", "a a b b\nc c d d\ne f g g\ne f g g\n");
    let rules = "rules=cage:3:r1c1r1c2,cage:7:r1c3r1c4,cage:7:r2c1r2c2,cage:3:r2c3r2c4,\
                 cage:6:r3c1r4c1,cage:4:r3c2r4c2,cage:10:r3c3r3c4r4c3r4c4";
    let killer = |cells: &str| format!("{cells:.<16} {rules}").parse::<Board>().unwrap();
    assert_eq!(record(&format!("{totals}{map}")).clues(), &killer(""));
    let givens = format!("1 - - -\n{}", "- - - -\n".repeat(3));
    assert_eq!(record(&format!("{givens}{totals}{map}")).clues(), &killer("1"));
    assert_refused(&format!("{}{map}", totals.replace("10", "11")), "--rules-file");
}

#[test]
fn cages_under_a_grid_are_never_dropped() {
    let whole = include_str!("reported/killer-cage-lines.txt");
    for cages in [whole, "15: r1c1 r1c2\n7: r2c1 r2c2\n", "r1c1+r1c2=15\nr2c1+r2c2=7\n"] {
        let text = grid(PUZZLE, ".", "") + cages;
        let items = Vec::from_iter(Reader::of_text(&text));
        assert!(matches!(&items[..], [Err(it)] if *it.kind() == ReadErrorKind::Cages), "{items:?}");
    }
    assert_refused(&(grid(PUZZLE, ".", "") + "Cages:\n3 A1 A2\n"), "\"Cages\"");
    assert_eq!(read(&(grid(PUZZLE, ".", "") + "r1c1,r1c2<>5\nr2c1,r2c2<>7\n")), [PUZZLE]);
}
