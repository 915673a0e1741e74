//! The candidates picture, in which each cell is several lines high.

use super::cells::{self, Content};
use super::found::{Context, Found, Outcome, Reading};
use super::grid::row::is_border;
use super::symbols;
use crate::board::Shape;
use crate::format::error::ReadErrorKind;
use crate::format::fault::Fault;
use crate::format::lines::{Line, Lines};
use crate::format::options::Options;
use crate::format::record::Record;

pub fn read<'t>(line: Line<'t>, lines: &mut Lines<'t>, context: &Context) -> Outcome {
    let Some(shape) = shape_of(line.text) else { return Ok(None) };
    let mut slices = Vec::from_iter(inside(line.text));
    while slices.len() < shape.side() * shape.box_rows() {
        let mut ahead = *lines;
        let next = ahead.find(|text| !(is_border(text) && text.contains(['-', '='])))?;
        let Some(slice) = next.and_then(|line| inside(line.text)) else { break };
        slices.push(slice);
        *lines = ahead;
    }
    Ok(Some(Found::grid(line, record(&slices, shape, &context.options), &context.options)))
}

/// The shape, if `text` has the bars and colons of a picture's line.
fn shape_of(text: &str) -> Option<Shape> {
    let inside = inside(text).filter(|inside| inside.contains(':') && !inside.contains('.'))?;
    let (boxes, side) = (inside.split('|').count(), inside.split(['|', ':']).count());
    let (shape, width) = (Shape::with_box(boxes, side / boxes).ok()?, inside.find(['|', ':'])?);
    [2, 3].iter().any(|pitch| width == pitch * shape.box_columns() + 1).then_some(shape)
}

fn inside(text: &str) -> Option<&str> {
    text.trim().strip_prefix('|')?.strip_suffix('|')
}

fn record<'t>(lines: &[&'t str], shape: Shape, options: &Options) -> Reading<'t> {
    let (side, height) = (shape.side(), shape.box_rows());
    if lines.len() != side * height || !options.allows(side) {
        let (found, expected) = (lines.len() / height, options.side.unwrap_or(side));
        return Err(ReadErrorKind::RowCount { found, expected }.into());
    }
    let mut slices = vec![Vec::new(); shape.cell_count()];
    for (index, line) in lines.iter().enumerate() {
        let found = line.split(['|', ':']).count();
        if found != side {
            return Err(Fault::at(line, ReadErrorKind::RowLength { found, expected: side }));
        }
        for (cell, slice) in (index / height * side..).zip(line.split(['|', ':'])) {
            slices[cell].push(slice);
        }
    }
    of_slices(&slices, shape, options)
}

/// The position whose cells each have these pieces of lines.
pub fn of_slices<'t>(slices: &[Vec<&'t str>], shape: Shape, options: &Options) -> Reading<'t> {
    let words = |slice: &&'t str| slice.split(|c: char| c == ' ' || c.is_ascii_punctuation());
    let list =
        |cell: &Vec<_>| cell.iter().flat_map(words).filter(|word| !word.is_empty()).collect();
    let lists: Vec<Vec<_>> = slices.iter().map(list).collect();
    let is_filled = slices.iter().map(|cell| cell.iter().any(|slice| slice.contains('[')));
    let alphabet = symbols::choose_alphabet(&lists.concat(), shape, true, options)?;
    let mut contents = Vec::with_capacity(lists.len());
    for (list, is_filled) in lists.iter().zip(is_filled) {
        let digits = cells::digit_set(list, shape, alphabet)?;
        let digit = digits.single().filter(|_| is_filled);
        contents.push(digit.map_or(Content::Marks(digits), Content::Clue));
    }
    let position = cells::position(
        options.shape.filter(|_| !shape.is_overlapping()).unwrap_or(shape),
        &contents,
        false,
    )?;
    Ok(Record::written_in(alphabet, position))
}
