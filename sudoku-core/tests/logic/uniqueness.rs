//! Loops and BUGs, which need a puzzle with one solution.

use sudoku_core::{Advice, Board, Cell, Ending, Logic, Position, Solver, Technique, Uniqueness};

use crate::agreement::rated;
use crate::referee;

/// Takes each step of `technique` that clears one cell of its pattern, and gives another cell a
/// candidate back. Returns how many such near misses there were.
fn near_misses(technique: Technique) -> usize {
    let logic = Logic::new().techniques([technique]);
    let mut count = 0;
    for (puzzle, _) in rated().filter(|(_, ratings)| technique.ratings().contains(&ratings[0])) {
        let steps = Logic::new().path(&puzzle).unwrap().steps;
        for (step, state) in steps.iter().zip(referee::replay(&puzzle, &steps)) {
            let [a, b] = step.eliminations[..] else { continue };
            if step.technique != technique || a.cell != b.cell || !step.cells.contains(&a.cell) {
                continue;
            }
            assert_eq!(logic.next_step(&state).unwrap().as_ref(), Some(step));
            let by_rules = state.board().candidates();
            let matters = |cell: &Cell| {
                *cell != a.cell && (technique == Technique::Bug || step.cells.contains(cell))
            };
            for cell in state
                .shape()
                .cells()
                .filter(matters)
                .filter(|&it| by_rules.get(it) != state.get(it))
            {
                let mut spoilt = Position::from(state.clone());
                spoilt.set_marks(cell, None).unwrap();
                assert!(
                    logic
                        .all_steps(&spoilt)
                        .unwrap()
                        .iter()
                        .all(|it| it.cells != step.cells || it.eliminations != step.eliminations)
                );
                count += 1;
            }
        }
    }
    count
}

#[test]
fn a_loop_with_a_second_way_out_does_not_clear_the_first() {
    assert!(near_misses(Technique::UniqueLoop) > 0);
}

#[test]
fn a_grave_with_a_second_way_out_does_not_force_the_first() {
    assert!(near_misses(Technique::Bug) > 0);
}

#[test]
fn uniqueness_is_not_assumed_where_there_are_several_solutions() {
    let mut tried = 0;
    for (puzzle, _) in rated().filter(|(_, ratings)| ratings[0].tenths() == 45) {
        for (cell, _) in puzzle.filled() {
            let mut loose: Board = puzzle.clone();
            loose.clear(cell).unwrap();
            let solutions: Vec<_> =
                Solver::new().solutions(&loose).unwrap().take(13).map(Result::unwrap).collect();
            if !(2..13).contains(&solutions.len()) {
                continue;
            }
            let path = Logic::new().path(&loose).unwrap();
            assert_eq!((path.ending, path.uniqueness), (Ending::Stuck, Uniqueness::Multiple));
            let end = referee::replay(&loose, &path.steps).pop().unwrap();
            let survives = |solution: &Board| {
                solution.filled().all(|(cell, digit)| end.get(cell).contains(digit))
            };
            assert!(
                solutions.iter().all(survives)
                    && !path.steps.iter().any(|it| it.technique.assumes_uniqueness())
            );

            let hint = Logic::new().hint(&referee::game(&loose, &end)).unwrap();
            assert!(matches!(hint.advice, Advice::Reveal { ending: Ending::Stuck, .. }));
            tried += 1;
        }
    }
    assert!(tried > 5);
}
