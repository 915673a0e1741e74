//! ISS's tables, automata, blocks and rarer rules.

use sudoku_core::Solver;

use crate::{assert_refused, is_unexpected, is_unfit, is_variant, read};

/// Each count is what ISS itself finds on a 4x4 board.
#[test]
fn each_item_has_the_solutions_that_iss_finds() {
    for (items, count) in [
        (".Or.~R1C1_1.~R1C2_2.End", 120),
        (".Or.~R1C1_1~R2C3_2.~R4C4_3.End", 81),
        (".Or.And.~R1C1_1.X~R2C1~R2C2.End.And.Thermo~R1C1~R1C2~R1C3.V~R3C1~R3C2.End.End", 14),
        (".Or.Pair~CB~_~R1C1~R1C2~~R3C3~R3C4.~R2C2_4.End", 77),
        (".Or.Skyscraper~R1~2~2.XSum~C1~~5.End", 96),
        (".Or.And.Skyscraper~R1~2~.Skyscraper~R1~4~.End.~R4C4_1.End", 81),
        (".Replicate~BE.GreaterThan~R1C1~R1C2.End", 40),
        (".Replicate~D~R2C2.~R2C2_1_2.End", 48),
        (".Replicate~R.Or.~R1C1_1.V~R1C1~R1C2.End.End", 96),
        (".Pair~O-A~_~R1C1~R2C2~R3C3", 54),
        (".Binary~O_A~~R1C1~R2C2~R3C3", 54),
        (".Regex~WzEyXSsoM3w0MSk_Lg~R1C1~R2C3~R3C2~R4C4", 87),
        (".SumLine~5~R1C1~R2C2~R3C3~R4C3", 32),
        (".SumLine~5~R1C1~R1C2~R2C3~R3C2~R2C1~LOOP", 36),
        (".Lunchbox~2~R1C1~R2C3~R3C2", 12),
        (".Lunchbox~0~R1C1~R2C3~R3C2", 48),
        (".RellikCage~4~R1C1~R2C3", 48),
        (".EqualityCage~R1C1~R2C3", 48),
        (".CountDistinct~R2C2~R1C1~R2C3~R3C4", 72),
        (".CountingCircles~R1C1~R2C3~R3C2", 30),
        (".ValueIndexing~R1C1~R1C2~R2C3~R3C4", 54),
        (".HiddenSkyscraper~R1~2~1", 24),
        (".AntiTaxicab", 0),
        (".EqualSum~R1C1~R1C2~-~R3C3~-~R4C1~R3C2", 4),
        (".SameValues~2~R1C1~R2C3~R3C2~R4C4", 120),
        (".SameValues~3~R1C1~R2C3~R3C2", 72),
        (".ContainAtLeast~1_1~R1C1~R2C3~R3C2", 54),
        (".ContainExact~1_2~R1C1~R2C3~R3C2", 36),
        (".LookAndSay~2103~R1C1~R2C3~R3C2", 24),
        (".Sum~-1_=_2_-1_-1~R1C1~R2C3~R3C2", 42),
    ] {
        let puzzle = read(&format!(".Shape~4x4{items}"));
        assert_eq!(Solver::new().search(&puzzle, 1000).count(), count, "{items}");
        let again = read(&puzzle.to_iss_text().unwrap());
        assert_eq!(Solver::new().search(&again, 1000).count(), count, "{items}");
    }
}

#[test]
fn a_name_is_kept() {
    let puzzle = read(".Shape~4x4.Pair~CB~_Up%20one~R1C1~R1C2~~R2C1~R2C2");
    assert_eq!(puzzle.rules().to_string(), "own:Up_one:(table:12/23:r1c1r1c2:r2c1r2c2:neighbours)");
    assert_eq!(read(&puzzle.to_iss_text().unwrap()), puzzle);
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    for name in
        ["ChaosConstruction", "Var~A", "FullRank~R1~1~", "ConnectedValues~1", "Doppelganger"]
    {
        assert_refused(&format!(".Shape~4x4.{name}"), is_variant, name);
    }
    assert_refused(".Shape~4x4.Or.~R1C1_1", is_unexpected, "an End");
    assert_refused(".Shape~4x4.~R1C1_1.End", is_unexpected, "before it");
    assert_refused(".Shape~4x4.Or.NoBoxes.End", is_unexpected, "outside any block");
    assert_refused(".Shape~4x4.Replicate~I.X~R1C1~R1C2.End", is_unexpected, "off the board");
    assert_refused(".Shape~4x4.NFA~Vg~_~R1C1", is_unexpected, "an automaton");
    assert_refused(".Shape~4x4.Or.AntiKing.~R1C1_1.End", is_unfit, "whole board");
    assert_refused(&format!(".Shape~4x4{}", ".Or".repeat(10_000)), is_unfit, "levels");
}
