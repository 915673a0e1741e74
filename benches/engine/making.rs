//! What publishers do: generating, rating, reading and finding repeats.

use criterion::{Criterion, Throughput};
use sudoku_core::{Board, Generator, Level, Logic, Puzzle, Reader, Solver};

use crate::{Kinds, disguised};

pub fn generating(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("generate");
    group.throughput(Throughput::Elements(1));
    for &level in Level::ALL {
        let mut run = Generator::new(1).difficulty(level).iter_from(0).unwrap();
        let made = run.next().unwrap().unwrap();
        assert_eq!(Solver::new().solve_unique(&made).as_ref(), Ok(&made.solution));
        group.bench_function(level.name(), |b| b.iter(|| run.next().unwrap().unwrap()));
    }
}

pub fn rating(criterion: &mut Criterion, kinds: &Kinds) {
    let mut group = criterion.benchmark_group("rate");
    for (kind, puzzles) in &kinds.0 {
        let rate = |puzzle| Logic::new().rate(puzzle).unwrap().is_exact();
        group.throughput(Throughput::Elements(puzzles.len() as u64));
        group.bench_function(*kind, |b| b.iter(|| assert!(puzzles.iter().all(rate))));
    }
}

pub fn reading(criterion: &mut Criterion, kinds: &Kinds) {
    type Writer = fn(&Board) -> String;
    let formats: [(&str, &str, Writer); 4] = [
        ("line", "", |it| format!("{it}\n")),
        ("grid", "", |it| format!("{it:#}\n\n")),
        ("csv", "id,puzzle\n", |it| format!("7,{it}\n")),
        ("json", "", |it| format!("{{\"puzzle\":\"{it}\"}}\n")),
    ];
    let puzzles = disguised(kinds.minimal(), 10_000);
    let mut group = criterion.benchmark_group("read");
    group.throughput(Throughput::Elements(puzzles.len() as u64));
    for (name, header, write) in formats {
        let text = header.to_owned() + &puzzles.iter().map(write).collect::<String>();
        let read = || Reader::new(text.as_bytes()).map(Result::unwrap);
        assert_eq!(read().map(|record| record.clues().clone()).collect::<Vec<_>>(), puzzles);
        group.bench_function(name, |b| b.iter(|| read().count()));
    }
}

pub fn canonical_form(criterion: &mut Criterion, kinds: &Kinds) {
    let forms =
        |boards: &[Board]| boards.iter().map(|it| it.canonical().unwrap()).collect::<Vec<_>>();
    let puzzles = kinds.minimal();
    assert_eq!(forms(puzzles), forms(&disguised(puzzles, puzzles.len())));
    let mut group = criterion.benchmark_group("canonical");
    group.throughput(Throughput::Elements(puzzles.len() as u64));
    group.bench_function("minimal", |b| b.iter(|| forms(puzzles)));
}
