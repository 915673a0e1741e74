//! Every rule, alone and mixed: the searches and the checks against brute force.

use std::slice::from_ref;

use sudoku_core::{Board, Budget, Rule, Rules, Shape, SolveError, Solver, Strategy};

use crate::meaning::{Square, latin_squares};
use crate::random::{BOARD_KINDS, Dice, GENERAL_KINDS, KINDS, is_of_the_board};

/// A full grid, and rules of these kinds which it keeps if they were not too hard to draw.
pub fn draw(dice: &mut Dice, kinds: &[usize]) -> (Board, Vec<Rule>) {
    let empty = Board::empty(dice.shape);
    let mut rules = empty.rules().as_slice().to_vec();
    let fits =
        |rules: &[Rule], rule: &Rule| empty.with_rules([rules, from_ref(rule)].concat()).is_ok();

    let mut start = empty.clone();
    for (cell, digit) in dice.shape.cells().zip(dice.shuffled(dice.shape.digits())).take(2) {
        start.set(cell, digit).unwrap();
    }
    for &kind in kinds.iter().filter(|&&kind| is_of_the_board(kind)) {
        let rule = dice.rule(kind);
        rules.extend(fits(&rules, &rule).then_some(rule));
    }
    let solver = Solver::new().budget(Budget::times(0.001));
    let solve =
        |board: &Board| solver.solutions(board).ok()?.take(dice.shape.side()).flatten().last();
    let grid = solve(&start.with_rules(rules.clone()).unwrap()).or_else(|| solve(&start)).unwrap();

    let square = Square { shape: dice.shape, values: grid.values() };
    for &kind in kinds.iter().filter(|&&kind| !is_of_the_board(kind)) {
        let tries = if dice.between(0, 15) == 0 { 5 } else { 400 };
        let mut chosen = None;
        for _ in 0..tries {
            let rule = dice.rule(kind);
            if empty.with_rules([rule.clone()]).is_ok() {
                let is_kept = square.keeps(&rule, &[&rules[..], from_ref(&rule)].concat());
                chosen = Some(rule);
                if is_kept {
                    break;
                }
            }
        }
        rules.extend(chosen.filter(|rule| fits(&rules, rule)));
    }
    (grid.with_rules(Rules::NONE).unwrap(), rules)
}

/// Holds the library to brute force, and gives the number of solutions.
fn compare(dice: &mut Dice, kinds: &[usize], blanks: usize) -> usize {
    let (shape, (grid, rules)) = (dice.shape, draw(dice, kinds));
    let puzzle = dice.blanked(&grid, blanks).with_rules(rules.clone()).unwrap();
    assert_eq!(puzzle.rules().to_string().parse().as_ref(), Ok(puzzle.rules()));

    let mut expected = Vec::new();
    for (at, values) in latin_squares(&puzzle).into_iter().enumerate() {
        let is_solution = Square { shape, values: &values }.keeps_all(&rules);
        if at % 64 == 0 {
            let full = Board::from_values(shape, &values).unwrap();
            assert_eq!(full.solves(&puzzle), is_solution, "{full} and {puzzle}");
        }
        expected.extend(is_solution.then_some(values));
    }
    for strategy in [Strategy::Auto, Strategy::Mrv] {
        let mut found: Vec<_> = match Solver::new().strategy(strategy).solutions(&puzzle) {
            Ok(all) => all.map(|solution| solution.unwrap().values().to_vec()).collect(),
            Err(SolveError::Conflict { .. } | SolveError::Violation { .. }) => Vec::new(),
            Err(error) => panic!("{error}"),
        };
        found.sort();
        assert!(found == expected, "{strategy}: {} of {} in {puzzle}", found.len(), expected.len());
    }
    expected.len()
}

/// Sides, and as many blanks as brute force can take.
const SMALL: [(usize, usize); 2] = [(4, 16), (6, 25)];

#[test]
fn each_rule_alone_gives_the_solutions_of_brute_force() {
    for kind in 0..KINDS {
        let mut solved = 0;
        for (side, blanks) in SMALL {
            let mut dice = Dice::new(kind as u8, Shape::with_side(side).unwrap());
            for copies in [1, 1, 1, 2, 3, 5] {
                let copies = if is_of_the_board(kind) { 1 } else { copies };
                solved += usize::from(compare(&mut dice, &vec![kind; copies], blanks) > 0);
            }
        }
        assert!(solved >= 2, "only {solved} puzzles of kind {kind} had a solution");
    }
}

#[test]
fn mixed_rules_give_the_solutions_of_brute_force() {
    let larger = [(5, 18, 30), (9, 38, 30), (16, 64, 4), (20, 64, 4)];
    for (side, blanks, rounds) in
        SMALL.map(|(side, blanks)| (side, blanks, 100)).into_iter().chain(larger)
    {
        let mut dice = Dice::new(side as u8, Shape::with_any_side(side).unwrap());
        let mut solved = 0;
        for _ in 0..rounds {
            let mut kinds = vec![dice.between(0, 2 * BOARD_KINDS), dice.between(0, KINDS - 1)];
            kinds.extend((0..dice.between(0, 6)).map(|_| dice.between(BOARD_KINDS, KINDS - 1)));
            solved += usize::from(compare(&mut dice, &kinds, blanks) > 0);
        }
        assert!(solved * 4 >= rounds, "only {solved} of {rounds} had a solution at side {side}");
    }
}

#[test]
fn tables_patterns_and_alternatives_together_give_the_solutions_of_brute_force() {
    for (side, blanks) in SMALL {
        let (mut dice, mut solved) = (Dice::new(30, Shape::with_side(side).unwrap()), 0);
        for _ in 0..150 {
            let kinds =
                (0..dice.between(1, 4)).map(|_| dice.between(GENERAL_KINDS.start, KINDS - 1));
            let kinds = Vec::from_iter(kinds);
            solved += usize::from(compare(&mut dice, &kinds, blanks) > 0);
        }
        assert!(solved >= 75, "only {solved} had a solution at side {side}");
    }
}

#[test]
fn dots_lift_negative_rules_as_each_says() {
    for (side, blanks) in SMALL {
        let mut dice = Dice::new(1, Shape::with_side(side).unwrap());
        for round in 0..30 {
            // Dots come to lie where the grid breaks the negative rule, which is drawn last.
            let (grid, mut rules) = draw(&mut dice, &[15, 16, 17].repeat(3 * side));
            rules.push(dice.rule(8 + round % 3));
            let puzzle = dice.blanked(&grid, blanks).with_rules(rules.clone()).unwrap();
            let keeps = |values: &&Vec<u8>| Square { shape: dice.shape, values }.keeps_all(&rules);
            let expected = latin_squares(&puzzle).iter().filter(keeps).count() as u64;
            assert_eq!(Solver::new().search(&puzzle, u64::MAX).count(), expected, "{puzzle}");
        }
    }
}
