//! Grids: gathering rows until they make one.

mod build;
mod label;
pub mod picture;
mod row;
mod sheet;
mod spaced;
pub mod split;

use build::Reading;
pub use row::Row;
use spaced::Layout;
use split::Split;

use super::clean::Line;
use super::line::field::is_scientific;
use super::output::Item;
use super::prose::cut_puzzle;
use super::symbols::is_blank;
use crate::format::options::Options;
use crate::{ReadErrorKind, Shape};

/// Lines of a frame that are kept in case they are rows; more than any grid has.
const MOST_FILLERS: usize = 3 * Shape::MAX_SIDE;

/// What to do with the rows at the front.
enum Cut {
    Grid(usize),
    Skip(usize),
    Refuse(usize, ReadErrorKind),
}

/// A grid that has been read.
pub struct Found {
    pub item: Item,
    /// It is written as Simple Sudoku writes it, so a saved game's moves may follow.
    pub may_have_moves: bool,
}

/// The rows that have come and are not yet part of a record.
#[derive(Default)]
pub struct Grid {
    rows: Vec<Row>,
    has_labels: bool,
    after_gap: bool,
    after_rule: bool,
    /// The side of the grid before, whose stray rows are never prose.
    last_side: Option<usize>,
}

impl Grid {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether it holds more than lines of a frame and empty rows of a sheet.
    pub fn has_cells(&self) -> bool {
        self.sure_rows().any(|row| !row.is_empty())
    }

    /// The length of the first row that is surely one.
    pub fn width(&self) -> Option<usize> {
        self.sure_rows().next().map(Row::len)
    }

    /// The row that `line` is, if it can be the next.
    pub fn row_of(&mut self, line: &Line<'_>) -> Option<Row> {
        let mut body = label::without_margins(line.text());
        if !self.has_labels {
            self.look_for_labels(body);
        }
        if self.has_labels {
            body = label::split_off(body)?.1;
        }
        let split = split::split(body);
        let is_named = |cell: &&str| cell.starts_with(char::is_alphabetic);
        let is_heading = split.counts_up()
            && (split.cells.len() > Shape::MAX_SIDE + 2
                || split.cells.last().is_some_and(is_named));
        let row = Row::new(line, body, &split);
        // Where a space is a blank, a row may show any number of cells.
        let is_sparse = row.is_boxed()
            && body.matches('|').count() > 2
            && split.cells.iter().all(|cell| cell.len() <= 2)
            && (!split.is_packed || !body.contains(char::is_lowercase));
        (!is_heading && (split.is_row(self.width()) || is_sparse || self.is_due(&split)))
            .then_some(row)
    }

    /// Whether `text` is a sheet's row of cells, one of which may hold anything.
    pub fn is_sheet_row(&self, text: &str) -> bool {
        let split = split::split(text);
        self.is_due(&split) || (split.cells.len() >= 9 && split.is_sheet_of_cells())
    }

    /// Whether `split` is the row that an unfinished sheet lacks, even if it looks like a title.
    fn is_due(&self, split: &Split<'_>) -> bool {
        let width = split.cells.len();
        split.is_sheet_of_cells()
            && self.has_cells()
            && self.width() == Some(width)
            && self.rows.len() < width.min(9)
    }

    /// Sees whether the line `text` shows that the rows have labels.
    fn look_for_labels(&mut self, text: &str) {
        let (first, second) = (self.sure_rows().next(), self.sure_rows().nth(1));
        let heading = first.filter(|row| row.counts_up);
        let heading = heading.map(|row| row.cells().filter(|cell| !cell.is_empty()).count());
        if second.is_some() {
            return;
        }
        if (first.is_none() || heading.is_some()) && label::starts_grid(text, heading) {
            self.has_labels = true;
            self.rows.clear();
        } else if let Some(first) = first.filter(|first| label::are_lettered(first.body(), text)) {
            let line = first.line.clone();
            self.has_labels = true;
            self.rows = self.row_of(&line).into_iter().collect();
        }
    }

    pub fn push(&mut self, mut row: Row) {
        if row.filler.is_some() && self.rows.len() >= MOST_FILLERS {
            return;
        }
        if let [only] = &self.rows[..] {
            let is_heading = only.counts_up && !only.is_boxed() && row.is_boxed();
            if is_heading || (only.is_number() && only.len() + 3 <= row.len()) {
                self.rows.clear();
            }
        }
        row.follows_gap = std::mem::take(&mut self.after_gap) && self.width().is_some();
        self.after_rule = false;
        self.rows.push(row);
    }

    /// Notes a line of the frame, which is a row if the grid turns out to have it for blanks.
    pub fn rule(&mut self, line: &Line<'_>) {
        let text = line.text();
        let split = split::split(text);
        let has_junction = text.contains("-|") || text.contains("|-") || text.contains('+');
        let is_one_blank = split.cells.iter().all(|cell| Some(cell) == split.cells.first())
            && split.cells.first().is_some_and(|cell| cell.starts_with(is_blank));
        let follows_rule = self.after_rule;
        if is_one_blank && !has_junction && split.cells.len() <= Shape::MAX_SIDE {
            let after_gap = self.after_gap;
            self.push(Row::new(line, text, &split));
            self.after_gap = after_gap;
        } else {
            // One frame has ended and another begins.
            self.after_gap |= follows_rule;
            self.after_rule = true;
        }
    }

