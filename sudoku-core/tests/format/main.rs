//! Reading and writing puzzles as text.

mod canvases;
#[cfg(all(feature = "csv", feature = "links"))]
mod counts;
mod damage;
mod documents;
mod grids;
mod kinds;
mod lines;
mod maps;
mod pauses;
mod properties;
mod repetition;
mod samples;
mod spelling;
mod streaming;
mod tables;
mod writers;

use sudoku_core::{Puzzle, ReadError, Reader, Record};

const PUZZLE: &str =
    "......2.3..9...5..6.5.9..1...4....7.1.....9..95634....4....3.6...7.6...2...42....";
const SOLUTION: &str =
    "748156293219734586635298417384912675172685934956347128421573869597861342863429751";
const OTHER: &str =
    ".1...492..9..6..4...6..1.383...4.............6....8.1..5.....8.8..315.9...9..6..4";

/// Each item as its puzzle's line, or as its error's message.
fn outcomes(items: impl Iterator<Item = Result<Record, ReadError>>) -> Vec<String> {
    items
        .map(|item| item.map_or_else(|error| error.to_string(), |it| it.clues().to_string()))
        .collect()
}

fn read(text: &str) -> Vec<String> {
    outcomes(Reader::new(text.as_bytes()))
}

#[track_caller]
fn record(text: &str) -> Record {
    let mut items: Vec<_> = Reader::new(text.as_bytes()).collect();
    assert_eq!(items.len(), 1, "{text}\n{items:?}");
    items.remove(0).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

fn meta(record: &Record) -> Vec<(&str, &str)> {
    record.meta().collect()
}

/// Asserts that `text` gives no puzzle, and that its first error says `words`.
#[track_caller]
fn assert_refused(text: &str, words: &str) {
    let items: Vec<_> = Reader::new(text.as_bytes()).collect();
    assert!(items.iter().all(Result::is_err), "{text}\n{:?}", read(text));
    let message = items[0].as_ref().unwrap_err().to_string();
    assert!(message.contains(words), "{message:?} lacks {words:?} for\n{text}");
}

/// A 9x9 puzzle as nine lines, each made by `row` from its index and its cells.
fn rows(puzzle: &str, row: impl Fn(usize, &str) -> String) -> String {
    (0..9).map(|index| row(index, &puzzle[9 * index..][..9]) + "\n").collect()
}

/// The cells of `text` with `blank` for each dot, and `separator` between them.
fn join(text: &str, blank: &str, separator: &str) -> String {
    let cell = |c: char| if c == '.' { blank.to_owned() } else { c.to_string() };
    text.chars().map(cell).collect::<Vec<_>>().join(separator)
}
