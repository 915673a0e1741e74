//! The frame of a jigsaw or a killer, whose walls follow its regions and cages.
//!
//! ```text
//! r\c   1   2   3   4
//!     ┏7━━━━━━┳4━━┳6━━┓
//!   1 ┃ .   . ┃ . │ . ┃
//!     ┣3──────┫   │   ┃
//! ```

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use super::tags::write_box;
use crate::board::{Board, Cell, Rule, Shape};

/// By the arms that a joint has: 1 for up, 2 for right, 4 for down and 8 for left.
const LIGHT: [char; 16] =
    [' ', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];
const HEAVY: [char; 16] =
    [' ', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Wall {
    Open,
    Cage,
    /// The border of a box or region, where a cage crosses it.
    Crossed,
    Region,
}

/// Whether the plain frame of boxes would leave out, or contradict, what `board` looks like.
pub(super) fn has_walls(board: &Board) -> bool {
    !board.rules().has_boxes() || board.rules().iter().any(|it| matches!(it, Rule::Cage { .. }))
}

/// `draw` writes each of the `height` lines of a cell, in `width` characters. With the corner of a
/// `grid`, only that one is drawn.
pub(super) fn walled(
    f: &mut fmt::Formatter<'_>,
    board: &Board,
    grid: Option<Cell>,
    (width, height): (usize, usize),
    draw: impl Fn(&mut fmt::Formatter<'_>, Cell, usize) -> fmt::Result,
) -> fmt::Result {
    let (shape, walls) = (board.shape(), Walls::new(board, grid));
    let [rows, columns] = grid.map_or([0..shape.rows(), 0..shape.columns()], |corner| {
        [corner.row(), corner.column()].map(|first| first..first + shape.side())
    });
    let header: String = columns.clone().map(|at| format!(" {:^width$}", at + 1)).collect();
    write!(f, "r\\c {}", header.trim_end())?;
    write_box(f, " ", shape)?;
    for row in rows.start..=rows.end {
        let mut border = String::new();
        for column in columns.start..=columns.end {
            let total = walls.totals.iter().find(|it| it.0 == Cell::new(row, column));
            let total = total.map_or_else(String::new, |it| it.1.to_string());
            let fill = [" ", "─", "╍", "━"][walls.above(row, column) as usize];
            let fill = fill.repeat(width.saturating_sub(total.len()));
            write!(border, "{}{total}{fill}", walls.joint(row, column))?;
        }
        write!(f, "\n    {}", border.trim_end())?;
        let Some(last) = columns.clone().rfind(|&it| walls.owner((row, it)).is_some()) else {
            break;
        };
        for slice in 0..height {
            let label =
                if slice == (height - 1) / 2 { (row + 1).to_string() } else { String::new() };
            write!(f, "\n{label:>3} ")?;
            for column in columns.start..=last {
                let is_there = walls.owner((row, column)).is_some();
                // Cells of several lines would run together with nothing between them.
                let open = if height > 1 && is_there { '┊' } else { ' ' };
                f.write_char([open, '│', '╏', '┃'][walls.before(row, column) as usize])?;
                match is_there {
                    true => draw(f, Cell::new(row, column), slice)?,
                    false => write!(f, "{:width$}", "")?,
                }
            }
            f.write_char('┃')?;
        }
    }
    Ok(())
}

/// A cell's region, and the first cage that has it.
type Owners = [Option<usize>; 2];

struct Walls {
    /// By row and column; none where no cell is shown.
    owners: Vec<[Option<Owners>; Shape::MAX_SIDE]>,
    totals: Vec<(Cell, u16)>,
}

impl Walls {
    fn new(board: &Board, grid: Option<Cell>) -> Self {
        let (shape, geometry, mut totals) = (board.shape(), board.geometry(), Vec::new());
        let is_shown = |cell: &Cell| grid.is_none_or(|it| cell.within(it, shape.side()).is_some());
        let mut cages = BTreeMap::new();
        for (cage, rule) in board.rules().iter().enumerate() {
            let Rule::Cage { total, cells } = rule else { continue };
            // One that overlaps another is left to the list of rules.
            if !cells.iter().any(|cell| cages.contains_key(cell)) {
                cages.extend(cells.iter().map(|&cell| (cell, cage)));
                let total = total.filter(|&total| total < 1000 && is_shown(&cells[0]));
                totals.extend(total.map(|total| (cells[0], total)));
            }
        }
        let mut owners = vec![[None; _]; shape.rows()];
        for cell in shape.cells().filter(is_shown) {
            owners[cell.row()][cell.column()] =
                Some([geometry.region_of(cell), cages.get(&cell).copied()]);
        }
        Self { owners, totals }
    }

    fn owner(&self, (row, column): (usize, usize)) -> Option<Owners> {
        *self.owners.get(row)?.get(column)?
    }

    fn above(&self, row: usize, column: usize) -> Wall {
        self.between((row.wrapping_sub(1), column), (row, column))
    }

    fn before(&self, row: usize, column: usize) -> Wall {
        self.between((row, column.wrapping_sub(1)), (row, column))
    }

    fn between(&self, a: (usize, usize), b: (usize, usize)) -> Wall {
        match (self.owner(a), self.owner(b)) {
            (Some(a), Some(b)) if a[0] == b[0] && a[1] != b[1] => Wall::Cage,
            (Some(a), Some(b)) if a[0] != b[0] && a[1] == b[1] && a[1].is_some() => Wall::Crossed,
            (a, b) if a == b => Wall::Open,
            _ => Wall::Region,
        }
    }

    /// The joint at the top left of a cell.
    fn joint(&self, row: usize, column: usize) -> char {
        let (up, left) =
            (self.before(row.wrapping_sub(1), column), self.above(row, column.wrapping_sub(1)));
        let arms = [up, self.above(row, column), self.before(row, column), left];
        let (set, least) = if arms.iter().any(|&it| it > Wall::Cage) {
            (HEAVY, Wall::Crossed)
        } else {
            (LIGHT, Wall::Cage)
        };
        set[arms.iter().rev().fold(0, |bits, &arm| bits << 1 | usize::from(arm >= least))]
    }
}
