//! The players' patterns on variants, and the links that rules give them.

use std::collections::BTreeSet;

use sudoku_core::{
    Board, Detail, Difficulty, Ending, Generator, Logic, Method, Rules, Shape, Step, Technique,
    Variant,
};

use crate::logic::{assert_sound, solvable_variant};
use crate::random::{BOARD_KINDS, Dice, KINDS, is_of_the_board};

fn players() -> Logic {
    Logic::new().method(Method::Players)
}

fn experts() -> impl Iterator<Item = Board> {
    let made = |seed| Generator::new(seed).difficulty(Difficulty::Expert).generate().unwrap();
    (0..8).map(move |seed| made(seed).puzzle)
}

fn with(puzzle: &Board, rules: &str) -> Board {
    puzzle.with_rules(rules.parse::<Rules>().unwrap()).unwrap()
}

fn is_named_chain(step: &&Step) -> bool {
    step.difficulty >= Difficulty::Expert && step.technique != Technique::RuleChain
}

fn is_rule_chain(step: &&Step) -> bool {
    step.technique == Technique::RuleChain
}

#[test]
fn a_rule_that_forbids_nothing_changes_no_step() {
    let words = |puzzle: &Board, logic: &Logic| {
        let steps = logic.path(puzzle).unwrap().steps;
        Vec::from_iter(steps.iter().map(|step| step.explain(Detail::Full).to_string()))
    };
    for (puzzle, logic) in experts().flat_map(|it| [(it.clone(), players()), (it, Logic::new())]) {
        assert_eq!(words(&with(&puzzle, "one-of:123456789:r1c1"), &logic), words(&puzzle, &logic));
    }
}

#[test]
fn a_rule_that_only_repeats_a_given_leaves_the_named_patterns() {
    for puzzle in experts() {
        let mut cells = puzzle.shape().cells();
        let (cell, digit) = cells.find_map(|cell| Some((cell, puzzle.get(cell)?))).unwrap();
        let path = players().path(&with(&puzzle, &format!("one-of:{digit}:{cell}"))).unwrap();
        assert_eq!(path.ending, Ending::Solved);
        assert_eq!(path.steps.iter().filter(is_rule_chain).count(), 0, "{puzzle}");
    }
}

#[test]
fn expert_variants_are_solved_mostly_by_named_patterns() {
    for variant in [Variant::Diagonal, Variant::Jigsaw, Variant::AntiKnight] {
        let mut steps = Vec::new();
        for seed in 0..4 {
            let generator = Generator::new(seed).rules([variant]).difficulty(Difficulty::Expert);
            let made = generator.generate().unwrap();
            for logic in [Logic::new(), players()] {
                let path = logic.path(&made.puzzle).unwrap();
                assert_eq!((path.ending, &path.board), (Ending::Solved, &made.solution));
                let solutions = [made.solution.values().to_vec()];
                path.steps.iter().for_each(|step| assert_sound(step, 9, &solutions));
                steps.extend(path.steps);
            }
        }
        let named = steps.iter().filter(is_named_chain).count();
        assert!(named > 4 * steps.iter().filter(is_rule_chain).count(), "{variant}");
    }
}

#[test]
fn no_pattern_with_the_links_of_any_rule_loses_a_solution() {
    let (mut used, mut linking) = (BTreeSet::new(), BTreeSet::new());
    for (side, blanks) in [(4, 14), (5, 18), (6, 25)] {
        let mut dice = Dice::new(10 + side as u8, Shape::with_any_side(side).unwrap());
        for kind in 0..KINDS {
            let mut kinds = vec![kind; if is_of_the_board(kind) { 1 } else { 3 }];
            kinds.push(dice.between(BOARD_KINDS, KINDS - 1));
            let Some((puzzle, solutions)) = solvable_variant(&mut dice, &kinds, blanks) else {
                continue;
            };
            // Each technique is asked alone, as easier steps would hide most of its own.
            for technique in Method::Players.techniques().filter(|&it| it != Technique::RuleChain) {
                for step in players().techniques([technique]).all_steps(&puzzle).unwrap() {
                    assert_sound(&step, side, &solutions);
                    used.insert(step.technique);
                    linking.extend(step.groups.iter().flat_map(|it| &it.rule).map(|it| it.name()));
                }
            }
        }
    }
    assert!(used.len() >= 25 && linking.len() >= 20, "{used:?} {linking:?}");
}
