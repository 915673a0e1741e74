//! Grids: a row on each line.

mod block;
mod build;
pub mod label;
pub mod row;
mod sheet;
mod spaced;

use block::{Block, BlockRow, Parting};
use build::GridPlan;
pub use build::usual_side;
use row::{Row, Style};

use super::found::{Context, Found, Outcome};
use super::prose;
use super::symbols::{is_blank, is_number};
use crate::format::error::ReadErrorKind;
use crate::format::lines::{Line, Lines, Pending};
use crate::format::options::Options;

/// Which of a block's rows are the next record.
enum Extent {
    /// So many, as a grid.
    Rows(usize),
    /// None: the first line is a heading or a margin.
    Skip,
    Refuse(usize, ReadErrorKind),
}

pub fn read<'t>(line: Line<'t>, lines: &mut Lines<'t>, context: &Context) -> Outcome {
    let options = &context.options;
    let Some(mut block) = start(line, *lines)? else { return Ok(None) };
    let plan = loop {
        let has_grown = block.grow(Parting::Gap, options)?;
        let (count, first) = (block.entries.len(), block.sure_rows().next());
        if let [number, next] = &block.entries[..]
            && is_short_number(&number.row)
            && number.row.cells.len() + 3 <= next.row.cells.len()
        {
            return Ok(None);
        }
        // No grid is whole with fewer rows than this.
        let fewest = first.map_or(usize::MAX, |row| row.cells.len().saturating_sub(3).clamp(4, 9));
        if first.is_none() && !has_grown {
            return Ok(None);
        } else if count >= fewest || !has_grown {
            let plan = GridPlan::of(&block, options);
            if !has_grown || block.rows().filter(|row| plan.takes(row)).count() >= plan.side {
                break plan;
            }
        }
    };
    if is_empty_header(&block.entries) {
        return Ok(Some(Found::Decoration));
    }
    block.entries.retain(|entry| plan.takes(&entry.row));
    let (count, refusal) = match extent(&mut block, &plan, options)? {
        Extent::Skip => return Ok(Some(Found::Decoration)),
        Extent::Rows(count) => (count, None),
        Extent::Refuse(count, kind) => (count, Some(kind)),
    };
    block.entries.truncate(count.max(1));
    let (Some(first), Some(last)) = (block.entries.first(), block.entries.last()) else {
        return Ok(None);
    };
    if count == 1 && is_prose(&first.row, context) {
        return Ok(first.row.counts_up().then_some(Found::Decoration));
    }
    *lines = last.row.line.onward;
    lines.next()?;
    Ok(Some(Found::Grid(match refusal {
        Some(kind) => Err(first.row.line.error(kind)),
        None => build::read(&block, &plan, options),
    })))
}

/// The block that starts at `line`, or under it if it names the columns; `None` if it is no row.
fn start<'t>(line: Line<'t>, after: Lines<'t>) -> Result<Option<Block<'t>>, Pending> {
    let body = label::body(line.text);
    let is_border = row::is_border(body);
    let row = Row::cut(line, body);
    if prose::is_title(body) || (is_border && !row.as_ref().is_some_and(block::is_filler)) {
        return Ok(None);
    }
    let heading = row.filter(|row| row.counts_up() || is_lettered(row));
    if heading.is_some() || is_border {
        let mut below = after;
        if let Some(next) = below.find(|text| !text.trim().is_empty() && !row::is_border(text))? {
            // In a sheet, labels have an empty corner above them.
            let has_corner = |it: &&Row<'_>| it.style != Style::Sheet || it.cells[0].is_empty();
            let names = heading
                .as_ref()
                .filter(has_corner)
                .map(|it| it.cells.iter().filter(|it| !it.is_empty()).count());
            if label::starts_grid(next, below, names)? {
                return Ok(Some(Block::new(next.onward, true)));
            }
            let is_framed = next.text.trim_start().starts_with(['|', '!']);
            let is_named =
                |it: &Row<'_>| it.body.contains(char::is_alphabetic) && it.cells.len() <= 10;
            if heading.is_some_and(|it| (is_framed && !it.is_boxed()) || is_named(&it)) {
                return Ok(None);
            }
        }
    }
    Ok(Some(Block::new(line.onward, label::starts_grid(line, after, None)?)))
}

/// Whether the cells are `A B C` and so on.
fn is_lettered(row: &Row<'_>) -> bool {
    let names = row.cells.iter().skip_while(|cell| cell.is_empty());
    let is_letter = |(name, letter): (&&str, u8)| name.as_bytes().eq_ignore_ascii_case(&[letter]);
    row.style != Style::Packed && names.clone().count() >= 4 && names.zip(b'A'..).all(is_letter)
}

