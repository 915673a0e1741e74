//! JSON: grids, records, and lists and wrappers of them.

mod array;
mod value;

use std::ops::Range;

use serde::de::IgnoredAny;
use serde_json::Deserializer;
#[cfg(feature = "csv")]
pub use value::pairs;
use value::{Json, Member};

use super::document::Place;
use super::fault::{Fault, offset_in};
use super::fields::roles::{is_never_puzzle, puzzle_field};
use super::fields::{self, Value};
use super::names;
use super::output::Item;
use crate::format::limits::{MANY_FIELDS, MAX_FIELDS, MAX_LINE};
use crate::format::options::Options;
use crate::{ReadError, ReadErrorKind};

/// The records of a JSON text, in order.
pub struct Walk {
    text: String,
    options: Options,
    place: Place,
    /// What is left of each list or wrapper that has been entered, the innermost last.
    open: Vec<Level>,
}

struct Level {
    rest: Range<usize>,
    /// It is an object, of whose members only some hold puzzles.
    is_wrapper: bool,
}

impl Level {
    /// The next name or value, from the document `text`.
    fn take<'t>(&mut self, text: &'t str) -> Option<Json<'t>> {
        let (value, rest) = Json::first_in(&text[self.rest.clone()])?;
        self.rest.start = self.rest.end - rest.len();
        Some(value)
    }
}

/// What a value turns out to be.
enum Visit {
    Item(Item),
    Enter(Level),
}

impl Walk {
    /// Checks the syntax of `text`, which starts on `line`.
    pub fn new(text: String, line: u64, options: Options) -> Result<Self, ReadError> {
        let values = Deserializer::from_str(&text).into_iter::<IgnoredAny>();
        if let Some(error) = values.filter_map(Result::err).next() {
            return Err(syntax_error(&error, &text, line));
        }
        let open = vec![Level { rest: 0..text.len(), is_wrapper: false }];
        Ok(Self { text, options, place: Place::start(line), open })
    }

    fn visit(&self, value: Json<'_>) -> Visit {
        if value.is_object() {
            return self.visit_object(value);
        }
        if value.is_array() && !array::is_grid(value, &self.options) {
            return self.enter(value);
        }
        if !value.is_array() && !value.is_string() && !names::is_puzzle_sized(value.0) {
            return Visit::Item(Err(self.locate(Fault::unexpected(value.0, "a puzzle"))));
        }
        let value = Member::from(value);
        let record = value.read(&self.options).map_err(|fault| self.locate(fault));
        Visit::Item(record.map(|record| record.on_line(self.place.line)))
    }

    fn visit_object(&self, object: Json<'_>) -> Visit {
        let (names, values): (Vec<_>, Vec<_>) = object.members().take(MAX_FIELDS + 1).unzip();
        let members = || names.iter().map(|name| &**name).zip(values.iter().copied());
        let lengths = members().map(|(name, value)| (name, value.text().len()));
        let puzzle = puzzle_field(lengths, |at| self.is_puzzle(values[at]));
        let holds_puzzles =
            |&(name, value): &(&str, Json<'_>)| !is_never_puzzle(name) && self.holds_puzzle(value);
        let is_wrapper = match puzzle {
            Some(at) if names::is_puzzle_name(&names[at]) => {
                values[at].is_compound()
                    && !self.is_grid(values[at])
                    && self.holds_puzzle(values[at])
            }
            Some(_) => members().filter(holds_puzzles).nth(1).is_some(),
            None => members().any(|member| holds_puzzles(&member)),
        };
        let item = match puzzle {
            _ if is_wrapper => return self.enter(object),
            _ if values.len() > MAX_FIELDS => Err(self.locate(MANY_FIELDS.into())),
            None => {
                let expected = "a member such as \"puzzle\", \"board\" or \"grid\"";
                Err(self.locate(Fault::described(object.0, "an object with no puzzle", expected)))
            }
            Some(puzzle) => {
                let fields: Vec<_> =
                    members().map(|(name, value)| (name, Member::from(value))).collect();
                fields::record(&fields, puzzle, &self.options, |fault| self.locate(fault))
            }
        };
        Visit::Item(item.map(|record| record.on_line(self.place.line)))
    }

    fn enter(&self, value: Json<'_>) -> Visit {
        let start = offset_in(&self.text, value.inside()).unwrap_or_default();
        Visit::Enter(Level {
            rest: start..start + value.inside().len(),
            is_wrapper: value.is_object(),
        })
    }

    fn is_grid(&self, value: Json<'_>) -> bool {
        value.is_array() && array::is_grid(value, &self.options)
    }

    /// Whether `value` has the look of one puzzle.
    fn is_puzzle(&self, value: Json<'_>) -> bool {
        match value.is_compound() {
            true => self.is_grid(value) && array::is_puzzle_sized(value),
            false => value.0.len() <= MAX_LINE && names::is_puzzle_sized(&value.text()),
        }
    }

    fn holds_puzzle(&self, value: Json<'_>) -> bool {
        if value.is_object() {
            return value
                .members()
                .any(|(name, value)| !is_never_puzzle(&name) && self.holds_puzzle(value));
        }
        self.is_puzzle(value) || value.parts().any(|part| self.holds_puzzle(part))
    }

    fn locate(&self, fault: Fault<'_>) -> ReadError {
        match fault.offset_in(&self.text) {
            Some(offset) => self.place.moved_to(offset, self.text.as_bytes()).error(fault.kind),
            None => ReadError::new(fault.kind).on_line(self.place.line),
        }
    }
}

impl Iterator for Walk {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        loop {
            let level = self.open.last_mut()?;
            let name = if level.is_wrapper { level.take(&self.text) } else { None };
            let Some(value) = level.take(&self.text) else {
                self.open.pop();
                continue;
            };
            if name.is_some_and(|name| is_never_puzzle(&name.text()) || !self.holds_puzzle(value)) {
                continue;
            }
            let offset = offset_in(&self.text, value.0).unwrap_or_default();
            self.place = self.place.moved_to(offset, self.text.as_bytes());
            match self.visit(value) {
                Visit::Item(item) => return Some(item),
                Visit::Enter(level) => self.open.push(level),
            }
        }
    }
}

fn syntax_error(error: &serde_json::Error, text: &str, first_line: u64) -> ReadError {
    let before = error.line().saturating_sub(1);
    let start: usize = text.split_inclusive('\n').take(before).map(str::len).sum();
    let offset = (start + error.column().saturating_sub(1)).min(text.len());
    let message = error.to_string();
    let message = match message.rsplit_once(" at line ") {
        _ if error.is_eof() => "it ends before its brackets or quotes are closed",
        Some((message, _)) => message,
        None => &message,
    };
    let kind = ReadErrorKind::Syntax { format: "JSON", message: message.to_owned() };
    Place::start(first_line).moved_to(offset, text.as_bytes()).error(kind)
}
