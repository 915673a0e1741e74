//! Plain text: deciding what each line is, and keeping what it means for the next.

use std::mem;

use super::clean::Line;
use super::fault::Fault;
use super::grid::picture::Picture;
use super::grid::{Grid, Row, split};
use super::line::{self, field, hodoku, link, search};
use super::output::{Item, Output};
use super::prose::{cut_puzzle, is_banner, is_comment, is_date, remains, title};
use super::sdk::Sdk;
use super::simple_sudoku;
use super::symbols::is_number;
use super::table::{self, Table};
use crate::format::options::Options;
use crate::{InputFormat, ReadError, ReadErrorKind, ReadWarning, Record, Shape};

/// The state of the text between its lines.
#[derive(Default)]
pub struct Text {
    grid: Grid,
    picture: Option<Picture>,
    /// Lines that are each a 4x4 puzzle, unless a row of a 16x16 grid follows them.
    small: Vec<Row>,
    sdk: Sdk,
    /// A grid that a saved game's moves may follow.
    game: Option<Item>,
    table: Option<Table>,
    /// The prose since the last record, which may be a grid's title or a table's header.
    prose: Option<Line<'static>>,
    /// A lone number before any record: a count if a whole puzzle follows, otherwise a row.
    number: Option<Line<'static>>,
    /// The line of the count, and what it says.
    count: Option<(u64, u64)>,
    /// The side of the last puzzle that had a line to itself.
    line_side: Option<usize>,
    /// No grid has come since the last line that was a record.
    follows_line: bool,
    /// A few cells after such a line: a damaged puzzle, unless they are the title of a grid.
    stray: Option<ReadError>,
    expects_solution: bool,
    warned_of_size: bool,
}

impl Text {
    /// Whether a plain 9x9 line would be a record and change nothing here.
    pub fn is_idle(&self) -> bool {
        self.line_side == Some(9)
            && self.follows_line
            && self.stray.is_none()
            && self.is_between_records()
            && self.grid.is_empty()
            && self.sdk.is_idle()
            && self.small.is_empty()
            && self.game.is_none()
            && self.prose.is_none()
            && self.table.is_none()
            && !self.expects_solution
    }

    /// Whether a line can be the start of something else, such as JSON.
    pub fn is_between_records(&self) -> bool {
        self.grid.width().is_none()
            && self.picture.is_none()
            && !self.sdk.is_skipping()
            && self.table.as_ref().is_none_or(|table| !table.is_within_row())
    }

    pub fn push(&mut self, line: &Line<'_>, options: &Options, out: &mut Output) {
        let text = line.text().trim();
        if self.continue_picture(line, options, out) || self.continue_table(line, options, out) {
            return;
        }
        if is_comment(text, options) {
            self.gap(options, out);
            if text.starts_with('#') {
                self.sdk.comment(line, out);
            }
        } else if self.sdk.is_section(text) {
            self.end_block(options, out);
            self.prose = None;
            self.sdk.start_section(line, out);
        } else if self.sdk.is_skipping() {
        } else if text.is_empty() && split::sheet_fields(line.text()).is_none() {
            self.gap(options, out);
        } else if simple_sudoku::is_move(text) && self.game.is_some() {
            if let Some(Ok(record)) = &mut self.game
                && let Err(fault) = simple_sudoku::play(text, record)
            {
                self.game = Some(Err(line.error(fault)));
            }
        } else if is_number(text) && text.len() < 9 && self.is_at_start(out) {
            self.number = Some(line.to_owned());
        } else if !self.start_table(line, options, out) && !self.whole_line(line, options, out) {
            self.part_of_grid(line, options, out);
        }
    }

    /// Answers for the lines that only wait in case more follow.
    pub fn pause(&mut self, options: &Options, out: &mut Output) {
        self.release_small(options, out);
    }

    /// Passes on all that is held, since what comes next is no part of it.
    pub fn end(&mut self, options: &Options, out: &mut Output) {
        if let Some(picture) = self.picture.take() {
            out.push(picture.read(options));
        }
        if let Some(error) = self.table.take().and_then(Table::end) {
            out.push(Err(error));
        }
        self.end_block(options, out);
        self.sdk.release(out);
        self.prose = None;
    }

    /// The warning that is due if the input has ended after `found` records.
    pub fn check_count(&self, found: u64) -> Option<ReadWarning> {
        let (line, stated) = self.count.filter(|&(_, stated)| stated != found)?;
        Some(ReadWarning::WrongCount { line, stated, found })
    }

    fn is_at_start(&self, out: &Output) -> bool {
        out.count == 0
            && self.number.is_none()
            && self.grid.is_empty()
            && self.small.is_empty()
            && self.sdk.is_idle()
    }

