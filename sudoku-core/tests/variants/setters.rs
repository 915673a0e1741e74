//! Reading the JSON and links of f-puzzles, SudokuPad and SudokuMaker.

use serde_json::{Value, json};
use sudoku_core::*;

use crate::meaning::{Square, latin_squares};
use crate::{assert_refused, board, is_unexpected, is_variant, read, record};

fn packed(json: &Value) -> String {
    lz_str::compress_to_base64(&json.to_string())
}

/// A 4x4 with a 1 in r1c1, and the members of `more`.
fn f_puzzle(mut more: Value) -> Value {
    more["size"] = 4.into();
    more["grid"] = json!(vec![vec![json!({}); 4]; 4]);
    more["grid"][0][0] = json!({ "value": 1, "given": true });
    more["grid"][0][1] = json!({ "value": 2 });
    more
}

#[test]
fn f_puzzles_fields_have_their_meaning() {
    for (fields, rules) in [
        (json!({ "diagonal+": true, "antiking": false, "odd": [] }), "rising-diagonal"),
        (
            json!({ "killercage": [{ "cells": ["R1C2", "R1C1"], "value": "3" }, { "cells": ["R2C1"] }] }),
            "cage:3:r1c1r1c2,cage:r2c1",
        ),
        (
            json!({ "arrow": [{ "cells": ["R1C2", "R1C1"], "lines": [["R1C2", "R2C2", "R3C2"]] }] }),
            "arrow:r1c1r1c2:r2c2r3c2",
        ),
        (json!({ "whispers": [{ "lines": [["R1C1", "R1C2"]] }] }), "whisper:2:r1c1r1c2"),
        (
            json!({ "germanwhispers": [{ "lines": [["R1C1", "R1C2"]] }], "antiking": true }),
            "whisper:2:r1c1r1c2,anti-king",
        ),
        (json!({ "nonconsecutive": true }), "non-consecutive"),
        (
            json!({ "nonconsecutive": true, "negative": ["ratio"], "ratio": [{ "cells": ["R1C1", "R1C2"], "value": "3" }] }),
            "ratio:3:r1c1r1c2,no-ratio:3:unless-dotted,no-difference:1:unless-dotted",
        ),
        (
            json!({ "littlekillersum": [{ "cell": "R2C5", "direction": "DL", "value": "5" }] }),
            "little-killer:5:r3c4:down-left",
        ),
        (
            json!({ "sandwichsum": [{ "cell": "R5C2", "value": "0" }, { "cell": "R0C1" }] }),
            "sandwich:0:bottom:2",
        ),
    ] {
        let puzzle = f_puzzle(fields);
        assert_eq!(read(&puzzle.to_string()), board(4, "1", rules), "{puzzle}");
        assert_eq!(read(&packed(&puzzle)), board(4, "1", rules), "{puzzle}");
    }
}

#[test]
fn f_puzzles_cells_may_be_highlighted_or_in_no_region() {
    let mut puzzle = f_puzzle(json!({}));
    puzzle["grid"][1][1]["highlightArray"] = json!(["#A8D8FF"]);
    assert_eq!(record(&packed(&puzzle)).ignored(), None);
    puzzle["grid"][3][2]["region"] = json!(-1);
    puzzle["grid"][3][3]["region"] = json!(null);
    assert_eq!(read(&packed(&puzzle)), board(4, "1", "jigsaw:11221122334433.."));

    puzzle["regionsumline"] = json!([{ "lines": [["R4C2", "R4C3"]] }]);
    assert_refused(&packed(&puzzle), is_variant, "r4c3, which is in no region");
}

#[test]
fn iss_text_in_a_link_may_have_comments_and_line_ends() {
    let link = |text: &str| {
        let escaped = String::from_iter(text.bytes().map(|byte| format!("%{byte:02X}")));
        format!("https://sigh.github.io/Interactive-Sudoku-Solver/?q={escaped}")
    };
    for text in [
        ".Shape~4x4\n# not .AntiKing\n.Thermo~R1C1~R1C2",
        "#.Shape~6x6\r.Shape~4x4\r\n\r\n.Ther mo~R1C1~\r\n\tR1C2\n",
        ".Shape~4x4 # not .AntiKing\n  .Thermo~R1C1~R1C2 #",
    ] {
        assert_eq!(read(&link(text)), board(4, "", "thermo:r1c1r1c2"), "{text}");
    }
    // Joined to the item before it, this would make the given a 12.
    assert_refused(&link(".Shape~16x16.~R1C1_1\n\n2"), is_unexpected, "starts with a dot");
}

