//! Lines to records: plain lines and simple grids.

use std::collections::VecDeque;

use super::options::Options;
use super::source::Piece;
use super::{ReadError, ReadErrorKind, ReadWarning, Record};
use crate::{Board, Shape};

#[derive(Default)]
pub(super) struct Parser {
    pub options: Options,
    due: VecDeque<Result<Record, ReadError>>,
    rows: Vec<u8>,
    line: u64,
    any: bool,
    finished: bool,
}

impl Parser {
    pub fn push(&mut self, piece: Piece<'_>) {
        self.line += 1;
        if !piece.ends_line {
            let kind = ReadErrorKind::OverLimit { what: "the line", limit: 1, unit: "MiB" };
            return self.abort(ReadError::new(kind).on_line(self.line));
        }
        let text = String::from_utf8_lossy(piece.bytes);
        let value = |c: char| if c == '.' { Some(0) } else { Some(c.to_digit(36)? as u8) };
        let row: Option<Vec<u8>> = text.chars().filter(|c| !" |".contains(*c)).map(value).collect();
        if let Some(row) = row.filter(|row| row.len() == 9 && row.iter().all(|&value| value <= 9)) {
            self.rows.extend(row);
            if self.rows.len() == 81 {
                let values = std::mem::take(&mut self.rows);
                self.emit(&values);
            }
            return;
        }
        let field = text.split([' ', ',', ':', '\t']).next().unwrap_or_default();
        if let Some(status) = field.strip_prefix('!') {
            let kind = ReadErrorKind::Status { status: status.to_owned() };
            self.any = true;
            self.due.push_back(Err(ReadError::new(kind).on_line(self.line)));
        } else if let Some(values) = field.chars().map(value).collect::<Option<Vec<u8>>>()
            && values.len() > 12
        {
            self.emit(&values);
        }
    }

    fn emit(&mut self, values: &[u8]) {
        let (found, side) = (values.len(), (values.len() + values.len().isqrt()).isqrt());
        let board = match self.options.shape.map_or(Shape::with_side(side), Ok) {
            Ok(shape) if shape.cell_count() == found => {
                Board::from_values(shape, values).map_err(ReadError::new)
            }
            _ => Err(ReadError::new(ReadErrorKind::CellCount { found, expected: side * side })),
        };
        let record = board.map(|board| Record::new(board.into(), self.line));
        self.any = true;
        self.due.push_back(record.map_err(|error| error.on_line(self.line)));
    }

    pub fn finish(&mut self) {
        if !self.rows.is_empty() {
            let kind = ReadErrorKind::RowCount { found: self.rows.len() / 9, expected: 9 };
            self.abort(ReadError::new(kind).on_line(self.line));
        } else if !self.any {
            self.abort(ReadError::new(ReadErrorKind::NoPuzzle));
        }
        self.finished = true;
    }

    pub fn abort(&mut self, error: ReadError) {
        self.due.push_back(Err(error));
        self.finished = true;
    }

    pub fn is_due(&mut self) -> bool {
        self.finished || !self.due.is_empty()
    }

    pub fn pop(&mut self) -> Option<Result<Record, ReadError>> {
        self.due.pop_front()
    }

    pub fn takes_plain_lines(&self) -> bool {
        self.any && !self.finished && self.due.is_empty() && self.options.side.is_none()
    }

    #[inline]
    pub fn count_plain_line(&mut self) -> u64 {
        self.line += 1;
        self.line
    }

    pub fn take_warnings(&mut self) -> Vec<ReadWarning> {
        Vec::new()
    }
}