    fn continue_picture(&mut self, line: &Line<'_>, options: &Options, out: &mut Output) -> bool {
        if self.picture.is_none() && self.grid.is_empty() {
            self.picture = Picture::starting_at(line.text());
            if self.picture.is_some() {
                self.stray = None;
                self.end_block(options, out);
                self.follows_line = false;
            }
        }
        let Some(picture) = &mut self.picture else { return false };
        let is_part = picture.push(line);
        if !is_part || picture.is_whole() {
            self.sdk.accept(picture.read(options), true, out);
            self.picture = None;
        }
        is_part
    }

    fn continue_table(&mut self, line: &Line<'_>, options: &Options, out: &mut Output) -> bool {
        let Some(table) = &mut self.table else { return false };
        let is_comment = !table.is_within_row() && is_comment(line.text().trim(), options);
        !is_comment && self.grid.is_empty() && table.push(line, options, out)
    }

    /// Takes `line` as the first row of a table, if the prose before it is a header for it.
    fn start_table(&mut self, line: &Line<'_>, options: &Options, out: &mut Output) -> bool {
        if !matches!(options.format, InputFormat::Auto | InputFormat::Csv) || self.grid.has_cells()
        {
            return false;
        }
        let Some(header) = &self.prose else { return false };
        let Some(separator) = table::separator(header.raw(), line.raw()) else { return false };
        let table = Table::new(header, separator);
        self.end_block(options, out);
        match table {
            Ok(table) => self.table = Some(table),
            Err(error) => out.abort(error),
        }
        self.prose = None;
        out.is_closed || self.continue_table(line, options, out)
    }

    /// Reads `line` if it holds a puzzle side by side, or stands for one.
    fn whole_line(&mut self, line: &Line<'_>, options: &Options, out: &mut Output) -> bool {
        let text = line.text().trim();
        let status =
            text.strip_prefix('!').and_then(|rest| line::status(search::words(rest).next()?));
        if let Some(status) = status {
            self.accept_line(line, Err(status.into()), options, out);
            return true;
        }
        if hodoku::is_line(text) {
            self.accept_line(line, hodoku::read(text), options, out);
            return true;
        }
        let mut has_link = false;
        for read in link::find_all(text).map(link::Link::read) {
            let is_bad = read.is_err();
            self.accept_line(line, read, options, out);
            has_link = true;
            if is_bad {
                // Placing an error takes a pass over the line, so a line has only one.
                break;
            }
        }
        if has_link || split::is_rule(text) {
            return has_link;
        }
        let may_be_small = options.allows(4) && !matches!(self.grid.width(), Some(14..=18));
        let small = || {
            let run = search::words(text).find(|word| search::is_short_run(word))?;
            let is_alone = search::words(text).all(|word| word.as_ptr() == run.as_ptr());
            (may_be_small && !is_alone && search::separated(text).is_none()).then_some(run)
        };
        let run = search::words(text).find(|word| search::is_long_run(word));
        if run.is_some_and(field::is_scientific) && self.grid.is_sheet_row(line.text()) {
            return false;
        }
        let run = run.or_else(small);
        run.map(|run| self.puzzle_in_line(line, run, options, out)).is_some()
    }

    fn puzzle_in_line(
        &mut self,
        line: &Line<'_>,
        puzzle: &str,
        options: &Options,
        out: &mut Output,
    ) {
        let read = if options.format.has_only_grids() {
            Err(Fault::described(puzzle, "a whole puzzle on one line", "a row of a grid"))
        } else {
            line::read(line, puzzle, self.expects_solution, &options.or_shape(self.sdk.shape))
        };
        self.accept_line(line, read, options, out);
    }

    fn accept_line(
        &mut self,
        line: &Line<'_>,
        read: Result<Record, Fault<'_>>,
        options: &Options,
        out: &mut Output,
    ) {
        if let Some(number) = self.number.take() {
            self.count = number.text().trim().parse().ok().map(|count| (number.number, count));
        }
        self.end_block(options, out);
        let item = read.and_then(|record| {
            let shape = record.position().shape();
            match options.side.filter(|&side| side != shape.side()) {
                Some(side) => {
                    let (found, expected) = (shape.cell_count(), side.saturating_mul(side));
                    Err(ReadErrorKind::CellCount { found, expected }.into())
                }
                None => Ok(record.on_line(line.number)),
            }
        });
        if let Ok(record) = &item {
            self.note_shape(record.position().shape(), line.number, out);
            self.expects_solution = record.solution().is_some();
        }
        self.prose = None;
        self.follows_line = true;
        self.sdk.accept(item.map_err(|fault| line.error(fault)), false, out);
    }

