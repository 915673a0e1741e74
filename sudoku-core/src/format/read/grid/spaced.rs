//! Frames in which a blank is a space, so that only its place tells.

use super::row::{CellTexts, Row};
use crate::board::Shape;

/// The usual spacings of a box: its pitch, its width beyond its cells' and its first cell's place.
/// For three cells they are `| 1 2 3 |`, `|1 2 3|`, `| 1  2  3 |`, `|  1  2  3 |`, `| 1  2  3|`
/// and `|123|`.
const SPACINGS: [(usize, isize, usize); 6] =
    [(2, 1, 1), (2, -1, 0), (3, 0, 1), (3, 1, 2), (3, -1, 1), (1, 0, 0)];

/// Where the cells stand between the bars of a frame.
#[derive(Clone, Copy, Debug)]
pub struct Spacing {
    /// How many stretches the bars make.
    stretches: usize,
    /// How many cells each stretch holds.
    pub cells: usize,
    /// The distance from one cell to the next.
    pitch: usize,
    /// Where the first cell's last character is.
    first: usize,
    /// The length of a stretch.
    width: usize,
}

impl Spacing {
    /// The spacing of `rows`, if they are framed and short of cells, and have no blank character.
    pub fn of<'r, 't: 'r>(rows: impl Iterator<Item = &'r Row<'t>> + Clone) -> Option<Self> {
        let rows = || rows.clone().filter(|row| row.filler.is_none_or(|filler| filler == " "));
        let first = rows().next()?;
        if !rows().all(|row| row.is_boxed() && !row.has_blank()) {
            return None;
        }
        let (count, width) = (stretches(first).count(), stretches(first).next()?.len());
        let filled = || rows().filter(|row| row.filler.is_none());
        let words = filled().next()?.cells.len();
        let has_all_words = |row: &Row<'_>| {
            row.cells.len() == words && row.group.is_some_and(|group| group * count == words)
        };
        let is_regular = filled().all(has_all_words) && Shape::with_side(words).is_ok();
        let fits = |spacing: &Self| {
            (!is_regular || spacing.side() == words) && rows().all(|row| spacing.cut(row).is_some())
        };
        if count > 5 || (count == 4 && width <= 4) {
            return Some(Self { stretches: count, cells: 1, pitch: 0, first: 0, width })
                .filter(fits);
        }
        let in_boxes = |(pitch, padding, first): (usize, isize, usize)| {
            let room = width.checked_add_signed(-padding)?;
            let spacing = Self { stretches: count, cells: room / pitch, pitch, first, width };
            (room % pitch == 0 && Shape::with_box(count, spacing.cells).is_ok()).then_some(spacing)
        };
        SPACINGS.into_iter().filter_map(in_boxes).find(fits)
    }

    pub fn side(self) -> usize {
        self.stretches * self.cells
    }

    /// The cells of `row`, with an empty text for each blank; `None` if one is out of place.
    pub fn cut<'t>(self, row: &Row<'t>) -> Option<CellTexts<'t>> {
        let mut cells = CellTexts::new();
        for stretch in stretches(row) {
            if self.cells == 1 {
                let cell = Some(stretch.trim()).filter(|it| !it.contains(' ') && it.len() <= 2)?;
                cells.try_push(cell).ok()?;
                continue;
            }
            let width = if self.side() > 9 && self.pitch == 3 { 2 } else { 1 };
            let mut taken = 0;
            for end in (0..self.cells).map(|index| self.first + index * self.pitch + 1) {
                let cell = stretch.get(end.checked_sub(width)?..end)?.trim();
                taken += cell.len();
                cells.try_push(cell).ok()?;
            }
            if stretch.len() != self.width
                || taken != stretch.bytes().filter(|&byte| byte != b' ').count()
            {
                return None;
            }
        }
        (cells.len() == self.side()).then_some(cells)
    }
}

/// The text between each pair of bars. A doubled bar is one.
fn stretches<'t>(row: &Row<'t>) -> impl Iterator<Item = &'t str> {
    row.body.trim().split(row.bar()).filter(|stretch| !stretch.is_empty())
}
