//! What releases 0.1.0 and 0.2.0 stored through serde must open whole, and be stored the same way again.
#![cfg(feature = "serde")]

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sudoku_core::*;

#[track_caller]
fn assert_stored<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, stored: Value) {
    assert_eq!(serde_json::to_value(&value).unwrap(), stored);
    assert_eq!(serde_json::from_value::<T>(stored).unwrap(), value);
}

fn digits(values: &[u8]) -> DigitSet {
    values.iter().map(|&value| Digit::new(value).unwrap()).collect()
}

#[test]
fn parts() {
    assert_stored(Cell::new(24, 0), json!("r25c1"));
    assert_stored(Digit::new(16).unwrap(), json!(16));
    assert_stored(digits(&[1, 25]), json!([1, 25]));
    assert_stored(Shape::CLASSIC, json!("9x9"));
    assert_stored(Shape::with_box(3, 2).unwrap(), json!("6x6 (3x2 boxes)"));
    assert_stored(Rating::from_tenths(110), json!(11.0));
    assert_stored(Requirement::Technique(Technique::XWing), json!("x-wing"));
    assert_stored(Requirement::Pattern(Pattern::Skyscraper), json!("skyscraper"));
}

#[test]
fn boards() {
    for (rows, columns, symbol, tag) in
        [(3, 3, "9", ""), (3, 2, "6", " box=3x2"), (4, 4, "G", ""), (5, 5, "P", "")]
    {
        let (shape, side) = (Shape::with_box(rows, columns).unwrap(), rows * columns);
        let mut board = Board::empty(shape);

        board.set(Cell::new(0, 1), Digit::new(side as u8).unwrap()).unwrap();
        assert_stored(board, json!(format!(".{symbol}{}{tag}", ".".repeat(side * side - 2))));
    }
}

#[test]
fn games() {
    let (clues, board) = ("..4.3......2.1..", "2.4.3......2.1..");
    for (mut game, givens) in [
        (Position::from_givens(clues.parse().unwrap()), Some(clues)),
        (Position::from_filled(clues.parse().unwrap()), None),
    ] {
        game.enter(Cell::new(0, 0), Digit::new(2).unwrap()).unwrap();
        game.set_marks(Cell::new(0, 1), Some(digits(&[1, 2]))).unwrap();
        game.set_marks(Cell::new(3, 3), Some(digits(&[]))).unwrap();
        let marks = json!({ "r1c2": [1, 2], "r4c4": [] });
        assert_stored(game, json!({ "givens": givens, "board": board, "marks": marks }));
    }
}

#[test]
fn rules() {
    let (first, second) = (Cell::new(0, 0), Cell::new(0, 1));
    let cage = Rule::Cage { total: Some(3), cells: vec![first, second] };
    assert_stored(cage.clone(), json!("cage:3:r1c1r1c2"));
    assert_stored(Rules::NONE, json!(""));
    let rules = Rules::from([cage, Rule::FallingDiagonal, Rule::RisingDiagonal]);
    assert_stored(rules.clone(), json!("diagonal,cage:3:r1c1r1c2"));

    let prime = Shape::with_any_side(5).unwrap();
    assert_stored(prime, json!("5x5 (no boxes)"));
    for (shape, symbol, tags) in [
        (Shape::CLASSIC, "9", "rules="),
        (Shape::with_box(3, 2).unwrap(), "6", "box=3x2 rules="),
        (Shape::with_box(4, 4).unwrap(), "G", "rules="),
        (prime, "5", "rules=no-boxes,"),
    ] {
        let mut board = Board::empty(shape).with_rules(&rules).unwrap();
        board.set(Cell::new(0, 2), Digit::new(shape.side() as u8).unwrap()).unwrap();
        let blanks = ".".repeat(shape.side().pow(2) - 3);
        assert_stored(board, json!(format!("..{symbol}{blanks} {tags}diagonal,cage:3:r1c1r1c2")));
    }

    let empty = Board::empty(Shape::with_side(4).unwrap()).with_rules(&rules).unwrap();
    let mut game = Position::from_givens(empty);
    game.enter(first, Digit::new(2).unwrap()).unwrap();
    game.set_marks(second, Some(digits(&[1]))).unwrap();
    let stored = json!({
        "givens": "................ rules=diagonal,cage:3:r1c1r1c2",
        "board": "2............... rules=diagonal,cage:3:r1c1r1c2",
        "marks": { "r1c2": [1] },
    });
    assert_stored(game, stored);
}

