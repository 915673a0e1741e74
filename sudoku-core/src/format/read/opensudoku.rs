//! OpenSudoku's XML: collections of puzzles, and exported games.

use std::io::Cursor;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::cells::{self, Content};
use super::document::Place;
use super::fault::{Fault, quote};
use super::line::field;
use super::output::Item;
use crate::format::limits::{
    DEEP_NESTING, LONG_LINE, MANY_FIELDS, MAX_DEPTH, MAX_FIELDS, MAX_LINE,
};
use crate::format::options::Options;
use crate::{Alphabet, Digit, DigitSet, ReadError, ReadErrorKind, Record, Shape};

/// The games of a document, in order.
pub struct Games {
    xml: Reader<Cursor<String>>,
    options: Options,
    place: Place,
    depth: usize,
    /// The name of the folder that is open.
    folder: Option<String>,
    has_failed: bool,
}

impl Games {
    pub fn new(text: String, line: u64, options: Options) -> Self {
        let xml = Reader::from_reader(Cursor::new(text));
        Self { xml, options, place: Place::start(line), depth: 0, folder: None, has_failed: false }
    }

    /// The next game. The error is one that ends the document.
    fn next_game(&mut self) -> Result<Option<Item>, ReadErrorKind> {
        let mut buffer = Vec::new();
        loop {
            let offset = self.xml.buffer_position() as usize;
            self.place = self.place.moved_to(offset, self.xml.get_ref().get_ref().as_bytes());
            buffer.clear();
            let (element, opens) = match self.xml.read_event_into(&mut buffer).map_err(syntax)? {
                Event::Start(element) => (element, true),
                Event::Empty(element) => (element, false),
                Event::End(_) => {
                    self.depth = self.depth.saturating_sub(1);
                    continue;
                }
                Event::Eof if self.depth == 0 => return Ok(None),
                Event::Eof => return Err(syntax("it ends before its elements are closed")),
                _ => continue,
            };
            let (name, is_root) = (element.name().0, self.depth == 0);
            self.depth += usize::from(opens);
            match name {
                _ if self.depth > MAX_DEPTH => return Err(DEEP_NESTING),
                _ if element.len() > MAX_LINE => return Err(LONG_LINE),
                _ if is_root && name != "opensudoku" => {
                    let found = format!("XML whose root is {}", quote(name));
                    return Err(Fault::described("", found, "opensudoku").kind);
                }
                "folder" => {
                    let name = attributes(&element)?.into_iter().find(|(name, _)| name == "name");
                    self.folder = name.map(|(_, text)| text);
                }
                "game" => return Ok(Some(self.game(attributes(&element)?))),
                _ => {}
            }
        }
    }

    fn game(&self, attributes: Vec<(String, String)>) -> Item {
        let data = attributes.iter().find(|(name, _)| name == "data");
        let read = match data.map(|(_, data)| data.trim()) {
            None => Err(Fault::described("", "a game with no data", "a data attribute")),
            Some(data) if data.contains('|') && self.options.allows(9) => saved_game(data),
            Some(data) => field::read(data, &self.options),
        };
        let line = self.place.line;
        let mut record = read.map_err(|fault| ReadError::new(fault.kind).on_line(line))?;
        if let Some(folder) = &self.folder {
            record.add_meta("folder", folder);
        }
        for (name, text) in attributes.into_iter().filter(|(name, _)| name != "data") {
            record.add_meta(name, text);
        }
        Ok(record.on_line(line))
    }
}

impl Iterator for Games {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        if self.has_failed {
            return None;
        }
        self.next_game().unwrap_or_else(|kind| {
            self.has_failed = true;
            Some(Err(self.place.error(kind)))
        })
    }
}

fn attributes(element: &BytesStart<'_>) -> Result<Vec<(String, String)>, ReadErrorKind> {
    let mut all = Vec::new();
    for attribute in element.attributes() {
        let attribute = attribute.map_err(syntax)?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(syntax)?;
        all.push((attribute.key.0.to_owned(), value.into_owned()));
        if all.len() > MAX_FIELDS {
            return Err(MANY_FIELDS);
        }
    }
    Ok(all)
}

/// The parser's messages quote the input, so they are cut and escaped.
fn syntax(message: impl ToString) -> ReadErrorKind {
    let safe = |c: char| if c.is_ascii_graphic() || c.is_alphanumeric() { c } else { ' ' };
    let message = message.to_string().chars().take(160).map(safe).collect();
    ReadErrorKind::Syntax { format: "XML", message }
}

/// An optional version, and then each cell's value, notes and editable flag, each with a bar.
fn saved_game(data: &str) -> Result<Record, Fault<'_>> {
    let versioned = data
        .strip_prefix("version:")
        .and_then(|rest| rest.trim_start().split_once(char::is_whitespace));
    let (version, cells) = versioned.unwrap_or(("1", data));
    if !matches!(version, "1" | "2" | "3") {
        return Err(
            ReadErrorKind::Unsupported { what: "OpenSudoku game data after version 3" }.into()
        );
    }
    let fields: Vec<_> =
        cells.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    let (triples @ [_, ..], []) = fields.as_chunks::<3>() else {
        return Err(Fault::described(
            data,
            format!("{} fields", fields.len()),
            "3 for each of 81 cells",
        ));
    };
    if triples.len() != 81 {
        return Err(ReadErrorKind::CellCount { found: triples.len(), expected: 81 }.into());
    }
    let contents: Result<Vec<_>, _> = triples.iter().map(|&cell| content(cell, version)).collect();
    Ok(Record::written_in(Alphabet::Standard, cells::position(Shape::CLASSIC, &contents?, true)?))
}

fn content<'t>(
    [value, notes, editable]: [&'t str; 3],
    version: &str,
) -> Result<Content, Fault<'t>> {
    let digit = value.parse().ok().filter(|&value: &u8| value <= 9).map(Digit::new);
    let digit = digit.ok_or_else(|| Fault::unexpected(value, "a value from 0 to 9"))?;
    let marks = match notes {
        "-" => DigitSet::EMPTY,
        _ if version == "1" || notes.contains(',') => {
            let list: Vec<_> = notes.split_terminator(',').collect();
            cells::digit_set(&list, Shape::CLASSIC, Alphabet::Standard)?
        }
        _ => {
            let mask = notes.parse().ok().filter(|&mask| mask < 1 << 9);
            DigitSet::from_bits(
                mask.ok_or_else(|| Fault::unexpected(notes, "notes from 0 to 511"))?,
            )
        }
    };
    match (digit, editable) {
        (Some(digit), "0") => Ok(Content::Clue(digit)),
        (Some(digit), "1") => Ok(Content::Entry(digit)),
        // A player who has made no notes has ruled nothing out.
        (None, "0" | "1") if marks.is_empty() => Ok(Content::Unmarked),
        (None, "0" | "1") => Ok(Content::Marks(marks)),
        _ => Err(Fault::unexpected(editable, "0 or 1 for whether the cell is editable")),
    }
}
