//! The text of rules, their normal form, and what is refused.

use sudoku_core::{Board, Cell, Rule, RuleError, Rules, Shape};

fn parse(text: &str) -> Result<Rules, RuleError> {
    text.parse()
}

/// Every kind of rule, as it is written. Stored puzzles depend on this text.
const EVERY_RULE: &str = "jigsaw:11221122334433.4,diagonal,windoku,disjoint-groups,anti-knight,\
    anti-king,non-consecutive,no-difference:2:unless-dotted,no-ratio:2,no-xv:5:unless-marked,\
    extra-region:r1c1r2c2,cage:r1c1r1c2,cage:7:r1c1r1c2,sum:9:r1c1r1c1r2c1,\
    arrow:r1c1r1c2:r2c2r3c3,thermo:r2c1r1c1,slow-thermo:r1c1r1c2,whisper:2:r1c1r1c2,\
    renban:r1c1r1c2,nabner:r1c1r1c2,palindrome:r1c1r2c3,zipper:r1c1r1c2,between:r1c1r1c2r1c3,\
    lockout:2:r1c1r1c2,double-arrow:r1c1r1c2r1c3,region-sum:r1c2r1c3,region-total:r1c2r1c3,\
    entropic:r1c1r1c2,modular:2:r1c1r1c2,groups:14:23:r1c1r1c2,difference:1:r1c1r1c2,\
    ratio:2:r1c1r2c1,xv:5:r1c1r1c2,greater-than:r1c2:r1c1,clone:r1c1r1c2:r3c3r3c4,\
    quadruple:11A:r1c1,odd:r1c1,even:r1c2,minimum:r1c1r1c2,maximum:r4c4,row-index:r1c1,\
    column-index:r1c1,box-index:r1c1,one-of:13P:r25c25,little-killer:7:r1c2:down-left,\
    sandwich:0:left:1,x-sum:5:top:2,skyscraper:2:right:3,numbered-room:1:bottom:4";

#[test]
fn every_rule_has_its_text() {
    let rules = parse(EVERY_RULE).unwrap();
    assert_eq!(rules.to_string(), EVERY_RULE);
    assert_eq!(parse(&EVERY_RULE.to_uppercase()), Ok(rules.clone()));
    assert_eq!(parse(&Vec::from_iter(EVERY_RULE.rsplit(',')).join(",")), Ok(rules));
    assert_eq!(parse(""), Ok(Rules::NONE));
}

#[test]
fn the_same_rules_have_one_form() {
    for (written, normal) in [
        ("rising-diagonal,falling-diagonal,diagonal", "diagonal"),
        ("no-difference:1", "non-consecutive"),
        ("cage:3:r1c2r1c1,cage:3:r1c1r1c2", "cage:3:r1c1r1c2"),
        ("cage:4:r1c2r1c1r1c1", "cage:4:r1c1r1c1r1c2"),
        ("no-boxes,jigsaw:44114411.2332233", "jigsaw:11221122.3443344"),
        ("odd:r2c2,odd:r1c1r2c2", "odd:r1c1r2c2"),
        ("renban:r3c1r2c1r1c1", "renban:r1c1r2c1r3c1"),
        ("thermo:r3c1r2c1r1c1", "thermo:r3c1r2c1r1c1"),
        ("clone:r4c2r4c1:r1c1r1c2", "clone:r1c1r1c2:r4c2r4c1"),
    ] {
        assert_eq!(parse(written).unwrap().to_string(), normal);
    }
}

#[test]
fn bad_text_is_refused_with_its_cause() {
    for (text, name) in
        [("shogun", "shogun"), ("windoku,", ""), ("windoku, anti-king", " anti-king")]
    {
        assert!(matches!(parse(text), Err(RuleError::Unknown { found, .. }) if found == name));
    }
    for (text, wanted) in [
        ("cage:15", "cells"),
        ("cage:+15:r1c1", "a number"),
        ("cage:70000:r1c1", "a number up to 65535"),
        ("thermo:r1c1r0c1", "cells"),
        ("thermo:r1c1r1c26", "cells"),
        ("thermo:r1c1 r1c2", "cells"),
        ("whisper:r1c1r1c2", "a number"),
        ("xv:10:r1c1", "two cells"),
        ("windoku:1", "a comma"),
        ("sandwich:3:north:1", "top"),
        ("no-xv:5:unless", "unless-marked"),
        ("quadruple:1.:r1c1", "digits"),
    ] {
        let error = parse(text).unwrap_err();
        let is_right =
            matches!(error, RuleError::Malformed { expected, .. } if expected.starts_with(wanted));
        assert!(is_right, "{text}: {error}");
    }
}

#[test]
fn rules_that_make_no_sense_on_the_board_are_refused() {
    for (text, wanted) in [
        ("cage:3:r1c4r1c5", "r1c5 is off the board"),
        ("cage:r1c1r1c2r1c3r1c4r2c1", "from 1 to 4, not 5"),
        ("difference:1:r1c1r2c2", "share a side"),
        ("jigsaw:1122", "4 cells, not 16"),
        ("jigsaw:1111122233334444", "the region at r1c1 has 5 cells"),
        ("jigsaw:1111222233334444,jigsaw:1122112233443344", "another jigsaw"),
        ("quadruple:1:r4c1", "on the edge"),
        ("one-of:15:r1c1", "too high"),
        ("little-killer:5:r2c2:down-right", "from an edge"),
        ("skyscraper:5:top:1", "from 1 to 4, not 5"),
        ("sandwich:2:top:1,sandwich:3:top:1", "another such clue"),
        ("entropic:r1c1r1c2", "thirds"),
        ("groups:12:23:r1c1", "two groups"),
        ("clone:r1c1:r2c3r2c4", "differ in length"),
        ("no-boxes,box-index:r1c1", "no boxes"),
    ] {
        let board = Board::empty(Shape::with_side(4).unwrap());
        let error = board.with_rules(parse(text).unwrap()).unwrap_err();
        let is_right = matches!(&error, RuleError::Unfit { reason, .. } if reason.contains(wanted));
        assert!(is_right, "{text}: {error}");
    }
}

#[test]
fn limits_hold_for_text_and_for_data() {
    let limit = |error| match error {
        RuleError::TooMany { limit, .. } => limit,
        other => panic!("{other}"),
    };
    assert_eq!(limit(parse(&"anti-king,".repeat(5000)).unwrap_err()), Rules::MAX_RULES);
    let long = format!("sum:1:{}", "r1c1".repeat(Rules::MAX_CELLS + 1));
    assert_eq!(limit(parse(&long).unwrap_err()), Rules::MAX_CELLS);

    let sums = |count| {
        Rules::from_iter((0..count).map(|total| Rule::Sum { total, cells: vec![Cell::new(0, 0)] }))
    };
    let board = Board::empty(Shape::CLASSIC);
    assert_eq!(board.with_rules(sums(4096)).unwrap().rules().iter().len(), 4096);
    assert_eq!(limit(board.with_rules(sums(4097)).unwrap_err()), Rules::MAX_RULES);
}
