//! One search on several threads, against the same on one.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use sudoku_core::{Board, Budget, CancelToken, GaveUp, SolveError, Solver, Strategy};

use crate::board;

/// A solver with so many threads, and a count of the searches that have called on them.
fn on_threads(count: usize) -> (Solver, Arc<AtomicUsize>) {
    let calls = Arc::new(AtomicUsize::new(0));
    let noted = calls.clone();
    let solver = Solver::new().threads(move |job| {
        noted.fetch_add(1, Ordering::Relaxed);
        thread::scope(|scope| (0..count).for_each(|_| _ = scope.spawn(job)));
    });
    (solver, calls)
}

/// Latin squares of order 5, of which there are 161,280.
fn many() -> Board {
    board(5, "", "no-boxes")
}

#[test]
fn the_parts_of_a_count_add_up() {
    for threads in [0, 1, 2, 5] {
        let (solver, calls) = on_threads(threads);
        let search = solver.search(&many(), u64::MAX);
        assert_eq!((search.count(), search.is_exact()), (161_280, true));
        assert_ne!(search.solution(), search.other_solution());
        let search = solver.search(&many(), 100_000);
        assert_eq!((search.count(), search.is_exact()), (100_000, false));
        assert_eq!(calls.load(Ordering::Relaxed), 2);
    }
}

#[test]
fn a_hard_puzzle_has_the_same_solutions_on_any_number_of_threads() {
    let (solver, calls) = on_threads(3);
    for clues in [".3.........6.........5...7.........1", ".3.........6.........5...7..........8"] {
        let puzzle = board(9, clues, "non-consecutive");
        let (alone, together) = (Solver::new().search(&puzzle, 2), solver.search(&puzzle, 2));
        assert!(alone.is_exact() && together.is_exact());
        assert_eq!((together.count(), together.solution()), (alone.count(), alone.solution()));
    }
    assert_eq!(calls.load(Ordering::Relaxed), 2);
}

#[test]
fn a_quick_search_or_a_named_strategy_calls_on_no_thread() {
    let (solver, calls) = on_threads(2);
    assert_eq!(solver.count_solutions(&board(4, "", "no-boxes"), 1000), Ok(576));
    assert_eq!(solver.strategy(Strategy::Learning).count_solutions(&many(), 1 << 20), Ok(161_280));
    assert_eq!(calls.load(Ordering::Relaxed), 0);
}

#[test]
fn the_threads_share_one_budget_and_all_stop_when_cancelled() {
    let endless = board(9, "", "anti-king");
    for multiple in [0.0, 0.001] {
        let solver = on_threads(3).0.budget(Budget::times(multiple));
        assert_eq!(solver.count_solutions(&endless, u64::MAX), Err(GaveUp::OutOfBudget.into()));
    }
    let token = CancelToken::new();
    let solver =
        Solver::new().budget(Budget::unlimited().cancel_with(&token)).threads(move |job| {
            thread::scope(|scope| {
                (0..3).for_each(|_| _ = scope.spawn(job));
                token.cancel();
            });
        });
    let cancelled = SolveError::from(GaveUp::Cancelled);
    assert_eq!(solver.count_solutions(&endless, u64::MAX), Err(cancelled));
}
