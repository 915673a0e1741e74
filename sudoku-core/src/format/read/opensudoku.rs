//! OpenSudoku's XML: collections of puzzles, and exported games.

use std::io::Cursor;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::cells::{self, Content};
use super::found::{Found, Item, Reading, of_allowed_size};
use super::line::whole;
use super::place::Place;
use super::signs;
use crate::board::{Alphabet, Digit, DigitSet, Shape};
use crate::format::error::{IMAGE, ReadError, ReadErrorKind};
use crate::format::fault::{Fault, quote};
use crate::format::limits::{
    DEEP_NESTING, LARGE_DOCUMENT, LONG_LINE, MANY_FIELDS, MAX_DEPTH, MAX_DOCUMENT, MAX_FIELDS,
    MAX_LINE,
};
use crate::format::lines::{Line, Lines, Pending};
use crate::format::options::Options;
use crate::format::record::Record;

/// Reads the document that starts on `line`, once it has all arrived.
pub fn read<'t>(
    line: Line<'t>,
    lines: &mut Lines<'t>,
    options: &Options,
) -> Result<Found, Pending> {
    let rest = line.onward.raw;
    *lines = line.onward;
    lines.skip_bytes(match rest.find("</opensudoku>") {
        Some(start) => start + 1,
        None if lines.has_ended => rest.len(),
        None => return Err(Pending),
    });
    let text = rest[..rest.len() - lines.raw.len()].trim_start_matches('\u{FEFF}');
    if text.len() > MAX_DOCUMENT {
        return Ok(Found::Fatal(line.error(LARGE_DOCUMENT)));
    }
    let (xml, place) =
        (Reader::from_reader(Cursor::new(text.to_owned())), Place::start(line.number));
    Ok(Found::Stream(Box::new(Games {
        xml,
        options: *options,
        place,
        depth: 0,
        folder: None,
        has_failed: false,
    })))
}

/// The games of a document, in order.
struct Games {
    xml: Reader<Cursor<String>>,
    options: Options,
    place: Place,
    depth: usize,
    /// The name of the folder that is open.
    folder: Option<String>,
    has_failed: bool,
}

impl Games {
    /// The next game. The error is one that ends the document.
    fn next_game(&mut self) -> Result<Option<Item>, ReadErrorKind> {
        let mut buffer = Vec::new();
        loop {
            let offset = self.xml.buffer_position() as usize;
            self.place = self.place.moved_to(offset, self.xml.get_ref().get_ref());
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
                _ if is_root && name == "svg" => {
                    return Err(ReadErrorKind::NotText { found: IMAGE });
                }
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
            Some(data) if data.contains('|') => {
                saved_game(data).and_then(|it| of_allowed_size(it, &self.options))
            }
            Some(data) => whole::read(data, &self.options),
        };
        let line = self.place.line;
        let locate = |fault: Fault<'_>| ReadError::new(fault.kind).on_line(line);
        let mut record = read.map_err(locate)?;
        if let Some(folder) = &self.folder {
            record.add_meta("folder", folder);
        }
        for (name, text) in attributes.into_iter().filter(|(name, _)| name != "data") {
            signs::check(signs::in_field(&name, &text), self.options.has_rules).map_err(locate)?;
            record.add_meta(&name, &text);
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
/// Version 4 has corner notes and then centre notes.
fn saved_game(data: &str) -> Reading<'_> {
    let versioned = data
        .strip_prefix("version:")
        .and_then(|rest| rest.trim_start().split_once(char::is_whitespace));
    let (version, cells) = versioned.unwrap_or(("1", data));
    let width = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        _ => {
            return Err(ReadErrorKind::Unsupported {
                what: "OpenSudoku game data after version 4",
            }
            .into());
        }
    };
    let fields: Vec<_> =
        cells.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    if fields.len() != 81 * width {
        let found = format!("{} fields", fields.len());
        return Err(Fault::described(data, found, format!("{width} for each of 81 cells")));
    }
    let contents: Result<Vec<_>, _> = fields.chunks(width).map(|it| content(it, version)).collect();
    Ok(Record::written_in(Alphabet::Standard, cells::position(Shape::CLASSIC, &contents?, true)?))
}

fn content<'t>(fields: &[&'t str], version: &str) -> Result<Content, Fault<'t>> {
    let (value, editable) = (fields[0], fields[fields.len() - 1]);
    let digit = value.parse().ok().filter(|&value: &u8| value <= 9).map(Digit::new);
    let digit = digit.ok_or_else(|| Fault::unexpected(value, "a value from 0 to 9"))?;
    let mut marks = DigitSet::EMPTY;
    for &notes in &fields[1..fields.len() - 1] {
        marks = marks
            | match notes {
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
    }
    match (digit, editable) {
        (Some(digit), "0") => Ok(Content::Clue(digit)),
        (Some(digit), "1") => Ok(Content::Entry(digit)),
        // A player who has made no notes has ruled nothing out.
        (None, "0" | "1") if marks.is_empty() => Ok(Content::Unmarked),
        (None, "0" | "1") => Ok(Content::Marks(marks)),
        _ => Err(Fault::unexpected(editable, "0 or 1 for whether the cell is editable")),
    }
}
