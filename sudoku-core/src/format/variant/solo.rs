//! The game ids of Simon Tatham's Solo, such as `3x3:b5d3b1a8g9a7_4a2` or `9jk:...`.
//!
//! After the parameters come the givens; a jigsaw's walls; and a killer's walls and totals.

use super::import::{Import, Imported, described, number, unexpected};
use super::regions::patches;
use crate::board::{Rule, Shape};
use crate::format::error::ReadErrorKind;

/// `size` is the rows and columns of a box, or a jigsaw's side and 1. `flags` are the letters after it.
pub fn read(size: (usize, usize), flags: &str, description: &str) -> Imported {
    let mut import = match flags.contains('j') {
        true => Import::with_side(size.0.saturating_mul(size.1))?,
        false => Import::new(Shape::with_box(size.0, size.1)?),
    };
    let (shape, mut parts) = (import.shape(), description.split(','));
    let mut part =
        |what: &str| parts.next().ok_or_else(|| unexpected("", format!("a comma and {what}")));

    for (cell, value) in shape.cells().zip(numbers(part("the givens")?, shape)?) {
        if value != 0 {
            import.allow(cell, import.digit(value.into())?.into())?;
        }
    }
    if flags.contains('j') {
        import.set_regions(walled(part("the regions' walls")?, shape)?.into_iter().map(Some))?;
    }
    if flags.contains('k') {
        let cages = walled(part("the cages' walls")?, shape)?.into_iter().map(Some);
        import.add_cages(cages.zip(numbers(part("the totals")?, shape)?))?;
    }
    if flags.contains('x') {
        import.add(Rule::FallingDiagonal)?;
        import.add(Rule::RisingDiagonal)?;
    }
    parts.next().map_or(Ok(import), |more| Err(unexpected(more, "the end of the id")))
}

/// One number a cell. A letter is a run of 1 to 26 blanks, and `_` parts two numbers.
fn numbers(mut text: &str, shape: Shape) -> Imported<Vec<u16>> {
    let (mut values, expected) = (Vec::new(), shape.cell_count());
    while let Some(first) = text.chars().next().filter(|_| values.len() < 2 * expected) {
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        let (token, rest) = text.split_at(digits.max(first.len_utf8()));
        match first {
            '1'..='9' => values.push(number(token)?),
            'a'..='z' => values.resize(values.len() + usize::from(first as u8 - b'a') + 1, 0),
            '_' => {}
            _ => return Err(unexpected(token, "a number, a to z for blanks, or '_'")),
        }
        text = rest;
    }
    let found = values.len();
    if found == expected { Ok(values) } else { Err(ReadErrorKind::CellCount { found, expected }) }
}

/// The patch of each cell. The text goes through the inner vertical edges by rows, the horizontal
/// ones by columns, and one closing wall. `_` is a wall, `a` to `y` are 1 to 25 open edges and a
/// wall, and `z` is 25 open edges.
fn walled(text: &str, shape: Shape) -> Imported<Vec<usize>> {
    let side = shape.side();
    let (of_each_kind, mut is_open) = (side * (side - 1), Vec::new());
    for symbol in text.chars().take(4 * of_each_kind) {
        let open = match symbol {
            '_' => 0,
            'a'..='z' => usize::from(symbol as u8 - b'a' + 1).min(25),
            _ => return Err(unexpected(&symbol.to_string(), "a wall: '_' or a letter")),
        };
        is_open.resize(is_open.len() + open, true);
        is_open.extend((symbol != 'z').then_some(false));
    }
    if is_open.len() != 2 * of_each_kind + 1 {
        let found = format!("walls for {} edges", is_open.len().saturating_sub(1));
        return Err(described(found, (2 * of_each_kind).to_string()));
    }
    Ok(patches(shape, |at, other| {
        let (row, column) = (at / side, at % side);
        match other == at + 1 {
            true => is_open[row * (side - 1) + column],
            false => is_open[of_each_kind + column * (side - 1) + row],
        }
    }))
}
