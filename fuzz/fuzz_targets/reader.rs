//! Any bytes, with any options: the reader ends, its messages are safe to print, and each puzzle
//! that it yields reads back from the line and the grid that are written for it, and from its exports.
#![no_main]

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read};

use libfuzzer_sys::fuzz_target;
use sudoku_core::{Alphabet, Board, GridText, InputFormat, LineText, Puzzle, Reader, Rules, Shape};

/// A source that gives a few bytes at a time.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

fuzz_target!(|data: &[u8]| {
    check(Reader::new(data), data.len());
    let listed = Rules::from_list(&String::from_utf8_lossy(data)).ok();
    if let Some(board) = listed.and_then(|it| Board::empty(Shape::CLASSIC).with_rules(it).ok()) {
        check_writing(&board, Alphabet::Standard);
    }

    // The options come from a hash, so that sample files serve as seeds as they are.
    let mut hasher = DefaultHasher::new();
    data.hash(&mut hasher);
    let [chunk, format, side, alphabet, ..] = hasher.finish().to_le_bytes().map(usize::from);
    let mut reader = Reader::new(Trickle(data, chunk + 1));
    if let Some(&format) = InputFormat::ALL.get(format % 20) {
        reader = reader.format(format);
    }
    if let Some(&side) = [0, 4, 6, 7, 9, 9, 16, 25, usize::MAX].get(side % 18) {
        reader = reader.side(side);
    }
    if let Some(&alphabet) = Alphabet::ALL.get(alphabet % 8) {
        reader = reader.alphabet(alphabet);
    }
    check(reader, data.len());
});

fn check(reader: Reader<impl Read>, length: usize) {
    let mut count = 0;
    for item in reader {
        count += 1;
        assert!(count <= length + 1, "more records than bytes");
        match item {
            Ok(record) => check_writing(record.clues(), record.alphabet()),
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
    assert!(count > 0, "neither a puzzle nor an error");
}

fn check_writing(board: &Board, alphabet: Alphabet) {
    let line = LineText::new(board, alphabet).to_string();
    for text in [line, GridText::new(board, alphabet).to_string()] {
        let items: Vec<_> = Reader::new(text.as_bytes()).alphabet(alphabet).collect();
        assert!(matches!(&items[..], [Ok(again)] if again.clues() == board), "{text}\n{items:?}");
    }
    if board.is_variant() && board.rules().as_slice().len() < 100 {
        assert_eq!(board.breaks_a_rule(), board.has_conflict() || !board.violations().is_empty());
        for text in [board.to_iss_text(), board.to_f_puzzles_link()].into_iter().flatten() {
            let again: Board = text.parse().unwrap_or_else(|error| panic!("{error}: {board}"));
            assert!(board.filled().all(|(cell, _)| again.get(cell).is_some()));
        }
    }
}
