//! A jigsaw, a killer or a picture of overlapping grids in the frame that we draw, under its
//! `r\c` heading.
//!
//! Walls and totals only show what the `rules=` line after it says, so that line must be there.

use super::codes::tag;
use super::found::{Context, Found, Outcome, Reading};
use super::grid::row::counts_up;
use super::{overlap, picture, symbols};
use crate::board::{Cell, Shape};
use crate::format::error::ReadErrorKind;
use crate::format::fault::Fault;
use crate::format::lines::{Line, Lines};
use crate::format::options::Options;

pub fn read<'t>(line: Line<'t>, lines: &mut Lines<'t>, context: &Context) -> Outcome {
    let Some(shape) = shape_of(line.text) else { return Ok(None) };
    let (mut framed, mut ahead) = (Vec::new(), *lines);
    let after = loop {
        let text = ahead.next()?.map_or("", |line| line.text.trim_end());
        let body = text.trim_start_matches(|it: char| it == ' ' || it.is_ascii_digit());
        if !body.starts_with(['+', '|']) || framed.len() > MOST_LINES {
            break text.trim_start();
        }
        framed.push((text.len() - body.len(), text));
        *lines = ahead;
    };
    if !after.starts_with("rules=") {
        let fault = ReadErrorKind::Unexpected {
            found: "walls with no rules".into(),
            expected: "a rules= line under them".into(),
        };
        return Ok(Some(Found::Grid(Err(line.error(fault)))));
    }
    let placing = tag::alone(after).and_then(|rules| rules.ok()?.placing()?.ok());
    let options = context.options.or_shape(line.text.contains("box=").then_some(shape));
    let columns = line.text.split_whitespace().filter(|it| symbols::is_number(it)).count();
    let placed =
        placing.and_then(|it| overlap::shapes(it, &options).find(|it| it.columns() == columns));
    // Where grids overlap, a line starts where its first cell does.
    let margin = framed.iter().map(|it| it.0).min().filter(|_| placed.is_some());
    let framed = Vec::from_iter(framed.iter().map(|&(own, text)| &text[margin.unwrap_or(own)..]));
    let reading = record(&framed, placed.unwrap_or(shape), &context.options);
    Ok(Some(Found::grid(line, reading, &context.options)))
}

/// The height of the tallest frame: a 25x25 picture of candidates.
const MOST_LINES: usize = 6 * Shape::MAX_SIDE + 1;

fn shape_of(text: &str) -> Option<Shape> {
    let heading = text.trim().strip_prefix("r\\c")?;
    match heading.split_once("box=") {
        Some((_, boxes)) => Shape::parse_box(boxes).ok(),
        None if counts_up(heading.split(' ')) => {
            Shape::with_any_side(heading.split_whitespace().count()).ok()
        }
        None => None,
    }
}

fn record<'t>(lines: &[&'t str], shape: Shape, options: &Options) -> Reading<'t> {
    let (rows, last) = (shape.rows(), lines.len().saturating_sub(1));
    let width = |row: usize| shape.columns_of(row).checked_ilog2().map_or(0, |it| it as usize + 1);
    // With one wall, a cell is `pitch` characters wide and `period` lines high.
    let (pitch, period) = (lines.first().map_or(0, |top| top.len() / width(0)), last / rows);
    if period < 2 || last != period * rows || pitch < 2 {
        return Err(ReadErrorKind::RowCount { found: last / 2, expected: rows }.into());
    }
    let mut slices = vec![Vec::new(); shape.cell_count()];
    for (at, line) in lines.iter().enumerate() {
        // A wall is as long as the longer of the rows that it parts.
        let (row, expected) =
            (at / period, width(at / period).max(width(at.saturating_sub(1) / period)));
        let expected = if at % period == 0 { expected } else { width(row) };
        if line.len() != pitch * expected + 1 || !line.is_ascii() {
            let kind = ReadErrorKind::RowLength { found: line.len() / pitch, expected };
            return Err(Fault::at(line, kind));
        }
        let is_wall = at % period == 0;
        let is_frame = |&(at, it): &(usize, char)| {
            "+-| ".contains(it) || at % pitch != 0 && (!is_wall || it.is_ascii_digit())
        };
        if let Some((at, _)) = line.char_indices().find(|it| !is_frame(it)) {
            let (found, expected) = (format!("{:?}", &line[at..=at]), "a wall".into());
            return Err(Fault::at(&line[at..], ReadErrorKind::Unexpected { found, expected }));
        }
        for column in (0..expected).filter(|_| !is_wall) {
            let slice = &line[column * pitch + 1..(column + 1) * pitch];
            match shape.index_of(Cell::new(row, column)) {
                Some(cell) => slices[cell].push(slice),
                None if slice.trim().is_empty() => {}
                None => return Err(Fault::unexpected(slice, "spaces, as there is no cell here")),
            }
        }
    }
    if period > 2 {
        return picture::of_slices(&slices, shape, options);
    }
    let cells: Vec<_> =
        slices.iter().map(|it| it[0].trim().trim_end_matches(symbols::MARKERS)).collect();
    symbols::board(&cells, shape, options)
}
