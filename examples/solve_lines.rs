//! The smallest useful solver: puzzle lines in, solution lines out, one library call for each.
//!
//! It is the kind of program that `sudoku bench --external` takes:
//!
//! ```sh
//! cargo build --release --example solve_lines
//! sudoku bench --external target/release/examples/solve_lines
//! ```
//!
//! With `--unique` it also proves that there is no second solution.

use std::error::Error;
use std::io::{self, BufWriter, Write};

use sudoku_core::{Alphabet, Reader, Solver, write_line};

fn main() -> Result<(), Box<dyn Error>> {
    let limit = if std::env::args().any(|argument| argument == "--unique") { 2 } else { 1 };
    let solver = Solver::new();
    let (mut out, mut line) = (BufWriter::with_capacity(1 << 16, io::stdout().lock()), Vec::new());
    for record in Reader::new(io::stdin()) {
        line.clear();
        match solver.search(&record?, limit).solution() {
            Some(solution) => write_line(solution, Alphabet::Standard, &mut line),
            None => line.extend(b"!unsolvable"),
        }
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(out.flush()?)
}
