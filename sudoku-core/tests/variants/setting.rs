//! Spare rules, clashes and disguises, against a trial of every 4x4 grid.

use std::collections::HashSet;
use std::sync::LazyLock;

use sudoku_core::{
    Board, CanonicalKey, Cell, Checks, Difficulty, Editor, Generator, Position, Puzzle, ReadReport,
    Rule, Rules, Shape, Solver, Symmetry, ValidateReport, Variant,
};

use crate::meaning::{Square, latin_squares};
use crate::random::{Dice, KINDS, is_of_the_board};

static EMPTY: LazyLock<Board> = LazyLock::new(|| crate::board(4, "", ""));
static SQUARES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| latin_squares(&EMPTY));

/// The grids that keep `rules`, and have the digits of `givens` in `cells`.
fn count(rules: &[Rule], givens: &Board, cells: &[Cell]) -> usize {
    let has = |values: &[u8], cell: Cell| {
        givens.get(cell).is_none_or(|it| it.get() == values[4 * cell.row() + cell.column()])
    };
    let keeps = |values: &&Vec<u8>| {
        cells.iter().all(|&it| has(values, it))
            && Square { shape: givens.shape(), values }.keeps_all(rules)
    };
    SQUARES.iter().filter(keeps).count()
}

fn solutions(rules: &[Rule], givens: &Board) -> usize {
    count(rules, givens, &Vec::from_iter(givens.shape().cells()))
}

fn without<T: Clone>(items: &[T], at: usize) -> Vec<T> {
    [&items[..at], &items[at + 1..]].concat()
}

/// Some givens of a grid, under `count` rules of the `kinds` that break none of them. If
/// `is_solvable`, the whole grid keeps the rules.
fn draft(seed: u8, count: usize, is_solvable: bool, kinds: impl Fn(usize) -> bool) -> Board {
    let mut dice = Dice::new(seed, EMPTY.shape());
    let grid = Generator::new(seed.into()).shape(EMPTY.shape()).generate().unwrap().solution;
    let blanks = dice.between(12, 16);
    let (givens, mut rules) = (dice.blanked(&grid, blanks), Vec::new());
    while rules.len() < count {
        let kind = dice.between(0, KINDS - 1);
        let more = [rules.clone(), vec![dice.rule(kind)]].concat();
        let board = if is_solvable { &grid } else { &givens }.with_rules(more.clone());
        if kinds(kind)
            && board.is_ok_and(|it| it.conflicts().is_empty() && it.violations().is_empty())
        {
            rules = more;
        }
    }
    givens.with_rules(rules).unwrap()
}

/// Marks in cells are told apart cell by cell, which has a test of its own.
fn is_one_clue(kind: usize) -> bool {
    !is_of_the_board(kind) && !(28..35).contains(&kind)
}

#[test]
fn spare_rules_are_those_that_can_go_and_a_minimised_puzzle_has_none() {
    let drafts = (0..150).map(|seed| draft(seed, 9, true, is_one_clue));
    let unique = Vec::from_iter(drafts.filter(|it| solutions(it.rules().as_slice(), it) == 1));
    assert!(unique.len() > 50);
    for puzzle in unique {
        let spare = |rules: &[Rule]| {
            let can_go =
                (0..rules.len()).filter(|&at| solutions(&without(rules, at), &puzzle) == 1);
            Vec::from_iter(can_go.map(|at| rules[at].clone()))
        };
        assert_eq!(Solver::new().spare_rules(&puzzle).unwrap(), spare(puzzle.rules().as_slice()));
        let lean = Editor::new().minimize_rules(&puzzle).unwrap();
        let rules = lean.rules().as_slice();
        assert!(rules.iter().all(|it| puzzle.rules().as_slice().contains(it)));
        assert_eq!((solutions(rules, &lean), spare(rules)), (1, vec![]), "{puzzle}");
        assert_eq!(lean.values(), puzzle.values());
    }
}

#[test]
fn each_marked_cell_is_a_clue_and_a_dot_under_a_negative_rule_is_none() {
    let spare = |rules| {
        let spare = Solver::new().spare_rules(&crate::board(4, "1234341221434...", rules)).unwrap();
        Vec::from_iter(spare.iter().map(Rule::to_string))
    };
    assert_eq!(spare("odd:r4c2r4c4"), ["odd:r4c2", "odd:r4c4"]);
    assert_eq!(spare("difference:1:r1c1r1c2"), ["difference:1:r1c1r1c2"]);
    let kropki = Generator::new(1).rules([Variant::Kropki]).difficulty(Difficulty::Easy);
    let kropki = kropki.generate().unwrap().puzzle;
    assert_eq!(Editor::new().minimize_rules(&kropki).unwrap(), kropki);
}