#[test]
fn a_link_is_read_however_it_was_escaped() {
    // The title brings every character of base64 into the data.
    let title =
        String::from_iter((0..2000_u32).map(|at| char::from(b'0' + (at * at % 7919 % 73) as u8)));
    let data = packed(&f_puzzle(json!({ "antiknight": true, "title": title })));
    assert!(data.contains('+') && data.contains('/'));
    let escaped = data.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    for link in [
        format!("https://www.f-puzzles.com/?load={data}"),
        format!("https://f-puzzles.com/?load={}", data.replace('+', " ").trim_end_matches('=')),
        format!("https://sudokupad.app/fpuzzles{escaped}?setting-x=1"),
        format!("https://sudokupad.app/sudoku/fpuz{data}"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{escaped}"),
        format!("fpuzzles{data}"),
    ] {
        assert_eq!(read(&link), board(4, "1", "anti-knight"), "{link}");
    }
    let iss = "https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Shape%7E4x4.AntiKing.%7ER1C1_1";
    assert_eq!(read(iss), board(4, "1", "anti-king"));
}

#[test]
fn a_puzzle_with_prose_or_drawings_is_read_only_if_its_typed_rules_give_its_solution() {
    let line = json!([{ "lines": [["R1C1", "R1C2"]] }]);
    let drawn = packed(&f_puzzle(json!({ "ruleset": "Knights differ.", "line": line })));
    let is_unread = |kind: &_| matches!(kind, ReadErrorKind::UnreadRule { .. });
    assert_refused(&drawn, is_unread, "\"Knights differ.\"");
    let record = Reader::of_text(&drawn).typed_rules_only().only().unwrap();
    assert_eq!(record.ignored(), Some("drawings and prose"));

    let with_solution = |givens: &str, solution: &str| {
        let cell = |it| if it == '.' { json!({}) } else { json!({ "value": it, "given": true }) };
        let cells = Vec::from_iter(givens.chars().map(cell));
        let (grid, solution) = (Vec::from_iter(cells.chunks(4)), Vec::from_iter(solution.chars()));
        let puzzle = json!({ "size": 4, "grid": grid, "line": line, "solution": solution });
        puzzle.to_string().parse::<Board>().map_err(|error| error.to_string())
    };
    assert!(with_solution("..4.3......2.1..", "1243342143122134").is_ok());
    assert!(with_solution("..4.3......2.1..", "1243............").is_ok());
    assert!(with_solution("..4.3......2.1..", "2143341243211234").unwrap_err().contains("stored"));
    assert!(with_solution("11..............", "").unwrap_err().contains("no solution"));

    let ours = board(9, "", "renban:r1c1r1c2,x-sum:9:top:1").to_f_puzzles_link().unwrap();
    assert_eq!(crate::record(&ours).ignored(), None);
}

fn maker_link(constraints: Value) -> String {
    let mut all = vec![
        json!({ "type": 0 }),
        json!({ "type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3] }),
    ];
    all.extend(constraints.as_array().unwrap().iter().cloned());
    let cells = json!([{ "value": 1, "given": true }, { "value": 2 }]);
    let file = json!({ "formatVersion": "1.5.0", "puzzle": { "size": 4, "cells": cells, "constraints": all } });
    format!("https://sudokumaker.app/?puzzle={}", packed(&file).replace('/', "-"))
}

#[test]
fn sudokumaker_constraints_have_their_meaning() {
    for (constraints, rules) in [
        (
            json!([{ "type": 11 }, { "type": 1000, "disabled": true }, { "type": 4000, "cells": [1] }]),
            "rising-diagonal",
        ),
        (
            json!([{ "type": 200, "clues": [{ "edge": 1, "value": 1 }, { "edge": 6, "value": 2 }], "negative": [1] }]),
            "difference:1:r1c1r1c2,difference:2:r1c3r2c3,no-difference:1:unless-marked",
        ),
        (
            json!([{ "type": 201, "negative": [2] }, { "type": 200, "overrideNegativeRatios": true }]),
            "no-ratio:2:unless-dotted",
        ),
        (json!([{ "type": 300, "slow": true, "thermometers": [[5, 0]] }]), "slow-thermo:r2c2r1c1"),
        (
            json!([{ "type": 303, "clues": [{ "corner": 7, "digits": [2, 4] }] }]),
            "quadruple:24:r1c2",
        ),
        (json!([{ "type": 406, "lines": [[0, 1]], "groups": [10, 20] }]), "groups:13:24:r1c1r1c2"),
        (
            json!([{ "type": 500, "clues": [{ "value": 5, "outerCell": 18, "diagonal": 1 }] }]),
            "little-killer:5:r2c1:up-right",
        ),
        (
            json!([{ "type": 408, "bulbsWithArrows": [{ "bulbCells": [1, 0], "arrows": [[1, 5, 9]] }] }]),
            "arrow:r1c1r1c2:r2c2r3c2",
        ),
        (json!([{ "type": 400, "lines": [[0, 1, 2], [1, 5]] }]), "renban:r1c1r1c2r1c3r1c2r2c2"),
        (json!([{ "type": 502, "clues": [{ "value": 5, "outerCell": 17 }] }]), "x-sum:5:right:2"),
    ] {
        assert_eq!(read(&maker_link(constraints)), board(4, "1", rules), "{rules}");
    }
}

/// Asserts that the constraints allow just the 4x4 grids that `keeps` does, and counts them.
#[track_caller]
fn count_alike(constraints: Value, keeps: impl Fn(&[u8]) -> bool) -> usize {
    let puzzle = read(&maker_link(constraints));
    let shape = puzzle.shape();
    let mut grids = latin_squares(&board(4, "", ""));
    grids.retain(|values| Square { shape, values }.keeps_all(&[]));
    for values in &grids {
        let is_solution = Square { shape, values }.keeps_all(puzzle.rules().as_slice());
        assert_eq!(is_solution, keeps(values), "{values:?} and {puzzle}");
    }
    grids.iter().filter(|values| keeps(values)).count()
}

#[test]
fn sudokumaker_lines_that_share_a_cell_are_one() {
    let renban = json!([{ "type": 400, "lines": [[0, 1, 2], [1, 5]] }]);
    assert_eq!(count_alike(renban, |grid| grid[2] != grid[5]), 144);
    let two_constraints =
        json!([{ "type": 400, "lines": [[0, 1]] }, { "type": 400, "lines": [[1, 6]] }]);
    count_alike(two_constraints, |grid| {
        grid[0].abs_diff(grid[1]) == 1 && grid[1].abs_diff(grid[6]) == 1
    });

    let branch = json!([{ "type": 404, "lines": [[0, 1, 2, 3], [2, 6]] }]);
    assert_eq!(count_alike(branch, |grid| grid[0] + grid[1] == grid[2] + grid[3] + grid[6]), 48);
    // These lines enter the second box twice.
    let twice = |is_one_total| json!([{ "type": 404, "singleRegionTotals": is_one_total, "lines": [[2, 1, 5], [5, 6]] }]);
    count_alike(twice(false), |grid| [grid[2], grid[6]] == [grid[1] + grid[5]; 2]);
    count_alike(twice(true), |grid| grid[2] + grid[6] == grid[1] + grid[5]);
}

#[test]
fn sudokumaker_extremes_shield_only_the_cells_of_their_own_constraint() {
    let apart = json!([{ "type": 102, "cells": [0] }, { "type": 102, "cells": [1] }]);
    assert_eq!(count_alike(apart, |_| false), 0);
    let overlapping = json!([{ "type": 103, "cells": [0] }, { "type": 103, "cells": [0, 1] }]);
    count_alike(overlapping, |grid| {
        grid[0] < grid[1].min(grid[4]) && grid[1] < grid[2].min(grid[5])
    });
}

#[test]
fn a_sudokumaker_line_with_no_inner_cell_says_nothing() {
    let short = json!([{ "type": 409, "lines": [[0, 1]] }, { "type": 403, "lines": [[2]] }]);
    assert_eq!(count_alike(short, |_| true), 288);
}

#[test]
fn sudokumaker_dots_lift_negative_rules_as_its_settings_say() {
    let dot =
        |kind, edge, value| json!({ "type": kind, "clues": [{ "edge": edge, "value": value }] });
    let mut not_lifting = dot(201, 2, 2);
    not_lifting["overrideNegativeDifferences"] = false.into();
    let (white, black) = ("difference:1:r1c1r1c2", "ratio:2:r1c2r1c3");
    for (dots, rules) in [
        (vec![dot(200, 1, 1)], format!("{white},no-difference:1:unless-marked")),
        (vec![dot(201, 2, 2)], format!("{black},no-difference:1:unless-dotted")),
        (
            vec![dot(200, 1, 1), not_lifting.clone()],
            format!("{white},{black},no-difference:1:unless-marked"),
        ),
        (vec![dot(200, 1, 2)], "difference:2:r1c1r1c2,non-consecutive".into()),
    ] {
        let constraints = Value::from_iter(dots.into_iter().chain([json!({ "type": 15 })]));
        assert_eq!(read(&maker_link(constraints)), board(4, "1", &rules), "{rules}");
    }
    // A V of another constraint does not lift the rule.
    let other_v = json!([{ "type": 202, "negative": [5] }, dot(202, 1, 5)]);
    assert_eq!(read(&maker_link(other_v)), board(4, "1", "xv:5:r1c1r1c2,no-xv:5"));

    let mixed = json!([{ "type": 15 }, dot(201, 1, 2), not_lifting]);
    assert_refused(&maker_link(mixed), is_variant, "some dots lift");
}

#[test]
fn sudokumaker_files_have_its_defaults_and_its_old_forms() {
    let link = |file: Value| format!("https://sudokumaker.app/?puzzle={}", packed(&file));
    let mut custom =
        json!({ "type": "custom", "width": 4, "height": 4, "constraints": [{ "type": 2003 }] });
    assert_refused(&link(json!({ "puzzle": custom })), is_variant, "digits 1 to 9");
    custom["maxDigit"] = 4.into();
    assert_eq!(read(&link(json!({ "puzzle": custom }))), board(4, "", "no-boxes"));

    let zero =
        |kind| json!({ "type": kind, "clues": [{ "value": 0, "outerCell": 1, "diagonal": -1 }] });
    let old = json!({ "formatVersion": "1.0.0", "sudoku": { "size": 4, "constraints": [zero(500), zero(501)] } });
    assert_eq!(read(&link(old)), board(4, "", "no-boxes,sandwich:0:top:1"));

    let unboxed =
        |constraint| link(json!({ "puzzle": { "size": 4, "constraints": [constraint] } }));
    assert_refused(&unboxed(json!({ "type": 14 })), is_variant, "disjoint groups");
    assert_refused(&unboxed(json!({ "type": 404, "lines": [[1, 2]] })), is_variant, "in no region");
    assert_refused(&maker_link(json!([{ "type": 1 }])), is_variant, "second layout");
}

#[test]
fn the_data_of_a_link_is_told_by_what_it_holds() {
    let wrapped = json!({ "puzzle": f_puzzle(json!({ "antiking": true })) });
    assert_eq!(read(&packed(&wrapped)), board(4, "1", "anti-king"));
    assert_refused(
        &packed(&json!({ "puzzle": { "name": "no cells" } })),
        is_unexpected,
        "other JSON",
    );
}

#[test]
fn what_cannot_be_read_is_refused_with_the_reason() {
    assert_refused(
        &packed(&f_puzzle(json!({ "chinesewhispers": [{}] }))),
        is_variant,
        "chinesewhispers",
    );
    assert_refused(&maker_link(json!([{ "type": 1000 }])), is_variant, "script");

    let is_unsupported = |kind: &_| matches!(kind, ReadErrorKind::Unsupported { .. });
    let is_unexpected = |kind: &_| matches!(kind, ReadErrorKind::Unexpected { .. });
    assert_refused("https://sudokupad.app/abc123", is_unexpected, "short link");
    assert_refused("https://www.f-puzzles.com/?id=y2xyz", is_unexpected, "short link");
    assert_refused(
        "https://sudokupad.app/sclN4IgxgFiBcoCYQM4AcA2BDAngSQHYDMB7GEA",
        is_unsupported,
        "drawings",
    );

    let data = packed(&f_puzzle(json!({})));
    let is_syntax = |kind: &_| matches!(kind, ReadErrorKind::Syntax { .. });
    assert_refused(&data[..data.len() / 2], is_syntax, "cut short");
}

#[test]
fn a_link_may_unpack_to_a_mebibyte_and_no_more() {
    let of_length = |length: usize| {
        let spare = length - f_puzzle(json!({ "title": "" })).to_string().len();
        packed(&f_puzzle(json!({ "title": "a".repeat(spare) })))
    };
    assert_eq!(read(&of_length(1 << 20)), board(4, "1", ""));
    let is_over = |kind: &_| matches!(kind, ReadErrorKind::OverLimit { .. });
    assert_refused(&of_length((1 << 20) + 1), is_over, "unpacked link");
}
