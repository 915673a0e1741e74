//! Every strategy and back end, against an independent solver.

mod oracle;

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use proptest::collection::vec;
use proptest::prelude::{ProptestConfig, any, proptest};
use proptest::test_runner::RngSeed;
use sudoku_core::*;

const GRID: &str =
    "748156293219734586635298417384912675172685934956347128421573869597861342863429751";
const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// Branching on cells alone takes very long to refute this.
const IMPOSSIBLE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

const LIMIT: usize = 40;

fn board(line: &str) -> Board {
    line.parse().unwrap()
}

fn sukaku(allowed: impl Fn(usize, u8) -> bool) -> Candidates {
    let set = |at| (1..=9).filter(|&it| allowed(at, it)).filter_map(Digit::new).collect();
    Candidates::from_sets(Shape::CLASSIC, &(0..81).map(set).collect::<Vec<DigitSet>>()).unwrap()
}

/// Each strategy that takes `shape`, the vector ones on each back end.
fn solvers(shape: Shape) -> Vec<Solver> {
    let mut solvers = Vec::new();
    for &strategy in Strategy::ALL.iter().filter(|it| it.supports(shape)) {
        let is_vector = matches!(strategy, Strategy::Bands | Strategy::Lanes);
        let backends = Backend::available().take(if is_vector { usize::MAX } else { 1 });
        solvers.extend(backends.map(|it| Solver::new().strategy(strategy).backend(it)));
    }
    solvers
}

fn fast_solvers() -> impl Iterator<Item = Solver> {
    let on = |backend| {
        [Strategy::Bands, Strategy::Lanes].map(|it| Solver::new().strategy(it).backend(backend))
    };
    Backend::available().flat_map(on)
}

/// Part of a solved grid, with a few cells then set to whatever the rules allow. That gives unique,
/// ambiguous and unsolvable boards alike.
fn damaged(grid: &Board, keep: &[u8], share: u8, changes: &[(usize, usize)]) -> Board {
    let kept = grid.values().iter().zip(keep).map(|(&value, &draw)| value * u8::from(draw < share));
    let mut board = Board::from_values(grid.shape(), &kept.collect::<Vec<_>>()).unwrap();
    for &(at, choice) in changes {
        let cell = grid.shape().cells().cycle().nth(at).unwrap();
        board.clear(cell).unwrap();
        if let Some(digit) = board.candidates().get(cell).iter().cycle().nth(choice) {
            board.set(cell, digit).unwrap();
        }
    }
    board
}

