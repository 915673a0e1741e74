//! Steps on variants: sound against brute force, and each in its own terms.

use std::collections::BTreeSet;

use sudoku_core::{
    Advice, Alphabet, Board, Candidate, Cell, Detail, Difficulty, Digit, Ending, Generator, Logic,
    Position, Role, Shape, Step, Technique, Variant,
};

use crate::agreement::draw;
use crate::board;
use crate::meaning::{Square, latin_squares};
use crate::random::{BOARD_KINDS, Dice, KINDS, is_of_the_board};

/// Asserts that `step` holds in every one of `solutions`, and that it can be put into words.
pub fn assert_sound(step: &Step, side: usize, solutions: &[Vec<u8>]) {
    let words =
        [Detail::Location, Detail::Technique, Detail::Full].map(|it| step.explain(it).to_string());
    assert!(
        step.notation(Alphabet::Standard).contains(" => ") && step.rating.is_none(),
        "{words:?}"
    );
    assert!(!words.iter().any(|it| it.contains(" .") || it.contains(".  ")), "{words:?}");
    for values in solutions {
        let holds =
            |it: &Candidate| values[it.cell.row() * side + it.cell.column()] == it.digit.get();
        assert!(
            step.placements.iter().all(holds) && !step.eliminations.iter().any(holds),
            "{}",
            words[2]
        );
    }
}

/// A random puzzle with rules of these `kinds`, and all its solutions by brute force. `None` if it has
/// none, or no rule fitted.
pub fn solvable_variant(
    dice: &mut Dice,
    kinds: &[usize],
    blanks: usize,
) -> Option<(Board, Vec<Vec<u8>>)> {
    let (grid, rules) = draw(dice, kinds);
    let puzzle = dice.blanked(&grid, blanks).with_rules(rules.clone()).unwrap();
    let mut solutions = latin_squares(&puzzle);
    solutions.retain(|values| Square { shape: dice.shape, values }.keeps_all(&rules));
    (!solutions.is_empty() && puzzle.is_variant()).then_some((puzzle, solutions))
}

#[test]
fn no_step_through_any_rule_loses_a_solution() {
    let (mut used, mut rules_used) = (BTreeSet::new(), BTreeSet::new());
    for (side, blanks) in [(4, 15), (5, 18), (6, 25)] {
        let mut dice = Dice::new(side as u8, Shape::with_any_side(side).unwrap());
        for kind in (0..KINDS).cycle().take(2 * KINDS) {
            let mut kinds = vec![kind; if is_of_the_board(kind) { 1 } else { 3 }];
            kinds.extend((0..dice.between(0, 3)).map(|_| dice.between(BOARD_KINDS, KINDS - 1)));
            let Some((puzzle, solutions)) = solvable_variant(&mut dice, &kinds, blanks) else {
                continue;
            };
            let chains =
                Logic::new().techniques([Technique::RuleChain]).all_steps(&puzzle).unwrap();
            let (path, all) =
                (Logic::new().path(&puzzle).unwrap(), Logic::new().all_steps(&puzzle).unwrap());
            for step in path.steps.iter().chain(&all).chain(&chains) {
                assert_sound(step, side, &solutions);
                used.insert(step.technique);
                rules_used.extend(step.rule.iter().map(|rule| rule.name()));
            }
            assert!(path.ending != Ending::Solved || solutions.len() == 1, "{puzzle}");
        }
    }
    assert!(used.contains(&Technique::RuleChain) && rules_used.len() >= 35, "{rules_used:?}");
}

fn first(technique: Technique, puzzle: &Board) -> Step {
    Logic::new()
        .techniques([technique])
        .next_step(puzzle)
        .unwrap()
        .unwrap_or_else(|| panic!("no {technique}"))
}

fn words(step: &Step) -> String {
    step.explain(Detail::Full).to_string()
}

#[test]
fn a_cage_lists_its_combinations_and_the_digit_that_it_needs() {
    let puzzle = board(9, "", "cage:8:r1c1r1c2r1c3");
    let step = first(Technique::CageCombination, &puzzle);
    assert!(
        words(&step).contains("adds up to 8. Only 1+2+5 or 1+3+4 can fit."),
        "{}",
        words(&step)
    );
    assert_eq!((step.total, step.combinations.len(), step.eliminations.len()), (Some(8), 2, 3 * 4));
    assert_eq!(
        (step.rule.as_ref(), step.difficulty),
        (puzzle.rules().iter().next(), Difficulty::Easy)
    );

    let step = first(Technique::CageDigit, &puzzle);
    assert_eq!(step.eliminations.len(), 6 + 6);
    assert!(step.eliminations.iter().all(|it| it.digit.get() == 1));
}