/// The text of every kind of rule. The command's tests of the release check what each one means.
#[test]
fn every_rule() {
    let texts = "no-boxes jigsaw:1111223322334444 falling-diagonal rising-diagonal windoku
        disjoint-groups anti-knight anti-king non-consecutive no-difference:2 no-ratio:3
        no-xv:5 no-xv:3:unless-marked no-ratio:4:unless-dotted cage:5:r2c2r3c3
        cage:r1c1r2c3r3c2 sum:8:r1c1r1c1r2c3 extra-region:r1c2r2c4r3c1r4c3
        clone:r1c1r1c2:r3c2r3c3 quadruple:112:r2c2 one-of:13:r4c4 odd:r1c3r2c1 even:r1c4r3c3
        minimum:r2c2 maximum:r1c1r1c2 column-index:r2c1 row-index:r1c3 box-index:r3c2
        difference:1:r2c2r2c3 ratio:2:r3c1r4c1 xv:5:r4c2r4c3 greater-than:r1c2:r1c1
        thermo:r1c1r2c2r3c3 slow-thermo:r1c2r2c3r3c4 arrow:r1c1:r2c2r3c3
        double-arrow:r1c1r2c2r3c3r4c4 whisper:2:r1c1r1c2r2c3 renban:r2c1r2c2r3c3
        nabner:r2c2r3c3 palindrome:r1c2r2c2r2c3 zipper:r2c1r3c2r4c3 between:r1c4r2c3r3c2
        lockout:1:r1c1r2c2r3c3 region-sum:r2c1r2c2r2c3 region-total:r1c2r1c3r2c2
        modular:2:r3c3r4c2r4c1 groups:14:23:r1c1r1c2r1c3 sandwich:5:top:2 x-sum:6:left:3
        skyscraper:2:bottom:1 numbered-room:3:right:4 little-killer:7:r1c2:down-right
        entropic:r4c1r5c2r6c3 arrow:r5c2r5c3:r4c1r4c2r4c3";
    for text in texts.split_whitespace() {
        assert_stored(text.parse::<Rule>().unwrap(), json!(text));
    }
}

/// Each variant keeps its name, its place in `ALL` and its number. New ones go last.
macro_rules! assert_names {
    ($type:ident, $names:literal) => {
        for (index, name) in $names.split_whitespace().enumerate() {
            assert_stored($type::ALL[index], json!(name));
            assert_eq!($type::ALL[index] as usize, index);
        }
    };
}

#[test]
fn names() {
    for (&alphabet, name) in Alphabet::ALL.iter().zip(["standard", "hex", "letters", "numbers"]) {
        assert_stored(alphabet, json!(name));
    }
    assert_names!(Difficulty, "easy medium hard expert extreme");
    assert_names!(HouseKind, "row column box");
    assert_names!(InputFormat, "auto line grid pencil-marks sdk sdx sukaku csv json opensudoku");
    assert_names!(Level, "debug easy medium hard expert extreme any");
    assert_names!(MistakeKind, "wrong-entry missing-candidate");
    assert_names!(
        Pattern,
        "unique-rectangle skyscraper two-string-kite turbot-fish w-wing remote-pair x-chain
         xy-chain x-cycle xy-cycle nice-loop
         finned-x-wing finned-swordfish finned-jellyfish sashimi-x-wing sashimi-swordfish
         sashimi-jellyfish franken-x-wing franken-swordfish franken-jellyfish unique-rectangle-1
         unique-rectangle-2 unique-rectangle-3 unique-rectangle-4 unique-rectangle-5
         unique-rectangle-6 hidden-rectangle avoidable-rectangle empty-rectangle grouped-x-chain
         simple-colouring multi-colouring grouped-loop wxyz-wing als-xz als-xy-wing als-chain
         als-loop"
    );
    assert_names!(Method, "scale players");
    assert_names!(
        Status,
        "unique multiple solvable complete valid unsolvable conflict mistake unreadable gave-up"
    );
    assert_names!(Role, "base cover fin pivot wing set colour extra off on innie outie");
    assert_names!(
        Variant,
        "diagonal windoku disjoint-groups anti-knight anti-king non-consecutive killer jigsaw
         thermo arrow kropki xv sandwich odd-even greater-than"
    );
    assert_names!(Strategy, "auto naive tables bitmask mrv bands lanes learning dlx");
    assert_names!(
        Symmetry,
        "none rotational quarter horizontal vertical diagonal anti-diagonal full"
    );
    assert_names!(
        Technique,
        "last-value hidden-single-box hidden-single-line direct-pointing direct-claiming
         direct-hidden-pair naked-single direct-hidden-triplet pointing claiming naked-pair
         x-wing hidden-pair naked-triplet swordfish hidden-triplet xy-wing xyz-wing unique-loop
         naked-quad jellyfish hidden-quad bug aligned-pair-exclusion forcing-chain
         aligned-triplet-exclusion nishio multiple-chains dynamic-chains dynamic-plus
         nested-chains nested-multiple-chains nested-dynamic-chains
         rectangle single-digit-chain finned-fish bivalue-chain colouring aic grouped-aic
         almost-locked-sets sue-de-coq als-aic franken-fish death-blossom cage-combination
         rule-limit innies outies cage-digit cage-split leftovers rule-chain"
    );
}
