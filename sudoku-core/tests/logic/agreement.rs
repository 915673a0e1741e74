//! Ratings against those of Sudoku Explainer, and every step on the way against the referee.
//!
//! The puzzles of `rated.txt` were generated for this project. Each is followed by the rating,
//! pearl and diamond that SukakuExplainer 1.18.1 gives it in classic mode.

use std::collections::BTreeSet;

use sudoku_core::{
    Board, Budget, CancelToken, Difficulty, Ending, GaveUp, LinkKind, Logic, Position, Puzzle,
    Rating, Shape, SolveError, Solver, Technique,
};

use crate::referee;

pub fn rated() -> impl Iterator<Item = (Board, [Rating; 3])> {
    include_str!("rated.txt").lines().map(|line| {
        let words: Vec<_> = line.split(' ').collect();
        (words[0].parse().unwrap(), [1, 2, 3].map(|at| words[at].parse().unwrap()))
    })
}

pub fn first_rated(rating: &str) -> Board {
    rated().find(|(_, ratings)| ratings[0].to_string() == rating).unwrap().0
}

#[test]
fn rating_pearl_and_diamond_are_the_scales() {
    for (puzzle, expected) in rated() {
        let grade = Logic::new().rate(&puzzle).unwrap();
        assert_eq!([grade.rating, grade.pearl, grade.diamond], expected.map(Some), "{puzzle}");
        assert_eq!((grade.difficulty, grade.ending), (expected[0].difficulty(), Ending::Solved));
    }
}

#[test]
fn every_step_of_every_path_is_sound_and_follows() {
    let (mut techniques, mut patterns) = (BTreeSet::new(), BTreeSet::new());
    for (puzzle, [rating, ..]) in rated() {
        let path = Logic::new().path(&puzzle).unwrap();
        let states = referee::replay(&puzzle, &path.steps);
        assert!(path.board.solves(&puzzle) && *states.last().unwrap().board() == path.board);
        assert_eq!(path.steps.iter().filter_map(|step| step.rating).max(), Some(rating));
        techniques.extend(path.steps.iter().map(|step| step.technique));
        patterns.extend(path.steps.iter().filter_map(|step| step.pattern));
    }
    // Something easier always comes before direct claiming on a 9x9 board.
    let unused = Technique::ALL
        .iter()
        .filter(|&it| !techniques.contains(it) && *it < Technique::DynamicPlus);
    assert!(unused.eq([&Technique::DirectClaiming]));
    assert_eq!(
        patterns.len(),
        Technique::UniqueLoop.patterns().len() + Technique::ForcingChain.patterns().len()
    );
}

/// Each grid of candidates in `nested.txt` needs one depth more than the grid before it, which
/// makes it a near miss for the weaker techniques.
#[test]
fn each_depth_of_nesting_goes_on_where_the_last_stops() {
    let deepest = Technique::ALL.iter().filter(|&&it| it >= Technique::DynamicPlus);
    for (&technique, line) in deepest.zip(include_str!("nested.txt").lines()) {
        let state = line.parse::<Position>().unwrap().starting_candidates();
        let step = Logic::new().next_step(&state).unwrap().unwrap();
        assert_eq!(step.technique, technique);
        referee::check(&step, &state, &Solver::new().solve(&state).unwrap());
        let mut links = step.chains.iter().flat_map(|chain| &chain.links);
        assert!(links.any(|link| matches!(link.kind, LinkKind::Step(_))));

        let weaker = Technique::ALL.iter().copied().filter(|&it| it < technique);
        assert_eq!(Logic::new().techniques(weaker).next_step(&state), Ok(None));
    }
}

#[test]
fn all_steps_are_sound_distinct_and_led_by_the_next() {
    for (puzzle, _) in rated().step_by(9) {
        let (solution, path) =
            (Solver::new().solve(&puzzle).unwrap(), Logic::new().path(&puzzle).unwrap());
        let hardest = (0..path.steps.len()).max_by_key(|&at| path.steps[at].rating).unwrap();
        let state = &referee::replay(&puzzle, &path.steps)[hardest];
        let steps = Logic::new().all_steps(state).unwrap();
        steps.iter().for_each(|step| referee::check(step, state, &solution));
        let outcomes: BTreeSet<_> =
            steps.iter().map(|it| (&it.placements, &it.eliminations)).collect();
        assert_eq!((&steps[0], outcomes.len()), (&path.steps[hardest], steps.len()));
    }
}

