//! Overlapping grids with a row on each line, where a place with no cell is a space or a blank.

use super::codes::tag;
use super::found::{Context, Found, Outcome, Reading};
use super::grid::row::{is_border, sheet_fields};
use super::line::box_tag;
use super::symbols::{MARKERS, characters, is_digit_or_blank};
use super::token::{IN_ROW, words};
use super::{cells, overlap, prose};
use crate::board::Shape;
use crate::format::error::ReadErrorKind;
use crate::format::fault::Fault;
use crate::format::lines::{Line, Lines, Pending};
use crate::format::options::Options;

/// With more rows of a wrong length than this, it is no damaged canvas but something else.
const MOST_SLIPS: usize = 2;

pub fn read<'t>(line: Line<'t>, lines: &mut Lines<'t>, context: &Context) -> Outcome {
    let options = &frame_options(line, *lines, &context.options)?;
    let shapes = match options.placing {
        Some(placing) => Vec::from_iter(overlap::shapes(placing, options)),
        // Most lines end here. An outline starts with one or two grids.
        None if !options.allows(9) || !line.text.trim_start().starts_with(starts_outline) => {
            return Ok(None);
        }
        None => overlap::OUTLINED.into(),
    };
    for shape in shapes {
        let mut rest = line.onward;
        if let Some(rows) = rows_of(shape, &mut rest, options)? {
            *lines = rest;
            let item = record(shape, &rows, options).map_err(|it| line.onward.error(it));
            return Ok(Some(Found::Grid(item.map(|it| it.on_line(rows[0].line.number)))));
        }
    }
    Ok(None)
}

fn starts_outline(character: char) -> bool {
    is_digit_or_blank(character) || matches!(character, '|' | ',' | ';')
}

/// `options`, with what is said under the frame that starts at `line`, if it is one of ours.
fn frame_options(
    line: Line<'_>,
    mut lines: Lines<'_>,
    options: &Options,
) -> Result<Options, Pending> {
    let mut last = line;
    for _ in (0..2 * Shape::MAX_SIDE).filter(|_| line.text.trim_start().starts_with("+-")) {
        let Some(next) = lines.next()? else { break };
        let [before, start] = [last, next].map(|it| it.text.trim_start());
        if !(start.starts_with('|') || start.starts_with('+') && before.starts_with('|')) {
            let boxes = box_tag(before.rsplit('+').next().unwrap_or_default()).ok();
            let rules = tag::alone(next.text).and_then(Result::ok);
            return Ok(match rules.filter(|rules| rules.placing().is_some()) {
                Some(rules) => options.or_shape(boxes.and_then(|it| it.0)).under(&rules),
                None => *options,
            });
        }
        last = next;
    }
    Ok(*options)
}

struct CanvasRow<'t> {
    line: Line<'t>,
    cells: Vec<&'t str>,
}

/// The rows of `shape` that `lines` start with, if they have about its outline.
fn rows_of<'t>(
    shape: Shape,
    lines: &mut Lines<'t>,
    options: &Options,
) -> Result<Option<Vec<CanvasRow<'t>>>, Pending> {
    let (mut rows, mut slips, mut gaps) = (Vec::<CanvasRow<'_>>::new(), 0, 0);
    let is_named = options.placing.is_some();
    while rows.len() < shape.rows() {
        let Some(line) = lines.next()? else { return Ok(None) };
        let lengths = &lengths(shape, rows.len())[..if is_named { 3 } else { 1 }];
        let cells = cut(line.text, lengths);
        let fits = lengths.contains(&cells.len());
        // Dashes alone are a row only where they are the blanks.
        let are_blanks = fits && rows.first().is_none_or(|first| first.cells.contains(&"-"));
        if prose::is_empty(line.text)
            || is_border(line.text) && (line.text.contains('+') || !are_blanks)
        {
            gaps += 1;
            if gaps > 2 || rows.is_empty() && !line.text.contains('+') {
                return Ok(None);
            }
            continue;
        }
        (slips, gaps) = (slips + usize::from(!fits), 0);
        let is_cell = |it: &&&str| !it.contains(|it: char| it.is_lowercase() && it != 'x');
        let is_row = cells.len() >= 4 && 4 * cells.iter().filter(is_cell).count() > 3 * cells.len();
        if !is_row || slips > MOST_SLIPS || rows.is_empty() && !fits {
            return Ok(None);
        }
        rows.push(CanvasRow { line, cells });
    }
    // The foot of one of our frames, which may name the boxes.
    if lines
        .peek()?
        .is_some_and(|it| it.text.trim_start().starts_with("+-") && it.text.contains("box="))
    {
        lines.next()?;
    }
    Ok((is_named || is_indented_as(shape, &rows)).then_some(rows))
}

