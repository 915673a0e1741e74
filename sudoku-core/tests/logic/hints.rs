//! Hints from a player's position.

use sudoku_core::{
    Advice, Board, Budget, Candidates, Cell, Digit, DigitSet, Ending, GaveUp, Logic, MistakeKind,
    Position, SolveError, Solver, Step,
};

use crate::agreement::{first_rated, rated};
use crate::referee;

fn steps_from(position: &Position) -> Option<Vec<Step>> {
    match Logic::new().hint(position).unwrap().advice {
        Advice::Steps(steps) => Some(steps),
        Advice::Solved => None,
        other => panic!("{other:?}"),
    }
}

fn blamed(position: &Position) -> Vec<(MistakeKind, Cell, Digit)> {
    Logic::new().mistakes(position).unwrap().iter().map(|it| (it.kind, it.cell, it.digit)).collect()
}

/// Whether the step's technique, on its own, reaches the step's outcome from `state`.
fn can_be_taken(step: &Step, state: &Candidates) -> bool {
    let offered = Logic::new().techniques([step.technique]).all_steps(state).unwrap();
    let covers = |it: &Step| {
        it.placements == step.placements
            && step.eliminations.iter().all(|gone| it.eliminations.contains(gone))
    };
    offered.iter().any(covers)
}

#[test]
fn a_player_with_only_digits_gets_a_digit_and_just_the_steps_that_it_needs() {
    let mut left_out = 0;
    for (puzzle, _) in rated().step_by(5).filter(|(_, ratings)| ratings[0].tenths() < 90) {
        let mut position = Position::from_givens(puzzle.clone());
        while let Some(steps) = steps_from(&position) {
            let (last, lead_up) = steps.split_last().unwrap();
            assert!(lead_up.iter().all(|step| step.placements.is_empty()));
            if !lead_up.is_empty() {
                // The referee follows chains. A pattern has to be there for the player to find.
                let states = referee::replay(position.board(), &steps);
                assert!(
                    steps
                        .iter()
                        .zip(&states)
                        .all(|(step, state)| !step.chains.is_empty() || can_be_taken(step, state)),
                    "{puzzle}"
                );
                let path = Logic::new().path(position.board()).unwrap().steps;
                left_out += path.iter().position(|step| step == last).unwrap() - lead_up.len();
            }
            position.enter(last.placements[0].cell, last.placements[0].digit).unwrap();
        }
        assert!(position.board().solves(&puzzle));
    }
    assert!(left_out > 0);
}

#[test]
fn a_player_with_marks_gets_one_step_from_them() {
    let puzzle = first_rated("7.2");
    let path = Logic::new().path(&puzzle).unwrap().steps;
    for (step, state) in path.iter().zip(referee::replay(&puzzle, &path)) {
        assert_eq!(
            steps_from(&referee::game(&puzzle, &state)).unwrap(),
            std::slice::from_ref(step)
        );
    }
}

#[test]
fn a_removal_counts_only_in_a_cell_that_has_marks() {
    let puzzle = first_rated("4.2");
    let path = Logic::new().path(&puzzle).unwrap().steps;
    let at = path.iter().position(|step| step.placements.is_empty()).unwrap();
    let state = &referee::replay(&puzzle, &path)[at];
    let mut position = Position::from_filled(state.board().clone());
    assert!(!steps_from(&position).unwrap().last().unwrap().placements.is_empty());
    let cell = path[at].eliminations[0].cell;
    position.set_marks(cell, Some(state.get(cell))).unwrap();
    assert_eq!(steps_from(&position).unwrap(), path[at..=at]);
}

/// A puzzle, its solution, and two blank cells that each have a wrong candidate.
fn chances_to_err() -> (Board, Board, [(Cell, Digit); 2]) {
    let puzzle = first_rated("2.6");
    let (solution, open) = (Solver::new().solve(&puzzle).unwrap(), puzzle.candidates());
    let wrong =
        |(cell, right): (Cell, Digit)| Some((cell, (open.get(cell) - right.into()).first()?));
    let chances: Vec<_> = solution.filled().filter_map(wrong).collect();
    (puzzle, solution, [chances[0], chances[chances.len() - 1]])
}

#[test]
fn conflicts_come_first_then_entries_then_marks() {
    let (puzzle, solution, [(marked, stray), (entered, wrong)]) = chances_to_err();
    let mut position = Position::from_givens(puzzle.clone());
    position.set_marks(marked, Some(stray.into())).unwrap();
    let lost = (MistakeKind::MissingCandidate, marked, solution.get(marked).unwrap());
    assert_eq!(blamed(&position), [lost]);

    position.enter(entered, wrong).unwrap();
    assert_eq!(blamed(&position), [(MistakeKind::WrongEntry, entered, wrong), lost]);
    let advice = Logic::new().hint(&position).unwrap().advice;
    assert!(
        matches!(advice, Advice::Fix(mistakes) if mistakes.len() == 1 && mistakes[0].cell == entered)
    );

    let clash = (puzzle.shape().digits() - puzzle.candidates().get(entered)).first();
    position.enter(entered, clash.unwrap()).unwrap();
    assert!(matches!(Logic::new().hint(&position).unwrap().advice, Advice::Conflicts(_)));
}

#[test]
fn without_the_givens_only_marks_can_be_blamed() {
    let (puzzle, _, [(cell, wrong), _]) = chances_to_err();
    let mut position = Position::from_filled(puzzle);
    position.set_marks(cell, Some(DigitSet::EMPTY)).unwrap();
    assert!(
        matches!(blamed(&position)[..], [(MistakeKind::MissingCandidate, at, _)] if at == cell)
    );
    position.enter(cell, wrong).unwrap();
    assert_eq!(Logic::new().hint(&position), Err(SolveError::NoSolution));
}

#[test]
fn with_several_solutions_an_entry_is_wrong_only_if_it_leaves_none() {
    let (digit, cell) =
        (|value| Digit::new(value).unwrap(), |text: &str| text.parse::<Cell>().unwrap());
    let givens: Board = "12..............".parse().unwrap();
    for value in [3, 4] {
        let mut position = Position::from_givens(givens.clone());
        position.enter(cell("r1c3"), digit(value)).unwrap();
        assert_eq!(blamed(&position), []);
        // Row 1 needs the other digit in its last cell.
        position.enter(cell("r4c4"), digit(7 - value)).unwrap();
        assert_eq!(blamed(&position), [(MistakeKind::WrongEntry, cell("r4c4"), digit(7 - value))]);
    }
}

#[test]
fn past_its_budget_a_hint_reveals_a_right_digit() {
    let (puzzle, solution, _) = chances_to_err();
    let hint = Logic::new()
        .budget(Budget::times(0.0))
        .hint(&Position::from_givens(puzzle.clone()))
        .unwrap();
    let Advice::Reveal { placement, ending, .. } = hint.advice else { panic!("{hint:?}") };
    assert_eq!(ending, Ending::GaveUp(GaveUp::OutOfBudget));
    assert_eq!(
        (puzzle.get(placement.cell), solution.get(placement.cell)),
        (None, Some(placement.digit))
    );
}
