//! Checking answers. Those of 9x9 puzzles are checked without our own library.

use sudoku::Sudoku;
use sudoku_core::Board;

/// Each answer is full, breaks no rule and keeps its puzzle's clues; or the peer finds none either.
pub fn are_solutions(puzzles: &[String], answers: &[&str]) -> bool {
    let is_right = |(puzzle, answer): (&String, &&str)| match Sudoku::from_str_line(answer) {
        Ok(solution) => {
            let keeps = |(clue, digit)| clue == b'.' || clue == digit;
            solution.is_solved() && puzzle.bytes().zip(answer.bytes()).all(keeps)
        }
        Err(_) => Sudoku::from_str_line(puzzle).is_ok_and(|it| it.some_solution().is_none()),
    };
    puzzles.len() == answers.len() && puzzles.iter().zip(answers).all(is_right)
}

pub fn are_counts_to_two(puzzles: &[String], answers: &[&str]) -> bool {
    let count = |line: &String| Some(Sudoku::from_str_line(line).ok()?.solutions_count_up_to(2));
    puzzles.iter().map(count).eq(answers.iter().map(|it| it.parse().ok()))
}

/// There are `count` lines, and each is a puzzle with one solution.
pub fn are_puzzles(count: usize, lines: &[&str]) -> bool {
    let is_unique =
        |line: &&str| Sudoku::from_str_line(line).is_ok_and(Sudoku::is_uniquely_solvable);
    lines.len() == count && lines.iter().all(is_unique)
}

pub fn solves_large(
    puzzles: &[Board],
    answers: impl ExactSizeIterator<Item = Option<Board>>,
) -> bool {
    answers.len() == puzzles.len()
        && answers.zip(puzzles).all(|(answer, puzzle)| answer.is_some_and(|it| it.solves(puzzle)))
}
