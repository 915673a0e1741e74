//! The solver: each strategy, batches of each size, counting, and large boards.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, Throughput};
use sudoku_core::{Board, Generator, Level, Shape, Solver, Strategy};

use crate::{Kinds, disguised};

fn check(solver: &Solver, puzzles: &[Board]) {
    for (search, puzzle) in solver.search_batch(puzzles, 2).iter().zip(puzzles) {
        assert!(search.count() == 1 && search.solution().unwrap().solves(puzzle));
    }
}

pub fn strategies(criterion: &mut Criterion, kinds: &Kinds) {
    for (kind, puzzles) in &kinds.0 {
        let mut group = criterion.benchmark_group(format!("solve/{kind}"));
        for &strategy in Strategy::ALL {
            let is_slow = strategy.is_textbook() || strategy == Strategy::Dlx;
            let puzzles = disguised(puzzles, if is_slow { 20 } else { 4096 });
            let solver = Solver::new().strategy(strategy);
            check(&solver, &puzzles);
            group.throughput(Throughput::Elements(puzzles.len() as u64));
            group.bench_function(strategy.name(), |b| b.iter(|| solver.search_batch(&puzzles, 2)));
        }
    }
}

/// The same 100,000 puzzles one at a time, and in batches of each size.
pub fn batch_sizes(criterion: &mut Criterion, kinds: &Kinds) {
    let solver = Solver::new();
    for (kind, puzzles) in &kinds.0 {
        let puzzles = disguised(puzzles, 100_000);
        check(&solver, &puzzles);
        let mut group = criterion.benchmark_group(format!("batch-size/{kind}"));
        group.throughput(Throughput::Elements(puzzles.len() as u64));
        group.bench_function("one-at-a-time", |b| {
            b.iter(|| puzzles.iter().for_each(|it| drop(black_box(solver.search(it, 2)))));
        });
        for size in [1, 10, 100, 256, 1000, 10_000, 100_000] {
            group.bench_function(BenchmarkId::from_parameter(size), |b| {
                b.iter(|| {
                    puzzles.chunks(size).for_each(|it| drop(black_box(solver.search_batch(it, 2))))
                });
            });
        }
    }
}

pub fn counting(criterion: &mut Criterion) {
    const MILLION: u64 = 1_000_000;
    let empty = Board::empty(Shape::CLASSIC);
    let mut group = criterion.benchmark_group("count");
    group.throughput(Throughput::Elements(MILLION));
    for strategy in [Strategy::Bands, Strategy::Lanes] {
        let solver = Solver::new().strategy(strategy);
        group.bench_function(strategy.name(), |b| {
            b.iter(|| assert_eq!(solver.count_solutions(&empty, MILLION), Ok(MILLION)));
        });
    }
}

pub fn large_boards(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("solve/hard");
    for side in [12, 16, 25] {
        let shape = Shape::with_side(side).unwrap();
        let made = Generator::new(1).shape(shape).difficulty(Level::Hard).generate().unwrap();
        group.bench_function(shape.to_string(), |b| {
            b.iter(|| assert_eq!(Solver::new().solve_unique(&made).as_ref(), Ok(&made.solution)));
        });
    }
}