/// How many places `row` may show: its cells alone, the whole width, or all up to its last cell.
fn lengths(shape: Shape, row: usize) -> [usize; 3] {
    let columns = shape.columns_of(row);
    [columns.count_ones() as usize, shape.columns(), columns.ilog2() as usize + 1]
}

/// The fields, the words or the characters of `text`, whichever make one of the `lengths`.
fn cut<'t>(text: &'t str, lengths: &[usize]) -> Vec<&'t str> {
    let fields = sheet_fields(text).map(|all| Vec::from_iter(all.take(2 * Shape::MAX_SIDE)));
    if let Some(fields) = fields.filter(|it| lengths.contains(&it.len())) {
        return fields;
    }
    let words = Vec::from_iter(words(text, IN_ROW).take(2 * Shape::MAX_SIDE));
    let are_apart = words.iter().all(|it| it.trim_end_matches(MARKERS).chars().nth(1).is_none());
    if are_apart || lengths.contains(&words.len()) || words.len() > Shape::MAX_SIDE / 2 {
        return words;
    }
    words.into_iter().flat_map(characters).take(2 * Shape::MAX_SIDE).collect()
}

/// Whether the rows are set in as those of `shape` are. A mirror image has rows of the same lengths.
fn is_indented_as(shape: Shape, rows: &[CanvasRow<'_>]) -> bool {
    let is_symmetric = [Shape::SAMURAI, Shape::SOHEI].contains(&shape);
    is_symmetric || misplaced(shape, rows, |indent, other| indent <= other).is_none()
}

/// A row that should start further right than some other, but where `is_wrong` holds for its indent
/// and the other's.
fn misplaced<'t>(
    shape: Shape,
    rows: &[CanvasRow<'t>],
    is_wrong: fn(usize, usize) -> bool,
) -> Option<&'t str> {
    let has_spaces =
        |&(at, row): &(usize, &CanvasRow<'_>)| row.cells.len() == lengths(shape, at)[0];
    let starts = rows.iter().enumerate().filter(has_spaces).map(|(at, row)| {
        let indent =
            row.line.text.len() - row.line.text.trim_start_matches([' ', '\t', ',', ';']).len();
        (shape.columns_of(at).trailing_zeros(), indent, row.line.text)
    });
    let mut pairs = starts.clone().flat_map(|a| starts.clone().map(move |b| (a, b)));
    pairs.find(|(a, b)| a.0 > b.0 && is_wrong(a.1, b.1)).map(|(a, _)| a.2)
}

fn record<'t>(shape: Shape, rows: &[CanvasRow<'t>], options: &Options) -> Reading<'t> {
    let mut kept = Vec::with_capacity(shape.cell_count());
    for (at, CanvasRow { line, cells }) in rows.iter().enumerate() {
        let (found, lengths) = (cells.len(), lengths(shape, at));
        if found == lengths[0] {
            kept.extend(cells);
        } else if options.placing.is_some() && lengths.contains(&found) {
            overlap::keep_row(shape, at, cells, &mut kept)?;
        } else {
            let expected = lengths.into_iter().min_by_key(|it| it.abs_diff(found)).unwrap_or(0);
            return Err(Fault::at(line.text, ReadErrorKind::RowLength { found, expected }));
        }
    }
    if let Some(row) = misplaced(shape, rows, |indent, other| indent < other) {
        let expected = format!("the outline of a {shape} board; grids:CORNERS gives any other");
        return Err(Fault::described(row, "a row that starts too far left", &expected));
    }
    cells::read(&mut kept, shape, options)
}
