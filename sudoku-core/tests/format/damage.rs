//! One character or one row changed, inserted or deleted never gives another puzzle.

use proptest::prelude::*;
use proptest::sample::Index;
use sudoku_core::{Board, Puzzle, Reader};

use crate::properties::config;
use crate::{OTHER, PUZZLE, SOLUTION, join, read, rows};

const CHARACTERS: &str = "0123456789..  ,,;\t|!:-+*_?#%/\\=()[]{}\"'<>xXOlAaeN§\n";

/// `puzzle` in each layout in which a cell has a place of its own.
fn layouts(puzzle: &str) -> Vec<String> {
    let board: Board = puzzle.parse().unwrap();
    let framed = format!("{board:#}\n");
    let list = |blank, [open, close]: [&str; 2], between: &str| {
        let rows = rows(puzzle, |_, row| format!("{open}{}{close}", join(row, blank, ", ")));
        format!("{open}{}{close}", rows.trim_end().replace('\n', between))
    };
    let markdown = rows(puzzle, |_, row| format!("| {} |", join(row, " ", " | ")));
    let mut texts = vec![
        puzzle.to_owned(),
        puzzle.replace('.', "0"),
        format!("17 {puzzle} easy"),
        join(puzzle, ".", " "),
        join(puzzle, "0", ","),
        rows(puzzle, |_, row| row.to_owned()).replace('\n', " "),
        rows(puzzle, |_, row| row.to_owned()),
        format!("Grid 01\n{}", rows(puzzle, |_, row| row.replace('.', "0"))),
        rows(puzzle, |_, row| join(row, "_", " ")),
        rows(puzzle, |_, row| [&row[..3], &row[3..6], &row[6..]].join("|")),
        rows(puzzle, |at, row| format!("r{}: {}", at + 1, join(row, ".", " "))),
        rows(puzzle, |_, row| join(row, "-1", ",")),
        rows(puzzle, |_, row| join(row, "0", "\t") + "\t"),
        rows(puzzle, |_, row| join(row, "0", ".0,") + ".0"),
        format!("0,1,2,3,4,5,6,7,8\n{}", rows(puzzle, |_, row| join(row, "0", ","))),
        format!("{}|\n{}|\n{markdown}", "|   ".repeat(9), "|---".repeat(9)),
        framed.replace('|', "!"),
        framed.replace('.', " "),
        framed,
        format!("board = {}", list("None", ["[", "]"], ",\n  ")),
        format!("board = {}", list("-1", ["(", ")"], ", ")),
        format!("int grid[9][9] = {};", list("0", ["{", "}"], ",\n  ")),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={}", puzzle.replace('.', "0")),
        format!(":0000:x:{puzzle}:::"),
    ];
    if !puzzle.as_bytes().chunks(9).any(|row| row == b".........") {
        texts.push(rows(puzzle, |_, row| join(row, "", ",")));
    }
    if cfg!(feature = "json") {
        texts.push(list("0", ["[", "]"], ",\n"));
        texts.push(format!("{{\"puzzle\": \"{puzzle}\", \"id\": 1}}"));
    }
    if cfg!(feature = "csv") {
        texts.push(format!("id,puzzle\n1,{puzzle}"));
    }
    texts
}

/// `parts` with one changed for `new`, with `new` inserted, and with one deleted.
fn edits(parts: &[&str], at: Index, new: &str) -> [String; 3] {
    let (front, back) = parts.split_at(at.index(parts.len()));
    let (front, kept, rest) = (front.concat(), back.concat(), back[1..].concat());
    [format!("{front}{new}{rest}"), format!("{front}{new}{kept}"), front + &rest]
}

/// The most cells in which a puzzle of `text` differs from `puzzle`.
fn most_changed(text: &str, puzzle: &str) -> usize {
    let changed = |read: String| {
        read.len().abs_diff(81) + read.bytes().zip(puzzle.bytes()).filter(|(a, b)| a != b).count()
    };
    let puzzles = Reader::new(text.as_bytes()).flatten();
    puzzles.map(|record| changed(record.clues().to_string())).max().unwrap_or(0)
}

/// A puzzle with the digits of [`SOLUTION`] in a third or more of its cells, or one with an empty row.
fn puzzles() -> impl Strategy<Value = String> {
    let dug = (prop::collection::vec(0..100u8, 81), 35..70u8).prop_map(|(draws, density)| {
        SOLUTION.chars().zip(draws).map(|(c, draw)| if draw < density { c } else { '.' }).collect()
    });
    prop_oneof![1 => Just(PUZZLE.to_owned()), 1 => Just(OTHER.to_owned()), 6 => dug]
}

proptest! {
    #![proptest_config(config(250))]

    #[test]
    fn a_character_changes_one_cell_at_most(puzzle in puzzles(), slips: [(Index, Index); 3]) {
        let characters: Vec<_> = CHARACTERS.split_inclusive(|_| true).collect();
        for text in layouts(&puzzle) {
            prop_assert_eq!(read(&text), [&*puzzle], "\n{}", text);
            let parts: Vec<_> = text.split_inclusive(|_| true).collect();
            let slipped = |&(at, new): &(Index, Index)| edits(&parts, at, new.get::<&str>(&characters));
            for damaged in slips.iter().flat_map(slipped) {
                let is_another_page = damaged.to_lowercase().contains("/sudokux.");
                prop_assert!(is_another_page || most_changed(&damaged, &puzzle) <= 1, "\n{}\n{:?}", damaged, read(&damaged));
            }
        }
    }

    #[test]
    fn a_row_too_many_or_too_few_changes_none(puzzle in puzzles(), at: Index, copied: Index) {
        for text in layouts(&puzzle) {
            let text = text.trim_end_matches('\n').to_owned() + "\n";
            let lines: Vec<_> = text.split_inclusive('\n').collect();
            let [changed, inserted, deleted] = edits(&lines, at, copied.get::<&str>(&lines));
            for (damaged, most) in [(changed, 9), (inserted, 0), (deleted, 0)] {
                prop_assert!(most_changed(&damaged, &puzzle) <= most, "\n{}\n{:?}", damaged, read(&damaged));
            }
        }
    }
}
