//! Measures how many words brief hints and walkthroughs take, on the puzzles of some files.
//!
//! `cargo bench --bench brevity -- FILE...`

use std::fs::File;

use sudoku_core::{
    Advice, Board, Detail, Ending, ExplainReport, HintReport, Logic, Method, Position, Puzzle,
    Reader,
};

/// A hint of more words than this is no longer brief.
const BRIEF: usize = 120;

fn main() {
    for name in std::env::args().skip(1).filter(|it| !it.starts_with("--")) {
        let records = Reader::new(File::open(&name).expect("the file opens"));
        let puzzles = Vec::from_iter(records.filter_map(|it| Some(it.ok()?.clues().clone())));
        let (mut hints, mut walkthroughs, mut outcomes) = (Vec::new(), Vec::new(), Vec::new());
        for puzzle in &puzzles {
            let is_explained =
                Logic::new().path(puzzle).is_ok_and(|it| it.ending == Ending::Solved);
            outcomes.push([is_explained, play(puzzle, &mut hints)]);
            walkthroughs.extend(is_explained.then(|| walkthrough(puzzle)));
        }
        hints.sort_unstable();
        walkthroughs.sort_unstable();
        let count = |test: fn(&&[bool; 2]) -> bool| outcomes.iter().filter(test).count();
        println!(
            "{name}: {} puzzles, {} explained, {} finished by hints, {} only explained",
            puzzles.len(),
            count(|it| it[0]),
            count(|it| it[1]),
            count(|it| it[0] && !it[1]),
        );
        let brief = hints.partition_point(|&words| words <= BRIEF);
        let middle = |all: &[usize]| all.get(all.len() / 2).copied().unwrap_or(0);
        println!(
            "  {brief} of {} hints within {BRIEF} words, median {}",
            hints.len(),
            middle(&hints)
        );
        println!("  median walkthrough {} words", middle(&walkthroughs));
    }
}

fn words(lines: impl IntoIterator<Item = String>) -> usize {
    lines.into_iter().map(|line| line.split_whitespace().count()).sum()
}

/// Plays by brief hints, writing down only what each says to. Notes their lengths, and tells whether
/// they finish the puzzle.
fn play(puzzle: &Board, lengths: &mut Vec<usize>) -> bool {
    let (logic, mut game) =
        (Logic::new().method(Method::Players), Position::from_givens(puzzle.clone()));
    loop {
        let report = HintReport::next(&logic, &game);
        let Some(Advice::Steps(steps)) = report.advice() else { return game.board().is_solved() };
        lengths.push(words(report.sentences()));
        let step = steps[steps.len() - 1].clone();
        let before = game.clone();
        step.play(&mut game).expect("a hint fits its game");
        assert!(game != before, "a hint changed nothing in {puzzle}");
    }
}

fn walkthrough(puzzle: &Board) -> usize {
    let report = ExplainReport::brief(&Logic::new().method(Method::Players), puzzle);
    words(report.passages().iter().map(|it| it.message(Detail::Full).to_string()))
}
