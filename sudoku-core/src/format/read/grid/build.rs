//! The rows of one grid to a record.

use super::block::Block;
use super::row::{CellTexts, Row};
use super::sheet::Columns;
use super::spaced::Spacing;
use crate::board::Shape;
use crate::format::error::ReadErrorKind;
use crate::format::fault::Fault;
use crate::format::options::Options;
use crate::format::read::cells;
use crate::format::read::found::Item;

/// How large a block's grid is, and how to find the cells of its rows.
pub struct GridPlan {
    pub side: usize,
    method: Method,
    /// Those of `-`, `*` and `_` that the rows use for blanks. A line of the others is a border.
    blanks: [&'static str; 3],
}

enum Method {
    /// They are as each row was cut.
    Words,
    /// They are some of a sheet's columns.
    Columns(Columns),
    /// They are at fixed places in a frame.
    Places(Spacing),
}

impl GridPlan {
    pub fn of(block: &Block<'_>, options: &Options) -> Self {
        let (side, method) = if let Some(spacing) = Spacing::of(block.rows()) {
            (spacing.side(), Method::Places(spacing))
        } else if let Some(columns) = Columns::of(block.sure_rows(), options) {
            (
                usual_side(block.sure_rows().map(|row| columns.cut(row).len())),
                Method::Columns(columns),
            )
        } else {
            (usual_side(block.sure_rows().map(|row| row.cells.len())), Method::Words)
        };
        let is_used = |blank| {
            block.rows().any(|row| row.filler == Some(blank))
                && block.sure_rows().any(|row| row.cells.contains(&blank))
        };
        let blanks = ["-", "*", "_"].map(|blank| if is_used(blank) { blank } else { "" });
        Self { side: options.side.unwrap_or(side).clamp(4, Shape::MAX_SIDE), method, blanks }
    }

    /// Whether `row` is the grid's, and not its frame's.
    pub fn takes(&self, row: &Row<'_>) -> bool {
        match row.filler {
            None => true,
            Some(" ") => matches!(self.method, Method::Places(_)),
            Some(filler) => row.cells.len() == self.side && self.blanks.contains(&filler),
        }
    }

    /// Whether `row` could be one more of the grid's.
    pub fn fits(&self, row: &Row<'_>) -> bool {
        self.takes(row) && self.cells(row).len() == self.side
    }

    fn cells<'t>(&self, row: &Row<'t>) -> CellTexts<'t> {
        match &self.method {
            Method::Words => row.cells.clone(),
            Method::Columns(columns) => columns.cut(row).iter().copied().collect(),
            Method::Places(spacing) => spacing.cut(row).unwrap_or_default(),
        }
    }

    /// The number of cells between the bars of `row`, if that is the same all along.
    fn group(&self, row: &Row<'_>) -> Option<usize> {
        if let Method::Places(spacing) = self.method { Some(spacing.cells) } else { row.group }
    }
}

/// The side that most of `lengths` show, so that a damaged first row does not set the size.
pub fn usual_side(lengths: impl Iterator<Item = usize>) -> usize {
    let mut votes = [0; 32];
    lengths.for_each(|length| votes[length.min(31)] += 1);
    match (0..32).max_by_key(|&length| (votes[length], length == 9)).unwrap_or(9) {
        side if Shape::with_side(side).is_ok() => side,
        ..=11 => 9,
        12..=14 => 12,
        15..=20 => 16,
        _ => 25,
    }
}

/// Reads the rows of `block`, of which there is at least one.
pub fn read(block: &Block<'_>, plan: &GridPlan, options: &Options) -> Item {
    let (first, side) = (&block.entries[0].row, options.side.unwrap_or(plan.side));
    let locate = |fault: Fault<'_>| first.line.onward.error(fault);
    if let Method::Columns(Columns::Unclear(width)) = plan.method {
        let reason = format!(
            "it has {width} columns with empty ones on both sides; delete those outside the grid"
        );
        return Err(locate(ReadErrorKind::Ambiguous { what: "sheet", reason }.into()));
    }
    let mut cells = Vec::with_capacity(plan.side * plan.side);
    for row in block.rows() {
        let own = plan.cells(row);
        if own.len() != side {
            return Err(row
                .line
                .error(ReadErrorKind::RowLength { found: own.len(), expected: side }));
        }
        if plan.group(row).is_none() {
            let found = "groups of different lengths";
            return Err(locate(Fault::described(row.body.trim(), found, "the same in each box")));
        }
        cells.extend(own);
    }
    if block.entries.len() != side {
        let found = block.entries.len();
        return Err(locate(ReadErrorKind::RowCount { found, expected: side }.into()));
    }
    let shape = options.or_shape(framed_shape(block, plan)).shape_of(side);
    let record =
        cells::read(&mut cells, shape.map_err(|it| locate(it.into()))?, options).map_err(locate)?;
    let small = block.rows().filter(|row| row.may_be_small_puzzle());
    if options.side.is_none() && small.count() >= 14 && record.position().board().has_conflict() {
        let reason = "these may be 16 4x4 puzzles with a stray symbol; --size 4 or --size 16 \
                      settles it";
        return Err(locate(
            ReadErrorKind::Ambiguous { what: "size", reason: reason.to_owned() }.into(),
        ));
    }
    Ok(record.on_line(first.line.number))
}

/// The shape that the bars show.
fn framed_shape(block: &Block<'_>, plan: &GridPlan) -> Option<Shape> {
    let columns = plan.group(block.sure_rows().next()?)?;
    let shape = Shape::with_box(plan.side / columns, columns).ok()?;
    block.sure_rows().all(|row| row.has_bars() && plan.group(row) == Some(columns)).then_some(shape)
}
