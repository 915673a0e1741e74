//! `cargo bench` runs all of these, and `cargo bench -- batch-size` one group. Each checks its
//! answers before it is timed.

mod making;
mod solving;

use std::time::Duration;

use criterion::Criterion;
use sudoku_core::{Board, Generator, Isomorphism, Level};

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    let kinds = Kinds::generate();
    solving::strategies(&mut criterion, &kinds);
    solving::batch_sizes(&mut criterion, &kinds);
    solving::counting(&mut criterion);
    solving::large_boards(&mut criterion);
    making::generating(&mut criterion);
    making::rating(&mut criterion, &kinds);
    making::reading(&mut criterion, &kinds);
    making::canonical_form(&mut criterion, &kinds);
    criterion.final_summary();
}

/// Generated puzzles of each kind, by name.
struct Kinds([(&'static str, Vec<Board>); 3]);

impl Kinds {
    fn generate() -> Self {
        let make = |level, count| {
            let run = Generator::new(1).difficulty(level).iter_from(0).unwrap();
            run.take(count).map(|made| made.unwrap().puzzle).collect()
        };
        Self([
            ("easy", make(Level::Easy, 1000)),
            ("minimal", make(Level::Any, 1000)),
            ("extreme", make(Level::Extreme, 40)),
        ])
    }

    fn minimal(&self) -> &[Board] {
        &self.0[1].1
    }
}

/// `count` isomorphs of `puzzles`, so that the CPU cannot learn a short list by heart.
fn disguised(puzzles: &[Board], count: usize) -> Vec<Board> {
    let disguise = |(index, puzzle)| Isomorphism::random(1, index).apply(puzzle).unwrap();
    (0..).zip(puzzles.iter().cycle().take(count)).map(disguise).collect()
}
