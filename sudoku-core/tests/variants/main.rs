//! Variant rules: their text, their checks and the searches, against an independent reading.

mod agreement;
mod boards;
mod brevity;
mod formats;
mod logic;
mod making;
mod meaning;
mod overlapping;
mod own;
mod own_iss;
mod patterns;
mod random;
mod round_trips;
mod searches;
#[cfg(feature = "links")]
mod setters;
mod setting;
mod text;
mod threads;

use sudoku_core::{Board, ReadErrorKind, Reader, Record, Rules, Shape};

#[track_caller]
fn record(text: &str) -> Record {
    let records: Result<Vec<_>, _> = Reader::new(text.as_bytes()).collect();
    let [only] =
        records.unwrap_or_else(|error| panic!("{error} in {text}")).try_into().expect(text);
    only
}

#[track_caller]
fn read(text: &str) -> Board {
    record(text).position().board().clone()
}

/// Asserts that `text` is one bad record, whose error is of the `kind` and has the `words`.
#[track_caller]
fn assert_refused(text: &str, kind: fn(&ReadErrorKind) -> bool, words: &str) {
    let items: Vec<_> = Reader::new(text.as_bytes()).collect();
    let is_right =
        matches!(&items[..], [Err(it)] if kind(it.kind()) && it.to_string().contains(words));
    assert!(is_right, "{items:?} for {text:.200}");
}

fn is_variant(kind: &ReadErrorKind) -> bool {
    matches!(kind, ReadErrorKind::Variant { .. })
}

fn is_unexpected(kind: &ReadErrorKind) -> bool {
    matches!(kind, ReadErrorKind::Unexpected { .. })
}

fn is_unfit(kind: &ReadErrorKind) -> bool {
    matches!(kind, ReadErrorKind::Rules(_))
}

/// A board whose first cells are `digits`, with a dot for a blank, under the text of some rules.
fn board(side: usize, digits: &str, rules: &str) -> Board {
    let mut values: Vec<_> = digits.chars().map(|it| it.to_digit(36).unwrap_or(0) as u8).collect();
    values.resize(side * side, 0);
    let board = Board::from_values(Shape::with_any_side(side).unwrap(), &values).unwrap();
    board.with_rules(rules.parse::<Rules>().unwrap()).unwrap()
}
