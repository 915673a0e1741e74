//! JSON values within a record. Each stays a slice of the document, so it keeps its place and a
//! number keeps its digits.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer as _, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::board::{Alphabet, Cell, Digit, DigitSet, Shape};
use crate::format::fault::{Fault, quote};
use crate::format::options::Options;
use crate::format::read::cells::{self, Content};
use crate::format::read::found::Reading;
use crate::format::read::grid::row::MOST_CELLS;
use crate::format::read::line::search::is_short_run;
use crate::format::read::signs::{Bearing, refuse};
use crate::format::read::symbols::{self, characters};
use crate::format::read::token::{AROUND, words};
use crate::format::record::Record;

/// The elements of an array; none for any other text.
pub fn elements(json: &str) -> Vec<&str> {
    let all = json.starts_with('[').then(|| serde_json::from_str::<Vec<&RawValue>>(json).ok());
    all.flatten().unwrap_or_default().into_iter().map(RawValue::get).collect()
}

/// The members of an object, in their order; none for any other text.
pub fn members(json: &str) -> Vec<(Cow<'_, str>, &str)> {
    struct Members;
    impl<'t> Visitor<'t> for Members {
        type Value = Vec<(Cow<'t, str>, &'t str)>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'t>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            let next = || map.next_entry::<&RawValue, &RawValue>().transpose();
            std::iter::from_fn(next)
                .map(|it| it.map(|(name, value)| (text(name.get()), value.get())))
                .collect()
        }
    }
    let parse = || serde_json::Deserializer::from_str(json).deserialize_map(Members).ok();
    json.starts_with('{').then(parse).flatten().unwrap_or_default()
}

pub fn is_object(json: &str) -> bool {
    json.starts_with('{') && serde_json::from_str::<IgnoredAny>(json).is_ok()
}

/// A string's content, nothing for null, and any other value as it is written.
pub fn text(json: &str) -> Cow<'_, str> {
    match json.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(plain) if !plain.contains('\\') => plain.into(),
        Some(escaped) => serde_json::from_str(json).map_or(escaped.into(), Cow::Owned),
        None if json == "null" => json[..0].into(),
        None => json.into(),
    }
}

/// Whether an array is one grid, and not a list of puzzles. The elements' length decides.
pub fn is_grid(array: &str, options: &Options) -> bool {
    let all = if array.len() < 1 << 18 { elements(array) } else { Vec::new() };
    let most =
        |test: &dyn Fn(&str) -> bool| 2 * all.iter().filter(|it| test(it)).count() > all.len();
    // A 5x5 puzzle is as long as a row of the largest grid.
    let longest_row = if options.side == Some(5) { 24 } else { MOST_CELLS };
    let is_puzzle =
        |json: &str| json.bytes().filter(|it| !b" |".contains(it)).count() > longest_row + 2;
    let is_row = |row: &str| match row.starts_with('"') {
        true => !is_puzzle(row),
        false => {
            matches!(&elements(row)[..], [first, rest @ ..] if is_cell(first) && rest.len() < MOST_CELLS)
        }
    };
    let is_small_puzzle = |row: &str| {
        let cell = |word| if symbols::is_blank_word(word) { "." } else { word };
        is_short_run(&words(row, AROUND).take(20).map(cell).collect::<String>())
    };
    let are_small_puzzles = || {
        options.allows(4)
            && most(&is_small_puzzle)
            && (all.len() != 16
                || options.side.is_some()
                || all.iter().all(|it| is_small_puzzle(it)))
    };
    let has_puzzle = || all.iter().any(|it| it.starts_with('"') && is_puzzle(it));
    let is_lists = all.len() < 16 && all.iter().any(|it| it.starts_with('{'));
    (most(&is_cell) && !has_puzzle() && !is_lists) || (most(&is_row) && !are_small_puzzles())
}

