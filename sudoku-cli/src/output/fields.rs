//! One output record as named values, for JSON and CSV.

use serde_json::{Map, Value, json};
use sudoku_core::{
    Alphabet, Board, Conflict, LineText, Position, Puzzle, ReadError, Shape, SukakuText,
};

use crate::input::{Entry, Place};
use crate::status::Status;

pub struct Fields {
    pub(super) values: Map<String, Value>,
    alphabet: Alphabet,
}

impl Fields {
    /// No fields yet. Boards will be written in `alphabet`.
    pub fn new(alphabet: Alphabet) -> Self {
        Self { values: Map::new(), alphabet }
    }

    /// The fields that every command gives for a record that was read.
    pub(super) fn of_entry(entry: Entry<'_>, status: Status, alphabet: Alphabet) -> Self {
        let position = entry.record.position();
        let meta: Map<_, _> =
            entry.record.meta().map(|(name, text)| (name.to_owned(), text.into())).collect();
        Self::new(alphabet)
            .with("record", entry.place.number)
            .with_board("puzzle", position.clues())
            .with_box(position.shape())
            .with("status", status.name())
            .with_play(position)
            .with_some("meta", (!meta.is_empty()).then_some(meta))
    }

    /// Puts `position` in place of the record's own.
    #[must_use]
    pub fn with_position(self, position: &Position) -> Self {
        self.with_board("puzzle", position.clues()).with_play(position)
    }

    /// Adds entries and marks. `candidates` with no `position` are a Sukaku's, and bind a search.
    fn with_play(self, position: &Position) -> Self {
        let alphabet = self.alphabet;
        let in_play = position.has_entries() || position.has_marks();
        let candidates = position.has_marks().then(|| position.candidates());
        let candidates = candidates.as_ref().map(|it| SukakuText::new(it, alphabet).without_box());
        self.with_board("position", position.givens().filter(|_| in_play).map(|_| position.board()))
            .with_some("candidates", candidates.map(|text| text.to_string()))
    }

    pub(super) fn of_bad_record(place: Place<'_>, status: Status, error: &ReadError) -> Self {
        Self::new(Alphabet::Standard)
            .with("record", place.number)
            .with("puzzle", Value::Null)
            .with("status", status.name())
            .with("file", place.file)
            .with_some("line", error.line())
            .with_some("column", error.column())
            .with("error", error.kind().to_string())
    }

    /// Adds a field, or replaces its value.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.values.insert(name.to_owned(), value.into());
        self
    }

    /// Fields that do not apply are left out.
    #[must_use]
    pub fn with_some(self, name: &str, value: Option<impl Into<Value>>) -> Self {
        match value {
            Some(value) => self.with(name, value),
            None => self,
        }
    }

    #[must_use]
    pub fn with_board<'a>(self, name: &str, board: impl Into<Option<&'a Board>>) -> Self {
        let line = board.into().map(|board| LineText::new(board, self.alphabet).without_box());
        self.with_some(name, line.map(|line| line.to_string()))
    }

    #[must_use]
    pub fn with_box(self, shape: Shape) -> Self {
        let name = || format!("{}x{}", shape.box_rows(), shape.box_columns());
        self.with_some("box", (!shape.has_default_box()).then(name))
    }

    /// Appends the record as one line of JSON.
    pub fn write_json(&self, out: &mut Vec<u8>) {
        let json = serde_json::to_string(&self.values).expect("a map of values is valid JSON");
        // JSON lets DEL and the C1 controls through as they are, and terminals act on some of them.
        for piece in json.split_inclusive(char::is_control) {
            match piece.chars().next_back().filter(|last| last.is_control()) {
                Some(control) => {
                    let plain = piece.trim_end_matches(control);
                    out.extend(format!("{plain}\\u{:04x}", u32::from(control)).bytes());
                }
                None => out.extend_from_slice(piece.as_bytes()),
            }
        }
        out.push(b'\n');
    }
}

/// The value of the `conflicts` field; none if there are none.
pub fn conflicts_json(conflicts: &[Conflict]) -> Option<Value> {
    let one = |conflict: &Conflict| {
        let cells: Vec<_> = conflict.cells.iter().map(ToString::to_string).collect();
        json!({ "digit": conflict.digit.get(), "house": conflict.house.to_string(), "cells": cells })
    };
    (!conflicts.is_empty()).then(|| conflicts.iter().map(one).collect())
}
