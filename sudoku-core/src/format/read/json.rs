//! JSON: grids, records, and lists and wrappers of them.

use std::ops::Range;

use serde::de::IgnoredAny;
use serde_json::Deserializer;

use super::fields::json::{elements, is_grid, members, text};
use super::fields::{self, Field, Name, value};
use super::found::{Found, Item, Outcome, has_rules};
use super::place::Place;
use super::roles::Role;
use super::setter_json;
use super::template::NamedText;
use super::{cages, prose, signs};
use crate::format::error::{ReadError, ReadErrorKind};
use crate::format::fault::{Fault, offset_in};
use crate::format::limits::{
    DEEP_NESTING, LARGE_DOCUMENT, MANY_FIELDS, MAX_DEPTH, MAX_DOCUMENT, MAX_FIELDS,
};
use crate::format::lines::{Line, Lines, Pending};
use crate::format::options::{InputFormat, Options};

/// Reads the values that start on `line`, unless they are another language's literal.
pub fn read<'t>(line: Line<'t>, lines: &mut Lines<'t>, options: &mut Options) -> Outcome {
    let rest = line.onward.raw.trim_start_matches('\u{FEFF}');
    let mut values = Deserializer::from_str(rest).into_iter::<IgnoredAny>();
    let (mut found, mut end) = (Vec::new(), 0);
    // More values may follow on the last line of one.
    while found.is_empty()
        || !matches!(
            rest[end..].trim_start_matches([' ', '\t', '\x1a']).as_bytes(),
            [] | [b'\n', ..]
        )
    {
        match values.next() {
            Some(Ok(_)) => found.push(rest[end..values.byte_offset()].trim_ascii_start()),
            Some(Err(error)) => return fail(&error, rest, line, lines, options),
            None => return Ok(None),
        }
        end = values.byte_offset();
    }
    if end > MAX_DOCUMENT {
        return Ok(Some(Found::Fatal(line.error(LARGE_DOCUMENT))));
    }
    *lines = line.onward;
    lines.skip_bytes(line.onward.raw.len() - rest.len() + end);
    let (document, place) = (&rest[..end], Place::start(line.number));
    let found = match found[..] {
        [only] => match visit(only, 0, options, place, document) {
            Visit::Item(item) => return Ok(Some(Found::Fields(item))),
            Visit::Enter(inner) => inner,
        },
        _ => found,
    };
    let mut walk =
        Walk { document: document.to_owned(), options: *options, place, due: Vec::new() };
    walk.due.extend(ranges(document, &found, 1));
    Ok(Some(Found::Stream(Box::new(walk))))
}

/// The members of an object and of its `meta`, if the puzzle is told by its name and not by its look.
pub fn named_texts<'t>(object: &'t str) -> Option<Vec<NamedText<'t>>> {
    let all = members(object).into_iter().flat_map(|member| match member {
        (name, meta) if name == "meta" => members(meta),
        _ => vec![member],
    });
    let named = |(name, json): (_, &'t str)| {
        let text = json.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        NamedText { name, text: text.unwrap_or(json), takes_words: text.is_some() }
    };
    let fields: Vec<_> = all.map(named).collect();
    let is_puzzle =
        |it: &NamedText<'_>| matches!(Role::of(&it.name), Role::Puzzle(_)) && it.text.len() == 81;
    fields.iter().any(is_puzzle).then_some(fields)
}

/// What to make of `rest`, which serde_json refuses: it may be unfinished, some other kind of text,
/// one bad line of JSON Lines, or a broken document.
fn fail<'t>(
    error: &serde_json::Error,
    rest: &str,
    line: Line<'t>,
    lines: &mut Lines<'t>,
    options: &mut Options,
) -> Outcome {
    if error.is_eof() && !lines.has_ended {
        return Err(Pending);
    }
    let before: usize =
        rest.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let mut offset = (before + error.column().saturating_sub(1)).min(rest.trim_end().len());
    let has_names = rest.as_bytes()[..offset].contains(&b':') || line.text.contains(':');
    let is_object = line.text.starts_with("{\"") || (has_names && line.text.contains('{'));
    if !error.is_eof() && !has_names && !is_object && options.format != InputFormat::Json {
        return Ok(None);
    }
    let message = error.to_string();
    let mut message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
    let next = lines.peek().ok().flatten();
    let is_json_line = is_object
        && line.text.len() > 1
        && next.is_none_or(|next| offset <= line.raw.len() || next.text.starts_with('{'));
    if error.is_eof() || (is_json_line && offset >= line.raw.len()) {
        message = "it ends before its brackets or quotes are closed";
        offset =
            if is_json_line { line.raw.len() } else { rest.trim_end().len() }.saturating_sub(1);
    }
    let kind = ReadErrorKind::Syntax { format: "JSON", message: message.to_owned() };
    let error = Place::start(line.number).moved_to(offset, rest).error(kind);
    if is_json_line {
        // What follows may be the rest of this object, and must not pass for plain text.
        options.format = InputFormat::Json;
    }
    Ok(Some(if is_json_line { Found::Fields(Err(error)) } else { Found::Fatal(error) }))
}

