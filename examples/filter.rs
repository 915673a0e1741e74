//! Filters any number of classic 9x9 puzzles:
//! `cargo run --release --example filter < in.csv > out.txt`.
//!
//! It keeps the puzzles that have one solution and are not a disguised repeat of an earlier one.

use std::collections::HashSet;
use std::error::Error;
use std::io::{self, BufWriter, Write};

use sudoku_core::{Puzzle, Reader, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    let (solver, mut seen) = (Solver::new(), HashSet::new());
    let mut out = BufWriter::new(io::stdout().lock());
    let mut records = Reader::new(io::stdin())
        .filter_map(|record| record.inspect_err(|error| eprintln!("skipped: {error}")).ok());

    loop {
        // A few thousand at a time keep the vector lanes full and the memory small.
        let batch: Vec<_> = records.by_ref().take(4096).collect();
        if batch.is_empty() {
            return Ok(out.flush()?);
        }
        for (record, search) in batch.iter().zip(solver.search_batch(&batch, 2)) {
            if search.is_unique() && seen.insert(record.clues().canonical()?) {
                writeln!(out, "{}", record.clues())?;
            }
        }
    }
}