fn is_cell(json: &str) -> bool {
    match json.as_bytes() {
        [b'{', ..] => {
            let all = members(json);
            let is_value =
                |(name, json): &(Cow<'_, str>, &str)| VALUE.contains(&&**name) && json.len() <= 4;
            all.iter().any(is_value) || all.iter().all(|(name, _)| is_cell_member(name))
        }
        [b'[' | b't' | b'f', ..] => false,
        _ => json.len() <= 4,
    }
}

const VALUE: &[&str] = &["value", "digit", "val", "v", "number"];
const GIVEN: &[&str] = &["given", "isGiven", "is_given", "fixed", "isFixed", "readonly", "locked"];
const MARKS: &[&str] = &["candidates", "notes", "marks", "centerPencilMarks"];
/// Colours, and notes that do not list all of a cell's candidates.
const ORNAMENTS: &[&str] =
    &["c", "cArray", "highlight", "highlightArray", "color", "cornerPencilMarks"];

fn is_cell_member(name: &str) -> bool {
    [VALUE, GIVEN, MARKS, ORNAMENTS, &["region", "givenPencilMarks"]]
        .iter()
        .any(|it| it.contains(&name))
}

/// The values for each cell, from one list or from a list of rows.
fn per_cell(array: &str) -> Vec<&str> {
    let outer = elements(array);
    let rows: Vec<_> = outer.iter().take(MOST_CELLS).map(|row| elements(row)).collect();
    if rows.iter().all(|row| row.len() == outer.len()) { rows.concat() } else { outer }
}

/// Reads a grid whose cells are objects such as `{"value": 5, "given": true}`.
pub fn read_cell_objects<'t>(array: &'t str, options: &Options) -> Reading<'t> {
    let objects = per_cell(array);
    if let Some(other) = objects.iter().find(|it| !it.starts_with('{') && **it != "null") {
        return Err(Fault::unexpected(
            other,
            "a cell's object, with as many in each row as there are rows",
        ));
    }
    let shape = symbols::shape_of(&objects, options)?;
    let all: Vec<_> = objects.iter().map(|object| members(object)).collect();
    let tells_givens = all.iter().flatten().any(|(name, _)| GIVEN.contains(&&**name));
    let content = |members: &Vec<(Cow<'t, str>, &'t str)>| {
        let (mut digit, mut is_given, mut marks) = (None, !tells_givens, DigitSet::EMPTY);
        for &(ref name, json) in members {
            match &**name {
                name if VALUE.contains(&name) => {
                    digit = Digit::new(symbols::value(
                        json.trim_matches('"'),
                        shape,
                        &Alphabet::Numbers,
                    )?);
                }
                name if GIVEN.contains(&name) => is_given = matches!(json, "true" | "1"),
                name if MARKS.contains(&name) => marks = digit_set(json, shape)?,
                name if ORNAMENTS.contains(&name) => {}
                name => match Bearing::of(name) {
                    Some(_) => return Err(refuse(json, &quote(name))),
                    None => {
                        return Err(Fault::described(
                            json,
                            format!("a cell with {}", quote(name)),
                            "only its value, whether it is given, and its marks",
                        ));
                    }
                },
            }
        }
        Ok(match digit {
            Some(digit) if is_given => Content::Clue(digit),
            Some(digit) => Content::Entry(digit),
            None if marks.is_empty() => Content::Unmarked,
            None => Content::Marks(marks),
        })
    };
    let contents = all.iter().map(content).collect::<Result<Vec<_>, _>>()?;
    Ok(Record::written_in(Alphabet::Standard, cells::position(shape, &contents, tells_givens)?))
}

/// Reads marks that are a list for each cell, or an object such as `{"r9c7": [8]}`.
pub fn marks(json: &str, shape: Shape) -> Result<Vec<(Cell, DigitSet)>, Fault<'_>> {
    let wrong = || {
        Fault::unexpected(
            json,
            "candidates: a list for each cell, or lists under names such as r1c2",
        )
    };
    if is_object(json) {
        let named = |(name, list): (Cow<'_, str>, _)| {
            Ok((name.parse().map_err(|_| wrong())?, digit_set(list, shape)?))
        };
        return members(json).into_iter().map(named).collect();
    }
    let lists = Some(per_cell(json))
        .filter(|it| it.len() == shape.cell_count() || json == "[]")
        .ok_or_else(wrong)?;
    let sets = shape.cells().zip(lists).map(|(cell, list)| Ok((cell, digit_set(list, shape)?)));
    // A player who has made no notes has ruled nothing out.
    sets.filter(|it| !matches!(it, Ok((_, set)) if set.is_empty())).collect()
}

/// Reads `[1, 4, 8]` or `"148"`. A bare number could as well be a mask.
fn digit_set(json: &str, shape: Shape) -> Result<DigitSet, Fault<'_>> {
    let list: Vec<_> = match json.as_bytes() {
        [b'[', ..] => words(json, AROUND).collect(),
        [b'"', ..] if shape.side() <= 9 => words(json, AROUND).flat_map(characters).collect(),
        b"null" => Vec::new(),
        _ => return Err(Fault::unexpected(json, "a list of candidates")),
    };
    cells::digit_set(&list, shape, Alphabet::Numbers)
}