/// The records of a document, in order.
struct Walk {
    document: String,
    options: Options,
    place: Place,
    /// The values that are still to be visited and their depths, the next one last.
    due: Vec<(Range<u32>, u8)>,
}

impl Iterator for Walk {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        loop {
            let (range, depth) = self.due.pop()?;
            let json = &self.document[range.start as usize..range.end as usize];
            self.place = self.place.moved_to(range.start as usize, &self.document);
            match visit(json, depth, &self.options, self.place, &self.document) {
                Visit::Item(item) => return Some(item),
                Visit::Enter(inner) => self.due.extend(ranges(&self.document, &inner, depth + 1)),
            }
        }
    }
}

fn ranges(document: &str, values: &[&str], depth: u8) -> impl Iterator<Item = (Range<u32>, u8)> {
    values.iter().rev().map(move |json| {
        let start = offset_in(document, json).unwrap_or_default() as u32;
        (start..start + json.len() as u32, depth)
    })
}

/// What a value turns out to be.
enum Visit<'t> {
    Item(Item),
    /// A list or a wrapper, with the values in it that should be puzzles.
    Enter(Vec<&'t str>),
}

/// `json` is at `place` in `document`.
fn visit<'t>(
    json: &'t str,
    depth: u8,
    options: &Options,
    place: Place,
    document: &str,
) -> Visit<'t> {
    let locate = |fault: Fault<'_>| match fault.offset_in(document) {
        Some(offset) => place.moved_to(offset, document).error(fault.kind),
        None => ReadError::new(fault.kind).on_line(place.line),
    };
    let item = match json.as_bytes()[0] {
        _ if usize::from(depth) > MAX_DEPTH => Err(locate(DEEP_NESTING.into())),
        b'[' if !is_grid(json, options) => {
            if cages::is_bracketed_list(json) && !holds_puzzle(json, depth, options) {
                return Visit::Item(Err(locate(Fault::at(json, ReadErrorKind::Cages))));
            }
            return Visit::Enter(without_replies(elements(json), depth, options));
        }
        b'{' => match visit_object(json, depth, options, locate) {
            Visit::Item(item) => item,
            wrapper => return wrapper,
        },
        first if first == b'[' || first == b'"' || value::is_puzzle_sized(json) => {
            value::read(&text(json), options).map_err(locate)
        }
        _ => Err(locate(Fault::unexpected(json, "a puzzle"))),
    };
    Visit::Item(item.map(|record| record.on_line(place.line)))
}

