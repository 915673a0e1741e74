//! A strategy of your own, raced against the built-in ones:
//!
//! ```sh
//! cargo build --release --example own_strategy
//! sudoku bench --first --strategy mrv,bands --external target/release/examples/own_strategy
//! ```
//!
//! `mrv` fills the cell with the fewest candidates. This one also asks whether some digit has fewer
//! places in a house. Change `narrowest`, and watch the nodes and the time.

use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::time::Instant;

use sudoku_core::{Board, Candidate, Candidates, Puzzle, Reader, Statistics};

fn main() -> Result<(), Box<dyn Error>> {
    let mut out = BufWriter::new(io::stdout().lock());
    for record in Reader::new(io::stdin()) {
        let (record, mut statistics) = (record?, Statistics::default());
        let started = Instant::now();
        let solution = search(&record.starting_candidates(), &mut statistics);
        let seconds = started.elapsed().as_secs_f64();

        let answer = solution.map_or("none".into(), |solution| solution.to_string());
        let Statistics { nodes, guesses, .. } = statistics;
        writeln!(out, "{answer} nodes={nodes} guesses={guesses} seconds={seconds}")?;
    }
    Ok(out.flush()?)
}

fn search(grid: &Candidates, statistics: &mut Statistics) -> Option<Board> {
    let Some(moves) = narrowest(grid) else {
        return Some(grid.board().clone()).filter(|board| board.solves(board));
    };
    moves.iter().enumerate().find_map(|(tried, &Candidate { cell, digit })| {
        statistics.nodes += 1;
        statistics.guesses += u64::from(tried + 1 < moves.len());
        let mut next = grid.clone();
        next.place(cell, digit).ok()?;
        search(&next, statistics)
    })
}

/// The shortest list of moves of which one must be right, or none if the board is full.
fn narrowest(grid: &Candidates) -> Option<Vec<Candidate>> {
    let (shape, board) = (grid.shape(), grid.board());
    let blanks = shape.cells().filter(|&cell| board.get(cell).is_none());
    let cell = blanks.min_by_key(|&cell| grid.get(cell).len())?;
    let mut best: Vec<_> = grid.get(cell).iter().map(|digit| Candidate { cell, digit }).collect();

    for house in shape.houses() {
        for digit in shape.digits() {
            if best.len() < 2 {
                return Some(best);
            }
            let places = shape.cells_in(house).filter(|&cell| grid.get(cell).contains(digit));
            let is_open = places.clone().all(|cell| board.get(cell).is_none());
            if is_open && places.clone().count() < best.len() {
                best = places.map(|cell| Candidate { cell, digit }).collect();
            }
        }
    }
    Some(best)
}