    /// Notes an empty line, which may part the bands of a grid or one grid from the next.
    pub fn gap(&mut self) {
        self.after_gap = true;
        if self.width().is_none() {
            self.rows.clear();
        }
    }

    /// The next grid, if its rows have all come. `has_ended` says that no more will, and
    /// `line_side` that the last record was a puzzle of that side on one line.
    pub fn take(
        &mut self,
        has_ended: bool,
        line_side: Option<usize>,
        options: &Options,
    ) -> Option<Found> {
        loop {
            if self.width().is_none() {
                if has_ended {
                    self.rows.clear();
                    self.has_labels = false;
                }
                return None;
            }
            let (side, reading, doubt) = self.measure(options);
            let blanks: Vec<_> = self.sure_rows().filter_map(|row| row.blank).collect();
            let is_row = |row: &Row| match row.filler {
                None => true,
                Some(' ') => matches!(reading, Reading::Places(_)),
                Some(filler) => row.len() == side && blanks.contains(&filler),
            };
            let count = self.rows.iter().filter(|row| is_row(row)).count();
            if !has_ended && count < side.clamp(4, Shape::MAX_SIDE) {
                return None;
            }
            self.rows.retain(is_row);
            let (count, refusal) = match self.cut(side.min(Shape::MAX_SIDE), has_ended)? {
                Cut::Skip(count) => {
                    self.rows.drain(..count);
                    continue;
                }
                Cut::Grid(count) => (count, doubt),
                Cut::Refuse(count, kind) => (count, Some(kind)),
            };
            let rows: Vec<_> = self.rows.drain(..count.clamp(1, self.rows.len())).collect();
            self.has_labels &= !self.rows.is_empty();
            if let [only] = &rows[..]
                && self.is_prose(only)
            {
                match line_side.and_then(|side| cut_puzzle(&only.line, side)) {
                    Some(error) => return Some(Found { item: Err(error), may_have_moves: false }),
                    None => continue,
                }
            }
            self.last_side = Some(side);
            let item = match refusal {
                Some(kind) => Err(rows[0].line.error(kind)),
                None => build::read(&rows, side, &reading, options),
            };
            let may_have_moves = side == 9 && rows[0].is_packed && rows[0].has_bars();
            return Some(Found { item, may_have_moves });
        }
    }

    /// Whether the rows make a whole grid, which waits only to see that no more follow.
    pub fn is_waiting(&self, options: &Options) -> bool {
        self.width().is_some() && self.sure_rows().count() >= self.measure(options).0
    }

    fn sure_rows(&self) -> impl Iterator<Item = &Row> + Clone {
        self.rows.iter().filter(|row| row.filler.is_none())
    }

    /// The side of the grid, how to find its cells, and any reason why that is in doubt.
    fn measure(&self, options: &Options) -> (usize, Reading, Option<ReadErrorKind>) {
        if let Some(layout) = Layout::of(&self.rows) {
            return (options.side.unwrap_or(layout.side()), Reading::Places(layout), None);
        }
        match sheet::columns(&self.rows).filter(|_| options.allows(9)) {
            Some(Ok(columns)) => (9, Reading::Columns(columns), None),
            Some(Err(doubt)) => (9, Reading::Words, Some(doubt)),
            None => (options.side.unwrap_or_else(|| self.usual_width()), Reading::Words, None),
        }
    }

    /// The length that most rows have, so that a damaged first row does not set the size.
    fn usual_width(&self) -> usize {
        let lengths = self.sure_rows().map(Row::len);
        let votes = |length| lengths.clone().filter(|&other| other == length).count();
        let usual = lengths.clone().max_by_key(|&length| (votes(length), length == 9, length));
        match usual.unwrap_or(9) {
            side if Shape::with_side(side).is_ok() => side,
            ..=11 => 9,
            12..=14 => 12,
            15..=20 => 16,
            _ => 25,
        }
    }

    fn cut(&mut self, side: usize, has_ended: bool) -> Option<Cut> {
        let front = self.rows.len().min(side);
        if self.rows[..front].iter().any(Row::is_empty) {
            return sheet::cut(&mut self.rows, side, has_ended);
        }
        // A gap is inside a grid only if the rows after it end where the grid would.
        match self.rows[..front].iter().rposition(|row| row.follows_gap).filter(|&gap| gap > 0) {
            Some(gap) if self.rows.get(side).is_some_and(|next| !next.follows_gap) => {
                Some(Cut::Grid(gap))
            }
            Some(_) if !has_ended && self.rows.len() == side => None,
            _ => Some(Cut::Grid(front)),
        }
    }

    /// Whether a row that stands alone is a year, a word or the like, and no damaged puzzle.
    fn is_prose(&self, row: &Row) -> bool {
        let is_word = row.body().contains(char::is_alphabetic)
            && row.cells().filter(|cell| cell.starts_with(is_blank)).count() < 2;
        let body = row.body().trim();
        let is_cut_puzzle =
            body.starts_with("00") || (body.contains("..") && body.contains(char::is_numeric));
        if row.cells().any(is_scientific) {
            return false;
        }
        let is_short = row.len() < 8 && !is_cut_puzzle;
        (row.counts_up && !row.is_packed)
            || (self.last_side != Some(row.len()) && (is_short || is_word))
    }
}