fn visit_object<'t>(
    object: &'t str,
    depth: u8,
    options: &Options,
    locate: impl Fn(Fault<'_>) -> ReadError,
) -> Visit<'t> {
    let members: Vec<_> = members(object)
        .into_iter()
        .map(|(name, json)| (Name::new(name), text(json), json))
        .collect();
    let fields: Vec<_> = (members.iter())
        .map(|(name, text, json)| Field {
            name,
            text,
            is_compound: json.starts_with(['[', '{']),
            is_column: false,
        })
        .collect();
    if let Some(reading) = setter_json::read(object) {
        return Visit::Item(reading.map_err(locate));
    }
    let holders = || {
        let holds = |(name, _, json): &&(Name<'_>, _, &str)| {
            name.allows_puzzle() && holds_puzzle(json, depth, options)
        };
        members.iter().filter(holds).map(|&(_, _, json)| json)
    };
    let is_open = |json: &&str| {
        value::read(&text(json), options).is_ok_and(|it| !it.position().board().is_full())
    };
    let puzzle = fields::puzzle_among(&fields, options);
    let is_wrapper = match puzzle.map(|at| fields[at]) {
        Some(field) if matches!(field.name.role, Role::Puzzle(_)) => {
            field.is_compound
                && !is_grid(field.text, options)
                && holds_puzzle(field.text, depth, options)
        }
        // The other members are about that puzzle, and may have its address.
        _ if fields.iter().any(|it| setter_json::is_of_a_setter(it.text)) => {
            let setters = members.iter().map(|&(_, _, json)| json);
            return Visit::Enter(setters.filter(|it| setter_json::is_of_a_setter(it)).collect());
        }
        // A puzzle with full grids beside it is one record.
        Some(field) if !value::is_puzzle(field.text, options) && prose::is_address(field.text) => {
            holders().next().is_some()
        }
        Some(_) => {
            holders().nth(1).is_some()
                && !(holders().filter(is_open).count() == 1
                    && holders().all(|it| value::read(&text(it), options).is_ok()))
        }
        None => holders().next().is_some(),
    };
    // A record's own signs are read with it.
    if is_wrapper || puzzle.is_none() {
        let own = fields.iter().filter(|it| !setter_json::is_of_a_setter(it.text));
        let signs: Vec<_> = own.filter_map(Field::sign).collect();
        let is_explained = !signs.is_empty()
            && is_wrapper
            && holders().all(|json| has_only_variants(json, depth + 1, options));
        if let Err(fault) = signs::check(signs, is_explained) {
            return Visit::Item(Err(locate(fault)));
        }
    }
    Visit::Item(match puzzle {
        _ if is_wrapper => return Visit::Enter(holders().collect()),
        _ if fields.len() > MAX_FIELDS => Err(locate(MANY_FIELDS.into())),
        Some(puzzle) => fields::record(&fields, puzzle, options, locate),
        None => {
            let expected = "a member such as \"puzzle\", \"board\" or \"grid\"";
            Err(locate(Fault::described(object, "an object with no puzzle", expected)))
        }
    })
}

/// Whether every puzzle in `json` has rules.
fn has_only_variants(json: &str, depth: u8, options: &Options) -> bool {
    match visit(json, depth, options, Place::start(0), json) {
        Visit::Item(item) => item.ok().is_none_or(|record| has_rules(&record, options)),
        Visit::Enter(inner) => inner.iter().all(|it| has_only_variants(it, depth + 1, options)),
    }
}

/// The elements of a list; or if they are the messages of a chat, those with the puzzle. The user's
/// are preferred, since a reply may show it half solved.
fn without_replies<'t>(elements: Vec<&'t str>, depth: u8, options: &Options) -> Vec<&'t str> {
    let speaker = |json: &'t str| {
        let members = members(Some(json).filter(|it| it.contains("\"role\""))?);
        let is_record = members.iter().any(|(name, _)| matches!(Role::of(name), Role::Puzzle(_)));
        members.iter().find(|(name, _)| name == "role" && !is_record).map(|&(_, role)| role)
    };
    if !elements.iter().all(|json| speaker(json).is_some()) {
        return elements;
    }
    let with_puzzle = elements.iter().copied().filter(|it| holds_puzzle(it, depth, options));
    let (users, others): (Vec<_>, _) = with_puzzle.partition(|it| speaker(it) == Some("\"user\""));
    [users, others].into_iter().find(|it| !it.is_empty()).unwrap_or(elements)
}

/// Whether there is a puzzle anywhere in `json`. Nesting past the limit counts as one, so that it is
/// entered and reported.
fn holds_puzzle(json: &str, depth: u8, options: &Options) -> bool {
    let holds = |json| holds_puzzle(json, depth + 1, options);
    usize::from(depth) > MAX_DEPTH
        || value::is_puzzle(&text(json), options)
        || setter_json::is_of_a_setter(json)
        || elements(json).into_iter().any(holds)
        || members(json).into_iter().any(|(name, json)| {
            let is_prompt = || name == "content" && value::in_prose(&text(json), options).is_some();
            is_prompt() || (Name::new(name).allows_puzzle() && holds(json))
        })
}
