//! The template of grids that follow each other in the same frame.

use super::Fit;
use crate::format::lines::{Line, Lines};
use crate::format::plain;
use crate::format::read::grid::row::is_border;
use crate::format::record::Record;

/// Every byte that can be a cell is at most this much above `.`.
const CELL_SPAN: u8 = b'9' - b'.';

pub struct Frame {
    /// From the last row of one grid to the last row of the next, twice over. What follows a grid
    /// can change its reading, so one is taken only if another comes after it.
    text: Vec<u8>,
    /// By how much the input may exceed each byte of `text`: `CELL_SPAN` at a cell, and otherwise 0.
    spans: Vec<u8>,
    /// Where each cell is in the text of one grid.
    cells: [u16; 81],
    /// How many borders and empty lines come before a grid's first row.
    lines_before: u64,
    /// How many lines a grid takes, with those.
    lines: u64,
    /// The second grid of the last reading, and the number of the line at which its text starts.
    ahead: Option<(u64, [u8; 81])>,
}

impl Frame {
    /// The frame of the grid that starts at `first` and ends before `rest`.
    pub fn of(first: Line<'_>, rest: Lines<'_>) -> Option<Self> {
        let is_frame =
            |line: &&str| line.trim_matches([' ', '\n']).is_empty() || is_border(line.trim_end());
        let between = rest.raw.split_inclusive('\n').take_while(is_frame).take(8);
        let grid =
            first.onward.raw[..first.onward.raw.len() - rest.raw.len()].split_inclusive('\n');
        let (mut text, mut spans) = (Vec::new(), Vec::new());
        for line in between.clone().chain(grid.clone()) {
            let is_row = !is_frame(&line);
            for byte in line.bytes() {
                let is_cell = is_row && plain::is_cell(byte);
                (is_cell || b" \t\n|!+,;:".contains(&byte) || !is_row).then_some(())?;
                text.push(if is_cell { b'.' } else { byte });
                spans.push(if is_cell { CELL_SPAN } else { 0 });
            }
        }
        let places = (0..=u16::MAX).zip(&spans).filter(|it| *it.1 != 0).map(|it| it.0);
        let cells = places.collect::<Vec<_>>().try_into().ok().filter(|_| text.is_ascii())?;
        let lines_before = between.count() as u64;
        let lines = lines_before + grid.count() as u64;
        let (text, spans) = (text.repeat(2), spans.repeat(2));
        Some(Self { text, spans, cells, lines_before, lines, ahead: None })
    }

    pub(super) fn read(&mut self, text: &[u8], number: u64) -> Option<Fit> {
        let text = text.get(..self.text.len())?;
        // No early exit, so that this is vector code.
        let bytes = text.iter().zip(&self.text).zip(&self.spans);
        let excess = bytes.fold(0, |all, ((&byte, &least), &span)| {
            all | byte.wrapping_sub(least).saturating_sub(span)
        });
        (excess == 0).then_some(())?;
        let (first, second) = text.split_at(text.len() / 2);
        let values = match self.ahead {
            Some((line, values)) if line == number => values,
            _ => self.puzzle_in(first)?,
        };
        // A map of regions makes one record with the grid beside it, so the next must be none.
        self.ahead = Some((number + self.lines, self.puzzle_in(second)?));
        // A first row that counts up may be the names of the columns.
        if matches!(values, [0, 1, 2, 3, 4, ..] | [1, 2, 3, 4, 5, ..]) {
            return None;
        }
        let record = Record::classic(values, number + self.lines_before);
        Some(Fit { record, bytes: first.len(), lines: self.lines })
    }

    /// The values of one grid that fits the frame, unless it may be a map. A `/` is within a cell's
    /// span, and is turned away here.
    #[inline]
    fn puzzle_in(&self, text: &[u8]) -> Option<[u8; 81]> {
        plain::values(&self.cells.map(|at| text[usize::from(at)]))
            .filter(|it| !has_stacked_digits(it))
    }
}

/// Whether any digit has an equal one directly below it, as in a map and in no puzzle.
fn has_stacked_digits(values: &[u8; 81]) -> bool {
    let below = values.iter().zip(&values[9..]);
    below.fold(false, |any, (&value, &next)| any | (value != 0) & (value == next))
}
