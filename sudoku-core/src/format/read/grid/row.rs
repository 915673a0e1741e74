//! One line of a grid.

use std::ops::Range;

use super::split::{self, Split};
use crate::format::read::clean::Line;
use crate::format::read::fault::offset_in;
use crate::format::read::symbols::{is_blank, is_low, is_number, only_character};

/// A line that has been cut into cells, kept until its grid is whole.
#[derive(Debug)]
pub struct Row {
    pub line: Line<'static>,
    /// The row within the line's text, without any label or comment.
    body: Range<usize>,
    cells: Vec<Range<usize>>,
    /// The number of cells between bars, if it is the same all along.
    pub group: Option<usize>,
    pub is_packed: bool,
    pub is_sheet: bool,
    /// The first blank character in it.
    pub blank: Option<char>,
    /// The line is nothing but this character and bars. It is a row only in a grid that has the
    /// character for its blank, and otherwise part of the frame.
    pub filler: Option<char>,
    /// It may be the numbers above the columns.
    pub counts_up: bool,
    /// An empty line came before it.
    pub follows_gap: bool,
}

impl Row {
    /// The row whose cells are `split`, cut from the slice `body` of the line's text.
    pub fn new(line: &Line<'_>, body: &str, split: &Split<'_>) -> Self {
        let range = |part: &str| {
            let start = offset_in(line.text(), part).unwrap_or_default();
            start..start + part.len()
        };
        let blank =
            split.cells.iter().filter_map(|cell| only_character(cell)).find(|&c| is_blank(c));
        let filler = match split.cells.first() {
            None => Some(' '),
            Some(&("-" | "*" | "_")) if split::is_rule(body) => blank,
            Some(_) => None,
        };
        Self {
            line: line.to_owned(),
            body: range(body),
            cells: split.cells.iter().copied().map(range).collect(),
            group: if split.is_even() { split.groups.first().copied().or(Some(1)) } else { None },
            is_packed: split.is_packed,
            is_sheet: split.is_sheet,
            blank,
            filler,
            counts_up: split.counts_up(),
            follows_gap: false,
        }
    }

    pub fn body(&self) -> &str {
        &self.line.text()[self.body.clone()]
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn cells(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        self.cells.iter().map(|range| &self.line.text()[range.clone()])
    }

    /// Whether it is a spreadsheet's row with nothing in it.
    pub fn is_empty(&self) -> bool {
        self.is_sheet && self.cells.iter().all(Range::is_empty)
    }

    pub fn has_bars(&self) -> bool {
        self.body().contains(['|', '!'])
    }

    /// Whether it has a bar at each end.
    pub fn is_boxed(&self) -> bool {
        let body = self.body().trim();
        body.len() > 1 && body.starts_with('|') && body.ends_with('|')
    }

    /// Whether it could as well be a whole 4x4 puzzle, perhaps with a cell lost or added.
    pub fn may_be_small_puzzle(&self) -> bool {
        (14..=18).contains(&self.len())
            && self.filler.is_none()
            && !self.has_bars()
            && self.cells().all(|cell| only_character(cell).is_some_and(is_low))
    }

    /// Whether it is a short number, such as a year.
    pub fn is_number(&self) -> bool {
        let body = self.body().trim();
        body.len() <= 6 && is_number(body) && !body.starts_with('0')
    }
}