#[test]
fn the_rule_of_45_finds_innies_outies_and_splits() {
    let row = "cage:10:r1c1r1c2r1c3r1c4";
    let innie = first(Technique::Innies, &board(9, "", &format!("{row},cage:29:r1c5r1c6r1c7r1c8")));
    assert_eq!(
        innie.placements,
        [Candidate { cell: Cell::new(0, 8), digit: Digit::new(6).unwrap() }]
    );
    assert_eq!((innie.groups[0].role, innie.difficulty), (Role::Innie, Difficulty::Easy));

    let outie =
        first(Technique::Outies, &board(9, "", &format!("{row},cage:37:r1c5r1c6r1c7r1c8r1c9r2c9")));
    assert!(
        words(&outie).contains(
            "the cages at r1c1 and r1c5 make 10+37 = 47. The extra 2 sticks out, in r2c9"
        ),
        "{}",
        words(&outie)
    );

    let split = first(
        Technique::CageSplit,
        &board(9, "", &format!("{row},cage:38:r1c5r1c6r1c7r1c8r1c9r2c8r2c9")),
    );
    assert_eq!((split.total, &split.cells[..]), (Some(3), &[Cell::new(1, 7), Cell::new(1, 8)][..]));
}

#[test]
fn leftovers_carry_a_digit_across_the_board() {
    let step = first(Technique::Leftovers, &board(4, "...3", "jigsaw:1112122233343444"));
    assert_eq!(
        step.placements,
        [Candidate { cell: Cell::new(1, 0), digit: Digit::new(3).unwrap() }]
    );
}

#[test]
fn a_rule_speaks_in_its_own_terms() {
    for (rules, expected) in [
        ("thermo:r3c2r3c3r3c4", "r3c2 is at least 1, so r3c3, r3c4 are at least 2, 3 in turn"),
        ("arrow:r1c1:r1c2r1c3r1c4", "r1c2+r1c3+r1c4 can only be 6 to 24; r1c1 is a single digit"),
        (
            "arrow:r1c1:r1c2r1c3r1c4",
            "The rest is at least 3, so r1c2, r1c3 and r1c4 are each at most 6",
        ),
        ("sandwich:35:left:1", "add up to 35, which takes 7 cells"),
        ("xv:5:r1c1r1c2", "V: digits joined by a V add up to 5"),
        ("whisper:5:r1c1r1c2", "No digit at all goes with 5"),
        ("skyscraper:8:left:1", "9 in r1c7 would have it see"),
        ("between:r1c1r1c2r1c3", "The lower end is at least 1, and the higher at most 9"),
    ] {
        let said = words(&first(Technique::RuleLimit, &board(9, "", rules)));
        assert!(said.contains(expected), "{said}");
    }
}

#[test]
fn a_whisper_teaches_high_and_low() {
    let step = first(Technique::RuleLimit, &board(9, "8", "whisper:5:r1c1r1c2r1c3r1c4"));
    assert!(
        words(&step).contains("r1c1 is high, so r1c2 and r1c4 are low and r1c3 is high"),
        "{}",
        words(&step)
    );
    assert!(!step.is_routine());

    let step = first(Technique::HighAndLow, &board(9, "", "whisper:5:r1c1r1c2r1c3"));
    assert_eq!(
        Vec::from_iter(step.eliminations.iter().map(|it| (it.cell, it.digit.get()))),
        [4, 6].map(|it| (Cell::new(0, 1), it))
    );

    // With two high digits given in the row, the line's three odd cells cannot be high too.
    let crowded = board(9, ".......89", "whisper:5:r1c1r2c2r1c3r2c4r1c5");
    let steps = Logic::new().techniques([Technique::HighAndLow]).all_steps(&crowded).unwrap();
    let said = "If r1c1, r1c3 and r1c5 were all high, row 1 would have 5 high digits, and there are only 4";
    assert!(
        steps.iter().any(|step| words(step).contains(said)),
        "{:?}",
        Vec::from_iter(steps.iter().map(words))
    );
}

#[test]
fn classic_techniques_see_along_extra_houses_and_peers() {
    let step = first(Technique::LastValue, &board(4, "1....4....3", "falling-diagonal"));
    assert!(words(&step).contains("diagonal 1 has one empty cell left"), "{}", words(&step));

    // Box 1 has only r2c2 and r2c3 left, and a king in r3c2 or r3c3 touches both.
    let step = first(Technique::Pointing, &board(6, "123...4", "anti-king"));
    assert!(step.eliminations.iter().any(|it| it.cell == Cell::new(2, 1)), "{}", words(&step));
}

#[test]
fn hints_lead_through_a_game_and_name_a_broken_rule() {
    for variant in [Variant::Killer, Variant::Jigsaw, Variant::Arrow] {
        let made =
            Generator::new(1).rules([variant]).difficulty(Difficulty::Hard).generate().unwrap();
        let mut game = Position::from_givens(made.puzzle.clone());
        while let Advice::Steps(steps) = Logic::new().hint(&game).unwrap().advice {
            let before = game.board().clue_count();
            steps.iter().for_each(|step| step.play(&mut game).unwrap());
            assert!(game.board().clue_count() > before);
        }
        assert_eq!(game.board(), &made.solution);
    }
    let mut game = Position::from_givens(board(4, "1", "cage:5:r1c1r1c2"));
    game.enter(Cell::new(0, 1), Digit::new(2).unwrap()).unwrap();
    assert!(
        matches!(Logic::new().hint(&game).unwrap().advice, Advice::Violations(all) if all.len() == 1)
    );
}