fn check_against_oracle(puzzle: &impl Puzzle, allowed: impl Fn(usize, u8) -> bool) {
    let expected = BTreeSet::from_iter(oracle::solutions(puzzle.clues(), &allowed, LIMIT));
    for solver in solvers(puzzle.clues().shape()) {
        let count = solver.count_solutions(puzzle, LIMIT as u64);
        assert_eq!(count, Ok(expected.len() as u64), "{solver:?}");

        let search = solver.search(puzzle, LIMIT as u64);
        assert_eq!(
            (search.is_exact(), search.is_unique()),
            (expected.len() < LIMIT, expected.len() == 1)
        );

        let listed: Vec<_> = solver.solutions(puzzle).unwrap().take(LIMIT).flatten().collect();
        assert!(listed.iter().all(|it| it.solves(puzzle.clues())), "{solver:?}");
        let distinct: BTreeSet<_> = listed.iter().map(|it| it.values().to_vec()).collect();
        assert_eq!((listed.len(), distinct.len()), (expected.len(), expected.len()), "{solver:?}");
        assert!(expected.len() == LIMIT || distinct == expected, "{solver:?}");

        match (solver.solve_unique(puzzle), expected.len()) {
            (Err(SolveError::NoSolution), 0) => {}
            (Ok(solution), 1) => assert!(expected.contains(solution.values())),
            (Err(SolveError::MultipleSolutions { first, second }), 2..) => {
                assert!(first != second && first.solves(puzzle.clues()) && second.is_solved());
            }
            (outcome, count) => panic!("{solver:?} gave {outcome:?} for {count} solutions"),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn strategies_agree_on_9x9_boards(
        seed: u64,
        keep in vec(any::<u8>(), 81),
        share in 85..150_u8,
        changes in vec((0..81_usize, 0..9_usize), 0..3),
    ) {
        let grid = Isomorphism::random(seed, 0).apply(&board(GRID)).unwrap();
        check_against_oracle(&damaged(&grid, &keep, share, &changes), |_, _| true);
    }

    #[test]
    fn strategies_agree_on_small_boards(
        (rows, columns) in (2..4_usize, 2..4_usize),
        keep in vec(any::<u8>(), 81),
        share in 70..130_u8,
        changes in vec((0..81_usize, 0..9_usize), 0..4),
    ) {
        let empty = Board::empty(Shape::with_box(rows, columns.min(5 - rows)).unwrap());
        let values = &oracle::solutions(&empty, |_, _| true, 1)[0];
        let grid = Board::from_values(empty.shape(), values).unwrap();
        check_against_oracle(&damaged(&grid, &keep, share, &changes), |_, _| true);
    }

    #[test]
    fn strategies_agree_on_grids_of_candidates(
        marks in vec((any::<u16>(), any::<u16>()), 81),
        lost in 0..200_usize,
    ) {
        let grid = board(GRID);
        let allowed = |at: usize, value: u8| {
            let is_right = value == grid.values()[at];
            if is_right { at != lost } else { (marks[at].0 & marks[at].1) >> value & 1 == 1 }
        };
        let sukaku = sukaku(allowed);
        if !sukaku.board().has_conflict() {
            check_against_oracle(&sukaku, allowed);
        }
    }

    #[test]
    fn any_values_at_all_get_the_right_kind_of_answer(values in vec(0..60_u8, 81)) {
        let values: Vec<_> = values.iter().map(|&it| if it <= 9 { it } else { 0 }).collect();
        let puzzle = Board::from_values(Shape::CLASSIC, &values).unwrap();
        let solvable = !puzzle.has_conflict() && !oracle::solutions(&puzzle, |_, _| true, 1).is_empty();
        for solver in fast_solvers() {
            match solver.solve(&puzzle) {
                Ok(solution) => assert!(solvable && solution.solves(&puzzle)),
                Err(SolveError::Conflict { conflicts }) => assert!(!conflicts.is_empty()),
                Err(error) => assert!(error == SolveError::NoSolution && !solvable && !puzzle.has_conflict()),
            }
        }
    }
}

#[test]
fn every_back_end_of_this_cpu_is_run() {
    let names: Vec<_> = Backend::available().map(Backend::name).collect();
    #[cfg(target_arch = "x86_64")]
    {
        assert!(names.contains(&"sse2"));
        assert_eq!(names.contains(&"sse4.2"), is_x86_feature_detected!("sse4.2"));
        assert_eq!(names.contains(&"avx2"), is_x86_feature_detected!("avx2"));
    }
    #[cfg(target_arch = "aarch64")]
    assert_eq!(names, ["neon"]);
    assert_eq!(names[0].parse(), Ok(Backend::default()));
}

#[test]
fn a_mixed_batch_gives_what_each_puzzle_gives_alone() {
    let conflict = format!("11{}", ".".repeat(79));
    let ambiguous = format!("{}{}", &GRID[..45], ".".repeat(36));
    let kinds = [HARD, IMPOSSIBLE, GRID, &conflict, &ambiguous, "................"].map(board);
    let disguise = |(index, kind): (u64, &Board)| {
        Isomorphism::random(7, index).apply(kind).unwrap_or_else(|_| kind.clone())
    };
    let puzzles: Vec<_> = (0..900).zip(kinds.iter().cycle()).map(disguise).collect();
    let counts = kinds.each_ref().map(|it| oracle::solutions(it, |_, _| true, 300).len() as u64);

    for solver in fast_solvers().chain([Solver::new()]) {
        for (at, search) in solver.search_batch(&puzzles, 300).iter().enumerate() {
            match search.error() {
                Some(SolveError::Conflict { .. }) => assert_eq!(at % 6, 3),
                Some(SolveError::UnsupportedShape { .. }) => assert_eq!(at % 6, 5),
                error => assert_eq!((error, search.count()), (None, counts[at % 6]), "{solver:?}"),
            }
            assert_eq!(search.error().is_none(), solver.search(&puzzles[at], 1).error().is_none());
            assert!(search.solution().is_none_or(|it| it.solves(&puzzles[at])));
        }
    }
}

#[test]
fn large_counts_are_exact() {
    // The first five rows leave thousands of ways to fill the rest.
    for blanks in [36, 40, 45] {
        let puzzle = board(&format!("{}{}", &GRID[..81 - blanks], ".".repeat(blanks)));
        let expected =
            Solver::new().strategy(Strategy::Mrv).count_solutions(&puzzle, u64::MAX).unwrap();
        assert!(expected > 1024);
        for solver in fast_solvers() {
            assert_eq!(solver.count_solutions(&puzzle, u64::MAX), Ok(expected), "{solver:?}");
            assert_eq!(solver.count_solutions(&puzzle, expected - 1), Ok(expected - 1));
        }
    }
}

#[test]
fn large_counts_keep_to_the_pencil_marks() {
    let grid = board(GRID);
    for (first_blank, gap) in [(27, 9), (33, 11)] {
        let allowed = |at: usize, value: u8| {
            value == grid.values()[at]
                || at >= first_blank && !(at + usize::from(value)).is_multiple_of(gap)
        };
        let sukaku = sukaku(allowed);
        let expected =
            Solver::new().strategy(Strategy::Mrv).count_solutions(&sukaku, u64::MAX).unwrap();
        assert!(expected > 1024, "{expected}");
        assert_eq!(Solver::new().count_solutions(&sukaku, u64::MAX), Ok(expected));
    }
}

#[test]
fn auto_hands_on_a_search_that_has_lost_its_way() {
    let trap = "..2...693..5........9..4.2.....................6.......6....9..3......5.......24.";
    let disguise = |index| Isomorphism::random(3, index).apply(&board(trap)).unwrap();
    let traps: Vec<_> = (0..300).map(disguise).chain([board(trap)]).collect();
    let expected = Solver::new().strategy(Strategy::Learning).search(&traps[0], 2).count();
    let alone = traps.iter().map(|puzzle| Solver::new().search(puzzle, 2));
    for search in alone.chain(Solver::new().search_batch(&traps, 2)) {
        assert!(search.count() == expected && search.statistics().nodes < 500_000, "{search:?}");
    }

    // Four rows need a 9, and have three columns for it.
    let fish = sukaku(|at, value| value < 9 || ![0, 3, 6, 8].contains(&(at / 9)) || at % 3 == 0);
    let search = Solver::new().search(&fish, 1);
    assert!(search.statistics().nodes < 500_000);
    assert_eq!(search.into_solution(), Err(SolveError::NoSolution));
}

#[test]
fn the_empty_4x4_has_288_solutions() {
    let empty = Board::empty(Shape::with_side(4).unwrap());
    for solver in solvers(empty.shape()) {
        assert_eq!(solver.count_solutions(&empty, 1000), Ok(288));
        assert_eq!(solver.count_solutions(&empty, 0), Ok(0));
        assert!(solver.search(&empty, 0).into_solution().is_ok());
    }
}

#[test]
fn dlx_agrees_with_the_oracle_on_every_shape() {
    let dlx = Solver::new().strategy(Strategy::Dlx);
    let shapes = (2..=12).flat_map(|rows| (2..=25 / rows).map(move |columns| (rows, columns)));
    for (rows, columns) in shapes {
        // Each row is the first one turned round, and about a third of the cells are blank.
        let side = rows * columns;
        let value = |at: usize| {
            let (row, column) = (at / side, at % side);
            let digit = (row % rows * columns + row / rows + column) % side + 1;
            if at * at % 31 < 9 { 0 } else { digit as u8 }
        };
        let values: Vec<_> = (0..side * side).map(value).collect();
        let puzzle = Board::from_values(Shape::with_box(rows, columns).unwrap(), &values).unwrap();
        let expected = BTreeSet::from_iter(oracle::solutions(&puzzle, |_, _| true, usize::MAX));
        let found = dlx.solutions(&puzzle).unwrap().map(|it| it.unwrap().values().to_vec());
        let mut found: Vec<_> = found.collect();
        found.sort();
        assert_eq!(found, Vec::from_iter(expected), "{rows}x{columns}");
    }
}

#[test]
fn dlx_counts_its_moves() {
    let search = |line: &str| Solver::new().strategy(Strategy::Dlx).search(&board(line), 9);
    let moves = |line: &str| {
        let Statistics { nodes, guesses, backtracks, .. } = search(line).statistics();
        [nodes, guesses, backtracks]
    };
    assert_eq!(moves(GRID), [0, 0, 0]);
    assert_eq!(moves(&(".".repeat(9) + &GRID[9..])), [9, 0, 0]);
    // A 1 and a 2 can swap in four cells: one guess, and two solutions of four moves each.
    assert_eq!(moves("..343412..434321"), [8, 1, 0]);
    // No digit fits r1c1.
    assert_eq!(moves(".23..1..4......."), [0, 0, 1]);
}

#[test]
fn a_sparse_impossible_grid_is_refuted_with_little_search() {
    let disguise = |index| Isomorphism::random(3, index).apply(&board(IMPOSSIBLE)).unwrap();
    let puzzles: Vec<_> = (0..200).map(disguise).collect();
    for solver in fast_solvers() {
        for search in solver.search_batch(&puzzles, 2) {
            assert!(search.statistics().nodes < 1000);
            assert_eq!(search.into_solution(), Err(SolveError::NoSolution));
        }
    }
}

#[test]
fn budgets_and_cancellation_stop_every_strategy() {
    let token = CancelToken::new();
    token.cancel();
    let cases = [
        (Budget::times(1e-5), GaveUp::OutOfBudget),
        (Budget::unlimited().cancel_with(&token), GaveUp::Cancelled),
    ];
    let empty = Board::empty(Shape::CLASSIC);
    for (budget, reason) in cases {
        for solver in solvers(Shape::CLASSIC).into_iter().map(|it| it.budget(budget.clone())) {
            assert_eq!(solver.count_solutions(&empty, u64::MAX), Err(reason.into()));
            assert_eq!(solver.solutions(&empty).unwrap().last(), Some(Err(reason)));
        }
    }
}

#[test]
fn a_trace_replays_to_the_solution() {
    let puzzle = board(&format!("{}{}", ".".repeat(30), &GRID[30..]));
    let mut traces = Vec::new();
    for &strategy in Strategy::ALL.iter().filter(|it| it.is_textbook()) {
        let (mut replay, mut events) = (puzzle.clone(), Vec::new());
        let search = Solver::new().strategy(strategy).trace(&puzzle, 1, |event| {
            let Candidate { cell, digit } = event.candidate();
            let fits = replay.candidates().get(cell).contains(digit);
            match event {
                Event::Place(_) if fits => replay.set(cell, digit).unwrap(),
                Event::Backtrack(_) if fits => replay.clear(cell).unwrap(),
                Event::Reject(_) => assert!(!fits),
                _ => assert!(matches!(event, Event::Try(_))),
            }
            events.push(event);
            ControlFlow::Continue(())
        });
        assert_eq!(search.solution(), Some(&replay));
        let placed = events.iter().filter(|it| matches!(it, Event::Place(_))).count();
        assert_eq!(search.statistics().nodes, placed as u64);
        traces.push(events);
    }
    let [naive, tables, bitmask, mrv] = &traces[..] else { panic!("four textbook strategies") };
    assert!(naive == tables && naive == bitmask && mrv.len() < naive.len());

    let stopped = Solver::new().trace(&puzzle, 1, |_| ControlFlow::Break(()));
    assert_eq!(stopped.into_solution(), Err(GaveUp::Cancelled.into()));
}

#[test]
fn redundant_clues_are_those_whose_removal_keeps_one_solution() {
    let mut puzzle = board(HARD);
    let solution = Solver::new().solve(&puzzle).unwrap();
    for cell in [Cell::new(0, 1), Cell::new(4, 0), Cell::new(8, 8)] {
        puzzle.set(cell, solution.get(cell).unwrap()).unwrap();
    }
    let is_spare = |&cell: &Cell| {
        let mut without = puzzle.clone();
        without.clear(cell).unwrap();
        oracle::solutions(&without, |_, _| true, 2).len() == 1
    };
    let expected: Vec<_> = puzzle.filled().map(|(cell, _)| cell).filter(is_spare).collect();
    assert_eq!(Solver::new().redundant_clues(&puzzle), Ok(expected));
}
