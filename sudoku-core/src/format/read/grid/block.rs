//! Gathering the rows that stand together.

use super::label;
use super::row::{self, Row};
use crate::format::lines::{Lines, Pending};
use crate::format::options::Options;
use crate::format::read::prose;

/// No grid has more lines than this, with its frame and its gaps.
const MOST_LINES: u64 = 256;

/// What parts a row from the one above it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Parting {
    Nothing,
    Border,
    /// An empty line, a comment, or the end of one frame and the start of another.
    Gap,
}

pub struct BlockRow<'t> {
    pub row: Row<'t>,
    pub parting: Parting,
}

/// Rows that follow each other, of which some or all are one grid.
pub struct Block<'t> {
    pub entries: Vec<BlockRow<'t>>,
    pub has_ended: bool,
    lines: Lines<'t>,
    /// The number of the line at which it must end.
    last_line: u64,
    has_labels: bool,
}

impl<'t> Block<'t> {
    pub fn new(lines: Lines<'t>, has_labels: bool) -> Self {
        let (entries, last_line) = (Vec::with_capacity(10), lines.number + MOST_LINES);
        Self { entries, has_ended: false, lines, last_line, has_labels }
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row<'t>> + Clone {
        self.entries.iter().map(|entry| &entry.row)
    }

    /// The rows that cannot be part of the frame.
    pub fn sure_rows(&self) -> impl Iterator<Item = &Row<'t>> + Clone {
        self.rows().filter(|row| row.filler.is_none())
    }

    /// Adds the next row and says so, unless its parting from the last is wider than `most`.
    pub fn grow(&mut self, most: Parting, options: &Options) -> Result<bool, Pending> {
        // A line that turns out to be the frame's must not hide the gap before it.
        let last =
            self.entries.last().filter(|it| it.row.filler.is_some() && it.parting == Parting::Gap);
        let mut parting = last.map_or(Parting::Nothing, |entry| entry.parting);
        let width = self.sure_rows().find(|row| !row.is_empty()).map(|row| row.cells.len());
        while !self.has_ended && parting <= most && self.lines.number < self.last_line {
            let Some(line) = self.lines.next()? else { break };
            if prose::is_empty(line.text) || prose::is_comment(line.text, options) {
                parting = Parting::Gap;
                self.has_ended = self.entries.iter().all(|entry| entry.row.filler.is_some());
                continue;
            }
            let body = label::body(line.text);
            let row = if !row::is_border(body) {
                let labelled = || label::split_off(body).map(|(_, rest)| rest);
                let body = if self.has_labels { labelled() } else { Some(body) };
                body.and_then(|body| Row::of(line, body, width))
            } else if let Some(row) = Row::cut(line, body).filter(is_filler) {
                Some(row)
            } else {
                parting = if parting == Parting::Nothing { Parting::Border } else { Parting::Gap };
                continue;
            };
            let is_puzzle =
                |row: &Row<'_>| width.is_some_and(|it| it < 12) && row.may_be_small_puzzle();
            let Some(row) = row.filter(|row| !is_puzzle(row)) else { break };
            self.entries.push(BlockRow { row, parting });
            return Ok(true);
        }
        self.has_ended = true;
        Ok(false)
    }
}

/// Whether a line that looks like a border is one blank over and over, with no junction.
pub fn is_filler(row: &Row<'_>) -> bool {
    row.cells.iter().all(|&cell| Some(cell) == row.filler)
        && !["-|", "|-", ":-", "-:"].iter().any(|junction| row.body.contains(junction))
}