#[test]
fn a_small_budget_gives_a_lower_bound() {
    let puzzle = first_rated("9.2");
    let mut last = Rating::MIN;
    for multiple in [0.0, 1e-7, 1e-6, 1e-5] {
        let grade = Logic::new().budget(Budget::times(multiple)).rate(&puzzle).unwrap();
        assert_eq!((grade.ending, grade.effort), (Ending::GaveUp(GaveUp::OutOfBudget), None));
        assert!(
            !grade.is_exact() && (last..="9.2".parse().unwrap()).contains(&grade.rating.unwrap())
        );
        last = grade.rating.unwrap();
    }
    assert!(last.difficulty() >= Difficulty::Expert);

    let stop = CancelToken::new();
    stop.cancel();
    let cancelled = Logic::new().budget(Budget::unlimited().cancel_with(&stop)).rate(&puzzle);
    assert!(!cancelled.is_ok_and(|grade| grade.is_exact()));
}

#[test]
fn only_proper_puzzles_are_rated() {
    let rate = |text: &str| Logic::new().rate(&format!("{text:.<81}").parse::<Board>().unwrap());
    assert!(matches!(rate("1"), Err(SolveError::MultipleSolutions { .. })));
    assert!(matches!(rate("11"), Err(SolveError::Conflict { .. })));
    assert_eq!(rate("12345678.........9"), Err(SolveError::NoSolution));

    let full =
        Logic::new().rate(&Solver::new().solve(&Board::empty(Shape::CLASSIC)).unwrap()).unwrap();
    assert_eq!((full.rating, full.technique, full.effort), (Some(Rating::MIN), None, Some(0)));
}

#[test]
fn effort_follows_its_formula() {
    let shape = Shape::with_side(4).unwrap();
    let mut board = Solver::new().solve(&Board::empty(shape)).unwrap();
    (0..4).for_each(|at| board.clear(sudoku_core::Cell::new(at, at % 2 * 2 + at / 2)).unwrap());
    // With n blanks in separate houses there are 3n hidden singles and n naked ones.
    let expected: f64 = (1..=4).map(f64::from).map(|n| n / (3.05 * n + 0.25)).sum();
    let grade = Logic::new().rate(&board).unwrap();
    assert_eq!((grade.effort, grade.minutes), (Some(expected.round() as u32), None));

    let effort = |rating| Logic::new().rate(&first_rated(rating)).unwrap().effort;
    assert!(effort("1.2") < effort("4.2") && effort("4.2") < effort("9.0"));
}

#[test]
fn ratings_read_and_print_in_tenths() {
    for (text, shown) in
        [("6.6", "6.6"), ("7", "7.0"), ("01.2", "1.2"), ("20", "20.0"), ("0", "0.0")]
    {
        assert_eq!(text.parse::<Rating>().unwrap().to_string(), shown);
    }
    for text in ["", ".", ".5", "6.", "6.65", "-1", "+1", "20.1", "300", "1e1", "6,6", "1.é"] {
        assert_eq!(text.parse::<Rating>().unwrap_err().found, text);
    }
    let level = |tenths| Rating::from_tenths(tenths).difficulty().name();
    assert_eq!([15, 17, 25, 26, 44].map(level), ["easy", "medium", "medium", "hard", "hard"]);
    assert_eq!([45, 75, 76, 255].map(level), ["expert", "expert", "extreme", "extreme"]);
}

#[test]
fn the_time_of_one_round_of_singles_follows_the_formula_of_the_manual() {
    let mut board = Solver::new().solve(&Board::empty(Shape::CLASSIC)).unwrap();
    (0..9).for_each(|at| board.clear(sudoku_core::Cell::new(at, at % 3 * 3 + at / 3)).unwrap());
    let logs = Logic::new().time_measures(&board).unwrap().logs;
    let looking = 9.0 * 9.0 / (9.0 + 0.5 * 18.0 + 0.3 * 9.0 + 0.3);
    for ((name, log), expected) in logs.into_iter().zip([9.0, 5.0, looking]) {
        assert!((log.exp() - expected).abs() < 1e-9, "{name}");
    }
}

#[test]
fn disguises_take_the_same_time() {
    for rating in ["1.2", "2.0", "2.6", "4.2", "7.2"] {
        let puzzle = first_rated(rating);
        let minutes = |board: &Board| Logic::new().rate(board).unwrap().minutes.unwrap();
        for index in 0..5 {
            let disguise = sudoku_core::Isomorphism::random(1, index).apply(&puzzle).unwrap();
            assert_eq!(minutes(&disguise), minutes(&puzzle), "{puzzle}");
        }
    }
}
