//! The candidates picture, in which each cell is several lines high.

use super::split::is_rule;
use crate::format::options::Options;
use crate::format::read::cells::{self, Content};
use crate::format::read::clean::Line;
use crate::format::read::fault::Fault;
use crate::format::read::output::Item;
use crate::format::read::symbols;
use crate::{ReadError, ReadErrorKind, Record, Shape};

/// The lines of a picture so far, without its rules.
pub struct Picture {
    shape: Shape,
    lines: Vec<Line<'static>>,
}

impl Picture {
    /// An empty picture, if `text` has the bars and colons of a picture's line.
    pub fn starting_at(text: &str) -> Option<Self> {
        let inside = inside(text).filter(|inside| inside.contains(':'))?;
        let (boxes, side) = (inside.split('|').count(), inside.split(['|', ':']).count());
        let shape = Shape::with_box(boxes, side / boxes).ok()?;
        let width = inside.find(['|', ':'])?;
        let is_picture = [2, 3].iter().any(|pitch| width == pitch * shape.box_columns() + 1)
            && !inside.contains('.');
        is_picture.then_some(Self { shape, lines: Vec::new() })
    }

    /// Takes `line` if it is part of the picture.
    pub fn push(&mut self, line: &Line<'_>) -> bool {
        if is_rule(line.text()) && line.text().contains(['-', '=']) {
            return true;
        }
        inside(line.text()).map(|_| self.lines.push(line.to_owned())).is_some()
    }

    pub fn is_whole(&self) -> bool {
        self.lines.len() == self.shape.side() * self.shape.box_rows()
    }

    pub fn read(&self, options: &Options) -> Item {
        let first = self.lines.first().map_or(0, |line| line.number);
        let locate =
            |fault: Fault<'_>| match self.lines.iter().find(|line| line.find(&fault).is_some()) {
                Some(line) => line.error(fault),
                None => ReadError::new(fault.kind).on_line(first),
            };
        self.record(options).map(|record| record.on_line(first)).map_err(locate)
    }

    fn record(&self, options: &Options) -> Result<Record, Fault<'_>> {
        let (side, height) = (self.shape.side(), self.shape.box_rows());
        if !self.is_whole() || !options.allows(side) {
            let (found, expected) = (self.lines.len() / height, options.side.unwrap_or(side));
            return Err(ReadErrorKind::RowCount { found, expected }.into());
        }
        let mut lists = vec![Vec::new(); self.shape.cell_count()];
        let mut is_filled = vec![false; self.shape.cell_count()];
        for (index, line) in self.lines.iter().enumerate() {
            let slices: Vec<_> =
                inside(line.text()).unwrap_or_default().split(['|', ':']).collect();
            if slices.len() != side {
                let kind = ReadErrorKind::RowLength { found: slices.len(), expected: side };
                return Err(Fault { culprit: Some(line.text()), kind });
            }
            for (cell, slice) in (index / height * side..).zip(slices) {
                is_filled[cell] |= slice.contains('[');
                let words = slice.split(|c: char| !c.is_alphanumeric());
                lists[cell].extend(words.filter(|word| !word.is_empty()));
            }
        }
        let alphabet = symbols::choose(&lists.concat(), self.shape, true, options)?;
        let mut contents = Vec::with_capacity(lists.len());
        for (list, is_filled) in lists.iter().zip(is_filled) {
            let digits = cells::digit_set(list, self.shape, alphabet)?;
            let digit = digits.single().filter(|_| is_filled);
            contents.push(digit.map_or(Content::Marks(digits), Content::Clue));
        }
        let shape = options.shape.unwrap_or(self.shape);
        Ok(Record::written_in(alphabet, cells::position(shape, &contents, false)?))
    }
}

fn inside(text: &str) -> Option<&str> {
    text.trim().strip_prefix('|')?.strip_suffix('|')
}