    fn note_shape(&mut self, shape: Shape, line: u64, out: &mut Output) {
        let has_shrunk = self.line_side.replace(shape.side()) == Some(9) && shape.side() < 9;
        if has_shrunk && !mem::replace(&mut self.warned_of_size, true) {
            out.warnings.push(ReadWarning::SmallerPuzzle { line, shape });
        }
    }

    /// Takes a line that is a rule, a row, cells with gaps between them, or prose.
    fn part_of_grid(&mut self, line: &Line<'_>, options: &Options, out: &mut Output) {
        if split::is_rule(line.text()) {
            if options.format.has_grids() {
                self.grid.rule(line);
                self.take_grids(false, options, out);
            }
            return;
        }
        let text = line.text();
        if is_date(text.trim()) || (!self.grid.has_cells() && is_banner(text)) {
            return self.note_prose(line, options, out);
        }
        let row = self.grid.row_of(line);
        match row {
            Some(row) if row.len() <= Shape::MAX_SIDE + 2 => self.row(row, options, out),
            Some(row) if row.is_empty() => self.gap(options, out),
            Some(row) if row.is_sheet && row.cells().any(str::is_empty) => {
                self.puzzle_in_line(line, line.text(), options, out);
            }
            None if split::split(text).counts_up() => self.note_prose(line, options, out),
            _ => match search::separated(text).or(row.map(|_| text)).or_else(|| remains(text)) {
                Some(puzzle) => self.puzzle_in_line(line, puzzle, options, out),
                None => self.note_prose(line, options, out),
            },
        }
    }

    fn note_prose(&mut self, line: &Line<'_>, options: &Options, out: &mut Output) {
        self.end_block(options, out);
        self.number = None;
        let is_title = is_date(line.text().trim()) || is_banner(line.text());
        self.stray = self.side_due().filter(|_| !is_title).and_then(|side| cut_puzzle(line, side));
        if line.text().contains(char::is_alphanumeric) {
            self.prose = Some(line.to_owned());
        }
    }

    /// The side of the puzzle that the next line should be, if puzzles are coming one a line.
    fn side_due(&self) -> Option<usize> {
        self.follows_line.then(|| self.line_side.unwrap_or(9))
    }

    fn row(&mut self, row: Row, options: &Options, out: &mut Output) {
        let is_small = row.may_be_small_puzzle()
            && options.allows(4)
            && !options.format.has_only_grids()
            && !matches!(self.grid.width(), Some(14..=18));
        if !options.format.has_grids() || (is_small && options.side.is_some()) {
            return self.puzzle_in_line(&row.line, row.body().trim(), options, out);
        }
        if is_small {
            self.small.push(row);
            if self.small.len() == 16 {
                self.release_small(options, out);
            }
            return;
        }
        if !(14..=18).contains(&row.len()) {
            self.release_small(options, out);
        }
        if let Some(first) = self.number.take().and_then(|number| self.grid.row_of(&number)) {
            self.grid.push(first);
        }
        if row.filler.is_none() {
            self.release_game(out);
        }
        for row in mem::take(&mut self.small).into_iter().chain([row]) {
            self.grid.push(row);
        }
        self.take_grids(false, options, out);
    }

    fn gap(&mut self, options: &Options, out: &mut Output) {
        self.release_small(options, out);
        self.grid.gap();
        if self.grid.is_waiting(options) {
            self.take_grids(true, options, out);
        }
    }

    /// Passes on the rows that are held, whole or not.
    fn end_block(&mut self, options: &Options, out: &mut Output) {
        self.release_small(options, out);
        self.take_grids(true, options, out);
        self.release_game(out);
        self.release_stray(out);
    }

    fn take_grids(&mut self, has_ended: bool, options: &Options, out: &mut Output) {
        while let Some(mut found) =
            self.grid.take(has_ended, self.side_due(), &options.or_shape(self.sdk.shape))
        {
            if found.item.is_ok() {
                (self.stray, self.follows_line) = (None, false);
            }
            self.release_stray(out);
            if let (Ok(record), Some(title)) = (&mut found.item, self.prose.take().and_then(title))
            {
                record.add_meta("title", title);
            }
            self.release_game(out);
            if found.may_have_moves {
                self.game = Some(found.item);
            } else {
                self.sdk.accept(found.item, true, out);
            }
        }
    }

    fn release_small(&mut self, options: &Options, out: &mut Output) {
        for row in mem::take(&mut self.small) {
            let read = field::read(row.body().trim(), options);
            self.accept_line(&row.line, read, options, out);
        }
    }

    fn release_stray(&mut self, out: &mut Output) {
        if let Some(error) = self.stray.take() {
            self.sdk.accept(Err(error), false, out);
        }
    }

    fn release_game(&mut self, out: &mut Output) {
        if let Some(game) = self.game.take() {
            self.sdk.accept(game, true, out);
        }
    }
}