#[test]
fn a_clash_has_no_solution_and_needs_each_member() {
    let mut clashes = 0;
    for seed in 0..250 {
        // Boxes come back in place of a jigsaw, and a negative rule keeps its dots.
        let puzzle =
            draft(seed, usize::from(seed % 5), false, |kind| !matches!(kind, 0 | 1 | 8..11));
        let clash = Solver::new().clash(&puzzle).unwrap();
        assert_eq!(clash.is_some(), solutions(puzzle.rules().as_slice(), &puzzle) == 0);
        let Some(clash) = clash else { continue };
        let (rules, cells) = (&clash.rules, &clash.cells);
        assert_eq!((count(rules, &puzzle, cells), clash.is_least), (0, true), "{puzzle}");
        assert!((0..rules.len()).all(|at| count(&without(rules, at), &puzzle, cells) > 0));
        assert!((0..cells.len()).all(|at| count(rules, &puzzle, &without(cells, at)) > 0));
        clashes += 1;
    }
    assert!(clashes > 50, "{clashes}");
}

#[test]
fn a_clash_says_its_plain_cause() {
    let killer = Generator::new(1).rules([Variant::Killer]).generate().unwrap().puzzle;
    let mut cages = killer.rules().as_slice().to_vec();
    if let Rule::Cage { total: Some(total), .. } = &mut cages[12] {
        *total += 1;
    }
    for (draft, words) in [
        (killer.with_rules(cages).unwrap(), "the cages add up to 406, not 405; "),
        (
            crate::board(4, "", "cage:3:r1c1r1c2,cage:6:r1c3r1c4,cage:5:r4c1r4c2"),
            "the cages in row 1 add up to 9, not 10; these cannot all hold: the cages at r1c1 and r1c3",
        ),
        (
            crate::board(4, "..2.", "one-of:234:r1c1,one-of:234:r1c2,one-of:234:r1c4"),
            "1 has no place left in row 1",
        ),
    ] {
        let reasons = ValidateReport::new(&Solver::new(), &draft, Checks::default()).reasons();
        assert!(reasons[0].starts_with(words), "{reasons:?}");
    }
}

#[test]
fn minimising_keeps_a_symmetry_that_the_rules_have() {
    let killer = |symmetry| {
        let generator = Generator::new(1).shape(Shape::with_side(6).unwrap()).symmetry(symmetry);
        generator.rules([Variant::Killer]).generate().unwrap().puzzle
    };
    let editor = Editor::new().symmetry(Symmetry::Rotational);
    let (full, uneven) = (killer(Symmetry::Rotational), killer(Symmetry::None));
    let lean = editor.minimize_rules(&full).unwrap();
    assert!(lean.rules().iter().len() < full.rules().iter().len());
    assert!(crate::making::lies_symmetrically(&lean, |row, column| (5 - row, 5 - column)));
    assert!(editor.minimize_rules(&uneven).is_err());
}

#[test]
fn a_disguise_has_the_same_solutions_and_the_same_key() {
    let (mut keys, mut changed) = (HashSet::new(), 0);
    for seed in 0..250 {
        let puzzle = draft(seed, usize::from(seed % 4), true, |_| true);
        let mut report = ReadReport::new(&puzzle);
        report.solution = Solver::new().solve(&puzzle).ok();
        let key = CanonicalKey::new(&Position::from_filled(puzzle.clone()));
        for index in 0..3 {
            let disguised = report.shuffled(1, index).unwrap();
            let other = disguised.subject.clues();
            let [before, after] = [&puzzle, other].map(|it| solutions(it.rules().as_slice(), it));
            assert_eq!(before, after, "{puzzle} as {other}");
            assert!(disguised.solution.unwrap().solves(other), "{puzzle} as {other}");
            assert_eq!(CanonicalKey::new(&disguised.subject.position), key, "{puzzle} as {other}");
            changed += usize::from(*other != puzzle);
        }
        keys.insert(key);
    }
    assert!(changed > 500 && keys.len() > 190, "{changed} {}", keys.len());
}

#[test]
fn boxes_and_outlines_limit_the_turns() {
    for shape in [Shape::with_side(6).unwrap(), Shape::WINDMILL, Shape::TWIN] {
        let made = Generator::new(1).shape(shape).difficulty(Difficulty::Easy).generate().unwrap();
        let solution = made.solution.with_rules(Rules::NONE).unwrap();
        for index in 0..20 {
            let disguised = ReadReport::new(&solution).shuffled(1, index).unwrap();
            assert!(disguised.subject.clues().is_solved());
        }
    }
}
