//! The template of records that have a line each: a table's rows, JSON objects, and puzzles with a
//! solution or a rating.

use std::borrow::Cow;

use super::Fit;
use crate::board::{Board, Position, Puzzle};
use crate::format::fault::offset_in;
use crate::format::meta::Meta;
use crate::format::plain;
use crate::format::read::maps::is_packed_region_map;
use crate::format::read::roles::Role;
use crate::format::read::signs::Bearing;
use crate::format::record::Record;

/// A field of a line.
pub struct NamedText<'t> {
    pub name: Cow<'t, str>,
    /// A slice of the line.
    pub text: &'t str,
    /// Whether the line's syntax would take a word here, and not just a number.
    pub takes_words: bool,
}

pub struct RowTemplate {
    /// Each hole, after the text that comes before it.
    holes: Vec<(Box<[u8]>, Hole)>,
    end: Box<[u8]>,
    /// The meta of the record from which it was made, for the fields that have no hole.
    meta: Meta,
}

#[derive(Clone, Copy, PartialEq)]
enum Hole {
    Puzzle,
    Solution,
    /// The record's number in our own output, which is not kept.
    Count,
    /// The text of the meta at this index.
    Number(usize),
    Words(usize),
}

impl RowTemplate {
    /// The template of `line`, whose `fields` were read as `record`.
    pub fn of(line: &str, fields: &[NamedText<'_>], record: &Record) -> Option<Self> {
        let is_bare = *record.position() == Position::from_filled(record.clues().clone());
        let has_other_board = record.meta().any(|(_, text)| plain::field(text).is_some());
        let (mut holes, mut done) = (Vec::new(), 0);
        for field in fields {
            let is_namesake = fields.iter().filter(|it| it.name == field.name).count() > 1;
            if let Some(hole) = Hole::of(field, record).filter(|_| !is_namesake) {
                let start = offset_in(line, field.text)?;
                holes.push((line.get(done..start)?.as_bytes().into(), hole));
                done = start + field.text.len();
            }
        }
        let count = |hole| holes.iter().filter(|it| it.1 == hole).count();
        let is_clear =
            (count(Hole::Puzzle), count(Hole::Solution)) == (1, record.solution().iter().len());
        let (end, meta) = (line.as_bytes()[done..].into(), record.meta().collect());
        (is_bare && is_clear && !has_other_board).then_some(Self { holes, end, meta })
    }

    pub(super) fn read(&self, text: &[u8], number: u64) -> Option<Fit> {
        let (mut rest, mut puzzle, mut solution) = (text, [0; 81], None);
        let mut meta = Meta::like(&self.meta);
        for (before, hole) in &self.holes {
            rest = rest.strip_prefix(&**before)?;
            let length = match *hole {
                Hole::Puzzle | Hole::Solution => 81,
                _ => rest.iter().position(|&byte| !hole.takes(byte))?,
            };
            let field;
            (field, rest) = rest.split_at_checked(length)?;
            match *hole {
                Hole::Puzzle => puzzle = plain::values(field.first_chunk()?)?,
                _ if is_packed_region_map(field) => return None,
                Hole::Solution => solution = Some(plain::values(field.first_chunk()?)?),
                Hole::Count | Hole::Number(_) if !is_json_number(field) => return None,
                Hole::Words(_) if matches!(field, [] | [b' ', ..]) || length > 80 => return None,
                Hole::Count => {}
                Hole::Number(index) | Hole::Words(index) => {
                    meta.extend(self.meta.iter().take(index).skip(meta.len()));
                    meta.push(self.meta.get(index).0, str::from_utf8(field).ok()?);
                }
            }
        }
        rest = rest.strip_prefix(&*self.end)?;
        rest = rest.strip_prefix(b"\n").or_else(|| rest.strip_prefix(b"\r\n"))?;
        meta.extend(self.meta.iter().skip(meta.len()));

        let mut record = Record::classic(puzzle, number);
        solution.into_iter().for_each(|values| record.set_solution(Ok(Board::classic(values))));
        record.set_meta(meta);
        Some(Fit { record, bytes: text.len() - rest.len(), lines: 1 })
    }
}

impl Hole {
    /// None for a field that has to stay as it is.
    fn of(field: &NamedText<'_>, record: &Record) -> Option<Self> {
        if let Some(values) = plain::field(field.text).filter(|_| field.takes_words) {
            let is = |board: &Board| board.as_classic() == Some(&values);
            return match record.solution().and_then(Result::ok).is_some_and(is) {
                true => Some(Self::Solution),
                false => is(record.clues()).then_some(Self::Puzzle),
            };
        }
        let index = record.meta().position(|pair| pair == (&*field.name, field.text));
        let hole = match (Role::of(&field.name), index) {
            (Role::Record, None) => Self::Count,
            (Role::Other, Some(_)) if Bearing::of(&field.name).is_some() => return None,
            (Role::Other, Some(index)) if field.takes_words => Self::Words(index),
            (Role::Other, Some(index)) => Self::Number(index),
            _ => return None,
        };
        (!field.text.is_empty() && field.text.bytes().all(|byte| hole.takes(byte))).then_some(hole)
    }

    #[inline]
    fn takes(self, byte: u8) -> bool {
        match self {
            Self::Count => byte.is_ascii_digit(),
            Self::Words(_) => byte.is_ascii_alphanumeric() || b" ._-:+".contains(&byte),
            _ => plain::is_cell(byte),
        }
    }
}

/// Whether some digits and dots are a short number that JSON would take.
fn is_json_number(field: &[u8]) -> bool {
    !matches!(field, [] | [b'.', ..] | [.., b'.'] | [b'0', b'0'..=b'9', ..])
        && field.len() < 20
        && field.iter().filter(|&&byte| byte == b'.').count() <= 1
}
