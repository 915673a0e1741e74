//! The `sudoku` crate as a command: `peer first|unique|count|canonical < PUZZLES`, or
//! `peer generate N`.

use std::error::Error;
use std::io::{self, BufRead, BufReader, BufWriter, Write};

use sudoku::{Sudoku, Symmetry};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["first"] => each_puzzle(|puzzle| write(&mut out, puzzle.some_solution()))?,
        ["unique"] => each_puzzle(|puzzle| {
            let mut solutions = [[0; 81]; 2];
            let count = puzzle.solutions_up_to_buffer(&mut solutions, 2);
            write(&mut out, Sudoku::from_bytes(solutions[0]).ok().filter(|_| count > 0))
        })?,
        ["count"] => each_puzzle(|it| writeln!(out, "{}", it.solutions_count_up_to(1_000_000)))?,
        ["canonical"] => {
            each_puzzle(|it| write(&mut out, it.canonicalized().map(|(form, _)| form)))?
        }
        ["generate", count] => {
            for _ in 0..count.parse()? {
                write(&mut out, Some(Sudoku::generate_with_symmetry(Symmetry::None)))?;
            }
        }
        _ => return Err("expected first, unique, count, canonical or generate N".into()),
    }
    Ok(out.flush()?)
}

fn each_puzzle(mut answer: impl FnMut(Sudoku) -> io::Result<()>) -> Result<(), Box<dyn Error>> {
    let (mut input, mut line) = (BufReader::with_capacity(1 << 16, io::stdin()), String::new());
    while input.read_line(&mut line)? > 0 {
        answer(Sudoku::from_str_line(line.trim_end())?)?;
        line.clear();
    }
    Ok(())
}

fn write(out: &mut impl Write, board: Option<Sudoku>) -> io::Result<()> {
    match board {
        Some(board) => out.write_all(board.to_str_line().as_bytes())?,
        None => out.write_all(b"!unsolvable")?,
    }
    out.write_all(b"\n")
}