/// Whether the first row is the empty header of a Markdown table: it has a border below it, and
/// some other row has none.
fn is_empty_header(entries: &[BlockRow<'_>]) -> bool {
    let [first, second, rest @ ..] = entries else { return false };
    first.row.filler == Some(" ")
        && second.parting == Parting::Border
        && rest.iter().any(|entry| entry.parting == Parting::Nothing)
}

/// Which rows are the next record. It looks past the grid's last row, since one row too many would
/// otherwise give a wrong puzzle and no error.
fn extent(block: &mut Block<'_>, plan: &GridPlan, options: &Options) -> Result<Extent, Pending> {
    let side = plan.side;
    if block.rows().any(Row::is_empty) {
        while block.entries.len() < 2 * side && block.grow(Parting::Gap, options)? {}
        return Ok(extent_in_sheet(block, side));
    }
    let Some(first) = block.rows().next().filter(|_| block.entries.len() >= side) else {
        return Ok(Extent::Rows(block.entries.len()));
    };
    let gap = block.entries.iter().rposition(|it| it.parting == Parting::Gap).filter(|&at| at > 0);
    let first_name = first.counts_up().then(|| first.cells[0].trim_end_matches(".0"));
    let has_borders = block.entries[1..3].iter().all(|entry| entry.parting == Parting::Border);
    let most = if has_borders || gap.is_some() { Parting::Border } else { Parting::Nothing };
    while block.entries.len() <= side + side / 2 && block.grow(most, options)? {
        // A heading may be repeated below the frame.
        let is_heading = |it: &BlockRow<'_>| it.parting == Parting::Border && it.row.counts_up();
        let is_first = block.entries.len() == side + 1;
        let is_other = |it: &mut BlockRow<'_>| match it.row.is_empty() {
            true => is_first,
            false => !plan.fits(&it.row) || is_heading(it),
        };
        if block.entries.pop_if(is_other).is_some() {
            break;
        }
    }
    let found = block.entries.len();
    let has_conflict = |block: &Block<'_>| {
        build::read(block, plan, options).is_ok_and(|it| it.position().board().has_conflict())
    };
    Ok(match (found - side, first_name, gap) {
        (1, Some(_), _) | (1.., Some("0" | ""), _) => Extent::Skip,
        (0, Some("0"), _) if has_conflict(block) => Extent::Skip,
        // A gap is inside a grid only if the rows after it end where the grid would.
        (1.., _, Some(gap)) => Extent::Rows(gap),
        (extra, ..) if extra == 0 || extra > side / 2 => Extent::Rows(side),
        _ => Extent::Refuse(found, ReadErrorKind::RowCount { found, expected: side }),
    })
}

/// The same where a sheet has empty rows, which may be margins or the grid's own. The grid starts
/// wherever it would end at an empty row or at the end of the block.
fn extent_in_sheet(block: &mut Block<'_>, side: usize) -> Extent {
    let (count, leading) =
        (block.entries.len(), block.rows().take_while(|it| it.is_empty()).count());
    let ends_cleanly = |&start: &usize| {
        start + side == count || block.rows().nth(start + side).is_some_and(Row::is_empty)
    };
    let starts: Vec<_> = (0..=leading).filter(ends_cleanly).collect();
    let filled = block.rows().filter(|row| !row.is_empty()).count();
    let has_heading =
        block.rows().nth(leading).is_some_and(Row::counts_up) && count == leading + side + 1;
    match starts[..] {
        _ if leading == count || leading >= side || has_heading => Extent::Skip,
        [0] => Extent::Rows(side),
        [_] => Extent::Skip,
        [] if block.has_ended && filled == side => {
            block.entries.retain(|entry| !entry.row.is_empty());
            Extent::Rows(side)
        }
        // Grids follow each other with nothing between them.
        [] if leading == 0 && count >= 2 * side => Extent::Rows(side),
        [] if count < 2 * side => Extent::Rows(count),
        _ => {
            let reason = "an empty row may be the grid's or a margin; delete the margins, or \
                          write 0 in a cell of each empty row of the grid";
            let kind = ReadErrorKind::Ambiguous { what: "sheet", reason: reason.to_owned() };
            Extent::Refuse(starts.last().unwrap_or(&leading) + side, kind)
        }
    }
}

/// Whether a row is a short number, such as a year.
fn is_short_number(row: &Row<'_>) -> bool {
    let body = row.body.trim();
    body.len() <= 6 && is_number(body) && !body.starts_with('0')
}

/// Whether a row that stands alone is a year, a word or the like, and no damaged puzzle.
fn is_prose(row: &Row<'_>, context: &Context) -> bool {
    let (body, count) = (row.body.trim(), row.cells.len());
    let is_word = body.contains(char::is_alphabetic)
        && row.cells.iter().filter(|cell| cell.starts_with(is_blank)).count() < 2;
    let is_cut_puzzle =
        body.starts_with("00") || (body.contains("..") && body.contains(char::is_numeric));
    row.counts_up()
        || (context.grid_side != Some(count) && ((count < 8 && !is_cut_puzzle) || is_word))
}
