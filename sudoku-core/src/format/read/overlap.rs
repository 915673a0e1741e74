//! Overlapping grids, such as a samurai's: which cells they have, among those of a line or a canvas.

use super::symbols::is_written_blank;
use crate::board::{Board, Cell, Placing, Shape};
use crate::format::error::ReadErrorKind;
use crate::format::fault::Fault;
use crate::format::options::Options;

/// The shapes that can be told by their outline. A butterfly fills its canvas, and so looks like a 12x12.
pub const OUTLINED: [Shape; 4] = [Shape::SAMURAI, Shape::SOHEI, Shape::WINDMILL, Shape::TWIN];

/// The shapes that grids at `placing` can have under `options`, the likeliest first.
pub fn shapes(placing: Placing, options: &Options) -> impl Iterator<Item = Shape> {
    // A name stands for 9x9 grids, unless the size is given.
    let is_open = placing.name().is_none() || options.side.is_some();
    let others = (4..Shape::MAX_SIDE).filter(move |&side| side != 9 && is_open);
    let sides = [9].into_iter().chain(others).filter(|&side| options.allows(side));
    sides.filter_map(move |side| options.shape_of(side).ok()?.placed(placing).ok())
}

/// The shape of a line that has `found` cells, if it is one of overlapping grids or has to be.
pub fn shape_of_line(found: usize, options: &Options) -> Option<Result<Shape, Fault<'static>>> {
    let Some(placing) = options.placing else {
        // A twin's 153 cells could as well be a puzzle and most of its solution.
        let is_plain = |it: &Shape| it.cell_count() == found && *it != Shape::TWIN;
        return OUTLINED.into_iter().find(is_plain).filter(|_| options.allows(9)).map(Ok);
    };
    let with = |count: fn(Shape) -> usize| shapes(placing, options).find(|&it| count(it) == found);
    let shape = with(Shape::cell_count).or_else(|| with(|it| it.rows() * it.columns()));
    let expected = shapes(placing, options).next()?.cell_count();
    Some(shape.ok_or_else(|| ReadErrorKind::CellCount { found, expected }.into()))
}

/// If `cells` are all the places of a canvas, those that are cells, and the shape of the overlapping
/// grids. `shape` is the one that their number suggested.
pub fn cropped<'t>(
    cells: &[&'t str],
    shape: Shape,
    options: &Options,
) -> Result<Option<(Vec<&'t str>, Shape)>, Fault<'t>> {
    let is_square_of = |it: &Shape| [it.rows(), it.columns()] == [shape.side(); 2];
    let canvas = match options.placing {
        _ if shape.is_overlapping() => Some(shape).filter(|it| it.cell_count() != cells.len()),
        Some(placing) => shapes(placing, options).find(is_square_of),
        None => None,
    };
    let Some(canvas) = canvas else { return Ok(None) };
    let mut kept = Vec::with_capacity(canvas.cell_count());
    for (row, cells) in cells.chunks(canvas.columns()).enumerate() {
        keep_row(canvas, row, cells, &mut kept)?;
    }
    Ok(Some((kept, canvas)))
}

/// Adds those of a row's `places` that are cells to `kept`. The others must be blank.
pub fn keep_row<'t>(
    shape: Shape,
    row: usize,
    places: &[&'t str],
    kept: &mut Vec<&'t str>,
) -> Result<(), Fault<'t>> {
    for (column, &text) in places.iter().enumerate() {
        let cell = Cell::new(row, column);
        if shape.contains(cell) {
            kept.push(text);
        } else if !text.is_empty() && !is_written_blank(text) {
            return Err(Fault::unexpected(
                text,
                format!("a blank, as a {shape} board has no {cell}"),
            ));
        }
    }
    Ok(())
}

/// `board`, or the overlapping grids that its clues plainly outline.
///
/// A large board is a canvas of 9x9 grids if it has too many clues for it to be chance that none is
/// above 9.
pub fn by_its_clues(board: Board, options: &Options) -> Result<Board, Fault<'static>> {
    let side = board.shape().side();
    let is_canvas = side > 9
        && side.is_multiple_of(3)
        && options.side.is_none()
        && !board.shape().is_overlapping()
        && board.values().iter().all(|&value| value <= 9)
        && board.clue_count() > 2 * side;
    if !is_canvas {
        return Ok(board);
    }
    let mut outlined = OUTLINED.into_iter().filter(|&shape| is_outlined(shape, &board));
    match (outlined.next(), outlined.next()) {
        (Some(shape), None) => {
            let values = shape.cells().map(|cell| board.get(cell).map_or(0, u8::from));
            Ok(Board::from_values(shape, &Vec::from_iter(values))?)
        }
        _ if options.has_rules => Ok(board),
        _ => {
            let rule = if side == 12 { "butterfly" } else { "grids:CORNERS" };
            let reason = format!(
                "no clue is above 9, so it seems to be overlapping 9x9 grids, but its outline does \
                 not show which; say so with --rules {rule}, or --size {side} reads it as one grid"
            );
            Err(ReadErrorKind::Ambiguous { what: "layout", reason }.into())
        }
    }
}

/// Whether all the clues of `canvas` lie in the grids of `shape`, and each has some to itself.
fn is_outlined(shape: Shape, canvas: &Board) -> bool {
    // A windmill's middle grid has only one box to itself, which may well be empty.
    const HUB: (Shape, Cell) = (Shape::WINDMILL, Cell::new(6, 6));
    let owners = |cell: Cell| shape.grids().filter(move |&it| cell.within(it, 9).is_some());
    let clues = || canvas.filled().map(|(cell, _)| cell);
    shape.rows() == canvas.shape().side()
        && clues().all(|cell| shape.contains(cell))
        && shape
            .grids()
            .filter(|&it| (shape, it) != HUB)
            .all(|it| clues().any(|cell| owners(cell).eq([it])))
}
